// Sets the coach's chances against how often it then won, in games that scripts/bench/coach.ts recorded with --record.
// With --fit it rewrites the calibration to match them instead: use other games for that than for the table.
//
//   npx tsx scripts/calibrate-coach.ts [--fit] FILE...

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import CALIBRATION from '../src/coach/evaluation/calibration.json' with { type: 'json' };
import { chanceOf, termsOf } from '../src/coach/evaluation/chance.js';
import { logistic } from '../src/coach/evaluation/network.js';
import { SUIT_COUNTS } from '../src/rules/cards.js';
import type { CoachedGame } from './bench/coach.js';

const { values: options, positionals: files } = parseArgs({
  options: { fit: { type: 'boolean' } },
  allowPositionals: true,
});

const games: CoachedGame[] = files.flatMap((file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
);

/** How hard the factors are held to the stored ones. The plans of one game share a result, so they say less than they seem to. */
const RIDGE = 150;
const SWEEPS = 60;

/** Log odds beyond these say nothing about the factors. */
const IN_DOUBT = 8;

/** Logistic regression, a factor at a time. Where the record has the luck, each result is taken without it. */
function fitted(stored: readonly number[], suits: number): number[] {
  const cases = games.flatMap(({ won, forecasts }) =>
    forecasts.flatMap((forecast, i) => {
      if (forecast.suits !== suits || Math.abs(forecast.odds) > IN_DOUBT) return [];
      const result = forecasts.slice(i).reduce((rest, { luck }) => rest - luck, Number(won));
      return [{ terms: termsOf(forecast.odds, forecast.dealsLeft), result }];
    }),
  );
  const factors = [...stored];
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const k of factors.keys()) {
      let slope = RIDGE * (stored[k] - factors[k]);
      let curvature = RIDGE;
      for (const { terms, result } of cases) {
        const chance = logistic(terms.reduce((sum, term, i) => sum + term * factors[i], 0));
        slope += (result - chance) * terms[k];
        curvature += chance * (1 - chance) * terms[k] ** 2;
      }
      factors[k] += slope / curvature;
    }
  }
  return factors.map((factor) => Number(factor.toFixed(3)));
}

/** For each fifth of the scale: the mean chance, how often the game was then won, and in how many games that was seen. */
function rowOf(suits: number): string {
  const played = games.filter((game) => game.suits === suits);
  const plans = played.flatMap(({ seed, won, forecasts }) =>
    forecasts.map((forecast) => ({ seed, won, chance: chanceOf(forecast.odds, forecast) })),
  );
  const cells = [0, 1, 2, 3, 4].map((fifth) => {
    const within = plans.filter(({ chance }) => Math.min(4, Math.floor(5 * chance)) === fifth);
    if (within.length === 0) return 'none';
    const percent = (total: number): string => ((100 * total) / within.length).toFixed(1);
    const said = percent(within.reduce((sum, { chance }) => sum + chance, 0));
    const won = percent(within.filter((plan) => plan.won).length);
    return `${said} / ${won} (${new Set(within.map(({ seed }) => seed)).size})`;
  });
  return `| ${[suits, played.length, ...cells].join(' | ')} |`;
}

if (options.fit) {
  const factors = CALIBRATION.map((stored, i) => fitted(stored, i + 1));
  writeFileSync(new URL('../src/coach/evaluation/calibration.json', import.meta.url), `${JSON.stringify(factors)}\n`);
} else {
  console.log('| Suits | Games | 0-20% | 20-40% | 40-60% | 60-80% | 80-100% |\n|---|---|---|---|---|---|---|');
  for (const suits of SUIT_COUNTS) console.log(rowOf(suits));
}
