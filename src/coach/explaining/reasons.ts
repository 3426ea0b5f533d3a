// Why a hint is the move that it is: what it does for its goal, and the lesson behind it.

import { type Card, runLength } from '../../rules/cards.js';
import { type CardMove, checkMove, isSameMove, LANDINGS, landingOf, legalMoves } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import { chanceAfter } from '../planning/plans.js';
import { SHORT } from '../planning/short-plans.js';
import { isTurning, shift } from '../table/foresee.js';
import type { Goal } from './goals.js';
import { type Breach, breachOf, type LessonId } from './lessons.js';
import {
  emptyCount,
  misfitCount,
  type Outline,
  outlineOf,
  type Placing,
  placingOf,
  runCount,
  type Step,
  stepOf,
} from './outline.js';

/** How a move makes way: it uncovers `card`, which is to move, or on which `next` is to go. */
export interface Uncovering {
  readonly card: Card;
  readonly next?: Card;
}

/** What a move does for its goal. */
export type Role =
  /** It takes cards off the goal's column. */
  | { readonly code: 'clears' }
  | ({ readonly code: 'makes-way' } & Uncovering)
  /** It moves `card`, and `next` goes on it afterwards, or could. */
  | { readonly code: 'leads'; readonly card: Card; readonly next: Card }
  /** It puts `card` in an empty column, perhaps to make way. `lent`: the card leaves again. */
  | { readonly code: 'fills'; readonly card: Card; readonly lent: boolean; readonly way?: Uncovering }
  /** It puts `card` on `onto`: in suit, from a shorter run to a longer, or from a card that it did not fit. */
  | { readonly code: 'joins' | 'lengthens' | 'orders'; readonly card: Card; readonly onto: Card }
  /** The goal does not need it. It moves `card` off `from`, and `bares`: that leaves the column a single run. */
  | { readonly code: 'shifts'; readonly card: Card; readonly from: Card; readonly bares: boolean }
  /** The move is the deal, which leaves this many. `why`: no card can move, each would empty a column, or none helps. */
  | { readonly code: 'deals'; readonly left: number; readonly why: 'stuck' | 'empties' | 'useless' };

/** The move that a player would think of first, where it is clearly worse and a lesson says why. */
type PassedOver = Breach & Placing;

export interface Reason {
  readonly lesson: LessonId | undefined;
  readonly role: Role | undefined;
  readonly passedOver: PassedOver | undefined;
}

/** A move must cost this much at a glance for the hint to warn of it. */
const CLEARLY_WORSE = 0.02;

/** A column with this few cards face down is worth digging in, whatever the others hold. */
const NEARLY_EMPTY = 1;

/** The width of the search that values such a move. */
const WIDTH = 4;

const turnsCard = (table: Table, move: CardMove): boolean => isTurning(shift(table, move).columns[move.from]);

/** Each whole run to each place that takes it. */
const runMoves = (table: Table): CardMove[] =>
  table.columns.flatMap(({ up }, from) =>
    table.columns
      .map((_, to): CardMove => ({ kind: 'cards', from, to, count: runLength(up) }))
      .filter((move) => checkMove(table, move).ok),
  );

/** The moves that a hasty player thinks of, in that order: turning a card, in suit if it can be, and then a join. */
export function obviousMoves(table: Table): CardMove[] {
  const moves = runMoves(table);
  const ranked = LANDINGS.flatMap((landing) => moves.filter((move) => landingOf(table, move) === landing));
  const turning = ranked.filter((move) => turnsCard(table, move));
  return [...turning, ...ranked.filter((move) => landingOf(table, move) === 'suit' && !turning.includes(move))];
}

/** The card of another suit that could turn a card by going on the one that this move takes away. */
function followerOf(move: Step): Card | undefined {
  const { before } = move;
  const rival = obviousMoves(before).find((each) => each.to === move.from && turnsCard(before, each));
  return rival && landingOf(before, rival) === 'card' ? stepOf(before, rival).card : undefined;
}

/** The move turns a card by itself. */
function turningRole(move: Step): Role | undefined {
  const { card, onto, landing, before } = move;
  if (!onto) return { code: 'fills', card, lent: false };
  if (landing === 'suit') return { code: 'joins', card, onto };
  const next = followerOf(move);
  return next && { code: 'leads', card: before.columns[move.from].up.at(-1) ?? card, next };
}

function whyDeal(table: Table): 'stuck' | 'empties' | 'useless' {
  if (legalMoves(table).length === 1) return 'stuck';
  const joins = obviousMoves(table).map((move) => stepOf(table, move));
  return joins.length > 0 && !table.relaxed && joins.every(({ after }) => emptyCount(after) > 0)
    ? 'empties'
    : 'useless';
}

/** `next` is the next move to touch the column that this one leaves. */
function wayMade({ from }: Step, next: Step): Uncovering | undefined {
  return next.from === from ? { card: next.card } : next.onto && { card: next.onto, next: next.card };
}

const isJoin = ({ before, after }: Step): boolean => runCount(after) < runCount(before);

/** What a move onto a card does by itself. */
function ownRole(move: Step): Role | undefined {
  const { card, onto, uncovers, before, after } = move;
  if (!onto) return undefined;
  if (isJoin(move)) return { code: 'joins', card, onto };
  if (move.forGood) return { code: 'orders', card, onto };
  if (runLength(after.columns[move.to].up) > runLength(before.columns[move.from].up))
    return { code: 'lengthens', card, onto };
  const { up } = after.columns[move.from];
  return uncovers && { code: 'shifts', card, from: uncovers, bares: runLength(up) === up.length };
}

function roleOf({ start, steps }: Outline, goal: Goal): Role | undefined {
  const [move, ...later] = steps;
  if (!move) return { code: 'deals', left: start.dealsLeft - 1, why: whyDeal(start) };
  if (goal.after === 1) return goal.kind === 'turn' ? turningRole(move) : undefined;
  const { card, onto } = move;
  const nextAt = (column: number): Step | undefined =>
    later.slice(0, goal.after - 1).find(({ from, to }) => from === column || to === column);
  const [left, landed] = [nextAt(move.from), nextAt(move.to)];
  const clears = (goal.kind === 'turn' || goal.kind === 'empty') && goal.column === move.from;
  const way = left && !clears ? wayMade(move, left) : undefined;
  if (!onto)
    return { code: 'fills', card, lent: later.some((step) => step.from === move.to && step.card === card), way };
  if (clears) return { code: 'clears' };
  const leads = landed?.to === move.to &&
    landed.onto && { code: 'leads' as const, card: landed.onto, next: landed.card };
  if (leads && landed === steps[goal.after - 1] && goal.kind === 'turn') return leads;
  if (way) return { code: 'makes-way', ...way };
  return (!isJoin(move) && leads) || ownRole(move);
}

export function passedOverBy(line: Outline): PassedOver | undefined {
  const { start, moves } = line;
  const [obvious] = obviousMoves(start);
  if (!obvious || isSameMove(obvious, moves[0])) return undefined;
  const breach = breachOf(line, outlineOf(start, [obvious]));
  // What a long plan gains is beyond checking on the board, unless it is an empty column.
  if (moves.length > SHORT && breach?.loss?.code !== 'column') return undefined;
  if (!breach || chanceAfter(start, moves, WIDTH) - chanceAfter(start, [obvious], WIDTH) < CLEARLY_WORSE) {
    return undefined;
  }
  return { ...breach, ...placingOf(stepOf(start, obvious)) };
}

/** The simple rule that a line follows on the way to this goal. */
function ruleFor({ start, steps, end, ending }: Outline, goal: Goal): LessonId | undefined {
  const way = steps.slice(0, goal.after);
  switch (goal.kind) {
    case 'suit':
      return 'finish-suit';
    case 'empty':
      return goal.gain === 'back' ? 'keep-column' : 'empty-column';
    case 'deal':
      return runCount(end) + misfitCount(end) < runCount(start) + misfitCount(start) ? 'tidy-for-deal' : undefined;
    case 'open':
    case 'run':
      if (way.some(({ onto }) => !onto)) return 'use-column';
      if (ending === 'deal') return 'tidy-for-deal';
      return goal.kind === 'run' && new Set(start.sets).size > 1 ? 'build-in-suit' : undefined;
    case 'turn': {
      const rivals = obviousMoves(start).filter((move) => turnsCard(start, move) && move.from !== goal.column);
      const depths = rivals.map(({ from }) => start.columns[from].hiddenCount);
      const depth = start.columns[goal.column].hiddenCount;
      if (goal.empty > 0 && goal.empty >= emptyCount(start)) return 'keep-column';
      if (way.length === 1 && way[0].landing === 'suit' && new Set(start.sets).size > 1) return 'build-in-suit';
      if (way.length === 1 && way[0].onto && followerOf(way[0])) return 'high-first';
      if (depth <= Math.min(...depths) && (depth < Math.max(...depths) || depth <= NEARLY_EMPTY))
        return 'shallow-column';
      return start.dealsLeft > 0 ? 'turn-cards' : undefined;
    }
  }
}

/** The reason for the first move of a line. `fresh`: it starts on its goal, so this is the time to say what it avoids. */
export function reasonFor(line: Outline, goal: Goal, fresh: boolean): Reason {
  const passedOver = fresh ? passedOverBy(line) : undefined;
  return { lesson: passedOver?.lesson ?? ruleFor(line, goal), role: roleOf(line, goal), passedOver };
}
