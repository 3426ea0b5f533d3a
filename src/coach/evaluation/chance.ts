// The evaluation learns from quick games, in which a loss still earns a little. The full coach wins more often, by
// more the longer it has still to play. `npm run train` fits the difference to whole games.
import type { Unseen } from '../table/unseen.js';
import CALIBRATION from './calibration.json' with { type: 'json' };
import { logistic } from './network.js';

/** For each number of suits in play, a factor for each term. */
export type Calibration = readonly (readonly number[])[];

type SuitsAndDeals = Pick<Unseen, 'suits' | 'dealsLeft'>;

/** The corrected log odds are the sum of these terms, each times its factor. */
export const termsOf = (odds: number, dealsLeft: number): number[] => [
  Math.max(odds, 0),
  Math.min(odds, 0),
  1,
  dealsLeft,
  Number(dealsLeft === 0),
];

/** Beyond these log odds a game is as good as decided. */
const DECIDED = 20;

function calibrated(odds: number, { suits, dealsLeft }: SuitsAndDeals): number {
  const factors = CALIBRATION[Math.max(suits, 1) - 1];
  return termsOf(odds, dealsLeft).reduce((sum, term, i) => sum + term * factors[i], 0);
}

/** The chance that the coach wins, from the evaluation's log odds. */
export const chanceOf = (odds: number, unseen: SuitsAndDeals): number =>
  Math.abs(odds) >= DECIDED ? Number(odds > 0) : logistic(calibrated(odds, unseen));

/** The inverse, so that a record of games outlives the calibration that it was made with. */
export function oddsOf(chance: number, unseen: SuitsAndDeals): number {
  const even = calibrated(0, unseen);
  const rise = Math.log(chance / (1 - chance)) - even;
  const slope = Math.abs(calibrated(rise > 0 ? 1 : -1, unseen) - even);
  return Math.max(-DECIDED, Math.min(rise / slope, DECIDED));
}
