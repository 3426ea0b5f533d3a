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
import { gradeOf, type Tip } from './mistakes.js';
import { PARTS, type Rated, wasHinted } from './rating.js';
import { canStillReach } from './second-look.js';

const MOST_TIPS = 3;

/** The most suits in a game that gets tips. */
const MOST_SUITS = 2;

/** How far the better line must raise the log odds at the first look and at the second. 0.1 is a tenth fewer losses. */
const GAIN = { first: 0.12, second: 0.06 };

/** The width of the first look at every move, and how many of the better lines get a second. */
const [WIDTH, SECOND_LOOKS] = [4, 20];

/** A tip is for a beginner, so its line is shorter than a mistake's. */
const MOST_MOVES = 5;

/** A decision that the review has not graded. */
type Ungraded = Rated & { readonly move: Move };

/** Keeps a sure win and a sure loss on the scale. */
const logOdds = (chance: number): number => Math.log((chance + 1e-4) / (1 + 1e-4 - chance));

function firstLook(choice: Ungraded): { choice: Ungraded; plan: Plan; gain: number }[] {
  const { table, move: played } = choice;
  const plans = shortPlans(table, WIDTH, 5).filter(({ moves }) => moves.length <= MOST_MOVES);
  if (plans.length === 0 || isEquivalent(table, plans[0].moves[0], played)) return [];
  const odds = logOdds(chanceAfter(table, [played], WIDTH));
  return plans
    .map((plan) => ({ choice, plan, gain: logOdds(plan.chance) - odds }))
    .filter(({ plan, gain }) => gain >= GAIN.first && !isEquivalent(table, plan.moves[0], played))
    .slice(0, 2);
}

function secondLook({ table, move: played, inGame }: Ungraded, { moves }: Plan): Tip | undefined {
  const [better, worse] = [outlineOf(table, moves), lineFrom(table, played)];
  const breach = breachOf(better, worse);
  // Only a break whose harm can be shown is clear.
  if (!breach?.loss && breach?.deed?.code !== 'strays') return undefined;
  if (worse.ending === 'suit' || canStillReach(table, moves, played)) return undefined;
  const bothTurn = better.ending === 'turn' && worse.ending === 'turn';
  const [ours, theirs] = [better, worse].map((line) =>
    logOdds(bothTurn ? chanceOverCards(table, line.moves) : chanceAfter(table, line.moves, REVIEW_WIDTH)),
  );
  return ours - theirs >= GAIN.second ? { ...adviceOf(better, breach), move: inGame + 1, played } : undefined;
}

/** The clearest breaks of different lessons, in the order of the game. Those before the last deal are preferred. */
export function findTips(decisions: readonly Rated[], { sets }: Table): Tip[] {
  if (new Set(sets).size > MOST_SUITS) return [];
  const choices = decisions.filter(
    (each): each is Ungraded => !!each.move && !each.finishes && !gradeOf((each.chance - each.value) / PARTS),
  );
  const tips: Tip[] = [];
  let looks = 0;
  for (const isLate of [false, true]) {
    const suspects = choices
      .filter(({ table }) => (table.dealsLeft === 0) === isLate && tips.length < MOST_TIPS && looks < SECOND_LOOKS)
      .flatMap(firstLook)
      .sort((one, other) => other.gain - one.gain);
    for (const { choice, plan } of suspects) {
      const tip = tips.length < MOST_TIPS && looks++ < SECOND_LOOKS ? secondLook(choice, plan) : undefined;
      const isNew = tip && tips.every(({ lesson, move }) => lesson !== tip.lesson && move !== tip.move);
      if (isNew && !wasHinted(choice)) tips.push(tip);
    }
  }
  return tips.sort((one, other) => one.move - other.move);
}
