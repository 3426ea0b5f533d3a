import { expect, it, vi } from 'vitest';
import { PLAYERS } from '../../scripts/support/players.js';
import { describeWarning } from '../../src/app/words/review.js';
import { withCards } from '../../src/app/words/voice.js';
import { hintsFor } from '../../src/coach/hints.js';
import { dealPosition } from '../../src/game/deal.js';
import { replayed, startGame } from '../../src/game/game.js';
import { fairReviewOf } from '../../src/review/fair.js';
import { seenGame, viewOf } from '../../src/review/seen.js';
import { thinkAhead, warningFor } from '../../src/review/tutor.js';
import { DEAL, legalMoves } from '../../src/rules/moves.js';

const start = dealPosition({ seed: 'tutor', suits: 4 });
const moves = PLAYERS.random(start).slice(0, 20);
const viewAt = (count) => viewOf(replayed(startGame(start), moves.slice(0, count)));

it('warns of the mistakes that the review names, with a short line that starts otherwise', () => {
  const named = fairReviewOf(seenGame(start, moves)).mistakes.filter(({ cost, hard }) => cost >= 0.1 && !hard);
  expect(named.length).toBeGreaterThan(0);
  for (const { move, played } of named) {
    const warning = warningFor(viewAt(move - 1), played);
    expect(warning.better.length).toBeLessThanOrEqual(8);
    expect(warning.better[0]).not.toEqual(played);
    expect(withCards(describeWarning(warning), String)).toMatch(warning.lesson ? /^[A-Z][^.]+\.$/ : /unseen cards/);
  }
});

it('never stops the hint, nor a move that can be taken back', () => {
  let reversible = 0;
  for (let count = 0; count < 10; count++) {
    const view = viewAt(count);
    expect(warningFor(view, hintsFor(view, 1)[0].move)).toBeUndefined();
    const last = view.moves.at(-1);
    const back = legalMoves(view.table).find(
      ({ from, to, count }) => last && from === last.to && to === last.from && count === last.count,
    );
    if (back) expect(warningFor(view, back)).toBeUndefined();
    reversible += Number(Boolean(back));
  }
  expect(reversible).toBeGreaterThan(0);
});

it('gives the same verdict with and without thinking ahead', async () => {
  const view = viewAt(0);
  thinkAhead(viewAt(1));
  thinkAhead(view);
  vi.resetModules();
  const fresh = await import('../../src/review/tutor.js');
  expect(warningFor(view, DEAL).lesson).toBe('turn-cards');
  expect(fresh.warningFor(structuredClone(view), DEAL)).toEqual(warningFor(view, DEAL));
});
