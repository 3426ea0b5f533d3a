// The columns and the stock of a game file: with every card known, or as the player sees them.
import type { Position } from '../game/position.js';
import { type Card, DECK, KING, SETS, type Suit, type SuitCount, setOf } from '../rules/cards.js';
import { COLUMNS, MOST_DEALS, type Table } from '../rules/table.js';
import { type DeckFault, isUnseen, missingSets, parseCard, parseSuit, setsInPlay, suitCountOf } from './cards.js';
import { type Field, fail, fieldNamed, fieldsNamed, formatList, type Warn, wordsOf } from './fields.js';
import { excerpt, inWords, listed, plural } from './text.js';

const LARGEST_STOCK = MOST_DEALS * COLUMNS;
const TOO_MANY = `more cards than the deck's ${DECK}`;

/** A card as it is written: `undefined` for `??`. */
type WrittenCard = Card | undefined;

interface WrittenLayout {
  readonly columns: readonly { readonly down: readonly WrittenCard[]; readonly up: readonly Card[] }[];
  readonly stock: readonly WrittenCard[];
  /** Every card of the columns and the stock. */
  readonly cards: readonly WrittenCard[];
  /** What `finished` says, if it is there. */
  readonly finished: readonly Suit[] | undefined;
}

const known = (cards: readonly WrittenCard[]): Card[] => cards.filter((card) => card !== undefined);

const holdsCards = ({ key }: Field): boolean => /^(\d+|stock)$/.test(key);

const cardWords = ({ value }: Field): string[] => wordsOf(value.replace('|', ' '), DECK);

export const hasLayout = (fields: readonly Field[]): boolean =>
  fields.some((field) => holdsCards(field) && (field.key !== 'stock' || field.value !== ''));

/** The first field that stands for cards without naming them. */
export function unseenField(fields: readonly Field[]): Field | undefined {
  const hasStock = fieldsNamed(fields, 'stock').some(({ value }) => value !== '');
  return fields.find((field) =>
    field.key === 'deals'
      ? !hasStock && wordsOf(field.value).join() !== '0'
      : holdsCards(field) && /[?#x-]/i.test(field.value) && cardWords(field).some(isUnseen),
  );
}

function readCards(field: Field, text: string): WrittenCard[] {
  const words = wordsOf(text, DECK);
  if (words.length > DECK) fail(TOO_MANY, field);
  return words.map((word) =>
    isUnseen(word) ? undefined : (parseCard(word) ?? fail(`${excerpt(word)} is not a card`, field)),
  );
}

function readColumn(field: Field | undefined): WrittenLayout['columns'][number] {
  if (!field) return { down: [], up: [] };
  const parts = field.value.split('|', 3);
  if (parts.length > 2) fail(`column ${field.key} has more than one |`, field);
  const cards = readCards(field, parts.join(' '));
  const hidden = parts.length === 2 ? wordsOf(parts[0]).length : cards.findIndex(Boolean);
  const up = cards.slice(Math.max(0, hidden));
  if (cards.length > 0 && !up.at(-1)) fail(`column ${field.key} must end with a face-up card`, field);
  if (up.includes(undefined)) fail(`column ${field.key} has ?? among its face-up cards`, field);
  return { down: cards.slice(0, hidden), up: known(up) };
}

function readStock(fields: readonly Field[], deals: Field | undefined): WrittenCard[] {
  const stock: WrittenCard[] = [];
  for (const field of fields) if (stock.push(...readCards(field, field.value)) > DECK) fail(TOO_MANY, field);
  const holds = `the stock holds ${plural(stock.length, 'card')}`;
  if (stock.length % COLUMNS !== 0 || stock.length > LARGEST_STOCK)
    fail(`${holds}, not 0, 10, 20, 30, 40 or 50`, fields[0]);
  if (!deals) return stock;
  const count = Number(/^\d$/.exec(wordsOf(deals.value).join())?.[0]);
  if (!(count <= MOST_DEALS)) fail(`deals must be 0 to 5, not "${excerpt(deals.value)}"`, deals);
  if (stock.length === 0) return Array<WrittenCard>(count * COLUMNS).fill(undefined);
  return stock.length === count * COLUMNS ? stock : fail(`${plural(count, 'deal')}, but ${holds}`, deals);
}

function readFinished(field: Field, cardCount: number): Suit[] {
  const words = wordsOf(field.value, SETS);
  const suits = words.map((word) => parseSuit(word) ?? fail(`${excerpt(word)} is not a suit: S, H, D or C`, field));
  if (cardCount + suits.length * KING === DECK) return suits;
  const counted = `${plural(suits.length, 'finished suit')} and ${plural(cardCount, 'card')} in play`;
  fail(`${counted} do not make the deck's ${DECK}`, field);
}

function readWritten(fields: readonly Field[]): WrittenLayout {
  const columns = Array.from({ length: COLUMNS }, (_, i) => readColumn(fieldNamed(fields, String(i + 1))));
  const stock = readStock(fieldsNamed(fields, 'stock'), fieldNamed(fields, 'deals'));
  const cards = columns.flatMap(({ down, up }) => down.concat(up)).concat(stock);
  const named = fieldNamed(fields, 'finished');
  return { columns, stock, cards, finished: named?.value ? readFinished(named, cards.length) : undefined };
}

/** Fails with the lines that hold the card that there are too many of. */
function failDeck({ cause, surplus }: DeckFault, fields: readonly Field[]): never {
  const lines = fields
    .filter((field) => surplus && holdsCards(field) && cardWords(field).map(parseCard).includes(surplus))
    .map(({ line }) => line);
  fail(lines.length > 0 ? `line${lines.length > 1 ? 's' : ''} ${listed(lines)}: ${cause}` : cause);
}

/** What a file says beside its cards. With no suit count, the cards give it. */
export interface StatedRules {
  readonly suits: SuitCount | undefined;
  readonly relaxed: boolean;
}

/** The position in a file that has no `unseenField`. */
export function readLayout(fields: readonly Field[], stated: StatedRules): Position {
  const { columns: written, stock, cards, finished } = readWritten(fields);
  const everyCard = known(cards).concat(finished?.flatMap(setOf) ?? []);
  const suits = stated.suits ?? suitCountOf(everyCard);
  const missing = missingSets(cards.some(Boolean) ? everyCard : [], suits);
  if (!missing.ok) failDeck(missing.reason, fields);
  const columns = written.map(({ down, up }) => ({ down: known(down), up }));
  return { suits, relaxed: stated.relaxed, columns, stock: known(stock), finished: finished ?? missing.value };
}

/** What a player sees of the layout in a file, which may have unseen cards. */
export function readTable(fields: readonly Field[], stated: StatedRules, warn?: Warn): Table {
  const { columns, stock, cards, finished = [] } = readWritten(fields);
  if (cards.length === stock.length && !hasLayout(fields)) fail('a table needs its columns, such as "1: ?? ?? | 9S"');
  if (cards.length % KING !== 0 || cards.length > DECK) {
    const counted = `${plural(cards.length - stock.length, 'card')} and ${inWords(stock.length / COLUMNS)} deals`;
    fail(`${counted} are not one to eight whole sets of 13: check the number of ?? and the "deals:" line`);
  }
  const seen = known(cards);
  const suits = stated.suits ?? suitCountOf(seen.concat(finished.flatMap(setOf)));
  const sets = setsInPlay(seen, suits, SETS - cards.length / KING, finished);
  if (!sets.ok) failDeck(sets.reason, fields);
  const named = seen.length - columns.flatMap(({ up }) => up).length;
  if (named > 0) warn?.(`the file names ${named} of the hidden cards, and the hint used none of them`);
  return {
    columns: columns.map(({ down, up }) => ({ hiddenCount: down.length, up })),
    dealsLeft: stock.length / COLUMNS,
    relaxed: stated.relaxed,
    sets: sets.value,
  };
}

export function formatLayout({ columns, stock }: Position): string {
  const lines = columns.map(({ down, up }, i) => [`${i + 1}:`, ...down, ...(down.length > 0 ? ['|'] : []), ...up]);
  return (
    lines.map((line) => `${line.join(' ')}\n`).join('') + (formatList('stock', stock, LARGEST_STOCK) || 'stock:\n')
  );
}
