// The verdict on a try at finding the best plan.

import type { Fault } from '../coach/explaining/faults.js';
import { breachOf, LESSONS, type LessonId } from '../coach/explaining/lessons.js';
import { type Outline, outlineOf } from '../coach/explaining/outline.js';
import { chanceAfter } from '../coach/planning/plans.js';
import { shiftAll } from '../coach/table/foresee.js';
import { type Position, tableOf } from '../game/position.js';
import { isSameMove, type Move } from '../rules/moves.js';
import { REVIEW_WIDTH, yardstickOf } from './advice.js';

export interface Assessment {
  readonly solved: boolean;
  /** After the line that was tried, and after the best plan. */
  readonly chance: number;
  readonly bestChance: number;
  readonly cost: number;
  /** What the try does wrong, where it parts from the best plan. */
  readonly fault: Fault | undefined;
}

/** A line this close to the best plan solves the puzzle, and so does any that finishes a suit. */
export const CLOSE_ENOUGH = 0.02;

/** Compares a line, of which only the last move may reach a milestone, with the best plan. It sees no hidden card. */
export function assess(
  { position, solution, lesson }: { position: Position; solution: readonly Move[]; lesson?: LessonId },
  moves: readonly Move[],
): Assessment {
  const table = tableOf(position);
  const bestChance = chanceAfter(table, solution, REVIEW_WIDTH);
  const chance = yardstickOf(table, { moves: solution, chance: bestChance }).chanceOf(moves);
  const cost = Math.max(0, bestChance - chance);
  const shared = moves.findIndex((move, i) => !isSameMove(move, solution[i]));
  const rest = (line: readonly Move[]): Outline =>
    outlineOf(shiftAll(table, line.slice(0, shared)), line.slice(shared));
  const faultIn = (better: Outline, worse: Outline): Fault | undefined =>
    (lesson && LESSONS[lesson].test(better, worse)) ?? breachOf(better, worse);
  const fault = shared < 0 ? undefined : faultIn(rest(solution), rest(moves));
  const finishes = outlineOf(table, moves).ending === 'suit';
  return { solved: finishes || cost < CLOSE_ENOUGH, chance, bestChance, cost, fault };
}
