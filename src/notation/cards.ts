import { type Card, cardOf, RANKS, rankOf, SUITS, type Suit, suitOf } from '../rules/cards.js';

const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { S: '♠', H: '♥', D: '♦', C: '♣' };

/** Three spellings of the four suits, each in the order of `SUITS`. */
const SUIT_SPELLINGS = 'SHDC♠♥♦♣♤♡♢♧';

/** Reads `KS`, `ks`, `10h` or `9♦`. */
export function parseCard(text: string): Card | undefined {
  const [, rank, suit] = /^(10|[A2-9TJQK])([SHDC♠♥♦♣♤♡♢♧])$/i.exec(text) ?? [];
  if (!rank) return undefined;
  const letter = rank === '10' ? 'T' : rank.toUpperCase();
  return cardOf(RANKS.join('').indexOf(letter) + 1, SUITS[SUIT_SPELLINGS.indexOf(suit.toUpperCase()) % SUITS.length]);
}

export const rankLabel = (card: Card): string => (rankOf(card) === 10 ? '10' : card[0]);

export const suitLabel = (suit: Suit, ascii: boolean): string => (ascii ? suit : SUIT_SYMBOLS[suit]);

/** A card as it is printed on the table: `10H` or `10♥`. */
export const cardLabel = (card: Card, ascii: boolean): string => rankLabel(card) + suitLabel(suitOf(card), ascii);
