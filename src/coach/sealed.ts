import { type Card, joins, KING, rankOf, SUITS, sequenceLength, suitOf } from '../rules/cards.js';
import type { Table } from '../rules/table.js';

// Most dead ends allow far too many harmless shuffles to list. But without an empty column, a shuffle moves a card from
// one card to another of the same rank, so it leaves the same ranks open. Only moving a whole sequence opens a new one.

/** A column's sequences, from the open end. */
function sequencesOf(up: readonly Card[]): Card[][] {
  const start = up.length - sequenceLength(up);
  return up.length === 0 ? [] : [up.slice(start), ...sequencesOf(up.slice(0, start))];
}

const endRank = (sequence: readonly Card[]): number => rankOf(sequence[sequence.length - 1]);

/** A card can leave the one that it lies on only if that one's rank has been open. So some changes of suit are for good. */
function mightBeRun(sequence: readonly Card[], opened: ReadonlySet<number>): boolean {
  const loose = sequence.findIndex((card) => opened.has(rankOf(card)));
  return sequence.slice(1, loose + 1).every((card, i) => joins(card, sequence[i]));
}

/** Whether the cards of a suit are all within reach, each either on the next already or free to get there. */
function mightFinish(reached: readonly (readonly Card[])[], opened: ReadonlySet<number>): boolean {
  const ranks = SUITS.map(() => new Set<number>());
  for (const sequence of reached) {
    for (const [i, card] of sequence.entries()) {
      const rank = rankOf(card);
      const linked = rank === KING || opened.has(rank + 1) || (i > 0 && joins(card, sequence[i - 1]));
      if (linked) ranks[SUITS.indexOf(suitOf(card))].add(rank);
    }
  }
  return ranks.some(({ size }) => size === KING);
}

/**
 * Proves that no card moves can empty a column, turn a card or finish a suit, even granting every move that the open
 * ranks might allow. It gives up after `mostDigs` ways of digging. False proves nothing.
 */
export function isSealed(table: Table, mostDigs: number): boolean {
  const columns = table.columns.map(({ up }) => sequencesOf(up));
  if (columns.some((sequences) => sequences.length === 0)) return false;
  const tried = new Set<string>();

  /** `dug`: how many sequences have left each column. */
  function holds(dug: readonly number[]): boolean {
    if (tried.has(dug.join())) return true;
    if (tried.add(dug.join()).size > mostDigs) return false;
    const reached = columns.flatMap((sequences, i) => sequences.slice(0, dug[i] + 1));
    const ends = reached.map(endRank);
    const taken = columns.flatMap((sequences, i) => sequences.slice(0, dug[i]).map(([base]) => rankOf(base) + 1));
    const opened = new Set(ends);
    const isOpen = (rank: number): boolean =>
      ends.filter((end) => end === rank).length > taken.filter((each) => each === rank).length;
    const diggingHolds = (sequences: readonly Card[][], i: number): boolean => {
      const sequence = sequences[dug[i]];
      if (!isOpen(rankOf(sequence[0]) + 1) || !mightBeRun(sequence, opened)) return true;
      return dug[i] + 1 < sequences.length && holds(dug.with(i, dug[i] + 1));
    };
    return columns.every(diggingHolds) && !mightFinish(reached, opened);
  }

  return holds(columns.map(() => 0));
}
