import { COLUMNS } from '../rules/table.js';
import { COST_LIMIT, NONE } from '../search/shortlist.js';
import { copyState, mayDeal } from '../search/steps.js';
import type { Budget } from './budget.js';
import { createChildren } from './children.js';
import { BASE_COST } from './costs.js';
import { Exits, WIDEST } from './exits.js';
import { fillGaps } from './fill.js';
import { createLayer } from './layer.js';
import type { Puzzle } from './puzzle.js';
import type { Store } from './store.js';
import type { Weights } from './weights.js';

export interface Attempt {
  readonly weights: Weights;
  /** How many states each layer keeps, up to `WIDEST`. */
  readonly width: number;
  /** Looks for the shortest win of fewer moves than this, where otherwise the first win would do. */
  readonly shorterThan?: number;
}

export interface Outcome {
  readonly line: number[] | undefined;
  /** Whether any layer was full. If none was, a wider beam would see no more. */
  readonly crowded: boolean;
}

export type Beam = (puzzle: Puzzle, attempt: Attempt, budget: Budget) => Outcome;

/** A beam search for each deal, which starts from the states that the one before found best after that deal. */
export function createBeam(store: Store): Beam {
  const { columns, costs, trail, shortlist } = store;
  const { costWith } = costs;
  const layer = createLayer(store);
  const { states, nodes, depths } = layer;
  const { aim, survey, gaps, offerAll } = createChildren(store, states);
  const exits = new Exits();
  const row = new Uint8Array(COLUMNS);
  /** The cheapest state since the last deal that has empty columns to fill first. */
  const gapped = { state: new Int32Array(COLUMNS), node: 0, depth: 0, cost: 0 };
  let moveCost = 0;
  let relaxed = false;
  let lowest = 0;
  let winner = NONE;
  let shorterThan = 0;
  let crowded = false;

  function offerExit(source: Int32Array, at: number, node: number, depth: number): void {
    let cost = BASE_COST + moveCost * depth;
    for (let i = 0; i < 10; i++) cost += costWith(source[at + i], row[i], 1);
    if (exits.wants(cost)) exits.add(cost, source, at, node, depth);
  }

  function noteGapped(index: number, cost: number): void {
    copyState(states, index * COLUMNS, gapped.state, 0);
    gapped.node = nodes[index];
    gapped.depth = depths[index];
    gapped.cost = cost;
  }

  /** Filling many columns is all uphill, so the beam alone might never reach a deal. */
  function offerGapped(): void {
    if (gapped.cost === COST_LIMIT || columns.full) return;
    const steps = fillGaps(store, gapped.state, row);
    const node = steps.reduce((parent, step) => trail.add(parent, step), gapped.node);
    offerExit(gapped.state, 0, node, gapped.depth + steps.length);
  }

  function visit(index: number, dealing: boolean, limit: number): void {
    const depth = depths[index];
    const node = nodes[index];
    const cost = survey(index, BASE_COST + moveCost * depth);
    const empty = gaps();
    lowest = Math.min(lowest, cost);
    if (empty === 10 && !dealing) {
      winner = node;
      shorterThan = depth;
    }
    if (dealing && (empty === 0 || mayDeal(columns, states, index * 10, relaxed)))
      offerExit(states, index * 10, node, depth);
    else if (dealing && cost < gapped.cost) noteGapped(index, cost);
    offerAll(index, dealing, limit);
  }

  function expand(dealing: boolean, limit: number, budget: Budget): void {
    costs.update();
    shortlist.clear();
    const end = layer.end();
    for (let index = layer.first(); index < end && budget.spend(); index++) {
      if (depths[index] < shorterThan) visit(index, dealing, limit);
    }
  }

  /** Goes from layer to layer until several in a row bring nothing cheaper. */
  function descend(attempt: Attempt, dealing: boolean, budget: Budget): void {
    const { weights } = attempt;
    const patience = (dealing ? weights.patience : weights.lastPatience) / 10;
    let limit = COST_LIMIT;
    lowest = COST_LIMIT;
    for (let idle = 0; layer.first() < layer.end() && trail.size + 3 * WIDEST < trail.capacity; ) {
      const before = lowest;
      expand(dealing, limit, budget);
      idle = lowest < before ? 1 : idle + 1;
      if (idle >= patience || (winner !== NONE && attempt.shorterThan === undefined)) return;
      const full = layer.advance(budget);
      limit = full ? shortlist.cost + weights.margin : COST_LIMIT;
      crowded ||= full;
    }
  }

  return (puzzle, attempt, budget) => {
    const { weights, width } = attempt;
    moveCost = weights.move;
    relaxed = puzzle.relaxed;
    winner = NONE;
    shorterThan = attempt.shorterThan ?? COST_LIMIT;
    crowded = false;
    layer.start(puzzle, width);
    costs.weigh(weights);
    for (const next of puzzle.rows) {
      row.set(next);
      aim(weights, next);
      exits.clear(width);
      gapped.cost = COST_LIMIT;
      descend(attempt, true, budget);
      offerGapped();
      layer.deal(exits, next, budget);
    }
    aim(weights, undefined);
    descend(attempt, false, budget);
    return { line: winner === NONE ? undefined : trail.lineTo(winner), crowded };
  };
}
