// Games of self-play as bytes, so that a million choices fit in memory and in a file.
import { appendFileSync, readFileSync } from 'node:fs';
import type { Piles } from '../../src/coach/piles.js';
import type { Unseen } from '../../src/coach/unseen.js';
import { COLUMNS } from '../../src/rules/table.js';
import { UNKNOWN } from '../../src/search/codes.js';

/** An ending that the coach chose. */
export interface Choice {
  readonly state: Int32Array;
  readonly unseen: Unseen;
  readonly dealing: boolean;
  /** A guess at the chance that the cards which then showed added, right on average. */
  readonly luck: number;
}

export interface Played {
  /** Each is its length, deals left, dealing, luck, the unseen cards' counts, and then the columns. */
  readonly choices: readonly Uint8Array[];
  /** 1 for a win. A loss earns a little for getting far, so that hopeless games are still played with sense. */
  readonly reward: number;
}

const PARTS = 250;
const HEAD = 4;
const CODES = 64;

export function pack(piles: Piles, { state, unseen, dealing, luck }: Choice): Uint8Array {
  const luckParts = 128 + Math.max(-127, Math.min(127, Math.round(luck * PARTS)));
  const bytes = [0, unseen.dealsLeft, Number(dealing), luckParts, ...unseen.counts];
  for (const column of state) {
    const up: number[] = [];
    for (let pile = column; piles.height[pile] > piles.hidden[column]; pile = piles.below[pile]) {
      for (let i = 0; i < Math.max(1, piles.run[pile]); i++) up.push(piles.top[pile] + i);
    }
    bytes.push(piles.hidden[column], up.length, ...up.reverse());
  }
  return Uint8Array.from(bytes.with(0, bytes.length));
}

export const luckOf = (choice: Uint8Array): number => (choice[3] - 128) / PARTS;

export function unpack(piles: Piles, bytes: Uint8Array, suits: number): Choice {
  const state = new Int32Array(COLUMNS);
  for (let i = 0, at = HEAD + CODES; i < COLUMNS; i++) {
    const down: number[] = [];
    const up: number[] = [];
    for (let hidden = bytes[at++]; hidden > 0; hidden--) down.push(UNKNOWN);
    for (let shown = bytes[at++]; shown > 0; shown--) up.push(bytes[at++]);
    state[i] = piles.build(down, up);
  }
  piles.describe();
  const unseen = { dealsLeft: bytes[1], relaxed: false, suits, counts: bytes.subarray(HEAD, HEAD + CODES) };
  return { state, unseen, dealing: bytes[2] === 1, luck: luckOf(bytes) };
}

/** A game is its choices, a zero and its reward. */
export function keepGames(file: string, games: readonly Played[]): void {
  const parts = games.flatMap(({ choices, reward }) => [...choices, Uint8Array.of(0, Math.round(reward * PARTS))]);
  appendFileSync(file, Buffer.concat(parts));
}

export function keptGames(file: string): Played[] {
  const bytes = new Uint8Array(readFileSync(file));
  const games: Played[] = [];
  let choices: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += bytes[at] || 2) {
    if (bytes[at] > 0) choices.push(bytes.subarray(at, at + bytes[at]));
    else {
      games.push({ choices, reward: bytes[at + 1] / PARTS });
      choices = [];
    }
  }
  return games;
}
