import { type Card, endsInSuit, KING, runsOf } from '../rules/cards.js';
import { type CardMove, landingOf, type Move } from '../rules/moves.js';
import { cardsInColumns, emptyColumns, type Table } from '../rules/table.js';
import { isTurning, playAll, shift } from './foresee.js';

/** What one move achieves. */
export type Gain =
  | { readonly code: 'wins' }
  | { readonly code: 'finishes'; readonly king: Card }
  | { readonly code: 'turns'; readonly column: number }
  | { readonly code: 'empties'; readonly column: number }
  | { readonly code: 'joins'; readonly card: Card; readonly onto: Card };

export type Reason =
  | Gain
  /** The move is one of several in a row, and the last of them makes the gain. */
  | { readonly code: 'step'; readonly step: number; readonly steps: number; readonly gain: Gain }
  /** No gain needs the move, but the table is better with this card open. */
  | { readonly code: 'uncovers'; readonly card: Card; readonly column: number }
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

/** Whether the moves would make the same gain without the first of them. */
function canSkipFirst(table: Table, moves: readonly CardMove[], gain: Gain): boolean {
  const before = playAll(table, moves.slice(1, -1));
  const last = moves[moves.length - 1];
  if (!before || !playAll(before, [last])) return false;
  return JSON.stringify(gainOf(table, before, last)) === JSON.stringify(gain);
}

/** The reasons for moves of which only the last makes a gain. */
function leadingTo(gain: Gain, table: Table, moves: readonly CardMove[]): Reason[] {
  if (moves.length === 1) return [gain];
  if (!canSkipFirst(table, moves, gain)) {
    return moves.map((_, i) => ({ code: 'step', step: i + 1, steps: moves.length, gain }));
  }
  const after = shift(table, moves[0]);
  const column = moves[0].from;
  const card = after.columns[column].up.at(-1);
  const reason: Reason = card ? { code: 'uncovers', card, column } : { code: 'empties', column };
  return [reason, ...leadingTo(gain, after, moves.slice(1))];
}

/** The reasons for moves that make no gain before the deal, and for the deal. */
function leadingToDeal(table: Table, [move, ...rest]: readonly CardMove[]): Reason[] {
  if (!move) return [{ code: 'deals', dealsLeft: table.dealsLeft }];
  const reason: Reason =
    landingOf(table, move) === 'empty'
      ? { code: 'fills', column: move.to, last: rest.length === 0 }
      : { code: 'prepares', ...cardsMeeting(table, move) };
  return [reason, ...leadingToDeal(shift(table, move), rest)];
}

/** The reason for each move of a line that ends at its first milestone. */
export function reasonsFor(table: Table, line: readonly Move[]): Reason[] {
  const moves: CardMove[] = [];
  let before = table;
  for (const move of line) {
    if (move.kind === 'deal') return leadingToDeal(table, moves);
    moves.push(move);
    const gain = gainOf(table, before, move);
    before = shift(before, move);
    if (gain) return [...leadingTo(gain, table, moves), ...reasonsFor(before, line.slice(moves.length))];
  }
  return [];
}
