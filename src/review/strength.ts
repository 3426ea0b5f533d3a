// Strength estimates a player's win rate from far fewer games than a count of wins would need. It blends two measures.
// The result is right on average, whatever the style of play, but is largely luck. The rate at which the player gives
// chances away is steady, but only a fit says what it is worth.

import type { SuitCount } from '../rules/cards.js';
import BLENDS from './strength.json' with { type: 'json' };

/** How often the coach, which never undoes, wins a random deal. docs/coach.md has the method. */
export const COACH_RATES: Readonly<Record<SuitCount, number>> = { 1: 0.98, 2: 0.88, 3: 0.78, 4: 0.62 };

/**
 * The coach's chance at the start of a stage, and after the player's moves but before any card shows. After a game's
 * last stage it is the result: 1 for a win, and 0 for any other end.
 */
export type Chances = readonly [before: number, after: number];

/** Strength is `result` for a win, plus `care` times the care, plus `base`. `npm run strength` fits these. */
export interface Blend {
  readonly result: number;
  readonly care: number;
  readonly base: number;
  /** The care is 1 for a game without waste, and falls by a factor of e for this much. */
  readonly tolerance: number;
}

/** A won game has about this many stages: 44 turned cards, five deals and eight suits. */
const WHOLE_GAME = 57;

/** Whether a slip costs much is partly luck, so a large loss counts for a little less than several small ones. */
const DAMPING = 0.9;

/** How much a choice can matter at this chance: 1 in an even game, and nothing in a decided one. */
export const stakeAt = (chance: number): number => 4 * chance * (1 - chance);

export interface Measures {
  /** 1 or 0. */
  readonly won: number;
  /** The chance given away for what was at stake, over the share of a whole game that the player got through. */
  readonly waste: number;
}

export function measureGame(stages: readonly Chances[]): Measures {
  let [lost, stake] = [0, 1];
  for (const [before, after] of stages) {
    lost += Math.max(0, before - after) ** DAMPING;
    stake += stakeAt(Math.max(before, after));
  }
  return { won: stages[stages.length - 1][1], waste: lost / stake / (stages.length / WHOLE_GAME) };
}

export const blend = ({ won, waste }: Measures, { result, care, base, tolerance }: Blend): number =>
  result * won + care * Math.exp(-waste / tolerance) + base;

export const estimateStrength = (stages: readonly Chances[], suits: number): number =>
  Number(blend(measureGame(stages), BLENDS[Math.max(suits, 1) - 1]).toFixed(3));
