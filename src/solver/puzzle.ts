import type { Position } from '../game/position.js';
import { COLUMNS } from '../rules/table.js';
import { codeOf } from '../search/codes.js';
import type { Columns } from '../search/columns.js';

/** A position in card codes. */
export interface Puzzle {
  readonly columns: readonly { readonly down: readonly number[]; readonly up: readonly number[] }[];
  readonly stock: Uint8Array;
  readonly deals: number;
  readonly relaxed: boolean;
}

export const puzzleOf = ({ columns, stock, relaxed }: Position): Puzzle => ({
  columns: columns.map(({ down, up }) => ({ down: down.map(codeOf), up: up.map(codeOf) })),
  stock: Uint8Array.from(stock, codeOf),
  deals: stock.length / COLUMNS,
  relaxed,
});

/** Empties the store of columns, and writes the puzzle's first state at the start of `state`. */
export function load(columns: Columns, puzzle: Puzzle, state: Int32Array): void {
  columns.clear();
  for (const [i, { down, up }] of puzzle.columns.entries()) state[i] = columns.build(down, up);
}

/** Deals the row that follows `dealt` others on a state, in place. */
export function playDeal(columns: Columns, puzzle: Puzzle, dealt: number, state: Int32Array, at: number): void {
  for (let i = 0; i < COLUMNS; i++) state[at + i] = columns.put(state[at + i], puzzle.stock[dealt * COLUMNS + i], 1);
}
