import { expect, test } from 'vitest';
import { COACH_RATES, estimateStrength, measureGame } from '../../src/review/strength.js';

/** An even game is decided by one card, after a stage that leaves this chance. */
const gameWith = (after, result) => [
  [0.5, after],
  [result, result],
];

const stages = (count, before, after) => new Array(count).fill([before, after]);

test('a game without a fault has the same strength whether the cards win it or lose it', () => {
  expect(estimateStrength(gameWith(0.5, 1), 4)).toBe(estimateStrength(gameWith(0.5, 0), 4));
});

test.each([2, 4])("at %i suits, a game without a fault is near the coach's rate", (suits) => {
  const rate = COACH_RATES[suits];
  const game = [...stages(56, rate, rate), [1, 1]];
  expect(Math.abs(estimateStrength(game, suits) - rate)).toBeLessThan(0.1);
});

test("over the cards that may come, the result without luck is the player's real rate", () => {
  const [won, lost] = [1, 0].map((result) => measureGame(gameWith(0.2, result)).withoutLuck);
  expect(0.2 * won + 0.8 * lost).toBeCloseTo(0.2);
  expect(won - lost).toBeLessThan(1);
});

test('of two lost games, the one that gave more away is the weaker', () => {
  const [careful, careless] = [0.495, 0.47].map((after) => estimateStrength([...stages(30, 0.5, after), [0, 0]], 4));
  expect(careless).toBeLessThan(careful);
});

test.each([1, 2, 4])('at %i suit(s), a game that is left early counts as lost, however well it was played', (suits) => {
  const rate = COACH_RATES[suits];
  expect(Math.abs(estimateStrength([...stages(6, rate, rate), [rate, 0]], suits))).toBeLessThan(0.15);
});
