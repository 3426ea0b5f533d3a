// A line as a player would tell it: which cards go where, and how the table stands at its end.

import { type Card, endsInSuit, goesOn, runsOf } from '../../rules/cards.js';
import { type CardMove, type Landing, landingOf, type Move } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import { isForGood, isTurning, shift, withoutLoops } from '../table/foresee.js';
import { type Reach, reachOf } from './reach.js';

/** A move by its cards. */
export interface Placing {
  /** The highest card that moves. */
  readonly card: Card;
  /** What it lands on, unless that is an empty column. */
  readonly onto: Card | undefined;
}

export interface Step extends CardMove, Placing {
  /** The face-up card that it leaves. */
  readonly uncovers: Card | undefined;
  readonly landing: Landing;
  /** Whether the cards could not go back. */
  readonly forGood: boolean;
  readonly before: Table;
  /** Before any card shows or any suit leaves. */
  readonly after: Table;
}

export interface Outline {
  readonly start: Table;
  readonly moves: readonly Move[];
  /** The moves other than a deal. */
  readonly steps: readonly Step[];
  /** After the steps. */
  readonly end: Table;
  /** The milestone that the last move reaches. */
  readonly ending: 'turn' | 'deal' | 'suit' | 'none';
  /** The most columns that are empty at once, from the start to the end. */
  readonly mostEmpty: number;
  /** What can still be done without a lucky card, after the first move and after the last. */
  readonly afterFirst: () => Reach;
  readonly afterEnd: () => Reach;
}

/** A column whose card is about to turn over is not empty. */
export const emptyCount = ({ columns }: Table): number =>
  columns.filter(({ hiddenCount, up }) => hiddenCount + up.length === 0).length;

export const runCount = ({ columns }: Table): number => columns.reduce((sum, { up }) => sum + runsOf(up).length, 0);

/** How many face-up cards lie on a face-up card that they do not fit. */
export const misfitCount = ({ columns }: Table): number =>
  columns.reduce((sum, { up }) => sum + up.filter((card, i) => i > 0 && !goesOn(card, up[i - 1])).length, 0);

export function stepOf(before: Table, move: CardMove): Step {
  const { up } = before.columns[move.from];
  return {
    ...move,
    card: up[up.length - move.count],
    onto: before.columns[move.to].up.at(-1),
    uncovers: up.at(-move.count - 1),
    landing: landingOf(before, move),
    forGood: isForGood(before, move),
    before,
    after: shift(before, move),
  };
}

export function stepsOf(start: Table, moves: readonly Move[]): Step[] {
  const steps: Step[] = [];
  for (const move of moves) if (move.kind === 'cards') steps.push(stepOf(steps.at(-1)?.after ?? start, move));
  return steps;
}

function endingOf(end: Table, last: Move | undefined): Outline['ending'] {
  if (last?.kind === 'deal') return 'deal';
  if (end.columns.some(endsInSuit)) return 'suit';
  return end.columns.some(isTurning) ? 'turn' : 'none';
}

/** Searches when first asked. A deal or a finished suit changes the table too much to look beyond. */
function lazyReach(table: Table, last: Move | undefined): () => Reach {
  const ending = endingOf(table, last);
  let known: Reach | undefined;
  return () => {
    known ??= reachOf(table, ending !== 'deal' && ending !== 'suit');
    return known;
  };
}

/** The moves must be legal, and only the last may reach a milestone. */
export function outlineOf(start: Table, moves: readonly Move[]): Outline {
  const steps = stepsOf(start, moves);
  const end = steps.at(-1)?.after ?? start;
  const afterEnd = lazyReach(end, moves.at(-1));
  return {
    start,
    moves,
    steps,
    end,
    ending: endingOf(end, moves.at(-1)),
    mostEmpty: Math.max(emptyCount(start), ...steps.map(({ after }) => emptyCount(after))),
    afterFirst: moves.length > 1 ? lazyReach(steps[0].after, moves[0]) : afterEnd,
    afterEnd,
  };
}

/** The step at `last` and the earlier ones that it must wait for. */
export function neededFor(steps: readonly Step[], last: number): Step[] {
  const columns = new Set([steps[last].from, steps[last].to]);
  const needed: Step[] = [];
  for (let i = last; i >= 0; i--) {
    const { from, to } = steps[i];
    if (!columns.has(from) && !columns.has(to)) continue;
    columns.add(from).add(to);
    needed.unshift(steps[i]);
  }
  return needed;
}

/**
 * A search finds the moves for several ends all mixed up. Moves that share no column can be made in either order, so
 * this puts first the gain that takes the fewest of them. The last move stays last.
 */
export function inClearOrder(table: Table, moves: readonly Move[]): readonly Move[] {
  if (moves.length < 3) return moves;
  let left = outlineOf(table, moves.slice(0, -1)).steps;
  const joined = new Map(left.map((step) => [step, runCount(step.before) - runCount(step.after)]));
  const emptied = new Map(left.map((step) => [step, emptyCount(step.after) - emptyCount(step.before)]));
  const gains = (steps: readonly Step[]): boolean =>
    [joined, emptied].some((change) => steps.reduce((sum, step) => sum + (change.get(step) ?? 0), 0) > 0);
  const sorted: Step[] = [];
  while (left.length > 0) {
    const ways = left.map((_, i) => neededFor(left, i)).filter(gains);
    const next = ways.reduce((one, other) => (other.length < one.length ? other : one), left);
    sorted.push(...next);
    left = left.filter((step) => !next.includes(step));
  }
  const line = [...sorted.map(({ kind, from, to, count }) => ({ kind, from, to, count })), ...moves.slice(-1)];
  // Hints must never come back to a table, and in a new order they could.
  return withoutLoops(table, line).length === line.length ? line : moves;
}

/** A card, with the column that it is in now if another of its name could be meant. */
export interface Named {
  readonly card: Card;
  readonly column?: number;
}

/** `cardsIn` gives the cards of a column that could be taken for this one. */
export function identify(
  table: Table,
  card: Card,
  column: number,
  cardsIn = (at: number) => table.columns[at].up,
): Named {
  return table.columns.some((_, at) => at !== column && cardsIn(at).includes(card)) ? { card, column } : { card };
}

/** The card that a later move takes, by where it lies before the line's first. */
export function identifyLater(steps: readonly Step[], move: Step): Named {
  let [column, depth] = [move.from, move.count];
  for (const { from, to, count } of steps.slice(0, steps.indexOf(move)).reverse()) {
    if (to === column && depth <= count) column = from;
    else depth += to === column ? -count : from === column ? count : 0;
  }
  return identify(steps[0].before, move.card, column);
}
