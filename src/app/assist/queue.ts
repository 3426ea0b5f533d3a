// Work that is too slow for the thread that reads keys, and the one queue in which it waits for the worker.

import type { Hint, ToldPlan, View } from '../../coach/hints.js';
import type { Puzzle } from '../../course/puzzle.js';
import type { Position } from '../../game/position.js';
import type { FairReview } from '../../review/fair.js';
import type { Hindsight } from '../../review/hindsight.js';
import type { Assessment, Warning } from '../../review/tutor.js';
import type { Move } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import type { Knowledge } from '../../solver/knowledge.js';
import type { Solution } from '../../solver/solve.js';
import type { RandomDeal } from '../play/deals.js';

interface GameRecord {
  readonly start: Position;
  readonly moves: readonly Move[];
}

export interface WinnableSeed {
  readonly seed: string;
  readonly proof: readonly Move[];
}

export type DrawnDeal = RandomDeal & WinnableSeed;

export interface Grading {
  readonly fair: FairReview;
  /** The mistakes to practise, costliest first. */
  readonly puzzles: readonly { readonly move: number; readonly puzzle: Puzzle }[];
}

/** The coach's play of a whole deal, without peeking or undo. */
export interface CoachGame {
  readonly won: boolean;
  readonly moves: readonly Move[];
}

/** What a query on each topic is given, and what it finds. `topics.ts` has the rest. */
interface Topics {
  hint: [{ view: View }, readonly Hint[]];
  analysis: [{ view: View }, readonly ToldPlan[]];
  review: [GameRecord & { id: string }, Grading];
  'coach-game': [{ start: Position }, CoachGame];
  /** The tutor thinks ahead while the player does, so that it can then judge a move at once. */
  'think-ahead': [{ view: View }, undefined];
  warning: [{ view: View; move: Move }, Warning | undefined];
  assess: [{ puzzle: Puzzle; moves: readonly Move[] }, Assessment];
  deal: [RandomDeal, WinnableSeed];
  'can-win': [{ position: Position }, Solution];
  show: [{ position: Position }, Solution];
  finish: [{ position: Position }, Solution];
  back: [GameRecord & { knowledge: Knowledge }, Hindsight];
  hindsight: [GameRecord & { knowledge: Knowledge }, Hindsight];
  compare: [{ position: Position }, Solution];
  /** Asked by the game alone: is the player stuck, is the deal winnable, can it offer to finish? */
  stuck: [{ table: Table }, boolean];
  proof: [{ position: Position }, Solution];
  offer: [{ position: Position }, Solution];
}

export type Topic = keyof Topics;
export type Query<T extends Topic = Topic> = { [K in T]: { readonly topic: K } & Readonly<Topics[K][0]> }[T];
export type Finding<T extends Topic = Topic> = Topics[T][1];

export interface Task<T extends Topic = Topic> {
  readonly query: Query<T>;
  /** The player is waiting for it, so it goes before all others. */
  readonly awaited?: boolean;
  readonly progress?: number;
  /** The player accepted the suggestion before it arrived: its move, or the solver's whole line. */
  readonly accepted?: 'move' | 'line';
}

interface Queue {
  readonly tasks: readonly Task[];
}

export const awaited = ({ tasks }: Queue): Task | undefined => tasks.find((task) => task.awaited);

/** Adds a query that nobody waits for, in place of any such on its topic. */
export const enqueue = <M extends Queue>(model: M, query: Query): M => ({
  ...model,
  tasks: [{ query }, ...model.tasks.filter((task) => task.awaited || task.query.topic !== query.topic)],
});

export const queued = <T extends Topic>({ tasks }: Queue, topic: T): Extract<Query, { topic: T }> | undefined =>
  tasks.map(({ query }) => query).findLast((query): query is Extract<Query, { topic: T }> => query.topic === topic);

export const withAwaited = <M extends Queue>(model: M, change: Pick<Task, 'progress' | 'accepted'>): M => ({
  ...model,
  tasks: model.tasks.map((task) => (task.awaited ? { ...task, ...change } : task)),
});
