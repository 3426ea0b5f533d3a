// Tunes the solver's weights on the seeds tune-N, and prints them.
//
//   npx tsx scripts/tune-solver.ts quick|1|2|4 [SECONDS] [WIDTH]
//
// `quick` tunes for wins at four suits; a suit count tunes for short wins. Each deal is played twice, with every weight
// pushed one way and then the other, and the weights drift towards the side that did better (SPSA).

import { dealPosition } from '../src/game/deal.js';
import { SUIT_COUNTS } from '../src/rules/cards.js';
import { Budget } from '../src/solver/budget.js';
import { theEngine } from '../src/solver/engine.js';
import { type Puzzle, puzzleOf } from '../src/solver/puzzle.js';
import { shortWeights } from '../src/solver/short-weights.js';
import { QUICK, type Weights } from '../src/solver/weights.js';

type Name = keyof Weights;

const [goal = 'quick', seconds = '300', width = '30'] = process.argv.slice(2);
const suits = SUIT_COUNTS.find((count) => String(count) === goal);

const RATE = 0.04;
const PUSH = 14;

/** Smaller pushes for the weights that are counted many times over. */
const PUSHES: Partial<Weights> = {
  move: 5,
  mobility: 6,
  variety: 6,
  offDepth: 6,
  breakDepth: 6,
  onHidden: 8,
  longRun: 8,
};

/** A typical beam's nodes are worth a quarter of a win: about what a wider beam would win with them. */
const NODE_PRICE = 0.25 / (150 * Number(width));
const MOVE_PRICE = 1 / 12;
const LOST_LINE = 5;

const start = suits ? shortWeights(suits) : QUICK;
const names = Object.keys(start) as Name[];
const values = names.map((name) => start[name]);

function weightsOf(numbers: readonly number[]): Weights {
  const weights = Object.fromEntries(names.map((name, i) => [name, Math.round(numbers[i]) | 0])) as Weights;
  // Unless moves cost something, a beam may wander.
  return { ...weights, move: Math.max(1, weights.move) };
}

function play(puzzle: Puzzle, numbers: readonly number[]): { moves: number | undefined; nodes: number } {
  const budget = new Budget({});
  const attempt = { weights: weightsOf(numbers), width: Number(width), shorterThan: suits && 1000 };
  return { moves: theEngine().beam(puzzle, attempt, budget).line?.length, nodes: budget.nodes };
}

/** How much better a deal goes with the pushes added than with them taken away. */
function gain(puzzle: Puzzle, pushes: readonly number[]): number {
  const [plus, minus] = [1, -1].map((side) =>
    play(
      puzzle,
      values.map((value, i) => value + side * pushes[i]),
    ),
  );
  const wins = Number(plus.moves !== undefined) - Number(minus.moves !== undefined);
  const saved = plus.moves && minus.moves ? minus.moves - plus.moves : wins * LOST_LINE;
  return (suits ? saved * MOVE_PRICE : wins) + (minus.nodes - plus.nodes) * NODE_PRICE;
}

const began = performance.now();
for (let n = 1, done = 0; done < 1; n++, done = (performance.now() - began) / 1000 / Number(seconds)) {
  const pushes = names.map((name) => (PUSHES[name] ?? PUSH) * (Math.random() < 0.5 ? -1 : 1));
  const step = RATE * (1.1 - done) * gain(puzzleOf(dealPosition({ seed: `tune-${n}`, suits: suits ?? 4 })), pushes);
  for (const [i, push] of pushes.entries()) values[i] += step * push;
}
console.log(JSON.stringify(weightsOf(values)));
