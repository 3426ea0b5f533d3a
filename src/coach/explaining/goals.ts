// Tells a line as a chain of goals: things to aim for that show on the table.

import { type Card, endsInSuit, KING, runLength, type Suit, suitOf } from '../../rules/cards.js';
import { cardsInColumns, emptyColumns, type Table } from '../../rules/table.js';
import { playAll } from '../table/foresee.js';
import { emptyCount, neededFor, type Outline, runCount, type Step } from './outline.js';

/** `card` joins `onto`. The column then ends in a run of `run` cards, and the table has `runs` runs in all. */
interface Join {
  readonly card: Card;
  readonly onto: Card;
  readonly column: number;
  readonly run: number;
  readonly runs: number;
  /** The column ended in a run as long before, so only the count of runs shows the gain. */
  readonly byCount?: boolean;
}

interface Emptying {
  readonly column: number;
  /** All the columns that are then empty. */
  readonly columns: readonly number[];
  /** Whether that makes more of them, swaps one for another, or only gets back one that the line has filled. */
  readonly gain: 'more' | 'other' | 'back';
}

/** `empty` is how many columns are empty once the goal is met. */
type Aim =
  | ({ readonly kind: 'empty' } & Emptying)
  | ({ readonly kind: 'run' } & Join)
  | { readonly kind: 'open'; readonly column: number; readonly card: Card }
  | { readonly kind: 'turn'; readonly column: number; readonly empty: number }
  /** `empty` is 0 unless finishing the suit empties a column. */
  | { readonly kind: 'suit'; readonly suit: Suit; readonly empty: number; readonly wins: boolean }
  | { readonly kind: 'deal' };

export type Goal = Aim & {
  /** The move of the line that meets the goal, counting from 1. */
  readonly after: number;
};

/** The most moves from one goal to the next, where the line allows it. */
const FARTHEST = 8;

/** A join is only a step on the way if the next goal needs it, and takes at most this many moves with it. */
const ON_THE_WAY: Readonly<Record<Aim['kind'], number>> = { suit: 5, empty: 5, turn: 3, run: 0, open: 0, deal: 0 };

function lastAim({ ending, steps, end }: Outline): Aim {
  if (ending === 'deal') return { kind: 'deal' };
  const { from, card, before } = steps[steps.length - 1];
  if (ending !== 'suit') return { kind: 'turn', column: from, empty: emptyCount(end) };
  const alone = end.columns.some((column) => endsInSuit(column) && column.hiddenCount + column.up.length === KING);
  const empty = emptyCount(end) + Number(alone);
  const wins = end.dealsLeft === 0 && cardsInColumns(end) === KING;
  return { kind: 'suit', suit: suitOf(card), empty: empty > emptyCount(before) ? empty : 0, wins };
}

function emptying({ from, after }: Step, gain: Emptying['gain']): Aim {
  return { kind: 'empty', column: from, columns: emptyColumns(after), gain };
}

function joining({ to, card, onto, landing, after }: Step): Aim | undefined {
  const run = runLength(after.columns[to].up);
  return onto && landing === 'suit' ? { kind: 'run', column: to, run, runs: runCount(after), card, onto } : undefined;
}

const empties = ({ before, after }: Step): boolean => emptyCount(after) > emptyCount(before);

/** The aim as a goal that does not hold at this table already, if it can be put so. */
function unmetAt(table: Table, aim: Aim | undefined): Aim | undefined {
  if (aim?.kind === 'empty') {
    const column = [aim.column, ...aim.columns].find((each) => table.columns[each].up.length > 0);
    return column === undefined ? undefined : { ...aim, column };
  }
  if (aim?.kind !== 'run') return aim;
  const byCount = runLength(table.columns[aim.column].up) >= aim.run;
  return byCount && runCount(table) <= aim.runs ? undefined : { ...aim, byCount };
}

/** Whether the moves up to the goal would fail without the first of them. */
function isNeeded(steps: readonly Step[]): boolean {
  const { from, after } = steps[steps.length - 1];
  if (neededFor(steps, steps.length - 1)[0] !== steps[0]) return false;
  return playAll(steps[0].before, steps.slice(1))?.columns[from].up.length !== after.columns[from].up.length;
}

/** For each move, the lasting gain that it makes, if any. Shifting cards to and fro makes none. */
function gainsOf(line: Outline): (Aim | undefined)[] {
  const { start, steps, moves } = line;
  const beenEmpty = new Set(emptyColumns(start));
  let [mostEmpty, fewestRuns] = [emptyCount(start), runCount(start)];
  const gains = steps.map((step) => {
    const [empty, runs] = [emptyCount(step.after), runCount(step.after)];
    const emptied = empties(step) && (empty > mostEmpty ? 'more' : !beenEmpty.has(step.from) && 'other');
    const joined = runs < fewestRuns;
    if (empties(step)) beenEmpty.add(step.from);
    [mostEmpty, fewestRuns] = [Math.max(mostEmpty, empty), Math.min(fewestRuns, runs)];
    return emptied ? emptying(step, emptied) : joined ? joining(step) : undefined;
  });
  gains[moves.length - 1] = lastAim(line);

  for (let i = gains.length - 2, next = i + 1; i >= 0; i--) {
    const isNear = next - i < ON_THE_WAY[(gains[next] as Aim).kind];
    // A join made with a borrowed column is an end in itself, though the moves that return the column depend on it.
    const borrows = i > 0 && emptyCount(steps[i].before) < emptyCount(steps[i - 1].before);
    if (gains[i]?.kind === 'run' && isNear && !borrows && isNeeded(steps.slice(i, next + 1))) gains[i] = undefined;
    // Swapping one empty column for another is only a step too, next to a further one or a finished suit.
    const [aim, coming] = [gains[i], gains[next]];
    if (aim?.kind === 'empty' && aim.gain === 'other' && isNear && coming?.kind !== 'turn') gains[i] = undefined;
    if (gains[i]) next = i;
  }
  return gains;
}

/** Something to aim for in a long stretch that gains nothing. The higher its rank, the more it is worth having. */
function waypointAt(step: Step): { aim: Aim; rank: number } | undefined {
  const { from, uncovers, forGood } = step;
  if (empties(step)) return { aim: emptying(step, 'back'), rank: 3 };
  const join = joining(step);
  if (join) return { aim: join, rank: 2 };
  return step.onto && uncovers && { aim: { kind: 'open', column: from, card: uncovers }, rank: Number(forGood) };
}

/** The goals after `done` moves: each gain that does not hold already, and a waypoint where the next is far off. */
function chained({ steps, end }: Outline, gains: readonly (Aim | undefined)[], done: number): Goal[] {
  const goals: Goal[] = [];
  for (let at = done; at < gains.length; at = goals[goals.length - 1].after) {
    const table = steps[at]?.before ?? end;
    const next = gains.findIndex((aim, i) => i >= at && unmetAt(table, aim));
    let [goal, rank] = [{ ...(unmetAt(table, gains[next]) as Aim), after: next + 1 }, -1];
    for (let i = at + FARTHEST / 2 - 1; i < at + FARTHEST && next >= at + FARTHEST; i++) {
      const waypoint = waypointAt(steps[i]);
      const aim = unmetAt(table, waypoint?.aim);
      if (aim && waypoint && waypoint.rank >= rank) [goal, rank] = [{ ...aim, after: i + 1 }, waypoint.rank];
    }
    goals.push(goal);
  }
  return goals;
}

/**
 * The goals of a line that ends at a milestone, for a player who has made its first `done` moves. They are chosen for
 * the whole line, so that they stay the same as it is played. Only getting back a column filled on the way is added.
 */
export function goalsOf(line: Outline, done = 0): Goal[] {
  const aims = new Array<Aim | undefined>(line.moves.length).fill(undefined);
  for (const goal of chained(line, gainsOf(line), 0)) aims[goal.after - 1] = goal;
  let mostEmpty = emptyCount(line.steps[done]?.before ?? line.end);
  for (let i = done; i < aims.length - 1; i++) {
    const empty = emptyCount(line.steps[i].after);
    if (empty > mostEmpty) aims[i] = emptying(line.steps[i], 'more');
    mostEmpty = Math.max(mostEmpty, empty);
  }
  return chained(line, aims, done).map((goal) => ({ ...goal, after: goal.after - done }));
}

/** The greatest of a line's goals: a finished suit, then a further empty column, and else how the line ends. */
export const mainGoal = (goals: readonly Goal[]): Goal =>
  goals.find(({ kind }) => kind === 'suit') ??
  goals.find((goal) => goal.kind === 'empty' && goal.gain === 'more') ??
  goals[goals.length - 1];
