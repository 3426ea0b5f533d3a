// What one line does that another does not. Hints, mistakes and practice all explain a choice this way.

import { type Card, endsInSuit, goesOn, joins, KING, rankOf, runLength } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import type { Table, VisibleColumn } from '../../rules/table.js';
import { isTurning, shiftAll } from '../table/foresee.js';

/** A fact about the end of a line that does not hold at the end of its rival. `kept`: it held at the start too. */
export type Edge =
  | { readonly code: 'suit'; readonly king: Card }
  | { readonly code: 'turn'; readonly column: number }
  | { readonly code: 'gaps'; readonly count: number; readonly kept: boolean }
  | { readonly code: 'join'; readonly card: Card; readonly onto: Card; readonly kept: boolean }
  /** `onto` is the only open card of its rank, and `card` is free to move there. */
  | { readonly code: 'place'; readonly card: Card; readonly onto: Card; readonly kept: boolean }
  /** The column where a card turns holds only this many. */
  | { readonly code: 'shallow'; readonly column: number; readonly cards: number }
  /** One more move would turn a card in this column. */
  | { readonly code: 'ready'; readonly column: number }
  /** `card` no longer lies on `from`, which it does not fit. */
  | { readonly code: 'order'; readonly card: Card; readonly from: Card }
  | { readonly code: 'ranks'; readonly count: number };

/** The columns after a line, before any card shows or any suit leaves. */
interface LineEnd {
  readonly columns: readonly VisibleColumn[];
  readonly dealing: boolean;
}

type Pair = readonly [card: Card, under: Card];

const endOf = (table: Table, line: readonly Move[]): LineEnd => ({
  columns: shiftAll(table, line).columns,
  dealing: line.at(-1)?.kind === 'deal',
});

const pairsOf = ({ columns }: LineEnd, test: (card: Card, under: Card) => boolean): Pair[] =>
  columns.flatMap(({ up }) => up.slice(1).flatMap((card, i): Pair[] => (test(card, up[i]) ? [[card, up[i]]] : [])));

/** The pairs that the first list holds more often than the second. */
function surplus(pairs: readonly Pair[], others: readonly Pair[]): Pair[] {
  const count = (list: readonly Pair[], [card, under]: Pair): number =>
    list.filter((pair) => pair[0] === card && pair[1] === under).length;
  return pairs.filter((pair) => count(pairs, pair) > count(others, pair));
}

/** A suit that leaves may empty its column or turn a card, which its `LineEnd` does not show. */
const finishes = ({ columns }: LineEnd): boolean => columns.some(endsInSuit);

const gapsIn = ({ columns }: LineEnd): number =>
  columns.filter(({ hiddenCount, up }) => hiddenCount + up.length === 0).length;

const openCards = ({ columns }: LineEnd): Card[] => columns.flatMap(({ up }) => up.slice(-1));

/** Whether the open cards stay as they are: a deal covers them, and a suit that leaves uncovers another. */
const stayOpen = (...ends: LineEnd[]): boolean => ends.every((end) => !end.dealing && !finishes(end));

/** The lowest-lying card of each run that does not yet lie on a card that it fits. */
const looseCards = ({ columns }: LineEnd): Card[] =>
  columns.flatMap(({ up }) => {
    const base = up.length - runLength(up);
    return up.length === 0 || (base > 0 && goesOn(up[base], up[base - 1])) ? [] : [up[base]];
  });

function readyColumns(end: LineEnd): number[] {
  const open = openCards(end);
  return end.columns.flatMap(({ hiddenCount, up }, column) =>
    hiddenCount > 0 && up.length > 0 && runLength(up) === up.length && open.some((onto) => goesOn(up[0], onto))
      ? [column]
      : [],
  );
}

type Comparison = (end: LineEnd, rival: LineEnd, start: LineEnd) => Edge | undefined;

const bySuit: Comparison = (end, rival) => {
  const king = end.columns.find(endsInSuit)?.up.at(-KING);
  return king && !finishes(rival) ? { code: 'suit', king } : undefined;
};

const byTurn: Comparison = (end, rival) => {
  const column = end.columns.findIndex(isTurning);
  return column >= 0 && !rival.columns.some(isTurning) && !finishes(rival) ? { code: 'turn', column } : undefined;
};

const byGaps: Comparison = (end, rival, start) => {
  const count = gapsIn(end);
  return count > gapsIn(rival) && !finishes(end) && !finishes(rival)
    ? { code: 'gaps', count, kept: count <= gapsIn(start) }
    : undefined;
};

const byJoins: Comparison = (end, rival, start) => {
  const [ours, theirs] = [pairsOf(end, joins), pairsOf(rival, joins)];
  if (ours.length <= theirs.length) return undefined;
  const extra = surplus(ours, theirs);
  const made = surplus(ours, pairsOf(start, joins)).find((pair) => extra.includes(pair));
  const [card, onto] = made ?? extra[0];
  return { code: 'join', card, onto, kept: !made };
};

const byPlace: Comparison = (end, rival, start) => {
  if (!stayOpen(end, rival)) return undefined;
  const places = (each: LineEnd, card: Card): Card[] => openCards(each).filter((onto) => goesOn(card, onto));
  const card = looseCards(end).find(
    (each) => places(end, each).length === 1 && places(rival, each).length === 0 && looseCards(rival).includes(each),
  );
  if (!card) return undefined;
  const [onto] = places(end, card);
  return { code: 'place', card, onto, kept: openCards(start).includes(onto) };
};

const byDepth: Comparison = (end, rival) => {
  const column = end.columns.findIndex(isTurning);
  const cards = end.columns[column]?.hiddenCount ?? Infinity;
  return cards < (rival.columns.find(isTurning)?.hiddenCount ?? 0) ? { code: 'shallow', column, cards } : undefined;
};

const byReady: Comparison = (end, rival) => {
  const columns = stayOpen(end, rival) ? readyColumns(end) : [];
  return columns.length > readyColumns(rival).length ? { code: 'ready', column: columns[0] } : undefined;
};

const byOrder: Comparison = (end, rival) => {
  const [ours, theirs] = [end, rival].map((each) => pairsOf(each, (card, under) => !goesOn(card, under)));
  if (ours.length >= theirs.length) return undefined;
  const [[card, from]] = surplus(theirs, ours);
  return { code: 'order', card, from };
};

const byRanks: Comparison = (end, rival) => {
  const [count, theirs] = [end, rival].map((each) => new Set(openCards(each).map(rankOf)).size);
  return stayOpen(end, rival) && count > theirs ? { code: 'ranks', count } : undefined;
};

/** What counts for most with players comes first. */
const COMPARISONS = [bySuit, byTurn, byGaps, byJoins, byPlace, byDepth, byReady, byOrder, byRanks];

/** The edge that a line has over most of its rivals, if it has any. All of them start from `table`. */
export function edgeOver(table: Table, line: readonly Move[], rivals: readonly (readonly Move[])[]): Edge | undefined {
  const [start, end, ...others] = [[], line, ...rivals].map((each) => endOf(table, each));
  let best: Edge[] = [];
  for (const compare of COMPARISONS) {
    if (best.length === others.length) break;
    const edges = others.flatMap((rival) => compare(end, rival, start) ?? []);
    if (edges.length > best.length) best = edges;
  }
  return best[0];
}
