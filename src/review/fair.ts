// The fair review: the chance of winning all through a game, and how much of its rise and fall was the player's doing.

import { type Goal, goalsOf } from '../coach/explaining/goals.js';
import type { LessonId } from '../coach/explaining/lessons.js';
import { outlineOf } from '../coach/explaining/outline.js';
import { passedOverBy } from '../coach/explaining/reasons.js';
import { hintedPlan } from '../coach/hints.js';
import { chanceAfter, chanceAt, type Plan } from '../coach/planning/plans.js';
import { SHORT } from '../coach/planning/short-plans.js';
import { type CardMove, isSameMove } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { adviceFor, REVIEW_WIDTH, type Yardstick, yardstickOf } from './advice.js';
import { type PlannedDecision, planDecisions } from './decisions.js';
import { gradeOf, type Mistake, type Tip } from './mistakes.js';
import type { SeenGame, Stage } from './seen.js';
import { tipsFor, type Ungraded } from './tips.js';

export interface FairReview {
  /** From 0 to 100. */
  readonly accuracy: number;
  /** How many moves the accuracy rests on: those that could not be taken back, while the game was open. */
  readonly decisions: number;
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

interface FairReviewOptions {
  /** The review throws once this is true. */
  readonly cancelled?: () => boolean;
  readonly onProgress?: (fraction: number) => void;
}

/** Chances are whole numbers of these parts while they are added up, so that rounding cannot upset the sum. */
const PARTS = 1000;

/** A game is decided while the chance is within this of 0 or 1. */
const DECIDED = 0.05;

/** Giving away a hundredth of the chance at each decision of an even game takes about a fifth off the accuracy. */
const SEVERITY = 22;

/** To give a hint, the coach catches up with every move since the milestone. Past this many, that takes too long. */
const MOST_CAUGHT_UP = 12;

/** A player who stops with this chance left is shown the way on. */
const GOOD_CHANCE = 0.25;

/** A decision with its place in the game. */
interface Placed extends PlannedDecision {
  readonly stage: Stage;
  /** The moves of the stage, and of the game, that come before its move. */
  readonly inStage: number;
  readonly inGame: number;
}

/** In parts: the chance before a move, and after it but before any card shows. */
interface Rated extends Placed {
  readonly chance: number;
  readonly value: number;
  readonly yardstick?: Yardstick;
}

const partsOf = (chance: number): number => Math.round(chance * PARTS);
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const unseenIn = ({ columns, dealsLeft }: Table): number => dealsLeft + sum(columns.map((each) => each.hiddenCount));

function planAll(game: SeenGame, { cancelled, onProgress }: FairReviewOptions): Placed[] {
  const placed: Placed[] = [];
  let inGame = 0;
  for (const [i, stage] of game.entries()) {
    let inStage = 0;
    for (const decision of planDecisions(stage, i === 0, i === game.length - 1)) {
      if (cancelled?.()) throw new Error('cancelled');
      inStage += decision.shuffles.length;
      placed.push({ ...decision, stage, inStage, inGame: inGame + inStage++ });
    }
    inGame += stage.moves.length;
    onProgress?.((i + 1) / game.length);
  }
  return placed;
}

function wasHinted({ stage, inStage, inGame, table, move }: Placed): boolean {
  if (!move || inStage > MOST_CAUGHT_UP) return false;
  const moves = stage.moves.slice(0, inStage) as CardMove[];
  const plan = hintedPlan({ table, since: stage.table, moves, afterMilestone: inGame > inStage });
  return plan !== undefined && isSameMove(plan.moves[0], move);
}

function rate(decision: Placed, next: Rated | undefined): Rated {
  const { table, move, best, agrees } = decision;
  if (!move || !next) {
    const chance = partsOf(best?.chance ?? chanceAt(table, 1));
    return { ...decision, chance, value: chance };
  }
  // 1. A move that shows cards is worth what could be expected of them. Any other is worth what follows it.
  const yardstick = best && yardstickOf(table, best);
  const expected = (): number =>
    agrees && best ? best.chance : (yardstick?.chanceOf([move]) ?? chanceAfter(table, [move], REVIEW_WIDTH));
  const value = unseenIn(next.start) < unseenIn(table) ? partsOf(expected()) : next.chance;
  // 2. The chance is the better of that and the coach's plan. A move that the coach would play costs nothing.
  const offered = partsOf(best?.chance ?? 0);
  const excused = agrees || (gradeOf((offered - value) / PARTS) !== undefined && wasHinted(decision));
  return { ...decision, chance: excused ? value : Math.max(value, offered), value, yardstick };
}

function mistakeOf({ move, yardstick, chance, value, inGame }: Rated): Mistake[] {
  const cost = (chance - value) / PARTS;
  const grade = gradeOf(cost);
  if (!grade || !move || !yardstick) return [];
  const advice = adviceFor(yardstick, move, value / PARTS, cost);
  return [{ ...advice, move: inGame + 1, played: move, chance: chance / PARTS, cost, grade }];
}

function ungraded(decision: Rated): Ungraded[] {
  const { table, move, chance, value, inGame } = decision;
  if (!move || gradeOf((chance - value) / PARTS)) return [];
  return [{ table, move: inGame + 1, played: move, wasHinted: () => wasHinted(decision) }];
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
  const stake = sum(counted.map(({ chance }) => (chance < 1 - DECIDED ? 4 * chance * (1 - chance) : 0)));
  return { accuracy: Math.round(100 * Math.exp((-SEVERITY * lost) / Math.max(1, stake))), decisions: counted.length };
}

/** Grades a game from what its player could see. The same game always gets the same review. */
export function fairReviewOf(game: SeenGame, options: FairReviewOptions = {}): FairReview {
  const rated: Rated[] = [];
  for (const decision of planAll(game, options).reverse()) rated.unshift(rate(decision, rated[0]));
  const moves = rated.slice(0, -1);
  const mistakes = moves.flatMap(mistakeOf);
  return {
    ...accuracyOf(moves),
    chances: rated.flatMap(({ shuffles, chance }) => new Array<number>(shuffles.length + 1).fill(chance / PARTS)),
    luck: sum(moves.map(({ value }, i) => rated[i + 1].chance - value)) / PARTS,
    lost: sum(moves.map(({ chance, value }) => chance - value)) / PARTS,
    mistakes,
    tips: tipsFor(moves.flatMap(ungraded), game[0].table),
    wellKept: mistakes.length === 0 ? wellKeptIn(game) : undefined,
    wayOn: wayOnFrom(rated[moves.length]),
  };
}
