import { type Column, cardsOf, type Position } from '../game/position.js';
import { type Card, KING, SETS, SUIT_COUNTS, SUITS, type Suit, type SuitCount, setOf, suitOf } from '../rules/cards.js';
import { accept, type Result, refuse } from '../rules/result.js';
import { COLUMNS } from '../rules/table.js';
import { parseCard } from './cards.js';
import { atLine, type Field, fieldNamed, fieldsNamed, formatList, wordsOf } from './fields.js';
import { excerpt, inWords, listed, plural } from './text.js';

const LARGEST_STOCK = 50;
const DECK = SETS * KING;

const columnFields = (fields: readonly Field[]): (Field | undefined)[] =>
  Array.from({ length: COLUMNS }, (_, i) => fieldNamed(fields, String(i + 1)));

export const hasLayout = (fields: readonly Field[]): boolean =>
  columnFields(fields).some(Boolean) || fieldsNamed(fields, 'stock').some(({ value }) => value !== '');

function readCards(field: Field, text: string): Result<Card[], string> {
  const cards: Card[] = [];
  const words = wordsOf(text, DECK);
  if (words.length > DECK) return refuse(atLine(field, `more cards than the deck's ${DECK}`));
  for (const word of words) {
    const card = parseCard(word);
    if (!card) return refuse(atLine(field, `${excerpt(word)} is not a card`));
    cards.push(card);
  }
  return accept(cards);
}

function readColumn(field: Field | undefined): Result<Column, string> {
  if (!field) return accept({ down: [], up: [] });
  const parts = field.value.split('|', 3);
  if (parts.length > 2) return refuse(atLine(field, `column ${field.key} has more than one |`));
  const down = readCards(field, parts.length === 2 ? parts[0] : '');
  if (!down.ok) return down;
  const up = readCards(field, parts[parts.length - 1]);
  if (!up.ok) return up;
  if (down.value.length > 0 && up.value.length === 0) {
    return refuse(atLine(field, `column ${field.key} must end with a face-up card`));
  }
  return accept({ down: down.value, up: up.value });
}

function readStock(fields: readonly Field[]): Result<Card[], string> {
  const rows: Card[][] = [];
  for (const field of fields) {
    const cards = readCards(field, field.value);
    if (!cards.ok) return cards;
    rows.push(cards.value);
  }
  const stock = rows.flat();
  if (stock.length % COLUMNS === 0 && stock.length <= LARGEST_STOCK) return accept(stock);
  return refuse(atLine(fields[0], `the stock holds ${plural(stock.length, 'card')}, not 0, 10, 20, 30, 40 or 50`));
}

const countIn = (cards: readonly Card[], suit: Suit): number => cards.filter((card) => suitOf(card) === suit).length;

/** The suit of each of the eight sets, in a deck that these cards could be from. Like suits stand together. */
function deckOf(suits: SuitCount, cards: readonly Card[]): Suit[] {
  const present = SUITS.filter((suit) => countIn(cards, suit) > 0);
  const chosen = [...new Set([...present, ...(suits === 3 ? (['S', 'H', 'C'] as const) : SUITS)])].slice(0, suits);
  if (suits !== 3) return chosen.flatMap((suit) => Array<Suit>(SETS / suits).fill(suit));
  // One of three suits has four sets: spades, unless the cards show otherwise.
  const doubled =
    chosen.find((suit) => countIn(cards, suit) > 2 * KING) ?? chosen.find((suit) => suit === 'S') ?? chosen[0];
  return chosen.flatMap((suit) => Array<Suit>(suit === doubled ? 4 : 2).fill(suit));
}

/** The fewest suits that the cards need. Three suits that a four-suit deck could hold are the end of such a game. */
function suitCountOf(cards: readonly Card[]): SuitCount {
  const counts = SUITS.map((suit) => countIn(cards, suit)).filter((count) => count > 0);
  if (counts.length === 3 && counts.every((count) => count < 3 * KING)) return 4;
  return SUIT_COUNTS.find((count) => count >= counts.length) ?? 4;
}

/** Checks that the cards are whole sets from one deck, and returns the sets that have left it. */
function missingSets(
  cards: readonly Card[],
  suits: SuitCount,
  placesOf: (card: Card) => string,
): Result<Suit[], string> {
  const present = SUITS.filter((suit) => cards.some((card) => suitOf(card) === suit));
  if (present.length === 0) return refuse('the layout holds no cards');
  if (present.length > suits) {
    return refuse(`the cards are of ${inWords(present.length)} suits, but the file says "suits: ${suits}"`);
  }
  const counts = new Map<Card, number>();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  const countOf = (card: Card): number => counts.get(card) ?? 0;
  const deck = deckOf(suits, cards);
  const copiesOf = (card: Card): number => deck.filter((suit) => suit === suitOf(card)).length;
  const surplus = cards.find((card) => countOf(card) > copiesOf(card));
  if (surplus) {
    return refuse(
      `${placesOf(surplus)}: ${inWords(countOf(surplus))} ${surplus}, but the deck holds ${inWords(copiesOf(surplus))}`,
    );
  }
  for (const set of present.map(setOf)) {
    const byCount = set.toSorted((a, b) => countOf(a) - countOf(b));
    const [rarest, commonest] = [byCount[0], byCount[set.length - 1]];
    if (countOf(rarest) === countOf(commonest)) continue;
    const tally = (card: Card): string => `${inWords(countOf(card))} ${card}`;
    return refuse(`the cards are not whole Ace-to-King sets: ${tally(rarest)}, but ${tally(commonest)}`);
  }
  return accept(deck.filter((suit, i) => i - deck.indexOf(suit) >= countOf(`K${suit}`)));
}

/** The position that a file's columns and stock describe. With no suit count, the cards give it. */
export function readLayout(
  fields: readonly Field[],
  stated: SuitCount | undefined,
  relaxed: boolean,
): Result<Position, string> {
  const columns: Column[] = [];
  for (const field of columnFields(fields)) {
    const column = readColumn(field);
    if (!column.ok) return column;
    columns.push(column.value);
  }
  const stock = readStock(fieldsNamed(fields, 'stock'));
  if (!stock.ok) return stock;
  const cards = cardsOf({ columns, stock: stock.value });
  const suits = stated ?? suitCountOf(cards);
  const placesOf = (card: Card): string => {
    const holds = (field: Field): boolean =>
      wordsOf(field.value.replace('|', ' ')).some((word) => parseCard(word) === card);
    const lines = fields.filter((field) => /^(\d+|stock)$/.test(field.key) && holds(field)).map(({ line }) => line);
    return `line${lines.length > 1 ? 's' : ''} ${listed(lines)}`;
  };
  const finished = missingSets(cards, suits, placesOf);
  return finished.ok ? accept({ suits, relaxed, columns, stock: stock.value, finished: finished.value }) : finished;
}

export function formatLayout({ columns, stock }: Position): string {
  const lines = columns.map(({ down, up }, i) => [`${i + 1}:`, ...down, ...(down.length > 0 ? ['|'] : []), ...up]);
  return (
    lines.map((line) => `${line.join(' ')}\n`).join('') + (formatList('stock', stock, LARGEST_STOCK) || 'stock:\n')
  );
}
