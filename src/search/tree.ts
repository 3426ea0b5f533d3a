// The tree that a search grows, and the one breadth-first search that all the small ones share.

import { COLUMNS, type Table } from '../rules/table.js';
import { reserve } from './buffers.js';
import { DEAL_STEP, fromOf, toOf, UNKNOWN } from './codes.js';
import { Columns } from './columns.js';
import { StateSet } from './state-set.js';
import { copyState, listSteps, MOST_STEPS, playStep } from './steps.js';

export const ROOT = 0;
export const NO_NODE = -1;

/**
 * The states that a search has reached, each with the step that led to it. Two states are one exactly when they have
 * the same columns in some order: to a player who cannot see the stock, the order means nothing.
 */
export class Tree<Kind extends Columns = Columns> extends StateSet {
  readonly parent = reserve(Int32Array, this.capacity);
  readonly step = reserve(Uint16Array, this.capacity);

  constructor(
    readonly columns: Kind,
    capacity: number,
    private readonly play: (columns: Kind, state: Int32Array, at: number, step: number) => void,
  ) {
    super(capacity);
  }

  override get full(): boolean {
    return super.full || this.columns.full;
  }

  startAt(state: Int32Array): void {
    this.clear();
    copyState(state, 0, this.states, 0);
    this.keep(NO_NODE, DEAL_STEP);
  }

  /** Starts at a table, and forgets every earlier column. */
  load(table: Table): this {
    this.columns.clear();
    this.startAt(this.columns.load(table));
    return this;
  }

  /** The node after a step, or NO_NODE if its state has been reached before. */
  addChild(parent: number, step: number): number {
    const fresh = this.size;
    return this.childOf(parent, step) === fresh ? fresh : NO_NODE;
  }

  /** The node after a step, new or not. */
  childOf(parent: number, step: number): number {
    copyState(this.states, parent * COLUMNS, this.states, this.size * COLUMNS);
    this.play(this.columns, this.states, this.size * COLUMNS, step);
    return this.keep(parent, step);
  }

  stateOf(node: number): Int32Array {
    return this.states.slice(node * COLUMNS, (node + 1) * COLUMNS);
  }

  /** Whether the step to a node uncovered a face-down card. */
  turns(node: number): boolean {
    const { top } = this.columns;
    const at = node * COLUMNS;
    const step = this.step[node];
    return top[this.states[at + fromOf(step)]] === UNKNOWN || top[this.states[at + toOf(step)]] === UNKNOWN;
  }

  /** Whether the step to a node, which must be one card move, finished a suit. */
  finishes(node: number): boolean {
    const { height } = this.columns;
    const to = toOf(this.step[node]);
    return height[this.states[node * COLUMNS + to]] < height[this.states[this.parent[node] * COLUMNS + to]];
  }

  cardsAt(node: number): number {
    let cards = 0;
    for (let i = 0; i < COLUMNS; i++) cards += this.columns.height[this.states[node * COLUMNS + i]];
    return cards;
  }

  pathTo(node: number): number[] {
    const steps: number[] = [];
    for (let at = node; at !== ROOT; at = this.parent[at]) steps.push(this.step[at]);
    return steps.reverse();
  }

  private keep(parent: number, step: number): number {
    const fresh = this.size;
    const node = this.add();
    if (node !== fresh) return node;
    this.parent[node] = parent;
    this.step[node] = step;
    return node;
  }
}

/** The most positions that a proof can hold. */
export const MOST_STATES = 2 ** 19;

let proofTree: Tree | undefined;

/** The tree for a proof by legal card moves, started at this table. All proofs share it. */
export function startProof(table: Table): Tree {
  proofTree ??= new Tree(new Columns(MOST_STATES), MOST_STATES, playStep);
  return proofTree.load(table);
}

interface Search {
  /** Sees each new node once, the root too, and says whether to go on from it. */
  visit(node: number, depth: number): boolean;
  /** Asked before each node is expanded. `newLayer` says that it is the first of its depth. */
  stop?(newLayer: boolean): boolean;
  /** Only so many of the cheapest nodes of each depth go on, cheapest first. By default, all do. */
  readonly beam?: { readonly width: number; cost(node: number): number };
  /** Calls `take` with each step to try from a node, and the depth that it leads to. By default, every legal card move. */
  expand?(node: number, depth: number, take: (step: number, depth: number) => void): void;
}

const listed = new Uint16Array(MOST_STEPS);

/** Searches from the root of the tree, a depth at a time. Returns whether it ran out of nodes, rather than stopped. */
export function searchBreadthFirst<Kind extends Columns>(
  tree: Tree<Kind>,
  { visit, stop, beam, expand }: Search,
): boolean {
  const layers = visit(ROOT, 0) ? [[ROOT]] : [];
  let parent = ROOT;
  const take = (step: number, depth: number): void => {
    const node = tree.addChild(parent, step);
    if (node === NO_NODE || !visit(node, depth)) return;
    while (layers.length <= depth) layers.push([]);
    layers[depth].push(node);
  };
  for (const [depth, reached] of layers.entries()) {
    const priced = beam && reached.map((node) => ({ node, cost: beam.cost(node) })).sort((a, b) => a.cost - b.cost);
    const layer = priced?.slice(0, beam?.width).map(({ node }) => node) ?? reached;
    for (parent of layer) {
      if (tree.full || stop?.(parent === layer[0])) return false;
      const count = expand ? 0 : listSteps(tree.columns, tree.states, parent * COLUMNS, false, listed);
      for (let i = 0; i < count; i++) take(listed[i], depth + 1);
      expand?.(parent, depth, take);
    }
  }
  return true;
}
