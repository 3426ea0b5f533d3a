import { KING, runLength } from '../rules/cards.js';
import type { CardMove } from '../rules/moves.js';
import type { Table, VisibleColumn } from '../rules/table.js';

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

export const isTurning = ({ hiddenCount, up }: VisibleColumn): boolean => hiddenCount > 0 && up.length === 0;

export const endsInSuit = ({ up }: VisibleColumn): boolean => runLength(up) === KING;
