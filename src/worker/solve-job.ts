import { replayed, startGame } from '../game/game.js';
import { type Position, tableOf } from '../game/position.js';
import { playFair } from '../review/fair-play.js';
import type { Move } from '../rules/moves.js';
import { isStuck } from '../search/stuck.js';
import { type Solution, solve } from '../solver/solve.js';

/** One deal of `spider solve`. The coach is given the moves too, as its hints depend on them. */
export interface Job {
  readonly topic: 'solve';
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly seconds?: number;
  readonly shortest?: boolean;
  readonly fair?: boolean;
  /** Which of the threads on this deal does the job; 0 unless given. */
  readonly thread?: number;
}

export interface Solved extends Omit<Solution, 'nodes'> {
  readonly seconds: number;
}

export function solveJob({ start, moves, seconds, shortest, fair, thread }: Job, cancelled?: () => boolean): Solved {
  const began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  const game = replayed(startGame(start), moves);
  if (!fair) return { ...solve(game.position, { seconds, shortest, cancelled }, thread), seconds: elapsed() };
  const played = playFair(game, { seconds, cancelled });
  const status = played.won ? 'won' : isStuck(tableOf(replayed(game, played.moves).position)) ? 'lost' : 'unknown';
  return { status, moves: played.moves, seconds: elapsed() };
}
