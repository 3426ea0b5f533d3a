import { type CardMove, DEAL, type Move } from '../../rules/moves.js';
import { emptyColumns, type Table } from '../../rules/table.js';
import { planTransfer } from '../../rules/transfer.js';
import { fromOf, toOf } from '../../search/codes.js';
import { returnedOf, sentOf } from '../table/compound-moves.js';
import { isMilestone, keyOf, playAll, shift, withoutLoops } from '../table/foresee.js';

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

/** A shorter way through a stretch whose last move takes the first one's cards on: straight there, then or now. */
function shortcut(start: Table, stretch: readonly CardMove[]): CardMove[] | undefined {
  const between = stretch.slice(1, -1);
  const direct = { ...stretch[0], to: stretch[stretch.length - 1].to };
  const ways = direct.from === direct.to ? [between] : [[direct, ...between], between.concat(direct)];
  return ways.find((shorter) => {
    const end = playAll(start, shorter);
    return end && keyOf(end) === keyOf(stretch.reduce(shift, start));
  });
}

function shortened(start: Table, moves: readonly CardMove[]): readonly CardMove[] {
  let line = moves;
  let table = start;
  for (let i = 0; i < line.length; ) {
    const { to, count } = line[i];
    const again = line.findIndex((later, k) => k > i && later.from === to && later.count === count);
    const shorter = again < 0 ? undefined : shortcut(table, line.slice(i, again + 1));
    if (shorter) line = line.toSpliced(i, again + 1 - i, ...shorter);
    else table = shift(table, line[i++]);
  }
  return line.length < moves.length ? shortened(start, line) : line;
}

/** The moves to give as hints for a search's compound moves. They end at the first milestone, and repeat no table. */
export function lineOf(table: Table, compounds: readonly number[]): Move[] {
  const { moves, milestone } = spellOut(table, compounds);
  const line = withoutLoops(table, shortened(table, moves));
  return milestone ? line : [...line, DEAL];
}
