import type { SuitCount } from '../rules/cards.js';
import FIRST_WIN_PRICES from './weights/first-win.json' with { type: 'json' };
import SHORT_1 from './weights/short-1.json' with { type: 'json' };
import SHORT_2 from './weights/short-2.json' with { type: 'json' };
import SHORT_4 from './weights/short-4.json' with { type: 'json' };

// The terms are explained where they are used, in evaluation.ts, children.ts and reach.ts.
// scripts/tune-solver fits the numbers.

export type Term = keyof typeof FIRST_WIN_PRICES;

/** What each term costs between two deals, in whole numbers. */
export type Prices = Readonly<Record<Term, number>>;

/** Three prices for each term: with five deals left, with one, and with none. */
export type PriceTable = Readonly<Record<Term, readonly number[]>>;

export const TERMS = Object.keys(FIRST_WIN_PRICES) as Term[];

/** For finding any win soon. */
export const FIRST_WIN: PriceTable = FIRST_WIN_PRICES;

/** For finding short wins. Three suits play much as four do. */
export const shortWinTable = (suits: SuitCount): PriceTable =>
  suits === 1 ? SHORT_1 : suits === 2 ? SHORT_2 : SHORT_4;

/** How much each of a term's three prices counts. */
export const blendFor = (dealsLeft: number): number[] =>
  dealsLeft === 0 ? [0, 0, 1] : [(dealsLeft - 1) / 4, (5 - dealsLeft) / 4, 0];

export function pricesFor(table: PriceTable, dealsLeft: number): Prices {
  const [early, late, last] = blendFor(dealsLeft);
  const prices = {} as Record<Term, number>;
  for (const term of TERMS) {
    const [first, second, third] = table[term];
    // The `| 0` keeps every price a small integer to V8, never -0.
    prices[term] = Math.round(early * first + late * second + last * third) | 0;
  }
  return prices;
}

/** Different prices win different deals. Each seed but 0 moves every term by up to `spread`, and small ones by less. */
export function perturbed(table: PriceTable, seed: number, spread: number): PriceTable {
  if (seed === 0) return table;
  let random = seed;
  const perturb = (prices: readonly number[]): number[] => {
    random = (Math.imul(random ^ (random >>> 15), 0x2c1b3c6d) + 1) | 0;
    return prices.map((price) => price + (random / 2 ** 31) * Math.min(spread, (spread + 2 * Math.abs(price)) / 4));
  };
  return Object.fromEntries(TERMS.map((term) => [term, perturb(table[term])])) as Record<Term, number[]>;
}
