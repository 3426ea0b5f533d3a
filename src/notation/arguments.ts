// What another program hands to the library, checked as a file would be. Types promise nothing there.
import { canonicalSeed, dealKpat, dealPosition, parseKpatNumber } from '../game/deal.js';
import { type Game, type GameAction, startGame } from '../game/game.js';
import { cardsOf, type Position, tableOf } from '../game/position.js';
import { type Card, DECK, KING, SETS, SUIT_COUNTS, SUITS, type Suit, suitOf } from '../rules/cards.js';
import { isColumn, type MoveRequest } from '../rules/moves.js';
import { COLUMNS, cardsInColumns, MOST_DEALS, type Table } from '../rules/table.js';
import { missingSets, parseCard } from './cards.js';

const propertiesOf = (value: unknown): Readonly<Record<string, unknown>> =>
  typeof value === 'object' ? { ...value } : {};

/** A copy of an array, whose holes become `undefined`. */
const itemsOf = (value: unknown, most: number): unknown[] | undefined =>
  Array.isArray(value) && value.length <= most ? Array.from(value) : undefined;

const isCount = (value: unknown, most: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;

function cardsIn(value: unknown): Card[] | undefined {
  const cards = itemsOf(value, DECK);
  return cards?.every((card): card is Card => typeof card === 'string' && parseCard(card) === card) ? cards : undefined;
}

function flagOf(name: string, value: unknown): boolean {
  if (value && value !== true && value !== 1) throw new TypeError(`${name} must be true or false`);
  return Boolean(value);
}

/** The game that these options deal. Throws a RangeError for a bad seed or suit count. */
export function dealFrom(options: unknown): Game {
  if (typeof options !== 'object' || !options)
    throw new TypeError("deal takes options, such as { seed: '42', suits: 4 }");
  const given = propertiesOf(options);
  const suits = SUIT_COUNTS.find((count) => count === given.suits);
  if (!suits) throw new RangeError('suits must be 1, 2, 3 or 4');
  const [relaxed, open, noUndo] = ['relaxed', 'open', 'noUndo'].map((name) => flagOf(name, given[name]));
  const { seed: name = '', kpat } = given;
  if (kpat !== undefined) {
    const number = parseKpatNumber(String(kpat));
    if (!number.ok || name !== '') throw new RangeError(number.ok ? 'give a seed or kpat, not both' : number.reason);
    return dealKpat({ kpat: number.value, suits, open, noUndo });
  }
  if (typeof name !== 'string' && typeof name !== 'bigint' && !Number.isFinite(name)) {
    throw new RangeError('the seed must be text or a number');
  }
  const seed = canonicalSeed(String(name));
  if (!seed.ok) throw new RangeError(seed.reason);
  return startGame(dealPosition({ seed: seed.value, suits, relaxed, open }), seed.value, { noUndo });
}

/** A copy of a move. Whether its numbers are columns is for the rules to say. */
function requestFrom(value: unknown): MoveRequest | undefined {
  const { kind, from, to, count } = propertiesOf(value);
  if (kind === 'deal') return { kind };
  return kind === 'cards' ? ({ kind, from, to, count: count ?? undefined } as MoveRequest) : undefined;
}

/** A copy of a move that can be written. Throws a TypeError for anything else. */
export function moveFrom(value: unknown): MoveRequest {
  const move = requestFrom(value);
  if (move?.kind === 'deal') return move;
  if (move && isColumn(move.from) && isColumn(move.to) && isCount(move.count ?? 1, 99)) return move;
  throw new TypeError("a move is { kind: 'deal' } or { kind: 'cards', from, to, count }, with columns from 0 to 9");
}

/** The other actions of the reducer belong to the game's own screens. */
export type LibraryAction = Extract<GameAction, { kind: 'cards' | 'deal' | 'turn' | 'undo' | 'redo' }>;

/** A copy of an action, if that is what the value is. */
export function actionFrom(value: unknown): LibraryAction | undefined {
  const { kind, moves } = propertiesOf(value);
  if (kind === 'turn') {
    const requests = itemsOf(moves, Infinity)?.map(requestFrom);
    return requests?.every((move) => move !== undefined) ? { kind, moves: requests } : undefined;
  }
  return kind === 'undo' || kind === 'redo' ? { kind } : requestFrom(value);
}

/** A copy of a visible table. Throws a TypeError that says why, if no game could show it. */
export function tableFrom(value: unknown): Table {
  const fault = (cause: string): TypeError => new TypeError(`this is not a game or a visible table: ${cause}`);
  const given = propertiesOf(value);
  const { dealsLeft } = given;
  const columns = itemsOf(given.columns, COLUMNS)?.map((column, i) => {
    const { hiddenCount, up: cards } = propertiesOf(column);
    const up = cardsIn(cards);
    if (!up || !isCount(hiddenCount, DECK))
      throw fault(`columns[${i}] must be { hiddenCount, up }, with cards such as 'TH'`);
    if (hiddenCount > 0 && up.length === 0) throw fault(`columns[${i}] must end with a face-up card`);
    return { hiddenCount, up };
  });
  if (columns?.length !== COLUMNS) throw fault('it must have ten columns');
  if (!isCount(dealsLeft, MOST_DEALS)) throw fault('dealsLeft must be 0 to 5');
  const sets = itemsOf(given.sets, SETS);
  if (!sets?.every((suit): suit is Suit => SUITS.includes(suit as Suit)))
    throw fault('sets must list up to eight suits');
  const table = { columns, dealsLeft, relaxed: flagOf('relaxed', given.relaxed), sets: sets.sort() };
  const count = cardsInColumns(table) + dealsLeft * COLUMNS;
  if (count !== sets.length * KING) throw fault(`it has ${count} cards, but its sets hold ${sets.length * KING}`);
  const seen = columns.flatMap(({ up }) => up);
  const surplus = seen.find(
    (card) => seen.filter((other) => other === card).length > sets.filter((suit) => suit === suitOf(card)).length,
  );
  if (surplus) throw fault(`it shows more ${surplus} than its sets hold`);
  return table;
}

function isPosition(value: unknown): value is Position {
  const { suits, columns, stock, finished } = propertiesOf(value);
  const piles = itemsOf(columns, COLUMNS)?.flatMap((column) => [propertiesOf(column).down, propertiesOf(column).up]);
  const suitCount = SUIT_COUNTS.find((count) => count === suits);
  if (!suitCount || !piles?.concat([stock]).every(cardsIn) || !Array.isArray(finished)) return false;
  const cards = cardsOf(value as Position);
  return tableFrom(tableOf(value as Position)).sets.length === 0 || missingSets(cards, suitCount).ok;
}

/** A game that has been copied, as by `structuredClone` or through JSON. Throws a TypeError for anything else. */
export function gameFrom(value: unknown): Game {
  const given = propertiesOf(value);
  const counts = ['moveCount', 'line', 'lineCount', 'penalties', 'undos', 'redoTurns'].map((name) => given[name]);
  if (!isPosition(given.start) || !isPosition(given.position) || !counts.every((count) => isCount(count, Infinity))) {
    throw new TypeError('this is not a game: use what deal gives, or the value that reduce or parseGame gives');
  }
  return { ...(value as Game) };
}
