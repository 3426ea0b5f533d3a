import { COLUMNS } from '../rules/table.js';
import { DEAL_STEP, toOf } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import { COST_LIMIT, NONE } from '../search/shortlist.js';
import { StateSet } from '../search/state-set.js';
import { copyState, listSteps, MOST_STEPS, mayDeal, playStep } from '../search/steps.js';
import type { Budget } from './budget.js';
import { BASE_COST } from './costs.js';
import { fewestMoves, load, type Puzzle, playDeal, sweep } from './puzzle.js';
import type { Store } from './store.js';
import { QUICK } from './weights.js';

/** A winning line; `none`, a proof that there is no such line; or `unknown`, when the room or the budget ran out. */
export type Finding = readonly number[] | 'none' | 'unknown';

/** The most states that a proof can hold. */
export const MOST_STATES = 2 ** 20;

/** About what a row of cards adds to the cost of the columns. */
const ROW_COST = COLUMNS * QUICK.broken;

/** A search that tries every legal move and forgets no state, so that its failure is a proof. */
export class Exhaustive {
  private readonly reached = new StateSet(MOST_STATES);
  private readonly steps = new Uint16Array(MOST_STEPS);
  private shorterThan = Infinity;

  constructor(private readonly store: Store) {}

  /**
   * Holds at most `room` states. It takes the most promising state first, unless it is to beat a line of
   * `shorterThan` moves: then it goes breadth first, and a line that it finds is the shortest of all.
   */
  search(puzzle: Puzzle, room: number, budget: Budget, shorterThan = Infinity): Finding {
    const { reached } = this;
    const { columns, costs, trail, shortlist } = this.store;
    this.shorterThan = shorterThan;
    reached.clear();
    trail.clear();
    shortlist.clear();
    load(columns, puzzle, reached.states);
    costs.weigh(QUICK);
    reached.add(puzzle.rows.length);
    shortlist.offer(0, 0, 0);
    // Each state is offered once, in the order it was reached, so its number, node and candidate are the same.
    for (let node = shortlist.take(); node !== NONE; node = shortlist.take()) {
      if (this.isWon(node)) return trail.lineTo(node);
      if (reached.size + MOST_STEPS > room || columns.full || !budget.spend()) return 'unknown';
      this.expand(puzzle, node, shortlist.cost + 1);
    }
    return 'none';
  }

  private isWon(node: number): boolean {
    const { states, dealsLeft } = this.reached;
    for (let i = 0; i < COLUMNS; i++) if (states[node * COLUMNS + i] !== EMPTY) return false;
    return dealsLeft[node] === 0;
  }

  private expand(puzzle: Puzzle, node: number, depth: number): void {
    const { reached, steps } = this;
    const { states } = reached;
    const { columns } = this.store;
    const dealsLeft = reached.dealsLeft[node];
    const at = node * COLUMNS;
    const listed = listSteps(columns, states, at, dealsLeft > 0 || puzzle.holdsSuit, steps);
    for (let i = 0; i < listed; i++) {
      const child = reached.size * COLUMNS;
      copyState(states, at, states, child);
      playStep(columns, states, child, steps[i]);
      if (puzzle.holdsSuit) sweep(columns, states, child, toOf(steps[i]), states[at + toOf(steps[i])]);
      this.reach(node, steps[i], dealsLeft, depth);
    }
    if (dealsLeft === 0 || !mayDeal(columns, states, at, puzzle.relaxed)) return;
    copyState(states, at, states, reached.size * COLUMNS);
    playDeal(columns, states, reached.size * COLUMNS, puzzle.rows[puzzle.rows.length - dealsLeft]);
    this.reach(node, DEAL_STEP, dealsLeft - 1, depth);
  }

  /** Queues the state just written. `depth` is its depth only in a search that goes breadth first. */
  private reach(parent: number, step: number, dealsLeft: number, depth: number): void {
    const { reached, shorterThan } = this;
    const { columns, trail, shortlist } = this.store;
    const at = reached.size * COLUMNS;
    const bounded = shorterThan < Infinity;
    if (bounded && depth + fewestMoves(columns, reached.states, at, dealsLeft) >= shorterThan) return;
    if (reached.size !== reached.add(dealsLeft)) return;
    trail.add(parent, step);
    shortlist.offer(bounded ? depth : this.costOf(at, dealsLeft), parent, step);
  }

  private costOf(at: number, dealsLeft: number): number {
    const { costs } = this.store;
    costs.update();
    let cost = BASE_COST + dealsLeft * ROW_COST;
    for (let i = 0; i < COLUMNS; i++) cost += costs.cost[this.reached.states[at + i]];
    return Math.min(cost, COST_LIMIT - 1);
  }
}
