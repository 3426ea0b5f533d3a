// Proofs that a game is stuck.

import { KING } from '../rules/cards.js';
import { COLUMNS, cardsInColumns, type Table } from '../rules/table.js';
import { FACE_DOWN, RANK_BITS, UNKNOWN } from './codes.js';
import { type Columns, EMPTY } from './columns.js';
import { MOST_STATES, ROOT, searchBreadthFirst, startProof } from './tree.js';

// Most dead ends allow far too many harmless shuffles to list. But without an empty column, a shuffle moves a card from
// one card to another of the same rank, so it leaves the same ranks open. Only moving a whole sequence (the cards at an
// open end that descend by one, in any suits) opens a new rank: call that a dig. A dig uses up one open card of the
// rank that the sequence goes on. So it is enough to try every order of digs, and count the open ranks.
//
// Sets of ranks are bit masks.

const ALL_RANKS = 2 ** (KING + 1) - 2;

/** No table has more cards to dig out. */
const DEEPEST = 8 * KING;

/** Few enough ways of digging to try on many states of a search. */
export const QUICK_DIGS = 48;

export const MOST_DIGS = 2 ** 16;

/** How many columns end in each rank. */
const open = new Int8Array(16);
/** What is left of each column after the digs being tried. */
const left = new Int32Array(COLUMNS);
/**
 * For each number of digs and each suit: the ranks within reach, and in the upper 16 bits those of them that already
 * lie on the next of their suit.
 */
const reached = new Int32Array(4 * (DEEPEST + 1));
/** The ways of digging tried so far, each plus one, by hash. A `Set` would make garbage enough to grow the heap. */
const tried = new Float64Array(4 * MOST_DIGS);
let triedBits = 0;
let triesLeft = 0;

/** Records a way of digging, and returns whether it is new. */
function markTried(digs: number): boolean {
  let slot = Math.imul(digs ^ Math.imul(digs / 2 ** 25, 0x2c1b3c6d), 0x9e3779b1) >>> (32 - triedBits);
  for (; tried[slot] !== 0; slot = (slot + 1) & ((1 << triedBits) - 1)) if (tried[slot] === digs + 1) return false;
  tried[slot] = digs + 1;
  return true;
}

const rankAt = ({ top }: Columns, column: number): number => top[column] & RANK_BITS;

/** The rank that the run at a column's end goes on. A face-down card is a run of one. */
const needOf = (columns: Columns, column: number): number => rankAt(columns, column) + (columns.run[column] || 1);

/** Whether the run at a column's end lies on a face-up card that it fits. */
function fits(columns: Columns, column: number): boolean {
  const under = columns.below[column];
  return columns.run[under] > 0 && rankAt(columns, under) === needOf(columns, column);
}

/** Notes the cards of a column's open sequence as within reach. */
function reach(columns: Columns, column: number, depth: number): void {
  for (let part = column; ; part = columns.below[part]) {
    const suit = (columns.top[part] & ~FACE_DOWN) >> 4;
    const ranks = (1 << needOf(columns, part)) - (1 << rankAt(columns, part));
    reached[4 * depth + suit] |= ranks | ((ranks & (ranks >> 1)) << 16);
    if (!fits(columns, part)) return;
  }
}

/** Whether the cards of a suit are all within reach, each either on the next already or free to get there. */
function mightFinish(opened: number, depth: number): boolean {
  const free = (opened >> 1) | (1 << KING);
  for (let at = 4 * depth; at < 4 * depth + 4; at++) {
    if (((reached[at] >> 16) | (reached[at] & free)) === ALL_RANKS) return true;
  }
  return false;
}

/** The column that ends in the first run of a column's open sequence. */
function firstRun(columns: Columns, column: number): number {
  return fits(columns, column) ? firstRun(columns, columns.below[column]) : column;
}

/**
 * Whether the sequence that starts with this run might leave. It must be one run by then, and a card can leave the one
 * that it lies on only if that one's rank has been open. So some changes of suit are for good.
 */
function mightLeave(columns: Columns, run: number, opened: number): boolean {
  const need = needOf(columns, run);
  return open[need] > 0 && (opened & ((1 << need) - (1 << rankAt(columns, run)))) !== 0;
}

/** `digs` counts the digs in each column, five bits for each, and `depth` in all. `opened` holds every rank that has been open. */
function staysSealed(columns: Columns, digs: number, depth: number, opened: number): boolean {
  if (!markTried(digs)) return true;
  if (--triesLeft < 0 || mightFinish(opened, depth)) return false;
  for (let i = 0, unit = 1; i < COLUMNS; i++, unit *= 32) {
    const column = left[i];
    const run = firstRun(columns, column);
    if (!mightLeave(columns, run, opened)) continue;
    const under = columns.below[run];
    const rank = rankAt(columns, under);
    if (under === EMPTY || rank === UNKNOWN || Math.floor(digs / unit) % 32 === 31) return false;
    left[i] = under;
    open[needOf(columns, run)]--;
    open[rank]++;
    reached.copyWithin(4 * depth + 4, 4 * depth, 4 * depth + 4);
    reach(columns, under, depth + 1);
    if (!staysSealed(columns, digs + unit, depth + 1, opened | (1 << rank))) return false;
    left[i] = column;
    open[needOf(columns, run)]++;
    open[rank]--;
  }
  return true;
}

/**
 * Proves that no card moves can empty a column, finish a suit or turn an `UNKNOWN` card, even granting every move that
 * the open ranks might allow. It digs through the face-down cards that it knows. With no stock left, that is a proof of
 * loss. It gives up after `mostDigs` ways of digging, and false proves nothing.
 */
export function isSealed(columns: Columns, state: Int32Array, at: number, mostDigs: number): boolean {
  let opened = 0;
  open.fill(0);
  reached.fill(0, 0, 4);
  for (let i = 0; i < COLUMNS; i++) {
    const column = state[at + i];
    if (column === EMPTY) return false;
    left[i] = column;
    open[rankAt(columns, column)]++;
    opened |= 1 << rankAt(columns, column);
    reach(columns, column, 0);
  }
  triesLeft = Math.floor(Math.min(mostDigs, MOST_DIGS));
  triedBits = 33 - Math.clz32(triesLeft);
  tried.fill(0, 0, 1 << triedBits);
  return staysSealed(columns, 0, 0, opened);
}

/** A budget small enough for a check after every move. */
export const QUICK = 600;

/** The share of the budget, in positions, that each way of digging is charged. */
const NODES_PER_DIG = 8;

/** Whether it is proven, within about `nodes` positions, that no moves lead to a turned card, a deal or a finished suit. */
export function isStuck(table: Table, nodes: number = MOST_STATES): boolean {
  // With stock left there is always a way on: ten cards can be spread over ten columns, and fewer need not be.
  if (table.dealsLeft > 0 || cardsInColumns(table) === 0) return false;
  const tree = startProof(table);
  if (isSealed(tree.columns, tree.states, 0, nodes / NODES_PER_DIG)) return true;
  let hasWayOn = false;
  const triedAll = searchBreadthFirst(tree, {
    visit(node) {
      hasWayOn ||= node !== ROOT && (tree.turns(node) || tree.finishes(node));
      return !hasWayOn;
    },
    stop: () => hasWayOn || tree.size > nodes,
  });
  return triedAll && !hasWayOn;
}
