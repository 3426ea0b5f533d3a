// Values a move beside the coach's plan, and finds what a person could have done in its place.

import { mainDeed, parksKing } from '../coach/explaining/faults.js';
import { goalsOf } from '../coach/explaining/goals.js';
import { type Breach, breachOf } from '../coach/explaining/lessons.js';
import { cutIntoSteps } from '../coach/explaining/manoeuvres.js';
import { inClearOrder, type Outline, outlineOf } from '../coach/explaining/outline.js';
import { isEquivalent } from '../coach/hints.js';
import { chanceAfter, chanceAt, chanceOverCards, endOf, type Plan, quickPlans } from '../coach/planning/plans.js';
import { SHORT, shortPlans } from '../coach/planning/short-plans.js';
import { isTurning, shiftAll } from '../coach/table/foresee.js';
import type { Move } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { type Advice, GRADE_COSTS, gradeOf } from './mistakes.js';
import { canStillReach, compareNextCard, lookClosely, turnsOneCard } from './second-look.js';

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

/** How far the better line must lead at the second look. A small cost is the likelier to be noise, so it must lead further. */
const LEADS = { small: GRADE_COSTS.inaccuracy, large: 0.025, suit: GRADE_COSTS.mistake };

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
  steps: cutIntoSteps(better.start, better.moves),
});

/** In a long line some card is always covered or some join missed, so only a grave loss is a reason. */
function graveOf(breach: Breach | undefined): Breach | undefined {
  const { loss, deed } = breach ?? {};
  const isGrave = loss?.code === 'turns' ? loss.all : ['column', 'suit', 'way-on'].includes(loss?.code ?? '');
  const isPlain = deed?.code === 'fills' || deed?.code === 'deals';
  return breach && isGrave ? { ...breach, deed: isPlain ? deed : undefined } : undefined;
}

/** The lessons look no further than a finished suit. */
function finishesIntoDeadEnd({ start, moves, ending }: Outline): boolean {
  const end = endOf(start, moves);
  const isLast = ending === 'suit' && moves.length === 1 && end.dealsLeft === 0 && !end.columns.some(isTurning);
  return isLast && chanceAt(end, WIDE) === 0;
}

/** The lesson that a move breaks. To put off a suit that can still be finished breaks none. */
function findLesson(better: Outline, played: Outline): Breach | undefined {
  const breach = breachOf(better, played);
  if (breach && breach.deed?.code !== 'delays') return breach;
  if (finishesIntoDeadEnd(played)) return { lesson: 'way-on', loss: { code: 'way-on' } };
  const loss = parksKing(better, played);
  return loss && { lesson: 'keep-column', deed: mainDeed(better, played), loss };
}

/** The first of these lines that has a reason: a lesson, or else what the next card can do. */
function pickExplained(lines: readonly Outline[], played: Outline): [Outline, Partial<Breach>] | undefined {
  for (const line of lines) {
    const breach = findLesson(line, played);
    if (breach) return [line, breach];
  }
  const line = turnsOneCard(played) ? lines.find(turnsOneCard) : undefined;
  return line && [line, { deed: mainDeed(line, played) }];
}

/** What a move costs after a second look. One that is to be blamed has advice. */
export interface Verdict {
  readonly cost: number;
  readonly advice?: Advice & { readonly hard: boolean };
}

/**
 * Judges a move that seems to leave this chance, which is less than the best plan's. `finishes` says whether the player
 * went on to finish a suit before any card showed. Until that is known, the best way on stands for theirs.
 */
export function judgeMove(
  { table, best, shortLines }: Yardstick,
  move: Move,
  seems: number,
  finishes?: boolean,
): Verdict {
  // 1. The move is worth as much as any line whose end it leaves within reach.
  if (canStillReach(table, best.moves, move)) return { cost: 0 };
  const rivals = shortLines().filter(({ chance }) => chance > seems);
  const reached = rivals.filter(({ moves }) => canStillReach(table, moves, move));
  const chance = Math.max(seems, ...reached.map((plan) => plan.chance));
  const cost = best.chance - chance;
  if (!gradeOf(cost)) return { cost: Math.max(0, cost) };

  // 2. Of the short lines that win back half of the cost, take the plainest that has a reason.
  const played = lineFrom(table, move);
  const merit = (plan: Plan): number => plan.chance - MOVE_SHARE * cost * plan.moves.length;
  const lines = rivals
    .filter((plan) => plan.chance - chance >= cost / 2 && !isEquivalent(table, plan.moves[0], move))
    .sort((one, other) => merit(other) - merit(one))
    .map(({ moves }) => outlineOf(table, moves));
  const hard = lines.length === 0;
  const long = outlineOf(table, best.moves);
  const explained = hard ? ([long, graveOf(breachOf(long, played))] as const) : pickExplained(lines, played);

  // 3. A way to a finished suit is blamed only for a clear loss that can be shown.
  const [better, breach] = explained ?? [lines[0]];
  const leadsToSuit = played.ending === 'suit';
  const keepsSuit =
    (finishes ?? leadsToSuit) || (better.ending === 'suit' && (leadsToSuit || played.afterFirst().finishes));
  if (keepsSuit && (hard || !explained || cost < GRADE_COSTS.mistake)) return { cost: 0 };
  if (!explained) return { cost };

  // 4. A wider look must bear the cost out.
  const [ours, theirs] = [better, played].map(lookClosely);
  const lead = ours.chance - theirs.chance;
  if (lead < LEADS[keepsSuit ? 'suit' : cost < GRADE_COSTS.mistake ? 'small' : 'large'])
    return { cost: keepsSuit ? 0 : Math.max(0, lead) };
  return { cost, advice: { ...adviceOf(better, breach), nextCard: compareNextCard(ours, theirs), hard } };
}
