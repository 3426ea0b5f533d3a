import { type Card, goesOn, rankOf, runLength, sequenceLength, suitOf } from './cards.js';
import { accept, type Result, refuse } from './result.js';
import { COLUMNS, cardsInColumns, emptyColumns, isEmpty, type Spread } from './table.js';

/** Columns count from 0 here, and from 1 in text. */
export interface CardMove {
  readonly kind: 'cards';
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

interface DealMove {
  readonly kind: 'deal';
}

export type Move = CardMove | DealMove;

/** Without a count: the cards that fit, or the whole run onto an empty column. */
export interface CardRequest {
  readonly kind: 'cards';
  readonly from: number;
  readonly to: number;
  readonly count?: number;
}

export type MoveRequest = CardRequest | DealMove;

export const DEAL: DealMove = Object.freeze({ kind: 'deal' });

export const isColumn = (index: number): boolean => Number.isInteger(index) && index >= 0 && index < COLUMNS;

export const isSameMove = (one: Move, other: Move): boolean =>
  one.kind === 'cards' && other.kind === 'cards'
    ? one.from === other.from && one.to === other.to && one.count === other.count
    : one.kind === other.kind;

/** Why a move is not legal. */
export type Refusal =
  | { readonly code: 'no-such-column' }
  | { readonly code: 'same-column' }
  | { readonly code: 'nothing-to-move'; readonly column: number }
  | { readonly code: 'bad-count'; readonly column: number; readonly movable: number }
  | { readonly code: 'mixed-suits'; readonly cards: readonly Card[] }
  | { readonly code: 'does-not-fit'; readonly card: Card; readonly onto: Card }
  | { readonly code: 'stock-empty' }
  | { readonly code: 'gap-blocks-deal'; readonly columns: readonly number[] };

function checkDeal(table: Spread): Result<Move, Refusal> {
  if (table.dealsLeft === 0) return refuse({ code: 'stock-empty' });
  const gaps = emptyColumns(table);
  const mustFill = !table.relaxed && cardsInColumns(table) >= COLUMNS;
  return mustFill && gaps.length > 0 ? refuse({ code: 'gap-blocks-deal', columns: gaps }) : accept(DEAL);
}

/** The descending cards that would fit on `onto`, or else the whole run. */
function impliedCount(up: readonly Card[], onto: Card | undefined): number {
  const fitting = onto ? rankOf(onto) - rankOf(up[up.length - 1]) : 0;
  return fitting >= 1 && fitting <= sequenceLength(up) ? fitting : runLength(up);
}

function checkCards(table: Spread, { from, to, count: asked }: CardRequest): Result<Move, Refusal> {
  if (!isColumn(from) || !isColumn(to)) return refuse({ code: 'no-such-column' });
  if (from === to) return refuse({ code: 'same-column' });
  const { up } = table.columns[from];
  if (up.length === 0) return refuse({ code: 'nothing-to-move', column: from });
  const onto = table.columns[to].up.at(-1);
  const count = asked ?? impliedCount(up, onto);
  if (!Number.isInteger(count) || count < 1 || count > sequenceLength(up)) {
    return refuse({ code: 'bad-count', column: from, movable: runLength(up) });
  }
  const card = up[up.length - count];
  if (onto && !goesOn(card, onto)) return refuse({ code: 'does-not-fit', card, onto });
  if (count > runLength(up)) return refuse({ code: 'mixed-suits', cards: up.slice(-count) });
  return accept({ kind: 'cards', from, to, count });
}

/** The one judge of legality: the exact move that a request means, or why it is refused. */
export const checkMove = (table: Spread, request: MoveRequest): Result<Move, Refusal> =>
  request.kind === 'deal' ? checkDeal(table) : checkCards(table, request);

/** Every legal move, each with its count. */
export function legalMoves(table: Spread): Move[] {
  const requests = table.columns.flatMap(({ up }, from) =>
    table.columns.flatMap((target, to): CardRequest[] =>
      isEmpty(target)
        ? Array.from({ length: runLength(up) }, (_, i) => ({ kind: 'cards', from, to, count: i + 1 }))
        : [{ kind: 'cards', from, to }],
    ),
  );
  return [...requests, DEAL].flatMap((request) => {
    const checked = checkMove(table, request);
    return checked.ok ? [checked.value] : [];
  });
}

/** What a move's cards land on, best first. */
export const LANDINGS = ['suit', 'card', 'empty'] as const;
export type Landing = (typeof LANDINGS)[number];

export function landingOf(table: Spread, { from, to, count }: CardMove): Landing {
  const onto = table.columns[to].up.at(-1);
  if (!onto) return 'empty';
  const { up } = table.columns[from];
  return suitOf(up[up.length - count]) === suitOf(onto) ? 'suit' : 'card';
}
