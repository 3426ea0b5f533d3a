import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dealPosition } from '../../src/game/deal.js';
import { lineOf } from '../../src/game/game.js';
import { parseGame } from '../../src/notation/read-file.js';
import { hindsightOf } from '../../src/review/hindsight.js';
import { DEAL } from '../../src/rules/moves.js';
import { recall, remember } from '../../src/solver/knowledge.js';
import { after, wins } from '../../src/solver/problem.js';
import { solve } from '../../src/solver/solve.js';
import { childrenOf, randomOf, smallPosition } from '../solver/small.js';
import { FIXTURES, position } from '../support/positions.js';

const LIMITS = { seconds: Infinity, nodes: 100_000 };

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
  expect(hindsightOf(start, moves, LIMITS)).toMatchObject({ verdicts, lastWinnable: moves.length, line: [] });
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
  expect(hindsightOf(start, [], LIMITS)).toMatchObject({ verdicts: ['lost'], lastWinnable: undefined, line: [] });
});

test('a cancelled review claims nothing', () => {
  const review = hindsightOf(dealPosition({ seed: 'review', suits: 4 }), [DEAL], { cancelled: () => true });
  expect(review).toMatchObject({ verdicts: ['unknown', 'unknown'], lastWinnable: undefined, line: [] });
});

describe('what has been learned', () => {
  const game = parseGame(readFileSync(`${FIXTURES}positions/stuck-is-lost.spider`)).value;
  const { start } = game;
  const moves = lineOf(game);
  const first = hindsightOf(start, moves, LIMITS);

  test('leaves a second review the same answer and no search, also on another thread', () => {
    const progress = [];
    const knowledge = structuredClone(first.knowledge);
    const second = hindsightOf(start, moves, { ...LIMITS, knowledge, onProgress: (part) => progress.push(part) });
    expect(second).toEqual(first);
    expect([second.knowledge === knowledge, progress]).toEqual([true, [1]]);
  });

  test('holds for the game with its last moves undone', () => {
    const undone = moves.slice(0, first.lastWinnable + 1);
    const second = hindsightOf(start, undone, { ...LIMITS, knowledge: first.knowledge });
    expect([second.lastWinnable, second.line]).toEqual([first.lastWinnable, first.line]);
  });

  test('takes in a win that was found elsewhere', () => {
    const knowledge = remember({}, start, solve(start));
    expect(hindsightOf(start, moves, { nodes: 0 }).lastWinnable).toBeUndefined();
    expectSound(start, moves, hindsightOf(start, moves, { nodes: 0, knowledge }));
  });

  test('is never replaced by less', () => {
    const [won, short, vain] = [
      { status: 'won', moves: [DEAL, DEAL] },
      { status: 'won', moves: [DEAL] },
      { status: 'unknown', moves: [], nodes: 9 },
    ];
    const kept = (...found) =>
      recall(
        found.reduce((known, each) => remember(known, start, each), {}),
        start,
      );
    expect([kept(won, vain), kept(vain, won), kept(short, won), kept(won, short)]).toEqual([won, won, short, short]);
    expect(kept(vain, { ...vain, nodes: 2 })).toBe(vain);
  });
});
