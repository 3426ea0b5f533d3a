// Adam's gradient descent on rows of weights. Neighbours in a block share their changes, so that a rare feature learns
// from those like it.

/** How alike the changes to two neighbours are expected to be. */
const LIKENESS = 0.8;
const OWN = Math.sqrt(1 - LIKENESS ** 2);

/** Adam's rates of forgetting, and a slope too small to follow at full speed. */
const ADAM = { mean: 0.1, square: 0.005, slight: 0.003 };

interface Shape {
  readonly first: number;
  readonly axes: readonly number[];
}

/** Each row with the one before it on an axis, in an order in which changes can be passed along. */
function neighboursIn({ first, axes }: Shape): number[] {
  const cells = Array.from({ length: axes.reduce((product, length) => product * length) }, (_, cell) => cell);
  let stride = cells.length;
  return axes.flatMap((length) => {
    stride /= length;
    return cells.flatMap((cell) => (Math.floor(cell / stride) % length ? [first + cell, first + cell - stride] : []));
  });
}

export class Descent {
  readonly values: Float32Array;
  /** How much higher the targets would like each value to be. A step uses them up. */
  readonly slopes: Float32Array;
  private readonly mean: Float32Array;
  private readonly square: Float32Array;
  private readonly neighbours: Int32Array;
  private readonly width: number;
  private steps = 0;

  /** The weights are whole numbers of `parts`. */
  constructor(
    rows: readonly (readonly number[])[],
    private readonly parts: number,
    blocks: readonly Shape[],
  ) {
    this.width = rows[0].length;
    this.values = Float32Array.from(rows.flat(), (weight) => weight / parts);
    this.slopes = new Float32Array(this.values.length);
    this.mean = this.slopes.slice();
    this.square = this.slopes.slice();
    this.neighbours = Int32Array.from(blocks.flatMap(neighboursIn), (row) => row * this.width);
  }

  rows(): number[][] {
    const whole = Array.from(this.values, (value) => Math.round(value * this.parts));
    return Array.from({ length: whole.length / this.width }, () => whole.splice(0, this.width));
  }

  step(rate: number): void {
    const { values, slopes, mean, square } = this;
    const unbiased = 1 / (1 - (1 - ADAM.square) ** ++this.steps);
    this.gather(slopes);
    for (let i = 0; i < slopes.length; i++) {
      mean[i] += ADAM.mean * (slopes[i] - mean[i]);
      square[i] += ADAM.square * (slopes[i] * slopes[i] - square[i]);
      slopes[i] = (rate * mean[i]) / (Math.sqrt(square[i] * unbiased) + ADAM.slight);
    }
    this.smooth(slopes);
    for (let i = 0; i < slopes.length; i++) values[i] += slopes[i];
  }

  /** Turns independent changes into ones that neighbours share, in place. */
  private smooth(changes: Float32Array): void {
    const { neighbours, width } = this;
    for (let i = 0; i < neighbours.length; i += 2) {
      for (let k = 0, row = neighbours[i], before = neighbours[i + 1]; k < width; k++) {
        changes[row + k] = OWN * changes[row + k] + LIKENESS * changes[before + k];
      }
    }
  }

  /** The transpose of `smooth`. */
  private gather(slopes: Float32Array): void {
    const { neighbours, width } = this;
    for (let i = neighbours.length - 2; i >= 0; i -= 2) {
      for (let k = 0, row = neighbours[i], before = neighbours[i + 1]; k < width; k++) {
        slopes[before + k] += LIKENESS * slopes[row + k];
        slopes[row + k] *= OWN;
      }
    }
  }
}
