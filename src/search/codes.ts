import { type Card, rankOf, SUITS, suitOf } from '../rules/cards.js';
import type { Move } from '../rules/moves.js';

/** A card's code is its rank plus 16 for each suit, so the card that it joins is its code plus one. */
export const RANK_BITS = 15;
export const FACE_DOWN = 64;

/** A card that the searcher cannot see. It never moves, and nothing goes on it. */
export const UNKNOWN = 15;

export const codeOf = (card: Card): number => SUITS.indexOf(suitOf(card)) * 16 + rankOf(card);

/** A step is a move packed into 12 bits. No card move has a count of 0, which leaves that step for the deal. */
export const DEAL_STEP = 0;

export const stepOf = (from: number, to: number, count: number): number => from | (to << 4) | (count << 8);
export const fromOf = (step: number): number => step & 15;
export const toOf = (step: number): number => (step >> 4) & 15;
export const countOf = (step: number): number => step >> 8;

export const moveOf = (step: number): Move =>
  step === DEAL_STEP ? { kind: 'deal' } : { kind: 'cards', from: fromOf(step), to: toOf(step), count: countOf(step) };

// Sets of ranks and of columns are bit masks.

/** The index of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** How many of the low 16 bits are set. */
export function countBits(bits: number): number {
  const pairs = (bits & 0x5555) + ((bits >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 31;
}
