import type { Position } from '../game/position.js';
import type { SuitCount } from '../rules/cards.js';
import { COLUMNS } from '../rules/table.js';
import { moveOf } from '../search/codes.js';
import type { Columns } from '../search/columns.js';
import { MOST_STATES } from '../search/tree.js';
import { type BeamOptions, type BeamSearch, createBeamSearch } from './beam.js';
import { lowerBound } from './bound.js';
import type { Budget } from './budget.js';
import { createExhaustiveSearch, type ExhaustiveSearch, type SearchResult } from './exhaustive.js';
import { WIDEST } from './layer.js';
import { after, load, type Problem, problemOf, withoutDetours } from './problem.js';
import { FIRST_WIN, type PriceTable, perturbed, shortWinTable } from './weights.js';
import { createWorkspace } from './workspace.js';

// Which searches find a win and then shorten it, and in what order. The order never depends on the budget, which only
// cuts it short. So a search with more time does all that one with less did, and then goes on.

interface Engine {
  readonly columns: Columns;
  readonly beam: BeamSearch;
  readonly exhaust: ExhaustiveSearch;
}

let engine: Engine | undefined;

/** One for each thread, made on first use. A second would double the memory, and V8 would compile slower code. */
export function threadEngine(): Engine {
  if (engine) return engine;
  const workspace = createWorkspace();
  engine = {
    columns: workspace.columns,
    beam: createBeamSearch(workspace),
    exhaust: createExhaustiveSearch(workspace),
  };
  return engine;
}

/** Keeps the threads that share a deal from perturbing their prices alike. */
const SEEDS_PER_THREAD = 1000;

/** The states that a proof may hold for each state of the beam's width: few while a wider beam would see more. */
const ROOM_IF_CROWDED = 16;
const ROOM_OTHERWISE = 512;
const FIRST_ROOM = 2048;
const ROOM_GROWTH = 4;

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
  const { beam, exhaust, columns } = threadEngine();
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
    const result = exhaust(problem, { room }, budget);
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

// A local search over whole lines: keep the start of the best line, and let a beam search the rest again. How a line
// will fare after the next deals is mostly luck that no price foresees, so many narrow beams beat one wide one.

/** The width of the first beam, and how much wider each is than the last. */
const FIRST_WIDTH = 100;
const WIDTH_STEP = 12;

/** At most this share of the line is kept. Later parts are seldom improved. */
const MOST_KEPT = 0.65;

/** Multiples of the golden ratio spread evenly from 0 to 1, however many are taken. */
const GOLDEN = 0.618034;

const PRICE_SPREAD = 8;

/** Cheaper moves make a beam deal later, which is longer but safer. They are used until a beam has won. */
const SAFE_DISCOUNT = 25;

/** Enough to prove the shortest line of most endgames, in some milliseconds. */
const ENDGAME_ROOM = 2 ** 14;

/** A line that is further above the lower bound leaves too many others to try them all. */
const PROVABLE_GAP = 8;

interface Shortened {
  readonly line: readonly number[];
  /** Whether it is proven that no win is shorter. */
  readonly proven: boolean;
}

function fewestMoves(problem: Problem): number {
  const { columns } = threadEngine();
  const state = new Int32Array(COLUMNS);
  load(columns, problem, state);
  return lowerBound(columns, state, 0, problem.rows);
}

function pricesOf(position: Position, seed: number, discount: number): PriceTable {
  const table = perturbed(shortWinTable(position.suits), seed, PRICE_SPREAD);
  return { ...table, move: table.move.map((price) => price - discount) };
}

/** Shortens a win until the budget is spent, or it is proven that no line is shorter. */
export function shorten(position: Position, won: readonly number[], budget: Budget, thread: number): Shortened {
  const { beam, exhaust, columns } = threadEngine();
  const problem = problemOf(position);
  const fewest = fewestMoves(problem);
  let best = won;
  for (let tries = 0, room = ENDGAME_ROOM; best.length > fewest && !budget.spent; tries++) {
    // 1. Choose the moves to keep: most often few, as an early change can gain the most.
    const seed = SEEDS_PER_THREAD * thread + tries;
    const share = tries === 0 ? 0 : MOST_KEPT * ((seed * GOLDEN) % 1) ** 2;
    const kept = best.slice(0, Math.floor(share * best.length));

    // 2. Search on from there. A line of equal length is taken too, as it has other starts to keep.
    const table = pricesOf(position, seed, best === won ? SAFE_DISCOUNT : 0);
    const width = Math.min(FIRST_WIDTH + WIDTH_STEP * tries, WIDEST);
    const options = shortWinBeam(table, position.suits, width, best.length - kept.length + 1);
    const { line, crowded } = beam.search(problemOf(after(position, kept.map(moveOf)) ?? position), options, budget);
    // A beam that was cut short may hold a line that a longer search would never see.
    if (line && !budget.spent) best = withoutDetours(columns, problem, [...kept, ...line]);

    // 3. Where few lines could be shorter, try them all. A larger try waits until the beams have had their share.
    const due = room === ENDGAME_ROOM || budget.nodes > 2 * room;
    const few = (kept.length === 0 && !crowded) || (due && best.length - fewest <= PROVABLE_GAP);
    if (!few || room >= ROOM_GROWTH * MOST_STATES) continue;
    const result = exhaust(problem, { room, shorterThan: best.length }, budget);
    if (result !== 'unknown') return { line: result === 'none' ? best : result, proven: true };
    room *= ROOM_GROWTH;
  }
  return { line: best, proven: best.length === fewest };
}
