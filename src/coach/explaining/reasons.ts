// Why a hint is the move that it is: the plan's main aim, what its first step is for, and why not the obvious move.

import { type Card, joins, runLength } from '../../rules/cards.js';
import { type CardMove, checkMove, isSameMove, LANDINGS, landingOf, legalMoves } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import { chanceAfter } from '../planning/plans.js';
import { SHORT } from '../planning/short-plans.js';
import { isTurning, shift } from '../table/foresee.js';
import { covers, type Fault, fills, leavesAsMuch, mainLoss, missesColumn, strays, takes, turningIn } from './faults.js';
import { type Goal, mainGoal } from './goals.js';
import { type Breach, breachOf, type LessonId } from './lessons.js';
import type { PlanStep } from './manoeuvres.js';
import { emptyCount, misfitCount, type Outline, outlineOf, runCount, type Step, stepOf } from './outline.js';

/** A card, with the column that it is in now if another of its name could be meant. */
export interface Named {
  readonly card: Card;
  readonly column?: number;
}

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

/** The move that a player would think of first, and what is wrong with it, or else that it can be made later or now. */
export interface Rival {
  readonly move: CardMove;
  readonly turns: boolean;
  readonly verdict: Fault | 'later' | 'either';
}

export interface Reason {
  readonly lesson: LessonId | undefined;
  readonly aim: Goal;
  /** The first step's cards and what they land on, whether that makes a new join, and whether they move on. */
  readonly placing?: { readonly card: Named; readonly onto?: Named; readonly joins: boolean; readonly lent: boolean };
  readonly purpose: Purpose | undefined;
  readonly rival: Rival | undefined;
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

/** How many cards are face down in each other column where one can be turned at once. */
const depthsOfRivals = (table: Table, column: number): number[] =>
  obviousMoves(table).flatMap((move) =>
    turnsCard(table, move) && move.from !== column ? table.columns[move.from].hiddenCount : [],
  );

/** The move that could turn a card by putting another suit on the one that this move takes away. */
function followerOf(move: Step): Step | undefined {
  const { before } = move;
  const rival = obviousMoves(before).find((each) => each.to === move.from && turnsCard(before, each));
  return rival && landingOf(before, rival) === 'card' ? stepOf(before, rival) : undefined;
}

const openRun = ({ columns }: Table, column: number): readonly Card[] =>
  columns[column].up.slice(-runLength(columns[column].up));

/** `cardsIn` gives the cards of a column that could be taken for this one. */
function identify(table: Table, card: Card, column: number, cardsIn = (at: number) => table.columns[at].up): Named {
  return table.columns.some((_, at) => at !== column && cardsIn(at).includes(card)) ? { card, column } : { card };
}

/** The card that a later move takes, by where it lies before the line's first. */
function identifyLater(steps: readonly Step[], move: Step): Named {
  let [column, depth] = [move.from, move.count];
  for (const { from, to, count } of steps.slice(0, steps.indexOf(move)).reverse()) {
    if (to === column && depth <= count) column = from;
    else depth += to === column ? -count : from === column ? count : 0;
  }
  return identify(steps[0].before, move.card, column);
}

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

/** What is wrong with the obvious move, where it is clearly worse and a lesson says why. */
export function passedOverBy(line: Outline): Breach | undefined {
  const { start, moves } = line;
  const [obvious] = obviousMoves(start);
  if (!obvious || isSameMove(obvious, moves[0])) return undefined;
  const breach = breachOf(line, outlineOf(start, [obvious]));
  // What a long plan gains is beyond checking on the board, unless it is an empty column.
  if (moves.length > SHORT && breach?.loss?.code !== 'column') return undefined;
  const cost = breach ? chanceAfter(start, moves, WIDTH) - chanceAfter(start, [obvious], WIDTH) : 0;
  return cost >= CLEARLY_WORSE ? breach : undefined;
}

/** A line that spends an empty column cannot hold that against another move. */
const spendsColumn = ({ start, end, ending }: Outline): boolean =>
  ending !== 'suit' && emptyCount(end) < emptyCount(start);

/** What a move would do that stands in the way of a line. */
function obstruct(line: Outline, move: CardMove): Fault | undefined {
  const other = outlineOf(line.start, [move]);
  const stray = strays(line, other);
  const deed =
    (spendsColumn(line) ? undefined : fills(line, other)) ??
    covers(line, other) ??
    takes(line, other) ??
    (stray?.home && stray);
  if (deed?.code !== 'takes') return deed && { deed };
  const needy = line.steps.find(({ card, onto }) => card === deed.card && onto === deed.onto);
  return { deed: needy ? { ...deed, ...identifyLater(line.steps, needy) } : deed };
}

/** How a move that turns a card at once stands to a line that it does not obstruct. */
function compareTurn(line: Outline, move: CardMove, isApart: boolean): Rival['verdict'] | undefined {
  if (line.ending !== 'turn' || turningIn(line) !== move.from) {
    return line.ending !== 'deal' &&
      ((isApart && landingOf(line.start, move) !== 'empty') || line.afterEnd().turned.has(move.from))
      ? 'later'
      : undefined;
  }
  const other = outlineOf(line.start, [move]);
  const loss = missesColumn(line, other) ?? mainLoss(line, other);
  return loss ? { loss } : leavesAsMuch(other, line) ? 'either' : undefined;
}

/** A line that puts off a card that could be turned at once must say why. Any other rival counts only if it is worse. */
function findRival(line: Outline, breach: Breach | undefined): Rival | undefined {
  const { start, steps } = line;
  const moves = obviousMoves(start);
  const turning = line.moves.length > 1 ? moves.filter((move) => turnsCard(start, move)) : [];
  const last = turning.find((move) => isSameMove(move, line.moves[line.moves.length - 1]));
  const isApart = (move: CardMove, others: readonly Step[]): boolean =>
    others.every(({ from, to }) => ![from, to].some((column) => column === move.from || column === move.to));
  if (last && isApart(last, steps.slice(0, -1))) return { move: last, turns: true, verdict: 'either' };
  const isBeside =
    breach?.loss?.code === 'depth' ? line.moves.length > 1 : breach?.deed?.code === 'fills' && spendsColumn(line);
  if (breach && !isBeside) {
    const { deed, loss, lesson } = breach;
    // Only what is lost, where that is the point: a hint has no room for how.
    const isAboutDeed = !loss || lesson === 'high-first' || (loss.code === 'column' && loss.spent);
    const fault = isAboutDeed ? (obstruct(line, moves[0]) ?? { deed }) : loss.code === 'depth' ? breach : { loss };
    return { move: moves[0], turns: turnsCard(start, moves[0]), verdict: fault };
  }
  const move = last ?? turning.find(({ from }) => from === turningIn(line)) ?? turning[0];
  if (!move) return undefined;
  const verdict = obstruct(line, move) ?? compareTurn(line, move, isApart(move, steps));
  return verdict && { move, turns: true, verdict };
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
