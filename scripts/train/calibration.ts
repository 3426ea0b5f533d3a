// Fits the correction from the evaluation's odds to the chance that the full coach wins.
import { type Calibration, termsOf } from '../../src/coach/evaluation/chance.js';
import { type DealOptions, dealPosition } from '../../src/game/deal.js';
import { SUIT_COUNTS } from '../../src/rules/cards.js';
import { type CoachedGame, coachedGame, positionInDoubt, resultWithoutLuck } from '../support/coached-game.js';
import { type Case, newtonStep } from './regression.js';

/** The factors that leave the odds as they are. */
const UNCHANGED = [1, 1, 0, 0, 0];
export const NO_CALIBRATION: Calibration = SUIT_COUNTS.map(() => UNCHANGED);

/** Few one-suit games are ever in doubt, and it is those that show whether a chance is true. */
export function calibrationGame({ seed, suits }: DealOptions): CoachedGame {
  return coachedGame(suits === 1 ? positionInDoubt({ seed, suits }) : dealPosition({ seed, suits }), {
    luckBelow: 0.99,
  });
}

/** Log odds beyond these say nothing about the factors. */
const IN_DOUBT = 8;

/** The plans of one game share a result, so they say less than they seem to, and the factors are held firmly. */
const RIDGE = { all: 5, each: 15 };

function fitted(cases: readonly Case[], prior: readonly number[], ridge: number): number[] {
  let factors = [...prior];
  for (let step = 0; step < 30; step++) {
    const change = newtonStep(cases, factors, prior, ridge);
    factors = factors.map((factor, i) => factor + change[i] / 2);
  }
  return factors.map((factor) => Number(factor.toFixed(3)));
}

/** Fits one correction to all the games, and then lets each number of suits in play depart from it. */
export function fitCalibration(games: readonly CoachedGame[]): Calibration {
  const cases = games.flatMap((game) =>
    game.forecasts.flatMap(({ odds, suits, dealsLeft }, i) => {
      const terms = [...termsOf(odds, dealsLeft), ...UNCHANGED.map(() => 0)];
      return Math.abs(odds) > IN_DOUBT ? [] : [{ suits, terms, result: resultWithoutLuck(game, i), weight: 1 }];
    }),
  );
  const shared = fitted(cases, UNCHANGED, RIDGE.all);
  const casesAt = (count: number): Case[] => cases.filter(({ suits }) => suits === count);
  return SUIT_COUNTS.map((count) => fitted(casesAt(count), shared, RIDGE.each));
}
