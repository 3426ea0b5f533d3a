// Fits the network to the teacher's odds, and to what followed in its own games. The second is done by temporal
// differences: the chance of winning from an ending should match what came next, less the luck of the cards. In both,
// the gaps between the endings of one table count most, as they are what decides a choice.
import { logistic } from '../../src/coach/evaluation/chance.js';
import { PARTS, READOUT_AXES, UNITS, type Weights } from '../../src/coach/evaluation/evaluator.js';
import { Descent, type Progress } from './descent.js';
import type { Example, Group, Option, Played } from './games.js';
import type { Shape } from './teacher.js';

/** How much of the next decision's error a decision takes over. It carries a result back quickly, but with its noise. */
const LAMBDA = 0.8;

/** How much a gap counts beside an ending's own error. A turn and a deal meet different cards, so their gap is noisier. */
const GAP = { judged: 16, alike: 16, unlike: 6 };

const RATES = { features: 0.003, readouts: 0.0004 };

/** An ending this far behind the teacher's best, in log odds, counts half. */
const BEHIND = 0.5;

/** The endings of one decision need their units' inputs kept, and there are never more than these. */
const MOST_OPTIONS = 16;

/** How one step of the descent is taken. */
export interface Step {
  /** Scales its size. */
  readonly pace: number;
  /** How much what followed counts beside the teacher's odds. */
  readonly results: number;
  /** How many steps the weights are averaged over. */
  readonly memory: number;
}

export interface LearnerState {
  readonly shapes: readonly Shape[];
  readonly features: Progress;
  readonly readouts: Progress;
}

export const startLearning = ({ features, readouts }: Weights, shapes: readonly Shape[]): LearnerState => ({
  shapes,
  features: Descent.start(features.flat().map((weight) => weight / PARTS.features)),
  readouts: Descent.start(readouts.flat().map((weight) => weight / PARTS.readouts)),
});

/** The network in real numbers. It changes its state in place. */
export class Learner {
  private readonly features: Descent;
  private readonly readouts: Descent;
  private readonly inputs = Array.from({ length: MOST_OPTIONS }, () => new Float64Array(UNITS));
  private readonly scratch = new Float64Array(UNITS);
  private readonly slopes = new Float64Array(UNITS);

  constructor(state: LearnerState) {
    this.features = new Descent(state.features, UNITS, state.shapes);
    this.readouts = new Descent(state.readouts, 2 * UNITS, [{ first: 0, axes: READOUT_AXES }]);
  }

  get weights(): Weights {
    return { features: this.features.rows(PARTS.features), readouts: this.readouts.rows(PARTS.readouts) };
  }

  /** One step for a batch of games. */
  learn(games: readonly Played[], { pace, results, memory }: Step): void {
    for (const game of games) {
      for (const group of game.groups) this.addGroup(game.features, group);
      this.addDecisions(game, results);
    }
    this.features.step(pace * RATES.features, memory);
    this.readouts.step(pace * RATES.readouts, memory);
  }

  /** How far the gaps within the groups are from the teacher's: the root of the mean square, in log odds. */
  measureGaps(games: readonly Played[]): number {
    let squares = 0;
    let total = 0;
    for (const { features, groups } of games) {
      for (const group of groups) {
        const { errors, shares, level, weight } = this.compare(features, group);
        for (const [i, share] of shares.entries()) {
          squares += weight * share * (errors[i] - level) ** 2;
          total += weight * share;
        }
      }
    }
    return Math.sqrt(squares / total);
  }

  /** Each table's error and how much it counts, their mean, and how much the whole group counts. */
  private compare(
    features: Uint16Array,
    { tables, weight }: Group,
  ): { errors: number[]; shares: number[]; level: number; weight: number } {
    const best = tables.reduce((most, { odds }) => Math.max(most, odds), -Infinity);
    const errors = tables.map((table, i) => table.odds - this.evaluate(features, table, this.inputs[i]));
    const shares = tables.map(({ odds }) => BEHIND / (BEHIND + best - odds));
    const level =
      shares.reduce((sum, share, i) => sum + share * errors[i], 0) / shares.reduce((sum, each) => sum + each);
    const chance = logistic(best);
    return { errors, shares, level, weight: (weight * Math.sqrt(4 * chance * (1 - chance) + 0.01)) / 4 };
  }

  private addGroup(features: Uint16Array, group: Group): void {
    const { errors, shares, level, weight } = this.compare(features, group);
    for (const [i, table] of group.tables.entries()) {
      const push = level + GAP.judged * (errors[i] - level);
      this.addSlopes(features, table, this.inputs[i], weight * shares[i] * push);
    }
  }

  /** Goes backwards, so that each decision can take over part of the error of the next. */
  private addDecisions({ features, decisions }: Played, results: number): void {
    let laterError = 0;
    let laterChance: number | undefined;
    for (const { chosen, rivals, continued } of decisions.toReversed()) {
      const options = [chosen, ...rivals];
      const chances = options.map(({ ending }, i) => logistic(this.evaluate(features, ending, this.inputs[i])));
      const errors = options.map(
        (option, i) => this.findTarget(features, option, continued && i === 0 ? laterChance : undefined) - chances[i],
      );
      laterError = errors[0] + (continued ? LAMBDA * laterError : 0);
      laterChance = chances[0];
      // Errors are small where a game is nearly decided. Without this weight, one suit would hardly be learnt.
      const weight = results * (4 * chances[0] * (1 - chances[0]) + 0.01) ** -0.5;
      for (const [i, { ending, dealing }] of options.entries()) {
        let push = i === 0 ? laterError : 0;
        for (const [k, other] of options.entries()) {
          const share = dealing === other.dealing ? GAP.alike : GAP.unlike;
          push += ((errors[i] - errors[k]) * share) / options.length;
        }
        this.addSlopes(features, ending, this.inputs[i], weight * push);
      }
    }
  }

  /** The mean chance after the cards showed, less their luck. That of the first outcome may be known already. */
  private findTarget(features: Uint16Array, { outcomes }: Option, known?: number): number {
    let sum = 0;
    for (const [i, { next, luck }] of outcomes.entries()) {
      if (typeof next === 'number') sum += next - luck;
      else sum += ((i === 0 ? known : undefined) ?? logistic(this.evaluate(features, next, this.scratch))) - luck;
    }
    return sum / outcomes.length;
  }

  /** The log odds. Four units at a time keeps their sums in registers. */
  private evaluate(features: Uint16Array, { start, end, readout }: Example, inputs: Float64Array): number {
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
    return odds;
  }

  private addSlopes(
    features: Uint16Array,
    { start, end, readout }: Example,
    inputs: Float64Array,
    error: number,
  ): void {
    const { slopes, readouts } = this;
    const rows = this.features.slopes;
    const units = inputs.length;
    for (let unit = 0, at = 2 * units * readout; unit < units; unit++, at++) {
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
