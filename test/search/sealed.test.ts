import { expect, it } from 'vitest';
import { dealPosition } from '../../src/game/deal.js';
import { play, tableOf } from '../../src/game/position.js';
import { Columns } from '../../src/search/columns.js';
import { isSealed } from '../../src/search/stuck.js';
import { load, problemOf } from '../../src/solver/problem.js';
import { solve } from '../../src/solver/solve.js';
import { bruteForceLive, cramped } from '../coach/support.js';
import { position } from '../support/positions.js';

const columns = new Columns(2 ** 12);

function looksSealed(start) {
  columns.clear();
  return isSealed(columns, columns.load(tableOf(start)), 0, 100);
}

/** As the solver asks, with the face-down cards known. */
function isSealedInTruth(start) {
  const state = new Int32Array(10);
  load(columns, problemOf(start), state);
  return isSealed(columns, state, 0, 1000);
}

const walled = (...texts) => position(Array.from({ length: 10 }, (_, i) => texts[i] ?? 'AS | KS'));

it('seals only tables that brute force cannot get out of', () => {
  const sealed = Array.from({ length: 400 }, (_, k) => cramped(1000 + k)).filter(looksSealed);
  const verdicts = sealed.map((start) => bruteForceLive(start, 150));
  expect(verdicts).not.toContain(true);
  // Brute force must have seen the end of most of them, or its silence would mean nothing.
  expect(verdicts.filter((live) => live === false).length).toBeGreaterThan(Math.max(20, 0.7 * sealed.length));
});

it('knows that mixed suits stay put without a spare card', () => {
  expect(looksSealed(walled('AS | 8S 7H', 'AS | 9S'))).toBe(true);
  expect(looksSealed(walled('AS | 8S 7H', 'AS | 9S', 'AS | KS 8D'))).toBe(false);
});

it('knows that an open card takes only one sequence', () => {
  expect(looksSealed(walled('AS | 5S 5H', 'AS | 6S'))).toBe(true);
  expect(looksSealed(walled('AS | 5S 5H', 'AS | 6S', 'AS | 6H'))).toBe(false);
});

it('does not seal a table where shuffles alone finish a suit', () => {
  expect(looksSealed(walled('AS | KH QH JH TH 9H 8H 7H 6H 5H 4H 3H', 'AS | 3S 2H AH'))).toBe(false);
});

it('digs through the face-down cards that it knows', () => {
  const dead = walled('AS KH | 5S', 'AS | 6S');
  expect([looksSealed(dead), isSealedInTruth(dead)]).toEqual([false, true]);
  expect(isSealedInTruth(walled('4D 9H | 5S', 'AS | 6S', 'AS | TS'))).toBe(false);
});

it('never seals a position on the way to a win', () => {
  let crowded = 0;
  for (let seed = 0; seed < 12; seed++) {
    let now = dealPosition({ seed: `sealed ${seed}`, suits: 4 });
    for (const move of solve(now, { nodes: 30_000 }).moves) {
      if (now.stock.length === 0 && now.columns.every(({ up }) => up.length > 0)) {
        expect(isSealedInTruth(now), `seed ${seed}`).toBe(false);
        crowded++;
      }
      now = play(now, move).value.position;
    }
  }
  expect(crowded).toBeGreaterThan(20);
});
