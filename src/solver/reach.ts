import { COLUMNS } from '../rules/table.js';
import { reserve } from '../search/buffers.js';
import type { Columns } from '../search/columns.js';
import type { Prices } from './weights.js';

// The price of a column cannot see that its runs wait for cards that are buried in other columns. This estimate can,
// in the way of a planner's additive heuristic. The *effort* of lifting a run is nothing if its parent is open, and
// grows with the effort of uncovering that parent, which is the sum over the runs on top of it. The estimate is made
// twice, the second time from the efforts that the first found.

/** The effort of a run that cannot wait for its parent, and so takes a move that joins nothing. */
const MOST_EFFORT = 20;

/** The effort of a run whose parent comes with the next deal, and what each later deal adds. */
const NEXT_DEAL_EFFORT = 17;
const LATER_DEAL_EFFORT = 2;

/** The chance of clearing cards falls by a factor of e for this much effort. */
const EFFORT_SCALE = 17;

/** Chances are whole numbers, out of 2 to this power. */
const CHANCE_BITS = 8;

/** Credits a state for the runs and the columns that look easy to clear. */
export function createReach(columns: Columns, states: Int32Array) {
  // V8 compiles these into the loops only if they are declared here: in the bundle, a module's constants are variables.

  /** Only this many runs of a column count. Their cards fit one integer, so no loop has a length to mispredict. */
  const DEPTH = 5;
  const CARD_BITS = 6;
  const CARD_MASK = 63;

  /** Where the second guess starts in the table of efforts. */
  const SECOND = CARD_MASK + 1;

  /** The first guess at the effort of a run whose parent lies under one other run. */
  const SECOND_RUN_EFFORT = 11;

  /** A run bears this many sixteenths of the effort of uncovering its parent. */
  const SHARE = 6;

  const { top, run, rest } = columns;
  /** By column, for each run from the open end: its lowest card, and its parent. Past the last run they are 0. */
  const lowestCards = reserve(Int32Array, top.length);
  const parents = reserve(Int32Array, top.length);
  const chanceOf = reserve(Uint16Array, DEPTH * MOST_EFFORT + 1);
  for (let sum = 0; sum < chanceOf.length; sum++) chanceOf[sum] = 2 ** CHANCE_BITS * Math.exp(-sum / EFFORT_SCALE);
  /** By parent, the effort of lifting a run: the first guess and the second. */
  const effort = reserve(Uint8Array, 2 * SECOND);
  /** The same with no parent on the table. */
  const ceilings = reserve(Uint8Array, 2 * SECOND);
  let [runInReach, columnInReach, packed] = [0, 0, 1];

  /** Sets the prices, for when `rows` are still to be dealt. Call it also whenever the columns have been cleared. */
  function setPrices(prices: Prices, rows: readonly Uint8Array[]): void {
    ({ runInReach, columnInReach } = prices);
    ceilings.fill(MOST_EFFORT, 1);
    for (const [deal, row] of rows.entries()) {
      for (const card of row) ceilings[card] = Math.min(ceilings[card], NEXT_DEAL_EFFORT + deal * LATER_DEAL_EFFORT);
    }
    ceilings.copyWithin(SECOND, 0, SECOND);
    packed = 1;
  }

  /** Takes in the columns that are new since the last call. */
  function update(): void {
    for (; packed < columns.size; packed++) {
      const card = top[packed] & CARD_MASK;
      lowestCards[packed] = (lowestCards[rest[packed]] << CARD_BITS) | card;
      parents[packed] = (parents[rest[packed]] << CARD_BITS) | (card + run[packed]);
    }
  }

  /** Sets `effort` for the state that starts at index `at`. */
  function estimate(at: number): void {
    // 1. Guess from the top two runs of each column.
    effort.set(ceilings);
    for (let i = 0; i < COLUMNS; i++)
      effort[(lowestCards[states[at + i]] >> CARD_BITS) & CARD_MASK] = SECOND_RUN_EFFORT;
    for (let i = 0; i < COLUMNS; i++) effort[lowestCards[states[at + i]] & CARD_MASK] = 0;

    // 2. Add the guesses up down each column, and keep the least effort for each parent.
    for (let i = 0; i < COLUMNS; i++) {
      let cards = lowestCards[states[at + i]];
      let needs = parents[states[at + i]];
      for (let k = 0, above = 0; k < DEPTH; k++, cards >>= CARD_BITS, needs >>= CARD_BITS) {
        const slot = SECOND + (cards & CARD_MASK);
        // A minimum without a branch.
        const less = (Math.imul(above, SHARE) >> 4) - effort[slot];
        effort[slot] += less & (less >> 31);
        above = (above + effort[needs & CARD_MASK]) | 0;
      }
    }
  }

  /** The credit for how many runs and whole columns of a state can be expected to go. */
  function credit(index: number): number {
    estimate(index * COLUMNS);
    let runs = 0;
    let cleared = 0;
    for (let i = 0; i < COLUMNS; i++) {
      let needs = parents[states[index * COLUMNS + i]];
      let sum = 0;
      for (let k = 0; k < DEPTH; k++, needs >>= CARD_BITS) {
        sum = (sum + effort[SECOND + (needs & CARD_MASK)]) | 0;
        // The mask is all ones unless the column has ended.
        runs = (runs + (chanceOf[sum] & ((0 - (needs & CARD_MASK)) >> 31))) | 0;
      }
      cleared = (cleared + chanceOf[sum]) | 0;
    }
    return (Math.imul(runInReach, runs) + Math.imul(columnInReach, cleared)) >> CHANCE_BITS;
  }

  return { setPrices, update, credit };
}
