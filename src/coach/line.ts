import { type CardMove, DEAL, type Move } from '../rules/moves.js';
import { emptyColumns, type Table } from '../rules/table.js';
import { planTransfer } from '../rules/transfer.js';
import { fromOf, toOf } from '../search/codes.js';
import { returnedOf, sentOf } from './compound-moves.js';
import { isMilestone, keyOf, playAll, shift } from './foresee.js';

/** The sequences that a compound move carries, in order. A swap sets one aside in an empty column. */
function carriesOf(table: Table, compound: number): CardMove[] {
  const sent: CardMove = { kind: 'cards', from: fromOf(compound), to: toOf(compound), count: sentOf(compound) };
  if (returnedOf(compound) === 0) return [sent];
  const [gap] = emptyColumns(table);
  return [
    { ...sent, to: gap },
    { kind: 'cards', from: sent.to, to: sent.from, count: returnedOf(compound) },
    { ...sent, from: gap },
  ];
}

/** The legal moves that the compound moves stand for, as far as the first milestone. */
function spellOut(start: Table, compounds: readonly number[]): { moves: CardMove[]; milestone: boolean } {
  const moves: CardMove[] = [];
  let table = start;
  for (const compound of compounds) {
    for (const carry of carriesOf(table, compound)) {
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

/** The moves to give as hints for a search's compound moves. They end at the first milestone, and repeat no table. */
export function lineOf(table: Table, compounds: readonly number[]): Move[] {
  const { moves, milestone } = spellOut(table, compounds);
  const line = withoutLoops(table, shortened(table, moves));
  return milestone ? line : [...line, DEAL];
}
