import { expect, it } from 'vitest';
import { dealPosition } from '../../src/game/deal.js';
import { isWon } from '../../src/game/position.js';
import BOUNDS from '../../src/review/difficulty-bounds.json' with { type: 'json' };
import { boundsKey, DIFFICULTIES, easeOf, findGraded } from '../../src/review/fair-play.js';
import { positionAfter } from '../../src/review/seen.js';
import { SUIT_COUNTS } from '../../src/rules/cards.js';

function seeds() {
  let drawn = 0;
  return () => `graded ${++drawn}`;
}

it.each([
  { suits: 1, open: true },
  { suits: 4, relaxed: true },
])(
  'draws a winnable deal of each grade for %j',
  (kind) => {
    for (const difficulty of DIFFICULTIES) {
      const { deal, proof } = findGraded(kind, difficulty, seeds());
      const ease = easeOf(dealPosition(deal));
      const [medium, easy] = BOUNDS[boundsKey(kind)];
      expect(deal).toMatchObject(kind);
      expect(ease >= easy ? 'easy' : ease >= medium ? 'medium' : 'hard').toBe(difficulty);
      expect(isWon(positionAfter(dealPosition(deal), proof))).toBe(true);
    }
  },
  120_000,
);

it('has room for three grades in every kind of game', () => {
  for (const kind of SUIT_COUNTS.flatMap((suits) => [{ suits }, { suits, open: true }])) {
    const [medium, easy] = BOUNDS[boundsKey(kind)];
    expect(medium > 0 && easy > medium, boundsKey(kind)).toBe(true);
  }
});

it('stops when cancelled', () => {
  expect(() => findGraded({ suits: 4 }, 'easy', seeds(), () => true)).toThrow('cancelled');
});
