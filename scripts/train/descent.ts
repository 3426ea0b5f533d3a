// Adam's gradient descent on rows of weights. Neighbours in a block share their changes, so that a rare feature learns
// from those like it.
import type { Shape } from './teacher.js';

/** How alike the changes to two neighbours are expected to be. */
const LIKENESS = 0.85;
const OWN = Math.sqrt(1 - LIKENESS ** 2);

/** Adam's rates of forgetting, and a slope too small to follow at full speed. */
const ADAM = { mean: 0.1, square: 0.005, slight: 0.003 };

export const sizeOf = (axes: readonly number[]): number => axes.reduce((product, length) => product * length, 1);

/** Each row with the one before it on an axis, in an order in which changes can be passed along. */
function neighboursIn({ first, axes }: Shape): number[] {
  const cells = Array.from({ length: sizeOf(axes) }, (_, cell) => cell);
  let stride = cells.length;
  return axes.flatMap((length) => {
    stride /= length;
    return cells.flatMap((cell) => (Math.floor(cell / stride) % length ? [first + cell, first + cell - stride] : []));
  });
}

/** All that a descent needs in order to go on after a stop. */
export interface Progress {
  readonly values: Float64Array;
  /** The mean of the values over recent steps. It is less noisy than they are, and so it is what plays. */
  readonly average: Float64Array;
  readonly mean: Float64Array;
  readonly square: Float64Array;
  steps: number;
}

export class Descent {
  readonly values: Float64Array;
  /** How much higher the targets would like each value to be. A step uses them up. */
  readonly slopes: Float64Array;
  private readonly neighbours: Int32Array;

  static start(first: readonly number[]): Progress {
    const values = Float64Array.from(first);
    const zeros = (): Float64Array => new Float64Array(values.length);
    return { values, average: values.slice(), mean: zeros(), square: zeros(), steps: 0 };
  }

  constructor(
    private readonly progress: Progress,
    private readonly width: number,
    blocks: readonly Shape[],
  ) {
    this.values = progress.values;
    this.slopes = new Float64Array(this.values.length);
    this.neighbours = Int32Array.from(blocks.flatMap(neighboursIn), (row) => row * width);
  }

  /** The averaged weights, as whole numbers of these parts. */
  rows(parts: number): number[][] {
    const { width } = this;
    const whole = Array.from(this.progress.average, (value) => Math.round(value * parts) | 0);
    return Array.from({ length: whole.length / width }, (_, row) => whole.slice(row * width, (row + 1) * width));
  }

  /** The average looks back over about `memory` steps. */
  step(rate: number, memory: number): void {
    const { slopes, progress } = this;
    const { values, average, mean, square } = progress;
    const unbiased = 1 / (1 - (1 - ADAM.square) ** ++progress.steps);
    this.gather(slopes);
    for (let i = 0; i < slopes.length; i++) {
      mean[i] += ADAM.mean * (slopes[i] - mean[i]);
      square[i] += ADAM.square * (slopes[i] * slopes[i] - square[i]);
      slopes[i] = (rate * mean[i]) / (Math.sqrt(square[i] * unbiased) + ADAM.slight);
    }
    this.smooth(slopes);
    for (let i = 0; i < slopes.length; i++) {
      values[i] += slopes[i];
      average[i] += (values[i] - average[i]) / memory;
      slopes[i] = 0;
    }
  }

  /** Turns independent changes into ones that neighbours share, in place. */
  private smooth(changes: Float64Array): void {
    const { neighbours, width } = this;
    for (let i = 0; i < neighbours.length; i += 2) {
      for (let k = 0, row = neighbours[i], before = neighbours[i + 1]; k < width; k++) {
        changes[row + k] = OWN * changes[row + k] + LIKENESS * changes[before + k];
      }
    }
  }

  /** The transpose of `smooth`. */
  private gather(slopes: Float64Array): void {
    const { neighbours, width } = this;
    for (let i = neighbours.length - 2; i >= 0; i -= 2) {
      for (let k = 0, row = neighbours[i], before = neighbours[i + 1]; k < width; k++) {
        slopes[before + k] += LIKENESS * slopes[row + k];
        slopes[row + k] *= OWN;
      }
    }
  }
}
