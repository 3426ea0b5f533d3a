// The full search that proves a puzzle's par, and that tells when a try can no longer succeed. It sees no hidden card.

import { DEAL, type Move } from '../rules/moves.js';
import { COLUMNS, type Table } from '../rules/table.js';
import { moveOf, toOf, UNKNOWN } from '../search/codes.js';
import { Columns, EMPTY } from '../search/columns.js';
import { StateSet } from '../search/state-set.js';
import { copyState, listSteps, MOST_STEPS, mayDeal, playStep } from '../search/steps.js';
import { type Achieved, meets, type PuzzleGoal } from './puzzle.js';

/** Enough for the par of every puzzle in the bank, and few enough to search after each move of a try. */
const CAPACITY = 1 << 13;

let buffers: { columns: Columns; reached: StateSet; parents: Uint16Array; steps: Uint16Array } | undefined;

/** A line that meets the goal, or whether it is proven that there is none. */
export type Found = Move[] | 'none' | 'unknown';

function achievedAt(columns: Columns, states: Int32Array, at: number, finishes: boolean): Achieved {
  let [turns, empty, run] = [false, 0, 0];
  for (let i = at; i < at + COLUMNS; i++) {
    turns ||= columns.top[states[i]] === UNKNOWN;
    empty += Number(states[i] === EMPTY);
    run = Math.max(run, columns.run[states[i]]);
  }
  return { turns, finishes, deals: false, empty, run };
}

/**
 * Tries every line up to a turned card, a deal or a finished suit, shortest first, until a move is `wanted`. A deal
 * counts as achieving nothing else, as that would take a lucky card.
 */
export function searchLines(table: Table, wanted: (achieved: Achieved, moves: number) => boolean): Found {
  buffers ??= {
    columns: new Columns(2 * CAPACITY),
    reached: new StateSet(CAPACITY),
    parents: new Uint16Array(CAPACITY),
    steps: new Uint16Array(CAPACITY),
  };
  const { columns, reached, parents, steps } = buffers;
  const { states } = reached;
  const lineTo = (node: number): Move[] => (node === 0 ? [] : [...lineTo(parents[node]), moveOf(steps[node])]);
  const listed = new Uint16Array(MOST_STEPS);
  const dealing = { turns: false, finishes: false, deals: true, empty: 0, run: 0 };
  columns.clear();
  reached.clear();
  states.set(columns.stateOf(table));
  reached.add();
  for (let parent = 0, moves = 0, layerEnd = 0; parent < reached.size; parent++) {
    if (reached.full || columns.full) return 'unknown';
    if (parent === layerEnd) [moves, layerEnd] = [moves + 1, reached.size];
    const at = parent * COLUMNS;
    const canDeal = table.dealsLeft > 0 && mayDeal(columns, states, at, table.relaxed);
    if (canDeal && wanted(dealing, moves)) return [...lineTo(parent), DEAL];
    for (const step of listed.subarray(0, listSteps(columns, states, at, false, listed))) {
      const [node, child] = [reached.size, reached.size * COLUMNS];
      copyState(states, at, states, child);
      playStep(columns, states, child, step);
      const finishes = columns.height[states[child + toOf(step)]] < columns.height[states[at + toOf(step)]];
      const achieved = achievedAt(columns, states, child, finishes);
      if (wanted(achieved, moves)) return [...lineTo(parent), moveOf(step)];
      if (!achieved.turns && !finishes && reached.add() === node) [parents[node], steps[node]] = [parent, step];
    }
  }
  return 'none';
}

export const shortestLine = (table: Table, goal: PuzzleGoal): Found =>
  searchLines(table, (achieved) => meets(goal, achieved));
