import { ACE, KING } from '../rules/cards.js';
import { COLUMNS } from '../rules/table.js';
import { reserve } from '../search/buffers.js';
import { RANK_BITS, stepOf } from '../search/codes.js';
import type { Columns } from '../search/columns.js';
import { COST_LIMIT, type Shortlist } from '../search/shortlist.js';
import { CODES, type Evaluation, lowness } from './evaluation.js';
import type { Prices } from './weights.js';

/** About the least that it costs to put part of a run on another suit; an empty column costs twice that. */
const SPLIT_COST = 150;

/** A column of fewer digs than this is shallow: it may be emptied, unless the stock covers it badly. */
const SHALLOW = 4;

/** What it costs to have a card at the open end of column `i`, which is next dealt `row[i]`, if anything. */
function openEndCost(prices: Prices, card: number, row: Uint8Array | undefined, i: number): number {
  const rank = card & RANK_BITS;
  const alone = (rank === ACE ? prices.aceTop : rank === KING ? prices.kingTop : 0) + prices.topRank * lowness(rank);
  if (!row) return alone;
  const drop = rank - (row[i] & RANK_BITS);
  if (drop === 1) return alone - (card === row[i] + 1 ? prices.aheadJoin : prices.aheadFit);
  return alone + (drop < 1 ? prices.aheadInverted : 0);
}

/** What it costs that column `i` is shallow, by whether it is dealt Kings, or a card that can move on at once. */
function shallownessCost(prices: Prices, [next, ...later]: readonly Uint8Array[], i: number): number {
  if (!next) return 0;
  const rank = next[i] & RANK_BITS;
  const free = next.some((card) => (card & RANK_BITS) === rank + 1);
  const laterKings = later.filter((row) => (row[i] & RANK_BITS) === KING).length;
  return (
    (rank === KING ? prices.shallowKing : 0) - (free ? prices.shallowFree : 0) + laterKings * prices.shallowLaterKing
  );
}

/**
 * Prices the children of a state without making them: a move changes two columns, so each takes constant time. To the
 * cost of the columns it adds what depends on several at once. `survey` a state, then offer its children.
 *
 * A run *needs* its first card's parent, or at least that rank, and a column *offers* the card at its open end.
 */
export function createChildren(columns: Columns, evaluation: Evaluation, shortlist: Shortlist, states: Int32Array) {
  const { top, run, rest } = columns;
  const { cost, digs, costWith, costWithout } = evaluation;
  const bitCount = new Uint8Array(2 ** 12);
  for (let bits = 1; bits < bitCount.length; bits++) bitCount[bits] = bitCount[bits >> 1] + (bits & 1);

  /** By column and the card at its open end; by column and its digs; by the number of empty columns. */
  const topCost = new Int16Array(COLUMNS * CODES);
  const digCost = new Int16Array(COLUMNS * 128);
  const gapCost = reserve(Int16Array, COLUMNS + 1);
  let [mobility, variety, digging, nextMobility, nextVariety] = [0, 0, 0, 0, 0];
  // Credits for a run and its parent that are both open, or with one or both under a single run.
  let [joinNow, joinUnderEnd, joinUnderRun, joinUnderBoth] = [0, 0, 0, 0];
  // The price of each kind of move.
  let [joining, splitting, filling, uncovering] = [0, 0, 0, 0];

  /** For each rank, a bit for each column whose top card has it. Rank 0 is an empty column. */
  const topped = reserve(Int32Array, 16);
  /** The next two tables, so that one copy of `blank` resets both, to the credits that come from the next row. */
  const scratch = new Int16Array(5 * CODES);
  const blank = new Int16Array(5 * CODES);
  /** Four credits for each card: for offering it from a top run, from a second run, and for needing it in each. */
  const joins = scratch.subarray(0, 4 * CODES);
  /** For each card, a bit for each column that ends in it. */
  const showing = scratch.subarray(4 * CODES);
  /** For each column: what it costs with its top card, and what it costs in credits to cover it. */
  const standing = reserve(Int32Array, COLUMNS);
  const covering = reserve(Int32Array, COLUMNS);
  // The state surveyed: its cost, and a bit for each rank that top runs and second runs offer and need.
  let total = 0;
  let [offers, offersOnce, needs, needsOnce, digNeeds, nextOffers, nextNeeds] = [0, 0, 0, 0, 0, 0, 0];

  /** Sets the prices, for when `rows` are still to be dealt. */
  function setPrices(prices: Prices, rows: readonly Uint8Array[]): void {
    ({ mobility, variety, digging, nextMobility, nextVariety } = prices);
    ({ joinNow, joinUnderEnd, joinUnderRun, joinUnderBoth, joining, splitting, filling, uncovering } = prices);
    gapCost.fill(-prices.firstGap, 1);
    gapCost.fill(gapCost[1] - prices.secondGap, 2);
    gapCost.fill(gapCost[2] - prices.thirdGap, 3);
    for (let i = 0; i < COLUMNS; i++) {
      const shallowness = shallownessCost(prices, rows, i);
      for (let left = 0; left < SHALLOW; left++) digCost[i * 128 + left] = (shallowness * (SHALLOW - left)) / 2;
      for (let card = 1; card < CODES; card++) topCost[i * CODES + card] = openEndCost(prices, card, rows[0], i);
    }
    blank.fill(0);
    for (const card of rows[0] ?? []) blank[4 * (card + 1)] = prices.aheadParent;
  }

  const gaps = (): number => bitCount[topped[0]];

  /** A credit for the ranks on offer, for those that a run needs, for those that let it dig, and for the next to come. */
  const freedom = (offered: number, needed: number, dug: number): number =>
    Math.imul(variety, bitCount[(offered >> 2) & 4095]) +
    Math.imul(mobility, bitCount[((offered & needed) >> 2) & 4095]) +
    Math.imul(digging, bitCount[((offered & dug) >> 2) & 4095]) +
    Math.imul(nextMobility, bitCount[((offered & nextNeeds) >> 2) & 4095]) +
    Math.imul(nextVariety, bitCount[((needed & nextOffers) >> 2) & 4095]);

  /** How much more credit for joins a column has with its top run open than with another run on it. */
  function openCredit(column: number): number {
    const under = rest[column];
    const offer = top[column] << 2;
    const need = (top[column] + run[column]) << 2;
    const sunk = joins[(top[under] << 2) + 1] + joins[((top[under] + run[under]) << 2) + 3];
    return joins[offer] - joins[offer + 1] + joins[need + 2] - joins[need + 3] + sunk;
  }

  /** Notes the joins that a column's top run and the run under it would allow. */
  function noteJoins(column: number, under: number): void {
    const offer = 4 * top[column];
    const need = offer + 4 * run[column];
    const nextOffer = 4 * top[under];
    const nextNeed = nextOffer + 4 * run[under];
    joins[need] += joinNow;
    joins[need + 1] += joinUnderEnd;
    joins[nextNeed] += joinUnderRun;
    joins[nextNeed + 1] += joinUnderBoth;
    joins[offer + 2] += joinNow;
    joins[offer + 3] += joinUnderRun;
    joins[nextOffer + 2] += joinUnderEnd;
    joins[nextOffer + 3] += joinUnderBoth;
  }

  /** Returns the cost of a state's columns, with `handicap` added. */
  function survey(index: number, handicap: number): number {
    let sum = handicap;
    let offered = 0;
    let offeredTwice = 0;
    let needed = 0;
    let neededTwice = 0;
    let dug = 0;
    let offeredNext = 0;
    let neededNext = 0;
    for (let rank = 0; rank <= KING; rank++) topped[rank] = 0;
    scratch.set(blank);
    for (let i = 0; i < COLUMNS; i++) {
      const column = states[index * COLUMNS + i];
      const under = rest[column];
      const card = top[column];
      const offer = 1 << (card & 15);
      const need = offer << run[column];
      standing[i] = cost[column] + topCost[i * 64 + card];
      sum += standing[i] + digCost[i * 128 + digs[column]];
      showing[card] |= 1 << i;
      topped[card & 15] |= 1 << i;
      offeredTwice |= offered & offer;
      offered |= offer;
      neededTwice |= needed & need;
      needed |= need;
      dug |= digs[under] < digs[column] ? need : 0;
      offeredNext |= 1 << (top[under] & 15);
      neededNext |= 1 << ((top[under] & 15) + run[under]);
      noteJoins(column, under);
    }
    // Code 0 stands for an empty column, which joins nothing.
    joins[0] = joins[1] = joins[2] = joins[3] = 0;
    total = sum;
    for (let i = 0; i < COLUMNS; i++) {
      const column = states[index * COLUMNS + i];
      total -= joins[4 * top[column]] + joins[4 * top[rest[column]] + 1];
      covering[i] = column === 0 ? filling + digCost[i * 128 + 1] - digCost[i * 128] : openCredit(column);
    }
    offers = offered;
    offersOnce = offered & ~offeredTwice;
    needs = needed;
    needsOnce = needed & ~neededTwice;
    digNeeds = dug;
    nextOffers = offeredNext;
    nextNeeds = neededNext;
    return sum + gapCost[gaps()];
  }

  /** Offers the moves of `count` cards from one column to each of `targets`, a bit for each. */
  function offerRun(index: number, from: number, count: number, targets: number, cutoff: number): void {
    // 1. Lift the cards.
    const source = states[index * COLUMNS + from];
    const card = top[source];
    const whole = count === run[source];
    const left = whole ? rest[source] : source;
    const bared = whole ? top[left] : card + count;
    const fit = 1 << ((card & 15) + count);
    let lifted =
      total + costWithout(source, count) - cost[source] + topCost[from * 64 + bared] - topCost[from * 64 + card];
    let needed = needs;
    let dug = digNeeds;
    if (whole) {
      const need = 1 << ((bared & 15) + run[left]);
      lifted -= openCredit(left);
      needed |= need;
      if (digs[left] < digs[source]) {
        lifted += uncovering + digCost[from * 128 + digs[left]] - digCost[from * 128 + digs[source]];
        dug &= ~(needsOnce & fit);
      }
      if (digs[rest[left]] < digs[left]) dug |= need;
    } else lifted += splitting - joins[bared << 2];
    const opened = bitCount[topped[0]] + (bared === 0 ? 1 : 0);

    for (let bits = targets; bits !== 0; bits &= bits - 1) {
      // 2. Land them.
      const to = 31 - Math.clz32(bits & -bits);
      const target = states[index * COLUMNS + to];
      const under = top[target];
      const joined = under === card + count;
      // Read even when no suit is finished: code that first meets a branch after it is compiled gets thrown away.
      const underSuit = top[rest[target]];
      const shown = joined && run[target] + count === KING ? underSuit : card;
      const open = opened + (shown === 0 ? 1 : 0) - (under === 0 ? 1 : 0);
      const used = joined
        ? joining + joins[under << 2] + (whole ? joins[(under << 2) + 2] - joinNow : 0)
        : covering[to];
      const child =
        lifted + costWith(target, card, count) - standing[to] + topCost[to * 64 + shown] + used + gapCost[open];
      if (child >= cutoff) continue;

      // 3. Credit the moves that would be left.
      const nowOffered = (offers & ~(offersOnce & (1 << (under & 15)))) | (1 << (bared & 15));
      const met = joined ? (whole ? fit : 0) : 1 << ((under & 15) + run[target]);
      const nowNeeded = (needed & ~(needsOnce & met)) | (joined ? 0 : fit);
      const priced = child - freedom(nowOffered, nowNeeded, dug & nowNeeded);
      shortlist.offer(Math.min(Math.max(0, priced), COST_LIMIT - 1), index, stepOf(from, to, count));
    }
  }

  /** Offers the children that would cost less than about `limit`. Unless `ordered`, one empty column stands for all. */
  function offerAll(index: number, ordered: boolean, limit: number): void {
    const forRuns = ordered ? topped[0] : topped[0] & -topped[0];
    const cutoff = limit + freedom(offers, needs, digNeeds);
    const room = cutoff - total - gapCost[gaps()];
    for (let from = 0; from < COLUMNS; from++) {
      const source = states[index * COLUMNS + from];
      const card = top[source];
      const length = run[source];
      const targets = topped[(card & 15) + length] | forRuns;
      if (length > 0 && targets !== 0) offerRun(index, from, length, targets, cutoff);
      for (let count = length - 1; count > 0; count--) {
        const joinsElsewhere = room > 0 ? showing[card + count] : 0;
        const others =
          room > SPLIT_COST ? topped[(card & 15) + count] | (room > 2 * SPLIT_COST ? forRuns : 0) : joinsElsewhere;
        if (others !== 0) offerRun(index, from, count, others, cutoff);
      }
    }
  }

  return { setPrices, survey, gaps, offerRun, offerAll };
}
