// The searches behind the worker's topics. They are large, so only the worker loads this file, and hands it to each topic.
import { puzzleAt } from '../../course/puzzle.js';
import { dealPosition, randomSeed } from '../../game/deal.js';
import type { Position } from '../../game/position.js';
import { fairReviewOf } from '../../review/fair.js';
import { findGraded } from '../../review/fair-play.js';
import { seenGame } from '../../review/seen.js';
import { type Solution, solve } from '../../solver/solve.js';
import type { RandomDeal } from '../play/deals.js';
import type { Grading, Query, WinnableSeed } from './queue.js';

export { hintsFor, plansFor } from '../../coach/hints.js';
export { playFair } from '../../review/fair-play.js';
export { hindsightOf } from '../../review/hindsight.js';
export { assess, thinkAhead, warningFor } from '../../review/tutor.js';
export { isStuck } from '../../search/stuck.js';
export { solve };

const DRAW_SECONDS = 1;
const SHORTEN_SECONDS = 0.2;

/** How a search learns that it should stop, and tells how far it is. */
export interface Monitor {
  readonly cancelled: () => boolean;
  readonly onProgress: (fraction: number) => void;
}

/** Draws random seeds until the solver has won one of that difficulty. A deal that resists it is passed over. */
export function drawSeed({ variant, difficulty }: RandomDeal, cancelled?: () => boolean): WinnableSeed {
  if (difficulty !== 'any') {
    const { deal, proof } = findGraded(variant, difficulty, randomSeed, cancelled);
    return { seed: deal.seed, proof };
  }
  for (;;) {
    const seed = randomSeed();
    const { status, moves } = solve(dealPosition({ ...variant, seed }), { seconds: DRAW_SECONDS, cancelled });
    if (status === 'won') return { seed, proof: moves };
    if (cancelled?.()) throw new Error('cancelled');
  }
}

export function gradeGame({ id, start, moves }: Query<'review'>, monitor: Monitor): Grading {
  const fair = fairReviewOf(seenGame(start, moves), monitor);
  const learnable = fair.mistakes.filter(({ hard }) => !hard).sort((a, b) => b.cost - a.cost);
  return {
    fair,
    puzzles: learnable.map((mistake) => ({ move: mistake.move, puzzle: puzzleAt(id, start, moves, mistake) })),
  };
}

/** The player will be charged for each of these moves, so a moment goes into making them fewer. */
export function findFinish(position: Position, seconds: number, cancelled: () => boolean): Solution {
  const first = solve(position, { seconds, cancelled });
  if (first.status !== 'won') return first;
  const second = solve(position, { seconds: SHORTEN_SECONDS, shortest: true, cancelled });
  return second.status === 'won' && second.moves.length < first.moves.length ? second : first;
}
