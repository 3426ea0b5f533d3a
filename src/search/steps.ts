import { COLUMNS } from '../rules/table.js';
import { countOf, fromOf, lowestBit, RANK_BITS, stepOf, toOf } from './codes.js';
import { type Columns, EMPTY } from './columns.js';

// A state is ten column numbers, starting at index `at` of an array that may hold many.

/** Room enough for the steps of any state. */
export const MOST_STEPS = 512;

/** For each rank, a bit for each column whose top card has it. Rank 0 is an empty column. */
const topped = new Int32Array(16);

/**
 * Writes every legal card move to `steps`, and returns how many there are. Unless `ordered`, the columns' places do not
 * matter, as after the last deal: one empty column stands for all, and a whole column never moves to it.
 */
export function listSteps(
  columns: Columns,
  state: Int32Array,
  at: number,
  ordered: boolean,
  steps: Uint16Array,
): number {
  const { top, run, below } = columns;
  for (let rank = 0; rank < 16; rank++) topped[rank] = 0;
  for (let i = 0; i < COLUMNS; i++) topped[top[state[at + i]] & RANK_BITS] |= 1 << i;
  const gaps = ordered ? topped[0] : topped[0] & -topped[0];
  let listed = 0;
  for (let from = 0; from < COLUMNS; from++) {
    const column = state[at + from];
    const rank = top[column] & RANK_BITS;
    const length = run[column];
    for (let count = 1; count <= length; count++) {
      const pointless = !ordered && count === length && below[column] === EMPTY;
      for (let targets = topped[rank + count] | (pointless ? 0 : gaps); targets !== 0; targets &= targets - 1) {
        steps[listed++] = stepOf(from, lowestBit(targets), count);
      }
    }
  }
  return listed;
}

/** Plays a legal card move on a state, in place. */
export function playStep(columns: Columns, state: Int32Array, at: number, step: number): void {
  const source = state[at + fromOf(step)];
  const target = state[at + toOf(step)];
  state[at + fromOf(step)] = columns.take(source, countOf(step));
  state[at + toOf(step)] = columns.put(target, columns.top[source], countOf(step));
}

export function mayDeal(columns: Columns, state: Int32Array, at: number, relaxed: boolean): boolean {
  let cards = 0;
  let gap = false;
  for (let i = 0; i < COLUMNS; i++) {
    cards += columns.height[state[at + i]];
    if (state[at + i] === EMPTY) gap = true;
  }
  return relaxed || !gap || cards < COLUMNS;
}

export function copyState(source: Int32Array, from: number, target: Int32Array, to: number): void {
  for (let i = 0; i < COLUMNS; i++) target[to + i] = source[from + i];
}
