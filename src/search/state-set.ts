import { COLUMNS } from '../rules/table.js';
import { reserve } from './buffers.js';

/** One column's share of a state's hash. `place` is 0 for every column when their order does not matter. */
export function hashColumn(column: number, place: number): number {
  const mixed = Math.imul(column * 16 + place + 1, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return again ^ (again >>> 14);
}

/** A sum, so that a move changes only two terms. */
export function hashState(state: Int32Array, at: number, ordered: boolean): number {
  let hash = 0;
  for (let i = 0; i < COLUMNS; i++) hash = (hash + hashColumn(state[at + i], ordered ? i : 0)) | 0;
  return hash;
}

const FIRST_SLOTS = 256;

/** More states than expanding one can add. */
const HEADROOM = 1024;

/**
 * States, numbered in the order they were added. Two count as one only when their columns are equal, never by hash
 * alone, so a search that uses it can prove things.
 */
export class StateSet {
  /** State n starts at index `n * COLUMNS`. To add one, write it at `size * COLUMNS` and call `add`. */
  readonly states: Int32Array;
  /** What `add` was given for each state. */
  readonly dealsLeft: Uint8Array;
  size = 0;
  private readonly hashes: Int32Array;
  /** A state's number plus one, or 0. */
  private readonly slots: Int32Array;
  private mask = FIRST_SLOTS - 1;

  /** The capacity is a power of two. */
  constructor(protected readonly capacity: number) {
    this.states = reserve(Int32Array, (capacity + 1) * COLUMNS);
    this.dealsLeft = reserve(Uint8Array, capacity);
    this.hashes = reserve(Int32Array, capacity);
    this.slots = reserve(Int32Array, Math.max(FIRST_SLOTS, 2 * capacity));
  }

  /** A search must ask before it expands a state, and stop if so. */
  get full(): boolean {
    return this.size > this.capacity - HEADROOM;
  }

  clear(): void {
    this.size = 0;
    this.resize(FIRST_SLOTS);
  }

  /**
   * Adds the state just written unless it is there already, and returns its number: the old `size` if it is new. The
   * order of the columns counts only with `dealsLeft`, which a search that cannot see the stock leaves out.
   */
  add(dealsLeft = 0): number {
    const { slots, hashes, mask, size: fresh } = this;
    const ordered = dealsLeft > 0;
    const hash = hashState(this.states, fresh * COLUMNS, ordered);
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const old = slots[slot] - 1;
      if (hashes[old] === hash && this.dealsLeft[old] === dealsLeft && this.equal(old, fresh, ordered)) return old;
    }
    slots[slot] = ++this.size;
    hashes[fresh] = hash;
    this.dealsLeft[fresh] = dealsLeft;
    if (2 * fresh > mask) this.resize(2 * (mask + 1));
    return fresh;
  }

  private equal(one: number, other: number, ordered: boolean): boolean {
    const { states } = this;
    let matched = 0;
    for (let i = 0; i < COLUMNS; i++) {
      const column = states[one * COLUMNS + i];
      // Most columns are in the same place, so the hunt starts there.
      let place = i;
      while (matched & (1 << place) || states[other * COLUMNS + place] !== column) {
        place = (place + 1) % COLUMNS;
        if (ordered || place === i) return false;
      }
      matched |= 1 << place;
    }
    return true;
  }

  private resize(slots: number): void {
    this.slots.fill(0, 0, slots);
    this.mask = slots - 1;
    for (let state = 0; state < this.size; state++) {
      let slot = this.hashes[state] & this.mask;
      while (this.slots[slot] !== 0) slot = (slot + 1) & this.mask;
      this.slots[slot] = state + 1;
    }
  }
}

/** Remembers states by their hashes alone. It may forget one or confuse two, so it can prove nothing. */
export class HashFilter {
  private readonly hashes: Int32Array;
  private shift = 31;

  constructor(private readonly mostBits: number) {
    this.hashes = reserve(Int32Array, 2 ** mostBits);
  }

  /** Forgets all, and takes only the room that about this many states need: a small table stays in the cache. */
  clear(states: number): void {
    const bits = Math.min(this.mostBits, 33 - Math.clz32(states));
    this.shift = 32 - bits;
    this.hashes.fill(0, 0, 2 ** bits);
  }

  /** Whether the hash is new. */
  add(hash: number): boolean {
    const slot = hash >>> this.shift;
    if (this.hashes[slot] === hash) return false;
    this.hashes[slot] = hash;
    return true;
  }
}
