import { COLUMNS } from '../rules/table.js';
import { reserve } from '../search/buffers.js';
import { countOf, DEAL_STEP, fromOf, toOf } from '../search/codes.js';
import { hashColumn, hashState, Seen } from '../search/seen.js';
import { NONE } from '../search/shortlist.js';
import { copyState } from '../search/steps.js';
import type { Budget } from './budget.js';
import { type Exits, WIDEST } from './exits.js';
import { load, type Puzzle, playDeal, sweep } from './puzzle.js';
import type { Store } from './store.js';
import { ROOT } from './trail.js';

/** About how many layers come between two deals. */
const LAYERS = 32;

/**
 * The states that a beam holds now, from index `first()` to `end()`. Each layer is written beside the one before.
 * States that differ only in the order of their columns count as one, even before a deal: variety is worth more.
 */
export function createLayer({ columns, trail, shortlist }: Store) {
  const states = reserve(Int32Array, 2 * WIDEST * COLUMNS);
  const nodes = reserve(Int32Array, 2 * WIDEST);
  const depths = reserve(Int32Array, 2 * WIDEST);
  const hashes = reserve(Int32Array, 2 * WIDEST);
  const seen = new Seen(22);
  let first = 0;
  let end = 0;
  let width = 0;
  let holdsSuit = false;

  function restart(size: number): void {
    first = 0;
    end = size;
    seen.clear(width * LAYERS);
    for (let i = 0; i < size; i++) {
      hashes[i] = hashState(states, i * COLUMNS, false);
      seen.add(hashes[i]);
    }
  }

  function start(puzzle: Puzzle, mostStates: number): void {
    width = mostStates;
    holdsSuit = puzzle.holdsSuit;
    trail.clear();
    load(columns, puzzle, states);
    nodes[0] = ROOT;
    depths[0] = 0;
    restart(1);
  }

  /** Writes a child at index `next`, unless it has been seen. */
  function admit(parent: number, step: number, next: number): boolean {
    const source = states[parent * 10 + fromOf(step)];
    const target = states[parent * 10 + toOf(step)];
    const left = columns.take(source, countOf(step));
    const grown = columns.put(target, columns.top[source], countOf(step));
    const kept = (hashes[parent] - hashColumn(source, 0) - hashColumn(target, 0)) | 0;
    const hash = (kept + hashColumn(left, 0) + hashColumn(grown, 0)) | 0;
    if (!seen.add(hash)) return false;
    for (let i = 0; i < 10; i++) states[next * 10 + i] = states[parent * 10 + i];
    states[next * 10 + fromOf(step)] = left;
    states[next * 10 + toOf(step)] = grown;
    if (holdsSuit) sweep(columns, states, next * 10, toOf(step), target);
    hashes[next] = hash;
    nodes[next] = trail.add(nodes[parent], step);
    depths[next] = depths[parent] + 1;
    return true;
  }

  /** Moves on to the cheapest new children on the shortlist. Returns whether they fill the layer. */
  function advance(budget: Budget): boolean {
    const start = WIDEST - first;
    let next = start;
    while (next < start + width && budget.tick() && !columns.full) {
      const candidate = shortlist.take();
      if (candidate === NONE) break;
      if (admit(shortlist.parent[candidate], shortlist.step[candidate], next)) next++;
    }
    first = start;
    end = next;
    return next === start + width;
  }

  /** Moves on to the exits, each with a row dealt on it. */
  function deal(exits: Exits, row: Uint8Array, budget: Budget): void {
    let size = 0;
    for (; size < exits.size && budget.tick() && !columns.full; size++) {
      copyState(exits.states, size * COLUMNS, states, size * COLUMNS);
      playDeal(columns, states, size * COLUMNS, row);
      nodes[size] = trail.add(exits.node[size], DEAL_STEP);
      depths[size] = exits.depth[size] + 1;
    }
    restart(size);
  }

  return { states, nodes, depths, first: (): number => first, end: (): number => end, start, advance, deal };
}
