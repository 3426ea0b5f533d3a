// The fair review: the chance of winning all through a game, and how much of its rise and fall was the player's doing.

import { type Goal, goalsOf } from '../coach/explaining/goals.js';
import type { LessonId } from '../coach/explaining/lessons.js';
import { outlineOf } from '../coach/explaining/outline.js';
import { passedOverBy } from '../coach/explaining/reasons.js';
import type { Plan } from '../coach/planning/plans.js';
import { SHORT } from '../coach/planning/short-plans.js';
import { gradeOf, type Mistake, type Tip } from './mistakes.js';
import { PARTS, type Rated, type RatingOptions, rateGame } from './rating.js';
import type { SeenGame } from './seen.js';
import { estimateStrength } from './strength.js';
import { findTips } from './tips.js';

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
  const stake = sum(counted.map(({ chance }) => (chance < 1 - DECIDED ? 4 * chance * (1 - chance) : 0)));
  return { accuracy: Math.round(100 * Math.exp((-SEVERITY * lost) / Math.max(1, stake))), decisions: counted.length };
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
