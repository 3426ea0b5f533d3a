// Logistic regression over several alternatives, by Newton's method. It fits both the guide and the calibration.

export interface Case {
  /** The terms of each alternative in turn. The sum of its terms times the factors is its log probability, plus a constant. */
  readonly terms: ArrayLike<number>;
  /** How far the first alternative was right. The rest of the credit goes to the second. */
  readonly result: number;
  readonly weight: number;
}

const SWEEPS = 200;

/** Solves `matrix` x = `vector` by sweeps of Gauss and Seidel. The matrix is symmetric, and only its lower half is read. */
function solve(matrix: readonly Float64Array[], vector: Float64Array): Float64Array {
  const x = new Float64Array(vector.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let i = 0; i < x.length; i++) {
      let rest = vector[i];
      for (let k = 0; k < x.length; k++) rest -= (k <= i ? matrix[i][k] : matrix[k][i]) * x[k];
      x[i] += rest / matrix[i][i];
    }
  }
  return x;
}

function probabilitiesOf(terms: ArrayLike<number>, factors: readonly number[]): number[] {
  const sums = Array.from({ length: terms.length / factors.length }, (_, alternative) =>
    factors.reduce((sum, factor, i) => sum + factor * terms[alternative * factors.length + i], 0),
  );
  const most = Math.max(...sums);
  const sizes = sums.map((sum) => Math.exp(sum - most));
  const total = sizes.reduce((sum, size) => sum + size);
  return sizes.map((size) => size / total);
}

/** The change of the factors towards the best fit. `ridge` pulls them to `prior`, so that few cases give no wild ones. */
export function newtonStep(
  cases: readonly Case[],
  factors: readonly number[],
  prior: readonly number[],
  ridge: number,
): Float64Array {
  const size = factors.length;
  const slope = Float64Array.from(factors, (factor, i) => ridge * (prior[i] - factor));
  const curvature = factors.map((_, i) => new Float64Array(size).fill(ridge, i, i + 1));
  const mean = new Float64Array(size);
  const apart = new Float64Array(size);
  for (const { terms, result, weight } of cases) {
    const probabilities = probabilitiesOf(terms, factors);
    for (let i = 0; i < size; i++) {
      mean[i] = probabilities.reduce((sum, each, alternative) => sum + each * terms[alternative * size + i], 0);
      slope[i] += weight * (result * terms[i] + (1 - result) * terms[size + i] - mean[i]);
    }
    for (const [alternative, probability] of probabilities.entries()) {
      for (let i = 0; i < size; i++) {
        apart[i] = terms[alternative * size + i] - mean[i];
        const row = curvature[i];
        for (let k = 0, scale = weight * probability * apart[i]; k <= i && scale !== 0; k++) row[k] += scale * apart[k];
      }
    }
  }
  return solve(curvature, slope);
}
