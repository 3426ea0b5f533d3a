// Positions to find the best plan in, and the verdict on a try.

import { breachOf } from '../coach/explaining/lessons.js';
import { type Outline, outlineOf } from '../coach/explaining/outline.js';
import { obviousMoves } from '../coach/explaining/reasons.js';
import { bestPlans, chanceAfter, type Plan, quickPlans } from '../coach/planning/plans.js';
import { shiftAll } from '../coach/table/foresee.js';
import { dealPosition } from '../game/deal.js';
import { tableOf } from '../game/position.js';
import type { SuitCount } from '../rules/cards.js';
import { isSameMove, type Move } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { adviceOf, REVIEW_WIDTH, yardstickOf } from './advice.js';
import type { Exercise } from './exercise.js';
import { type Advice, GRADE_COSTS, type Grade, gradeOf } from './mistakes.js';
import { positionAfter } from './seen.js';

export interface Assessment extends Advice {
  readonly solved: boolean;
  /** After the line that was tried, and after the best plan. */
  readonly chance: number;
  readonly bestChance: number;
  readonly cost: number;
  readonly grade: Grade | undefined;
}

/** A line this close to the best plan solves an exercise. */
const CLOSE_ENOUGH = 0.02;

/** A fresh exercise comes from a game played at this width, and its plan has at most this many moves. */
const PLAYED_WIDTH = 4;
const LONGEST_PLAN = 8;

/** The least that the obvious move must cost. */
const CLEAR_LEAD = GRADE_COSTS.inaccuracy;

function compare(table: Table, moves: readonly Move[], best: readonly Move[]): Omit<Assessment, keyof Advice> {
  const bestChance = chanceAfter(table, best, REVIEW_WIDTH);
  const chance = yardstickOf(table, { moves: best, chance: bestChance }).chanceOf(moves);
  const cost = Math.max(0, bestChance - chance);
  return { solved: cost < CLOSE_ENOUGH, chance, bestChance, cost, grade: gradeOf(cost) };
}

/** The best plan, if it is short, no other would solve the exercise, and the obvious move is clearly worse. */
function clearlyBest(table: Table, glimpsed: Plan): Plan | undefined {
  const [obvious] = obviousMoves(table);
  if (!obvious || glimpsed.moves.length > LONGEST_PLAN) return undefined;
  // Most tables fail the cheap tests, which come first.
  if (glimpsed.chance - chanceAfter(table, [obvious], PLAYED_WIDTH) < CLEAR_LEAD) return undefined;
  const isAlone = ([best, second]: readonly Plan[]): boolean =>
    best.moves.length <= LONGEST_PLAN && best.chance - (second?.chance ?? 0) >= CLOSE_ENOUGH;
  const beatsObvious = (moves: readonly Move[]): boolean => compare(table, [obvious], moves).cost >= CLEAR_LEAD;
  if (!isAlone(quickPlans(table, PLAYED_WIDTH, 2)) || !beatsObvious(glimpsed.moves)) return undefined;
  const plans = bestPlans(table, 2);
  return isAlone(plans) && beatsObvious(plans[0].moves) ? plans[0] : undefined;
}

/** The first exercise in the coach's games of the deals named after this seed. Throws if it is cancelled. */
export function freshExercise(suits: SuitCount, seed: string, cancelled?: () => boolean): Exercise {
  for (let deal = 1; ; deal++) {
    let position = dealPosition({ suits, seed: `${seed} practice ${deal}` });
    for (;;) {
      if (cancelled?.()) throw new Error('cancelled');
      const table = tableOf(position);
      const [plan] = quickPlans(table, PLAYED_WIDTH);
      if (!plan || plan.chance < CLEAR_LEAD || plan.chance > 1 - CLOSE_ENOUGH / 4) break;
      const best = clearlyBest(table, plan);
      if (best) return { position, best: best.moves };
      position = positionAfter(position, plan.moves);
    }
  }
}

/** Compares a line, of which only the last move may reach a milestone, with the best plan. It sees no hidden card. */
export function assess({ position, best }: Exercise, moves: readonly Move[]): Assessment {
  const table = tableOf(position);
  const shared = moves.findIndex((move, i) => !isSameMove(move, best[i]));
  const rest = (line: readonly Move[]): Outline =>
    outlineOf(shiftAll(table, line.slice(0, shared)), line.slice(shared));
  const breach = shared < 0 ? undefined : breachOf(rest(best), rest(moves));
  return { ...compare(table, moves, best), ...adviceOf(outlineOf(table, best), breach) };
}
