import { type CardMove, DEAL, type Move } from '../rules/moves.js';
import { emptyColumns, type Table } from '../rules/table.js';
import { planTransfer } from '../rules/transfer.js';
import { fromOf, toOf } from '../search/codes.js';
import { isMilestone, keyOf, playAll, shift } from './foresee.js';
import { returnedOf, sentOf } from './leaps.js';

/** The sequences that a leap carries, in order. A swap sets one aside in an empty column. */
function carriesOf(table: Table, leap: number): CardMove[] {
  const sent: CardMove = { kind: 'cards', from: fromOf(leap), to: toOf(leap), count: sentOf(leap) };
  if (returnedOf(leap) === 0) return [sent];
  const [gap] = emptyColumns(table);
  return [
    { ...sent, to: gap },
    { kind: 'cards', from: sent.to, to: sent.from, count: returnedOf(leap) },
    { ...sent, from: gap },
  ];
}

/** The legal moves that the leaps stand for, as far as the first milestone. */
function spellOut(start: Table, leaps: readonly number[]): { moves: CardMove[]; milestone: boolean } {
  const moves: CardMove[] = [];
  let table = start;
  for (const leap of leaps) {
    for (const carry of carriesOf(table, leap)) {
      const transfer = planTransfer(table, carry);
      if (!transfer.ok) throw new Error('the coach planned a move that there is no room for');
      for (const move of transfer.value) {
        moves.push(move);
        table = shift(table, move);
        if (isMilestone(table, move)) return { moves, milestone: true };
      }
    }
  }
  return { moves, milestone: false };
}

/** Cuts out every stretch that comes back to a table already reached. */
function withoutLoops(start: Table, moves: readonly CardMove[]): CardMove[] {
  const kept: CardMove[] = [];
  const keys = [keyOf(start)];
  let table = start;
  for (const move of moves) {
    table = shift(table, move);
    const key = keyOf(table);
    const earlier = keys.indexOf(key);
    if (earlier < 0) {
      kept.push(move);
      keys.push(key);
    } else {
      kept.length = earlier;
      keys.length = earlier + 1;
    }
  }
  return kept;
}

/** Ways to do without a move whose cards move again later: send them straight there, then or now, or leave them. */
function* shortcuts(moves: readonly CardMove[]): Generator<CardMove[]> {
  for (const [i, first] of moves.entries()) {
    const j = moves.findIndex((later, k) => k > i && later.from === first.to && later.count === first.count);
    if (j < 0) continue;
    const direct = { ...first, to: moves[j].to };
    if (direct.from === direct.to) {
      yield moves.toSpliced(j, 1).toSpliced(i, 1);
    } else {
      yield moves.with(i, direct).toSpliced(j, 1);
      yield moves.with(j, direct).toSpliced(i, 1);
    }
  }
}

function shortened(start: Table, moves: readonly CardMove[]): readonly CardMove[] {
  const goal = keyOf(moves.reduce(shift, start));
  for (const shorter of shortcuts(moves)) {
    const end = playAll(start, shorter);
    if (end && keyOf(end) === goal) return shortened(start, shorter);
  }
  return moves;
}

/** The moves to give as hints for a search's leaps. They end at the first milestone, and repeat no table. */
export function lineOf(table: Table, leaps: readonly number[]): Move[] {
  const { moves, milestone } = spellOut(table, leaps);
  const line = withoutLoops(table, shortened(table, moves));
  return milestone ? line : [...line, DEAL];
}
