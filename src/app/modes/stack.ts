// The list of modes, and how a stack of them takes a request and makes its view.
import type { Puzzles } from '../../course/progress.js';
import { tableOf } from '../../game/position.js';
import type { Purpose, PuzzleRequest, Request, RequestKind } from '../actions.js';
import { isInPlay, type Mode, type Model, perform, popMode, say, setModes, stopPlayout } from '../model.js';
import type { Attempt } from '../play/attempt.js';
import { giveUp, newGame, resume } from '../play/starting.js';
import { describeSightings } from '../words/assist.js';
import { analysisMode } from './analysis.js';
import { exampleMode, learn, showExample } from './example.js';
import { heldBackMode } from './held-back.js';
import type { Handlers, ModeSpec, View } from './mode.js';
import { planMode } from './plan.js';
import { playMode } from './play.js';
import { isInPuzzle, practise, puzzleMode } from './puzzle.js';
import { openReplay, replayMode } from './replay.js';

const MODES = [playMode, analysisMode, heldBackMode, planMode, replayMode, puzzleMode, exampleMode];

/** A spec is only ever given a model whose top mode is of its own kind. */
const specOf = ({ mode }: Model): ModeSpec<Mode> =>
  MODES.find(({ kind }) => kind === mode.kind) as unknown as ModeSpec<Mode>;

const views = new WeakMap<Model, View>();

/** Every part of the screen asks for the view, so it is made once for a model. */
export function viewShown(model: Model): View {
  const view = views.get(model) ?? specOf(model).view(model, () => viewShown(popMode(model)));
  views.set(model, view);
  return view;
}

/** The model without any overlays. */
const withoutOverlays = (model: Model): Model => (specOf(model).refuse ? model : withoutOverlays(popMode(model)));

/** Whether the game in play is on the board, and no replay, puzzle or lesson hides it. */
export const showsPlay = (model: Model): boolean => isInPlay(withoutOverlays(model));

export const stepPlayout = (model: Model): Model => (model.mode.playout && specOf(model).step?.(model)) || model;

export function openAttempt(model: Model, attempt: Attempt, purpose: Purpose): Model {
  if (purpose === 'replay') return openReplay(model, attempt);
  return purpose === 'resume' ? resume(model, attempt) : giveUp(model, attempt);
}

/** Carries out a request that needs the puzzles. */
export function withPuzzles(before: Model, puzzles: Puzzles, request: PuzzleRequest): Model {
  const model = { ...before, puzzles };
  if (request.kind === 'practice') return practise(model, puzzles, request);
  if (request.kind === 'learn') return learn(model, puzzles, request.chapter);
  if (request.kind === 'course') return model;
  const { lesson } = viewShown(model);
  if (!lesson) return say(model, 'No lesson lies behind this.', 'bad');
  const home = withoutOverlays(model);
  return showExample(model, puzzles, lesson, isInPuzzle(home) ? home : undefined);
}

/** Progress may have been made in another terminal, so a list or a sitting of practice starts by reading it afresh. */
function needPuzzles(model: Model, request: PuzzleRequest): Model {
  const { kind } = request;
  if (model.puzzles && (kind === 'learn' || kind === 'lesson')) return withPuzzles(model, model.puzzles, request);
  // Practice goes by what each lesson has cost in games.
  const costed = kind === 'practice' && !model.statistics ? perform(model, { kind: 'read-results' }) : model;
  return perform(costed, { kind: 'read-puzzles', request });
}

/** These show no cards, so every mode takes them, and so does a pause. */
const EVEN_IN_PAUSE: Handlers<Mode> = {
  new: newGame,
  open: (model, request) =>
    request.id === model.attempt.id ? openAttempt(model, model.attempt, request.purpose) : perform(model, request),
  practice: needPuzzles,
  learn: needPuzzles,
  course: needPuzzles,
  statistics: (model) => perform(model, { kind: 'read-results' }),
  'reset-statistics': (model) => perform(model, { kind: 'reset-statistics' }, { kind: 'read-results' }),
  'reset-progress': (model, reset) => perform(model, reset, { kind: 'read-puzzles', request: { kind: 'course' } }),
  games: (model) => perform(model, { kind: 'list-games' }),
  set: (model, { change }) =>
    perform({ ...model, settings: { ...model.settings, ...change } }, { kind: 'remember', change }),
  cancel: (model) => setModes(model, model.mode, model.beneath),
  dismiss: (model) => handle({ ...model, litRank: undefined }, { kind: 'cancel' }),
};

const EVERYWHERE: Handlers<Mode> = {
  ...EVEN_IN_PAUSE,
  lesson: needPuzzles,
  find: (model, { rank }) =>
    rank === undefined
      ? { ...model, litRank: undefined, reply: undefined }
      : say({ ...model, litRank: rank }, describeSightings(tableOf(viewShown(model).position), rank)),
};

/** Why this mode does not take a command. One that no mode answers is the front end's own, and is never refused. */
export function findRefusal(model: Model, kind: RequestKind): string | undefined {
  const { requests, refuse, declines } = specOf(model);
  if (
    (kind in requests && !declines?.(model, kind)) ||
    kind in EVERYWHERE ||
    !MODES.some((spec) => kind in spec.requests)
  )
    return undefined;
  return refuse ? refuse(kind) : findRefusal(popMode(model), kind);
}

export function handle(model: Model, request: Request): Model {
  const { kind } = request;
  if (model.away && !(kind in EVEN_IN_PAUSE)) return say(model, 'The game is paused.', 'bad');
  const refusal = findRefusal(model, kind);
  if (refusal) return say(model, refusal, 'bad');
  const handler = specOf(model).requests[kind] ?? EVERYWHERE[kind];
  if (!handler) return isInPlay(model) ? model : handle(popMode(model), request);
  const handled = handler(stopPlayout(model), request as never);
  return 'mode' in handled ? handled : handle(model, handled);
}
