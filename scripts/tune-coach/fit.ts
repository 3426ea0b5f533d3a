// Temporal differences: the chance of winning from each ending should match what followed, less the luck of the cards.
import seedrandom from 'seedrandom';
import { BLOCKS } from '../../src/coach/evaluation/blocks.js';
import { logistic } from '../../src/coach/evaluation/evaluator.js';
import { Features } from '../../src/coach/evaluation/features.js';
import { Piles } from '../../src/coach/piles.js';
import { type Played, unpack } from './games.js';

/** How far an ending's target looks past the next ending. */
const LAMBDA = 0.6;

/** How alike the changes to two neighbours in a block are expected to be, and how hard all are pulled towards none. */
const LIKENESS = 0.85;
const RIDGE = 40;

/** Adam's step size and rates of forgetting, and the games in a batch. */
const ADAM = { rate: 0.0003, mean: 0.1, square: 0.005, games: 8 };

interface Lesson {
  readonly endings: readonly { readonly features: Uint16Array; readonly luck: number }[];
  readonly reward: number;
}

const piles = new Piles(1 << 16);
const features = new Features(piles);

export function lessonOf({ choices, reward }: Played, suits: number): Lesson {
  piles.clear();
  const endings = choices.map((choice) => {
    const { state, unseen, dealing, luck } = unpack(piles, choice, suits);
    features.size = 0;
    features.addUnseen(unseen);
    for (const column of state) features.addColumn(column, Number(dealing));
    features.addTable(state, 0, Number(dealing));
    return { features: new Uint16Array(features.list.subarray(0, features.size)), luck };
  });
  return { endings, reward };
}

/** Adds how much higher the game's targets would like each weight to be. Returns the sum of the squared errors. */
function addErrors({ endings, reward }: Lesson, weights: Float32Array, gradient: Float64Array): number {
  let squares = 0;
  for (let i = endings.length - 1, target = reward; i >= 0; i--) {
    const list = endings[i].features;
    let odds = 0;
    for (let k = 0; k < list.length; k++) odds += weights[list[k]];
    const chance = logistic(odds);
    const error = target - endings[i].luck - chance;
    for (let k = 0; k < list.length; k++) gradient[list[k]] += error;
    squares += error * error;
    target = chance + LAMBDA * error;
  }
  return squares;
}

/** Each cell with the one before it on an axis, in an order in which changes can be passed along. */
const NEIGHBOURS = Int32Array.from(
  BLOCKS.flatMap(({ first, size, axes }) => {
    let stride = size;
    return axes.flatMap((length) => {
      stride /= length;
      const cells = Array.from({ length: size }, (_, cell) => cell);
      return cells.flatMap((cell) => (Math.floor(cell / stride) % length ? [first + cell, first + cell - stride] : []));
    });
  }),
);
const OWN = Math.sqrt(1 - LIKENESS ** 2);

/** Turns independent changes into ones that neighbours share, in place. */
function smooth(values: Float64Array): void {
  for (let i = 0; i < NEIGHBOURS.length; i += 2) {
    values[NEIGHBOURS[i]] = OWN * values[NEIGHBOURS[i]] + LIKENESS * values[NEIGHBOURS[i + 1]];
  }
}

/** The transpose of `smooth`. */
function gather(values: Float64Array): void {
  for (let i = NEIGHBOURS.length - 2; i >= 0; i -= 2) {
    values[NEIGHBOURS[i + 1]] += LIKENESS * values[NEIGHBOURS[i]];
    values[NEIGHBOURS[i]] *= OWN;
  }
}

/** Changes the weights in place, by steps that shrink to nothing. Returns the mean squared error of a game at the end. */
export function fit(weights: Float32Array, lessons: readonly Lesson[], passes: number): number {
  const random = seedrandom('fit');
  const start = weights.slice();
  const [change, gradient, mean, square] = Array.from({ length: 4 }, () => new Float64Array(weights.length));
  const steps = Math.ceil((passes * lessons.length) / ADAM.games);
  let queue: Lesson[] = [];
  for (let step = 1; step <= steps; step++) {
    if (queue.length < ADAM.games) queue = [...lessons];
    gradient.fill(0);
    for (let i = 0; i < ADAM.games; i++) {
      const taken = Math.floor(random() * queue.length);
      addErrors(queue[taken], weights, gradient);
      queue[taken] = queue[queue.length - 1];
      queue.pop();
    }
    gather(gradient);
    const rate = ADAM.rate * (1 - step / steps) * Math.min(1, step / 50);
    const unbiased = 1 / (1 - (1 - ADAM.square) ** step);
    const pull = (RIDGE * ADAM.games) / lessons.length;
    for (let i = 0; i < weights.length; i++) {
      const slope = gradient[i] - pull * change[i];
      mean[i] += ADAM.mean * (slope - mean[i]);
      square[i] += ADAM.square * (slope * slope - square[i]);
      change[i] += (rate * mean[i]) / (Math.sqrt(square[i] * unbiased) + 1e-3);
    }
    gradient.set(change);
    smooth(gradient);
    for (let i = 0; i < weights.length; i++) weights[i] = start[i] + gradient[i];
  }
  return lessons.reduce((sum, lesson) => sum + addErrors(lesson, weights, gradient), 0) / lessons.length;
}
