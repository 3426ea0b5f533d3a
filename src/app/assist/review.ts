// Looking back over a game: fairly first, and then with the solver's hindsight.
import { lineOf, replayed, restarted } from '../../game/game.js';
import { isWon } from '../../game/position.js';
import type { FairReview } from '../../review/fair.js';
import type { Hindsight } from '../../review/hindsight.js';
import { isSameMove } from '../../rules/moves.js';
import { NO_KNOWLEDGE } from '../../solver/knowledge.js';
import { mistakeShown, PLAY, type Replay, winShown } from '../mode.js';
import { attemptShown, enter, isIn, type Model, type Moment, say, withInsight, withMode } from '../model.js';
import { type Attempt, isStarted, outcomeOf } from '../play/attempt.js';
import { act } from '../play/moves.js';
import { openReplay, seek, showPlan, stepsOf } from '../play/replay.js';
import { begin } from '../play/starting.js';
import { NO_MISTAKE_HERE, NOT_YOURS_TO_REVIEW } from '../words/assist.js';
import { NO_UNDO } from '../words/play.js';
import { use } from '../words/voice.js';
import { hinted } from './hints.js';
import type { Query } from './queries.js';
import { ask, enqueue, queued } from './queue.js';
import { helped, rewindToWin, suggestWin } from './solver.js';

const showsGameInPlay = (model: Model): boolean => attemptShown(model) === model.attempt;

/** The replay that is open, or else one of the game in play, with this change. */
const inReplay = (model: Model, change: Partial<Replay>): Model<Replay> => ({
  ...withMode(isIn(model, 'replay') ? model : openReplay(model, model.attempt), change),
  notice: undefined,
});

/** Opens at the end of the game, where the summary is. */
export function showReview(model: Model, fair: FairReview): Model {
  // The review may know that the game is stuck before the board does.
  const over = outcomeOf(model.attempt) !== 'playing' || model.insight.stuck || fair.chances.at(-1) === 0;
  const told = showsGameInPlay(model) ? withInsight(over ? model : hinted(model), { fair, reviewed: true }) : model;
  return inReplay(told, { fair, hindsight: undefined, index: fair.chances.length - 1 });
}

/** Opens where the game was last winnable. */
export const showHindsight = (model: Model, hindsight: Hindsight): Model =>
  inReplay(showsGameInPlay(model) ? { ...model, knowledge: hindsight.knowledge } : model, {
    hindsight,
    index: hindsight.lastWinnable ?? 0,
  });

export function hindsight(model: Model): Model {
  const { game } = attemptShown(model);
  const query = { topic: 'hindsight', start: game.start, moves: lineOf(game) } as const;
  if (showsGameInPlay(model)) return ask(helped(model), { ...query, knowledge: model.knowledge });
  // A saved game that can be resumed would have to be marked as helped.
  if (!isWon(game.position)) return say(model, NOT_YOURS_TO_REVIEW, 'bad');
  return ask(model, { ...query, knowledge: NO_KNOWLEDGE });
}

/** The fair review. Asked for again, it goes on to the hindsight, and from there back. */
export function review(model: Model): Model {
  const { mode, insight } = model;
  if (mode.kind === 'replay' && mode.fair) {
    return mode.hindsight ? inReplay(model, { hindsight: undefined }) : hindsight(model);
  }
  const attempt = attemptShown(model);
  const { game } = attempt;
  if (game.moveCount === 0) return say(model, 'There are no moves to review yet.', 'bad');
  const query = { topic: 'review', start: game.start, moves: lineOf(game) } as const;
  if (!showsGameInPlay(model)) {
    return outcomeOf(attempt) === 'playing' ? say(model, NOT_YOURS_TO_REVIEW, 'bad') : ask(model, query);
  }
  if (insight.fair) return showReview(model, insight.fair);
  const begun = queued(model, 'review');
  return ask(model, begun && isReviewOf(model, begun) ? begun : query);
}

export const isReviewOf = ({ attempt }: Model, { id, moves }: Query<'review'>): boolean =>
  id === attempt.id &&
  moves.length === attempt.game.moveCount &&
  lineOf(attempt.game).every((move, i) => isSameMove(move, moves[i]));

export const gradeLater = (model: Model, { id, game }: Attempt): Model =>
  enqueue(model, 'grade', { topic: 'review', id, start: game.start, moves: lineOf(game) });

/** After the last mistake comes the first. */
export function seekMistake(model: Model<Replay>, by: 1 | -1): Model {
  const { fair, index } = model.mode;
  if (!fair) return say(model, `That is for a review. ${use('review')} first.`, 'bad');
  const places = fair.mistakes.map(({ move }) => move - 1).sort((a, b) => (a - b) * by);
  if (places.length === 0) return say(model, 'The review found no mistake.', 'good');
  return seek(inReplay(model, { hindsight: undefined }), places.find((place) => (place - index) * by > 0) ?? places[0]);
}

export function showBetter(model: Model<Replay>): Model {
  const { mode } = model;
  const mistake = mistakeShown(mode);
  if (!mistake) return say(model, NO_MISTAKE_HERE, 'bad');
  return showPlan(model, { kind: 'plan', ...stepsOf(mode.positions[mode.index], mistake.better), returnTo: mode });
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
