// Work that is too slow for the thread that reads keys: what the worker is asked, and what it answers.

import type { Hint, ToldPlan, View } from '../../coach/hints.js';
import type { Puzzle } from '../../course/puzzle.js';
import type { Position } from '../../game/position.js';
import type { FairReview } from '../../review/fair.js';
import type { Hindsight } from '../../review/hindsight.js';
import type { Assessment } from '../../review/practice.js';
import type { Warning } from '../../review/tutor.js';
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

/** What each kind of query is given, and what it finds. */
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
  /** Asked by the game alone: is the player stuck, is the deal winnable, can it offer to finish, how short is a win? */
  stuck: [{ table: Table }, boolean];
  proof: [{ position: Position }, Solution];
  offer: [{ position: Position }, Solution];
  compare: [{ position: Position }, Solution];
}

export type Topic = keyof Topics;
export type Query<T extends Topic = Topic> = { [K in T]: { readonly topic: K } & Readonly<Topics[K][0]> }[T];

export type Answer<T extends Topic = Topic> = { [K in T]: { readonly topic: K; readonly finding: Topics[K][1] } }[T];
export type Answered = { [K in Topic]: Query<K> & Answer<K> }[Topic];

/**
 * Most urgent first: what the player waits for, what concerns this position, what concerns this game, the coach's
 * game on its deal, the next deal, and the grades of earlier games. A task is dropped when what it concerns is gone.
 */
export const PRIORITIES = ['awaited', 'position', 'game', 'coach', 'next', 'grade'] as const;
export type Priority = (typeof PRIORITIES)[number];

export interface Task {
  readonly query: Query;
  readonly priority: Priority;
  readonly progress?: number;
  /** The player accepted the suggestion before it arrived: its move, or the solver's whole line. */
  readonly accepted?: 'move' | 'line';
}
