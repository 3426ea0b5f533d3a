import type { Answer, Grading, Query, WinnableSeed } from '../app/assist/queries.js';
import type { RandomDeal } from '../app/play/deals.js';
import { hintsFor, plansFor } from '../coach/hints.js';
import { puzzleAt } from '../course/puzzle.js';
import { dealPosition } from '../game/deal.js';
import { startGame } from '../game/game.js';
import type { Position } from '../game/position.js';
import { randomSeed } from '../game/seed.js';
import { findGraded } from '../review/difficulty.js';
import { fairReviewOf } from '../review/fair.js';
import { playFair } from '../review/fair-play.js';
import { hindsightOf } from '../review/hindsight.js';
import { assess } from '../review/practice.js';
import { seenGame } from '../review/seen.js';
import { thinkAhead, warningFor } from '../review/tutor.js';
import { isStuck } from '../search/stuck.js';
import { type Solution, solve } from '../solver/solve.js';

const HINTS = 5;
const PLANS = 3;

/** How long each search may take. */
const SECONDS = { asked: 10, proof: 10, offer: 3, shorten: 0.2, compare: 2, winnable: 1 } as const;

/** How a search learns that it should stop, and tells how far it is. */
interface Monitor {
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
    const { status, moves } = solve(dealPosition({ ...variant, seed }), { seconds: SECONDS.winnable, cancelled });
    if (status === 'won') return { seed, proof: moves };
    if (cancelled?.()) throw new Error('cancelled');
  }
}

function grade({ id, start, moves }: Query<'review'>, monitor: Monitor): Grading {
  const fair = fairReviewOf(seenGame(start, moves), monitor);
  const learnable = fair.mistakes.filter(({ hard }) => !hard).sort((a, b) => b.cost - a.cost);
  return {
    fair,
    puzzles: learnable.map((mistake) => ({ move: mistake.move, puzzle: puzzleAt(id, start, moves, mistake) })),
  };
}

/** The player will be charged for each of these moves, so a moment goes into making them fewer. */
function finishingLine(position: Position, seconds: number, cancelled: () => boolean): Solution {
  const first = solve(position, { seconds, cancelled });
  if (first.status !== 'won') return first;
  const second = solve(position, { seconds: SECONDS.shorten, shortest: true, cancelled });
  return second.status === 'won' && second.moves.length < first.moves.length ? second : first;
}

export function answer(query: Query, monitor: Monitor): Answer {
  const { cancelled } = monitor;
  const { topic } = query;
  switch (topic) {
    case 'hint':
      return { topic, finding: hintsFor(query.view, HINTS) };
    case 'stuck':
      return { topic, finding: isStuck(query.table) };
    case 'can-win':
    case 'show':
      return { topic, finding: solve(query.position, { seconds: SECONDS.asked, cancelled }) };
    case 'proof':
      return { topic, finding: solve(query.position, { seconds: SECONDS.proof, cancelled }) };
    case 'compare':
      return { topic, finding: solve(query.position, { seconds: SECONDS.compare, shortest: true, cancelled }) };
    case 'finish':
      return { topic, finding: finishingLine(query.position, SECONDS.asked, cancelled) };
    case 'offer':
      return { topic, finding: finishingLine(query.position, SECONDS.offer, cancelled) };
    case 'back':
    case 'hindsight':
      return { topic, finding: hindsightOf(query.start, query.moves, { ...monitor, knowledge: query.knowledge }) };
    case 'analysis':
      return { topic, finding: plansFor(query.view, PLANS) };
    case 'review':
      return { topic, finding: grade(query, monitor) };
    case 'coach-game':
      return { topic, finding: playFair(startGame(query.start), { cancelled }) };
    case 'think-ahead':
      return { topic, finding: void thinkAhead(query.view) };
    case 'warning':
      return { topic, finding: warningFor(query.view, query.move) };
    case 'assess':
      return { topic, finding: assess(query.puzzle, query.moves) };
    case 'deal':
      return { topic, finding: drawSeed(query, cancelled) };
  }
}
