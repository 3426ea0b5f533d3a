import { reserve } from './buffers.js';

/** Costs are whole numbers below this. */
export const COST_LIMIT = 1 << 16;

export const NONE = -1;

/** A beam's candidates, each a parent's index and a step, in a bucket queue that hands back the cheapest first. */
export class Shortlist {
  readonly parent: Int32Array;
  readonly step: Uint16Array;
  /** The cost of the candidate last taken; no other costs less. */
  cost = COST_LIMIT;
  private readonly next: Int32Array;
  private readonly heads = new Int32Array(COST_LIMIT).fill(NONE);
  private dearest = 0;
  private size = 0;

  constructor(private readonly capacity: number) {
    this.parent = reserve(Int32Array, capacity);
    this.step = reserve(Uint16Array, capacity);
    this.next = reserve(Int32Array, capacity);
  }

  clear(): void {
    this.heads.fill(NONE, this.cost, this.dearest + 1);
    this.cost = COST_LIMIT;
    this.dearest = 0;
    this.size = 0;
  }

  /** A full list drops the candidate, so offer the children of the best parents first. */
  offer(cost: number, parent: number, step: number): void {
    if (this.size === this.capacity) return;
    const candidate = this.size++;
    this.parent[candidate] = parent;
    this.step[candidate] = step;
    this.next[candidate] = this.heads[cost];
    this.heads[cost] = candidate;
    if (cost < this.cost) this.cost = cost;
    if (cost > this.dearest) this.dearest = cost;
  }

  /** The index in `parent` and `step` of the cheapest candidate left, or `NONE`. */
  take(): number {
    const { heads, dearest } = this;
    let { cost } = this;
    while (cost <= dearest && heads[cost] === NONE) cost++;
    if (cost > dearest) return NONE;
    const candidate = heads[cost];
    heads[cost] = this.next[candidate];
    this.cost = cost;
    return candidate;
  }
}
