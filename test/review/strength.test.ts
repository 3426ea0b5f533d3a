import { expect, test } from 'vitest';
import { COACH_RATES, estimateStrength, measureGame } from '../../src/review/strength.js';

const stages = (count, before, after) => new Array(count).fill([before, after]);

test.each([2, 4])("at %i suits, games without a fault average near the coach's rate", (suits) => {
  const rate = COACH_RATES[suits];
  const [won, lost] = [1, 0].map((result) => estimateStrength([...stages(50, rate, rate), [result, result]], suits));
  expect(Math.abs(rate * won + (1 - rate) * lost - rate)).toBeLessThan(0.1);
  expect(won - lost).toBeLessThan(0.5);
});

test('the cards that come up add no waste, and a chance that is left at the end does', () => {
  expect(measureGame([...stages(1, 0.5, 0.5), ...stages(1, 0.1, 0.1), [0, 0]]).waste).toBe(0);
  expect(measureGame([...stages(2, 0.5, 0.5), [0.5, 0]]).waste).toBeGreaterThan(0);
});

test('of two lost games, the one that gave more away is the weaker', () => {
  const [careful, careless] = [0.495, 0.47].map((after) => estimateStrength([...stages(30, 0.5, after), [0, 0]], 4));
  expect(careless).toBeLessThan(careful);
});

test.each([1, 2, 4])('at %i suit(s), a game that is left early counts as lost, however well it was played', (suits) => {
  const rate = COACH_RATES[suits];
  expect(Math.abs(estimateStrength([...stages(6, rate, rate), [rate, 0]], suits))).toBeLessThan(0.15);
});
