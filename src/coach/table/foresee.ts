import { endsInSuit, goesOn } from '../../rules/cards.js';
import { type CardMove, checkMove, type Move } from '../../rules/moves.js';
import type { Table, VisibleColumn } from '../../rules/table.js';

/**
 * The table after a move, before any card turns over or any suit leaves: a column may be left with only face-down
 * cards, or end in a whole suit. The cards need not be one run.
 */
export function shift(table: Table, { from, to, count }: CardMove): Table {
  const source = table.columns[from];
  const target = table.columns[to];
  const columns = table.columns
    .with(from, { hiddenCount: source.hiddenCount, up: source.up.slice(0, -count) })
    .with(to, { hiddenCount: target.hiddenCount, up: target.up.concat(source.up.slice(-count)) });
  return { ...table, columns };
}

/** The table after a line's card moves, in the same way. */
export const shiftAll = (table: Table, line: readonly Move[]): Table =>
  line.reduce((at, move) => (move.kind === 'deal' ? at : shift(at, move)), table);

/** The start, and the table after each card move of a line, in the same way. */
export function tablesAlong(start: Table, line: readonly Move[]): Table[] {
  const tables = [start];
  for (const move of line) if (move.kind === 'cards') tables.push(shift(tables[tables.length - 1], move));
  return tables;
}

/** Cuts out every stretch of a line that comes back to a table already reached. */
export function withoutLoops(start: Table, line: readonly Move[]): Move[] {
  const keys = tablesAlong(start, line).map(keyOf);
  const lastVisits = new Map(keys.map((key, i) => [key, i]));
  const kept: Move[] = [];
  for (let i = lastVisits.get(keys[0]) ?? 0; i < line.length; i = lastVisits.get(keys[i + 1]) ?? i + 1)
    kept.push(line[i]);
  return kept;
}

export const isTurning = ({ hiddenCount, up }: VisibleColumn): boolean => hiddenCount > 0 && up.length === 0;

/** Whether the move that led to this table turns a card over or finishes a suit. */
export const isMilestone = (after: Table, { from, to }: CardMove): boolean =>
  isTurning(after.columns[from]) || endsInSuit(after.columns[to]);

/** Whether the cards leave a place that they could not go back to. */
export function isForGood(table: Table, { from, count }: CardMove): boolean {
  const { hiddenCount, up } = table.columns[from];
  const base = up.length - count;
  return base === 0 ? hiddenCount > 0 : !goesOn(up[base], up[base - 1]);
}

/** The table after the moves, if each is legal and none but the last is a milestone. */
export function playAll(start: Table, moves: readonly CardMove[]): Table | undefined {
  let table = start;
  for (const [i, move] of moves.entries()) {
    if (!checkMove(table, move).ok) return undefined;
    table = shift(table, move);
    if (i < moves.length - 1 && isMilestone(table, move)) return undefined;
  }
  return table;
}

/** Equal for two tables exactly when their columns are. */
export const keyOf = ({ columns }: Table): string =>
  columns.map(({ hiddenCount, up }) => hiddenCount + up.join('')).join();
