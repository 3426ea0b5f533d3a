import { type Card, goesOn, joins, KING, rankOf, runLength } from './cards.js';
import { type CardMove, checkMove } from './moves.js';
import { accept, type Result, refuse } from './result.js';
import { emptyColumns, type Table } from './table.js';

/** Why a sequence cannot be carried. */
export type Lack =
  /** The cards are not a descending sequence, or do not go on that column: no room would help. */
  | { readonly code: 'fit' }
  /** Either that many more empty columns would do it, or one more open card of any of the `spares` ranks. */
  | { readonly code: 'room'; readonly columns: number; readonly spares: readonly number[] };

const NONE = -1;

/** A sequence to carry. A cut is an index into `cards`: the cards from there on are set aside for a while. */
interface Load {
  readonly cards: readonly Card[];
  readonly from: number;
  /** For each cut, a column whose open card takes the cards after it, or NONE. */
  readonly spares: readonly number[];
  /** Once the sequence has left: whether its column is empty, and the cut that its open card takes, or NONE. */
  readonly leavesGap: boolean;
  readonly leavesSpare: number;
  readonly known: Map<number, Way>;
}

/** The best way to carry part of a load: where to cut it, and the column for the rest (NONE for an empty one). */
interface Way {
  readonly moves: number;
  readonly cut: number;
  readonly spare: number;
}

const ONE_MOVE: Way = { moves: 1, cut: NONE, spare: NONE };
const NO_WAY: Way = { moves: Infinity, cut: NONE, spare: NONE };

function isRun(cards: readonly Card[], start: number, end: number): boolean {
  for (let i = start + 1; i < end; i++) if (!joins(cards[i], cards[i - 1])) return false;
  return true;
}

/** Carries cards `start` to `end` with `gaps` empty columns to spare. `left`: the load has left its own column. */
function bestWay(load: Load, start: number, end: number, gaps: number, left: boolean): Way {
  const key = ((start * 16 + end) * 16 + gaps) * 2 + Number(left);
  let best = load.known.get(key);
  if (best) return best;
  best = isRun(load.cards, start, end) ? ONE_MOVE : NO_WAY;
  const leaves = start === 0;
  for (let cut = start + 1; cut < end && best !== ONE_MOVE; cut++) {
    const spare = left && cut === load.leavesSpare ? load.from : load.spares[cut];
    // Cutting a run in two gains nothing unless a spare card takes the piece.
    if (spare === NONE && (gaps === 0 || joins(load.cards[cut], load.cards[cut - 1]))) continue;
    const others = spare === NONE ? gaps - 1 : gaps;
    const moves =
      bestWay(load, cut, end, others, left).moves +
      bestWay(load, start, cut, others, left).moves +
      bestWay(load, cut, end, others + Number(leaves && load.leavesGap), left || leaves).moves;
    if (moves < best.moves) best = { moves, cut, spare };
  }
  load.known.set(key, best);
  return best;
}

/** The moves of the best way. */
function carry(load: Load, start: number, move: CardMove, gaps: readonly number[], left: boolean): CardMove[] {
  const end = start + move.count;
  const { cut, spare } = bestWay(load, start, end, gaps.length, left);
  if (cut === NONE) return [move];
  const [rest, ...others] = spare === NONE ? gaps : [spare, ...gaps];
  const leaves = start === 0;
  const later = leaves && load.leavesGap ? [...others, load.from] : others;
  return [
    ...carry(load, cut, { ...move, to: rest, count: end - cut }, others, left),
    ...carry(load, start, { ...move, count: cut - start }, others, left),
    ...carry(load, cut, { ...move, from: rest, count: end - cut }, later, left || leaves),
  ];
}

function loadOf(table: Table, { from, to, count }: CardMove): Load {
  const { hiddenCount, up } = table.columns[from];
  const cards = up.slice(-count);
  const stays = up.slice(0, -count);
  // Cards that finished a suit while set aside would never come back.
  const takes = (under: readonly Card[], cut: number): boolean =>
    under.length > 0 &&
    goesOn(cards[cut], under[under.length - 1]) &&
    runLength(under.concat(cards.slice(cut))) !== KING;
  return {
    cards,
    from,
    spares: cards.map((_, cut) =>
      table.columns.findIndex((other, i) => i !== from && i !== to && takes(other.up, cut)),
    ),
    leavesGap: hiddenCount === 0 && stays.length === 0,
    leavesSpare: cards.findIndex((_, cut) => takes(stays, cut)),
    known: new Map(),
  };
}

const canCarry = (load: Load, gaps: number): boolean => bestWay(load, 0, load.cards.length, gaps, false) !== NO_WAY;

function lackOf(load: Load, gaps: number): Lack {
  let columns = 1;
  while (!canCarry(load, gaps + columns)) columns++;
  const helps = (cut: number): boolean =>
    load.spares[cut] === NONE && canCarry({ ...load, spares: load.spares.with(cut, 0), known: new Map() }, gaps);
  const spares = load.cards.slice(0, -1).flatMap((card, i) => (helps(i + 1) ? [rankOf(card)] : []));
  return { code: 'room', columns, spares };
}

/** Legal moves, through empty columns and spare cards, that together move a descending sequence and nothing else. */
export function planTransfer(table: Table, request: CardMove): Result<readonly CardMove[], Lack> {
  const checked = checkMove(table, request);
  if (!checked.ok && checked.reason.code !== 'mixed-suits') return refuse({ code: 'fit' });
  const load = loadOf(table, request);
  const gaps = emptyColumns(table).filter((column) => column !== request.to);
  return canCarry(load, gaps.length) ? accept(carry(load, 0, request, gaps, false)) : refuse(lackOf(load, gaps.length));
}
