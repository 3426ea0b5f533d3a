import { type Card, goesOn, KING, runsOf, SUITS, type Suit, setOf, suitOf } from '../../rules/cards.js';
import { emptyColumns, type Table } from '../../rules/table.js';

export interface SuitTally {
  readonly suit: Suit;
  /** How many cards of each rank are face down or in the stock, Ace first. */
  readonly unseen: readonly number[];
  /** The ranks with no card face up, highest first. With none, a whole suit lies on the table. */
  readonly missing: readonly number[];
  readonly longestRun: number;
}

export interface CardCount {
  /** The suits that are still in play. */
  readonly suits: readonly SuitTally[];
  /** Unseen cards of each rank, Ace first. */
  readonly byRank: readonly number[];
  readonly total: number;
  /** The chance that a card turned over now would have a place. There is none without a face-down card. */
  readonly placeChance: number | undefined;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function tallyOf({ columns, sets }: Table, suit: Suit): SuitTally {
  const runs = columns.flatMap(({ up }) => runsOf(up)).filter(([card]) => suitOf(card) === suit);
  const cards = runs.flat();
  const seen = setOf(suit).map((card) => cards.filter((other) => other === card).length);
  const copies = sets.filter((set) => set === suit).length;
  return {
    suit,
    unseen: seen.map((count) => copies - count),
    missing: seen.flatMap((count, i) => (count === 0 ? [i + 1] : [])).reverse(),
    longestRun: Math.max(0, ...runs.map((run) => run.length)),
  };
}

/** What a player with a pencil could work out from the table. */
export function countOf(table: Table): CardCount {
  const suits = SUITS.filter((suit) => table.sets.includes(suit)).map((suit) => tallyOf(table, suit));
  const byRank = Array.from({ length: KING }, (_, i) => sum(suits.map(({ unseen }) => unseen[i])));
  const total = sum(byRank);
  const open = table.columns.flatMap(({ up }) => up.slice(-1));
  const hasPlace = (card: Card): boolean => emptyColumns(table).length > 0 || open.some((top) => goesOn(card, top));
  const placed = sum(
    suits.flatMap(({ suit, unseen }) => setOf(suit).map((card, i) => (hasPlace(card) ? unseen[i] : 0))),
  );
  const canTurn = table.columns.some(({ hiddenCount }) => hiddenCount > 0);
  return { suits, byRank, total, placeChance: canTurn ? placed / total : undefined };
}
