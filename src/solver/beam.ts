import { COLUMNS } from '../rules/table.js';
import { stepOf } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import { COST_LIMIT, NONE } from '../search/shortlist.js';
import { copyState, mayDeal, playStep } from '../search/steps.js';
import type { Budget } from './budget.js';
import { createChildren } from './children.js';
import { BASE_COST } from './evaluation.js';
import { type Breadth, createLayer, WIDEST } from './layer.js';
import type { Problem } from './problem.js';
import { type PriceTable, pricesFor } from './weights.js';
import type { Workspace } from './workspace.js';

export interface BeamOptions extends Breadth {
  readonly table: PriceTable;
  /** The layers that the beam goes on for without progress: before a deal, and after the last. */
  readonly patience: number;
  readonly lastPatience: number;
  /** Progress is a fall in the lowest cost of the columns, by more than this for each move. */
  readonly pace: number;
  /** How much dearer than the last layer's dearest state a child may be. */
  readonly margin: number;
  /** Looks for the shortest win of fewer moves than this, where otherwise the first win would do. */
  readonly shorterThan?: number;
}

interface BeamResult {
  readonly line: number[] | undefined;
  /** Whether any layer was full, so that a wider beam would have seen more. */
  readonly crowded: boolean;
}

/** A line may be this much shorter than it looks, for the cards that the deals to come will join. */
const LUCKY_JOINS = 3;

export type BeamSearch = ReturnType<typeof createBeamSearch>;

/** A beam search for each deal, which starts from the states that the one before found best after that deal. */
export function createBeamSearch(workspace: Workspace) {
  const { columns, evaluation, trail, shortlist } = workspace;
  const { costWith } = evaluation;
  const layer = createLayer(workspace);
  const { states, nodes, depths } = layer;
  const children = createChildren(columns, evaluation, shortlist, states);
  const { survey, gaps, offerAll } = children;
  const row = new Uint8Array(COLUMNS);
  /** The cheapest state since the last deal that has empty columns to fill first. */
  const gapped = { state: new Int32Array(COLUMNS), node: 0, depth: 0, cost: 0 };
  let [moveCost, pace, lowest, shorterThan, winner] = [0, 0, 0, 0, NONE];
  let [relaxed, crowded] = [false, false];

  function search(problem: Problem, options: BeamOptions, budget: Budget): BeamResult {
    relaxed = problem.relaxed;
    shorterThan = options.shorterThan ?? COST_LIMIT;
    winner = NONE;
    crowded = false;
    layer.start(problem, options);
    for (const [dealt, next] of problem.rows.entries()) {
      row.set(next);
      gapped.cost = COST_LIMIT;
      descend(options, problem.rows.slice(dealt), budget);
      fillGaps();
      layer.deal(next, dealt === problem.rows.length - 1, budget);
    }
    descend(options, [], budget);
    return { line: winner === NONE ? undefined : trail.lineTo(winner), crowded };
  }

  /** Goes from layer to layer, with `rows` still to deal, until several in a row bring no progress. */
  function descend(options: BeamOptions, rows: readonly Uint8Array[], budget: Budget): void {
    const dealing = rows.length > 0;
    const prices = pricesFor(options.table, rows.length);
    evaluation.setPrices(prices, rows);
    children.setPrices(prices, rows);
    layer.restart(rows, shorterThan - 1 + Math.min(rows.length, LUCKY_JOINS));
    moveCost = prices.move;
    pace = dealing ? options.pace : 0;
    lowest = 2 * COST_LIMIT;
    const patience = dealing ? options.patience : options.lastPatience;
    for (let idle = 0, limit = COST_LIMIT; layer.first() < layer.end() && trail.size + 3 * WIDEST < trail.capacity; ) {
      const before = lowest;
      expand(dealing, limit, budget);
      idle = lowest < before ? 1 : idle + 1;
      if (idle >= patience || (winner !== NONE && options.shorterThan === undefined)) return;
      const full = layer.advance(budget);
      limit = full ? shortlist.cost + options.margin : COST_LIMIT;
      crowded ||= full;
    }
  }

  function expand(dealing: boolean, limit: number, budget: Budget): void {
    evaluation.update();
    shortlist.clear();
    const end = layer.end();
    for (let index = layer.first(); index < end && budget.spend(); index++) {
      if (depths[index] < shorterThan) visit(index, dealing, limit);
    }
  }

  function visit(index: number, dealing: boolean, limit: number): void {
    const depth = depths[index];
    const cost = survey(index, BASE_COST + Math.imul(moveCost, depth));
    const empty = gaps();
    lowest = Math.min(lowest, cost + Math.imul(pace - moveCost, depth));
    if (empty === COLUMNS && !dealing) {
      winner = nodes[index];
      shorterThan = depth;
    }
    if (dealing && (empty === 0 || mayDeal(columns, states, index * COLUMNS, relaxed))) offerReady(index);
    else if (dealing && cost < gapped.cost) noteGapped(index, cost);
    offerAll(index, dealing, limit);
  }

  function offerReady(index: number): void {
    let cost = BASE_COST + Math.imul(moveCost, depths[index]);
    for (let i = 0; i < COLUMNS; i++) cost += costWith(states[index * COLUMNS + i], row[i], 1);
    layer.offerReady(index, Math.min(cost, COST_LIMIT - 1));
  }

  function noteGapped(index: number, cost: number): void {
    copyState(states, index * COLUMNS, gapped.state, 0);
    gapped.node = nodes[index];
    gapped.depth = depths[index];
    gapped.cost = cost;
  }

  /**
   * Each move into an empty column raises the cost, so a beam with many to fill might never reach a deal. This fills
   * them greedily. It works in the place of state 0, which is no longer needed.
   */
  function fillGaps(): void {
    if (gapped.cost === COST_LIMIT || columns.full) return;
    states.set(gapped.state);
    nodes[0] = gapped.node;
    depths[0] = gapped.depth;
    for (let to = 0; to < COLUMNS; to++) {
      if (states[to] !== EMPTY) continue;
      const step = cheapestFill(to);
      playStep(columns, states, 0, step);
      nodes[0] = trail.add(nodes[0], step);
      depths[0]++;
    }
    evaluation.update();
    offerReady(0);
  }

  /** The move into an empty column of state 0 that leaves the two columns cheapest once the row is dealt. */
  function cheapestFill(to: number): number {
    let best = { step: 0, cost: Infinity };
    for (let from = 0; from < COLUMNS; from++) {
      const source = states[from];
      const whole = Math.min(columns.run[source], columns.height[source] - 1);
      for (let count = whole; count > 0; count = Math.min(count - 1, 1)) {
        const left = columns.take(source, count);
        const filled = columns.put(EMPTY, columns.top[source], count);
        evaluation.update();
        const cost = costWith(left, row[from], 1) - costWith(source, row[from], 1) + costWith(filled, row[to], 1);
        if (cost < best.cost) best = { step: stepOf(from, to, count), cost };
      }
    }
    return best.step;
  }

  return { search, children, states };
}
