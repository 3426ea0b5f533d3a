// The one table of what each mode takes, and what carries it out. The front ends read it through `takes`.
import { tableOf } from '../game/position.js';
import type { Reduced, Request, RequestKind, RequestOf } from './actions.js';
import { watchCoach } from './assist/coach-game.js';
import { endExample, goOn, goOnInExample, leave, readPuzzles, skip, stepExample, tryAgain } from './assist/course.js';
import { acceptPlan, acceptSuggestion, analyse, choosePlan, hint, playToGoal } from './assist/hints.js';
import { help, keepingTry, setUp, showSolution, tryMove } from './assist/practice.js';
import { hindsight, review, seekMistake, showBetter, takeOver } from './assist/review.js';
import { back, canWin, finish, show } from './assist/solver.js';
import { moveTutored, playAnyway, showInstead } from './assist/tutor.js';
import { isOverlay, type Mode, PLAY } from './mode.js';
import { enter, type Model, type Moment, positionShown, say, stopPlayout } from './model.js';
import { act, jump, toggleMark } from './play/moves.js';
import { backTo, closePlan, playReplay, seek, stepPlan } from './play/replay.js';
import { newGame, opened, restart } from './play/starting.js';
import { consistent } from './settings.js';
import { describeSightings, NO_MISTAKE_HERE } from './words/assist.js';
import { NOT_IN_EXAMPLE, NOT_IN_PRACTICE } from './words/course.js';
import { use } from './words/voice.js';

type Handler<M extends Mode, Kind extends RequestKind> = (
  model: Model<M>,
  request: RequestOf<Kind>,
  now: Moment,
) => Reduced;

type Handlers<M extends Mode> = { readonly [Kind in RequestKind]?: Handler<M, Kind> };

const toPlay = (model: Model): Model => enter(model, PLAY);
const unlit = (model: Model): Model => ({ ...model, litRank: undefined });

const find: Handler<Mode, 'find'> = (model, { rank }) =>
  rank === undefined
    ? { ...unlit(model), notice: undefined }
    : say({ ...model, litRank: rank }, describeSightings(tableOf(positionShown(model)), rank));

/** These show no cards, so every mode takes them, and so does a pause. */
const ANYWHERE: Handlers<Mode> = {
  new: newGame,
  open: (model, request, now) =>
    request.id === model.attempt.id ? opened(model, model.attempt, request.purpose, now) : [model, request],
  practise: readPuzzles,
  learn: readPuzzles,
  course: (model) => readPuzzles(model, { kind: 'course' }),
  statistics: (model) => [model, { kind: 'read-results' }],
  'reset-statistics': (model) => [model, { kind: 'reset-statistics' }, { kind: 'read-results' }],
  'saved-games': (model) => [model, { kind: 'list-games' }],
  set(model, request) {
    const change = consistent(model.settings, request.change);
    return [
      { ...model, settings: { ...model.settings, ...change } },
      { kind: 'remember', change },
    ];
  },
  cancel: (model) => enter(model, model.mode),
  dismiss: (model, _, now) => handle(unlit(model), { kind: 'cancel' }, now),
};

const lesson = (model: Model): Reduced => readPuzzles(model, { kind: 'lesson' });

const MOVES = ['move', 'send', 'undo', 'redo', 'undo-to-reveal', 'redo-to-reveal'] as const;

const moving = <M extends Mode>(handler: Handler<M, (typeof MOVES)[number]>): Handlers<M> =>
  Object.fromEntries(MOVES.map((kind) => [kind, handler]));

const MODES: { readonly [M in Mode as M['kind']]: Handlers<M> } = {
  play: {
    ...ANYWHERE,
    ...moving(act),
    move: moveTutored,
    send: moveTutored,
    find,
    jump,
    mark: toggleMark,
    restart: (model, _, now) => restart(model, now),
    hint,
    analyse,
    accept: (model, _, now) => acceptSuggestion(model, now),
    'to-goal': (model, _, now) => playToGoal(model, now),
    finish: (model, _, now) => finish(model, now),
    'can-win': canWin,
    back,
    show: (model, _, now) => show(model, now),
    review,
    hindsight,
    'coach-game': watchCoach,
    cancel: toPlay,
  },
  analysis: {
    ...ANYWHERE,
    find,
    analyse: (model) => choosePlan(model, (model.mode.chosen + 1) % model.mode.plans.length),
    'choose-plan': (model, { index }) => choosePlan(model, index),
    next: (model) => stepPlan(model, 1),
    previous: (model) => stepPlan(model, -1),
    accept: (model, _, now) => acceptPlan(model, now),
    cancel: toPlay,
    close: toPlay,
  },
  replay: {
    ...ANYWHERE,
    find,
    next: (model) => seek(model, model.mode.index + 1),
    previous: (model) => seek(model, model.mode.index - 1),
    seek: (model, { index }) => seek(model, index),
    'play-replay': playReplay,
    'take-over': (model, _, now) => takeOver(model, now),
    review,
    hindsight,
    'coach-game': watchCoach,
    'next-mistake': (model) => seekMistake(model, 1),
    'previous-mistake': (model) => seekMistake(model, -1),
    better: showBetter,
    'try-again': tryAgain,
    lesson,
    close: toPlay,
  },
  practice: {
    ...ANYWHERE,
    ...moving((model, request, now) => keepingTry(model, tryMove(model, request), now)),
    find,
    restart: setUp,
    'try-again': setUp,
    hint: (model, _, now) => keepingTry(model, help(model), now),
    better: (model, _, now) => keepingTry(model, showSolution(model), now),
    lesson,
    accept: (model, _, now) => goOn(model, now),
    next: (model, _, now) => skip(model, now),
    skip: (model, _, now) => skip(model, now),
    // A verdict must stay, and so must the wait for one.
    cancel: (model) => (model.mode.marked ? backTo(model, { ...model.mode, marked: undefined }) : model),
    close: leave,
  },
  example: {
    ...ANYWHERE,
    find,
    next: goOnInExample,
    previous: (model) => stepExample(model, -1),
    accept: goOnInExample,
    skip: endExample,
    close: leave,
  },
  'held-back': {
    ...ANYWHERE,
    accept: (model, _, now) => playAnyway(model, model.mode.move, now),
    better: showInstead,
    lesson,
    cancel: toPlay,
    close: toPlay,
  },
  plan: {
    ...ANYWHERE,
    accept(model, request, now) {
      const { returnTo } = model.mode;
      // Only the tutor's plan starts from the position in play. A puzzle's solution is for the player to make.
      if (returnTo.kind === 'held-back') return acceptPlan(model, now);
      return returnTo.kind === 'practice' && !returnTo.verdict
        ? closePlan(model)
        : handle(closePlan(model), request, now);
    },
    find,
    next: (model) => stepPlan(model, 1),
    previous: (model) => stepPlan(model, -1),
    better: closePlan,
    cancel: closePlan,
    close: closePlan,
  },
};

export const takes = (mode: Mode, kind: RequestKind): boolean =>
  kind in MODES[mode.kind] || (isOverlay(mode) && takes(mode.returnTo, kind));

/** Why a mode does not take a request, and what to do instead. */
export function refusalOf(mode: Mode, kind: RequestKind): string {
  if (isOverlay(mode)) return refusalOf(mode.returnTo, kind);
  if (mode.kind === 'replay') return `This is a replay. ${use('take-over')} to play.`;
  if (mode.kind === 'practice') return NOT_IN_PRACTICE;
  if (mode.kind === 'example') return NOT_IN_EXAMPLE;
  if (kind === 'skip') return `There is no puzzle to skip. ${use('practice')} for one.`;
  if (kind === 'close') return 'There is no plan, practice or replay to close.';
  if (kind === 'next' || kind === 'previous') return 'There is no plan or replay to step through.';
  if (kind === 'choose-plan') return `There are no plans on show. ${use('analyse')} first.`;
  if (kind === 'better' || kind === 'try-again' || kind === 'lesson') return NO_MISTAKE_HERE;
  return `That is for a ${kind === 'take-over' ? 'replay or a ' : ''}review. ${use('review')} first.`;
}

export function handle(model: Model, request: Request, now: Moment): Reduced {
  const { mode, away } = model;
  const { kind } = request;
  if (away && !(kind in ANYWHERE)) return say(model, 'The game is paused.', 'bad');
  const handler = MODES[mode.kind][kind] as Handler<Mode, RequestKind> | undefined;
  if (handler) return handler(stopPlayout(model), request, now);
  if (isOverlay(mode) && takes(mode, kind)) return handle(enter(model, mode.returnTo), request, now);
  return say(model, refusalOf(mode, kind), 'bad');
}
