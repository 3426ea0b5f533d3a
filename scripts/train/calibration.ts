// Fits the correction from the evaluation's odds to the chance that the full coach wins.
import STORED from '../../src/coach/evaluation/calibration.json' with { type: 'json' };
import { type Calibration, chanceOf, termsOf } from '../../src/coach/evaluation/chance.js';
import { SUIT_COUNTS } from '../../src/rules/cards.js';
import { type CoachedGame, resultWithoutLuck } from '../support/coached-game.js';
import { newtonStep } from './regression.js';

/** Log odds beyond these say nothing about the factors. */
const IN_DOUBT = 8;

/** A new network's odds are close to its teacher's, so the stored calibration counts as this many games. */
const STORED_GAMES = 150;

/** Holds a factor that no game bears on. */
const RIDGE = 15;

export const fitCalibration = (games: readonly CoachedGame[]): Calibration =>
  SUIT_COUNTS.map((suits, row) => {
    const played = games.filter(({ forecasts }) => forecasts[0]?.suits === suits);
    const share = played.length / (played.length + STORED_GAMES);
    const cases = games.flatMap((game) =>
      game.forecasts.flatMap((forecast, i) => {
        if (forecast.suits !== suits || Math.abs(forecast.odds) > IN_DOUBT) return [];
        const terms = termsOf(forecast.odds, forecast.dealsLeft);
        const result = share * resultWithoutLuck(game, i) + (1 - share) * chanceOf(forecast.odds, forecast);
        return [{ terms: [...terms, ...terms.map(() => 0)], result, weight: 1 }];
      }),
    );
    let factors = STORED[row];
    for (let step = 0; step < 30; step++) {
      const change = newtonStep(cases, factors, STORED[row], RIDGE);
      factors = factors.map((factor, i) => factor + change[i] / 2);
    }
    return factors.map((factor) => Number(factor.toFixed(3)));
  });
