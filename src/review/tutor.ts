// Verdicts given at once, from what the player sees: on a move before it is made, and on a try at the best plan.

import type { Fault } from '../coach/explaining/faults.js';
import { breachOf, LESSONS, type LessonId } from '../coach/explaining/lessons.js';
import { type Outline, outlineOf } from '../coach/explaining/outline.js';
import { hintedPlan, isEquivalent, type View } from '../coach/hints.js';
import { chanceAfter } from '../coach/planning/plans.js';
import { keyOf, shiftAll } from '../coach/table/foresee.js';
import { type Position, tableOf } from '../game/position.js';
import { isSameMove, type Move } from '../rules/moves.js';
import { cardsInColumns } from '../rules/table.js';
import { judgeMove, planAfter, REVIEW_WIDTH, type Yardstick, yardstickOf } from './advice.js';
import { type Advice, CLOSE_ENOUGH, GRADE_COSTS, type Grade, gradeOf } from './mistakes.js';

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

export interface Assessment {
  readonly solved: boolean;
  /** After the line that was tried, and after the best plan. */
  readonly chance: number;
  readonly bestChance: number;
  readonly cost: number;
  /** What the try does wrong, where it parts from the best plan. */
  readonly fault: Fault | undefined;
}

interface Posed {
  readonly position: Position;
  readonly solution: readonly Move[];
  readonly lesson?: LessonId;
  /** Playing on has shown this line to be worse, so it fails even if a later coach rates it close enough. */
  readonly tempting?: readonly Move[];
}

/** Compares a line, of which only the last move may reach a milestone, with the best plan. It sees no hidden card. */
export function assess({ position, solution, lesson, tempting }: Posed, moves: readonly Move[]): Assessment {
  const table = tableOf(position);
  const bestChance = chanceAfter(table, solution, REVIEW_WIDTH);
  const yardstick = yardstickOf(table, { moves: solution, chance: bestChance });
  const chance = yardstick.chanceOf(moves);
  const cost = Math.max(0, bestChance - chance);
  const shared = moves.findIndex((move, i) => !isSameMove(move, solution[i]));
  const rest = (line: readonly Move[]): Outline =>
    outlineOf(shiftAll(table, line.slice(0, shared)), line.slice(shared));
  const faultIn = (better: Outline, worse: Outline): Fault | undefined =>
    (lesson && LESSONS[lesson].test(better, worse)) ?? breachOf(better, worse);
  const fault = shared < 0 ? undefined : faultIn(rest(solution), rest(moves));
  const finishes = outlineOf(table, moves).ending === 'suit';
  const isClose = cost < CLOSE_ENOUGH && !(tempting && chance <= yardstick.chanceOf(tempting));
  return { solved: finishes || isClose, chance, bestChance, cost, fault };
}
