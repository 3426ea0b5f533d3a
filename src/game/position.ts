import { type Card, endsInSuit, KING, rankOf, type Suit, type SuitCount, suitOf } from '../rules/cards.js';
import { type CardMove, checkMove, type Move, type MoveRequest, type Refusal } from '../rules/moves.js';
import { accept, type Result } from '../rules/result.js';
import { COLUMNS, type Spread, type Table } from '../rules/table.js';

/** Both lists run from the covered end to the open end. */
export interface Column {
  readonly down: readonly Card[];
  readonly up: readonly Card[];
}

/** Where every card is, the hidden ones too. */
export interface Position {
  readonly suits: SuitCount;
  readonly relaxed: boolean;
  readonly columns: readonly Column[];
  /** In dealing order. */
  readonly stock: readonly Card[];
  /** The suits that have left the table, in the order they left. */
  readonly finished: readonly Suit[];
}

export interface Played {
  readonly move: Move;
  readonly position: Position;
}

export const cardsOf = ({ columns, stock }: Pick<Position, 'columns' | 'stock'>): Card[] =>
  ([] as Card[]).concat(...columns.map(({ down, up }) => down.concat(up)), stock);

/** Each set in play has one King. Sorting keeps the order of the hidden ones secret. */
const setsInPlay = (position: Position): Suit[] =>
  cardsOf(position)
    .filter((card) => rankOf(card) === KING)
    .map(suitOf)
    .sort();

export const spreadOf = (position: Position): Spread => ({
  columns: position.columns.map(({ down, up }) => ({ hiddenCount: down.length, up })),
  dealsLeft: position.stock.length / COLUMNS,
  relaxed: position.relaxed,
});

/** What the player sees. */
export const tableOf = (position: Position): Table => ({ ...spreadOf(position), sets: setsInPlay(position) });

export const faceDownCount = ({ columns }: Position): number => columns.reduce((sum, { down }) => sum + down.length, 0);

/** Whether no card is face down. */
export const isOpen = (position: Position): boolean => faceDownCount(position) === 0;

const isSameCards = (one: readonly Card[], other: readonly Card[]): boolean =>
  one.length === other.length && one.every((card, i) => card === other[i]);

/** Whether every card lies in the same place, the same way up. */
export const isSameLayout = (one: Position, other: Position): boolean =>
  one.columns.every(
    ({ down, up }, i) => isSameCards(up, other.columns[i].up) && isSameCards(down, other.columns[i].down),
  ) && isSameCards(one.stock, other.stock);

export const isWon = ({ columns, stock }: Position): boolean =>
  stock.length === 0 && columns.every(({ up }) => up.length === 0);

function dealRow(position: Position): Position {
  const { columns, stock } = position;
  return {
    ...position,
    columns: columns.map(({ down, up }, i) => ({ down, up: up.concat(stock[i]) })),
    stock: stock.slice(COLUMNS),
  };
}

function moveCards(position: Position, { from, to, count }: CardMove): Position {
  const source = position.columns[from];
  const target = position.columns[to];
  const columns = position.columns
    .with(from, { down: source.down, up: source.up.slice(0, -count) })
    .with(to, { down: target.down, up: target.up.concat(source.up.slice(-count)) });
  return { ...position, columns };
}

function settleColumn(column: Column): Column {
  const { down } = column;
  const up = endsInSuit(column) ? column.up.slice(0, -KING) : column.up;
  if (up.length === 0 && down.length > 0) return { down: down.slice(0, -1), up: down.slice(-1) };
  return up === column.up ? column : { down, up };
}

/** Takes off finished suits and turns over uncovered cards, in every column. */
export function settle(position: Position): Position {
  const leaving = position.columns.filter(endsInSuit).map(({ up }) => suitOf(up[up.length - 1]));
  const finished = leaving.length > 0 ? position.finished.concat(leaving) : position.finished;
  return { ...position, columns: position.columns.map(settleColumn), finished };
}

/** The position after one move, or why the move is refused. */
export function play(position: Position, request: MoveRequest): Result<Played, Refusal> {
  const checked = checkMove(spreadOf(position), request);
  if (!checked.ok) return checked;
  const move = checked.value;
  return accept({ move, position: settle(move.kind === 'deal' ? dealRow(position) : moveCards(position, move)) });
}

/** The position after a move that is known to be legal. */
export function playLegal(position: Position, move: Move): Position {
  const played = play(position, move);
  if (!played.ok) throw new Error('a recorded move does not replay');
  return played.value.position;
}
