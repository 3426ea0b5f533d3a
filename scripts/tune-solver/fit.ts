// Fits prices to examples. The chance that a state is the one that leads to the win is taken to fall exponentially with
// its cost (a softmax), and each batch of examples moves the prices by a damped step of Newton's method.

import { blendFor, type PriceTable, pricesFor, TERMS, type Term } from '../../src/solver/weights.js';
import type { Example } from './examples.js';

const COUNT = TERMS.length;
const SIZE = 3 * COUNT;

/** The chance falls by a factor of e for each 90 of cost. This sets the scale of the prices. */
const SHARPNESS = 1 / 90;

/** The share of the curvature that is kept from one batch to the next. More makes the steps smaller and steadier. */
const MEMORY = 0.6;

/** How firmly a step is held to be small, and to move a term's three prices alike. */
const DAMPING = 1 / 14 ** 2;
const BINDING = 1 / 8 ** 2;

/**
 * How firmly each price is drawn back to where it started. The examples of one game are much alike, so without this
 * the prices that they say little about wander far, and the beam's wins get longer.
 */
const RIDGE = 1 / 22 ** 2;

const dot = (one: ArrayLike<number>, other: ArrayLike<number>): number => {
  let sum = 0;
  for (let i = 0; i < one.length; i++) sum += one[i] * other[i];
  return sum;
};

function chancesOf(costs: readonly number[]): number[] {
  const odds = costs.map((cost) => Math.exp(SHARPNESS * (costs[0] - cost)));
  const sum = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / sum);
}

/** Solves a symmetric, positive definite system by elimination, in place. */
function solveSystem(matrix: Float64Array[], vector: Float64Array): Float64Array {
  for (let i = 0; i < SIZE; i++) {
    for (let j = 0; j < SIZE; j++) {
      const factor = j === i ? 0 : matrix[j][i] / matrix[i][i];
      for (let k = i; k < SIZE; k++) matrix[j][k] -= factor * matrix[i][k];
      vector[j] -= factor * vector[i];
    }
  }
  return vector.map((value, i) => value / matrix[i][i]);
}

/** The slope and curvature of the examples' log likelihood, by term. */
function derivatives(examples: readonly Example[], costs: readonly number[][]) {
  const slope = new Float64Array(COUNT);
  const curvature = new Float64Array(COUNT * COUNT);
  const offset = new Float64Array(COUNT);
  for (const [e, { counts }] of examples.entries()) {
    const chances = chancesOf(costs[e]);
    const mean = TERMS.map((_, i) => counts.reduce((sum, each, k) => sum + chances[k] * each[i], 0));
    for (const [k, each] of counts.entries()) {
      for (let i = 0; i < COUNT; i++) offset[i] = SHARPNESS * (each[i] - mean[i]);
      for (let i = 0; i < COUNT; i++) {
        if (k === 0) slope[i] -= offset[i];
        const scale = chances[k] * offset[i];
        for (let j = 0; j < COUNT; j++) curvature[i * COUNT + j] += scale * offset[j];
      }
    }
  }
  return { slope, curvature };
}

export class Fit {
  private readonly curvature = Array.from({ length: SIZE }, () => new Float64Array(SIZE));

  table: PriceTable;

  constructor(private readonly start: PriceTable) {
    this.table = start;
  }

  /** Takes one step. Returns the mean log loss before it. */
  learn(examples: readonly Example[]): number {
    const stages = Array.from({ length: 6 }, (_, dealsLeft) => {
      const prices = Object.values(pricesFor(this.table, dealsLeft));
      const own = examples.filter((example) => example.dealsLeft === dealsLeft);
      return { own, costs: own.map(({ counts }) => counts.map((each) => dot(prices, each))) };
    });
    const allCosts = stages.flatMap(({ costs }) => costs);
    const slope = Float64Array.from(
      TERMS.flatMap((term) => this.start[term].map((price, k) => RIDGE * (price - this.table[term][k]))),
    );
    for (const row of this.curvature) for (let j = 0; j < SIZE; j++) row[j] *= MEMORY;
    for (const [dealsLeft, { own, costs }] of stages.entries()) {
      const stage = derivatives(own, costs);
      const blend = blendFor(dealsLeft);
      for (let i = 0; i < SIZE; i++) {
        const term = Math.floor(i / 3);
        slope[i] += blend[i % 3] * stage.slope[term];
        for (let j = 0; j < SIZE; j++) {
          this.curvature[i][j] += blend[i % 3] * blend[j % 3] * stage.curvature[term * COUNT + Math.floor(j / 3)];
        }
      }
    }
    const binding = (i: number, j: number): number => (Math.floor(i / 3) === Math.floor(j / 3) ? -BINDING / 3 : 0);
    const damped = this.curvature.map((row, i) =>
      row.map((value, j) => value + binding(i, j) + (i === j ? DAMPING + BINDING + RIDGE : 0)),
    );
    const step = solveSystem(damped, slope);
    const moved = TERMS.map((term, i) => [term, this.table[term].map((price, k) => price + step[3 * i + k])]);
    this.table = Object.fromEntries(moved) as Record<Term, number[]>;
    return -allCosts.reduce((sum, each) => sum + Math.log(chancesOf(each)[0]), 0) / allCosts.length;
  }
}
