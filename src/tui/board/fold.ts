import { type Card, rankOf, runsOf } from '../../rules/cards.js';
import type { VisibleColumn } from '../../rules/table.js';
import type { Size } from '../../terminal/terminal.js';

/**
 * The rows of one or more cards of a column. `start` counts the face-up cards before them. A `skip` shows only the last
 * of its cards, which all continue the run above; a `gap` shows only their number.
 */
export interface Slice {
  readonly kind: 'backs' | 'card' | 'skip' | 'pair' | 'gap';
  readonly start: number;
  readonly count: number;
  readonly height: number;
}

/** Two of the narrowest cards. */
const PAIR_WIDTH = 6;

const heightOf = (slices: readonly Slice[]): number => slices.reduce((sum, slice) => sum + slice.height, 0);

const merged = (kind: Slice['kind'], slices: readonly Slice[]): Slice => ({
  kind,
  start: slices[0].start,
  count: slices.reduce((sum, slice) => sum + slice.count, 0),
  height: 1,
});

/** Each run keeps its first card and its last, and the focus. The deepest runs fold first. */
function foldRuns(cards: readonly Slice[], excess: number, up: readonly Card[], focus: number, width: number): Slice[] {
  const folded: Slice[] = [];
  let start = 0;
  for (const { length } of runsOf(up)) {
    const end = start + length;
    const cuts = focus > start && focus < end ? [start, focus, end] : [start, end];
    for (const [i, from] of cuts.slice(0, -1).entries()) {
      // The open card is drawn whole, so the card before it ends the fold.
      const to = Math.min(cuts[i + 1], up.length - 1);
      const [first, ...rest] = cards.slice(from, to);
      const roomForMark = width > 3 || (to > 0 && rankOf(up[to - 1]) !== 10);
      const folds = rest.length > 1 && from - folded.length < excess && roomForMark;
      if (first) folded.push(first, ...(folds ? [merged('skip', rest)] : rest));
    }
    start = end;
  }
  return [...folded, ...cards.slice(-1)];
}

/** Two cards to a row, from the covered end. The focus starts a row, so that the pointer can show it. */
function pairUp(cards: readonly Slice[], excess: number, focus: number): Slice[] {
  const paired: Slice[] = [];
  for (let i = 0; i < cards.length; i += paired[paired.length - 1].count) {
    const pairs = i - paired.length < excess && i + 1 !== focus && i + 2 < cards.length;
    paired.push(pairs ? merged('pair', cards.slice(i, i + 2)) : cards[i]);
  }
  return paired;
}

/** Shows as many rows as fit, round the focus, and the open card. */
function leaveGaps(slices: readonly Slice[], rows: number, focus: number): Slice[] {
  const gap = (from: number, to: number): Slice[] => (from < to ? [merged('gap', slices.slice(from, to))] : []);
  const last = slices.length - 1;
  const at = slices.findIndex(({ start }) => start === focus);
  const tail = Math.min(last, slices.length - rows + 1);
  if (at < 0 || at >= tail) return [...gap(0, tail), ...slices.slice(tail)];
  const first = at < 2 && rows > 3 ? 0 : at;
  const end = first + Math.max(1, rows - (first === 0 ? 2 : 3));
  return [...gap(0, first), ...slices.slice(first, end), ...gap(end, last), slices[last]];
}

/**
 * Fits a column into `depth` rows, folding only as far as it must, and in one way at a time: runs or pairs, never both.
 * The open card always shows, and so does the card at index `focus`.
 */
export function foldColumn({ hiddenCount, up }: VisibleColumn, depth: number, card: Size, focus = -1): Slice[] {
  const backs = (rows: number): Slice[] =>
    Array.from({ length: rows }, () => ({ kind: 'backs', start: 0, count: hiddenCount / rows, height: 1 }));
  const cards = (step: number, last: number): Slice[] =>
    up.map((_, start) => ({ kind: 'card', start, count: 1, height: start === up.length - 1 ? last : step }));
  const oneBack = backs(Math.min(1, hiddenCount));
  const rows = depth - oneBack.length;
  const tight = cards(1, 2);
  const excess = heightOf(tight) - rows;
  const ways: readonly (() => Slice[])[] = [
    () => [...backs(hiddenCount), ...cards(card.height >= 7 ? 2 : 1, card.height)],
    () => [...backs(hiddenCount), ...cards(1, card.height)],
    () => [...oneBack, ...cards(1, card.height)],
    () => [...oneBack, ...cards(1, 3)],
    () => [...oneBack, ...tight],
    () => [...oneBack, ...foldRuns(tight, excess, up, focus, card.width)],
    () => [...oneBack, ...(card.width >= PAIR_WIDTH ? pairUp(tight, excess, focus) : tight)],
  ];
  for (const way of ways) {
    const slices = way();
    if (heightOf(slices) <= depth || up.length === 0) return slices;
  }
  const shortest = foldRuns(cards(1, 1), Infinity, up, focus, card.width);
  return [...oneBack, ...(shortest.length <= Math.max(2, rows) ? shortest : leaveGaps(shortest, rows, focus))];
}
