// A search finds the moves for several ends all mixed up. Moves that share no column can be made in either order, so
// they are sorted to finish one thing at a time.

import type { Move } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import { keyOf } from '../table/foresee.js';
import { emptyCount, outlineOf, runCount, type Step } from './outline.js';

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

/** The same moves to the same end, with the gain that takes the fewest of them first. The last move stays last. */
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
  const tables = [table, ...outlineOf(table, line).steps.map(({ after }) => after)];
  return new Set(tables.map(keyOf)).size === tables.length ? line : moves;
}
