import { COLUMNS } from '../rules/table.js';
import { reserve } from '../search/buffers.js';
import { hashState } from '../search/seen.js';

/** The most states that a proof can hold. */
export const MOST_STATES = 2 ** 20;

/** States, numbered in the order they were added. Two count as one only when their columns are equal. */
export class StateSet {
  /** Write a state at index `size * COLUMNS`, then call `keep`. */
  readonly states = reserve(Int32Array, (MOST_STATES + 1) * COLUMNS);
  readonly dealsLeft = reserve(Uint8Array, MOST_STATES + 1);
  size = 0;
  /** A state's number plus one, or 0. */
  private readonly slots = reserve(Int32Array, 2 * MOST_STATES);
  private shift = 0;

  clear(room: number): void {
    this.size = 0;
    this.shift = Math.clz32(room - 1) - 1;
    this.slots.fill(0, 0, 2 ** (32 - this.shift));
  }

  /** Adds the state just written, if it is new. After the last deal the order of the columns does not count. */
  keep(dealsLeft: number): boolean {
    const { slots, size, shift } = this;
    const ordered = dealsLeft > 0;
    let slot = hashState(this.states, size * COLUMNS, ordered) >>> shift;
    for (; slots[slot] !== 0; slot = (slot + 1) & (-1 >>> shift)) {
      const other = slots[slot] - 1;
      if (this.dealsLeft[other] === dealsLeft && this.equal(other * COLUMNS, size * COLUMNS, ordered)) return false;
    }
    this.dealsLeft[size] = dealsLeft;
    slots[slot] = ++this.size;
    return true;
  }

  private equal(one: number, other: number, ordered: boolean): boolean {
    const { states } = this;
    let unpaired = 0;
    for (let i = 0; i < COLUMNS; i++) if (states[one + i] !== states[other + i]) unpaired |= 1 << i;
    if (ordered) return unpaired === 0;
    const misplaced = unpaired;
    for (let i = 0; i < COLUMNS; i++) {
      if (!(misplaced & (1 << i))) continue;
      let j = 0;
      while (j < COLUMNS && !(unpaired & (1 << j) && states[other + j] === states[one + i])) j++;
      if (j === COLUMNS) return false;
      unpaired &= ~(1 << j);
    }
    return true;
  }
}
