import type { Fault } from '../coach/explaining/faults.js';
import type { Goal } from '../coach/explaining/goals.js';
import type { LessonId } from '../coach/explaining/lessons.js';
import type { PlanStep } from '../coach/explaining/manoeuvres.js';
import type { Move } from '../rules/moves.js';

export type Grade = 'inaccuracy' | 'mistake' | 'blunder';

/** The least cost of each grade. */
export const GRADE_COSTS: Readonly<Record<Grade, number>> = { blunder: 0.15, mistake: 0.08, inaccuracy: 0.04 };

export const gradeOf = (cost: number): Grade | undefined =>
  (['blunder', 'mistake', 'inaccuracy'] as const).find((grade) => cost >= GRADE_COSTS[grade]);

/** A line this close to the best plan solves a puzzle, and so does any that finishes a suit. */
export const CLOSE_ENOUGH = 0.02;

/** The chance after each of two lines, if the card that they turn has this rank. */
export interface NextRank {
  readonly rank: number;
  /** How many such cards are face down or in the stock. */
  readonly unseen: number;
  readonly played: number;
  readonly better: number;
  /** Whether the card could move at once after the better line, and not after the other. */
  readonly gainsPlace: boolean;
}

/** What to do in place of a move, and why. */
export interface Advice extends Fault {
  readonly lesson: LessonId | undefined;
  /** A line from the position before the move to the next turned card, deal or finished suit. */
  readonly better: readonly Move[];
  readonly goals: readonly Goal[];
  readonly steps: readonly PlanStep[];
  /** Each unseen rank, Ace first, where that line and the best way on from the move both turn a card. A tip has none. */
  readonly nextCard?: readonly NextRank[];
}

/** A move that clearly breaks a lesson, but costs too little to be graded. */
export interface Tip extends Advice {
  /** Counts from 1. */
  readonly move: number;
  readonly played: Move;
}

export interface Mistake extends Tip {
  /** The coach's chance before the move, and how much of it the move gave away. */
  readonly chance: number;
  readonly cost: number;
  readonly grade: Grade;
  /** No short line was found that wins back half of the cost, so `better` is the coach's long one. */
  readonly hard: boolean;
}

/** The chance that each lesson's mistakes gave away, in the order in which the lessons first came up. */
export function costsByLesson(mistakes: readonly Mistake[]): Map<LessonId, number> {
  const costs = new Map<LessonId, number>();
  for (const { lesson, cost } of mistakes) if (lesson) costs.set(lesson, (costs.get(lesson) ?? 0) + cost);
  return costs;
}

/** The one lesson to take from a game: the one that cost most, or else a tip's. Mistakes that were hard to see come last. */
export function mainLesson({
  mistakes,
  tips,
}: {
  mistakes: readonly Mistake[];
  tips: readonly Tip[];
}): LessonId | undefined {
  const costliest = (some: readonly Mistake[]): LessonId | undefined =>
    [...costsByLesson(some)].sort(([, one], [, other]) => other - one)[0]?.[0];
  return costliest(mistakes.filter(({ hard }) => !hard)) ?? tips[0]?.lesson ?? costliest(mistakes);
}
