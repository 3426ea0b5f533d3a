import { COLUMNS } from '../rules/table.js';
import { stepOf } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import { COST_LIMIT, NONE } from '../search/shortlist.js';
import { copyState, mayDeal, playStep } from '../search/steps.js';
import type { Budget } from './budget.js';
import { createChildren } from './children.js';
import { BASE_COST } from './evaluation.js';
import { type Breadth, createLayer, createSimilarity, WIDEST } from './layer.js';
import type { Problem } from './problem.js';
import { createReach } from './reach.js';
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
  /** Looks for the shortest win, where otherwise the first would do. */
  readonly short?: ShortOptions;
}

interface ShortOptions {
  /** Only a win of fewer moves counts. */
  readonly shorterThan: number;
  /** How many cards each deal may be hoped to join. A state that would need more to beat `shorterThan` is dropped. */
  readonly joinsPerDeal: number;
  /** The price of having the same columns as other states: see layer.ts. */
  readonly similarity: number;
  /** A layer's width halves for this much that its lowest cost lies above the lowest since the last deal. */
  readonly taper: number;
}

interface BeamResult {
  readonly line: number[] | undefined;
  /** Whether any layer was full, so that a wider beam would have seen more. */
  readonly crowded: boolean;
}

/** The least share of its width that a beam tapers to. */
const NARROWEST = 0.15;

export type BeamSearch = ReturnType<typeof createBeamSearch>;

/** A beam search for each deal, which starts from the states that the one before found best after that deal. */
export function createBeamSearch(workspace: Workspace) {
  const { columns, evaluation, trail, shortlist } = workspace;
  const { costWith } = evaluation;
  const layer = createLayer(workspace);
  const { states, nodes, depths } = layer;
  const children = createChildren(columns, evaluation, shortlist, states);
  const { survey, gaps, offerAll } = children;
  const reach = createReach(columns, states);
  const similarity = createSimilarity(states);
  const { penalties } = similarity;
  const row = new Uint8Array(COLUMNS);
  /** The cheapest state since the last deal that has empty columns to fill first. */
  const gapped = { state: new Int32Array(COLUMNS), node: 0, depth: 0, cost: 0 };
  let [moveCost, pace, lowest, shorterThan, winner] = [0, 0, 0, 0, NONE];
  let [relaxed, crowded] = [false, false];
  let short: ShortOptions | undefined;

  function search(problem: Problem, options: BeamOptions, budget: Budget): BeamResult {
    relaxed = problem.relaxed;
    short = options.short;
    shorterThan = short?.shorterThan ?? COST_LIMIT;
    winner = NONE;
    crowded = false;
    layer.start(problem, options);
    for (const [dealt, next] of problem.rows.entries()) {
      row.set(next);
      gapped.cost = COST_LIMIT;
      descend(options, problem.rows.slice(dealt), budget);
      fillGaps();
      layer.deal(next, dealt === problem.rows.length - 1, shorterThan, budget);
    }
    descend(options, [], budget);
    return { line: winner === NONE ? undefined : trail.lineTo(winner), crowded };
  }

  /** Goes from layer to layer, with `rows` still to deal, until several in a row bring no progress. */
  function descend(options: BeamOptions, rows: readonly Uint8Array[], budget: Budget): void {
    // 1. Set the prices for this stage of the game.
    const dealing = rows.length > 0;
    const prices = pricesFor(options.table, rows.length);
    evaluation.setPrices(prices, rows);
    children.setPrices(prices, rows);
    reach.setPrices(prices, rows);
    const hoped = short && dealing ? Math.floor(1 + short.joinsPerDeal * rows.length) : 0;
    layer.restart(rows, shorterThan - 1 + hoped);
    moveCost = prices.move;
    pace = dealing ? options.pace : 0;
    const patience = dealing ? options.patience : options.lastPatience;
    let [idle, limit, best] = [0, COST_LIMIT, 2 * COST_LIMIT];
    while (layer.first() < layer.end() && trail.size + 3 * WIDEST < trail.capacity) {
      // 2. Price the children of each state.
      expand(dealing, limit, budget);
      idle = lowest < best ? 1 : idle + 1;
      best = Math.min(best, lowest);
      if (idle >= patience || (winner !== NONE && !short)) return;

      // 3. Keep the cheapest. A layer that has fallen behind seldom leads to the win, so it gets less room.
      const share = short ? Math.max(NARROWEST, 2 ** ((best - lowest) / short.taper)) : 1;
      const full = layer.advance(Math.ceil(share * options.width), budget);
      limit = full ? shortlist.cost + options.margin : COST_LIMIT;
      crowded ||= full;
    }
  }

  function update(): void {
    evaluation.update();
    if (short) reach.update();
  }

  function expand(dealing: boolean, limit: number, budget: Budget): void {
    const end = layer.end();
    update();
    shortlist.clear();
    if (short) similarity.measure(layer.first(), end, short.similarity);
    lowest = 2 * COST_LIMIT;
    for (let index = layer.first(); index < end && budget.spend(); index++) {
      if (depths[index] < shorterThan) visit(index, dealing, limit);
    }
  }

  /** The part of a state's cost that its children take over as it is. Only short wins pay for the reach. */
  const inherited = (index: number): number =>
    BASE_COST + Math.imul(moveCost, depths[index]) - (short ? reach.credit(index) : 0);

  function visit(index: number, dealing: boolean, limit: number): void {
    const depth = depths[index];
    const penalty = short ? penalties[index] : 0;
    const handicap = inherited(index) + penalty;
    const cost = survey(index, handicap) - penalty;
    const empty = gaps();
    lowest = Math.min(lowest, cost + Math.imul(pace - moveCost, depth));
    if (empty === COLUMNS && !dealing) {
      winner = nodes[index];
      shorterThan = depth;
    }
    if (dealing && (empty === 0 || mayDeal(columns, states, index * COLUMNS, relaxed))) offerReady(index, handicap);
    else if (dealing && cost < gapped.cost) noteGapped(index, cost);
    offerAll(index, dealing, limit);
  }

  function offerReady(index: number, handicap: number): void {
    let cost = handicap;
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
    update();
    offerReady(0, inherited(0));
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

  return { search, children, reach, states };
}
