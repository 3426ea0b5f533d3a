import { ACE, type Card, cardOf, RANKS, rankOf, SUITS, type Suit, suitOf } from '../rules/cards.js';

const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { S: '♠', H: '♥', D: '♦', C: '♣' };

/** Three spellings of the four suits, each in the order of `SUITS`. */
const SUIT_SPELLINGS = 'SHDC♠♥♦♣♤♡♢♧';

const SUIT_WORDS = ['spades', 'hearts', 'diamonds', 'clubs'];

export const suitName = (suit: Suit): string => SUIT_WORDS[SUITS.indexOf(suit)];

/** Reads `S`, `♠`, `spade` or `spades`. */
export function parseSuit(text: string): Suit | undefined {
  if (text.length === 1) return SUITS[SUIT_SPELLINGS.indexOf(text.toUpperCase()) % SUITS.length];
  return SUITS[SUIT_WORDS.indexOf(text.toLowerCase().replace(/s?$/, 's'))];
}

/** Reads `KS`, `ks`, `10h`, `0h` or `9♦`. */
export function parseCard(text: string): Card | undefined {
  const [, rank = '', symbol = ''] = /^(1?0|[A2-9TJQK])([SHDC♠♥♦♣♤♡♢♧])$/i.exec(text) ?? [];
  const suit = parseSuit(symbol);
  return suit && cardOf(RANKS.join('').indexOf(rank.endsWith('0') ? 'T' : rank.toUpperCase()) + 1, suit);
}

export const rankLabel = (card: Card): string => (rankOf(card) === 10 ? '10' : card[0]);

export const suitLabel = (suit: Suit, ascii: boolean): string => (ascii ? suit : SUIT_SYMBOLS[suit]);

/** A card as it is printed on the table: `10H` or `10♥`. */
export const cardLabel = (card: Card, ascii: boolean): string => rankLabel(card) + suitLabel(suitOf(card), ascii);

export const RANK_NAMES: Readonly<Record<number, string>> = { 1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King' };

export const rankName = (rank: number): string => RANK_NAMES[rank] ?? String(rank);

export const rankPhrase = (rank: number): string => `${rank === ACE || rank === 8 ? 'an' : 'a'} ${rankName(rank)}`;
