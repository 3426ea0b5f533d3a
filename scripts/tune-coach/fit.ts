// Temporal differences: the chance of winning from each ending should match what followed. The fit takes Newton steps,
// because the features overlap so much that plain gradient descent hardly moves the weights that tell two similar
// tables apart.
import * as blocks from '../../src/coach/evaluation/blocks.js';
import { chanceOf } from '../../src/coach/evaluation/evaluator.js';
import { oddsOf, type Played, weights } from './self-play.js';

/** How far an ending's target looks past the next ending. */
const LAMBDA = 0.4;
/** How hard the weights are pulled towards zero, and how alike two neighbours in a block are expected to be. */
const RIDGE = 20;
const LIKENESS = 0.9;
const NEWTON_STEPS = 9;
const MOMENTUM = 0.5;
/** The curvature only scales the steps, so a sample of the endings is enough for it. */
const CURVATURE_SAMPLE = 40_000;

const SIZE = weights.length;

const chanceAt = (ending: Uint16Array): number => chanceOf(oddsOf(ending, weights));

type Cell = readonly [row: number, column: number, value: number];

/** The prior's precision matrix: along each axis of a block, the weights are a first-order autoregression. */
const PRIOR: Cell[] = blocks.BLOCKS.flatMap(({ first, axes }) => {
  const scale = 1 / (1 - LIKENESS ** 2);
  const along = (cells: Cell[], length: number): Cell[] =>
    cells.flatMap(([row, column, value]) =>
      Array.from({ length }, (_, i): Cell[] => {
        const [r, c] = [row * length + i, column * length + i];
        const own: Cell = [r, c, value * scale * (i === 0 || i === length - 1 ? 1 : 1 + LIKENESS ** 2)];
        const link = -value * scale * LIKENESS;
        return i === 0 ? [own] : [own, [r, c - 1, link], [r - 1, c, link]];
      }).flat(),
    );
  return axes.reduce(along, [[0, 0, RIDGE]]).map(([row, column, value]): Cell => [first + row, first + column, value]);
});

/** The lower triangle of the loss's second derivatives. */
function curvature(games: readonly Played[]): Float64Array {
  const matrix = new Float64Array(SIZE * SIZE);
  const endings = games.flatMap((game) => game.endings);
  const stride = Math.ceil(endings.length / CURVATURE_SAMPLE);
  const totals = new Float64Array(SIZE);
  for (const [i, ending] of endings.entries()) {
    const chance = chanceAt(ending);
    const spread = chance * (1 - chance) + 0.02;
    for (const row of ending) totals[row] += spread;
    if (i % stride !== 0) continue;
    for (const row of ending)
      for (const column of ending) if (column <= row) matrix[row * SIZE + column] += spread * stride;
  }
  // A rare feature that the sample missed would otherwise take a huge step.
  for (let row = 0; row < SIZE; row++) matrix[row * SIZE + row] += Math.min(totals[row], stride / 2);
  for (const [row, column, value] of PRIOR) if (column <= row) matrix[row * SIZE + column] += value;
  return matrix;
}

/** Cholesky's factorisation, in place. */
function factorise(matrix: Float64Array): Float64Array {
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = matrix[row * SIZE + column];
      for (let k = 0; k < column; k++) rest -= matrix[row * SIZE + k] * matrix[column * SIZE + k];
      matrix[row * SIZE + column] = row === column ? Math.sqrt(rest) : rest / matrix[column * SIZE + column];
    }
  }
  return matrix;
}

/** Divides a vector, in place, by the matrix that has this Cholesky factor. */
function divide(vector: Float64Array, factor: Float64Array): Float64Array {
  for (let row = 0; row < SIZE; row++) {
    for (let k = 0; k < row; k++) vector[row] -= factor[row * SIZE + k] * vector[k];
    vector[row] /= factor[row * SIZE + row];
  }
  for (let row = SIZE - 1; row >= 0; row--) {
    vector[row] /= factor[row * SIZE + row];
    for (let k = 0; k < row; k++) vector[k] -= factor[row * SIZE + k] * vector[row];
  }
  return vector;
}

/** For each weight, how much higher the targets would like it to be. */
function errors(games: readonly Played[]): Float64Array {
  const sums = new Float64Array(SIZE);
  for (const { endings, reward } of games) {
    let target = reward;
    for (const ending of endings.toReversed()) {
      const chance = chanceAt(ending);
      for (let i = 0; i < ending.length; i++) sums[ending[i]] += target - chance;
      target = chance + LAMBDA * (target - chance);
    }
  }
  for (const [row, column, value] of PRIOR) sums[row] -= value * weights[column];
  return sums;
}

export function fit(games: readonly Played[]): void {
  const factor = factorise(curvature(games));
  const speed = new Float64Array(SIZE);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    for (const [i, push] of divide(errors(games), factor).entries()) {
      speed[i] = MOMENTUM * speed[i] + push;
      weights[i] += speed[i];
    }
  }
}
