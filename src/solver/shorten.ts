import type { Position } from '../game/position.js';
import { DEAL_STEP, moveOf } from '../search/codes.js';
import type { Budget } from './budget.js';
import { withoutDetours } from './detours.js';
import type { Engine } from './engine.js';
import { MOST_STATES } from './exhaustive.js';
import { WIDEST } from './exits.js';
import { after } from './lines.js';
import { puzzleOf } from './puzzle.js';
import { shortWeights } from './short-weights.js';
import { varied } from './weights.js';

const FIRST_WIDTH = 60;
const GROWTH = 4;

/** The share of the remaining budget that one beam is sized to use. One that runs out finds nothing. */
const SHARE = 0.7;

/** The layers that a beam spends before each deal without getting further. */
const LAYERS_PER_DEAL = 5;

/** Enough to prove the shortest line of most endgames, in a few milliseconds. */
const PROOF_ROOM = 2 ** 14;

/** Where a search may take over from a line: at its start, and straight after each deal. */
const branchPoints = (line: readonly number[]): number[] => [
  0,
  ...line.flatMap((step, i) => (step === DEAL_STEP && i + 1 < line.length ? [i + 1] : [])),
];

/**
 * Widens a beam that counts moves until one takes most of the budget, then searches again from each deal of the best
 * line in turn. It stops early only on a proof that no line is shorter.
 */
export function shorten(engine: Engine, position: Position, won: readonly number[], budget: Budget): readonly number[] {
  const { beam, exhaustive, columns } = engine;
  const puzzle = puzzleOf(position);
  let best = won;
  let room = PROOF_ROOM;
  let proving = true;
  let lap = 0;
  for (let tries = 0; !budget.spent; tries++) {
    if (proving) {
      const finding = exhaustive.search(puzzle, room, budget, best.length);
      if (finding !== 'unknown') return finding === 'none' ? best : finding;
    }
    const points = branchPoints(best);
    const kept = best.slice(0, points[lap % points.length]);
    const wanted = Math.min(FIRST_WIDTH * GROWTH ** tries, WIDEST);
    const shorterThan = best.length - kept.length;
    const affordable = Math.floor((SHARE * budget.nodesLeft()) / (shorterThan + LAYERS_PER_DEAL * puzzle.rows.length));
    const last = affordable < (GROWTH / 2) * wanted;
    const width = Math.max(FIRST_WIDTH, Math.min(last ? affordable : wanted, WIDEST));
    const weights = varied(shortWeights(position.suits), lap);
    const from = puzzleOf(after(position, kept.map(moveOf)) ?? position);
    const { line, crowded } = beam(from, { weights, width, shorterThan }, budget);
    if (line) best = withoutDetours(columns, puzzle, [...kept, ...line]);
    if (last || width === WIDEST) lap++;
    proving = !crowded && kept.length === 0 && room < MOST_STATES;
    if (proving) room *= GROWTH;
  }
  return best;
}
