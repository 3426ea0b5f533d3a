// Tunes one of the solver's price tables on the seeds tune-N, and rewrites its file after each batch.
//
//   npx tsx scripts/tune-solver/index.ts first-win|1|2|4 [BATCHES] [FIRST_SEED]
//
// `first-win` tunes for any win at four suits, on deals that a narrow beam loses; a suit count tunes for short wins.

import { writeFileSync } from 'node:fs';
import { dealPosition } from '../../src/game/deal.js';
import { type BeamOptions, createBeamSearch } from '../../src/solver/beam.js';
import { Budget } from '../../src/solver/budget.js';
import { problemOf } from '../../src/solver/problem.js';
import { firstWinBeam, shortWinBeam } from '../../src/solver/strategy.js';
import { FIRST_WIN, type PriceTable, shortWinTable, TERMS } from '../../src/solver/weights.js';
import { createWorkspace } from '../../src/solver/workspace.js';
import { type Example, examplesOf } from './examples.js';
import { Fit } from './fit.js';

const WINS_PER_BATCH = 20;

/** Which of the tries at a first win sorts out the easy deals, and which is learned from. */
const NARROW_TRY = 3;
const WIDE_TRY = 7;

const SHORT_WIDTH = 250;
const LONGEST_WIN = 1000;

const [goal = 'first-win', batches = '10', firstSeed = '1'] = process.argv.slice(2);
const suits = ([1, 2, 4] as const).find((count) => String(count) === goal);
if (!suits && goal !== 'first-win') throw new Error('the goal is first-win, 1, 2 or 4');

const start = suits ? shortWinTable(suits) : FIRST_WIN;
const workspace = createWorkspace();
const beam = createBeamSearch(workspace);
let seed = Number(firstSeed);

function playBatch(table: PriceTable): { examples: Example[]; moves: number } {
  const options = suits ? shortWinBeam(table, SHORT_WIDTH, 0, LONGEST_WIN) : firstWinBeam(table, WIDE_TRY);
  const examples: Example[] = [];
  let moves = 0;
  for (let wins = 0; wins < WINS_PER_BATCH; ) {
    const problem = problemOf(dealPosition({ seed: `tune-${seed++}`, suits: suits ?? 4 }));
    const lineBy = (chosen: BeamOptions): number[] | undefined => beam.search(problem, chosen, new Budget({})).line;
    const line = suits || !lineBy(firstWinBeam(table, NARROW_TRY)) ? lineBy(options) : undefined;
    if (!line) continue;
    examples.push(...examplesOf(workspace, beam, problem, line, options.width / 3));
    moves += line.length / WINS_PER_BATCH;
    wins++;
  }
  return { examples, moves };
}

/** Each step is noisy, so what is kept is the mean of the later half. */
function save(tables: readonly PriceTable[]): void {
  const later = tables.slice(tables.length >> 1);
  const rows = TERMS.map((term) => {
    const means = [0, 1, 2].map((k) => later.reduce((sum, table) => sum + table[term][k], 0) / later.length);
    return `  "${term}": [${means.map(Math.round).join(', ')}]`;
  });
  writeFileSync(`src/solver/weights/${suits ? `short-${suits}` : 'first-win'}.json`, `{\n${rows.join(',\n')}\n}\n`);
}

const fit = new Fit(start);
const tables: PriceTable[] = [];
while (tables.length < Number(batches)) {
  const { examples, moves } = playBatch(fit.table);
  const loss = fit.learn(examples);
  // The examples come from wins alone, so they cannot show what a move is worth against the risk of a dead end.
  if (suits) fit.table = { ...fit.table, move: start.move };
  tables.push(fit.table);
  save(tables);
  console.log(`up to tune-${seed - 1}: ${moves.toFixed(1)} moves a win, log loss ${loss.toFixed(3)}`);
}
