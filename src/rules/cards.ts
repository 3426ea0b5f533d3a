export const SUITS = ['S', 'H', 'D', 'C'] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUIT_COUNTS = [1, 2, 3, 4] as const;

export type Suit = (typeof SUITS)[number];
export type SuitCount = (typeof SUIT_COUNTS)[number];

/** A rank and a suit, such as `KS` or `TH`. */
export type Card = `${(typeof RANKS)[number]}${Suit}`;

export const ACE = 1;
export const KING = 13;

/** The Ace-to-King sets in a deck. */
export const SETS = 8;
export const DECK = SETS * KING;

const RANK_LETTERS = RANKS.join('');

/** From 1 for an Ace to 13 for a King. */
export const rankOf = (card: Card): number => RANK_LETTERS.indexOf(card[0]) + 1;

export const suitOf = (card: Card): Suit => card[1] as Suit;

export const cardOf = (rank: number, suit: Suit): Card => `${RANKS[rank - 1]}${suit}`;

/** One whole set, Ace first. */
export const setOf = (suit: Suit): Card[] => RANKS.map((rank): Card => `${rank}${suit}`);

/** Whether `card` may be put on `under`, whatever their suits. */
export const goesOn = (card: Card, under: Card): boolean => rankOf(under) === rankOf(card) + 1;

/** Whether `card` on `under` is part of one run. */
export const joins = (card: Card, under: Card): boolean => suitOf(card) === suitOf(under) && goesOn(card, under);

/** How many cards at the end of `cards` are each linked to the one before. */
function tailLength(cards: readonly Card[], linked: (card: Card, under: Card) => boolean): number {
  let start = Math.max(0, cards.length - 1);
  while (start > 0 && linked(cards[start], cards[start - 1])) start--;
  return cards.length - start;
}

/** How many of a column's face-up cards move as one. */
export const runLength = (up: readonly Card[]): number => tailLength(up, joins);

/** How many of a column's face-up cards descend by one, in any suits. */
export const sequenceLength = (up: readonly Card[]): number => tailLength(up, goesOn);

/** Splits face-up cards into their runs, from the covered end. */
export function runsOf(up: readonly Card[]): Card[][] {
  const starts = up.flatMap((card, i) => (i > 0 && joins(card, up[i - 1]) ? [] : [i]));
  return starts.map((start, i) => up.slice(start, starts[i + 1]));
}

/** Whether a column ends in a run from King to Ace, which leaves the table. */
export const endsInSuit = ({ up }: { readonly up: readonly Card[] }): boolean =>
  up.length >= KING && runLength(up) === KING;
