// The evaluation learns from quick games, in which a loss still earns a little. The full coach wins more often, by
// more the longer it has still to play. `npm run train` fits the difference to whole games.
import type { Unseen } from '../table/unseen.js';
import CALIBRATION from './calibration.json' with { type: 'json' };

export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** For each number of suits in play, a factor for each term. */
export type Calibration = readonly (readonly number[])[];

/** The corrected log odds are the sum of these terms, each times its factor. */
export const termsOf = (odds: number, dealsLeft: number): number[] => [
  Math.max(odds, 0),
  Math.min(odds, 0),
  1,
  dealsLeft,
  Number(dealsLeft === 0),
];

/** Beyond these log odds a game is as good as decided. */
export const DECIDED = 20;

/** The chance that the coach wins, from the evaluation's log odds. */
export function chanceOf(odds: number, { suits, dealsLeft }: Pick<Unseen, 'suits' | 'dealsLeft'>): number {
  if (Math.abs(odds) >= DECIDED) return Number(odds > 0);
  const factors = CALIBRATION[Math.max(suits, 1) - 1];
  return logistic(termsOf(odds, dealsLeft).reduce((sum, term, i) => sum + term * factors[i], 0));
}
