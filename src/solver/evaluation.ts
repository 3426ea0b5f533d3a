import { ACE, KING } from '../rules/cards.js';
import { reserve } from '../search/buffers.js';
import { FACE_DOWN, RANK_BITS } from '../search/codes.js';
import { type Columns, EMPTY } from '../search/columns.js';
import type { Prices } from './weights.js';

// A column's cost says how far it is from being cleared away. A card *fits* one that is a rank higher, and *joins* it
// if they are of one suit too: that card is its *parent*. A card that lies on one that it does not fit is a *break*.

/** One more than the highest code of a face-up card. */
export const CODES = 64;

/** Added to the cost of every state, since some prices are credits and a shortlist takes no negative cost. */
export const BASE_COST = 12_000;

/** Breaks, runs and face-down cards beyond this many in one column add nothing more to what lies on them. */
const DEEPEST = 8;

/** From 1 for an Ace to -1 for a King. */
export const lowness = (rank: number): number => (7 - rank) / 6;

/** What it costs that a card lies on one that it does not fit, by their ranks. */
function breakCost(prices: Prices, under: number, rank: number, suited: boolean): number {
  const drop = under - rank;
  const ends = (under === ACE ? prices.onAce : 0) + (under === KING ? prices.onKing : 0);
  const base = prices.broken + prices.brokenRank * lowness(rank) + ends;
  if (drop > 1) return base + (prices.drop * (drop - 4)) / 6 + (drop === 2 ? prices.nearFit : 0);
  const kind =
    (drop === 0 ? prices.sameRank : 0) + (suited ? prices.suitInverted : 0) + (rank === KING ? prices.buriedKing : 0);
  return base + prices.inverted + (prices.rise * (-drop - 4)) / 6 + kind;
}

export type Evaluation = ReturnType<typeof createEvaluation>;

/**
 * Prices each column once, as the column below it plus one run and the link between them.
 * The hot code is in closures, not classes, because V8 then compiles the buffers in as constants.
 */
export function createEvaluation(columns: Columns) {
  const { top, run, below, rest, hidden } = columns;
  const cost = reserve(Int32Array, top.length);
  /** How many sequences and face-down cards must leave before the column is empty. */
  const digs = reserve(Uint8Array, top.length);
  const breaks = reserve(Uint8Array, top.length);
  const runs = reserve(Uint8Array, top.length);
  /** The sum of `late` over the column's runs. */
  const waiting = reserve(Uint8Array, top.length);
  /** A bit for each rank in the column; and the same for each of the four suits. */
  const ranks = reserve(Uint16Array, top.length);
  const cards = reserve(Uint16Array, 4 * top.length);
  /** What the column adds to the cost of a break on it, and of a card that fits. */
  const underBreak = reserve(Int16Array, top.length);
  const underFit = reserve(Int16Array, top.length);

  /** By card: how long its parents stay in the stock, as the sum of the deals that bring them. */
  const late = reserve(Uint8Array, CODES);
  /** By the card beneath, or 0 for none, and the card. */
  const pairCost = new Int16Array(CODES * CODES);
  /** By the rank at its open end and its length. */
  const runCost = new Int16Array(16 * 16);
  /** For a break, by whether the column holds the card's own rank (1) and the rank that it goes on (2). */
  const coverCost = reserve(Int16Array, 4);
  const depthCost = new Int16Array(DEEPEST + 1);
  const offDepthCost = new Int16Array(DEEPEST + 1);
  let [faceDown, fitsFaceDown, onHidden, overKing, offOverKing] = [0, 0, 0, 0, 0];
  let [runDepth, coversOwnParent, lateDepth, overLate] = [0, 0, 0, 0];
  let priced = 1;

  function pricePairs(prices: Prices): void {
    for (let rank = ACE; rank <= KING; rank++) {
      for (let under = 0; under <= KING; under++) {
        const bottom = rank === KING ? prices.bottomKing : prices.bottom + prices.bottomRank * lowness(rank);
        const fits = under === rank + 1;
        const offSuit = fits ? prices.offSuit - prices.offRank * lowness(rank) : breakCost(prices, under, rank, false);
        const inSuit = fits ? 0 : breakCost(prices, under, rank, true);
        const lateCost = under === 0 ? prices.lateBottom : fits ? prices.lateFit : prices.lateBreak;
        for (let suits = 0; suits < 16; suits++) {
          const card = 16 * (suits & 3) + rank;
          const link = under === 0 ? bottom : suits >> 2 === (suits & 3) ? inSuit : offSuit;
          pairCost[(16 * (suits >> 2) + under) * CODES + card] = link + (lateCost * late[card]) / 4;
        }
      }
    }
  }

  /** Sets the prices, for when `rows` are still to be dealt. Call it also whenever the columns have been cleared. */
  function setPrices(prices: Prices, rows: readonly Uint8Array[]): void {
    ({ faceDown, fitsFaceDown, onHidden, overKing, offOverKing, runDepth, coversOwnParent, lateDepth, overLate } =
      prices);
    late.fill(0);
    for (const [deal, row] of rows.entries()) {
      for (const card of row) late[card - 1] = Math.min(late[card - 1] + deal + 2, 12);
    }
    pricePairs(prices);
    for (let rank = ACE; rank <= KING; rank++) {
      for (let length = 1; rank + length <= KING + 1; length++) {
        const ends = (rank + length > KING ? prices.kingRun : 0) + (rank === ACE ? prices.aceRun : 0);
        const credit = (prices.longRun * length * length) / 50 + (ends * (length - 1)) / 4;
        runCost[16 * rank + length] = (length === 1 ? prices.single : 0) - credit;
      }
    }
    coverCost.set([0, prices.coversTwin, prices.coversParent, prices.coversTwin + prices.coversParent]);
    for (let depth = 0; depth <= DEEPEST; depth++) {
      const early = [prices.firstBreak, prices.secondBreak, prices.thirdBreak][depth] ?? 0;
      depthCost[depth] = early + (prices.breakDepth * depth) / 4;
      offDepthCost[depth] = (depth > 0 ? prices.offOnBreak : 0) + (prices.offDepth * depth) / 4;
    }
    priced = 1;
  }

  /** The cost of starting a new run with `card` on a column. */
  function linkCost(column: number, card: number): number {
    const under = top[column] & 63;
    const rank = card & 15;
    const blocksParent = (cards[4 * column + (card >> 4)] >> (rank + 1)) & 1;
    const waits = Math.imul(lateDepth, late[card] * runs[column]) >> 4;
    const any = pairCost[under * 64 + card] + (blocksParent ? coversOwnParent : 0) + waits;
    if ((under & 15) === rank + 1) return any + underFit[column];
    return any + underBreak[column] + coverCost[(ranks[column] >> rank) & 3];
  }

  function price(column: number): void {
    const under = below[column];
    const card = top[column] & 63;
    const length = run[column] || 1;
    const first = card + length - 1;
    const fits = ((top[under] - first) & RANK_BITS) === 1;
    const fitsHidden = fits && run[under] === 0;
    const own = runCost[16 * (card & 15) + length] + (top[column] & FACE_DOWN ? faceDown : 0);
    cost[column] = cost[under] + linkCost(under, first) + own + (fitsHidden ? fitsFaceDown : 0);

    const depth = Math.min(breaks[under] + (fits || under === EMPTY ? 0 : 1), DEEPEST);
    const held = ((1 << length) - 1) << (card & 15);
    digs[column] = digs[under] + (fits && !fitsHidden ? 0 : 1);
    breaks[column] = depth;
    runs[column] = Math.min(runs[under] + 1, DEEPEST);
    waiting[column] = Math.min(waiting[under] + late[first], 255);
    ranks[column] = ranks[under] | held;
    for (let suit = 0; suit < 4; suit++) cards[4 * column + suit] = cards[4 * under + suit];
    cards[4 * column + (card >> 4)] |= held;

    const kings = ranks[column] >> KING;
    const buried = (Math.imul(runDepth, runs[column]) >> 2) + (Math.imul(overLate, waiting[column]) >> 4);
    const overHidden = Math.imul(onHidden, Math.min(hidden[column], DEEPEST)) >> 2;
    underBreak[column] = buried + depthCost[depth] + overHidden + (kings ? overKing : 0);
    underFit[column] = buried + offDepthCost[depth] + (kings ? offOverKing : 0);
  }

  /** Prices the columns that are new since the last call. */
  function update(): void {
    for (; priced < columns.size; priced++) price(priced);
  }

  /** What a column would cost with one more run on it, found without making that column. */
  function costWith(column: number, card: number, count: number): number {
    const shape = 16 * (card & 15) + count;
    if (top[column] !== card + count) return cost[column] + linkCost(column, card + count - 1) + runCost[shape];
    const length = run[column];
    const finished = cost[rest[column]];
    const longer = cost[column] + runCost[shape + length] - runCost[16 * (top[column] & 15) + length];
    return length + count === KING ? finished : longer;
  }

  /** Likewise, with `count` cards of its run gone. */
  function costWithout(column: number, count: number): number {
    const length = run[column];
    const shape = 16 * (top[column] & 15) + length;
    return count === length ? cost[rest[column]] : cost[column] + runCost[shape + 15 * count] - runCost[shape];
  }

  return { cost, digs, setPrices, update, costWith, costWithout };
}
