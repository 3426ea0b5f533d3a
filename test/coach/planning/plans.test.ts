import { describe, expect, it } from 'vitest';
import { bestPlans, chanceAfter, chanceAt, chanceOverCards, quickPlans } from '../../../src/coach/planning/plans.js';
import { shiftAll } from '../../../src/coach/table/foresee.js';
import { dealPosition } from '../../../src/game/deal.js';
import { startGame } from '../../../src/game/game.js';
import { tableOf } from '../../../src/game/position.js';
import { playFair } from '../../../src/review/fair-play.js';
import { endsInSuit } from '../../../src/rules/cards.js';
import { position } from '../../support/positions.js';
import { fixtureGame } from '../support.js';

const opening = (seed, suits = 4) => tableOf(dealPosition({ seed, suits }));

describe('chances', () => {
  it('are the same for a quick plan and for its line', () => {
    for (const seed of ['one', 'two', 'three']) {
      const [{ moves, chance }] = quickPlans(opening(seed), 20);
      expect(chanceAfter(opening(seed), moves, 20)).toBeCloseTo(chance, 4);
      expect(chanceAt(opening(seed), 20)).toBe(chance);
      expect(Math.abs(chanceOverCards(opening(seed), moves) - chance)).toBeLessThan(0.1);
    }
  });

  it('fall with each suit that is added', () => {
    const [one, two, three, four] = [1, 2, 3, 4].map((suits) => chanceAt(opening('suits', suits), 8));
    expect([one > two, two > three, three > four]).toEqual([true, true, true]);
  });

  it('count it against a player to deal before any move', () => {
    const table = opening('hasty');
    expect(chanceAfter(table, [{ kind: 'deal' }], 8)).toBeLessThan(chanceAt(table, 8) - 0.04);
  });

  it('are 1 with a win in sight and 0 with no way on', () => {
    const [won, stuck] = ['one-move-to-win', 'only-shuffling'].map((name) => tableOf(fixtureGame(name).position));
    expect([chanceAt(won, 8), chanceAt(stuck, 8), bestPlans(stuck)]).toEqual([1, 0, []]);
  });
});

it('a narrow search finishes a suit that is three moves away, among many idle moves', () => {
  const columns = ['2H KS QS JS TS', '3D 9S 8S 7S 6S', '4D 5S 4S 3S', '5C 2S AS'];
  const idle = ['9H 7D', 'JC 8H', 'QD 6C', '2C 7H', 'KD 9D', '4H 8C'];
  const table = tableOf(position([...columns, ...idle]));
  const [{ moves }] = quickPlans(table, 4);
  expect(shiftAll(table, moves).columns.some(endsInSuit)).toBe(true);
});

// Play is deterministic, so these floors hold until the coach is changed. The benchmark measures its strength.
describe('strength', () => {
  const wins = (suits, games, options) =>
    Array.from({ length: games }, (_, i) => startGame(dealPosition({ seed: `floor ${i}`, suits }))).filter(
      (game) => playFair(game, options).won,
    ).length;

  it('a narrow search wins its share of four-suit games', () => {
    expect(wins(4, 14, { width: 8 })).toBeGreaterThanOrEqual(4);
  }, 120_000);

  it('the hints win one-suit games', () => {
    expect(wins(1, 2)).toBe(2);
  }, 120_000);
});
