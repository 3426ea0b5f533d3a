// Tunes the judge's weights by self-play with a narrow beam on the seeds tune-N. It starts from src/coach/weights.json
// and rewrites it after each round.
//
//   npx tsx scripts/tune-coach.ts fit|nudge [ROUNDS] [GAMES A ROUND] [WIDTH]
//
// `fit` fits every weight to all games so far by temporal differences: the chance of winning from each ending should
// match what followed. It takes Newton steps, because the features overlap so much that plain gradient descent hardly
// moves the weights that tell two similar tables apart.
//
// `nudge` comes last. Weights that predict best do not play best, so it plays each deal twice, pushed one way and the
// other along a few broad directions, and drifts towards the side that won (SPSA).

import { writeFileSync } from 'node:fs';
import { showCards } from '../src/coach/chance.js';
import { DEAD_END, WON } from '../src/coach/endings.js';
import { Features } from '../src/coach/features.js';
import type { Grid } from '../src/coach/grid.js';
import * as grids from '../src/coach/grids.js';
import { chanceOf } from '../src/coach/judge.js';
import { Lookahead } from '../src/coach/lookahead.js';
import { sceneOf } from '../src/coach/scene.js';
import { loadWeights, WEIGHT_PARTS } from '../src/coach/weights.js';
import { dealPosition } from '../src/game/deal.js';
import { tableOf } from '../src/game/position.js';
import { codeOf } from '../src/search/codes.js';

const [method, ...sizes] = process.argv.slice(2);
const [rounds = 6, gamesPerRound = method === 'fit' ? 9000 : 1000, width = 6] = sizes.map(Number);

/** How far an ending's target looks past the next ending. */
const LAMBDA = 0.4;
/** How hard the weights are pulled towards zero, and how alike two neighbours in a grid are expected to be. */
const RIDGE = 20;
const LIKENESS = 0.9;
const NEWTON_STEPS = 9;
const MOMENTUM = 0.5;
/** The curvature only scales the steps, so a sample of the endings is enough for it. */
const CURVATURE_SAMPLE = 40_000;
/** How many pushes the weights drift in a round, for each unit of reward that one push gains in a game. */
const DRIFT = 15;

const weights = loadWeights();
const SIZE = weights.length;
const look = new Lookahead(weights);
const features = new Features(look.piles);

interface Played {
  /** The features of each ending that the coach chose. */
  readonly endings: readonly Uint16Array[];
  /** 1 for a win. A loss earns a little for getting far, so that hopeless games are still played with sense. */
  readonly reward: number;
}

function selfPlay(n: number): Played {
  const suits = n % 20 === 0 ? 1 : n % 20 < 5 ? 2 : 4;
  const start = dealPosition({ seed: `tune-${n}`, suits, relaxed: n % 23 === 0, open: n % 101 === 0 });
  const down = start.columns.map((column) => column.down.map(codeOf));
  const stock = start.stock.map(codeOf).reverse();
  const { piles, tree } = look;
  const endings: Uint16Array[] = [];
  look.clear();
  let state = piles.load(tableOf(start));
  let scene = sceneOf(tableOf(start));
  for (;;) {
    look.search(state, scene, width, false);
    if (look.endings.odds < DEAD_END / 2) look.search(state, scene, 8 * width, false);
    const { best } = look.endings;
    if (best && best.odds > WON / 2) return { endings, reward: 1 };
    if (best) state = tree.stateOf(best.node);
    if (!best || best.odds < DEAD_END / 2) break;
    const kind = Number(best.dealing);
    features.size = 0;
    features.addScene(scene);
    for (const column of state) features.addColumn(column, kind);
    features.addTable(state, 0, kind);
    endings.push(Uint16Array.from(features.list.subarray(0, features.size)));
    scene = showCards(piles, state, scene, best.dealing, (column, dealt) => (dealt ? stock : down[column]).pop() ?? 0);
  }
  const cards = state.reduce((sum, column) => sum + piles.height[column], 0);
  return { endings, reward: 0.12 * (1 - cards / 104) + 0.06 * (1 - down.flat().length / 44) };
}

function chanceAt(ending: Uint16Array): number {
  let odds = 0;
  for (let i = 0; i < ending.length; i++) odds += weights[ending[i]];
  return chanceOf(odds);
}

type Cell = readonly [row: number, column: number, value: number];

/** The prior's precision matrix: along each axis of a grid, the weights are a first-order autoregression. */
const PRIOR: Cell[] = grids.GRIDS.flatMap(({ first, axes }) => {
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

function fit(games: readonly Played[]): void {
  const factor = factorise(curvature(games));
  const speed = new Float64Array(SIZE);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    for (const [i, push] of divide(errors(games), factor).entries()) {
      speed[i] = MOMENTUM * speed[i] + push;
      weights[i] += speed[i];
    }
  }
}

/** A push to a grid's weights, given by the cell's place on each axis. */
function direction({ first, size, axes }: Grid, push: (...place: number[]) => number): Float32Array {
  const pushes = new Float32Array(SIZE);
  const strides = axes.map((_, i) => axes.slice(i + 1).reduce((product, length) => product * length, 1));
  for (let cell = 0; cell < size; cell++) {
    pushes[first + cell] = push(...axes.map((length, i) => Math.floor(cell / strides[i]) % length));
  }
  return pushes;
}

const DIRECTIONS = [
  direction(grids.START, (_deck, dealing) => 0.2 * dealing),
  direction(grids.CUT, () => 0.03),
  direction(grids.BASE, (_stage, footing) => (footing > 0 ? 0.05 : 0)),
  direction(grids.GAPS, (_kind, _deals, gaps) => 0.12 * gaps),
  direction(grids.GAPS, (_kind, _deals, _gaps, nearGaps) => 0.1 * nearGaps),
  direction(grids.CLEAR, (_kind, _deals, clear) => 0.1 * clear),
  direction(grids.RUN_STAGE, (_stage, length) => 0.0025 * (length + 1) ** 2),
  direction(grids.KING_OVER, () => 0.12),
  direction(grids.TURNING, (_stage, hidden) => 0.03 * (2 - hidden)),
  direction(grids.SUIT, (_kind, _stage, missing, far) => (missing === 0 ? 0.025 * (7 - far) : 0)),
  direction(grids.SETS, (_deck, _stage, finished) => 0.2 * finished),
];

function pushFrom(centre: Float32Array, amounts: readonly number[]): void {
  weights.set(centre);
  for (const [k, pushes] of DIRECTIONS.entries()) for (let i = 0; i < SIZE; i++) weights[i] += amounts[k] * pushes[i];
}

function nudgeRound(round: number): Played[] {
  const centre = weights.slice();
  const drift = DIRECTIONS.map(() => 0);
  const pairs = Array.from({ length: gamesPerRound / 2 }, (_, i) => {
    const signs = DIRECTIONS.map(() => (Math.random() < 0.5 ? -1 : 1));
    const [up, down] = [signs, signs.map((sign) => -sign)].map((amounts) => {
      pushFrom(centre, amounts);
      return selfPlay(round * gamesPerRound + i);
    });
    for (const [k, sign] of signs.entries()) drift[k] += (DRIFT * sign * (up.reward - down.reward)) / gamesPerRound;
    return [up, down];
  });
  pushFrom(centre, drift);
  return pairs.flat();
}

const history: Played[][] = [];

function fitRound(round: number): Played[] {
  history.push(Array.from({ length: gamesPerRound }, (_, i) => selfPlay(round * gamesPerRound + i)));
  fit(history.flat());
  return history[round];
}

if (method !== 'fit' && method !== 'nudge') throw new Error('the first argument is fit or nudge');
for (let round = 0; round < rounds; round++) {
  const games = method === 'fit' ? fitRound(round) : nudgeRound(round);
  console.log(`round ${round + 1}: won ${games.filter(({ reward }) => reward === 1).length} of ${games.length}`);
  const whole = Array.from(weights, (weight) => Math.round(weight * WEIGHT_PARTS));
  const lists = grids.GRIDS.map(({ first, size }) => whole.slice(first, first + size));
  writeFileSync(new URL('../src/coach/weights.json', import.meta.url), `${JSON.stringify(lists)}\n`);
}
