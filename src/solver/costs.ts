import { KING } from '../rules/cards.js';
import { reserve } from '../search/buffers.js';
import { FACE_DOWN, RANK_BITS } from '../search/codes.js';
import { type Columns, EMPTY } from '../search/columns.js';
import type { Weights } from './weights.js';

/** One more than the highest code of a face-up card. */
export const CODES = 64;

/** Added to the cost of every state, since some weights are credits and a shortlist takes no negative cost. */
export const BASE_COST = 8192;

/** Breaks and face-down cards beyond this many in one column add nothing more to what lies on them. */
const DEEPEST = 8;

/** What it costs that `card` lies on `under`, or on the table when that is 0. */
function pairCost(weights: Weights, under: number, card: number): number {
  const rank = card & RANK_BITS;
  const lowness = (7 - rank) / 6;
  if (under === 0) return rank === KING ? weights.bottomKing : weights.bottom + weights.bottomRank * lowness;
  const drop = (under & RANK_BITS) - rank;
  const suited = under >> 4 === card >> 4;
  if (drop === 1) return suited ? 0 : weights.offSuit - weights.offRank * lowness;
  if (drop > 1) return weights.broken + (weights.drop * (drop - 4)) / 6;
  const kind =
    (drop === 0 ? weights.sameRank : 0) +
    (suited ? weights.suitInverted : 0) +
    (rank === KING ? weights.buriedKing : 0);
  return weights.broken + weights.inverted + (weights.rise * (-drop - 4)) / 6 + kind;
}

export type Costs = ReturnType<typeof createCosts>;

/**
 * How far each column is from being cleared away: the sum of what its runs and the links between them cost.
 * The hot code is closures with literal numbers, not classes, as V8 then compiles the buffers in as constants.
 */
export function createCosts(columns: Columns) {
  const { top, run, below, rest, hidden } = columns;
  const cost = reserve(Int32Array, top.length);
  /** A bit for each rank in the column. */
  const ranks = reserve(Int16Array, top.length);
  /** How many cards lie on one that is not a rank higher. */
  const breaks = reserve(Uint8Array, top.length);
  /** What the column adds to the cost of a card put on it that does not fit, and of one that does. */
  const breakCost = reserve(Int16Array, top.length);
  const fitCost = reserve(Int16Array, top.length);
  const pairs = new Int16Array(CODES * CODES);
  const runCost = new Int16Array(KING + 1);
  /** By whether the column holds the card's own rank (1) and the rank that it goes on (2). */
  const covering = new Int16Array(4);
  let weights: Weights;
  let priced = 1;

  /** Call this whenever the columns have been cleared. */
  function weigh(chosen: Weights): void {
    weights = chosen;
    priced = 1;
    for (let pair = 0; pair < pairs.length; pair++) pairs[pair] = pairCost(weights, pair >> 6, pair % CODES);
    for (let n = 1; n <= KING; n++) runCost[n] = (n === 1 ? weights.single : 0) - (weights.longRun * n * n) / 50;
    covering.set([0, weights.coversTwin, weights.coversParent, weights.coversTwin + weights.coversParent]);
  }

  /** The cost of starting a new run with `card` on a column. */
  function link(column: number, card: number): number {
    const under = top[column] & 63;
    const pair = pairs[under * 64 + card];
    if (((under - card) & 15) === 1) return pair + fitCost[column];
    return pair + breakCost[column] + covering[(ranks[column] >> (card & 15)) & 3];
  }

  function price(column: number): void {
    const under = below[column];
    const length = run[column] || 1;
    const first = (top[column] & ~FACE_DOWN) + length - 1;
    const fits = under === EMPTY || ((top[under] - first) & RANK_BITS) === 1;
    const depth = Math.min(breaks[under] + (fits ? 0 : 1), DEEPEST);
    cost[column] =
      cost[under] + link(under, first) + runCost[length] + (top[column] & FACE_DOWN ? weights.faceDown : 0);
    ranks[column] = ranks[under] | (((1 << length) - 1) << (top[column] & RANK_BITS));
    breaks[column] = depth;
    const early = depth === 0 ? weights.firstBreak : depth === 1 ? weights.secondBreak : 0;
    breakCost[column] =
      early + ((weights.breakDepth * depth + weights.onHidden * Math.min(hidden[column], DEEPEST)) >> 2);
    fitCost[column] = (depth > 0 ? weights.offOnBreak : 0) + ((weights.offDepth * depth) >> 2);
  }

  /** Prices the columns that are new since the last call. */
  function update(): void {
    for (; priced < columns.size; priced++) price(priced);
  }

  /** What a column would cost with one more run on it, found without making that column. */
  function costWith(column: number, card: number, count: number): number {
    if (top[column] !== card + count) return cost[column] + link(column, card + count - 1) + runCost[count];
    const length = run[column] + count;
    const finished = cost[rest[column]];
    const longer = cost[column] + runCost[length] - runCost[length - count];
    return length === 13 ? finished : longer;
  }

  /** Likewise, with `count` cards of its run gone. */
  function costWithout(column: number, count: number): number {
    const length = run[column];
    return count === length ? cost[rest[column]] : cost[column] + runCost[length - count] - runCost[length];
  }

  return { cost, weigh, update, costWith, costWithout };
}
