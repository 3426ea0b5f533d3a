// Why a hint is the move that it is: what it does for its goal, and the lesson behind it.

import { ACE, type Card, rankOf, runLength } from '../../rules/cards.js';
import { type CardMove, checkMove, isSameMove, LANDINGS, landingOf, legalMoves } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import { chanceAfter } from '../planning/plans.js';
import { isTurning, shift } from '../table/foresee.js';
import type { Goal } from './goals.js';
import { type Breach, breachOf, type LessonId } from './lessons.js';
import {
  emptyCount,
  type Outline,
  outlineOf,
  type Placing,
  placingOf,
  runCount,
  type Step,
  stepOf,
} from './outline.js';

/** What a move does for its goal. */
export type Role =
  /** It takes cards off the goal's column. */
  | { readonly code: 'clears' }
  /** It uncovers `card`, and `next` is to go there. */
  | { readonly code: 'makes-place'; readonly card: Card; readonly next: Card }
  /** It uncovers `card`, which is to move. */
  | { readonly code: 'frees'; readonly card: Card }
  /** It moves `card`, and `next` goes on it afterwards, or could. */
  | { readonly code: 'leads'; readonly card: Card; readonly next: Card }
  /** It uncovers `card`, which stays open for a card still to come. */
  | { readonly code: 'opens'; readonly card: Card }
  /** It puts `card` in an empty column. `lent`: it leaves again. */
  | { readonly code: 'fills'; readonly card: Card; readonly lent: boolean }
  /** It puts `card` on `onto`: in suit, or from a card that it did not fit. */
  | { readonly code: 'joins' | 'orders'; readonly card: Card; readonly onto: Card }
  /** The move is the deal, which leaves this many. `forced`: no card can move. */
  | { readonly code: 'deals'; readonly left: number; readonly forced: boolean };

/** The move that a player would think of first, where it is clearly worse and a lesson says why. */
export type PassedOver = Breach & Placing;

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

function roleOf({ start, steps, ending }: Outline, goal: Goal): Role | undefined {
  const [move, ...later] = steps;
  if (!move) return { code: 'deals', left: start.dealsLeft - 1, forced: legalMoves(start).length === 1 };
  const lent = later.some((step) => step.from === move.to && step.card === move.card);
  if (goal.kind === 'deal' && !move.onto && !lent) return { code: 'fills', card: move.card, lent };
  if (goal.after === 1) return goal.kind === 'turn' ? turningRole(move) : undefined;
  if ((goal.kind === 'turn' || goal.kind === 'empty') && goal.column === move.from) return { code: 'clears' };
  const { card, onto, uncovers } = move;
  const nextAt = (column: number): Step | undefined =>
    later.slice(0, goal.after - 1).find(({ from, to }) => from === column || to === column);
  const [left, landed] = [nextAt(move.from), nextAt(move.to)];
  if (uncovers && left?.to === move.from) return { code: 'makes-place', card: uncovers, next: left.card };
  if (uncovers && left) return { code: 'frees', card: left.card };
  if (!onto) return { code: 'fills', card, lent };
  if (move.landing === 'suit' && runCount(move.after) < runCount(start)) return { code: 'joins', card, onto };
  if (landed?.to === move.to && landed.onto) return { code: 'leads', card: landed.onto, next: landed.card };
  if (move.forGood && (ending === 'deal' || !uncovers || rankOf(uncovers) === ACE))
    return { code: 'orders', card, onto };
  return uncovers && { code: 'opens', card: uncovers };
}

export function passedOverBy(line: Outline): PassedOver | undefined {
  const { start, moves } = line;
  const [obvious] = obviousMoves(start);
  if (!obvious || isSameMove(obvious, moves[0])) return undefined;
  const breach = breachOf(line, outlineOf(start, [obvious]));
  if (!breach || chanceAfter(start, moves, WIDTH) - chanceAfter(start, [obvious], WIDTH) < CLEARLY_WORSE) {
    return undefined;
  }
  return { ...breach, ...placingOf(stepOf(start, obvious)) };
}

/** The simple rule that a line follows on the way to this goal. */
function ruleFor({ start, steps, ending }: Outline, goal: Goal): LessonId | undefined {
  const way = steps.slice(0, goal.after);
  switch (goal.kind) {
    case 'suit':
      return 'finish-suit';
    case 'empty':
      return goal.again ? 'keep-column' : 'empty-column';
    case 'deal':
      return way.some(({ onto }) => onto) ? 'tidy-for-deal' : undefined;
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
      if (way[way.length - 1].landing === 'suit' && new Set(start.sets).size > 1) return 'build-in-suit';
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
