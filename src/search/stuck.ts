import { COLUMNS, cardsInColumns, type Table } from '../rules/table.js';
import { fromOf, toOf, UNKNOWN } from './codes.js';
import { Columns } from './columns.js';
import { isSealed } from './sealed.js';
import { StateSet } from './state-set.js';
import { copyState, listSteps, MOST_STEPS, playStep } from './steps.js';

/** A budget small enough for a check after every move. */
export const QUICK = 600;

/** The most positions that a proof can hold. */
export const MOST_STATES = 2 ** 19;

/** The share of the budget, in positions, that each way of digging is charged. */
const NODES_PER_DIG = 8;

let buffers: { columns: Columns; reached: StateSet } | undefined;

/** Whether it is proven, within about `nodes` positions, that no moves lead to a turned card, a deal or a finished suit. */
export function isStuck(table: Table, nodes: number = MOST_STATES): boolean {
  // With stock left there is always a way on: ten cards can be spread over ten columns, and fewer need not be.
  if (table.dealsLeft > 0 || cardsInColumns(table) === 0) return false;
  buffers ??= { columns: new Columns(MOST_STATES), reached: new StateSet(MOST_STATES) };
  const { columns, reached } = buffers;
  columns.clear();
  reached.clear();
  reached.states.set(columns.stateOf(table));
  reached.add();
  return isSealed(columns, reached.states, 0, nodes / NODES_PER_DIG) || onlyShuffles(columns, reached, nodes);
}

/** Tries every card move, breadth first, from the one state in `reached`. */
function onlyShuffles(columns: Columns, reached: StateSet, nodes: number): boolean {
  const { states } = reached;
  const steps = new Uint16Array(MOST_STEPS);
  for (let parent = 0; parent < reached.size; parent++) {
    if (reached.size > nodes || reached.full || columns.full) return false;
    const listed = listSteps(columns, states, parent * COLUMNS, false, steps);
    for (let i = 0; i < listed; i++) {
      const child = reached.size * COLUMNS;
      const [from, to] = [fromOf(steps[i]), toOf(steps[i])];
      copyState(states, parent * COLUMNS, states, child);
      playStep(columns, states, child, steps[i]);
      const turned = columns.top[states[child + from]] === UNKNOWN;
      const finished = columns.height[states[child + to]] < columns.height[states[parent * COLUMNS + to]];
      if (turned || finished) return false;
      reached.add();
    }
  }
  return true;
}
