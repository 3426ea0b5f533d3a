import { KING } from '../rules/cards.js';
import type { Table } from '../rules/table.js';
import { reserve } from './buffers.js';
import { codeOf, FACE_DOWN, UNKNOWN } from './codes.js';

export const EMPTY = 0;

const FIRST_SLOTS = 1 << 12;

/** More columns than loading a table or expanding one state can add. */
const HEADROOM = 1024;

/**
 * Every distinct column, stored once as a run on a shorter column and known by its number. Equal numbers mean equal
 * cards, so a state is ten integers. A column's number is higher than that of any column below it.
 */
export class Columns {
  /** The code of the card at the open end; 0 for the empty column. */
  readonly top: Uint8Array;
  /** How many cards move as one; 0 when the top card is face down or unknown. */
  readonly run: Uint8Array;
  readonly height: Uint8Array;
  /** How many cards are face down. */
  readonly hidden: Uint8Array;
  /** The column under the run, or under the top card if that cannot move. Its own top card may be face down. */
  readonly below: Int32Array;
  /** What is left when the whole run goes: `below`, with its top card turned over. */
  readonly rest: Int32Array;
  size = 1;
  private readonly slots: Int32Array;
  private mask = FIRST_SLOTS - 1;

  /** The capacity is a power of two. */
  constructor(protected readonly capacity: number) {
    this.top = reserve(Uint8Array, capacity);
    this.run = reserve(Uint8Array, capacity);
    this.height = reserve(Uint8Array, capacity);
    this.hidden = reserve(Uint8Array, capacity);
    this.below = reserve(Int32Array, capacity);
    this.rest = reserve(Int32Array, capacity);
    this.slots = reserve(Int32Array, Math.max(FIRST_SLOTS, 2 * capacity));
  }

  /** A search must ask before it expands a state, and stop if so. */
  get full(): boolean {
    return this.size > this.capacity - HEADROOM;
  }

  clear(): void {
    this.size = 1;
    this.resize(FIRST_SLOTS);
  }

  /** A column from card codes, each list from the covered end. A face-down card may be `UNKNOWN`. */
  build(down: readonly number[], up: readonly number[]): number {
    const covered = down.reduce((column, card) => this.find(column, card | FACE_DOWN, 0), EMPTY);
    return up.reduce((column, card) => this.stack(column, card, 1), covered);
  }

  /** The state of a table. Each face-down card is `UNKNOWN`, and so is one that is about to turn over. */
  load({ columns }: Table): Int32Array {
    return Int32Array.from(columns, ({ hiddenCount, up }) =>
      up.length === 0 && hiddenCount > 0
        ? this.build(new Array(hiddenCount - 1).fill(UNKNOWN), [UNKNOWN])
        : this.build(new Array(hiddenCount).fill(UNKNOWN), up.map(codeOf)),
    );
  }

  /** The column after `count` cards of its run leave. */
  take(column: number, count: number): number {
    const left = this.run[column] - count;
    return left === 0 ? this.rest[column] : this.find(this.below[column], this.top[column] + count, left);
  }

  /** The column after a run of `count` cards that ends in `top` lands on it. A finished suit leaves. */
  put(column: number, top: number, count: number): number {
    if (this.top[column] === top + count && this.run[column] + count === KING) return this.rest[column];
    return this.stack(column, top, count);
  }

  private stack(column: number, top: number, count: number): number {
    if (top === UNKNOWN) return this.find(column, top, 0);
    const joins = this.top[column] === top + count;
    return this.find(joins ? this.below[column] : column, top, joins ? this.run[column] + count : count);
  }

  private slotOf(below: number, top: number, run: number): number {
    return (Math.imul(Math.imul(below, 0x2c1b3c6d) + (top << 4) + run, 0x9e3779b1) >>> 8) & this.mask;
  }

  private find(below: number, top: number, run: number): number {
    const { slots, mask } = this;
    for (let slot = this.slotOf(below, top, run); slots[slot] !== EMPTY; slot = (slot + 1) & mask) {
      const column = slots[slot];
      if (this.below[column] === below && this.top[column] === top && this.run[column] === run) return column;
    }
    return this.add(below, top, run);
  }

  private add(below: number, top: number, run: number): number {
    const under = this.top[below];
    const rest = under & FACE_DOWN ? this.stack(this.below[below], under - FACE_DOWN, 1) : below;
    const column = this.size++;
    this.top[column] = top;
    this.run[column] = run;
    this.height[column] = this.height[below] + Math.max(run, 1);
    this.hidden[column] = this.hidden[below] + (top & FACE_DOWN ? 1 : 0);
    this.below[column] = below;
    this.rest[column] = rest;
    if (2 * column > this.mask + 1) this.resize(2 * (this.mask + 1));
    else this.index(column);
    return column;
  }

  private index(column: number): void {
    let slot = this.slotOf(this.below[column], this.top[column], this.run[column]);
    while (this.slots[slot] !== EMPTY) slot = (slot + 1) & this.mask;
    this.slots[slot] = column;
  }

  private resize(slots: number): void {
    this.slots.fill(EMPTY, 0, slots);
    this.mask = slots - 1;
    for (let column = 1; column < this.size; column++) this.index(column);
  }
}
