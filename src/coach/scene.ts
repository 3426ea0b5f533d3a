import { setOf } from '../rules/cards.js';
import type { Table } from '../rules/table.js';
import { codeOf } from '../search/codes.js';

/** What the player knows besides the columns. No card move changes it until a card turns over. */
export interface Scene {
  readonly dealsLeft: number;
  readonly relaxed: boolean;
  /** How many different suits are in play. */
  readonly suits: number;
  /** For each card code, how many are face down or in the stock. Anyone can count them: they are those not on show. */
  readonly unseen: Uint8Array;
}

export function sceneOf({ columns, dealsLeft, relaxed, sets }: Table): Scene {
  const unseen = new Uint8Array(64);
  for (const card of sets.flatMap(setOf)) unseen[codeOf(card)]++;
  for (const code of columns.flatMap(({ up }) => up.map(codeOf))) if (unseen[code] > 0) unseen[code]--;
  return { dealsLeft, relaxed, suits: new Set(sets).size, unseen };
}
