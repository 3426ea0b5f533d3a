import { COLUMNS } from '../rules/table.js';
import { stepOf } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import { playStep } from '../search/steps.js';
import type { Store } from './store.js';

/** The move into an empty column that leaves the two columns cheapest once `row` is dealt. */
function cheapestFill({ columns, costs }: Store, state: Int32Array, to: number, row: Uint8Array): number {
  let best = { step: 0, cost: Infinity };
  for (const [from, source] of state.entries()) {
    const whole = Math.min(columns.run[source], columns.height[source] - 1);
    for (let count = whole; count > 0; count = Math.min(count - 1, 1)) {
      const left = columns.take(source, count);
      const filled = columns.put(EMPTY, columns.top[source], count);
      costs.update();
      const change = costs.costWith(left, row[from], 1) - costs.costWith(source, row[from], 1);
      const cost = change + costs.costWith(filled, row[to], 1);
      if (cost < best.cost) best = { step: stepOf(from, to, count), cost };
    }
  }
  return best.step;
}

/** Fills the empty columns of a state of ten cards or more, in place, and returns the steps that did so. */
export function fillGaps(store: Store, state: Int32Array, row: Uint8Array): number[] {
  const steps: number[] = [];
  for (let to = 0; to < COLUMNS; to++) {
    if (state[to] !== EMPTY) continue;
    const step = cheapestFill(store, state, to, row);
    playStep(store.columns, state, 0, step);
    steps.push(step);
  }
  store.costs.update();
  return steps;
}
