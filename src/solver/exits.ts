import { COLUMNS } from '../rules/table.js';
import { reserve } from '../search/buffers.js';
import { COST_LIMIT } from '../search/shortlist.js';
import { copyState } from '../search/steps.js';

const SLOT_BITS = 15;

/** The most states that a beam, or its exits, can hold. */
export const WIDEST = 2 ** SLOT_BITS;

/** The states that will cost least after the next deal. A heap keeps the dearest at hand, to be replaced. */
export class Exits {
  readonly states = reserve(Int32Array, WIDEST * COLUMNS);
  readonly node = reserve(Int32Array, WIDEST);
  readonly depth = reserve(Int32Array, WIDEST);
  size = 0;
  /** Each entry is a cost, then a slot in the other arrays. */
  private readonly heap = reserve(Int32Array, WIDEST);
  private room = 0;

  clear(room: number): void {
    this.size = 0;
    this.room = room;
  }

  wants(cost: number): boolean {
    return this.size < this.room || cost < this.heap[0] >> SLOT_BITS;
  }

  /** Takes a state that is wanted. */
  add(cost: number, states: Int32Array, at: number, node: number, depth: number): void {
    const slot = this.claim(Math.min(cost, COST_LIMIT - 1));
    copyState(states, at, this.states, slot * COLUMNS);
    this.node[slot] = node;
    this.depth[slot] = depth;
  }

  private claim(cost: number): number {
    const { heap, size } = this;
    const grows = size < this.room;
    const slot = grows ? this.size++ : heap[0] & (WIDEST - 1);
    const entry = (cost << SLOT_BITS) | slot;
    let at = grows ? size : 0;
    for (; at > 0 && heap[(at - 1) >> 1] < entry; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && heap[child + 1] > heap[child]) child++;
      if (heap[child] < entry) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = entry;
    return slot;
  }
}
