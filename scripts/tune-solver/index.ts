// Fits one of the solver's price tables on the seeds tune-N, and writes its file. Each run gives the same numbers.
//
//   npx tsx scripts/tune-solver/index.ts first-win|1|2|4 [BATCHES]
//
// A suit count fits for short wins. `first-win` refits the shipped prices for any win, on four-suit deals that a narrow
// beam loses, and writes them only if they pass the gate.

import { writeFileSync } from 'node:fs';
import seedrandom from 'seedrandom';
import { dealPosition } from '../../src/game/deal.js';
import { type BeamOptions, createBeamSearch } from '../../src/solver/beam.js';
import { Budget } from '../../src/solver/budget.js';
import { problemOf } from '../../src/solver/problem.js';
import { firstWinBeam, shortWinBeam } from '../../src/solver/strategy.js';
import { FIRST_WIN, type PriceTable, TERMS, type Term } from '../../src/solver/weights.js';
import { createWorkspace } from '../../src/solver/workspace.js';
import { type Example, examplesOf } from './examples.js';
import { Fit } from './fit.js';
import { compare } from './gate.js';

const WINS_PER_BATCH = 16;

/** Where a fit for short wins starts: round numbers, set by hand, for the terms that matter most. The others start at 0. */
const START: Partial<Record<Term, number>> = {
  offSuit: 170,
  broken: 175,
  bottom: 225,
  bottomKing: 150,
  fitsFaceDown: 75,
  onAce: 25,
  runDepth: 15,
  coversOwnParent: 30,
  lateBottom: -30,
  single: 15,
  longRun: 40,
  aceTop: 30,
  aheadJoin: 100,
  secondGap: -45,
  thirdGap: -20,
  digging: 20,
  joinNow: 45,
  joining: 35,
  filling: -35,
  runInReach: 20,
  columnInReach: 15,
};

/** With four suits a parent is harder to find, and room to move counts for more. */
const FOUR_SUIT_START: typeof START = {
  ...START,
  offSuit: 185,
  broken: 180,
  bottom: 240,
  lateBottom: -45,
  firstGap: 15,
  joinNow: 60,
  runInReach: 30,
  columnInReach: 45,
};

/** Which of the tries at a first win sorts out the easy deals, and which is learned from. */
const NARROW_TRY = 3;
const WIDE_TRY = 7;

/**
 * The price of a move in a short win is set by hand. The examples come from wins alone, so they cannot weigh a shorter
 * line against the risk of a dead end. For the same reason a first win keeps its shipped price.
 */
const MOVE_PRICES = { 1: [195, 180, 160], 2: [195, 185, 160], 4: [135, 118, 95] };

const SHORT_WIDTH = 120;
const LONGEST_WIN = 1000;

const BATCHES: Record<string, number> = { 'first-win': 18, 1: 10, 2: 18, 4: 24 };

const [goal = 'first-win', batches = BATCHES[goal]] = process.argv.slice(2);
const suits = ([1, 2, 4] as const).find((count) => String(count) === goal);
if (!suits && goal !== 'first-win') throw new Error('the goal is first-win, 1, 2 or 4');

const tableOf = (pricesOf: (term: Term) => number[]): PriceTable =>
  Object.fromEntries(TERMS.map((term) => [term, pricesOf(term)])) as Record<Term, number[]>;

const start = suits ? tableOf((term) => Array(3).fill((suits < 4 ? START : FOUR_SUIT_START)[term] ?? 0)) : FIRST_WIN;
const random = seedrandom(`tune-solver ${goal}\0`);
const workspace = createWorkspace();
const beam = createBeamSearch(workspace);
let deals = 0;

function playBatch(table: PriceTable): { examples: Example[]; moves: number } {
  const options = suits ? shortWinBeam(table, suits, SHORT_WIDTH, LONGEST_WIN) : firstWinBeam(table, WIDE_TRY);
  const examples: Example[] = [];
  let moves = 0;
  for (let wins = 0; wins < WINS_PER_BATCH; ) {
    const problem = problemOf(dealPosition({ seed: `tune-${++deals}`, suits: suits ?? 4 }));
    const lineBy = (chosen: BeamOptions): number[] | undefined => beam.search(problem, chosen, new Budget({})).line;
    const line = suits || !lineBy(firstWinBeam(table, NARROW_TRY)) ? lineBy(options) : undefined;
    if (!line) continue;
    examples.push(...examplesOf(workspace, beam, problem, line, options, random));
    moves += line.length / WINS_PER_BATCH;
    wins++;
  }
  return { examples, moves };
}

/** Each step is noisy, so what is kept is the mean of the last two thirds. */
function average(tables: readonly PriceTable[]): PriceTable {
  const later = tables.slice(Math.floor(tables.length / 3));
  return tableOf((term) =>
    [0, 1, 2].map((k) => Math.round(later.reduce((sum, table) => sum + table[term][k], 0) / later.length)),
  );
}

function save(table: PriceTable): void {
  const rows = TERMS.map((term) => `  "${term}": [${table[term].join(', ')}]`);
  writeFileSync(`src/solver/weights/${suits ? `short-${suits}` : 'first-win'}.json`, `{\n${rows.join(',\n')}\n}\n`);
}

const withMovePrice = (table: PriceTable): PriceTable => ({
  ...table,
  move: suits ? MOVE_PRICES[suits] : FIRST_WIN.move,
});

const fit = new Fit(withMovePrice(start));
const tables: PriceTable[] = [];
while (tables.length < Number(batches)) {
  const { examples, moves } = playBatch(withMovePrice(fit.table));
  const loss = fit.learn(examples);
  tables.push(withMovePrice(fit.table));
  console.log(`up to tune-${deals}: ${moves.toFixed(1)} moves a win, log loss ${loss.toFixed(3)}`);
}

const fitted = average(tables);
const gate = suits ? undefined : compare(fitted, FIRST_WIN);
if (gate) console.log(`\nThe lead of the new prices, in per cent:\n${gate.table}`);
if (!gate || gate.passed) save(fitted);
else {
  console.log('The new prices did not pass, so nothing was written.');
  process.exitCode = 1;
}
