import { expect, it } from 'vitest';
import { tableOf } from '../../src/game/position.js';
import { Columns } from '../../src/search/columns.js';
import { isSealed } from '../../src/search/sealed.js';
import { bruteForceLive, cramped } from '../coach/support.js';
import { position } from '../support/positions.js';

const columns = new Columns(2 ** 12);

function looksSealed(start) {
  columns.clear();
  return isSealed(columns, columns.stateOf(tableOf(start)), 0, 100);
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
