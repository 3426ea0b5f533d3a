import { describe, expect, test } from 'vitest';
import { dealPosition } from '../../src/game/deal.js';
import { isWon, play } from '../../src/game/position.js';
import { Columns } from '../../src/search/columns.js';
import { joinsLeft, lowerBound } from '../../src/solver/bound.js';
import { Budget } from '../../src/solver/budget.js';
import { load, problemOf } from '../../src/solver/problem.js';
import { solve } from '../../src/solver/solve.js';
import { threadEngine } from '../../src/solver/strategy.js';
import { cards, position } from '../support/positions.js';
import { childrenOf, randomOf, smallPosition } from './small.js';

const columns = new Columns(2 ** 12);
const state = new Int32Array(10);
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** The bound, and the part of it that counts only the deals and the joins in the columns. */
function boundsOf(start) {
  const problem = problemOf(start);
  load(columns, problem, state);
  return {
    bound: lowerBound(columns, state, 0, problem.rows),
    plain: problem.rows.length + joinsLeft(columns, state, 0),
  };
}

/** Tries every line of fewer than `moves`, with no cut but the plain count. */
const exhaust = (start, moves, room = 1500) =>
  threadEngine().exhaust(problemOf(start), { room, shorterThan: moves, uncut: true }, new Budget({}));

/** Leaves at most one card face down in each column, or none, as each adds a move to every line. */
const turnedUp = (start, hidden = 0) => ({
  ...start,
  columns: start.columns.map(({ down, up }) => ({ down: down.slice(0, hidden), up: [...down.slice(hidden), ...up] })),
});

/** Takes a row off the columns' open ends, so that dealing it gives the table back and many of its cards join. */
function undealt(start) {
  const stock = start.columns.map(({ up }) => up.at(-1));
  const rests = start.columns.map(({ down, up }) =>
    up.length > 1 ? { down, up: up.slice(0, -1) } : { down: down.slice(0, -1), up: down.slice(-1) },
  );
  return stock.includes(undefined) ? start : { ...start, columns: rests, stock };
}

const SPADES = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S';
const HEARTS = SPADES.replaceAll('S', 'H');

function withFinishedSuit(start) {
  const [{ up }, ...others] = start.columns;
  return { ...start, columns: [{ down: [], up: [...cards(`${SPADES} 2S AS`), ...up] }, ...others] };
}

test.each([
  ['a join for each run', [SPADES, '2S', 'AS'], 2],
  ['a card on its face-down parent', [SPADES, '2S | AS'], 3],
  ['a card above its parent', [`${SPADES} AS 2S`], 3],
  ['two cards that cover each other’s parents', [`${SPADES} 2S AH`, `${HEARTS} 2H AS`], 3],
  ['two deadlocks', [SPADES, '2S | AS', HEARTS, '2H | AH'], 6],
  ['a King on a card of its suit', [`AS ${SPADES} 2S`], 2],
])('a win that meets the bound is proven shortest: %s', (_, layout, fewest) => {
  const start = position(layout);
  const { moves, provenShortest } = solve(start, { shortest: true, nodes: 20_000 });
  expect([boundsOf(start).bound, moves.length, provenShortest]).toEqual([fewest, fewest, true]);
});

test('a win above the bound is proven shortest by trying every line', () => {
  const starts = seeds(16).map((seed) => turnedUp(smallPosition(seed, { sets: 'SS', piece: 11, width: 2 }), 1));
  const above = starts
    .map((start) => ({ start, ...solve(start, { shortest: true, nodes: 3000 }) }))
    .filter(({ start, moves, provenShortest }) => provenShortest && moves.length > boundsOf(start).bound);
  expect(above.length).toBeGreaterThan(0);
  for (const { start, moves } of above) expect(exhaust(start, moves.length, 2 ** 15)).toBe('none');
});

describe.each([
  ['one suit', (seed) => turnedUp(smallPosition(seed, { sets: 'SS', piece: 11, width: 2 }), 1)],
  ['two suits', (seed) => turnedUp(smallPosition(seed, { sets: 'SH', piece: 9, width: 3 }), 1)],
  ['three suits, open', (seed) => turnedUp(smallPosition(seed, { sets: 'SHC', piece: 10, width: 4 }))],
  ['four suits, open', (seed) => turnedUp(smallPosition(seed, { sets: 'SHDC', piece: 13, width: 5 }))],
  ['a deal to come', (seed) => undealt(turnedUp(smallPosition(seed, { sets: 'SHDC', piece: 8 })))],
  ['a deal, relaxed', (seed) => undealt(turnedUp(smallPosition(seed, { sets: 'SH', piece: 4, relaxed: true })))],
  ['a finished suit', (seed) => withFinishedSuit(turnedUp(smallPosition(seed, { sets: 'S', piece: 4, width: 2 })))],
])('%s', (_, make) => {
  test('no line is shorter than the bound, and some are as short', () => {
    let [searched, met] = [0, false];
    for (const seed of seeds(24)) {
      const start = make(seed);
      const { bound, plain } = boundsOf(start);
      if (bound === plain) continue;
      const shorter = exhaust(start, bound);
      if (shorter === 'unknown') continue;
      expect(shorter, `seed ${seed}`).toBe('none');
      met ||= typeof exhaust(start, bound + 1) !== 'string';
      searched++;
    }
    expect(searched).toBeGreaterThan(5);
    expect(met).toBe(true);
  });

  test('by the game’s own rules, a move lowers the plain count by one at most', () => {
    for (const seed of seeds(2)) {
      const draw = randomOf(seed);
      for (let now = make(seed), moves = 0; moves < 4 && !isWon(now); moves++) {
        const children = childrenOf(now).map((child) => child.position);
        if (children.length === 0) break;
        expect(Math.min(...children.map((child) => boundsOf(child).plain))).toBeGreaterThanOrEqual(
          boundsOf(now).plain - 1,
        );
        now = children[draw(children.length)];
      }
    }
  });
});

test.each([{ suits: 1 }, { suits: 2, relaxed: true }, { suits: 3, open: true }, { suits: 4 }])(
  'all along a short win of a whole deal, the bound is at most the moves left: %j',
  (variant) => {
    let now = dealPosition({ seed: 'bound', ...variant });
    const { moves, provenShortest } = solve(now, { seconds: Infinity, nodes: 15_000, shortest: true });
    expect([moves.length > 0, provenShortest]).toEqual([true, false]);
    for (const [played, move] of moves.entries()) {
      expect(boundsOf(now).bound).toBeLessThanOrEqual(moves.length - played);
      now = play(now, move).value.position;
    }
    expect(boundsOf(now).bound).toBe(0);
  },
);
