// The ways in which one line can fall short of another from the same table. A fault has two parts: what the first
// move of the worse line does, and what that puts out of reach.

import { type Card, joins, KING, rankOf, type Suit, suitOf } from '../../rules/cards.js';
import type { Table } from '../../rules/table.js';
import { isTurning } from '../table/foresee.js';
import { emptyCount, misfitCount, type Outline, type Step, stepsOf } from './outline.js';

export type Deed =
  | { readonly code: 'deals' }
  /** It buries `card` under another suit, and the better line moves that card. */
  | { readonly code: 'covers'; readonly card: Card }
  /** The better line puts `card` on `onto`. Its `column` is given where another card of that name shows. */
  | { readonly code: 'takes'; readonly onto: Card; readonly card: Card; readonly column?: number }
  /** `card` lands on another suit. The better line puts it on `home`, if that is given. */
  | { readonly code: 'strays'; readonly card: Card; readonly onto: Card; readonly home?: Card }
  | { readonly code: 'fills'; readonly card: Card }
  /** It turns a card that lies over `hidden` - 1 others. */
  | { readonly code: 'turns'; readonly column: number; readonly hidden: number }
  /** It covers `onto`, and the better line turns its card without that. */
  | { readonly code: 'idles'; readonly onto: Card }
  /** The better line finishes this suit now. */
  | { readonly code: 'delays'; readonly suit: Suit };

export type Loss =
  | { readonly code: 'way-on' }
  | { readonly code: 'suit'; readonly suit: Suit }
  /** `spent`: it is one that is empty now. `next`: the better line leaves this column to be emptied after it. */
  | { readonly code: 'column'; readonly spent: boolean; readonly next?: number }
  /** A King takes an empty column before the deal. The better line fills it with a card that can move on. */
  | { readonly code: 'king' }
  /** Fewer cards can be turned, or with `all`, none. `column` is one where a card no longer can, if there is one. */
  | { readonly code: 'turns'; readonly all: boolean; readonly column?: number }
  /** `count` fewer cards can be joined in suit, of which this is one. */
  | { readonly code: 'join'; readonly card: Card; readonly onto: Card; readonly count: number }
  /** The deal finds this many more cards lying on one that they do not fit. */
  | { readonly code: 'order'; readonly count: number }
  /** The better line digs in this column, which has fewer cards face down. */
  | { readonly code: 'depth'; readonly column: number; readonly hidden: number };

export interface Fault {
  readonly deed?: Deed;
  readonly loss?: Loss;
}

export type Finder<Found> = (better: Outline, worse: Outline) => Found | undefined;

/** The worse line's first move, unless that is the deal. */
const firstOf = ({ steps }: Outline): Step | undefined => steps[0];

/** The first move to touch a column finds it as it was at the start. */
const firstAt = ({ steps }: Outline, column: number): Step | undefined =>
  steps.find(({ from, to }) => from === column || to === column);

export const turningIn = ({ end }: Outline): number => end.columns.findIndex(isTurning);

export const deals: Finder<Deed> = (_, worse) => (firstOf(worse) ? undefined : { code: 'deals' });

export const covers: Finder<Deed> = (better, worse) => {
  const move = firstOf(worse);
  const moved = move?.landing === 'card' ? firstAt(better, move.to) : undefined;
  return move?.onto && moved?.from === move.to && moved.onto ? { code: 'covers', card: move.onto } : undefined;
};

/** The first move that lands on the card now open in a column, wherever the line has carried that card by then. */
function firstOnto({ steps }: Outline, start: number): Step | undefined {
  let column = start;
  return steps.find(({ from, to }) => {
    const lands = to === column;
    if (from === column) column = to;
    return lands;
  });
}

export const takes: Finder<Deed & { code: 'takes' }> = (better, worse) => {
  const move = firstOf(worse);
  const rival = move && firstOnto(better, move.to);
  if (!move?.onto || !rival) return undefined;
  if (rival.card !== move.card) {
    const holders = better.start.columns.flatMap(({ up }, column) => (up.includes(rival.card) ? column : []));
    const column = holders.length > 1 && holders.includes(rival.from) ? rival.from : undefined;
    return { code: 'takes', onto: move.onto, card: rival.card, column };
  }
  // It may be the very same card, perhaps carried by way of another column.
  const isOther = rival.from !== move.from && firstAt(better, move.from)?.to !== rival.from;
  return isOther ? { code: 'takes', onto: move.onto, card: rival.card, column: rival.from } : undefined;
};

/** Of two cards that want one place, only the better line's goes there in suit, or only its move leads to a turned card. */
export function freesMore(better: Outline, worse: Outline): boolean {
  const [move] = worse.steps;
  const rival = firstOnto(better, move.to);
  if (rival?.landing === 'suit' && move.landing === 'card') return true;
  return rival?.from === turningIn(better) && move.from !== turningIn(worse);
}

export const strays: Finder<Deed & { code: 'strays' }> = (better, worse) => {
  const move = firstOf(worse);
  if (move?.landing !== 'card' || !move.onto) return undefined;
  const { card, onto } = move;
  const instead = better.steps.find((step) => step.from === move.from && step.card === card);
  return { code: 'strays', card, onto, home: instead?.landing === 'suit' ? instead.onto : undefined };
};

export const fills: Finder<Deed> = (_, worse) => {
  const move = firstOf(worse);
  return move?.landing === 'empty' ? { code: 'fills', card: move.card } : undefined;
};

export const turns: Finder<Deed> = (_, worse) => {
  const column = worse.moves.length === 1 ? turningIn(worse) : -1;
  return column < 0 ? undefined : { code: 'turns', column, hidden: worse.end.columns[column].hiddenCount };
};

export const idles: Finder<Deed> = (better, worse) => {
  const move = firstOf(worse);
  if (!move?.onto || !move.uncovers || better.ending !== 'turn' || worse.moves.length === 1) return undefined;
  if (better.steps.some(({ from, card }) => from === move.from && card === move.card)) return undefined;
  const stillPossible = !firstAt(better, move.from) && !firstAt(better, move.to);
  const sameTurn = turningIn(better) === turningIn(worse) && turningIn(better) !== move.from;
  return stillPossible || sameTurn ? { code: 'idles', onto: move.onto } : undefined;
};

export const delays: Finder<Deed & { code: 'delays' }> = ({ ending, steps }, worse) =>
  ending === 'suit' && worse.ending !== 'suit'
    ? { code: 'delays', suit: suitOf(steps[steps.length - 1].card) }
    : undefined;

export const losesWayOn: Finder<Loss> = (better, worse) => {
  if (worse.start.dealsLeft > 0 || better.ending === 'none' || worse.ending !== 'none') return undefined;
  const left = worse.afterFirst();
  return left.turns === 0 && !left.finishes ? { code: 'way-on' } : undefined;
};

export const losesSuit: Finder<Loss> = (better, worse) => {
  const delayed = delays(better, worse);
  return delayed && !worse.afterFirst().finishes ? { code: 'suit', suit: delayed.suit } : undefined;
};

/** A column that is not empty at the end of a line, but can be emptied next. */
const emptiedNext = ({ end, afterEnd }: Outline): number | undefined =>
  [...afterEnd().emptied].find((column) => end.columns[column].up.length > 0);

/** The better line gains an empty column, or leaves that to be done next, and the worse one cannot match it. */
export const missesColumn: Finder<Loss> = (better, worse) => {
  if (worse.ending === 'suit') return undefined;
  const matched = Math.max(worse.mostEmpty, worse.afterFirst().empty);
  if (better.mostEmpty > matched) return { code: 'column', spent: false };
  return better.afterEnd().empty > matched ? { code: 'column', spent: false, next: emptiedNext(better) } : undefined;
};

/** The worse line fills an empty column for good, where the better one keeps it or can get it back. */
export const spendsColumn: Finder<Loss> = (better, worse) => {
  if (!fills(better, worse) || worse.ending === 'suit' || better.ending === 'deal') return undefined;
  const left = worse.afterFirst().empty;
  if (left >= Math.min(emptyCount(better.start), better.afterEnd().empty)) return undefined;
  return { code: 'column', spent: true, next: emptyCount(better.end) > left ? undefined : emptiedNext(better) };
};

export const parksKing: Finder<Loss> = (better, worse) => {
  const isKingIn = (step: Step | undefined): boolean => step?.landing === 'empty' && rankOf(step.card) === KING;
  const isAvoided = better.ending === 'deal' && !better.steps.some(isKingIn);
  return isAvoided && isKingIn(firstOf(worse)) ? { code: 'king' } : undefined;
};

export const losesTurns: Finder<Loss & { code: 'turns' }> = (better, worse) => {
  if (better.ending !== 'turn' || worse.ending === 'suit') return undefined;
  const [ours, theirs] = [better.afterEnd(), worse.afterFirst()];
  // The search for what is left can miss a long way to a card, which the worse line itself may show.
  if (ours.turns <= Math.max(theirs.turns, worse.ending === 'turn' ? worse.afterEnd().turns : 0)) return undefined;
  const column = [turningIn(better), ...ours.turned].find((each) => !theirs.turned.has(each));
  return { code: 'turns', all: theirs.turns === 0 && worse.ending !== 'turn', column };
};

const copiesJoined = ({ columns }: Table, card: Card): number =>
  columns.flatMap(({ up }) => up.filter((each, i) => each === card && i > 0 && joins(card, up[i - 1]))).length;

export const losesJoin: Finder<Loss & { code: 'join' }> = (better, worse) => {
  if (worse.ending === 'suit') return undefined;
  const left = worse.afterFirst();
  const count = left.runs - better.afterEnd().runs;
  const join = better.steps.find(
    ({ card, landing }) => landing === 'suit' && copiesJoined(better.end, card) > left.joined(card),
  );
  return count > 0 && join?.onto ? { code: 'join', card: join.card, onto: join.onto, count } : undefined;
};

/** Whether a line that turns a card leaves as much to be done as another, by every measure. */
export function leavesAsMuch(line: Outline, other: Outline): boolean {
  const [ours, theirs] = [line.afterEnd(), other.afterEnd()];
  return line.ending === 'turn' && ours.turns >= theirs.turns && ours.runs <= theirs.runs && ours.empty >= theirs.empty;
}

export const losesOrder: Finder<Loss> = (better, worse) => {
  const count = misfitCount(worse.end) - misfitCount(better.end);
  return count > 0 ? { code: 'order', count } : undefined;
};

export const digsDeeper: Finder<Fault> = (better, worse) => {
  if (worse.ending !== 'turn' || !leavesAsMuch(better, worse)) return undefined;
  const [ours, theirs] = [better, worse].map((line) => {
    const column = turningIn(line);
    return { column, hidden: line.end.columns[column].hiddenCount };
  });
  if (ours.hidden >= theirs.hidden) return undefined;
  return { deed: { code: 'turns', ...theirs }, loss: { code: 'depth', ...ours } };
};

/** What the move does that stands in the way of the better line, or of what could follow that line. */
export const mainDeed: Finder<Deed> = (better, worse) => {
  const blocks = (line: Outline): Deed | undefined => covers(line, worse) ?? takes(line, worse);
  const further = (): Outline => ({
    ...better,
    steps: [...better.steps, ...stepsOf(better.end, better.afterEnd().line)],
  });
  return deals(better, worse) ?? fills(better, worse) ?? blocks(better) ?? blocks(further()) ?? idles(better, worse);
};

/** Of lost turns and lost joins, the greater. */
export const mainLoss: Finder<Loss> = (better, worse) => {
  const [turned, joined] = [losesTurns(better, worse), losesJoin(better, worse)];
  if (!turned || !joined || turned.all) return turned ?? joined;
  return joined.count > better.afterEnd().turns - worse.afterFirst().turns ? joined : turned;
};
