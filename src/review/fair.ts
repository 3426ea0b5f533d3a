// The fair review: the chance of winning all through a game, and how much of its rise and fall was the player's doing.

import { type Goal, goalsOf } from '../coach/explaining/goals.js';
import { breachOf, type LessonId } from '../coach/explaining/lessons.js';
import { outlineOf } from '../coach/explaining/outline.js';
import { passedOverBy } from '../coach/explaining/rivals.js';
import { isEquivalent } from '../coach/hints.js';
import { chanceAfter, chanceOverCards, type Plan } from '../coach/planning/plans.js';
import { SHORT, shortPlans } from '../coach/planning/short-plans.js';
import type { Move } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { adviceOf, lineFrom, REVIEW_WIDTH } from './advice.js';
import { gradeOf, type Mistake, type Tip } from './mistakes.js';
import { PARTS, type Rated, type RatingOptions, rateGame, wasHinted } from './rating.js';
import { canStillReach } from './second-look.js';
import type { SeenGame } from './seen.js';
import { estimateStrength, stakeAt } from './strength.js';

export interface FairReview {
  /** From 0 to 100. */
  readonly accuracy: number;
  /** How many moves the accuracy rests on: those that could not be taken back, while the game was open. */
  readonly decisions: number;
  /** Its mean over many games estimates how often their player wins. For one game it may lie outside 0 to 1. */
  readonly strength: number;
  /** One for each position. The first, plus `luck`, less `lost`, is the last. */
  readonly chances: readonly number[];
  readonly luck: number;
  readonly lost: number;
  readonly mistakes: readonly Mistake[];
  readonly tips: readonly Tip[];
  /** In a game with no mistake: the lesson that the player most often kept where the obvious move broke it. */
  readonly wellKept?: { readonly lesson: LessonId; readonly moves: readonly number[] };
  /** The coach's plan from the last position, if the player stopped with a good chance left. */
  readonly wayOn?: Plan & { readonly goals: readonly Goal[] };
}

/** A game is decided while the chance is within this of 0 or 1. */
const DECIDED = 0.05;

/** Giving away a hundredth of the chance at each decision of an even game takes about a fifth off the accuracy. */
const SEVERITY = 22;

/** A player who stops with this chance left is shown the way on. */
const GOOD_CHANCE = 0.25;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function mistakeOf({ move, advice, chance, value, inGame }: Rated): Mistake[] {
  const cost = (chance - value) / PARTS;
  const grade = gradeOf(cost);
  return grade && move && advice
    ? [{ ...advice, move: inGame + 1, played: move, chance: chance / PARTS, cost, grade }]
    : [];
}

function wellKeptIn(game: SeenGame): FairReview['wellKept'] {
  const kept = new Map<LessonId, number[]>();
  let move = 1;
  for (const { table, moves } of game.slice(0, -1)) {
    const lesson = moves.length <= SHORT ? passedOverBy(outlineOf(table, moves))?.lesson : undefined;
    if (lesson) kept.set(lesson, [...(kept.get(lesson) ?? []), move]);
    move += moves.length;
  }
  const [most] = [...kept].sort(([, one], [, other]) => other.length - one.length);
  return most && { lesson: most[0], moves: most[1] };
}

const wayOnFrom = ({ table, best }: Rated): FairReview['wayOn'] =>
  best && best.chance >= GOOD_CHANCE ? { ...best, goals: goalsOf(outlineOf(table, best.moves)) } : undefined;

/**
 * Weighs what was given away against what was at stake, which is most in an even game. A move in a decided game adds
 * nothing to the stake, so it cannot raise the accuracy.
 */
function accuracyOf(moves: readonly Rated[]): Pick<FairReview, 'accuracy' | 'decisions'> {
  const counted = moves
    .map(({ chance, value }) => ({ chance: chance / PARTS, value: value / PARTS }))
    .filter(({ chance, value }) => chance > DECIDED && value < 1 - DECIDED);
  const lost = sum(counted.map(({ chance, value }) => chance - value));
  const stake = sum(counted.map(({ chance }) => (chance < 1 - DECIDED ? stakeAt(chance) : 0)));
  return { accuracy: Math.round(100 * Math.exp((-SEVERITY * lost) / Math.max(1, stake))), decisions: counted.length };
}

// At one and two suits the coach recovers from almost anything, so a poor move barely lowers the chance. It still
// lowers the odds by a clear factor, and that is how tips are found.

const MOST_TIPS = 3;

/** The most suits in a game that gets tips. */
const MOST_TIP_SUITS = 2;

/** How far the better line must raise the log odds at the first look and at the second. 0.1 is a tenth fewer losses. */
const TIP_GAIN = { first: 0.12, second: 0.06 };

/** The width of the first look at every move, and how many of the better lines get a second. */
const [TIP_WIDTH, SECOND_LOOKS] = [4, 20];

/** A tip is for a beginner, so its line is shorter than a mistake's. */
const MOST_TIP_MOVES = 5;

/** A decision that the review has not graded. */
type Ungraded = Rated & { readonly move: Move };

/** Keeps a sure win and a sure loss on the scale. */
const logOdds = (chance: number): number => Math.log((chance + 1e-4) / (1 + 1e-4 - chance));

function suspectTip(choice: Ungraded): { choice: Ungraded; plan: Plan; gain: number }[] {
  const { table, move: played } = choice;
  const plans = shortPlans(table, TIP_WIDTH, 5).filter(({ moves }) => moves.length <= MOST_TIP_MOVES);
  if (plans.length === 0 || isEquivalent(table, plans[0].moves[0], played)) return [];
  const odds = logOdds(chanceAfter(table, [played], TIP_WIDTH));
  return plans
    .map((plan) => ({ choice, plan, gain: logOdds(plan.chance) - odds }))
    .filter(({ plan, gain }) => gain >= TIP_GAIN.first && !isEquivalent(table, plan.moves[0], played))
    .slice(0, 2);
}

function confirmTip({ table, move: played, inGame }: Ungraded, { moves }: Plan): Tip | undefined {
  const [better, worse] = [outlineOf(table, moves), lineFrom(table, played)];
  const breach = breachOf(better, worse);
  // Only a break whose harm can be shown is clear.
  if (!breach?.loss && breach?.deed?.code !== 'strays') return undefined;
  if (worse.ending === 'suit' || canStillReach(table, moves, played)) return undefined;
  const bothTurn = better.ending === 'turn' && worse.ending === 'turn';
  const [ours, theirs] = [better, worse].map((line) =>
    logOdds(bothTurn ? chanceOverCards(table, line.moves) : chanceAfter(table, line.moves, REVIEW_WIDTH)),
  );
  return ours - theirs >= TIP_GAIN.second ? { ...adviceOf(better, breach), move: inGame + 1, played } : undefined;
}

/** The clearest breaks of different lessons, in the order of the game. Those before the last deal are preferred. */
function findTips(decisions: readonly Rated[], { sets }: Table): Tip[] {
  if (new Set(sets).size > MOST_TIP_SUITS) return [];
  const choices = decisions.filter(
    (each): each is Ungraded => !!each.move && !each.finishes && !gradeOf((each.chance - each.value) / PARTS),
  );
  const tips: Tip[] = [];
  let looks = 0;
  for (const isLate of [false, true]) {
    const suspects = choices
      .filter(({ table }) => (table.dealsLeft === 0) === isLate && tips.length < MOST_TIPS && looks < SECOND_LOOKS)
      .flatMap(suspectTip)
      .sort((one, other) => other.gain - one.gain);
    for (const { choice, plan } of suspects) {
      const tip = tips.length < MOST_TIPS && looks++ < SECOND_LOOKS ? confirmTip(choice, plan) : undefined;
      const isNew = tip && tips.every(({ lesson, move }) => lesson !== tip.lesson && move !== tip.move);
      if (isNew && !wasHinted(choice)) tips.push(tip);
    }
  }
  return tips.sort((one, other) => one.move - other.move);
}

/** Grades a game from what its player could see. The same game always gets the same review. */
export function fairReviewOf(game: SeenGame, options: RatingOptions = {}): FairReview {
  const { rated, stages } = rateGame(game, options);
  const moves = rated.slice(0, -1);
  const mistakes = moves.flatMap(mistakeOf);
  return {
    ...accuracyOf(moves),
    strength: estimateStrength(stages, new Set(game[0].table.sets).size),
    chances: rated.flatMap(({ shuffles, chance }) => new Array<number>(shuffles.length + 1).fill(chance / PARTS)),
    luck: sum(moves.map(({ value }, i) => rated[i + 1].chance - value)) / PARTS,
    lost: sum(moves.map(({ chance, value }) => chance - value)) / PARTS,
    mistakes,
    tips: findTips(moves, game[0].table),
    wellKept: mistakes.length === 0 ? wellKeptIn(game) : undefined,
    wayOn: wayOnFrom(rated[moves.length]),
  };
}
