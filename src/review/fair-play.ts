// Whole games played by the coach, which sees no hidden card: to play a game out, and to grade a deal by how it fares.

import { hintedPlan } from '../coach/hints.js';
import { quickPlans } from '../coach/planning/plans.js';
import { type DealOptions, dealPosition } from '../game/deal.js';
import { type Game, reduce } from '../game/game.js';
import { isWon, type Position, tableOf } from '../game/position.js';
import type { Move } from '../rules/moves.js';
import { solve } from '../solver/solve.js';
import BOUNDS from './difficulty-bounds.json' with { type: 'json' };
import { positionAfter, viewOf } from './seen.js';

interface FairOptions {
  readonly cancelled?: () => boolean;
  /** Time on the clock after which play stops where it is. */
  readonly seconds?: number;
  /** Plays the plans of a search this narrow in place of the hints. Each width plays a somewhat different game. */
  readonly width?: number;
}

const nextPlan = (game: Game, width?: number): readonly Move[] | undefined =>
  (width === undefined ? hintedPlan(viewOf(game)) : quickPlans(tableOf(game.position), width)[0])?.moves;

/** Plays on by following the first hint each time, with no undo, until the game is won or there is no hint. */
export function playFair(game: Game, options: FairOptions = {}): { won: boolean; moves: Move[] } {
  const deadline = performance.now() + (options.seconds ?? Infinity) * 1000;
  const moves: Move[] = [];
  let current = game;
  let plan: readonly Move[] = [];
  while (!options.cancelled?.() && performance.now() < deadline) {
    if (plan.length === 0) plan = nextPlan(current, options.width) ?? [];
    if (plan.length === 0) break;
    const next = reduce(current, plan[0]);
    if (!next.ok) throw new Error(`the coach gave an illegal move: ${next.reason.code}`);
    moves.push(plan[0]);
    plan = plan.slice(1);
    current = next.value;
  }
  return { won: isWon(current.position), moves };
}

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
