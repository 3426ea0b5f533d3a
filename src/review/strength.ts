// Strength estimates a player's win rate from far fewer games than a count of wins would need. It blends two measures.
// The result with the luck taken out is right on average, whatever the style of play, but unsteady. The rate at which
// the player gives chances away is steady, but only a fit says what it is worth.

import { SUIT_COUNTS, type SuitCount } from '../rules/cards.js';
import CALIBRATIONS from './strength.json' with { type: 'json' };

/** How often the coach, which never undoes, wins a random deal. docs/coach.md has the method. */
export const COACH_RATES: Readonly<Record<SuitCount, number>> = { 1: 0.98, 2: 0.88, 3: 0.78, 4: 0.62 };

/**
 * The coach's chance at the start of a stage, and after the player's moves but before any card shows. After a game's
 * last stage it is the result: 1 for a win, and 0 for any other end.
 */
export type Chances = readonly [before: number, after: number];

/** Strength is `result` times the result without luck, plus `care` times the care, plus `base`. */
export interface Blend {
  readonly result: number;
  readonly care: number;
  readonly base: number;
  /** The care is 1 for a game without waste, and falls by a factor of e for this much. */
  readonly tolerance: number;
}

/** `npm run strength` fits one for each suit count. */
export interface Calibration extends Blend {
  /** Whether each pupil's strength came out near its real rate. If not, the statistics show none. */
  readonly holds: boolean;
}

export const SUITS_WITH_STRENGTH: readonly SuitCount[] = SUIT_COUNTS.filter((suits) => CALIBRATIONS[suits - 1].holds);

/** Keeps a slip in a nearly lost game from counting as if it threw everything away. */
const CUSHION = 0.1;

/** A won game has about this many stages: 44 turned cards, five deals and eight suits. */
const WHOLE_GAME = 57;

export interface Measures {
  readonly withoutLuck: number;
  /** The chance given away at an average stage, over the share of a whole game that the player got through. */
  readonly waste: number;
}

export function measureGame(stages: readonly Chances[]): Measures {
  let [luck, lost, kept] = [0, 0, 1];
  for (const [i, [before, after]] of stages.entries()) {
    const best = Math.max(before, after);
    lost += best - after;
    // A lucky card is worth less to a player who has shown that they throw chances away.
    kept *= (after + CUSHION) / (best + CUSHION);
    luck += kept * ((stages[i + 1]?.[0] ?? after) - after);
  }
  const [, result] = stages[stages.length - 1];
  return { withoutLuck: result - luck, waste: (lost * WHOLE_GAME) / stages.length ** 2 };
}

export const blend = ({ withoutLuck, waste }: Measures, { result, care, base, tolerance }: Blend): number =>
  result * withoutLuck + care * Math.exp(-waste / tolerance) + base;

export const estimateStrength = (stages: readonly Chances[], suits: number): number =>
  Number(blend(measureGame(stages), CALIBRATIONS[Math.max(suits, 1) - 1]).toFixed(3));
