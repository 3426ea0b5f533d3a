import { ACE } from '../rules/cards.js';
import { COLUMNS } from '../rules/table.js';
import { RANK_BITS, stepOf } from '../search/codes.js';
import { COST_LIMIT } from '../search/shortlist.js';
import { BASE_COST, CODES } from './costs.js';
import type { Store } from './store.js';
import type { Weights } from './weights.js';

/** About the least that it costs to split a run into an empty column. */
const SPLIT_COST = 150;

/** What it costs to have a card at the open end of a column that is next dealt `dealt`, if anything. */
function openEndCost(weights: Weights, card: number, dealt: number | undefined): number {
  const rank = card & RANK_BITS;
  const alone = (rank === ACE ? weights.aceTop : 0) + (weights.topRank * (7 - rank)) / 6;
  if (dealt === undefined) return alone;
  const drop = rank - (dealt & RANK_BITS);
  if (drop === 1) return alone - (card === dealt + 1 ? weights.aheadJoin : weights.aheadFit);
  return alone + (drop < 1 ? weights.aheadInverted : 0);
}

/**
 * Prices the children of a beam's states without making them: a move changes two columns, so each takes constant time.
 * `survey` a state, then `offerAll`.
 */
export function createChildren({ columns, costs, shortlist }: Store, states: Int32Array) {
  const { top, run, rest } = columns;
  const { cost, costWith, costWithout } = costs;
  const topCost = new Int16Array(COLUMNS * CODES);
  const gapCost = new Int16Array(COLUMNS + 1);
  /** For each rank, a bit for each column whose top card has it. Rank 0 is an empty column. */
  const topped = new Int32Array(16);
  const bitCount = new Uint8Array(2 ** 12);
  for (let bits = 1; bits < bitCount.length; bits++) bitCount[bits] = bitCount[bits >> 1] + (bits & 1);
  let mobility = 0;
  let variety = 0;
  // The state surveyed: its cost, and a bit for each rank that a column offers or that a run needs to move.
  let total = 0;
  let offers = 0;
  let offersOnce = 0;
  let needs = 0;
  let needsOnce = 0;

  /** Sets the weights, and the row to be dealt next. */
  function aim(weights: Weights, row: Uint8Array | undefined): void {
    ({ mobility, variety } = weights);
    gapCost.fill(-weights.firstGap - (row ? 0 : weights.lastGap), 1);
    gapCost.fill(gapCost[1] - weights.secondGap, 2);
    for (let i = 0; i < COLUMNS; i++) {
      for (let card = 1; card < CODES; card++) topCost[i * CODES + card] = openEndCost(weights, card, row?.[i]);
    }
  }

  const gaps = (): number => bitCount[topped[0]];

  /** A credit for the ranks from 2 to King that are on offer, and more for those that a run needs. */
  const freedom = (offered: number, needed: number): number =>
    mobility * bitCount[((offered & needed) >> 2) & 4095] + variety * bitCount[(offered >> 2) & 4095];

  /** Returns the state's cost, with `handicap` added. */
  function survey(index: number, handicap: number): number {
    let sum = handicap;
    let offered = 0;
    let offeredTwice = 0;
    let needed = 0;
    let neededTwice = 0;
    for (let rank = 0; rank < 14; rank++) topped[rank] = 0;
    for (let i = 0; i < 10; i++) {
      const column = states[index * 10 + i];
      const card = top[column];
      const offer = 1 << (card & 15);
      const need = offer << run[column];
      sum += cost[column] + topCost[i * 64 + card];
      topped[card & 15] |= 1 << i;
      offeredTwice |= offered & offer;
      offered |= offer;
      neededTwice |= needed & need;
      needed |= need;
    }
    total = sum;
    offers = offered;
    offersOnce = offered & ~offeredTwice;
    needs = needed;
    needsOnce = needed & ~neededTwice;
    return sum + gapCost[gaps()];
  }

  /** Offers the moves of `count` cards from one column to each of `targets`, a bit for each. */
  function offerRun(index: number, from: number, count: number, targets: number, cutoff: number): void {
    const source = states[index * 10 + from];
    const card = top[source];
    const whole = count === run[source];
    const bared = whole ? top[rest[source]] : card + count;
    const newTop = topCost[from * 64 + bared] - topCost[from * 64 + card];
    const lifted = total + costWithout(source, count) - cost[source] + newTop;
    const opened = gaps() + (bared === 0 ? 1 : 0);
    const needed = whole ? needs | (1 << ((bared & 15) + run[rest[source]])) : needs;
    const fit = 1 << ((card & 15) + count);
    for (let bits = targets; bits !== 0; bits &= bits - 1) {
      const to = 31 - Math.clz32(bits & -bits);
      const target = states[index * 10 + to];
      const under = top[target];
      const joins = under === card + count;
      // Read even when no suit is finished: code that first meets a branch after it is compiled gets thrown away.
      const underSuit = top[rest[target]];
      const shown = joins && run[target] + count === 13 ? underSuit : card;
      const open = opened + (shown === 0 ? 1 : 0) - (under === 0 ? 1 : 0);
      const landed = costWith(target, card, count) - cost[target] + topCost[to * 64 + shown] - topCost[to * 64 + under];
      const child = lifted + landed + gapCost[open];
      if (child >= cutoff) continue;
      const nowOffered = (offers & ~(offersOnce & (1 << (under & 15)))) | (1 << (bared & 15));
      const met = joins ? (whole ? fit : 0) : 1 << ((under & 15) + run[target]);
      const nowNeeded = (needed & ~(needsOnce & met)) | (joins ? 0 : fit);
      shortlist.offer(Math.max(0, child - freedom(nowOffered, nowNeeded)), index, stepOf(from, to, count));
    }
  }

  /** Offers the children that would cost less than about `limit`. Unless `ordered`, one empty column stands for all. */
  function offerAll(index: number, ordered: boolean, limit: number): void {
    const firstGap = topped[0] & -topped[0];
    const forRuns = ordered ? topped[0] : firstGap;
    const cutoff = Math.min(limit + freedom(offers, needs), COST_LIMIT - BASE_COST);
    const forParts = total + SPLIT_COST < cutoff ? forRuns : 0;
    for (let from = 0; from < 10; from++) {
      const source = states[index * 10 + from];
      const rank = top[source] & 15;
      for (let count = run[source], empties = forRuns; count > 0; count--, empties = forParts) {
        const targets = topped[rank + count] | empties;
        if (targets !== 0) offerRun(index, from, count, targets, cutoff);
      }
    }
  }

  return { aim, survey, gaps, offerAll };
}
