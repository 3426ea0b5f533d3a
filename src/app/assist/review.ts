// Looking back over a game: fairly first, and then with the solver's hindsight.
import { lineOf, replayed, restarted } from '../../game/game.js';
import { isWon } from '../../game/position.js';
import type { Hindsight } from '../../review/hindsight.js';
import { isSameMove } from '../../rules/moves.js';
import { NO_KNOWLEDGE } from '../../solver/knowledge.js';
import type { Reduced } from '../actions.js';
import { COACH_GAME_ID, isHard, mistakeShown, PLAY, type Replay, wayOnShown, winShown } from '../mode.js';
import { attemptShown, enter, isIn, isOver, type Model, type Moment, say, withInsight, withMode } from '../model.js';
import { type Attempt, isStarted, outcomeOf } from '../play/attempt.js';
import { act } from '../play/moves.js';
import { openReplay, seek, showPlan, stepsOf } from '../play/replay.js';
import { begin } from '../play/starting.js';
import { NO_MISTAKE_HERE, NOT_YOURS_TO_REVIEW } from '../words/assist.js';
import { NO_UNDO } from '../words/play.js';
import { use } from '../words/voice.js';
import { hinted } from './hints.js';
import type { Grading, Query } from './queries.js';
import { ask, enqueue, queued } from './queue.js';
import { helped, rewindToWin, suggestWin } from './solver.js';

const showsGameInPlay = (model: Model): boolean => attemptShown(model) === model.attempt;

/** The replay that is open, or else one of the game in play, with this change. */
const inReplay = (model: Model, change: Partial<Replay>): Model<Replay> => ({
  ...withMode(isIn(model, 'replay') ? model : openReplay(model, model.attempt), change),
  notice: undefined,
});

/** Opens at the end of the game, where the summary is. Its mistakes go into practice the first time. */
export function showReview(model: Model, grading: Grading): Reduced {
  const { fair } = grading;
  const own = showsGameInPlay(model);
  // The review may know that the game is stuck before the board does.
  const over = isOver(model) || fair.chances.at(-1) === 0;
  const told = own ? withInsight(over ? model : hinted(model), { grading, reviewed: true }) : model;
  const shown = inReplay(told, { fair, hindsight: undefined, index: fair.chances.length - 1 });
  if (own && model.insight.reviewed) return shown;
  return [shown, { kind: 'keep-review', id: attemptShown(model).id, grading, asked: true }];
}

/** Opens where the game was last winnable. */
export const showHindsight = (model: Model, hindsight: Hindsight): Model =>
  inReplay(showsGameInPlay(model) ? { ...model, knowledge: hindsight.knowledge } : model, {
    hindsight,
    index: hindsight.lastWinnable ?? 0,
  });

export function hindsight(model: Model): Model {
  const { id, game } = attemptShown(model);
  const query = { topic: 'hindsight', start: game.start, moves: lineOf(game) } as const;
  if (showsGameInPlay(model)) return ask(helped(model), { ...query, knowledge: model.knowledge });
  // A saved game that can be resumed would have to be marked as helped.
  if (!isWon(game.position) && id !== COACH_GAME_ID) return say(model, NOT_YOURS_TO_REVIEW, 'bad');
  return ask(model, { ...query, knowledge: NO_KNOWLEDGE });
}

/** The fair review. Asked for again, it goes on to the hindsight, and from there back. */
export function review(model: Model): Reduced {
  const { mode, insight } = model;
  if (mode.kind === 'replay' && mode.fair) {
    return mode.hindsight ? inReplay(model, { hindsight: undefined }) : hindsight(model);
  }
  const attempt = attemptShown(model);
  const { id, game } = attempt;
  if (game.moveCount === 0) return say(model, 'There are no moves to review yet.', 'bad');
  const query = { topic: 'review', id, start: game.start, moves: lineOf(game) } as const;
  if (!showsGameInPlay(model)) {
    return outcomeOf(attempt) === 'playing' ? say(model, NOT_YOURS_TO_REVIEW, 'bad') : ask(model, query);
  }
  if (insight.grading) return showReview(model, insight.grading);
  const begun = queued(model, 'review');
  return ask(model, begun && isReviewOf(model, begun) ? begun : query);
}

export const isReviewOf = ({ attempt }: Model, { id, moves }: Query<'review'>): boolean =>
  id === attempt.id &&
  moves.length === attempt.game.moveCount &&
  lineOf(attempt.game).every((move, i) => isSameMove(move, moves[i]));

export const gradeLater = (model: Model, { id, game }: Attempt): Model =>
  enqueue(model, 'grade', { topic: 'review', id, start: game.start, moves: lineOf(game) });

/** The mistakes and the tips come in the order played, then the mistakes that were hard to see, and then the first. */
export function seekMistake(model: Model<Replay>, by: 1 | -1): Model {
  const { fair, index } = model.mode;
  if (!fair) return say(model, `That is for a review. ${use('review')} first.`, 'bad');
  const stops = [...fair.mistakes, ...fair.tips].sort(
    (a, b) => Number(isHard(a)) - Number(isHard(b)) || a.move - b.move,
  );
  if (stops.length === 0) return say(model, 'The review found no mistake.', 'good');
  if (by < 0) stops.reverse();
  const here = stops.findIndex(({ move }) => move - 1 === index);
  const next = here >= 0 ? stops[here + 1] : stops.find((stop) => !isHard(stop) && (stop.move - 1 - index) * by > 0);
  return seek(inReplay(model, { hindsight: undefined }), (next ?? stops[0]).move - 1);
}

/** The better plan at a mistake, or the way on at the end. */
export function showBetter(model: Model<Replay>): Model {
  const { mode } = model;
  const [mistake, wayOn] = [mistakeShown(mode), wayOnShown(mode)];
  const plan = mistake ? { moves: mistake.better, goals: mistake.goals } : wayOn;
  if (!plan) return say(model, NO_MISTAKE_HERE, 'bad');
  return showPlan(model, {
    kind: 'plan',
    ...stepsOf(mode.positions[mode.index], plan.moves, plan.goals),
    returnTo: mode,
  });
}

/** Plays on from the position on show. */
export function takeOver(model: Model<Replay>, now: Moment): Model {
  const { index, moves, other } = model.mode;
  const { game } = attemptShown(model);
  const goesBack = index < moves.length;
  if (goesBack && game.noUndo) return say(model, NO_UNDO, 'bad');
  const closed = enter(model, PLAY);
  const win = winShown(model.mode);
  if (win && !other) return suggestWin(rewindToWin(closed, index, win, now), win);
  const told = (taken: Model): Model => (taken.insight.stuck ? taken : say(taken, `You play on from move ${index}.`));
  // Going back in a game that the player has moved in is an undo. Any other game is copied as far as it is shown.
  if (other || !isStarted(model.attempt)) {
    const copy = replayed(restarted(game), moves.slice(0, index));
    return told(begin(model, { kind: 'start', game: copy, origin: 'file' }, now));
  }
  return told(goesBack ? act(closed, { kind: 'rewind', moveCount: index }, now) : closed);
}
