import { type Card, KING, runsOf } from '../rules/cards.js';
import { type CardMove, landingOf, type Move } from '../rules/moves.js';
import { cardsInColumns, emptyColumns, type Table } from '../rules/table.js';
import { endsInSuit, isTurning, shift } from './foresee.js';

/** What one move achieves. */
export type Gain =
  | { readonly code: 'wins' }
  | { readonly code: 'finishes'; readonly king: Card }
  | { readonly code: 'turns'; readonly column: number }
  | { readonly code: 'empties'; readonly column: number }
  | { readonly code: 'joins'; readonly card: Card; readonly onto: Card };

export type Reason =
  | Gain
  /** The move is one of several, and the last of them makes the gain. */
  | { readonly code: 'step'; readonly step: number; readonly steps: number; readonly gain: Gain }
  /** `last`: the deal comes next. */
  | { readonly code: 'fills'; readonly column: number; readonly last: boolean }
  | { readonly code: 'prepares'; readonly card: Card; readonly onto: Card }
  | { readonly code: 'deals'; readonly dealsLeft: number };

const runCount = (table: Table): number => table.columns.reduce((sum, { up }) => sum + runsOf(up).length, 0);

function cardsMeeting(table: Table, { from, to, count }: CardMove): { card: Card; onto: Card } {
  const { up } = table.columns[from];
  const target = table.columns[to].up;
  return { card: up[up.length - count], onto: target[target.length - 1] };
}

/** Gains are measured from `start`, so that taking back a loan of a column or a card does not count as one. */
function gainOf(start: Table, before: Table, move: CardMove): Gain | undefined {
  const after = shift(before, move);
  const target = after.columns[move.to];
  if (endsInSuit(target)) {
    const wins = after.dealsLeft === 0 && cardsInColumns(after) === KING;
    return wins ? { code: 'wins' } : { code: 'finishes', king: target.up[target.up.length - KING] };
  }
  if (isTurning(after.columns[move.from])) return { code: 'turns', column: move.from };
  if (emptyColumns(after).length > emptyColumns(start).length) return { code: 'empties', column: move.from };
  const joined = landingOf(before, move) === 'suit' && runCount(after) < runCount(start);
  return joined ? { code: 'joins', ...cardsMeeting(before, move) } : undefined;
}

function beforeDeal(table: Table, move: CardMove, last: boolean): Reason {
  if (landingOf(table, move) !== 'empty') return { code: 'prepares', ...cardsMeeting(table, move) };
  return { code: 'fills', column: move.to, last };
}

/** The reason for each move of a line that ends at its first milestone. */
export function reasonsFor(table: Table, line: readonly Move[]): Reason[] {
  const reasons: Reason[] = [];
  const tables = [table];
  for (const [i, move] of line.entries()) {
    const first = reasons.length;
    const steps = i + 1 - first;
    if (move.kind === 'deal') {
      for (let j = first; j < i; j++) reasons.push(beforeDeal(tables[j], line[j] as CardMove, j === i - 1));
      reasons.push({ code: 'deals', dealsLeft: table.dealsLeft });
      break;
    }
    tables.push(shift(tables[i], move));
    const gain = gainOf(tables[first], tables[i], move);
    if (!gain) continue;
    for (let step = 1; step <= steps; step++) reasons.push(steps === 1 ? gain : { code: 'step', step, steps, gain });
  }
  return reasons;
}
