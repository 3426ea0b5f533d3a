// Fits the network by temporal differences: the chance of winning from an ending should match what followed, less the
// luck of the cards. The gap between an ending and its rival should match how they fared with the same cards, which is
// far less noisy, and is what decides a choice.
import { logistic, PARTS, READOUT_AXES, type Weights } from '../../src/coach/evaluation/network.js';
import { Descent, type Progress } from './descent.js';
import type { Example, Option, Played } from './games.js';
import { expanded, ROWS, SHAPES, sizeOf, LEARNT_UNITS as UNITS } from './layout.js';

/** How much of the next decision's error a decision takes over. It carries a result back quickly, but with its noise. */
const LAMBDA = 0.8;

/** How much a gap counts beside an ending's own error. A turn and a deal meet different cards, so their gap is noisier. */
const GAP = { alike: 16, unlike: 6 };

const RATES = { features: 0.003, readouts: 0.0004 };

/** Pulls the features' weights towards 0, so that those of rare features do not grow on noise. */
const DECAY = 0.1;

/** The endings of one decision need their units' inputs kept, and there are never more than these. */
const MOST_OPTIONS = 16;

/**
 * The coach adds up a unit's input in as few as 15 bits, which hold up to 32. So a unit whose inputs in training pass
 * this is written smaller, and its readouts larger. The margin is for tables that are stranger than any in training.
 */
const MOST_INPUT = 12;

/** How one step of the descent is taken. */
export interface Step {
  /** Scales its size. */
  readonly pace: number;
  /** Scales how much the gaps count. */
  readonly gaps: number;
  /** How many steps the weights are averaged over. */
  readonly memory: number;
}

export interface LearnerState {
  /** The largest input that each unit has had of late. */
  readonly peaks: Float64Array;
  readonly features: Progress;
  readonly readouts: Progress;
}

/** Small random weights, so that the units differ. Half of the units start by raising the odds, and half by lowering them. */
export const firstState = (random: () => number): LearnerState => ({
  peaks: new Float64Array(UNITS),
  features: Descent.start(Array.from({ length: ROWS * UNITS }, () => 0.04 * (random() - 0.5))),
  readouts: Descent.start(
    Array.from({ length: sizeOf(READOUT_AXES) * 2 * UNITS }, (_, i) =>
      i % (2 * UNITS) < UNITS ? 0 : i % 2 ? 0.2 : -0.2,
    ),
  ),
});

/** The network in real numbers. It changes its state in place. */
export class Learner {
  private readonly features: Descent;
  private readonly readouts: Descent;
  private readonly inputs = Array.from({ length: MOST_OPTIONS }, () => new Float64Array(UNITS));
  private readonly scratch = new Float64Array(UNITS);
  private readonly slopes = new Float64Array(UNITS);
  private readonly peaks: Float64Array;

  constructor(state: LearnerState) {
    this.peaks = state.peaks;
    this.features = new Descent(state.features, UNITS, SHAPES);
    this.readouts = new Descent(state.readouts, 2 * UNITS, [{ first: 0, axes: READOUT_AXES }]);
  }

  get weights(): Weights {
    const scales = Array.from(this.peaks, (peak) => Math.min(1, MOST_INPUT / peak));
    return expanded({
      features: this.features.rows((unit) => PARTS.features * scales[unit]),
      readouts: this.readouts.rows((place) => PARTS.readouts / scales[place % UNITS]),
    });
  }

  /** One step for a batch of games. */
  learn(games: readonly Played[], { pace, gaps, memory }: Step): void {
    for (const unit of this.peaks.keys()) this.peaks[unit] *= 0.999;
    for (const game of games) this.addGame(game, gaps);
    this.features.step(pace * RATES.features, memory, DECAY);
    this.readouts.step(pace * RATES.readouts, memory);
  }

  /** Goes backwards, so that each decision can take over part of the error of the next. */
  private addGame({ features, decisions }: Played, gaps: number): void {
    let laterError = 0;
    let laterChance: number | undefined;
    for (const { chosen, rivals, continued } of decisions.toReversed()) {
      const options = [chosen, ...rivals];
      const chances = options.map(({ ending }, i) => this.chanceOf(features, ending, this.inputs[i]));
      const errors = options.map(
        (option, i) => this.targetOf(features, option, continued && i === 0 ? laterChance : undefined) - chances[i],
      );
      laterError = errors[0] + (continued ? LAMBDA * laterError : 0);
      laterChance = chances[0];
      // Errors are small where a game is nearly decided. Without this weight, one suit would hardly be learnt.
      const weight = (4 * chances[0] * (1 - chances[0]) + 0.01) ** -0.5;
      for (const [i, { ending, dealing }] of options.entries()) {
        let push = i === 0 ? laterError : 0;
        for (const [k, other] of options.entries()) {
          const share = gaps * (dealing === other.dealing ? GAP.alike : GAP.unlike);
          push += ((errors[i] - errors[k]) * share * 2) / options.length;
        }
        this.addSlopes(features, ending, this.inputs[i], weight * push);
      }
    }
  }

  /** The mean chance after the cards showed, less their luck. That of the first outcome may be known already. */
  private targetOf(features: Uint16Array, { outcomes }: Option, known?: number): number {
    let sum = 0;
    for (const [i, { next, luck }] of outcomes.entries()) {
      if (typeof next === 'number') sum += next - luck;
      else sum += ((i === 0 ? known : undefined) ?? this.chanceOf(features, next, this.scratch)) - luck;
    }
    return sum / outcomes.length;
  }

  /** Four units at a time keeps their sums in registers. */
  private chanceOf(features: Uint16Array, { start, end, readout }: Example, inputs: Float64Array): number {
    const rows = this.features.values;
    const readouts = this.readouts.values;
    const units = inputs.length;
    for (let unit = 0; unit < units; unit += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let i = start; i < end; i++) {
        const at = features[i] * units + unit;
        a += rows[at];
        b += rows[at + 1];
        c += rows[at + 2];
        d += rows[at + 3];
      }
      inputs[unit] = a;
      inputs[unit + 1] = b;
      inputs[unit + 2] = c;
      inputs[unit + 3] = d;
    }
    let odds = 0;
    for (let unit = 0, at = 2 * units * readout; unit < units; unit++, at++) {
      odds += inputs[unit] * readouts[at] + Math.max(inputs[unit], 0) * readouts[at + units];
    }
    return logistic(odds);
  }

  private addSlopes(
    features: Uint16Array,
    { start, end, readout }: Example,
    inputs: Float64Array,
    error: number,
  ): void {
    const { slopes, readouts, peaks } = this;
    const rows = this.features.slopes;
    const units = inputs.length;
    for (let unit = 0, at = 2 * units * readout; unit < units; unit++, at++) {
      peaks[unit] = Math.max(peaks[unit], Math.abs(inputs[unit]));
      readouts.slopes[at] += error * inputs[unit];
      readouts.slopes[at + units] += error * Math.max(inputs[unit], 0);
      slopes[unit] = error * (readouts.values[at] + (inputs[unit] > 0 ? readouts.values[at + units] : 0));
    }
    for (let unit = 0; unit < units; unit += 4) {
      const a = slopes[unit];
      const b = slopes[unit + 1];
      const c = slopes[unit + 2];
      const d = slopes[unit + 3];
      for (let i = start; i < end; i++) {
        const at = features[i] * units + unit;
        rows[at] += a;
        rows[at + 1] += b;
        rows[at + 2] += c;
        rows[at + 3] += d;
      }
    }
  }
}
