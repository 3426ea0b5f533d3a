import type { SuitCount } from '../rules/cards.js';
import type { Columns } from '../search/columns.js';
import { MOST_STATES } from '../search/tree.js';
import { type BeamOptions, type BeamSearch, createBeamSearch } from './beam.js';
import type { Budget } from './budget.js';
import { Exhaustive, type SearchResult } from './exhaustive.js';
import { WIDEST } from './layer.js';
import type { Problem } from './problem.js';
import { withoutDetours } from './problem.js';
import { FIRST_WIN, type PriceTable, perturbed } from './weights.js';
import { createWorkspace } from './workspace.js';

// Which searches find a win, and in what order; shorten.ts goes on from there.
// The order never depends on the budget, which only cuts it short. So a search
// with more time does all that one with less did, and then goes on.

interface Engine {
  readonly columns: Columns;
  readonly beam: BeamSearch;
  readonly exhaustive: Exhaustive;
}

let engine: Engine | undefined;

/** One for each thread, made on first use. A second would double the memory, and V8 would compile slower code. */
export function threadEngine(): Engine {
  if (engine) return engine;
  const workspace = createWorkspace();
  engine = { columns: workspace.columns, beam: createBeamSearch(workspace), exhaustive: new Exhaustive(workspace) };
  return engine;
}

/** Keeps the threads that share a deal from perturbing their prices alike. */
export const SEEDS_PER_THREAD = 1000;

/** The states that a proof may hold for each state of the beam's width: few while a wider beam would see more. */
const ROOM_IF_CROWDED = 16;
const ROOM_OTHERWISE = 512;
const FIRST_ROOM = 2048;
export const ROOM_GROWTH = 4;

/** The beam for one try at any win. The first wins most deals, so it is as cheap as can be. */
export function firstWinBeam(table: PriceTable, tries: number): BeamOptions {
  const width = Math.min(Math.round(10 * 1.5 ** tries), WIDEST);
  const shared = { table, width, dealWidth: 3 * width, lastPatience: 12 };
  if (tries === 0) return { ...shared, quota: 2, dealQuota: 2, patience: 7, pace: 10, margin: 80 };
  const spare = width >> 7;
  // Hard deals want as many families as can be had, but a few positions turn on one long shuffle.
  const quota = tries % 3 === 0 ? 3 + spare : 1;
  const patience = 10 + Math.min(spare, 10);
  return { ...shared, quota, dealQuota: quota + 1 + spare, patience, pace: 18, margin: 150 };
}

/** Tries ever wider beams, each with other prices, and between them ever larger exhaustive searches. */
export function findWin(problem: Problem, budget: Budget, thread: number, table = FIRST_WIN): SearchResult {
  const { beam, exhaustive, columns } = threadEngine();
  let leastRoom = FIRST_ROOM;
  for (let tries = 0; !budget.spent; tries++) {
    // 1. Look for a win.
    const options = firstWinBeam(perturbed(table, tries + SEEDS_PER_THREAD * thread, 16), tries);
    const { line, crowded } = beam.search(problem, options, budget);
    if (line) return withoutDetours(columns, problem, line);

    // 2. Look for a proof that there is none, if there is now much more room for it than last time.
    const room = Math.min(options.width * (crowded ? ROOM_IF_CROWDED : ROOM_OTHERWISE), MOST_STATES);
    if (room < leastRoom) continue;
    leastRoom = room === MOST_STATES ? Infinity : Math.min(ROOM_GROWTH * room, MOST_STATES);
    const result = exhaustive.search(problem, { room }, budget);
    if (result !== 'unknown') return result === 'none' ? result : withoutDetours(columns, problem, result);
  }
  return 'unknown';
}

/** How many cards a deal may be hoped to join in a short win, by the suit count. */
const JOINS_PER_DEAL = { 1: 5, 2: 2, 3: 1.5, 4: 1.5 };

/** A beam that counts moves, for a win of fewer than `shorterThan`. */
export function shortWinBeam(table: PriceTable, suits: SuitCount, width: number, shorterThan: number): BeamOptions {
  const breadth = { width, dealWidth: width, quota: 6 + (width >> 8), dealQuota: 6 + (width >> 9) };
  const short = { shorterThan, joinsPerDeal: JOINS_PER_DEAL[suits], similarity: 10, taper: 130 };
  // A higher pace saves layers. But above what a join gains, nothing is progress and every deal comes too soon.
  const pace = Math.round(0.85 * table.move[1]);
  return { ...breadth, table, patience: 10, lastPatience: 16, pace, margin: 100, short };
}
