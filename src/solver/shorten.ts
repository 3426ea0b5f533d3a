import type { Position } from '../game/position.js';
import { COLUMNS } from '../rules/table.js';
import { moveOf } from '../search/codes.js';
import { MOST_STATES } from '../search/tree.js';
import { lowerBound } from './bound.js';
import type { Budget } from './budget.js';
import { WIDEST } from './layer.js';
import { after, load, type Problem, problemOf, withoutDetours } from './problem.js';
import { ROOM_GROWTH, SEEDS_PER_THREAD, shortWinBeam, threadEngine } from './strategy.js';
import { type PriceTable, perturbed, shortWinTable } from './weights.js';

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
const FIRST_ROOM = 2 ** 14;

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
  const { beam, exhaustive, columns } = threadEngine();
  const problem = problemOf(position);
  const fewest = fewestMoves(problem);
  let best = won;
  for (let tries = 0, room = FIRST_ROOM; best.length > fewest && !budget.spent; tries++) {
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
    const due = room === FIRST_ROOM || budget.nodes > 2 * room;
    const few = (kept.length === 0 && !crowded) || (due && best.length - fewest <= PROVABLE_GAP);
    if (!few || room >= ROOM_GROWTH * MOST_STATES) continue;
    const result = exhaustive.search(problem, { room, shorterThan: best.length }, budget);
    if (result !== 'unknown') return { line: result === 'none' ? best : result, proven: true };
    room *= ROOM_GROWTH;
  }
  return { line: best, proven: best.length === fewest };
}
