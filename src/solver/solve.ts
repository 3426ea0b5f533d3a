import { isWon, type Position } from '../game/position.js';
import type { Move } from '../rules/moves.js';
import { moveOf } from '../search/codes.js';
import { Budget, type Limits } from './budget.js';
import { theEngine } from './engine.js';
import { wins } from './lines.js';
import { puzzleOf } from './puzzle.js';
import { shorten } from './shorten.js';
import { findWin } from './win.js';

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
}

/** Searches with every card in view. */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  if (isWon(position)) return { status: 'won', moves: [], nodes: 0 };
  const budget = new Budget({ ...options, seconds: options.seconds ?? 10 });
  const engine = theEngine();
  const finding = findWin(engine, puzzleOf(position), budget);
  if (typeof finding === 'string') {
    return { status: finding === 'none' ? 'lost' : 'unknown', moves: [], nodes: budget.nodes };
  }
  const moves = (options.shortest ? shorten(engine, position, finding, budget) : finding).map(moveOf);
  if (!wins(position, moves)) throw new Error('the solver found a line that does not win');
  return { status: 'won', moves, nodes: budget.nodes };
}
