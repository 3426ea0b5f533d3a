// The chance of winning before and after each decision of a game.

import { hintedPlan } from '../coach/hints.js';
import { chanceAfter, chanceAt } from '../coach/planning/plans.js';
import { type CardMove, isSameMove } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { REVIEW_WIDTH, type Yardstick, yardstickOf } from './advice.js';
import { type PlannedDecision, planDecisions } from './decisions.js';
import { gradeOf } from './mistakes.js';
import type { SeenGame, Stage } from './seen.js';
import type { Chances } from './strength.js';

export interface RatingOptions {
  /** The review throws once this is true. */
  readonly cancelled?: () => boolean;
  readonly onProgress?: (fraction: number) => void;
}

/** Chances are whole numbers of these parts while they are added up, so that rounding cannot upset the sum. */
export const PARTS = 1000;

/** To give a hint, the coach catches up with every move since the milestone. Past this many, that takes too long. */
const MOST_CAUGHT_UP = 12;

/** A decision with its place in the game. */
interface Placed extends PlannedDecision {
  readonly stage: Stage;
  /** The moves of the stage, and of the game, that come before its move. */
  readonly inStage: number;
  readonly inGame: number;
}

/** In parts: the chance before a move, and after it but before any card shows. */
export interface Rated extends Placed {
  readonly chance: number;
  readonly value: number;
  readonly yardstick?: Yardstick;
}

const partsOf = (chance: number): number => Math.round(chance * PARTS);
const unseenIn = ({ columns, dealsLeft }: Table): number =>
  columns.reduce((sum, { hiddenCount }) => sum + hiddenCount, dealsLeft);

export function stopIfCancelled({ cancelled }: RatingOptions): void {
  if (cancelled?.()) throw new Error('cancelled');
}

function planAll(game: SeenGame, options: RatingOptions): Placed[] {
  const placed: Placed[] = [];
  let inGame = 0;
  for (const [i, stage] of game.entries()) {
    let inStage = 0;
    for (const decision of planDecisions(stage, i === 0, i === game.length - 1)) {
      stopIfCancelled(options);
      inStage += decision.shuffles.length;
      placed.push({ ...decision, stage, inStage, inGame: inGame + inStage++ });
    }
    inGame += stage.moves.length;
    options.onProgress?.((i + 1) / game.length);
  }
  return placed;
}

export function wasHinted({ stage, inStage, inGame, table, move }: Placed): boolean {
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

/** The last entry is where the game stops, and has no move. */
export function rateGame(game: SeenGame, options: RatingOptions = {}): Rated[] {
  const rated: Rated[] = [];
  for (const decision of planAll(game, options).reverse()) {
    stopIfCancelled(options);
    rated.unshift(rate(decision, rated[0]));
  }
  return rated;
}

export const chancesOf = (rated: readonly Rated[]): Chances[] =>
  rated.map(({ chance, value }) => [chance / PARTS, value / PARTS]);
