import { expect, it } from 'vitest';
import { Leaps, playLeap, returnedOf } from '../../src/coach/leaps.js';
import { lineOf } from '../../src/coach/line.js';
import { Piles } from '../../src/coach/piles.js';
import { play, tableOf } from '../../src/game/position.js';
import { isMilestone, scattered } from './support.js';

it('lists only leaps that legal moves can make, with the same result', () => {
  const piles = new Piles(1 << 16);
  const leaps = new Leaps(piles);
  let swaps = 0;
  for (let seed = 0; seed < 20; seed++) {
    const start = scattered(seed, { sets: 'SHSHSH', used: 7 + (seed % 4), longest: 9 });
    const state = piles.load(tableOf(start));
    leaps.list(state, 0);
    for (const leap of leaps.leap.slice(0, leaps.size)) {
      const moves = lineOf(tableOf(start), [leap]).filter(({ kind }) => kind === 'cards');
      const end = moves.reduce((current, move) => play(current, move).value.position, start);
      if (isMilestone(start, end)) continue;
      const after = state.slice();
      playLeap(piles, after, 0, leap);
      expect(after).toEqual(piles.load(tableOf(end)));
      if (returnedOf(leap) > 0) swaps++;
    }
  }
  expect(swaps).toBeGreaterThan(2);
});
