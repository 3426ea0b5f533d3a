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

/** Remembers states by their hashes alone. It may forget one or confuse two, so it can prove nothing. */
export class Seen {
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
