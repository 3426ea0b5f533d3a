// Splits a game at the moves that cannot be taken back, and finds the coach's plan at each.
//
// Each such move lifts a card off a place where it was dealt, or deals, or finishes a suit. So a game holds little over
// a hundred of them however long it is, and that bounds the searches.

import { hintedPlan } from '../coach/hints.js';
import { chanceAfter, type Plan, quickPlans } from '../coach/planning/plans.js';
import { isForGood, isMilestone, keyOf, shift, shiftAll } from '../coach/table/foresee.js';
import { type CardMove, isSameMove, type Move } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { NEGLIGIBLE, planAfter, REVIEW_WIDTH, WIDE, yardstickOf } from './advice.js';
import { GRADE_COSTS } from './mistakes.js';
import type { Stage } from './seen.js';

/** A move that cannot be taken back, and the shuffles before it: moves that can, and so rule out no plan. */
interface Decision {
  readonly start: Table;
  readonly shuffles: readonly CardMove[];
  /** After the shuffles. */
  readonly table: Table;
  /** None where the game stops. */
  readonly move: Move | undefined;
}

export interface PlannedDecision extends Decision {
  /** The best plan found from `table`. None if there is no way on. */
  readonly best: Plan | undefined;
  /** Whether the move is the coach's own, or as good. Only the plan's chance then matters. */
  readonly agrees: boolean;
}

function decisionsOf({ table: first, moves }: Stage, last: boolean): Decision[] {
  const decisions: Decision[] = [];
  let [start, table] = [first, first];
  let shuffles: CardMove[] = [];
  for (const move of moves) {
    const after = move.kind === 'deal' ? table : shift(table, move);
    if (move.kind === 'deal' || isForGood(table, move) || isMilestone(after, move)) {
      decisions.push({ start, shuffles, table, move });
      [start, shuffles] = [after, []];
    } else {
      shuffles.push(move);
    }
    table = after;
  }
  return last ? [...decisions, { start, shuffles, table, move: undefined }] : decisions;
}

/** Equal for lines that end in the same columns, in whatever order. */
const endingOf = (start: Table, line: readonly Move[]): string =>
  `${keyOf(shiftAll(start, line)).split(',').sort()} ${line.at(-1)?.kind}`;

/** A plan from the start of a decision, as played from after its shuffles: they are taken back as far as need be. */
function afterShuffles({ shuffles, table }: Decision, plan: Plan): Plan {
  const back = shuffles.map((move) => ({ ...move, from: move.to, to: move.from })).reverse();
  const line = [...back, ...plan.moves];
  const tables = [table];
  for (const move of line.slice(0, -1)) tables.push(shift(tables[tables.length - 1], move as CardMove));
  const keys = tables.map(keyOf);
  const lastVisits = new Map(keys.map((key, i) => [key, i]));
  const moves: Move[] = [];
  for (let i = 0; i < line.length; i++) {
    i = lastVisits.get(keys[i]) ?? i;
    moves.push(line[i]);
  }
  return { ...plan, moves };
}

const startsWith = (plan: Plan | undefined, move: Move | undefined): boolean =>
  plan !== undefined && move !== undefined && isSameMove(plan.moves[0], move);

/** A hint takes many times as long as a quick search, so it is asked for only where it could spare the player blame. */
function needsHint({ table, moves }: Stage, quick: Plan): boolean {
  return quick.chance - yardstickOf(table, quick).chanceOf(moves) >= GRADE_COSTS.inaccuracy - NEGLIGIBLE;
}

/** The plan at the start of a stage. At a dead end a hint would list positions for a second or more, to little purpose. */
function planFor(stage: Stage, quick: Plan | undefined, first: boolean, last: boolean): Plan | undefined {
  const { table } = stage;
  if (quick && !first && !last && !needsHint(stage, quick)) return quick;
  if (!quick && quickPlans(table, WIDE).length === 0) return undefined;
  return hintedPlan({ table, since: table, moves: [], afterMilestone: !first });
}

/** The chance after the moves of a whole stage, if a quick search finds nothing better. */
function chanceIfSound({ table, moves }: Stage, quick: Plan | undefined): number | undefined {
  const chance = chanceAfter(table, moves, REVIEW_WIDTH);
  return (quick?.chance ?? 0) - chance < NEGLIGIBLE ? chance : undefined;
}

/** The decisions of one stage, with the coach's plan at each. The first and last stages get the hint's chance. */
export function* planDecisions(stage: Stage, first: boolean, last: boolean): Generator<PlannedDecision> {
  const { table } = stage;
  const decisions = decisionsOf(stage, last);
  const [quick] = quickPlans(table, REVIEW_WIDTH);
  const sound = first || last ? undefined : chanceIfSound(stage, quick);
  let plan = sound === undefined ? planFor(stage, quick, first, last) : undefined;
  const chance = plan && !last && endingOf(table, plan.moves) === endingOf(table, stage.moves) ? plan.chance : sound;
  if (chance !== undefined) {
    yield* decisions.map((decision) => ({ ...decision, best: { moves: [], chance }, agrees: true }));
    return;
  }
  for (const [i, decision] of decisions.entries()) {
    const best: Plan | undefined = plan && afterShuffles(decision, plan);
    const agrees = startsWith(best, decision.move);
    yield { ...decision, best, agrees };
    const next = decisions[i + 1];
    if (next) plan = best && agrees ? { ...best, moves: best.moves.slice(1) } : planAfter(best, next.start);
  }
}
