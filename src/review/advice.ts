// Values a move beside the coach's plan, and finds what a person could have done in its place.

import { mainDeed } from '../coach/explaining/faults.js';
import { goalsOf } from '../coach/explaining/goals.js';
import { type Breach, breachOf } from '../coach/explaining/lessons.js';
import { inClearOrder, type Outline, outlineOf, placingOf } from '../coach/explaining/outline.js';
import { isEquivalent } from '../coach/hints.js';
import { chanceAfter, chanceOverCards, type Plan, quickPlans } from '../coach/planning/plans.js';
import { SHORT, shortPlans } from '../coach/planning/short-plans.js';
import { isTurning, shiftAll } from '../coach/table/foresee.js';
import type { Move } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { type Advice, GRADE_COSTS } from './mistakes.js';

/** The width of the review's searches. */
export const REVIEW_WIDTH = 16;

/** The width for a second opinion. */
export const WIDE = 50;

/** A smaller difference between two chances is not worth a closer look. */
export const NEGLIGIBLE = 0.015;

/** The size of the search for short lines: its width, and how many of its lines get a closer look. */
const SHORT_SEARCH = { width: 24, lines: 5 };

/** Of two better lines, the longer must win back this much more of the cost for each extra move. */
const MOVE_SHARE = 0.06;

/** A table and the best plan found from it, against which other lines are valued. It remembers its searches. */
export interface Yardstick {
  readonly table: Table;
  readonly best: Plan;
  /** The chance after a line, of which only the last move may show cards. */
  readonly chanceOf: (line: readonly Move[]) => number;
  /** The best lines of at most `SHORT` moves. */
  readonly shortLines: () => readonly Plan[];
}

/**
 * A glance at the table overstates the cost of a hasty turn about twofold, because the moves left undone can often
 * still be made. So a turn that looks costly, and the best plan too, are tried against the cards that might show.
 */
export function yardstickOf(table: Table, best: Plan): Yardstick {
  const turns = (line: readonly Move[]): boolean => shiftAll(table, line).columns.some(isTurning);
  let offset: number | undefined;
  let short: Plan[] | undefined;
  const chanceOf = (line: readonly Move[]): number => {
    const glance = chanceAfter(table, line, REVIEW_WIDTH);
    if (best.chance - glance < NEGLIGIBLE || !turns(line)) return glance;
    offset ??= turns(best.moves) ? best.chance - chanceOverCards(table, best.moves) : 0;
    return Math.max(glance, Math.min(best.chance, chanceOverCards(table, line) + offset));
  };
  const shortLines = (): Plan[] => {
    short ??= shortPlans(table, SHORT_SEARCH.width, SHORT_SEARCH.lines)
      .map(({ moves }) => ({ moves: inClearOrder(table, moves), chance: chanceOf(moves) }))
      .concat(best.moves.length <= SHORT ? [best] : []);
    return short;
  };
  return { table, best, chanceOf, shortLines };
}

/** A new plan, after a move that left the old one. A narrow search can miss it, so a wider one confirms any drop. */
export function planAfter(left: Plan | undefined, table: Table): Plan | undefined {
  const [quick] = quickPlans(table, REVIEW_WIDTH);
  const chance = quick?.chance ?? 0;
  if (!left || left.chance - chance < GRADE_COSTS.inaccuracy) return quick;
  const [deep] = quickPlans(table, WIDE);
  return deep && deep.chance > chance ? deep : quick;
}

/** A move, and the best way on from it to a milestone. */
export function lineFrom(table: Table, move: Move): Outline {
  const alone = outlineOf(table, [move]);
  if (alone.ending !== 'none') return alone;
  return outlineOf(table, [move, ...(quickPlans(alone.end, REVIEW_WIDTH)[0]?.moves ?? [])]);
}

export const adviceOf = (better: Outline, breach: Partial<Breach> | undefined): Advice => ({
  lesson: undefined,
  ...breach,
  better: better.moves,
  goals: goalsOf(better),
  first: better.steps[0] && placingOf(better.steps[0]),
});

/** In a long line some card is always covered or some join missed, so only a grave loss is a reason. */
function graveOf(breach: Breach | undefined): Breach | undefined {
  const { loss, deed } = breach ?? {};
  const isGrave = loss?.code === 'turns' ? loss.all : ['column', 'suit', 'way-on'].includes(loss?.code ?? '');
  const isPlain = deed?.code === 'fills' || deed?.code === 'deals';
  return breach && isGrave ? { ...breach, deed: isPlain ? deed : undefined } : undefined;
}

/** What to do in place of a move that leaves this chance, and costs this much. */
export function adviceFor(
  { table, best, shortLines }: Yardstick,
  move: Move,
  chance: number,
  cost: number,
): Advice & { hard: boolean } {
  const played = lineFrom(table, move);
  const merit = (plan: Plan): number => plan.chance - MOVE_SHARE * cost * plan.moves.length;
  const lines = shortLines()
    .filter((plan) => plan.chance - chance >= cost / 2 && !isEquivalent(table, plan.moves[0], move))
    .sort((one, other) => merit(other) - merit(one))
    .map(({ moves }) => outlineOf(table, moves));
  for (const line of lines) {
    const breach = breachOf(line, played);
    if (breach) return { ...adviceOf(line, breach), hard: false };
  }
  if (lines.length > 0) return { ...adviceOf(lines[0], { deed: mainDeed(lines[0], played) }), hard: false };
  const long = outlineOf(table, best.moves);
  return { ...adviceOf(long, graveOf(breachOf(long, played))), hard: true };
}
