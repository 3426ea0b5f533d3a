import { expect, it } from 'vitest';
import { lineOf } from '../../../src/coach/planning/line.js';
import { CompoundMoves, playCompound, returnedOf } from '../../../src/coach/table/compound-moves.js';
import { Piles } from '../../../src/coach/table/piles.js';
import { play, tableOf } from '../../../src/game/position.js';
import { isMilestone, scattered } from '../support.js';

it('lists only compound moves that legal moves can make, with the same result', () => {
  const piles = new Piles(1 << 16);
  const compounds = new CompoundMoves(piles);
  let swaps = 0;
  for (let seed = 0; seed < 20; seed++) {
    const start = scattered(seed, { sets: 'SHSHSH', used: 7 + (seed % 4), longest: 9 });
    const state = piles.load(tableOf(start));
    compounds.list(state, 0);
    for (const compound of compounds.compound.slice(0, compounds.size)) {
      const moves = lineOf(tableOf(start), [compound]).filter(({ kind }) => kind === 'cards');
      const end = moves.reduce((current, move) => play(current, move).value.position, start);
      if (isMilestone(start, end)) continue;
      const after = state.slice();
      playCompound(piles, after, 0, compound);
      expect(after).toEqual(piles.load(tableOf(end)));
      if (returnedOf(compound) > 0) swaps++;
    }
  }
  expect(swaps).toBeGreaterThan(2);
});
