import { KING } from '../rules/cards.js';
import { COLUMNS } from '../rules/table.js';
import { RANK_BITS } from '../search/codes.js';
import { type Columns, EMPTY } from '../search/columns.js';

// A lower bound on the moves that a win still takes, under any rules.
//
// Every card but a King must come to lie on its parent, the next higher card of its suit. A move does that for one
// card at most: the *head* of the run that it carries. A move is *wasted* if it leaves as many cards to join as before,
// because it lands on no parent or takes its head off one. So a win takes its deals, a move for each card that no deal
// can join, and its wasted moves.
//
// A *deadlock* is a set of runs of which none can go until another has: all that could take them lies under them. The
// first to go needs a wasted move with the same head, either its own or the split that frees a parent for it. A run
// that a King heads can also go as a finished suit, unless a card of that suit lies only under the deadlock.
// Deadlocks that have no head in common each waste a move of their own.

const ALL_RANKS = 2 ** (KING + 1) - 2;

// A simplified game is played on one array: what is left of each column, and then two masks of ranks for each suit.
// A run is simply taken away once its parent has been open, and a parent is never used up.

/** The cards that have been at an open end. */
const OPENED = COLUMNS;
/** The cards that have been in a run at an open end. */
const UNCOVERED = OPENED + 4;
const SIZE = UNCOVERED + 4;

const game = new Int32Array(SIZE);
const deadlock = new Int32Array(SIZE);
const trial = new Int32Array(SIZE);

/** For each suit, the heads of the deadlocks counted so far. Their runs go freely. */
const counted = new Int32Array(4);

const headOf = ({ top, run }: Columns, column: number): number => top[column] + run[column] - 1;

/** Notes a run as open, by its lowest card and its length. */
function open(played: Int32Array, card: number, length: number): void {
  const lowest = 1 << (card & RANK_BITS);
  played[OPENED + (card >> 4)] |= lowest;
  played[UNCOVERED + (card >> 4)] |= (lowest << length) - lowest;
}

function mayGo(played: Int32Array, head: number): boolean {
  const suit = head >> 4;
  const rank = head & RANK_BITS;
  if (counted[suit] & (1 << rank)) return true;
  return rank === KING ? played[UNCOVERED + suit] === ALL_RANKS : (played[OPENED + suit] & (2 << rank)) !== 0;
}

/** Takes away every run that may go, and all of the column at `place`, if one is given. Returns whether any stay. */
function clearAway(columns: Columns, played: Int32Array, place = -1): boolean {
  const { top, run, rest } = columns;
  let stuck = 0;
  for (let i = 0, idle = 0; idle < COLUMNS; i = (i + 1) % COLUMNS, idle++) {
    while (played[i] !== EMPTY && (i === place || mayGo(played, headOf(columns, played[i])))) {
      played[i] = rest[played[i]];
      open(played, top[played[i]], run[played[i]]);
      idle = stuck = 0;
    }
    stuck |= played[i];
  }
  return stuck !== 0;
}

/** Shrinks what is stuck in `game` to a deadlock that needs all its runs, as small ones leave room for more. */
function countDeadlock(columns: Columns): void {
  deadlock.set(game);
  for (let i = 0; i < COLUMNS; i++) {
    if (deadlock[i] === EMPTY) continue;
    trial.set(deadlock);
    if (clearAway(columns, trial, i)) deadlock.set(trial);
  }
  for (let i = 0; i < COLUMNS; i++) {
    const head = headOf(columns, deadlock[i]);
    if (deadlock[i] !== EMPTY) counted[head >> 4] |= 1 << (head & RANK_BITS);
  }
}

/** How many cards in the columns are still to be joined. A card on a face-down parent is one of them. */
export function joinsLeft(columns: Columns, state: Int32Array, at: number): number {
  let joins = 0;
  for (let i = 0; i < COLUMNS; i++) {
    for (let column = state[at + i]; column !== EMPTY; column = columns.rest[column]) {
      if ((headOf(columns, column) & RANK_BITS) !== KING) joins++;
    }
  }
  return joins;
}

/** How many cards of the stock cannot be dealt onto a parent, because none is in the columns by then. */
function dealtTooSoon(columns: Columns, state: Int32Array, at: number, rows: readonly Uint8Array[]): number {
  trial.fill(0);
  for (let i = 0; i < COLUMNS; i++) {
    for (let column = state[at + i]; column !== EMPTY; column = columns.rest[column]) {
      open(trial, columns.top[column], columns.run[column]);
    }
  }
  let cards = 0;
  for (const row of rows) {
    for (const card of row) {
      const rank = card & RANK_BITS;
      if (rank !== KING && !(trial[UNCOVERED + (card >> 4)] & (2 << rank))) cards++;
    }
    for (const card of row) open(trial, card, 1);
  }
  return cards;
}

/**
 * No win from a state takes fewer moves, with `rows` still to deal. It stops counting at `enough`, which is all that
 * a search needs to know to drop the state.
 */
export function lowerBound(
  columns: Columns,
  state: Int32Array,
  at: number,
  rows: readonly Uint8Array[],
  enough = Infinity,
): number {
  let moves = joinsLeft(columns, state, at);
  if (rows.length > 0) moves += rows.length + dealtTooSoon(columns, state, at, rows);
  if (moves >= enough) return moves;
  game.fill(0);
  counted.fill(0);
  for (const row of rows) for (const card of row) open(game, card, 1);
  for (let i = 0; i < COLUMNS; i++) {
    game[i] = state[at + i];
    open(game, columns.top[game[i]], columns.run[game[i]]);
  }
  while (clearAway(columns, game) && ++moves < enough) countDeadlock(columns);
  return moves;
}
