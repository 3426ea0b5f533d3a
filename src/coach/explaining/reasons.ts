// Why a hint is the move that it is: the plan's main aim, what its first step is for, and why not the obvious move.

import { type Card, joins, runLength } from '../../rules/cards.js';
import { legalMoves } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import { type Goal, mainGoal } from './goals.js';
import type { LessonId } from './lessons.js';
import type { PlanStep } from './manoeuvres.js';
import {
  emptyCount,
  identify,
  identifyLater,
  misfitCount,
  type Named,
  type Outline,
  runCount,
  type Step,
  stepOf,
} from './outline.js';
import { depthsOfRivals, findRival, followerOf, obviousMoves, passedOverBy, type Rival, runMoves } from './rivals.js';

/** What a plan's first step is for. */
export type Purpose =
  /** It takes cards off the aim's column, empties another, makes a longer run, or leaves a card that it does not fit. */
  | { readonly code: 'clears' | 'empties' | 'lengthens' | 'orders' }
  /** It uncovers `card`, which is to move, or which gives `next` a place. */
  | { readonly code: 'frees' | 'uncovers'; readonly card: Card; readonly next?: Named }
  /** `next` is to go on the cards that it moves, or would otherwise cover them. */
  | { readonly code: 'leads' | 'escapes'; readonly next: Named }
  | { readonly code: 'joins'; readonly card: Card; readonly onto: Card }
  /** Of the cards that can be turned at once, none lies over fewer. */
  | { readonly code: 'shallowest' }
  /** The aim does not need it. It only uncovers `card`, and `bares`: that leaves the column a single run. */
  | { readonly code: 'shifts'; readonly card: Card; readonly bares: boolean }
  /** It is the deal, which leaves this many. `why`: no card can move, each would empty a column, or none helps. */
  | { readonly code: 'deals'; readonly left: number; readonly why: 'stuck' | 'empties' | 'useless' };

export interface Reason {
  readonly lesson: LessonId | undefined;
  readonly aim: Goal;
  /** The first step's cards and what they land on, whether that makes a new join, and whether they move on. */
  readonly placing?: { readonly card: Named; readonly onto?: Named; readonly joins: boolean; readonly lent: boolean };
  readonly purpose: Purpose | undefined;
  readonly rival: Rival | undefined;
}

/** A column with this few cards face down is worth digging in, whatever the others hold. */
const NEARLY_EMPTY = 1;

const openRun = ({ columns }: Table, column: number): readonly Card[] =>
  columns[column].up.slice(-runLength(columns[column].up));

/** The move turns a card by itself. */
function purposeOfTurn(move: Step): Purpose | undefined {
  const { card, onto, landing, before } = move;
  if (onto && landing === 'suit') return { code: 'joins', card, onto };
  const next = followerOf(move);
  if (next) return { code: 'escapes', next: identify(before, next.card, next.from) };
  const depth = before.columns[move.from].hiddenCount;
  const others = depthsOfRivals(before, move.from);
  return depth <= Math.min(...others) && depth < Math.max(...others) ? { code: 'shallowest' } : undefined;
}

function whyDeal(table: Table): 'stuck' | 'empties' | 'useless' {
  if (legalMoves(table).length === 1) return 'stuck';
  const joins = obviousMoves(table).map((move) => stepOf(table, move));
  return joins.length > 0 && !table.relaxed && joins.every(({ after }) => emptyCount(after) > 0)
    ? 'empties'
    : 'useless';
}

/** What a move that the aim does not need does by itself. */
function ownPurpose({ from, to, onto, uncovers, forGood, before, after }: Step): Purpose | undefined {
  if (!onto || !uncovers) return undefined;
  if (runLength(after.columns[to].up) > runLength(before.columns[from].up)) return { code: 'lengthens' };
  const { up } = after.columns[from];
  if (!forGood) return { code: 'shifts', card: uncovers, bares: runLength(up) === up.length };
  const waiting = runMoves(after)
    .map((move) => stepOf(after, move))
    .find((move) => move.to === from && move.forGood);
  return waiting
    ? { code: 'uncovers', card: uncovers, next: identify(before, waiting.card, waiting.from) }
    : { code: 'orders' };
}

function findPurpose({ start, steps }: Outline, first: PlanStep, aim: Goal): Purpose | undefined {
  const [main] = first.transfers;
  if (!main) return { code: 'deals', left: start.dealsLeft - 1, why: whyDeal(start) };
  if (aim.after === 1) return aim.kind === 'turn' ? purposeOfTurn(steps[0]) : undefined;
  const join = first.transfers.find(
    ({ card, onto, leaves }) => onto && joins(card, onto) && !(leaves && joins(card, leaves)),
  );
  if (first.manoeuvre && join?.onto) return { code: 'joins', card: join.card, onto: join.onto };
  if ((aim.kind === 'turn' || aim.kind === 'empty') && aim.column === main.from) return { code: 'clears' };
  if (first.transfers.length > 1) return undefined;
  if (main.onto && emptyCount(steps[first.moves.length - 1].after) > emptyCount(start)) return { code: 'empties' };
  const later = steps.slice(first.moves.length, aim.after);
  const [left, landed] = [main.from, main.to].map((column) =>
    later.find(({ from, to }) => from === column || to === column),
  );
  const leads = landed?.to === main.to ? ({ code: 'leads', next: identifyLater(steps, landed) } as const) : undefined;
  if (leads && landed === later.at(-1) && aim.kind === 'turn') return leads;
  if (left?.from === main.from) return { code: 'frees', card: left.card };
  if (left?.onto) return { code: 'uncovers', card: left.onto, next: identifyLater(steps, left) };
  if (join) return { code: 'joins', card: join.card, onto: join.onto as Card };
  return leads ?? (first.manoeuvre ? undefined : ownPurpose(steps[0]));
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
      const depths = depthsOfRivals(start, goal.column);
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

/**
 * The reason for the first step of a line. Only the `best` line speaks of other moves, and it looks for a costly one
 * only when it is `fresh`, as it starts on a goal.
 */
export function findReason(
  line: Outline,
  goals: readonly Goal[],
  first: PlanStep,
  { best, fresh }: { best: boolean; fresh: boolean },
): Reason {
  const { start, steps } = line;
  const aim = mainGoal(goals);
  const breach = best && fresh ? passedOverBy(line) : undefined;
  const [move] = steps;
  const placing = move && {
    card: identify(start, move.card, move.from, (at) => openRun(start, at)),
    onto: move.onto && identify(start, move.onto, move.to, (at) => start.columns[at].up.slice(-1)),
    joins: runCount(move.after) < runCount(start),
    lent: steps.some(({ from, card }) => from === move.to && card === move.card),
  };
  const lesson = breach?.lesson ?? first.manoeuvre ?? ruleFor(line, goals[0]);
  return {
    lesson,
    aim,
    placing,
    purpose: findPurpose(line, first, aim),
    rival: best ? findRival(line, breach) : undefined,
  };
}
