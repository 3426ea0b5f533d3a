import type { Answer, Query, Variant, WinnableDeal } from '../app/assist/queries.js';
import { hintsFor } from '../coach/hints.js';
import { dealPosition } from '../game/deal.js';
import type { Position } from '../game/position.js';
import { hindsightOf } from '../review/hindsight.js';
import { isStuck } from '../search/stuck.js';
import { type Solution, solve } from '../solver/solve.js';
import { randomSeed } from './random-seed.js';

const HINTS = 5;

/** How long each search may take. */
const SECONDS = { asked: 10, proof: 10, offer: 3, shorten: 0.2, compare: 2, winnable: 1 } as const;

interface Helm {
  readonly cancelled: () => boolean;
  readonly onProgress: (fraction: number) => void;
}

/** Draws random seeds until the solver has won one. A hard deal is passed over rather than waited for. */
export function findWinnable(variant: Variant, cancelled?: () => boolean): WinnableDeal {
  for (;;) {
    const deal = { ...variant, seed: randomSeed() };
    const { status, moves } = solve(dealPosition(deal), { seconds: SECONDS.winnable, cancelled });
    if (status === 'won') return { deal, proof: moves };
    if (cancelled?.()) throw new Error('cancelled');
  }
}

/** The player will be charged for each of these moves, so a moment goes into making them fewer. */
function finishingLine(position: Position, seconds: number, cancelled: () => boolean): Solution {
  const first = solve(position, { seconds, cancelled });
  if (first.status !== 'won') return first;
  const second = solve(position, { seconds: SECONDS.shorten, shortest: true, cancelled });
  return second.status === 'won' && second.moves.length < first.moves.length ? second : first;
}

export function answer(query: Query, { cancelled, onProgress }: Helm): Answer {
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
    case 'review':
      return { topic, finding: hindsightOf(query.start, query.moves, { cancelled, onProgress }) };
    case 'winnable':
      return { topic, finding: findWinnable(query.variant, cancelled) };
  }
}
