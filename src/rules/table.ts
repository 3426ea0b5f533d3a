import type { Card, Suit } from './cards.js';

export const COLUMNS = 10;

/** The deals in a full stock. */
export const MOST_DEALS = 5;

export interface VisibleColumn {
  readonly hiddenCount: number;
  /** From the covered end to the open end. */
  readonly up: readonly Card[];
}

/** As much of a position as decides what is legal. */
export interface Spread {
  readonly columns: readonly VisibleColumn[];
  readonly dealsLeft: number;
  /** Whether a deal onto empty columns is allowed. */
  readonly relaxed: boolean;
}

/** All that a player can know of a position. It has no place for a face-down card, the stock or the seed. */
export interface Table extends Spread {
  /** The suit of each Ace-to-King set that is still in play, sorted. */
  readonly sets: readonly Suit[];
}

export const isEmpty = (column: VisibleColumn): boolean => column.up.length === 0;

export const emptyColumns = (table: Spread): number[] =>
  table.columns.flatMap((column, i) => (isEmpty(column) ? [i] : []));

export const cardsInColumns = (table: Spread): number =>
  table.columns.reduce((sum, column) => sum + column.hiddenCount + column.up.length, 0);

/** With no card face down and no stock, a solver knows no more than the player. */
export const hidesNothing = (table: Spread): boolean =>
  table.dealsLeft === 0 && table.columns.every((column) => column.hiddenCount === 0);
