import { describe, expect, test } from 'vitest';
import { tableOf } from '../../src/game/position.js';
import { moveOf } from '../../src/search/codes.js';
import { isStuck } from '../../src/search/stuck.js';
import { Budget } from '../../src/solver/budget.js';
import { problemOf, wins } from '../../src/solver/problem.js';
import { solve } from '../../src/solver/solve.js';
import { firstWinBeam, threadEngine } from '../../src/solver/strategy.js';
import { FIRST_WIN } from '../../src/solver/weights.js';
import { fixtureGame } from '../coach/support.js';
import { position } from '../support/positions.js';
import { bruteForce, randomOf, smallPosition } from './small.js';

const LIMITS = { seconds: Infinity, nodes: 500_000 };

const exhaust = (start, options, budget = new Budget(LIMITS)) =>
  threadEngine().exhaust(problemOf(start), { room: 2 ** 14, ...options }, budget);

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** A few live cards and `gaps` empty columns among Aces, so that few positions can be reached. */
function cramped(seed, { live, gaps = 0, deals = 0, relaxed = false }) {
  const draw = randomOf(seed);
  const card = () => `${'4567'[draw(4)]}${'SSH'[draw(3)]}`;
  const columns = Array.from({ length: live }, () => `${card()} ${draw(2) ? '|' : ''} ${card()}`);
  while (columns.length < 10 - gaps) columns.push('9C AD | AC');
  const stock = seeds(10 * deals).map((k) => (k % 10 < 2 ? card() : 'KD'));
  return position(columns, { stock: stock.join(' '), relaxed });
}

/** One suit in three pieces, stacked at random on two columns. */
function endgame(seed) {
  const draw = randomOf(seed);
  const pieces = ['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S', '2S', 'AS'];
  const columns = ['', ''];
  while (pieces.length > 0) columns[draw(2)] += ` ${pieces.splice(draw(pieces.length), 1)}`;
  return position(columns);
}

describe('against brute force', () => {
  test.each([
    ['whole sets', 40, 60, (seed) => smallPosition(seed, { sets: 'SHDCSH' })],
    ['one suit', 40, 60, (seed) => smallPosition(seed, { sets: 'CCCCCC' })],
    ['few live cards', 40, 200, (seed) => cramped(seed, { live: 4 })],
    ['two deals to come', 30, 200, (seed) => cramped(seed, { live: 2, deals: 2 })],
    ['a gap that blocks the deal', 4, 600, (seed) => cramped(seed, { live: 1, gaps: 1, deals: 1 })],
    ['a gap, relaxed', 4, 600, (seed) => cramped(seed, { live: 1, gaps: 1, deals: 1, relaxed: true })],
    ['under ten cards', 2, 800, (seed) => position(['6S 5S'], { stock: 'KD '.repeat(9) + ['KD', '4S'][seed] })],
  ])('a loss is proven by reaching the very same positions: %s', (_, count, limit, make) => {
    let lost = 0;
    for (const start of seeds(count).map(make)) {
      const { reached } = bruteForce(start, limit);
      if (!reached) continue;
      const budget = new Budget(LIMITS);
      expect([exhaust(start, { uncut: true }, budget), budget.nodes]).toEqual(['none', reached]);
      expect(solve(start, LIMITS).status).toBe('lost');
      lost++;
    }
    expect(lost).toBeGreaterThan(count / 40);
  });

  test('the shortest line of an endgame is the shortest there is, and ends the search', () => {
    let won = 0;
    for (const start of seeds(8).map(endgame)) {
      const { fewest } = bruteForce(start, 300);
      if (!fewest) continue;
      const { moves, nodes, provenShortest } = solve(start, { ...LIMITS, shortest: true });
      expect([moves.length, provenShortest]).toEqual([fewest, true]);
      expect(nodes).toBeLessThan(LIMITS.nodes);
      won++;
    }
    expect(won).toBeGreaterThan(2);
  });
});

test.each([
  ['no stock', { sets: 'SHD' }],
  ['one suit', { sets: 'CCC' }],
  ['a deal to come', { sets: 'SHD', deals: 1 }],
  ['gaps, relaxed', { sets: 'SH', deals: 1, piece: 4, width: 5, relaxed: true }],
])('the exhaustive search wins with legal lines, and never calls lost what the beam wins: %s', (_, shape) => {
  let won = 0;
  for (const start of seeds(6).map((seed) => smallPosition(seed, shape))) {
    const result = exhaust(start);
    const { line } = threadEngine().beam.search(problemOf(start), firstWinBeam(FIRST_WIN, 3), new Budget(LIMITS));
    if (line) expect(result).not.toBe('none');
    if (typeof result === 'string') continue;
    expect(wins(start, result.map(moveOf))).toBe(true);
    won++;
  }
  expect(won).toBeGreaterThan(0);
});

test('a search that runs out of room proves nothing', () => {
  const start = position(['KS QS JS TS 9S 8S']);
  expect(exhaust(start, { room: 2 ** 17 })).toBe('none');
  expect(exhaust(start, { room: 8 })).toBe('unknown');
});

describe('a proof of being stuck', () => {
  test('is a proof of loss, however many shuffles there are', () => {
    const { position: stuck } = fixtureGame('stuck-is-lost');
    expect(exhaust(stuck, { uncut: true })).toBe('unknown');
    expect([isStuck(tableOf(stuck)), solve(stuck, { nodes: 5000 }).status]).toEqual([true, 'lost']);
  });

  test('cuts the search short, and changes no answer', () => {
    const saved = { lost: 0, won: 0, nodes: 0 };
    for (const start of seeds(80).map((seed) => smallPosition(seed, { sets: seed % 2 ? 'SHDC' : 'SSHH' }))) {
      const [whole, cut] = [new Budget(LIMITS), new Budget(LIMITS)];
      const truth = exhaust(start, { room: 3000, uncut: true }, whole);
      if (truth === 'unknown') continue;
      expect(exhaust(start, {}, cut) === 'none').toBe(truth === 'none');
      saved[truth === 'none' ? 'lost' : 'won']++;
      saved.nodes += whole.nodes - cut.nodes;
    }
    expect(Math.min(saved.lost, saved.won)).toBeGreaterThan(4);
    expect(saved.nodes).toBeGreaterThan(500);
  });

  test('agrees with the solver on every small table', () => {
    const stuck = seeds(200)
      .map((seed) => smallPosition(seed, { sets: 'SHDCSH', piece: 2 }))
      .filter((start) => isStuck(tableOf(start), 2000));
    expect(stuck.length).toBeGreaterThan(5);
    expect(stuck.map((start) => solve(start, LIMITS).status)).toEqual(stuck.map(() => 'lost'));
  });
});
