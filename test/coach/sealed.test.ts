import { expect, it } from 'vitest';
import { isSealed } from '../../src/coach/sealed.js';
import { tableOf } from '../../src/game/position.js';
import { position } from '../support/positions.js';
import { bruteForceLive, cramped } from './support.js';

const walled = (...columns) => tableOf(position(Array.from({ length: 10 }, (_, i) => columns[i] ?? 'AS | KS')));

it('never seals a table that brute force gets out of', () => {
  let sealed = 0;
  for (let seed = 1000; seed < 1400; seed++) {
    const start = cramped(seed);
    if (!isSealed(tableOf(start), 100)) continue;
    expect(bruteForceLive(start), `seed ${seed}`).not.toBe(true);
    sealed++;
  }
  expect(sealed).toBeGreaterThan(20);
});

it('knows that mixed suits stay put without a spare card', () => {
  expect(isSealed(walled('AS | 8S 7H', 'AS | 9S'), 100)).toBe(true);
  expect(isSealed(walled('AS | 8S 7H', 'AS | 9S', 'AS | KS 8D'), 100)).toBe(false);
});

it('knows that an open card takes only one sequence', () => {
  expect(isSealed(walled('AS | 5S 5H', 'AS | 6S'), 100)).toBe(true);
  expect(isSealed(walled('AS | 5S 5H', 'AS | 6S', 'AS | 6H'), 100)).toBe(false);
});

it('does not seal a table where shuffles alone finish a suit', () => {
  expect(isSealed(walled('AS | KH QH JH TH 9H 8H 7H 6H 5H 4H 3H', 'AS | 3S 2H AH'), 100)).toBe(false);
});
