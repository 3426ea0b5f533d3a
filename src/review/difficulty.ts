// Grades a deal by how quick fair players fare on it, and draws deals of a grade.

import { quickPlans } from '../coach/planning/plans.js';
import { type DealOptions, dealPosition } from '../game/deal.js';
import { isWon, type Position, tableOf } from '../game/position.js';
import type { Move } from '../rules/moves.js';
import { solve } from '../solver/solve.js';
import BOUNDS from './difficulty-bounds.json' with { type: 'json' };
import { positionAfter } from './seen.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type DealKind = Omit<DealOptions, 'seed'>;

/** The players are the coach with narrow searches. Each width plays a different game. */
const WIDTHS = [2, 3, 4, 5, 6];

/** A player stops once the chance is this near to 0, or to 1 with no more deals left than these. */
const DECIDED = 0.03;
const LAST_DEALS = 2;

/** The weight in a score of the mean chance during the game. It orders the deals that the players win equally often. */
const TIE_BREAK = 0.1;

/** A deal that the solver does not win within this many nodes is passed over. */
const PROOF_NODES = 100_000;

/** With bounds that fit the coach, fewer than one search in a billion gets this far. */
const MOST_DRAWS = 100;

/** From 0 to 1: about 1 for a win and 0 for a loss. */
function scoreOf(start: Position, width: number): number {
  const chances: number[] = [];
  let position = start;
  for (;;) {
    const table = tableOf(position);
    const [plan] = quickPlans(table, width);
    const chance = plan?.chance ?? Number(isWon(position));
    chances.push(chance);
    if (chance < DECIDED || (chance > 1 - DECIDED && table.dealsLeft <= LAST_DEALS)) {
      const mean = chances.reduce((sum, each) => sum + each) / chances.length;
      return (1 - TIE_BREAK) * Math.round(chance) + TIE_BREAK * mean;
    }
    position = positionAfter(position, plan.moves);
  }
}

/** The sum of the players' scores: about how many of them win. */
export const easeOf = (position: Position): number => WIDTHS.reduce((sum, width) => sum + scoreOf(position, width), 0);

/** A key of difficulty-bounds.json, which `npm run train` writes. The relaxed rule has none of its own. */
export const boundsKey = ({ suits, open }: DealKind): string => `${suits}${open ? ' open' : ''}`;

/** The least ease of a grade, and the least of the next easier one. */
function easeRange(kind: DealKind, difficulty: Difficulty): [least: number, limit: number] {
  const [medium, easy] = (BOUNDS as Record<string, number[]>)[boundsKey(kind)];
  return difficulty === 'easy' ? [easy, Infinity] : difficulty === 'medium' ? [medium, easy] : [0, medium];
}

/** Stops as soon as the players still to come could not change the answer. */
function hasEase(position: Position, [least, limit]: readonly [number, number]): boolean {
  let ease = 0;
  for (const [i, width] of WIDTHS.entries()) {
    const most = ease + WIDTHS.length - i;
    if (ease >= limit || most < least) return false;
    if (ease >= least && most < limit) return true;
    ease += scoreOf(position, width);
  }
  return ease >= least && ease < limit;
}

/** Draws seeds until one deals a game of this grade that the solver wins. Throws if it is cancelled. */
export function findGraded(
  kind: DealKind,
  difficulty: Difficulty,
  drawSeed: () => string,
  cancelled?: () => boolean,
): { deal: DealOptions; proof: readonly Move[] } {
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    if (cancelled?.()) throw new Error('cancelled');
    const deal = { ...kind, seed: drawSeed() };
    const position = dealPosition(deal);
    if (!hasEase(position, easeRange(kind, difficulty))) continue;
    const { status, moves } = solve(position, { seconds: Infinity, nodes: PROOF_NODES, cancelled });
    if (status === 'won') return { deal, proof: moves };
  }
  throw new Error(`no ${difficulty} deal was found`);
}
