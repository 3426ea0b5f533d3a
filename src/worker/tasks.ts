import type { Answer, DealRequest, Grading, Query } from '../app/assist/queries.js';
import { hintsFor, plansFor } from '../coach/hints.js';
import { type DealOptions, dealPosition } from '../game/deal.js';
import type { Position } from '../game/position.js';
import { randomSeed } from '../game/seed.js';
import { findGraded } from '../review/difficulty.js';
import { exerciseAt } from '../review/exercise.js';
import { fairReviewOf } from '../review/fair.js';
import { hindsightOf } from '../review/hindsight.js';
import { assess, freshExercise } from '../review/practice.js';
import { seenGame } from '../review/seen.js';
import type { Move } from '../rules/moves.js';
import { isStuck } from '../search/stuck.js';
import { type Solution, solve } from '../solver/solve.js';

const HINTS = 5;
const PLANS = 3;
const EXERCISES_A_GAME = 5;

/** How long each search may take. */
const SECONDS = { asked: 10, proof: 10, offer: 3, shorten: 0.2, compare: 2, winnable: 1 } as const;

interface Helm {
  readonly cancelled: () => boolean;
  readonly onProgress: (fraction: number) => void;
}

/** Draws random seeds until the solver has won one of that difficulty. A deal that resists it is passed over. */
export function drawDeal(
  { variant, difficulty }: DealRequest,
  cancelled?: () => boolean,
): { deal: DealOptions; proof: readonly Move[] } {
  if (difficulty !== 'any') return findGraded(variant, difficulty, randomSeed, cancelled);
  for (;;) {
    const deal = { ...variant, seed: randomSeed() };
    const { status, moves } = solve(dealPosition(deal), { seconds: SECONDS.winnable, cancelled });
    if (status === 'won') return { deal, proof: moves };
    if (cancelled?.()) throw new Error('cancelled');
  }
}

function grade({ id, start, moves }: Query<'review'>, helm: Helm): Grading {
  const fair = fairReviewOf(seenGame(start, moves), helm);
  const serious = id === undefined ? [] : fair.mistakes.filter(({ grade }) => grade !== 'inaccuracy');
  const costliest = serious.sort((a, b) => b.cost - a.cost).slice(0, EXERCISES_A_GAME);
  return { fair, exercises: costliest.map((mistake) => exerciseAt(start, moves, mistake)) };
}

/** The player will be charged for each of these moves, so a moment goes into making them fewer. */
function finishingLine(position: Position, seconds: number, cancelled: () => boolean): Solution {
  const first = solve(position, { seconds, cancelled });
  if (first.status !== 'won') return first;
  const second = solve(position, { seconds: SECONDS.shorten, shortest: true, cancelled });
  return second.status === 'won' && second.moves.length < first.moves.length ? second : first;
}

export function answer(query: Query, helm: Helm): Answer {
  const { cancelled } = helm;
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
      return { topic, finding: hindsightOf(query.start, query.moves, { ...helm, knowledge: query.knowledge }) };
    case 'analysis':
      return { topic, finding: plansFor(query.view, PLANS) };
    case 'review':
      return { topic, finding: grade(query, helm) };
    case 'exercise':
      return { topic, finding: freshExercise(query.suits, randomSeed(), cancelled) };
    case 'assess':
      return { topic, finding: assess(query.exercise, query.moves) };
    case 'deal': {
      const { deal, proof } = drawDeal(query, cancelled);
      return { topic, finding: { seed: deal.seed, proof } };
    }
  }
}
