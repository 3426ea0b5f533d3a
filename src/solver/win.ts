import type { Budget } from './budget.js';
import { withoutDetours } from './detours.js';
import type { Engine } from './engine.js';
import type { Finding } from './exhaustive.js';
import { MOST_STATES } from './exhaustive.js';
import { WIDEST } from './exits.js';
import type { Puzzle } from './puzzle.js';
import { QUICK, varied } from './weights.js';

const FIRST_WIDTH = 24;
const GROWTH = 1.5;

/** The states that a proof may hold for each state of the beam's width, so that it takes a small share of the time. */
const PROOF_ROOM = 64;
const PROOF_GROWTH = 4;

/** Tries ever wider beams, each with other weights, and between them ever larger exhaustive searches. */
export function findWin(
  { beam, exhaustive, columns }: Engine,
  puzzle: Puzzle,
  budget: Budget,
  thread: number,
): Finding {
  let roomTried = 0;
  for (let tries = 0; !budget.spent; tries++) {
    const width = Math.min(Math.round(FIRST_WIDTH * GROWTH ** tries), WIDEST);
    const { line, crowded } = beam(puzzle, { weights: varied(QUICK, tries + 1000 * thread), width }, budget);
    if (line) return withoutDetours(columns, puzzle, line);
    const room = Math.min(crowded ? PROOF_ROOM * width : PROOF_ROOM * PROOF_ROOM * width, MOST_STATES);
    if (room < Math.min(PROOF_GROWTH * roomTried, MOST_STATES) || roomTried === MOST_STATES) continue;
    roomTried = room;
    const finding = exhaustive.search(puzzle, room, budget);
    if (finding !== 'unknown') return finding === 'none' ? finding : withoutDetours(columns, puzzle, finding);
  }
  return 'unknown';
}
