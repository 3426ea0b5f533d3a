// Tunes the coach on the deals tune-N. `play` adds games of self-play to a file, or with no file only measures the
// weights. `fit` rewrites the stored weights to match such games, and `guide` the stored prices of the search.
//
//   npx tsx scripts/tune-coach play [FILE] [--suits N] [--deals N] [--first N] [--width N] [--weights FILE]
//   npx tsx scripts/tune-coach fit FILE... [--passes N] [--weights FILE]
//   npx tsx scripts/tune-coach guide FILE... [--trials N] [--weights FILE]

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Weights } from '../../src/coach/evaluation/network.js';
import { STORED_PRICES } from '../../src/coach/planning/guide.js';
import type { SuitCount } from '../../src/rules/cards.js';
import { Learner, lessonOf } from './fit.js';
import { dealsAfter, keepGame, keptGames } from './games.js';
import { fitGuide } from './guide.js';
import { SelfPlay } from './self-play.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    suits: { type: 'string', default: '4' },
    deals: { type: 'string', default: '5000' },
    first: { type: 'string', default: '1' },
    width: { type: 'string', default: '4' },
    passes: { type: 'string', default: '4' },
    trials: { type: 'string', default: '100000' },
    weights: { type: 'string', default: 'src/coach/evaluation/weights.json' },
  },
});
const [command, ...files] = positionals;
const weights: Weights = JSON.parse(readFileSync(options.weights, 'utf8'));

/** One game in so many is kept out of a fit, to show whether it learns more than the games by heart. */
const HELD_OUT = 10;

function play(file: string | undefined): void {
  const selfPlay = new SelfPlay(weights, Number(options.width), file !== undefined);
  const deals = Number(options.deals);
  let won = 0;
  let luck = 0;
  for (let i = 0; i < deals; i++) {
    const games = selfPlay.play(Number(options.first) + i, Number(options.suits) as SuitCount);
    if (file) for (const game of games) keepGame(file, game);
    won += Number(games[0].reward === 1);
    for (const choice of games[0].choices) luck += choice.luck;
  }
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`won ${won} of ${deals}, or ${(won - luck).toFixed(0)} without the luck; ${seconds} CPU s`);
}

function fit(): void {
  const lessons = files.flatMap((file) => keptGames(file).map(lessonOf));
  const heldOut = lessons.filter((_, i) => i % HELD_OUT === 0);
  const learner = new Learner(weights);
  console.log('errors before', learner.errorsOf(heldOut));
  learner.fit(
    lessons.filter((_, i) => i % HELD_OUT !== 0),
    Number(options.passes),
  );
  console.log('errors after', learner.errorsOf(heldOut));
  writeFileSync(options.weights, JSON.stringify(learner.weights));
}

function guide(): void {
  const endings = files.flatMap(keptGames).flatMap(({ choices }) => choices.map(({ ending }) => ending));
  const fitted = (stage: 'early' | 'late'): unknown => {
    const ofStage = endings.filter((ending) => dealsAfter(ending) > 0 === (stage === 'early'));
    return fitGuide(STORED_PRICES[stage], weights, ofStage, Number(options.trials));
  };
  writeFileSync(
    'src/coach/planning/guide.json',
    JSON.stringify({ early: fitted('early'), late: fitted('late') }, null, 2),
  );
}

if (command === 'play') play(files[0]);
else if (command === 'fit') fit();
else if (command === 'guide') guide();
else throw new Error('the command must be play, fit or guide');
