import { COLUMNS } from '../rules/table.js';
import { UNKNOWN } from '../search/codes.js';
import type { Piles } from './piles.js';
import type { Scene } from './scene.js';

/** Gives the code of the next card to be dealt to a column, or to turn over in it. */
export type Draw = (column: number, dealt: boolean) => number;

/** Deals, if asked, and turns over every uncovered card, in place. Returns the scene that follows. */
export function showCards(piles: Piles, state: Int32Array, scene: Scene, dealing: boolean, draw: Draw): Scene {
  const unseen = scene.unseen.slice();
  for (let i = 0; i < COLUMNS; i++) {
    if (dealing) {
      const card = draw(i, true);
      unseen[card]--;
      state[i] = piles.put(state[i], card, 1);
    }
    if (piles.top[state[i]] === UNKNOWN) {
      const card = draw(i, false);
      unseen[card]--;
      state[i] = piles.put(piles.below[state[i]], card, 1);
    }
  }
  piles.describe();
  return { dealsLeft: scene.dealsLeft - Number(dealing), relaxed: scene.relaxed, suits: scene.suits, unseen };
}
