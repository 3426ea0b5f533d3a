// Judges a move before it is made, as the review would afterwards, from what the player sees.

import { outlineOf } from '../coach/explaining/outline.js';
import { hintedPlan, isEquivalent, type View } from '../coach/hints.js';
import { keyOf } from '../coach/table/foresee.js';
import type { Move } from '../rules/moves.js';
import { cardsInColumns } from '../rules/table.js';
import { judgeMove, planAfter, type Yardstick, yardstickOf } from './advice.js';
import { type Advice, GRADE_COSTS, type Grade, gradeOf } from './mistakes.js';

export interface Warning extends Advice {
  readonly cost: number;
  readonly grade: Grade;
}

/** The searches for the table last asked about. They depend on the key alone, so no answer changes. */
let latest: { key: string; yardstick: Yardstick } | undefined;

function yardstickFor(view: View): Yardstick | undefined {
  const { table } = view;
  const best = cardsInColumns(table) > 0 ? hintedPlan(view) : undefined;
  if (!best || best.chance < GRADE_COSTS.mistake) return undefined;
  const key = JSON.stringify([keyOf(table), table.dealsLeft, table.sets, table.relaxed, best]);
  if (latest?.key !== key) latest = { key, yardstick: yardstickOf(table, best) };
  return latest.yardstick;
}

/** Makes the searches that every move from this view needs, so that `warningFor` has little left to do. */
export function thinkAhead(view: View): void {
  yardstickFor(view)?.shortLines();
}

/**
 * A warning if the move is a mistake or worse, and a short line does better. The hint never gets one. A sequence of
 * mixed suits that is carried in several steps is given as one move.
 */
export function warningFor(view: View, move: Move): Warning | undefined {
  const { steps, ending, end } = outlineOf(view.table, [move]);
  const yardstick = ending !== 'none' || steps[0].forGood ? yardstickFor(view) : undefined;
  if (!yardstick || isEquivalent(view.table, yardstick.best.moves[0], move)) return undefined;
  const { best } = yardstick;
  const chance = ending === 'none' ? (planAfter(best, end)?.chance ?? 0) : yardstick.chanceOf([move]);
  if (best.chance - chance < GRADE_COSTS.mistake) return undefined;
  const { cost, advice } = judgeMove(yardstick, move, chance);
  const grade = gradeOf(cost);
  return advice && !advice.hard && grade && grade !== 'inaccuracy' ? { ...advice, cost, grade } : undefined;
}
