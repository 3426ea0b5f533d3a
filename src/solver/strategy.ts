import type { Position } from '../game/position.js';
import { moveOf } from '../search/codes.js';
import type { Columns } from '../search/columns.js';
import { MOST_STATES } from '../search/stuck.js';
import { type BeamOptions, type BeamSearch, createBeamSearch } from './beam.js';
import type { Budget } from './budget.js';
import { Exhaustive, type SearchResult } from './exhaustive.js';
import { WIDEST } from './layer.js';
import { after, withoutDetours } from './lines.js';
import { type Problem, problemOf } from './problem.js';
import { FIRST_WIN, type PriceTable, perturbed, shortWinTable } from './weights.js';
import { createWorkspace } from './workspace.js';

// Which searches run, and in what order. The order never depends on the budget, which only cuts it short. So a search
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
const SEEDS_PER_THREAD = 1000;

/** The states that a proof may hold for each state of the beam's width: few while a wider beam would see more. */
const ROOM_IF_CROWDED = 16;
const ROOM_OTHERWISE = 512;
const FIRST_ROOM = 2048;
const ROOM_GROWTH = 4;

/** The beam for one try at any win. The first wins most deals, so it is as cheap as can be. */
export function firstWinBeam(table: PriceTable, tries: number): BeamOptions {
  const width = Math.min(Math.round(10 * 1.5 ** tries), WIDEST);
  if (tries === 0) return { table, width, quota: 2, dealQuota: 2, patience: 7, lastPatience: 12, pace: 10, margin: 80 };
  const spare = width >> 7;
  // Hard deals want as many families as can be had, but a few positions turn on one long shuffle.
  const quota = tries % 3 === 0 ? 3 + spare : 1;
  const patience = 10 + Math.min(spare, 10);
  return { table, width, quota, dealQuota: quota + 1 + spare, patience, lastPatience: 12, pace: 18, margin: 150 };
}

/** Tries ever wider beams, each with other prices, and between them ever larger exhaustive searches. */
export function findWin(problem: Problem, budget: Budget, thread: number): SearchResult {
  const { beam, exhaustive, columns } = threadEngine();
  let leastRoom = FIRST_ROOM;
  for (let tries = 0; !budget.spent; tries++) {
    // 1. Look for a win.
    const options = firstWinBeam(perturbed(FIRST_WIN, tries + SEEDS_PER_THREAD * thread, 16), tries);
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

/** Enough to prove the shortest line of most endgames, in a few milliseconds. */
const SHORTEST_ROOM = 2 ** 14;

/**
 * What each round adds to the price of a move; the last three repeat. A dearer move favours lines that deal early,
 * which are shorter but more often end in a dead end, so only a wide beam can afford it.
 */
const SURCHARGES = [-20, -5, 5, 10, 15, 5, 22];

/** The same for a search that takes over from a line that is known to win. */
const REPAIR_SURCHARGE = 18;

/** How many times each round's line is repaired, and the share of it where repairs start. Later, little is gained. */
const REPAIRS = 12;
const REPAIRED_SHARE = 0.6;

/** Multiples of the golden ratio spread evenly over a line, however many are taken. */
const GOLDEN = 0.618034;

/** A new line up to this much longer than the best is still worth repairing. */
const PROMISING = 3;

/** A beam that counts moves. */
export function shortWinBeam(table: PriceTable, width: number, surcharge: number, shorterThan: number): BeamOptions {
  const move = table.move.map((price) => price + surcharge);
  const breadth = { width, quota: 8 + (width >> 8), dealQuota: 4 + (width >> 9) };
  const pace = Math.round(0.85 * move[1]);
  return { ...breadth, table: { ...table, move }, patience: 6, lastPatience: 16, pace, margin: 90, shorterThan };
}

/** Shortens a win until the budget is spent, or it is proven that no line is shorter. */
export function shorten(position: Position, won: readonly number[], budget: Budget, thread: number): readonly number[] {
  const { beam, exhaustive, columns } = threadEngine();
  const problem = problemOf(position);
  let seed = SEEDS_PER_THREAD * thread;

  /** The best line of fewer than `bound` moves that a beam finds after the moves `kept`. */
  function searchOn(kept: readonly number[], width: number, surcharge: number, bound: number) {
    const table = perturbed(shortWinTable(position.suits), seed++, 6);
    const start = problemOf(after(position, kept.map(moveOf)) ?? position);
    const { line, crowded } = beam.search(start, shortWinBeam(table, width, surcharge, bound - kept.length), budget);
    // A beam that was cut short may hold a line that a longer search would never see.
    return { line: line && !budget.spent ? withoutDetours(columns, problem, [...kept, ...line]) : undefined, crowded };
  }

  let best = won;
  for (let round = 0, room = SHORTEST_ROOM, proving = true; !budget.spent; round++) {
    // 1. In an endgame, try every line.
    if (proving) {
      const result = exhaustive.search(problem, { room, shorterThan: best.length }, budget);
      if (result !== 'unknown') return result === 'none' ? best : result;
      room *= ROOM_GROWTH;
    }

    // 2. Search from the start, twice as wide as last time.
    const width = Math.min(100 * 2 ** round, WIDEST);
    const surcharge = SURCHARGES[round < 4 ? round : 4 + ((round - 4) % 3)];
    const fresh = searchOn([], width, surcharge, best.length + PROMISING + 1);
    proving = !fresh.crowded && room < ROOM_GROWTH * MOST_STATES;

    // 3. Repair that line, or else the best: search again from a point on it, which then has the whole beam to itself.
    // A line of equal length is taken too, as it offers new points.
    let line = fresh.line ?? best;
    for (let repair = 0; repair < REPAIRS && !budget.spent; repair++) {
      const kept = Math.floor(((seed * GOLDEN) % 1) * REPAIRED_SHARE * line.length);
      line = searchOn(line.slice(0, kept), width >> 2, REPAIR_SURCHARGE, line.length + 1).line ?? line;
    }
    if (line.length <= best.length) best = line;
  }
  return best;
}
