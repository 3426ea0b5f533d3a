import type { Answer, Query, Variant, WinnableDeal } from '../app/assist/queries.js';
import { hintsFor } from '../coach/hints.js';
import { dealPosition } from '../game/deal.js';
import { replayed, startGame } from '../game/game.js';
import { type Position, tableOf } from '../game/position.js';
import { playFair } from '../review/fair-play.js';
import { hindsightOf } from '../review/hindsight.js';
import type { Move } from '../rules/moves.js';
import { isStuck } from '../search/stuck.js';
import { type Solution, type Status, solve } from '../solver/solve.js';
import { randomSeed } from './random-seed.js';

const HINTS = 5;

/** How long each search may take. */
const SECONDS = { asked: 10, back: 10, proof: 10, offer: 3, shorten: 0.2, compare: 2, winnable: 1 } as const;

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
      return {
        topic,
        finding: hindsightOf(query.start, query.moves, { seconds: SECONDS.back, cancelled, onProgress }),
      };
    case 'review':
      return { topic, finding: hindsightOf(query.start, query.moves, { cancelled, onProgress }) };
    case 'winnable':
      return { topic, finding: findWinnable(query.variant, cancelled) };
  }
}

/** One deal of `spider solve`. The coach is given the moves too, as its hints depend on them. */
export interface Job {
  readonly topic: 'solve';
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly seconds: number | undefined;
  readonly shortest: boolean;
  readonly fair: boolean;
}

export interface Solved {
  readonly status: Status;
  readonly moves: readonly Move[];
  readonly seconds: number;
}

export function solveJob({ start, moves, seconds, shortest, fair }: Job, cancelled?: () => boolean): Solved {
  const began = performance.now();
  const timed = (status: Status, line: readonly Move[]): Solved => ({
    status,
    moves: line,
    seconds: (performance.now() - began) / 1000,
  });
  const game = replayed(startGame(start), moves);
  if (!fair) {
    const solution = solve(game.position, { seconds, shortest, cancelled });
    return timed(solution.status, solution.moves);
  }
  const played = playFair(game, { seconds, cancelled });
  if (played.won) return timed('won', played.moves);
  return timed(isStuck(tableOf(replayed(game, played.moves).position)) ? 'lost' : 'unknown', played.moves);
}
