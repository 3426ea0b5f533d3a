import { ACE, KING, setOf } from '../../rules/cards.js';
import { COLUMNS, type Table } from '../../rules/table.js';
import { codeOf, UNKNOWN } from '../../search/codes.js';
import type { Piles } from './piles.js';

/** What the player knows besides the columns. No card move changes it until a card turns over. */
export interface Unseen {
  readonly dealsLeft: number;
  readonly relaxed: boolean;
  /** How many different suits are in play. */
  readonly suits: number;
  /** For each card code, how many are face down or in the stock. Anyone can count them: they are those not on show. */
  readonly counts: Uint8Array;
}

export function unseenOf({ columns, dealsLeft, relaxed, sets }: Table): Unseen {
  const counts = new Uint8Array(64);
  for (const card of sets.flatMap(setOf)) counts[codeOf(card)]++;
  for (const code of columns.flatMap(({ up }) => up.map(codeOf))) if (counts[code] > 0) counts[code]--;
  return { dealsLeft, relaxed, suits: new Set(sets).size, counts };
}

/** Gives the code of the next card to be dealt to a column, or to turn over in it. */
type NextCard = (column: number, dealt: boolean) => number;

/** Deals, if asked, and turns over every uncovered card, in place. Returns what is still unseen. */
export function showCards(piles: Piles, state: Int32Array, unseen: Unseen, dealing: boolean, draw: NextCard): Unseen {
  const counts = unseen.counts.slice();
  for (let i = 0; i < COLUMNS; i++) {
    if (dealing) {
      const card = draw(i, true);
      counts[card]--;
      state[i] = piles.put(state[i], card, 1);
    }
    if (piles.top[state[i]] === UNKNOWN) {
      const card = draw(i, false);
      counts[card]--;
      state[i] = piles.put(piles.below[state[i]], card, 1);
    }
  }
  piles.describe();
  return { dealsLeft: unseen.dealsLeft - Number(dealing), relaxed: unseen.relaxed, suits: unseen.suits, counts };
}

/** The codes of the unseen cards, by rank and then by suit. */
export function unseenCards({ counts }: Unseen): number[] {
  const cards: number[] = [];
  for (let rank = ACE; rank <= KING; rank++) {
    for (let code = rank; code < counts.length; code += 16) for (let n = counts[code]; n > 0; n--) cards.push(code);
  }
  return cards;
}

/** Shuffles the same way for the same seed, which is a whole number from 0. */
export function shuffled(cards: readonly number[], seed: number): number[] {
  const rest = [...cards];
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return cards.map(() => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    return rest.splice((state >>> 8) % rest.length, 1)[0];
  });
}
