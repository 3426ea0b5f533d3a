// At one and two suits the coach recovers from almost anything, so a poor move barely lowers the chance. It still
// lowers the odds by a clear factor, and that is how tips are found.

import { breachOf } from '../coach/explaining/lessons.js';
import { outlineOf } from '../coach/explaining/outline.js';
import { isEquivalent } from '../coach/hints.js';
import { chanceAfter, chanceOverCards, type Plan } from '../coach/planning/plans.js';
import { shortPlans } from '../coach/planning/short-plans.js';
import type { Move } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { adviceOf, lineFrom, REVIEW_WIDTH } from './advice.js';
import type { Tip } from './mistakes.js';

const MOST_TIPS = 3;

/** The most suits in a game that gets tips. */
const MOST_SUITS = 2;

/** How far the better line must raise the log odds at the first look and at the second. 0.1 is a tenth fewer losses. */
const GAIN = { first: 0.12, second: 0.06 };

/** The width of the first look at every move, and how many of the better lines get a second. */
const [WIDTH, SECOND_LOOKS] = [4, 20];

/** A tip is for a beginner, so its line is shorter than a mistake's. */
const MOST_MOVES = 5;

/** A move that could not be taken back, and that the review has not graded. */
export interface Ungraded {
  readonly table: Table;
  readonly move: number;
  readonly played: Move;
  readonly wasHinted: () => boolean;
}

/** Keeps a sure win and a sure loss on the scale. */
const logOdds = (chance: number): number => Math.log((chance + 1e-4) / (1 + 1e-4 - chance));

function firstLook(choice: Ungraded): { choice: Ungraded; plan: Plan; gain: number }[] {
  const { table, played } = choice;
  const plans = shortPlans(table, WIDTH, 5).filter(({ moves }) => moves.length <= MOST_MOVES);
  if (plans.length === 0 || isEquivalent(table, plans[0].moves[0], played)) return [];
  const odds = logOdds(chanceAfter(table, [played], WIDTH));
  return plans
    .map((plan) => ({ choice, plan, gain: logOdds(plan.chance) - odds }))
    .filter(({ plan, gain }) => gain >= GAIN.first && !isEquivalent(table, plan.moves[0], played))
    .slice(0, 2);
}

function secondLook({ table, move, played }: Ungraded, { moves }: Plan): Tip | undefined {
  const [better, worse] = [outlineOf(table, moves), lineFrom(table, played)];
  const breach = breachOf(better, worse);
  // Only a break whose harm can be shown is clear.
  if (!breach?.loss && breach?.deed?.code !== 'strays') return undefined;
  const bothTurn = better.ending === 'turn' && worse.ending === 'turn';
  const [ours, theirs] = [better, worse].map((line) =>
    logOdds(bothTurn ? chanceOverCards(table, line.moves) : chanceAfter(table, line.moves, REVIEW_WIDTH)),
  );
  return ours - theirs >= GAIN.second ? { ...adviceOf(better, breach), move, played } : undefined;
}

/** The clearest breaks of different lessons, in the order of the game. Those before the last deal are preferred. */
export function tipsFor(choices: readonly Ungraded[], { sets }: Table): Tip[] {
  if (new Set(sets).size > MOST_SUITS) return [];
  const isLate = ({ table }: Ungraded): number => Number(table.dealsLeft === 0);
  const suspects = choices
    .flatMap(firstLook)
    .sort((one, other) => isLate(one.choice) - isLate(other.choice) || other.gain - one.gain);
  const tips: Tip[] = [];
  for (const { choice, plan } of suspects.slice(0, SECOND_LOOKS)) {
    const tip = tips.length < MOST_TIPS ? secondLook(choice, plan) : undefined;
    if (tip && tips.every(({ lesson, move }) => lesson !== tip.lesson && move !== tip.move) && !choice.wasHinted())
      tips.push(tip);
  }
  return tips.sort((one, other) => one.move - other.move);
}
