// Temporal differences: the chance of winning from each ending should match what followed, less the luck of the cards.
// The gap between an ending and its rival should match how they fared with the same cards, which is far less noisy.
import seedrandom from 'seedrandom';
import { BLOCKS } from '../../src/coach/evaluation/blocks.js';
import { addColumn, addTable, addUnseen } from '../../src/coach/evaluation/features.js';
import { logistic, PARTS, READOUT_AXES, readoutOf, UNITS, type Weights } from '../../src/coach/evaluation/network.js';
import { Reading } from '../../src/coach/evaluation/reading.js';
import { Piles } from '../../src/coach/table/piles.js';
import { Descent } from './descent.js';
import { isDeal, type Packed, type Played, unpack } from './games.js';

/** How far an ending's target looks past the next ending. */
const LAMBDA = 0.6;

/** How much a rival counts beside an ending's own target. Ten dealt cards are noisier than one. */
const RIVAL = { turns: 6, deal: 2 };

/** The step sizes, and the games in a batch. */
const RATES = { features: 0.0009, readouts: 0.0002 };
const BATCH = 32;

const piles = new Piles(1 << 16);
const reading = new Reading(piles);

/** An ending as the network sees it. */
interface Example {
  readonly list: Uint16Array;
  /** Where its readout's weights start. */
  readonly readout: number;
}

function exampleOf(ending: Packed): Example {
  if (piles.full) piles.clear();
  const { state, unseen, dealing } = unpack(piles, ending);
  const kind = Number(dealing);
  reading.size = 0;
  addUnseen(reading, unseen);
  for (const column of state) addColumn(reading, column, kind);
  addTable(reading, state, 0, kind);
  const readout = 2 * UNITS * readoutOf(unseen.suits, unseen.dealsLeft, kind);
  return { list: new Uint16Array(reading.features.subarray(0, reading.size)), readout };
}

interface Lesson {
  readonly choices: readonly (Example & {
    readonly luck: number;
    readonly rivals: readonly (Example & { readonly lead: number; readonly weight: number })[];
  })[];
  readonly reward: number;
}

export const lessonOf = ({ choices, reward }: Played): Lesson => ({
  reward,
  choices: choices.map(({ ending, luck, rivals }) => ({
    ...exampleOf(ending),
    luck,
    rivals: rivals.map((rival) => ({
      ...exampleOf(rival.ending),
      lead: rival.lead,
      weight: isDeal(ending) || isDeal(rival.ending) ? RIVAL.deal : RIVAL.turns,
    })),
  })),
});

/** The network in real numbers, with the slope of each weight. */
export class Learner {
  private readonly features: Descent;
  private readonly readouts: Descent;
  private readonly inputs = [new Float32Array(UNITS), new Float32Array(UNITS)];
  private readonly slopes = new Float32Array(UNITS);

  constructor(weights: Weights) {
    this.features = new Descent(weights.features, PARTS.features, BLOCKS);
    this.readouts = new Descent(weights.readouts, PARTS.readouts, [{ first: 0, axes: READOUT_AXES }]);
  }

  get weights(): Weights {
    return { features: this.features.rows(), readouts: this.readouts.rows() };
  }

  /** The steps shrink to nothing by the end. */
  fit(lessons: readonly Lesson[], passes: number): void {
    const random = seedrandom('fit');
    const steps = Math.ceil((passes * lessons.length) / BATCH);
    let queue: Lesson[] = [];
    for (let step = 1; step <= steps; step++) {
      if (queue.length < BATCH) queue = [...lessons];
      this.errorsOf(Array.from({ length: BATCH }, () => queue.splice(Math.floor(random() * queue.length), 1)[0]));
      const share = (1 - step / steps) * Math.min(1, step / 50);
      this.features.step(share * RATES.features);
      this.readouts.step(share * RATES.readouts);
    }
  }

  /** Sets the slopes. Returns the squared errors in a game: of the endings' own targets, and of the gaps to rivals. */
  errorsOf(lessons: readonly Lesson[]): { own: number; rivals: number } {
    const [inputs, rivalInputs] = this.inputs;
    const errors = { own: 0, rivals: 0 };
    this.features.slopes.fill(0);
    this.readouts.slopes.fill(0);
    for (const { choices, reward } of lessons) {
      for (let i = choices.length - 1, target = reward; i >= 0; i--) {
        const chance = this.chanceOf(choices[i], inputs);
        const error = target - choices[i].luck - chance;
        let push = error;
        for (const rival of choices[i].rivals) {
          const gap = rival.lead - (this.chanceOf(rival, rivalInputs) - chance);
          this.addSlopes(rival, rivalInputs, rival.weight * gap);
          push -= rival.weight * gap;
          errors.rivals += (rival.weight * gap * gap) / RIVAL.turns / lessons.length;
        }
        this.addSlopes(choices[i], inputs, push);
        errors.own += (error * error) / lessons.length;
        target = chance + LAMBDA * error;
      }
    }
    return errors;
  }

  private chanceOf({ list, readout }: Example, inputs: Float32Array): number {
    const rows = this.features.values;
    const readouts = this.readouts.values;
    let odds = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      let input = 0;
      for (let i = 0; i < list.length; i++) input += rows[list[i] * UNITS + unit];
      inputs[unit] = input;
      odds += input * readouts[readout + unit] + Math.max(input, 0) * readouts[readout + UNITS + unit];
    }
    return logistic(odds);
  }

  private addSlopes({ list, readout }: Example, inputs: Float32Array, error: number): void {
    const { slopes, readouts } = this;
    const rows = this.features.slopes;
    for (let unit = 0; unit < UNITS; unit++) {
      const at = readout + unit;
      readouts.slopes[at] += error * inputs[unit];
      readouts.slopes[at + UNITS] += error * Math.max(inputs[unit], 0);
      slopes[unit] = error * (readouts.values[at] + (inputs[unit] > 0 ? readouts.values[at + UNITS] : 0));
    }
    for (let i = 0; i < list.length; i++) {
      for (let unit = 0, at = list[i] * UNITS; unit < UNITS; unit++) rows[at++] += slopes[unit];
    }
  }
}
