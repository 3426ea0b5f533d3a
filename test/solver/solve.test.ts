import { describe, expect, test } from 'vitest';
import { dealPosition } from '../../src/game/deal.js';
import { formatMove, parseMove } from '../../src/notation/moves.js';
import { moveOf, stepOf } from '../../src/search/codes.js';
import { problemOf, wins, withoutDetours } from '../../src/solver/problem.js';
import { solve } from '../../src/solver/solve.js';
import { threadEngine } from '../../src/solver/strategy.js';
import { position } from '../support/positions.js';

const LIMITS = { seconds: Infinity, nodes: 400_000 };
const SPADES = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS';
const HEARTS = SPADES.replaceAll('S', 'H');
const HARD = dealPosition({ seed: 'pysol:14934', suits: 4 });

function expectWin(start, options) {
  const { status, moves } = solve(start, { ...LIMITS, ...options });
  expect(status).toBe('won');
  expect(wins(start, moves)).toBe(true);
  return moves;
}

describe.each([1, 2, 3, 4])('deals of %i suits', (suits) => {
  test.each([{}, { relaxed: true }, { open: true }, { seed: 'other' }])('are won: %j', (variant) => {
    expectWin(dealPosition({ seed: 'solve', suits, ...variant }));
  });

  test('are won in fewer moves on request', () => {
    const start = dealPosition({ seed: 'solve', suits });
    expect(expectWin(start, { shortest: true, nodes: 30_000 }).length).toBeLessThan(expectWin(start).length);
  });
});

// A change here means that the search behaves differently: measure it again, and update docs/solver.md.
test('the search takes the same nodes as when it was last measured', () => {
  const deals = Array.from({ length: 12 }, (_, n) => dealPosition({ seed: `pinned ${n}`, suits: [4, 4, 2, 1][n % 4] }));
  expect(deals.reduce((sum, start) => sum + solve(start, LIMITS).nodes, 0)).toBe(30_071);
  expect(expectWin(deals[0], { shortest: true, nodes: 60_000 })).toHaveLength(129);
});

test('a larger budget never gives a longer win', () => {
  const start = dealPosition({ seed: 'longer', suits: 4 });
  const lengths = [8000, 12_000, 19_000, 31_000].map((nodes) => expectWin(start, { shortest: true, nodes }).length);
  expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
  expect(lengths.at(-1)).toBeLessThan(lengths[0]);
});

test('threads that share a deal search it in different ways', () => {
  const start = dealPosition({ seed: 'solve', suits: 4 });
  expect(solve(start, LIMITS, 1).moves).not.toEqual(solve(start, LIMITS, 0).moves);
});

describe('odd positions', () => {
  test('a won position needs no moves', () => {
    expect(solve(position([]))).toEqual({ status: 'won', moves: [], nodes: 0 });
    expect(solve(position([]), { shortest: true }).provenShortest).toBe(true);
  });

  test('under ten cards may be dealt on', () => {
    expectWin(position(['QC', 'AC', '6C'], { stock: 'KC 2C 3C 4C 5C 7C 8C 9C TC JC' }));
  });

  test('runs are split to fill every column before a deal', () => {
    expectWin(
      position(['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', 'KH QH JH TH'], { stock: 'AS 9H 8H 7H 6H 5H 4H 3H 2H AH' }),
    );
  });

  test('relaxed rules deal onto empty columns', () => {
    const columns = ['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', 'KH QH JH TH'];
    const start = position(columns, { stock: 'AS 9H 8H 7H 6H 5H 4H 3H 2H AH', relaxed: true });
    expect(expectWin(start, { shortest: true, nodes: 5000 })).toHaveLength(9);
  });

  test.each([
    [[SPADES]],
    [[`${SPADES} AH`, HEARTS.slice(0, -3)]],
    [[`${SPADES} ${HEARTS.slice(0, -3)}`, 'AH', `${SPADES} ${HEARTS}`]],
  ])('finished suits left in a layout come off as they do in the game: %j', (columns) => {
    const start = position(columns);
    expectWin(start, { shortest: true, nodes: 20_000 });
  });

  test('one very tall column is cleared', () => {
    const halves = ['6S 5S 4S 3S 2S AS', 'KS QS JS TS 9S 8S 7S'].map((half) => `${half} `.repeat(8));
    expectWin(position([halves.join('')]));
  });

  test('a card that can only go to and fro is lost', () => {
    const blocked = Array.from({ length: 8 }, () => '2C | KD');
    expect(solve(position(['9C | 8H 7S', '9C | 8D', ...blocked]), LIMITS).status).toBe('lost');
  });
});

describe('limits', () => {
  test('a search bounded by nodes repeats exactly, whatever ran in between', () => {
    const run = () =>
      solve(dealPosition({ seed: 'repeat', suits: 2 }), { nodes: 10_000, seconds: 1e6, shortest: true });
    const first = run();
    solve(HARD, { ...LIMITS, nodes: 5000 });
    expect(run()).toEqual(first);
    expect(first).toMatchObject({ status: 'won', nodes: 10_000 });
  });

  test.each([{ nodes: 0 }, { seconds: 0 }, { cancelled: () => true }])('no budget, no search: %o', (limits) => {
    expect(solve(HARD, limits)).toEqual({ status: 'unknown', moves: [], nodes: 0 });
  });

  test.each([
    [{ seconds: Number.NaN }, 'seconds must be 0 or more, not NaN'],
    [{ seconds: -1 }, 'seconds must be 0 or more, not -1'],
    [{ seconds: '5' }, 'seconds must be a number, not string'],
    [{ nodes: Number.NaN }, 'nodes must be 0 or more, not NaN'],
    [{ shortest: 'no' }, 'shortest must be true or false'],
    [{ cancelled: true }, 'cancelled must be a function'],
    [5, 'the options of solve must be an object'],
  ])('a bad option is refused: %o', (options, message) => {
    expect(() => solve(HARD, options)).toThrow(message);
  });

  test('a search from inside another is refused, and harms neither that one nor the next', () => {
    const start = dealPosition({ seed: 'repeat', suits: 2 });
    const alone = solve(start, LIMITS);
    const refused = () => void expect(() => solve(HARD)).toThrow('while it is searching');
    expect(solve(start, { ...LIMITS, cancelled: refused })).toEqual(alone);
    expect(() => solve(start, { cancelled: () => solve(HARD) })).toThrow('while it is searching');
    expect(solve(start, LIMITS)).toEqual(alone);
  });

  test('a caller who changes an answer changes no other', () => {
    const start = dealPosition({ seed: 'repeat', suits: 1 });
    const untouched = structuredClone(solve(start, LIMITS));
    for (const move of solve(start, LIMITS).moves) move.kind = 'changed';
    expect(solve(start, LIMITS)).toEqual(untouched);
  });

  test('a cancelled search stops at that poll', () => {
    let polls = 0;
    const { status, nodes } = solve(HARD, { ...LIMITS, cancelled: () => ++polls === 50 });
    expect([status, polls]).toEqual(['unknown', 50]);
    expect(nodes).toBeLessThan(50 * 300);
  });

  test('a cancelled search for the shortest line keeps its best', () => {
    let polls = 0;
    expectWin(dealPosition({ seed: 'solve', suits: 1 }), {
      shortest: true,
      nodes: Infinity,
      cancelled: () => ++polls > 50,
    });
  });
});

test.each([
  ['a stop on the way', ['9H 5S', '6H', '6S'], '1-2x1 2-3x1', '1-3x1'],
  ['there and back', ['6S 5S', '6H', '3D', '4D'], '1-2x1 3-4x1 2-1x1', '3-4x1'],
  ['not when it turned a card', ['6S | 5S', '6H'], '1-2x1 2-1x1', '1-2x1 2-1x1'],
  ['not when both ends were busy', ['9H 5S', '6H', '6S 8H'], '1-2x1 3-1x1 2-3x1', '1-2x1 3-1x1 2-3x1'],
])('detours are cut: %s', (_, columns, line, expected) => {
  const steps = line
    .split(' ')
    .map(parseMove)
    .map(({ from, to, count }) => stepOf(from, to, count));
  const cut = withoutDetours(threadEngine().columns, problemOf(position(columns)), steps);
  expect(cut.map(moveOf).map(formatMove).join(' ')).toBe(expected);
});
