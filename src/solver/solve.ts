import { reduce, startGame } from '../game/game.js';
import { isWon, type Position } from '../game/position.js';
import type { Move } from '../rules/moves.js';
import { moveOf } from '../search/codes.js';
import { Beam } from './beam.js';
import { Budget } from './budget.js';
import { puzzleOf } from './puzzle.js';

export type Status = 'won' | 'lost' | 'unknown';

export interface SolveOptions {
  /** By the wall clock; 10 unless given. May be `Infinity`. */
  readonly seconds?: number;
  /** A search that only this limit stops repeats exactly. */
  readonly nodes?: number;
  /** Spends the rest of the budget on finding a shorter win. */
  readonly shortest?: boolean;
  readonly cancelled?: () => boolean;
}

export interface Solution {
  readonly status: Status;
  readonly moves: readonly Move[];
  readonly nodes: number;
}

let beam: Beam | undefined;

export function solve(position: Position, options: SolveOptions = {}): Solution {
  const budget = new Budget(options.seconds ?? 10, options.nodes, options.cancelled);
  beam ??= new Beam();
  for (let width = 30; width < 10_000 && !budget.spent; width *= 2) {
    const moves = beam.run(puzzleOf(position), width, budget)?.map(moveOf);
    if (!moves) continue;
    const played = reduce(startGame(position), { kind: 'turn', moves });
    if (!played.ok || !isWon(played.value.position)) throw new Error('the line found does not win');
    return { status: 'won', moves, nodes: budget.nodes };
  }
  return { status: 'unknown', moves: [], nodes: budget.nodes };
}
