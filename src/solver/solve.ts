import { isWon, type Position } from '../game/position.js';
import type { Move } from '../rules/moves.js';
import { moveOf } from '../search/codes.js';
import { Budget, type Limits, USUAL_SECONDS } from './budget.js';
import { problemOf, wins } from './problem.js';
import { findWin, shorten } from './strategy.js';

/** `lost` is proven. `unknown` only says that no win was found. */
export type Status = 'won' | 'lost' | 'unknown';

/** `seconds` is 10 unless given. */
export interface SolveOptions extends Limits {
  /** Spends the rest of the budget on shorter wins, unless it can prove that there is none. */
  readonly shortest?: boolean;
}

export interface Solution {
  readonly status: Status;
  /** A win that the game's reducer has replayed; otherwise empty. */
  readonly moves: readonly Move[];
  readonly nodes: number;
  /** Given with a win when `shortest` was asked for: whether it is proven that no win takes fewer moves. */
  readonly provenShortest?: boolean;
}

let searching = false;

function checkLimit(name: string, limit: unknown): void {
  if (limit === undefined) return;
  if (typeof limit !== 'number') throw new TypeError(`${name} must be a number, not ${typeof limit}`);
  if (!(limit >= 0)) throw new RangeError(`${name} must be 0 or more, not ${limit}`);
}

function checkOptions(options: SolveOptions): void {
  if (typeof options !== 'object' || options === null) throw new TypeError('the options of solve must be an object');
  const { seconds, nodes, shortest, cancelled } = options;
  checkLimit('seconds', seconds);
  checkLimit('nodes', nodes);
  if (shortest !== undefined && typeof shortest !== 'boolean') throw new TypeError('shortest must be true or false');
  if (cancelled !== undefined && typeof cancelled !== 'function') throw new TypeError('cancelled must be a function');
}

function search(position: Position, options: SolveOptions, thread: number): Solution {
  const budget = new Budget({ ...options, seconds: options.seconds ?? USUAL_SECONDS });
  const result = findWin(problemOf(position), budget, thread);
  if (typeof result === 'string') {
    return { status: result === 'none' ? 'lost' : 'unknown', moves: [], nodes: budget.nodes };
  }
  const short = options.shortest ? shorten(position, result, budget, thread) : undefined;
  const moves = (short?.line ?? result).map(moveOf);
  if (!wins(position, moves)) throw new Error('the solver found a line that does not win');
  return { status: 'won', moves, nodes: budget.nodes, ...(short && { provenShortest: short.proven }) };
}

/**
 * Searches with every card in view. Threads that share a position each give their own number, from 0, and so search
 * in different ways. Throws a TypeError or a RangeError for a bad option.
 */
export function solve(position: Position, options: SolveOptions = {}, thread = 0): Solution {
  checkOptions(options);
  // A thread has one set of buffers.
  if (searching) throw new Error('solve cannot be called while it is searching, as from inside cancelled');
  if (isWon(position)) return { status: 'won', moves: [], nodes: 0, ...(options.shortest && { provenShortest: true }) };
  searching = true;
  try {
    return search(position, options, thread);
  } finally {
    searching = false;
  }
}
