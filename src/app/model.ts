import type { Hint } from '../coach/hints.js';
import type { Puzzles } from '../course/progress.js';
import type { Move } from '../rules/moves.js';
import type { Knowledge } from '../solver/knowledge.js';
import type { Change, Effect, Event, Message, Notice, Playout } from './actions.js';
import { awaited, type CoachGame, type DrawnDeal, type Grading, type Query, type Task } from './assist/queue.js';
import { type Attempt, outcomeOf } from './play/attempt.js';
import type { SavedGame } from './records/results.js';
import type { Standing, Statistics } from './records/statistics.js';
import type { Settings } from './settings.js';

export interface Moment {
  /** Milliseconds on a clock that never jumps, for the time played. */
  readonly clock: number;
  /** Milliseconds since 1970. */
  readonly date: number;
}

/** What the player is doing. Each module of `modes/` adds the state of its own kind. */
export interface Mode {
  readonly kind: string;
  /** The game that it puts on the board. Without one, that of the mode beneath stays on show. */
  readonly attempt?: Attempt;
  readonly playout?: Playout;
}

/** The mode at the bottom of every stack. Only it moves the cards of the game in play. */
export interface Play extends Mode {
  readonly kind: 'play';
  /** A move that is marked on the board, for the player to accept. */
  readonly suggestion?:
    | { readonly by: 'coach'; readonly hints: readonly Hint[]; readonly index: number; readonly isFirst: boolean }
    | { readonly by: 'solver' };
  /** The moves of a playout that are left before a hint's goal. */
  readonly toGoal?: readonly Move[];
}

export const PLAY: Play = { kind: 'play' };

/** What is known of the position in play. All of it is dropped when the position changes. */
interface Known {
  readonly stuck?: boolean;
  /** A line that wins from here. */
  readonly win?: readonly Move[];
  readonly hints?: readonly Hint[];
  /** The tutor has given the aim of the best hint, so the move comes next. */
  readonly aimTold?: boolean;
  /** The fair review of the game up to here. */
  readonly grading?: Grading;
  /** The player has seen that review. */
  readonly reviewed?: boolean;
  /** The moves that the tutor has stopped here. */
  readonly heldBack?: readonly Move[];
}

/** What lasts from one game to the next. */
export interface RunState {
  /** When the action under way, or else the latest, came. */
  readonly now: Moment;
  /** What the worker has to do, latest first. */
  readonly tasks: readonly Task[];
  /** The board is paused, suspended or behind another screen. */
  readonly away: boolean;
  readonly settings: Settings;
  /** Nothing was stored when this run began. */
  readonly firstLaunch: boolean;
  /** Why saving fails, while it does. */
  readonly trouble?: string;
  /** Those that have still to be read, oldest first. */
  readonly notices: readonly Notice[];
  readonly nextDeal?: DrawnDeal;
  /** Read when the course or practice first needs them. */
  readonly puzzles?: Puzzles;
  readonly statistics?: Statistics;
  readonly savedGames: readonly SavedGame[];
  /** Random for each run, and counted up, so that no two attempts share an id. */
  readonly idSource: { readonly token: string; readonly count: number };
  /** What the action under way has brought about. `update` hands both on, and leaves them empty. */
  readonly events: readonly Event[];
  readonly effects: readonly Effect[];
}

export interface Model<Top extends Mode = Mode> extends RunState {
  /** The top of the stack of modes, and the others, nearest first. */
  readonly mode: Top;
  readonly beneath: readonly Mode[];
  /** The game in play. It stays here in every mode; `attemptShown` is the one on the board. */
  readonly attempt: Attempt;
  readonly known: Known;
  /** A line that wins the deal from its start. */
  readonly proof: readonly Move[] | undefined;
  /** What the solver has found out about this deal. */
  readonly knowledge: Knowledge;
  /** The coach's game on this deal, and whether it has been asked for. */
  readonly coachAsked: boolean;
  readonly coachGame: CoachGame | undefined;
  /** How the attempt counts, among the other tries at its deal. */
  readonly standing: Standing | undefined;
  /** The `clock` up to which the attempt's time is counted, while it runs. */
  readonly countedTo: number | undefined;
  /** How the cards on the board last moved. */
  readonly change: Change | undefined;
  /** The answer to the latest request. It stands in place of the view's own message. */
  readonly reply: Message | undefined;
  readonly litRank: number | undefined;
}

export const emit = <M extends RunState>(model: M, ...events: Event[]): M => ({
  ...model,
  events: [...model.events, ...events],
});

export const perform = <M extends RunState>(model: M, ...effects: Effect[]): M => ({
  ...model,
  effects: [...model.effects, ...effects],
});

export const say = <M extends Model>(model: M, text: string, tone: Message['tone'] = 'plain'): M =>
  emit({ ...model, reply: { text, tone } }, { kind: 'replied' });

export const notify = <M extends Model>(model: M, notice: Notice): M => ({
  ...model,
  notices: [...model.notices, notice],
});

/** Has the view's own message told, in place of any reply. */
export const showMessage = <M extends Model>(model: M): M => emit({ ...model, reply: undefined }, { kind: 'shown' });

export const withKnown = <M extends Model>(model: M, known: Known): M => ({
  ...model,
  known: { ...model.known, ...known },
});

export const withAttempt = <M extends Model>(model: M, change: Partial<Attempt>): M => ({
  ...model,
  attempt: { ...model.attempt, ...change },
});

export const withMode = <M extends Mode>(model: Model<M>, change: Partial<M>): Model<M> => ({
  ...model,
  mode: { ...model.mode, ...change },
});

export const isInPlay = (model: Model): model is Model<Play> => model.beneath.length === 0;

/** Whether the game in play is won, stuck or given up. */
export const isOver = ({ attempt, known }: Model): boolean => outcomeOf(attempt) !== 'playing' || known.stuck === true;

/** The game on the board. Every command about "this game" asks here. */
export const attemptShown = ({ mode, beneath, attempt }: Model): Attempt =>
  [mode, ...beneath].find((each) => each.attempt)?.attempt ?? attempt;

export const stopWaiting = <M extends Model>(model: M): M =>
  awaited(model) ? { ...model, tasks: model.tasks.filter((task) => !task.awaited) } : model;

export const stopPlayout = (model: Model): Model =>
  model.mode.playout ? withMode(model, { playout: undefined }) : model;

/** Sets the whole stack. What was said or waited for belongs to the mode that ends, and ends with it. */
export function setModes<M extends Mode>(model: Model, mode: M, beneath: readonly Mode[]): Model<M> {
  const next = { ...stopWaiting(model), mode, beneath, reply: undefined };
  return attemptShown(next).id === attemptShown(model).id ? next : { ...next, change: undefined };
}

export const toPlay = (model: Model, state: Partial<Play> = {}): Model<Play> =>
  setModes(model, { ...PLAY, ...state }, []);

/** Opens a mode over the one on show. A suggestion does not wait beneath it. */
export const pushMode = <M extends Mode>(model: Model, mode: M): Model<M> =>
  setModes(model, mode, isInPlay(model) ? [PLAY] : [model.mode, ...model.beneath]);

export const popMode = (model: Model): Model => setModes(model, model.beneath[0], model.beneath.slice(1));

export const closeMode = (model: Model, how: { text?: string; toCourse?: boolean } = {}): Model =>
  showMessage(emit(popMode(model), { kind: 'closed', ...how }));

/** Makes the player wait. A query that is queued already keeps its own place too, in case the wait is given up. */
export function ask(model: Model, query: Query): Model {
  // Asking twice must not start a long search over.
  if (awaited(model)?.query.topic === query.topic && query.topic !== 'deal') return showWaiting(model);
  const idle = setModes(model, isInPlay(model) ? PLAY : model.mode, model.beneath);
  return showWaiting({ ...idle, tasks: [{ query, awaited: true }, ...idle.tasks] });
}

const showWaiting = (model: Model): Model => emit({ ...model, reply: undefined }, { kind: 'waiting' });
