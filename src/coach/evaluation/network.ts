// A small neural network. Each feature has a weight for each hidden unit, and a unit's input is the sum of those of the
// table's features. A readout turns the inputs into log odds.
import { reserve } from '../../search/buffers.js';
import STORED from './weights.json' with { type: 'json' };

export const UNITS = 16;

/** Weights are whole numbers of these parts, so that sums are exact and the same on every machine. */
export const PARTS = { features: 500, readouts: 10_000 };

export interface Weights {
  /** For each feature, a weight for each unit. */
  readonly features: readonly (readonly number[])[];
  /** For each readout, a weight for each unit's input, and then one for each input that is above 0. */
  readonly readouts: readonly (readonly number[])[];
}

export const STORED_WEIGHTS: Weights = STORED;

/** There is a readout for each number of suits in play, each number of deals left, before a turn and before a deal. */
export const READOUT_AXES = [4, 6, 2];
export const readoutOf = (suits: number, dealsLeft: number, dealing: number): number =>
  ((Math.max(suits, 1) - 1) * READOUT_AXES[1] + dealsLeft) * READOUT_AXES[2] + dealing;

export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

/**
 * A word holds two units, which halves the additions. The first has 17 bits and the second 15, so the units whose inputs
 * range widest are stored first. A test checks that they fit.
 */
const WORDS = UNITS / 2;

/** Its rows are the features' weights, and then spare rows for sums that are worth keeping. */
export class Network {
  readonly firstSpare: number;
  private readonly rows: Int32Array;
  private readonly readouts: Int32Array;

  constructor({ features, readouts }: Weights, spareRows: number) {
    this.firstSpare = features.length;
    this.rows = reserve(Int32Array, (features.length + spareRows) * WORDS);
    this.readouts = Int32Array.from(readouts.flat());
    for (const [row, weights] of features.entries()) {
      for (let i = 0; i < WORDS; i++) this.rows[row * WORDS + i] = weights[2 * i] + (weights[2 * i + 1] << 17);
    }
  }

  /** Adds up the first `size` rows of the list. The words are spelt out, which keeps them in registers. */
  sum(list: Int32Array, size: number, into: number): void {
    const { rows } = this;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let i = 0; i < size; i++) {
      const at = list[i] << 3;
      a = (a + rows[at]) | 0;
      b = (b + rows[at | 1]) | 0;
      c = (c + rows[at | 2]) | 0;
      d = (d + rows[at | 3]) | 0;
      e = (e + rows[at | 4]) | 0;
      f = (f + rows[at | 5]) | 0;
      g = (g + rows[at | 6]) | 0;
      h = (h + rows[at | 7]) | 0;
    }
    const at = into << 3;
    rows[at] = a;
    rows[at | 1] = b;
    rows[at | 2] = c;
    rows[at | 3] = d;
    rows[at | 4] = e;
    rows[at | 5] = f;
    rows[at | 6] = g;
    rows[at | 7] = h;
  }

  /** The log odds, when a row holds the units' inputs. */
  read(row: number, readout: number): number {
    const { rows, readouts } = this;
    let odds = 0;
    for (let i = 0, at = readout * 2 * UNITS; i < WORDS; i++, at += 2) {
      const word = rows[row * WORDS + i];
      const low = (word << 15) >> 15;
      const high = (word - low) >> 17;
      odds += Math.imul(low, readouts[at] + (readouts[at + UNITS] & ~(low >> 31)));
      odds += Math.imul(high, readouts[at + 1] + (readouts[at + 1 + UNITS] & ~(high >> 31)));
    }
    return odds / (PARTS.features * PARTS.readouts);
  }
}
