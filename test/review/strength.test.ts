import { expect, test } from 'vitest';
import { strengthOf, termsOf } from '../../src/review/strength.js';

/** An even game is decided by one card, after a decision that leaves this chance. */
const gameWith = (after, won) => [
  [0.5, after],
  [Number(won), Number(won)],
];

test('a game without a fault has the same strength whether the cards win it or lose it', () => {
  const [won, lost] = [true, false].map((result) => strengthOf(gameWith(0.5, result), result, 4));
  expect(won).toBe(lost);
  expect(won).toBeCloseTo(0.62, 1);
});

test("over the cards that may come, the result without luck is the player's real rate", () => {
  const [won, lost] = [true, false].map((result) => termsOf(gameWith(0.2, result), result, 0.5).withoutLuck);
  expect(0.2 * won + 0.8 * lost).toBeCloseTo(0.2);
  expect(won - lost).toBeLessThan(1);
});

test('to stop with a chance left gives that chance away', () => {
  expect(termsOf([[0.5, 0.5]], false, 0.5).withoutLuck).toBe(0);
});
