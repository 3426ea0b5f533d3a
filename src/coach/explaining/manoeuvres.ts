// The manoeuvres: ways of handling cards through an empty column, each of which a player thinks of as one step.
// Each is known by what it changes in the end, however many moves that takes. docs/strategy.md has the evidence.

import { type Card, runLength } from '../../rules/cards.js';
import type { CardMove, Move } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import type { Placing } from './outline.js';

/** A face-up card, or the base of a column: its face-down cards or its bare floor. Two cards of one name are two spots. */
interface Spot {
  readonly card?: Card;
  readonly isFloor?: boolean;
}

/** The columns, each from its base. */
type Layout = readonly (readonly Spot[])[];

/** Cards that have stayed together, up to `last`, and have gone from lying on one spot to lying on another. */
interface Change {
  readonly last: Spot;
  readonly from: Spot;
  readonly to: Spot;
}

interface Manoeuvre {
  readonly title: string;
  readonly rule: string;
  /** Whether these are its changes. `parked` holds the cards that moved first. */
  readonly test: (parked: Change, others: readonly Change[]) => boolean | undefined;
}

/** The spot under all of these changes, if they lay (`from`) or now lie (`to`) in one pile under `top`. */
function baseOf(top: Change, others: readonly Change[], when: 'from' | 'to'): Spot | undefined {
  if (others.length === 0) return top[when];
  const next = others.find(({ last }) => last === top[when]);
  return next && baseOf(next, others.toSpliced(others.indexOf(next), 1), when);
}

/** Easiest first. Where two tests hold, the later is the narrower. Files store the ids, so none may change its meaning. */
export const MANOEUVRES = {
  carry: {
    title: 'Carry mixed suits',
    rule: 'To move two runs that lie in order, park the low one, move the high one, and put the low one back on it.',
    test: (_, others) => others.length === 0,
  },
  trade: {
    title: 'Trade empty columns',
    rule: 'An empty column costs nothing to fill if that lets you empty another.',
    test: (parked, others) =>
      parked.to.isFloor &&
      (baseOf(parked, others, 'from')?.isFloor ||
        (others.length === 1 && others[0].from.isFloor && [parked.from, parked.last].includes(others[0].to))),
  },
  swap: {
    title: 'Swap two ends',
    rule: 'To swap the last runs of two columns, park one, move the other across, and put the first where that one was.',
    test: (parked, [other, ...more]) => more.length === 0 && parked.to === other?.from && parked.from === other.to,
  },
  dig: {
    title: 'Dig under a parked run',
    rule: 'Park the run that is in the way, move the cards that lay under it, and then give the parked run a place.',
    test: (parked, others) => others.length > 0 && parked.to.card && baseOf(parked, others, 'from') !== undefined,
  },
  insert: {
    title: 'Slip a run in',
    rule: 'When cards are missing under the last run of a column, park it, move them in, and put it back.',
    test: (parked, others) => parked.from.card && baseOf(parked, others, 'to') === parked.from,
  },
  extract: {
    title: 'Take a run out',
    rule: 'When a run lies between two that fit each other, park the last, move that run away, and put the last back.',
    test: (parked, others) => parked.to.card && baseOf(parked, others, 'from') === parked.to,
  },
} as const satisfies Record<string, Manoeuvre>;

export type ManoeuvreId = keyof typeof MANOEUVRES;

export const MANOEUVRE_IDS = Object.keys(MANOEUVRES) as ManoeuvreId[];

export const isManoeuvre = (id: string): id is ManoeuvreId => Object.hasOwn(MANOEUVRES, id);

/** Where some cards are before a step and after it. `count` of them stay together, and `card` is the highest. */
export interface Transfer extends Omit<CardMove, 'kind'>, Placing {
  /** The face-up card that they leave. */
  readonly leaves: Card | undefined;
}

/** One move, or the moves of one manoeuvre. */
export interface PlanStep {
  readonly moves: readonly Move[];
  readonly manoeuvre: ManoeuvreId | undefined;
  /** What it changes, in the order that the cards first move. A deal has none. */
  readonly transfers: readonly Transfer[];
  /** The empty columns that it puts cards in, for a while or for good. */
  readonly gaps: readonly number[];
}

/** Enough to carry eight runs through three empty columns. */
const MOST_MOVES = 27;

function layoutsAlong({ columns }: Table, moves: readonly CardMove[]): Layout[] {
  const layouts: Layout[] = [
    columns.map(({ hiddenCount, up }) => [{ isFloor: hiddenCount === 0 }, ...up.map((card) => ({ card }))]),
  ];
  for (const { from, to, count } of moves) {
    const layout = layouts[layouts.length - 1];
    layouts.push(
      layout.with(from, layout[from].slice(0, -count)).with(to, layout[to].concat(layout[from].slice(-count))),
    );
  }
  return layouts;
}

/** `spots` are the cards of each change. */
function changesBetween(before: Layout, after: Layout): (Change & { spots: readonly Spot[]; transfer: Transfer })[] {
  const touched = before.flatMap((_, column) => (before[column] === after[column] ? [] : column));
  const origins = new Map(touched.flatMap((at) => before[at].map((spot, i) => [spot, { at, on: before[at][i - 1] }])));
  return touched.flatMap((column) => {
    const pile = after[column];
    const starts = pile.flatMap((spot, i) => (origins.get(spot)?.on === pile[i - 1] ? [] : i));
    return starts.map((start, i) => {
      const [spots, to] = [pile.slice(start, starts[i + 1]), pile[start - 1]];
      const { at, on: from } = origins.get(spots[0]) as { at: number; on: Spot };
      const cards = { card: spots[0].card as Card, onto: to.card, leaves: from.card, count: spots.length };
      return { spots, last: spots[spots.length - 1], from, to, transfer: { ...cards, from: at, to: column } };
    });
  });
}

const countGaps = (layout: Layout): number => layout.filter((spots) => spots.at(-1)?.isFloor).length;

/** The step that these moves make, if they make one. `layouts` has the one before each move, and the last. */
function recognise(moves: readonly CardMove[], layouts: readonly Layout[]): PlanStep | undefined {
  const [before, after] = [layouts[0], layouts[moves.length]];
  const gaps = [...new Set(moves.filter(({ to }, i) => layouts[i][to].at(-1)?.isFloor).map(({ to }) => to))];
  const moved = moves.map(({ from, count }, i) => layouts[i][from].slice(-count));
  const order = ({ spots }: { spots: readonly Spot[] }): number =>
    moved.findIndex((cards) => cards.includes(spots[spots.length - 1]));
  const changes = changesBetween(before, after).sort((one, other) => order(one) - order(other));
  const step = { moves, transfers: changes.map(({ transfer }) => transfer), gaps };
  if (moves.length === 1) return { ...step, manoeuvre: undefined };
  // A manoeuvre starts by parking cards. It ends as they move on, or as the column that they fill is won back.
  const [parked, ...others] = changes;
  const movesOn =
    moves.some(({ from }, i) => i > 0 && from === moves[0].to) && moved[moves.length - 1].includes(moved[0][0]);
  const [emptyFirst, emptyBeforeLast, emptyLast] = [before, layouts[moves.length - 1], after].map(countGaps);
  const winsBack = parked?.to.isFloor && emptyLast >= emptyFirst && emptyLast > emptyBeforeLast;
  if (!parked || order(parked) !== 0 || !(movesOn || winsBack)) return undefined;
  // Cards of one run need no manoeuvre to move.
  if (others.length === 0 && runLength(parked.spots.map(({ card }) => card as Card)) === parked.spots.length)
    return undefined;
  const manoeuvre = MANOEUVRE_IDS.findLast((id) => MANOEUVRES[id].test(parked, others));
  return manoeuvre && { ...step, manoeuvre };
}

/** Cuts a legal line into the fewest steps, and leaves its moves as they are. Only the last may reach a milestone. */
export function cutIntoSteps(table: Table, line: readonly Move[]): PlanStep[] {
  const moves = line.filter((move) => move.kind === 'cards');
  const layouts = layoutsAlong(table, moves);
  const fewest: PlanStep[][] = [[]];
  for (let end = 1; end <= moves.length; end++) {
    for (let start = end - 1; start >= Math.max(0, end - MOST_MOVES); start--) {
      if (fewest[end]?.length <= fewest[start].length + 1) continue;
      const step = recognise(moves.slice(start, end), layouts.slice(start, end + 1));
      if (step) fewest[end] = [...fewest[start], step];
    }
  }
  const deal = { moves: line.slice(moves.length), manoeuvre: undefined, transfers: [], gaps: [] };
  return deal.moves.length > 0 ? [...fewest[moves.length], deal] : fewest[moves.length];
}
