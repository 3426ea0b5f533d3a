import { expect, test } from 'vitest';
import { dealPosition } from '../../src/game/deal.js';
import { hindsightOf } from '../../src/review/hindsight.js';
import { DEAL } from '../../src/rules/moves.js';
import { after, wins } from '../../src/solver/lines.js';
import { solve } from '../../src/solver/solve.js';
import { childrenOf, randomOf, smallPosition } from '../solver/small.js';
import { position } from '../support/positions.js';

const LIMITS = { seconds: Infinity, nodes: 300_000 };

function randomLine(start, seed, length) {
  const draw = randomOf(seed);
  const moves = [];
  for (let children = childrenOf(start); children.length > 0 && moves.length < length; ) {
    const { move, position: next } = children[draw(children.length)];
    moves.push(move);
    children = childrenOf(next);
  }
  return moves;
}

function expectSound(start, moves, { verdicts, lastWinnable, line }) {
  expect(verdicts).toHaveLength(moves.length + 1);
  expect(verdicts.lastIndexOf('won')).toBe(lastWinnable);
  expect(wins(after(start, moves.slice(0, lastWinnable)), line)).toBe(true);
  if (lastWinnable < moves.length) expect(line[0]).not.toEqual(moves[lastWinnable]);
}

test('a won game was winnable throughout', () => {
  const start = dealPosition({ seed: 'review', suits: 2 });
  const { moves } = solve(start, LIMITS);
  const verdicts = [...moves.map(() => 'won'), 'won'];
  expect(hindsightOf(start, moves, LIMITS)).toEqual({ verdicts, lastWinnable: moves.length, line: [] });
});

test('the verdicts on small games are those of solving every position', () => {
  let thrownAway = 0;
  for (let seed = 0; seed < 25; seed++) {
    const start = smallPosition(seed, { sets: 'SHD' });
    const moves = randomLine(start, seed, 12);
    const review = hindsightOf(start, moves, LIMITS);
    if (!review.verdicts.includes('won') || !review.verdicts.includes('lost')) continue;
    thrownAway++;
    expectSound(start, moves, review);
    expect(review.verdicts).toEqual(
      review.verdicts.map((_, k) => solve(after(start, moves.slice(0, k)), LIMITS).status),
    );
  }
  expect(thrownAway).toBeGreaterThan(1);
});

test('a game dealt away is reviewed with rising progress', () => {
  const start = dealPosition({ seed: 'review', suits: 4 });
  const moves = Array(5).fill(DEAL);
  const progress = [];
  const review = hindsightOf(start, moves, { ...LIMITS, onProgress: (fraction) => progress.push(fraction) });
  expectSound(start, moves, review);
  expect(review.verdicts.at(-1)).toBe('lost');
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
});

test('a long shuffle keeps its win, and a short line', () => {
  const start = position(['KS QS JS TS 9S 8S 7S', '6S 5S 4S 3S 2S AS']);
  const moves = Array.from({ length: 5000 }, (_, k) => ({
    kind: 'cards',
    from: 1 + (k % 3),
    to: 1 + ((k + 1) % 3),
    count: 6,
  }));
  const review = hindsightOf(start, moves, LIMITS);
  expectSound(start, moves, review);
  expect([review.lastWinnable, review.line.length]).toEqual([5000, 1]);
});

test('a game lost from the start has no winnable position', () => {
  const start = position(Array(10).fill('2C | KD'));
  expect(hindsightOf(start, [], LIMITS)).toEqual({ verdicts: ['lost'], lastWinnable: undefined, line: [] });
});

test('a cancelled review claims nothing', () => {
  const review = hindsightOf(dealPosition({ seed: 'review', suits: 4 }), [DEAL], { cancelled: () => true });
  expect(review).toEqual({ verdicts: ['unknown', 'unknown'], lastWinnable: undefined, line: [] });
});
