// Games of self-play as bytes, so that millions of endings fit in memory and in a file.
import { appendFileSync, readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { Piles } from '../../src/coach/table/piles.js';
import type { Unseen } from '../../src/coach/table/unseen.js';
import { COLUMNS } from '../../src/rules/table.js';
import { UNKNOWN } from '../../src/search/codes.js';

/** A table where a card is about to turn over, or ten to be dealt. */
export interface Stop {
  readonly state: Int32Array;
  readonly unseen: Unseen;
  readonly dealing: boolean;
}

/** The suits in play, the deals left, whether it is a deal, the unseen cards' counts, and then the columns. */
export type Packed = Uint8Array;

export interface Choice {
  readonly ending: Packed;
  /** A guess at the chance that the cards which then showed added, right on average. */
  readonly luck: number;
  /** Endings that were passed over, each with how much more chance it had after meeting the same cards. */
  readonly rivals: readonly { readonly ending: Packed; readonly lead: number }[];
}

export interface Played {
  readonly choices: readonly Choice[];
  /** 1 for a win. A loss earns a little for getting far, so that hopeless games are still played with sense. */
  readonly reward: number;
}

const HEAD = 3;
const CODES = 64;

export const isDeal = (ending: Packed): boolean => ending[2] === 1;
export const dealsAfter = (ending: Packed): number => ending[1] - ending[2];

export function pack(piles: Piles, { state, unseen, dealing }: Stop): Packed {
  const bytes = [unseen.suits, unseen.dealsLeft, Number(dealing), ...unseen.counts];
  for (const column of state) {
    const up: number[] = [];
    for (let pile = column; piles.height[pile] > piles.hidden[column]; pile = piles.below[pile]) {
      for (let i = 0; i < Math.max(1, piles.run[pile]); i++) up.push(piles.top[pile] + i);
    }
    bytes.push(piles.hidden[column], up.length, ...up.reverse());
  }
  return Uint8Array.from(bytes);
}

export function unpack(piles: Piles, bytes: Packed): Stop {
  const state = new Int32Array(COLUMNS);
  for (let i = 0, at = HEAD + CODES; i < COLUMNS; i++) {
    const down: number[] = [];
    const up: number[] = [];
    for (let hidden = bytes[at++]; hidden > 0; hidden--) down.push(UNKNOWN);
    for (let shown = bytes[at++]; shown > 0; shown--) up.push(bytes[at++]);
    state[i] = piles.build(down, up);
  }
  piles.describe();
  const unseen = { suits: bytes[0], dealsLeft: bytes[1], relaxed: false, counts: bytes.subarray(HEAD, HEAD + CODES) };
  return { state, unseen, dealing: isDeal(bytes) };
}

/** A file has a line for each game. */
export const keepGame = (file: string, game: Played): void =>
  appendFileSync(file, `${serialize(game).toString('base64')}\n`);

export const keptGames = (file: string): Played[] =>
  readFileSync(file, 'latin1')
    .split('\n')
    .slice(0, -1)
    .map((line) => deserialize(Buffer.from(line, 'base64')));
