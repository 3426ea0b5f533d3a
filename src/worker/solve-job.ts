import { replayed, startGame } from '../game/game.js';
import { type Position, tableOf } from '../game/position.js';
import { playFair } from '../review/fair-play.js';
import type { Move } from '../rules/moves.js';
import { isStuck } from '../search/stuck.js';
import { type Status, solve } from '../solver/solve.js';

/** One deal of `spider solve`. The coach is given the moves too, as its hints depend on them. */
export interface Job {
  readonly topic: 'solve';
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly seconds: number | undefined;
  readonly shortest: boolean;
  readonly fair: boolean;
  /** Which of the threads on this deal does the job; 0 unless given. */
  readonly thread?: number;
}

export interface Solved {
  readonly status: Status;
  readonly moves: readonly Move[];
  readonly seconds: number;
  readonly provenShortest?: boolean;
}

export function solveJob({ start, moves, seconds, shortest, fair, thread }: Job, cancelled?: () => boolean): Solved {
  const began = performance.now();
  const timed = (status: Status, line: readonly Move[]): Solved => ({
    status,
    moves: line,
    seconds: (performance.now() - began) / 1000,
  });
  const game = replayed(startGame(start), moves);
  if (!fair) {
    const solution = solve(game.position, { seconds, shortest, cancelled }, thread);
    return { ...timed(solution.status, solution.moves), provenShortest: solution.provenShortest };
  }
  const played = playFair(game, { seconds, cancelled });
  if (played.won) return timed('won', played.moves);
  return timed(isStuck(tableOf(replayed(game, played.moves).position)) ? 'lost' : 'unknown', played.moves);
}
