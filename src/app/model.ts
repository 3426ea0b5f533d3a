import type { Hint } from '../coach/hints.js';
import type { Puzzles } from '../course/progress.js';
import type { Position } from '../game/position.js';
import type { Move } from '../rules/moves.js';
import type { Knowledge } from '../solver/knowledge.js';
import type { CoachGame, DrawnDeal, Grading, Task } from './assist/queries.js';
import { baseOf, type Mode, playoutOf } from './mode.js';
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

export interface Notice {
  /** May hold the tokens of `words/voice.ts`. */
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'bad';
}

export interface Change {
  readonly before: Position;
  readonly kind: 'move' | 'deal' | 'undo' | 'redo' | 'jump';
}

/** What is known of the position in play. All of it is dropped when the position changes. */
interface Insight {
  readonly stuck?: boolean;
  /** A line that wins from here. */
  readonly win?: readonly Move[];
  readonly hints?: readonly Hint[];
  /** The fair review of the game up to here. */
  readonly grading?: Grading;
  /** The player has seen that review. */
  readonly reviewed?: boolean;
  /** The moves that the tutor has stopped here. */
  readonly heldBack?: readonly Move[];
}

/** What lasts from one game to the next. */
export interface Lasting {
  /** What the worker has to do, most urgent first. */
  readonly tasks: readonly Task[];
  /** The board is paused, suspended or behind another screen. */
  readonly away: boolean;
  readonly settings: Settings;
  /** Nothing was stored when this run began. */
  readonly firstLaunch: boolean;
  /** Why saving fails, while it does. */
  readonly trouble?: string;
  readonly nextDeal?: DrawnDeal;
  /** Read when the course or practice first needs them. */
  readonly puzzles?: Puzzles;
  readonly statistics?: Statistics;
  readonly savedGames: readonly SavedGame[];
  /** Random for each run, and counted up, so that no two attempts share an id. */
  readonly idSource: { readonly token: string; readonly count: number };
}

export interface Model<Current extends Mode = Mode> extends Lasting {
  readonly mode: Current;
  /** The game in play. It stays here in every mode; `attemptShown` is the one on the board. */
  readonly attempt: Attempt;
  readonly insight: Insight;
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
  readonly notice: Notice | undefined;
  readonly litRank: number | undefined;
}

export const isIn = <Kind extends Mode['kind']>(
  model: Model,
  kind: Kind,
): model is Model<Extract<Mode, { kind: Kind }>> => model.mode.kind === kind;

export const say = <M extends Model>(model: M, text: string, tone: Notice['tone'] = 'plain'): M => ({
  ...model,
  notice: { text, tone },
});

export const withInsight = <M extends Model>(model: M, insight: Insight): M => ({
  ...model,
  insight: { ...model.insight, ...insight },
});

export const withAttempt = <M extends Model>(model: M, change: Partial<Attempt>): M => ({
  ...model,
  attempt: { ...model.attempt, ...change },
});

export const withMode = <M extends Mode>(model: Model<M>, change: Partial<M>): Model<M> => ({
  ...model,
  mode: { ...model.mode, ...change },
});

/** Whether the game in play is won, stuck or given up. */
export const isOver = ({ attempt, insight }: Model): boolean =>
  outcomeOf(attempt) !== 'playing' || insight.stuck === true;

/** The task whose answer the player is waiting for. */
export const awaited = ({ tasks: [first] }: Lasting): Task | undefined =>
  first?.priority === 'awaited' ? first : undefined;

export const stopWaiting = <M extends Model>(model: M): M =>
  awaited(model) ? { ...model, tasks: model.tasks.slice(1) } : model;

export const stopPlayout = (model: Model): Model =>
  playoutOf(model.mode) ? withMode(model, { playout: undefined }) : model;

/** Changes the mode. What was said or waited for belongs to the mode that ends, and ends with it. */
export function enter<M extends Mode>(model: Model, mode: M): Model<M> {
  const next = { ...stopWaiting(model), mode, notice: undefined };
  return attemptShown(next).id === attemptShown(model).id ? next : { ...next, change: undefined };
}

/** The game on the board. Every command about "this game" asks here. */
export function attemptShown({ mode, attempt }: Model): Attempt {
  const base = baseOf(mode);
  return 'attempt' in base ? base.attempt : base.kind === 'replay' ? (base.other ?? attempt) : attempt;
}

export function positionShown(model: Model): Position {
  const { mode } = model;
  if (mode.kind === 'example') return mode.frames[mode.index].position;
  return 'positions' in mode ? mode.positions[mode.index] : attemptShown(model).game.position;
}
