// The columns and the stock of a game file: with every card known, or as the player sees them.
import type { Position } from '../game/position.js';
import { type Card, KING, SETS, type Suit, type SuitCount, setOf } from '../rules/cards.js';
import { accept, type Result, refuse } from '../rules/result.js';
import { COLUMNS, MOST_DEALS, type Table } from '../rules/table.js';
import { type DeckFault, isUnseen, missingSets, parseCard, parseSuit, setsInPlay, suitCountOf } from './cards.js';
import { atLine, type Field, fieldNamed, fieldsNamed, formatList, type Warn, wordsOf } from './fields.js';
import { excerpt, inWords, listed, plural } from './text.js';

const LARGEST_STOCK = MOST_DEALS * COLUMNS;
const DECK = SETS * KING;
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

function readCards(field: Field, text: string): Result<WrittenCard[], string> {
  const words = wordsOf(text, DECK);
  if (words.length > DECK) return refuse(atLine(field, TOO_MANY));
  const cards = words.map(parseCard);
  const stranger = words.find((word, i) => !cards[i] && !isUnseen(word));
  return stranger ? refuse(atLine(field, `${excerpt(stranger)} is not a card`)) : accept(cards);
}

function readColumn(field: Field | undefined): Result<WrittenLayout['columns'][number], string> {
  if (!field) return accept({ down: [], up: [] });
  const fault = (cause: string): Result<never, string> => refuse(atLine(field, `column ${field.key} ${cause}`));
  const parts = field.value.split('|', 3);
  if (parts.length > 2) return fault('has more than one |');
  const cards = readCards(field, parts.join(' '));
  if (!cards.ok) return cards;
  const hidden = parts.length === 2 ? wordsOf(parts[0]).length : cards.value.findIndex(Boolean);
  const up = cards.value.slice(Math.max(0, hidden));
  if (cards.value.length > 0 && !up.at(-1)) return fault('must end with a face-up card');
  if (up.includes(undefined)) return fault('has ?? among its face-up cards');
  return accept({ down: cards.value.slice(0, hidden), up: known(up) });
}

function readStock(fields: readonly Field[], deals: Field | undefined): Result<WrittenCard[], string> {
  const stock: WrittenCard[] = [];
  for (const field of fields) {
    const cards = readCards(field, field.value);
    if (!cards.ok) return cards;
    if (stock.push(...cards.value) > DECK) return refuse(atLine(field, TOO_MANY));
  }
  const holds = `the stock holds ${plural(stock.length, 'card')}`;
  if (stock.length % COLUMNS !== 0 || stock.length > LARGEST_STOCK) {
    return refuse(atLine(fields[0], `${holds}, not 0, 10, 20, 30, 40 or 50`));
  }
  if (!deals) return accept(stock);
  const count = Number(/^\d$/.exec(wordsOf(deals.value).join())?.[0]);
  if (!(count <= MOST_DEALS)) return refuse(atLine(deals, `deals must be 0 to 5, not "${excerpt(deals.value)}"`));
  if (stock.length === 0) return accept(Array<WrittenCard>(count * COLUMNS).fill(undefined));
  return stock.length === count * COLUMNS
    ? accept(stock)
    : refuse(atLine(deals, `${plural(count, 'deal')}, but ${holds}`));
}

function readFinished(field: Field, cardCount: number): Result<Suit[], string> {
  const words = wordsOf(field.value, SETS);
  const suits = words.map(parseSuit).filter((suit) => suit !== undefined);
  const stranger = words.find((word) => !parseSuit(word));
  if (stranger) return refuse(atLine(field, `${excerpt(stranger)} is not a suit: S, H, D or C`));
  if (cardCount + suits.length * KING === DECK) return accept(suits);
  const counted = `${plural(suits.length, 'finished suit')} and ${plural(cardCount, 'card')} in play`;
  return refuse(atLine(field, `${counted} do not make the deck's ${DECK}`));
}

function readWritten(fields: readonly Field[]): Result<WrittenLayout, string> {
  const columns: WrittenLayout['columns'][number][] = [];
  for (let number = 1; number <= COLUMNS; number++) {
    const column = readColumn(fieldNamed(fields, String(number)));
    if (!column.ok) return column;
    columns.push(column.value);
  }
  const stock = readStock(fieldsNamed(fields, 'stock'), fieldNamed(fields, 'deals'));
  if (!stock.ok) return stock;
  const cards = columns.flatMap(({ down, up }) => down.concat(up)).concat(stock.value);
  const named = fieldNamed(fields, 'finished');
  const finished = named?.value ? readFinished(named, cards.length) : accept(undefined);
  return finished.ok ? accept({ columns, stock: stock.value, cards, finished: finished.value }) : finished;
}

/** A fault of the deck, with the lines that hold the card that there are too many of. */
function located({ cause, surplus }: DeckFault, fields: readonly Field[]): Result<never, string> {
  const lines = fields
    .filter((field) => surplus && holdsCards(field) && cardWords(field).map(parseCard).includes(surplus))
    .map(({ line }) => line);
  return refuse(lines.length > 0 ? `line${lines.length > 1 ? 's' : ''} ${listed(lines)}: ${cause}` : cause);
}

/** What a file says beside its cards. With no suit count, the cards give it. */
export interface StatedRules {
  readonly suits: SuitCount | undefined;
  readonly relaxed: boolean;
}

/** The position in a file that has no `unseenField`. */
export function readLayout(fields: readonly Field[], stated: StatedRules): Result<Position, string> {
  const written = readWritten(fields);
  if (!written.ok) return written;
  const cards = known(written.value.cards);
  const everyCard = cards.concat(written.value.finished?.flatMap(setOf) ?? []);
  const suits = stated.suits ?? suitCountOf(everyCard);
  const missing = missingSets(cards.length > 0 ? everyCard : cards, suits);
  if (!missing.ok) return located(missing.reason, fields);
  const columns = written.value.columns.map(({ down, up }) => ({ down: known(down), up }));
  const finished = written.value.finished ?? missing.value;
  return accept({ suits, relaxed: stated.relaxed, columns, stock: known(written.value.stock), finished });
}

/** What a player sees of the layout in a file, which may have unseen cards. */
export function readTable(fields: readonly Field[], stated: StatedRules, warn?: Warn): Result<Table, string> {
  const written = readWritten(fields);
  if (!written.ok) return written;
  const { columns, stock, cards, finished = [] } = written.value;
  if (cards.length === stock.length && !hasLayout(fields))
    return refuse('a table needs its columns, such as "1: ?? ?? | 9S"');
  if (cards.length % KING !== 0 || cards.length > DECK) {
    const counted = `${plural(cards.length - stock.length, 'card')} and ${inWords(stock.length / COLUMNS)} deals`;
    return refuse(`${counted} are not one to eight whole sets of 13: check the number of ?? and the "deals:" line`);
  }
  const seen = known(cards);
  const suits = stated.suits ?? suitCountOf(seen.concat(finished.flatMap(setOf)));
  const sets = setsInPlay(seen, suits, SETS - cards.length / KING, finished);
  if (!sets.ok) return located(sets.reason, fields);
  const named = seen.length - columns.flatMap(({ up }) => up).length;
  if (named > 0) warn?.(`the file names ${named} of the hidden cards, and the hint used none of them`);
  return accept({
    columns: columns.map(({ down, up }) => ({ hiddenCount: down.length, up })),
    dealsLeft: stock.length / COLUMNS,
    relaxed: stated.relaxed,
    sets: sets.value,
  });
}

export function formatLayout({ columns, stock }: Position): string {
  const lines = columns.map(({ down, up }, i) => [`${i + 1}:`, ...down, ...(down.length > 0 ? ['|'] : []), ...up]);
  return (
    lines.map((line) => `${line.join(' ')}\n`).join('') + (formatList('stock', stock, LARGEST_STOCK) || 'stock:\n')
  );
}
