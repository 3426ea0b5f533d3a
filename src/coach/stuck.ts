import { legalMoves, type Move } from '../rules/moves.js';
import { cardsInColumns, type Table } from '../rules/table.js';
import { endsInSuit, isTurning, shift } from './foresee.js';

/** A budget for the check after every move. */
export const QUICK = 20;

const keyOf = (table: Table): string =>
  table.columns
    .map((c) => c.hiddenCount + c.up.join(''))
    .sort()
    .join();

export function nearestMilestone(table: Table, nodes: number): Move[] | 'none' | 'unknown' {
  const seen = new Set([keyOf(table)]);
  const queue: [Table, Move[]][] = [[table, []]];
  for (const [at, line] of queue) {
    if (nodes-- === 0) return 'unknown';
    for (const move of legalMoves(at)) {
      if (move.kind === 'deal') return [...line, move];
      const next = shift(at, move);
      if (isTurning(next.columns[move.from]) || endsInSuit(next.columns[move.to])) return [...line, move];
      if (seen.size < seen.add(keyOf(next)).size) queue.push([next, [...line, move]]);
    }
  }
  return 'none';
}

export const isStuck = (table: Table, nodes = 5000): boolean =>
  table.dealsLeft === 0 && cardsInColumns(table) > 0 && nearestMilestone(table, nodes) === 'none';
