import type { Position } from '../game/position.js';
import type { Move } from '../rules/moves.js';
import { type Status, solve } from './solve.js';

export interface ReviewOptions {
  readonly seconds?: number;
  readonly cancelled?: () => boolean;
  readonly onProgress?: (fraction: number) => void;
}

export interface Review {
  readonly verdicts: readonly Status[];
  readonly lastWinnable: number | undefined;
  readonly line: readonly Move[];
}

export function reviewLine(start: Position, moves: readonly Move[], options: ReviewOptions = {}): Review {
  const { status, moves: line } = solve(start, options);
  return {
    verdicts: [status, ...moves.map((): Status => 'unknown')],
    lastWinnable: status === 'won' ? 0 : undefined,
    line,
  };
}
