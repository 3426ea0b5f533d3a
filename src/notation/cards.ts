// Cards as text, and whether written cards could be those of one deck.
import {
  ACE,
  type Card,
  KING,
  rankOf,
  SETS,
  SUIT_COUNTS,
  SUITS,
  type Suit,
  type SuitCount,
  setOf,
  suitOf,
} from '../rules/cards.js';
import { accept, type Result, refuse } from '../rules/result.js';
import { inWords } from './text.js';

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
  return suit && (`${rank.endsWith('0') ? 'T' : rank.toUpperCase()}${suit}` as Card);
}

/** Whether a word stands for a card that its writer cannot see. */
export const isUnseen = (word: string): boolean => /^(\?\??|xx|--|##)$/i.test(word);

export const isCardOrUnseen = (word: string): boolean => isUnseen(word) || parseCard(word) !== undefined;

export const rankLabel = (card: Card): string => (rankOf(card) === 10 ? '10' : card[0]);

export const suitLabel = (suit: Suit, ascii: boolean): string => (ascii ? suit : SUIT_SYMBOLS[suit]);

/** A card as it is printed on the table: `10H` or `10♥`. */
export const cardLabel = (card: Card, ascii: boolean): string => rankLabel(card) + suitLabel(suitOf(card), ascii);

export const RANK_NAMES: Readonly<Record<number, string>> = { 1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King' };

export const rankName = (rank: number): string => RANK_NAMES[rank] ?? String(rank);

export const rankPhrase = (rank: number): string => `${rank === ACE || rank === 8 ? 'an' : 'a'} ${rankName(rank)}`;

/** The surplus card, if there is one, lets a reader say where it was written. */
export interface DeckFault {
  readonly cause: string;
  readonly surplus?: Card;
}

const countOf = <Item>(items: readonly Item[], item: Item): number => items.filter((other) => other === item).length;

const suitsOf = (cards: readonly Card[]): Suit[] => SUITS.filter((suit) => cards.some((card) => suitOf(card) === suit));

/** The fewest sets of a suit that hold these cards. */
const setsNeeded = (cards: readonly Card[], suit: Suit): number =>
  Math.max(...setOf(suit).map((card) => countOf(cards, card)));

/** The fewest suits that the cards need. Three suits that a four-suit deck could hold are from such a game. */
export function suitCountOf(cards: readonly Card[]): SuitCount {
  const present = suitsOf(cards);
  if (present.length === 3 && present.every((suit) => setsNeeded(cards, suit) <= 2)) return 4;
  return SUIT_COUNTS.find((count) => count >= present.length) ?? 4;
}

/** The suit of each of the eight sets, in a deck that these cards could be from. Like suits stand together. */
function deckOf(cards: readonly Card[], suits: SuitCount): Suit[] {
  const usual = suits === 3 ? SUITS.filter((suit) => suit !== 'D') : SUITS;
  const chosen = [...new Set([...suitsOf(cards), ...usual])].slice(0, suits);
  // One of three suits has four sets: the first, unless the cards show otherwise.
  const doubled = chosen.find((suit) => setsNeeded(cards, suit) > 2) ?? SUITS.find((suit) => chosen.includes(suit));
  const setsOf = (suit: Suit): number => (suits === 3 ? 2 + 2 * Number(suit === doubled) : SETS / suits);
  return chosen.flatMap((suit) => Array<Suit>(setsOf(suit)).fill(suit));
}

/** A deck's sets that none of these cards need be from, and the rest. */
function divideDeck(cards: readonly Card[], suits: SuitCount): Result<{ spare: Suit[]; deck: Suit[] }, DeckFault> {
  const present = suitsOf(cards).length;
  if (present > suits) {
    return refuse({ cause: `the cards are of ${inWords(present)} suits, but the file says "suits: ${suits}"` });
  }
  const deck = deckOf(cards, suits);
  const surplus = cards.find((card) => countOf(cards, card) > countOf(deck, suitOf(card)));
  if (surplus) {
    const [found, held] = [countOf(cards, surplus), countOf(deck, suitOf(surplus))].map(inWords);
    return refuse({ cause: `${found} ${surplus}, but the deck holds ${held}`, surplus });
  }
  return accept({ deck, spare: deck.filter((suit, i) => i - deck.indexOf(suit) >= setsNeeded(cards, suit)) });
}

/** Checks that the cards are whole sets from one deck, and returns the sets that have left it. */
export function missingSets(cards: readonly Card[], suits: SuitCount): Result<Suit[], DeckFault> {
  if (cards.length === 0) return refuse({ cause: 'the layout holds no cards' });
  const divided = divideDeck(cards, suits);
  if (!divided.ok) return divided;
  for (const set of suitsOf(cards).map(setOf)) {
    const byCount = set.toSorted((a, b) => countOf(cards, a) - countOf(cards, b));
    const [rarest, commonest] = [byCount[0], byCount[KING - 1]];
    if (countOf(cards, rarest) === countOf(cards, commonest)) continue;
    const tally = (card: Card): string => `${inWords(countOf(cards, card))} ${card}`;
    return refuse({ cause: `the cards are not whole Ace-to-King sets: ${tally(rarest)}, but ${tally(commonest)}` });
  }
  return accept(divided.value.spare);
}

/** The sets still in play, sorted, when `left` sets have gone, of which only the `named` are known. */
export function setsInPlay(
  seen: readonly Card[],
  suits: SuitCount,
  left: number,
  named: readonly Suit[],
): Result<Suit[], DeckFault> {
  const divided = divideDeck(seen.concat(named.flatMap(setOf)), suits);
  if (!divided.ok) {
    const { cause } = divided.reason;
    return named.length > 0 ? refuse({ ...divided.reason, cause: `${cause} (counting the finished suits)` }) : divided;
  }
  const { deck, spare } = divided.value;
  const unnamed = left - named.length;
  const count = inWords(left);
  if (spare.length < unnamed)
    return refuse({ cause: `${count} of the eight sets must have left, but the cards that show are from too many` });
  if (unnamed > 0 && unnamed < spare.length && new Set(spare).size > 1)
    return refuse({ cause: `the cards do not show which suits have left: name ${count}, as in "finished: S H"` });
  const gone = [...named, ...spare.slice(0, unnamed)];
  return accept(deck.filter((suit, i) => i - deck.indexOf(suit) >= countOf(gone, suit)).sort());
}
