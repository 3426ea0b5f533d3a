// A whole game, move by move: with its fair review, and then with the solver's hindsight, once they are asked for.
import { puzzleAt } from '../../course/puzzle.js';
import { lineOf, positionsAlong, replayed, restarted } from '../../game/game.js';
import { isWon } from '../../game/position.js';
import type { Hindsight } from '../../review/hindsight.js';
import { mainLesson } from '../../review/mistakes.js';
import { isSameMove, type Move } from '../../rules/moves.js';
import { markUsedHints } from '../assist/hints.js';
import { awaited, type Grading, type Query, queued } from '../assist/queue.js';
import { markUsedSolver, rewindToWin, suggestWin } from '../assist/solver.js';
import {
  ask,
  attemptShown,
  closeMode,
  emit,
  isOver,
  type Mode,
  type Model,
  perform,
  pushMode,
  say,
  showMessage,
  toPlay,
  withKnown,
  withMode,
} from '../model.js';
import { type Attempt, isStarted, newAttempt, outcomeOf } from '../play/attempt.js';
import { act, type Moving } from '../play/moves.js';
import { begin } from '../play/starting.js';
import { describeCoachGame, NO_MISTAKE_HERE, NOT_YOURS_TO_REVIEW } from '../words/assist.js';
import { dealText } from '../words/figures.js';
import { NO_UNDO } from '../words/play.js';
import {
  describeShown,
  isHard,
  listNextCard,
  mistakeAsked,
  mistakeShown,
  rankMistakes,
  summarise,
  type Timeline,
  wayOnShown,
} from '../words/replay.js';
import { describePlan } from '../words/review.js';
import { use } from '../words/voice.js';
import { type ModeSpec, type Offers, plainly, suggest, type View } from './mode.js';
import { showPlan } from './plan.js';
import { pose, tryMove } from './puzzle.js';

interface Replay extends Mode, Timeline {
  readonly kind: 'replay';
}

/** The coach's own game is replayed as an attempt with this id, which no save has. */
const COACH_GAME_ID = 'coach';

export const isInReplay = (model: Model): model is Model<Replay> => model.mode.kind === 'replay';

const showsGameInPlay = (model: Model): boolean => attemptShown(model) === model.attempt;

export function openReplay(model: Model, shown: Attempt): Model<Replay> {
  const moves = lineOf(shown.game);
  const positions = positionsAlong(shown.game.start, moves);
  const attempt = shown.id === model.attempt.id ? undefined : shown;
  const opened = pushMode<Replay>(toPlay(model), { kind: 'replay', attempt, moves, positions, index: 0 });
  return showMessage(emit(opened, { kind: 'entered' }));
}

/** The replay that is open, or else one of the game in play, with something new to tell. */
const reopen = (model: Model, change: Partial<Replay>): Model<Replay> =>
  showMessage(
    emit(withMode(isInReplay(model) ? model : openReplay(model, model.attempt), change), { kind: 'entered' }),
  );

function seek(model: Model<Replay>, to: number): Model<Replay> {
  const { moves, playout } = model.mode;
  const index = Math.max(0, Math.min(moves.length, to));
  return showMessage(withMode(model, { index, playout: index < moves.length ? playout : undefined }));
}

function playReplay(model: Model<Replay>): Model {
  const { index, moves } = model.mode;
  return moves.length === 0 ? model : withMode(seek(model, index % moves.length), { playout: 'replay' });
}

export const reviewQuery = ({ id, game }: Attempt): Query<'review'> => ({
  topic: 'review',
  id,
  start: game.start,
  moves: lineOf(game),
});

export const isReviewOf = ({ attempt }: Model, { id, moves }: Query<'review'>): boolean =>
  id === attempt.id &&
  moves.length === attempt.game.moveCount &&
  lineOf(attempt.game).every((move, i) => isSameMove(move, moves[i]));

/** Opens at the costliest mistake, or else at the end, where the summary is. Its mistakes go into practice the first time. */
export function showReview(model: Model, grading: Grading): Model {
  const { fair } = grading;
  const own = showsGameInPlay(model);
  // The review may know that the game is stuck before the board does.
  const over = isOver(model) || fair.chances.at(-1) === 0;
  const told = own ? withKnown(over ? model : markUsedHints(model), { grading, reviewed: true }) : model;
  const shown = reopen(told, {
    fair,
    hindsight: undefined,
    index: (rankMistakes(fair)[0]?.move ?? fair.chances.length) - 1,
  });
  if (own && model.known.reviewed) return shown;
  return perform(shown, { kind: 'keep-review', id: attemptShown(model).id, grading, asked: true });
}

/** The fair review. Asked for again, it goes on to the hindsight, and from there back. */
export function review(model: Model): Model {
  if (isInReplay(model) && model.mode.fair) {
    return model.mode.hindsight ? showMessage(withMode(model, { hindsight: undefined })) : askForHindsight(model);
  }
  const attempt = attemptShown(model);
  if (attempt.game.moveCount === 0) return say(model, 'There are no moves to review yet.', 'bad');
  if (!showsGameInPlay(model)) {
    return outcomeOf(attempt) === 'playing' ? say(model, NOT_YOURS_TO_REVIEW, 'bad') : ask(model, reviewQuery(attempt));
  }
  if (model.known.grading) return showReview(model, model.known.grading);
  const begun = queued(model, 'review');
  return ask(model, begun && isReviewOf(model, begun) ? begun : reviewQuery(attempt));
}

/** Opens where the game was last winnable. */
export const showHindsight = (model: Model, hindsight: Hindsight): Model =>
  reopen(showsGameInPlay(model) ? { ...model, knowledge: hindsight.knowledge } : model, {
    hindsight,
    index: hindsight.lastWinnable ?? 0,
  });

export function askForHindsight(model: Model): Model {
  const { id, game } = attemptShown(model);
  const query = { topic: 'hindsight', start: game.start, moves: lineOf(game) } as const;
  if (showsGameInPlay(model)) return ask(markUsedSolver(model), { ...query, knowledge: model.knowledge });
  // A saved game that can be resumed would have to be marked as helped.
  if (!isWon(game.position) && id !== COACH_GAME_ID) return say(model, NOT_YOURS_TO_REVIEW, 'bad');
  return ask(model, { ...query, knowledge: {} });
}

/** The coach's game turns over cards that the player has not seen, so to watch it before a win is to be helped. */
export function watchCoach(before: Model): Model {
  const { coachGame, attempt } = before;
  if (![attempt.id, COACH_GAME_ID].includes(attemptShown(before).id))
    return say(
      before,
      `The coach plays only the deal that is in play. Resume this game first: ${use('games')}.`,
      'bad',
    );
  if (!isOver(before)) return say(before, 'The coach plays this deal once your game is over.', 'bad');
  const model = markUsedSolver(before);
  if (!coachGame) return ask(model, queued(model, 'coach-game') ?? { topic: 'coach-game', start: attempt.game.start });
  const game = replayed(restarted(attempt.game), coachGame.moves);
  const replay = openReplay(model, { ...newAttempt(COACH_GAME_ID, game, 'file'), givenUp: true });
  const warning = ' It shows hidden cards, so your game counts as helped if you play on.';
  return say(replay, describeCoachGame(coachGame) + (isWon(attempt.game.position) ? '' : warning));
}

/** Goes round the mistakes by their rank, and the summary after them. */
function seekMistake(model: Model<Replay>, by: 1 | -1): Model {
  const { fair, index, moves } = model.mode;
  if (!fair) return say(model, `That is for a review. ${use('review')} first.`, 'bad');
  const stops = [...rankMistakes(fair).map(({ move }) => move - 1), moves.length];
  if (stops.length === 1) return say(model, 'The review found no mistake.', 'good');
  const here = stops.includes(index) ? stops.indexOf(index) : stops.length - 1;
  return seek(withMode(model, { hindsight: undefined }), stops[(here + by + stops.length) % stops.length]);
}

const withTold = (model: Model<Replay>): Model<Replay> =>
  withMode(model, { told: [...(model.mode.told ?? []), model.mode.index + 1] });

/** Tells of the mistake that is asked about. After that it shows the better plan, or at the end the way on. */
function showBetter(model: Model<Replay>): Model {
  const { mode } = model;
  if (mistakeAsked(mode)) return showMessage(withTold(model));
  const mistake = mistakeShown(mode);
  const line = mistake ? { moves: mistake.better, goals: mistake.goals } : wayOnShown(mode);
  if (!line) return say(model, NO_MISTAKE_HERE, 'bad');
  return showPlan(model, mode.positions[mode.index], line, {
    title: mistake ? 'The better plan' : 'The way on',
    accept: 'close',
    offers: { 'try-again': mistake && !isHard(mistake), 'next-mistake': 'next mistake' },
  });
}

/** Sets the position up as a puzzle. A move that answers the review's question is the first of the try. */
function tryAgain(model: Model<Replay>, moving?: Moving): Model {
  const mistake = mistakeShown(model.mode);
  if (!mistake) return say(model, NO_MISTAKE_HERE, 'bad');
  if (isHard(mistake))
    return say(model, `That was too hard to see to be worth a try. ${use('better')} to look.`, 'bad');
  const { id, game } = attemptShown(model);
  const posed = pose(withTold(model), puzzleAt(id, game.start, model.mode.moves, mistake), { kind: 'single' });
  if (!moving) return posed;
  const tried = tryMove({ ...posed, events: model.events }, moving);
  // A move that cannot be made leaves the question standing.
  return tried.reply?.tone === 'bad' ? say(model, tried.reply.text, 'bad') : tried;
}

/** The solver's line from the position on show, if this is the last one with a known win. */
const winShown = ({ hindsight, index }: Replay): readonly Move[] | undefined =>
  hindsight?.lastWinnable === index && hindsight.line.length > 0 ? hindsight.line : undefined;

/** Plays on from the position on show. */
function takeOver(model: Model<Replay>): Model {
  const { index, moves } = model.mode;
  const { game } = attemptShown(model);
  const goesBack = index < moves.length;
  if (goesBack && game.noUndo) return say(model, NO_UNDO, 'bad');
  const win = winShown(model.mode);
  if (win && showsGameInPlay(model)) return suggestWin(rewindToWin(toPlay(model), index, win), win);
  const told = (taken: Model): Model =>
    taken.known.stuck ? showMessage(taken) : say(taken, `You play on from move ${index}.`);
  // Going back in a game that the player has moved in is an undo. Any other game is copied as far as it is shown.
  if (!showsGameInPlay(model) || !isStarted(model.attempt)) {
    const copy = replayed(restarted(game), moves.slice(0, index));
    return told(begin(model, { kind: 'start', game: copy, origin: 'file' }));
  }
  return told(goesBack ? act(toPlay(model), { kind: 'rewind', moveCount: index }) : toPlay(model));
}

const HELP = 'Type next, previous, go and a move number, show, play out, take over, or close.';
const ASKING_HELP = 'Type show to hear the position, and then your move, or mistake for the next.';
const TOLD_HELP =
  'Type better to step through the plan, try again to play it, learn for its lesson, or mistake for the next.';
const HARD_HELP = 'Type better to step through the plan, or mistake for the next.';

function listOffers(model: Model<Replay>, hasLesson: boolean): Offers {
  const { mode } = model;
  const { hindsight, index, moves } = mode;
  const fair = hindsight ? undefined : mode.fair;
  const [mistake, asked, atEnd] = [mistakeShown(mode), mistakeAsked(mode), index === moves.length];
  // At a mistake the cards need the rows, so the other keys go without buttons.
  const aside = (label: string): string => (mistake ? '' : label);
  const stops = fair ? rankMistakes(fair) : [];
  const isLast = mistake !== undefined && mistake === stops.at(-1);
  return {
    'last-win': hindsight && true,
    better: mistake ? (asked ? 'tell me' : 'better plan') : wayOnShown(mode) && 'way on',
    'try-again': mistake && !isHard(mistake) && 'try',
    'next-mistake': stops.length > 0 && (isLast ? 'summary' : 'next mistake'),
    lesson: hasLesson && (asked ? '' : true),
    summary: fair && (atEnd || isLast || (mistake && !asked) ? '' : true),
    more: true,
    [awaited(model) ? 'dismiss' : 'close']: 'close',
    previous: aside('step back'),
    next: aside('step on'),
    review: aside(fair ? 'hindsight' : 'review'),
    'coach-game': isOver(model) && showsGameInPlay(model) && (atEnd ? "coach's game" : ''),
    'take-over': aside('take over'),
    'play-out': aside('play'),
    'previous-mistake': '',
  };
}

function view(model: Model<Replay>): View {
  const { mode } = model;
  const { moves, positions, index, hindsight } = mode;
  const attempt = attemptShown(model);
  const isCoach = attempt.id === COACH_GAME_ID;
  const fair = hindsight ? undefined : mode.fair;
  const [mistake, asked, win] = [mistakeShown(mode), mistakeAsked(mode), winShown(mode)];
  const lesson = mistake?.lesson ?? (fair && index === moves.length ? mainLesson(fair) : undefined);
  const title = isCoach ? "Coach's game" : hindsight ? 'Hindsight' : fair ? 'Review' : 'Replay';
  return {
    name: `the ${title.toLowerCase()}`,
    title,
    facts: [dealText(attempt.game)],
    figures: [...(fair ? [['Accuracy', fair.accuracy] as const] : []), ['Moves', `${index} of ${moves.length}`]],
    attempt,
    unsaved: isCoach,
    position: positions[index],
    before: positions[index - 1],
    movable: asked !== undefined,
    mark: win ? suggest(win) : mistake && { move: mistake.played, meaning: 'fault' },
    panel: { kind: 'timeline', timeline: mode },
    message: {
      ...plainly(describeShown(mode)),
      brief: describeShown(mode, 'brief'),
      whole: describeShown(mode, 'whole'),
    },
    lesson,
    offers: listOffers(model, lesson !== undefined),
    summary: summarise(mode),
    prompt: mistake && (asked ? ASKING_HELP : isHard(mistake) ? HARD_HELP : TOLD_HELP),
    help: fair ? `${HELP} Type hindsight for what the solver sees.` : HELP,
    more: mistake && !asked ? [`Better: ${describePlan(mistake.better)}.`, ...listNextCard(mistake)] : undefined,
  };
}

export const replayMode: ModeSpec<Replay> = {
  kind: 'replay',
  requests: {
    next: (model) => seek(model, model.mode.index + 1),
    previous: (model) => seek(model, model.mode.index - 1),
    seek: (model, { index }) => seek(model, index),
    'last-win': (model) =>
      model.mode.hindsight ? seek(model, model.mode.hindsight.lastWinnable ?? 0) : askForHindsight(model),
    'play-out': playReplay,
    accept: playReplay,
    'take-over': takeOver,
    review,
    hindsight: askForHindsight,
    'coach-game': watchCoach,
    'next-mistake': (model) => seekMistake(model, 1),
    'previous-mistake': (model) => seekMistake(model, -1),
    better: showBetter,
    summary: (model) =>
      model.mode.fair ? seek(withMode(model, { hindsight: undefined }), Infinity) : { kind: 'review' },
    'try-again': (model) => tryAgain(model),
    move: tryAgain,
    send: tryAgain,
    deal: tryAgain,
    close: (model) => closeMode(model),
  },
  refuse: () => `This is a replay. ${use('take-over')} to play.`,
  declines: ({ mode }, kind) => ['move', 'send', 'deal'].includes(kind) && !mistakeAsked(mode),
  step: (model) => seek(model, model.mode.index + 1),
  view,
};
