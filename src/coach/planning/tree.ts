import { COLUMNS } from '../../rules/table.js';
import { reserve } from '../../search/buffers.js';
import { fromOf, toOf, UNKNOWN } from '../../search/codes.js';
import { StateSet } from '../../search/state-set.js';
import { copyState, listSteps, MOST_STEPS } from '../../search/steps.js';
import { NO_COMPOUND, playCompound } from '../table/compound-moves.js';
import type { Piles } from '../table/piles.js';

export const ROOT = 0;
export const NO_NODE = -1;

/**
 * The states that a search has reached, each with the compound move that led to it. Two states are one exactly when they have
 * the same columns in some order: to a player who cannot see the stock, the order means nothing.
 */
export class Tree extends StateSet {
  readonly parent: Int32Array;
  readonly compound: Uint16Array;

  constructor(
    private readonly piles: Piles,
    capacity: number,
  ) {
    super(capacity);
    this.parent = reserve(Int32Array, capacity);
    this.compound = reserve(Uint16Array, capacity);
  }

  override get full(): boolean {
    return super.full || this.piles.full;
  }

  startAt(state: Int32Array): void {
    this.clear();
    copyState(state, 0, this.states, 0);
    this.keep(NO_NODE, NO_COMPOUND);
  }

  /** The node after a compound move, or NO_NODE if its state has been reached before. */
  addChild(parent: number, compound: number): number {
    const fresh = this.size;
    return this.childOf(parent, compound) === fresh ? fresh : NO_NODE;
  }

  /** The node after a compound move, new or not. */
  childOf(parent: number, compound: number): number {
    copyState(this.states, parent * COLUMNS, this.states, this.size * COLUMNS);
    playCompound(this.piles, this.states, this.size * COLUMNS, compound);
    return this.keep(parent, compound);
  }

  stateOf(node: number): Int32Array {
    return this.states.slice(node * COLUMNS, (node + 1) * COLUMNS);
  }

  /** Whether the compound move to a node uncovered a face-down card. */
  turns(node: number): boolean {
    const { top } = this.piles;
    const at = node * COLUMNS;
    const compound = this.compound[node];
    return top[this.states[at + fromOf(compound)]] === UNKNOWN || top[this.states[at + toOf(compound)]] === UNKNOWN;
  }

  cardsAt(node: number): number {
    let cards = 0;
    for (let i = 0; i < COLUMNS; i++) cards += this.piles.height[this.states[node * COLUMNS + i]];
    return cards;
  }

  pathTo(node: number): number[] {
    const compounds: number[] = [];
    for (let at = node; at !== ROOT; at = this.parent[at]) compounds.push(this.compound[at]);
    return compounds.reverse();
  }

  private keep(parent: number, compound: number): number {
    const fresh = this.size;
    const node = this.add();
    if (node !== fresh) return node;
    this.parent[node] = parent;
    this.compound[node] = compound;
    return node;
  }
}

interface Visitor {
  /** Sees each new node once, and says whether to go on from it. */
  visit(node: number, depth: number): boolean;
  /** Asked before each node is expanded. `newLayer` says that it is the first of its depth. */
  stop(newLayer: boolean): boolean;
}

/** Tries every legal card move, breadth first, from the root of the tree. Returns whether none was left untried. */
export function breadthFirst(piles: Piles, tree: Tree, visitor: Visitor): boolean {
  const steps = new Uint16Array(MOST_STEPS);
  let layer = visitor.visit(ROOT, 0) ? [ROOT] : [];
  for (let depth = 1; layer.length > 0; depth++) {
    const next: number[] = [];
    for (const parent of layer) {
      if (tree.full || visitor.stop(parent === layer[0])) return false;
      const listed = listSteps(piles, tree.states, parent * COLUMNS, false, steps);
      for (let i = 0; i < listed; i++) {
        const node = tree.addChild(parent, steps[i]);
        if (node !== NO_NODE && visitor.visit(node, depth)) next.push(node);
      }
    }
    layer = next;
  }
  return true;
}
