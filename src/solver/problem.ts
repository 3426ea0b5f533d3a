import type { Position } from '../game/position.js';
import { KING, runsOf } from '../rules/cards.js';
import { COLUMNS } from '../rules/table.js';
import { codeOf } from '../search/codes.js';
import type { Columns } from '../search/columns.js';

/** What a search starts from: a position, in card codes. */
export interface Problem {
  readonly columns: readonly { readonly down: readonly number[]; readonly up: readonly number[] }[];
  /** The stock, one row for each deal. */
  readonly rows: readonly Uint8Array[];
  readonly relaxed: boolean;
  /** Whether a finished suit lies in a column. Play never leaves one there, but a typed layout can. */
  readonly holdsSuit: boolean;
}

export const problemOf = ({ columns, stock, relaxed }: Position): Problem => ({
  columns: columns.map(({ down, up }) => ({ down: down.map(codeOf), up: up.map(codeOf) })),
  rows: Array.from({ length: stock.length / COLUMNS }, (_, row) =>
    Uint8Array.from(stock.slice(row * COLUMNS, (row + 1) * COLUMNS), codeOf),
  ),
  relaxed,
  holdsSuit: columns.some(({ up }) => runsOf(up).some((run) => run.length === KING)),
});

/** Empties the store of columns, and writes the problem's first state at the start of `state`. */
export function load(columns: Columns, problem: Problem, state: Int32Array): void {
  columns.clear();
  for (const [i, { down, up }] of problem.columns.entries()) state[i] = columns.build(down, up);
}

export function playDeal(columns: Columns, state: Int32Array, at: number, row: Uint8Array): void {
  for (let i = 0; i < COLUMNS; i++) state[at + i] = columns.put(state[at + i], row[i], 1);
}

/**
 * Finishes a card move in a problem that `holdsSuit`. As in the game, each column gives up at most one suit a move, so
 * the move's target, which was `target` before it, keeps a second one for now.
 */
export function removeSuits(columns: Columns, state: Int32Array, at: number, to: number, target: number): void {
  for (let i = 0; i < COLUMNS; i++) {
    const column = state[at + i];
    const gaveOne = i === to && columns.height[column] < columns.height[target];
    if (columns.run[column] === KING && !gaveOne) state[at + i] = columns.rest[column];
  }
}
