import { COLUMNS } from '../rules/table.js';
import { reserve } from '../search/buffers.js';
import { fromOf, toOf, UNKNOWN } from '../search/codes.js';
import { hashState } from '../search/seen.js';
import { copyState } from '../search/steps.js';
import { playLeap } from './leaps.js';
import type { Piles } from './piles.js';

export const ROOT = 0;
export const NO_NODE = -1;

/**
 * The states that a search has reached, each with the leap that led to it. Two states are one exactly when they have
 * the same columns in some order: to a player who cannot see the stock, the order means nothing.
 */
export class Tree {
  /** Node n's state starts at index n * COLUMNS. */
  readonly states: Int32Array;
  readonly parent: Int32Array;
  readonly leap: Uint16Array;
  size = 0;
  private readonly hashes: Int32Array;
  /** Node numbers plus one, by hash. */
  private readonly slots: Int32Array;
  private mask = 0;

  constructor(
    private readonly piles: Piles,
    private readonly capacity: number,
  ) {
    this.states = reserve(Int32Array, (capacity + 1) * COLUMNS);
    this.parent = reserve(Int32Array, capacity);
    this.leap = reserve(Uint16Array, capacity);
    this.hashes = reserve(Int32Array, capacity);
    this.slots = reserve(Int32Array, Math.max(256, 4 * capacity));
  }

  /** A search must ask before it expands a node, and stop if so. */
  get full(): boolean {
    return this.size > this.capacity - 1024 || this.piles.full;
  }

  plant(state: Int32Array): void {
    this.size = 0;
    this.resize(256);
    copyState(state, 0, this.states, 0);
    this.keep(NO_NODE, 0);
  }

  /** The node after a leap, or NO_NODE if its state has been reached before. */
  grow(parent: number, leap: number): number {
    const fresh = this.size;
    return this.reach(parent, leap) === fresh ? fresh : NO_NODE;
  }

  /** The node after a leap, new or not. */
  reach(parent: number, leap: number): number {
    copyState(this.states, parent * COLUMNS, this.states, this.size * COLUMNS);
    playLeap(this.piles, this.states, this.size * COLUMNS, leap);
    return this.keep(parent, leap);
  }

  stateOf(node: number): Int32Array {
    return this.states.slice(node * COLUMNS, (node + 1) * COLUMNS);
  }

  /** Whether the leap to a node uncovered a face-down card. */
  turns(node: number): boolean {
    const { top } = this.piles;
    const at = node * COLUMNS;
    const leap = this.leap[node];
    return top[this.states[at + fromOf(leap)]] === UNKNOWN || top[this.states[at + toOf(leap)]] === UNKNOWN;
  }

  cardsAt(node: number): number {
    let cards = 0;
    for (let i = 0; i < COLUMNS; i++) cards += this.piles.height[this.states[node * COLUMNS + i]];
    return cards;
  }

  leapsTo(node: number): number[] {
    const leaps: number[] = [];
    for (let at = node; at !== ROOT; at = this.parent[at]) leaps.push(this.leap[at]);
    return leaps.reverse();
  }

  private keep(parent: number, leap: number): number {
    const { slots, mask, size: node } = this;
    const hash = hashState(this.states, node * COLUMNS, false);
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      if (this.hashes[slots[slot] - 1] === hash && this.same(slots[slot] - 1, node)) return slots[slot] - 1;
    }
    slots[slot] = ++this.size;
    this.hashes[node] = hash;
    this.parent[node] = parent;
    this.leap[node] = leap;
    if (2 * this.size > mask) this.resize(2 * (mask + 1));
    return node;
  }

  private same(one: number, other: number): boolean {
    const { states } = this;
    let matched = 0;
    for (let i = 0; i < COLUMNS; i++) {
      const column = states[one * COLUMNS + i];
      // Most columns are in the same place, so the hunt starts there.
      let place = i;
      while (matched & (1 << place) || states[other * COLUMNS + place] !== column) {
        place = (place + 1) % COLUMNS;
        if (place === i) return false;
      }
      matched |= 1 << place;
    }
    return true;
  }

  private resize(slots: number): void {
    this.slots.fill(0, 0, slots);
    this.mask = slots - 1;
    for (let node = 0; node < this.size; node++) {
      let slot = this.hashes[node] & this.mask;
      while (this.slots[slot] !== 0) slot = (slot + 1) & this.mask;
      this.slots[slot] = node + 1;
    }
  }
}
