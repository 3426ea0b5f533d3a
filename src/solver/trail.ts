import { reserve } from '../search/buffers.js';
/** The node of the position that a search starts from. */
export const ROOT = 0;

/** How each state of a search was reached: by a step from an earlier node. */
export class Trail {
  size = 1;
  private readonly parent: Int32Array;
  private readonly step: Uint16Array;

  constructor(readonly capacity: number) {
    this.parent = reserve(Int32Array, capacity);
    this.step = reserve(Uint16Array, capacity);
  }

  clear(): void {
    this.size = 1;
  }

  add(parent: number, step: number): number {
    this.parent[this.size] = parent;
    this.step[this.size] = step;
    return this.size++;
  }

  lineTo(node: number): number[] {
    const steps: number[] = [];
    for (let at = node; at !== ROOT; at = this.parent[at]) steps.push(this.step[at]);
    return steps.reverse();
  }
}
