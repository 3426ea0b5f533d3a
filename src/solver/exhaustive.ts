import { COLUMNS } from '../rules/table.js';
import { DEAL_STEP, fromOf, toOf } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import { COST_LIMIT, NONE } from '../search/shortlist.js';
import { StateSet } from '../search/state-set.js';
import { copyState, listSteps, MOST_STEPS, mayDeal, playStep } from '../search/steps.js';
import { isSealed, MOST_DIGS, QUICK_DIGS } from '../search/stuck.js';
import { MOST_STATES, ROOT } from '../search/tree.js';
import { joinsLeft, lowerBound } from './bound.js';
import type { Budget } from './budget.js';
import { BASE_COST } from './evaluation.js';
import { load, type Problem, playDeal, removeSuits } from './problem.js';
import { FIRST_WIN, pricesFor } from './weights.js';
import type { Workspace } from './workspace.js';

/** A winning line; `none`, a proof that there is no such line; or `unknown`, when the room or the budget ran out. */
export type SearchResult = readonly number[] | 'none' | 'unknown';

interface ExhaustiveOptions {
  /** The most states to hold, up to `MOST_STATES`. */
  readonly room: number;
  /** Goes breadth first, for the shortest line of all if it has fewer moves than this. */
  readonly shorterThan?: number;
  /** Goes on even from states that are proven lost, as a check of that proof would. */
  readonly uncut?: boolean;
}

/** About what a row of cards adds to the cost of the columns. */
const ROW_COST = 1500;

export type ExhaustiveSearch = (problem: Problem, options: ExhaustiveOptions, budget: Budget) => SearchResult;

/** A search that tries every legal move and forgets no state, so that its failure is a proof. */
export function createExhaustiveSearch({ columns, evaluation, trail, shortlist }: Workspace): ExhaustiveSearch {
  const reached = new StateSet(MOST_STATES);
  const { states, dealsLeft } = reached;
  const steps = new Uint16Array(MOST_STEPS);
  let shorterThan = Infinity;

  function isWon(node: number): boolean {
    for (let i = 0; i < COLUMNS; i++) if (states[node * COLUMNS + i] !== EMPTY) return false;
    return dealsLeft[node] === 0;
  }

  /** The whole bound is too slow for every child, so it waits until a state is taken from the queue. */
  function isTooLong({ rows }: Problem, node: number, depth: number): boolean {
    const moves = shorterThan - depth;
    if (moves === Infinity) return false;
    return lowerBound(columns, states, node * COLUMNS, rows.slice(rows.length - dealsLeft[node]), moves) >= moves;
  }

  /** A proof of being stuck is a proof of loss. A shuffle rarely seals what was open, so it is not tried after one. */
  function isLost(node: number): boolean {
    if (dealsLeft[node] > 0) return false;
    if (node === ROOT) return isSealed(columns, states, 0, MOST_DIGS);
    const from = fromOf(trail.step[node]);
    const [before, after] = [states[trail.parent[node] * COLUMNS + from], states[node * COLUMNS + from]];
    const shuffled = trail.step[node] !== DEAL_STEP && evaluation.digs[after] === evaluation.digs[before];
    return !shuffled && isSealed(columns, states, node * COLUMNS, QUICK_DIGS);
  }

  function expand(problem: Problem, node: number, depth: number): void {
    const deals = dealsLeft[node];
    const at = node * COLUMNS;
    const listed = listSteps(columns, states, at, deals > 0 || problem.holdsSuit, steps);
    for (let i = 0; i < listed; i++) {
      const child = reached.size * COLUMNS;
      copyState(states, at, states, child);
      playStep(columns, states, child, steps[i]);
      if (problem.holdsSuit) removeSuits(columns, states, child, toOf(steps[i]), states[at + toOf(steps[i])]);
      enqueue(node, steps[i], deals, depth);
    }
    if (deals === 0 || !mayDeal(columns, states, at, problem.relaxed)) return;
    copyState(states, at, states, reached.size * COLUMNS);
    playDeal(columns, states, reached.size * COLUMNS, problem.rows[problem.rows.length - deals]);
    enqueue(node, DEAL_STEP, deals - 1, depth);
  }

  /** Queues the state just written. `depth` is its depth only in a search that goes breadth first. */
  function enqueue(parent: number, step: number, deals: number, depth: number): void {
    const at = reached.size * COLUMNS;
    const bounded = shorterThan < Infinity;
    if (bounded && depth + deals + joinsLeft(columns, states, at) >= shorterThan) return;
    if (reached.size !== reached.add(deals)) return;
    trail.add(parent, step);
    evaluation.update();
    let cost = BASE_COST + deals * ROW_COST;
    for (let i = 0; i < COLUMNS; i++) cost += evaluation.cost[states[at + i]];
    shortlist.offer(bounded ? depth : Math.min(cost, COST_LIMIT - 1), parent, step);
  }

  // The most promising state goes first, unless there is a line to beat.
  return (problem, options, budget) => {
    shorterThan = options.shorterThan ?? Infinity;
    reached.clear();
    trail.clear();
    shortlist.clear();
    load(columns, problem, states);
    evaluation.setPrices(pricesFor(FIRST_WIN, 0), []);
    evaluation.update();
    reached.add(problem.rows.length);
    shortlist.offer(0, 0, 0);
    // Each state is offered once, in the order it was reached, so its number, node and candidate are the same.
    for (let node = shortlist.take(); node !== NONE; node = shortlist.take()) {
      if (isWon(node)) return trail.lineTo(node);
      if (reached.size > options.room || reached.full || columns.full || !budget.spend()) return 'unknown';
      const cut = !options.uncut && (isTooLong(problem, node, shortlist.cost) || isLost(node));
      if (!cut) expand(problem, node, shortlist.cost + 1);
    }
    return 'none';
  };
}
