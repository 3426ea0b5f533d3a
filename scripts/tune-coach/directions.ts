// The broad ways in which nudging may push the weights. Each push is about as large as it can be without harm.
import type { Block } from '../../src/coach/evaluation/blocks.js';
import * as blocks from '../../src/coach/evaluation/blocks.js';
import { weights } from './self-play.js';

/** A push to a block's weights, given by the cell's place on each axis. */
function direction({ first, size, axes }: Block, push: (...place: number[]) => number): Float32Array {
  const pushes = new Float32Array(weights.length);
  const strides = axes.map((_, i) => axes.slice(i + 1).reduce((product, length) => product * length, 1));
  for (let cell = 0; cell < size; cell++) {
    pushes[first + cell] = push(...axes.map((length, i) => Math.floor(cell / strides[i]) % length));
  }
  return pushes;
}

export const SHARED_DIRECTIONS = [
  direction(blocks.START, (_deck, dealing) => 0.2 * dealing),
  direction(blocks.CUT, () => 0.03),
  direction(blocks.BASE, (_stage, footing) => (footing > 0 ? 0.05 : 0)),
  direction(blocks.GAPS, (_kind, _deals, gaps) => 0.12 * gaps),
  direction(blocks.GAPS, (_kind, _deals, _gaps, nearGaps) => 0.1 * nearGaps),
  direction(blocks.CLEAR, (_kind, _deals, clear) => 0.1 * clear),
  direction(blocks.RUN_STAGE, (_stage, length) => 0.0025 * (length + 1) ** 2),
  direction(blocks.KING_OVER, () => 0.12),
  direction(blocks.TURNING, (_stage, hidden) => 0.03 * (2 - hidden)),
  direction(blocks.SUIT, (_kind, _stage, missing, far) => (missing === 0 ? 0.025 * (7 - far) : 0)),
  direction(blocks.SETS, (_deck, _stage, finished) => 0.2 * finished),
];

/** One-suit games are quick, so there are enough of them to tell more directions apart. */
export const ONE_SUIT_DIRECTIONS = [
  direction(blocks.START, (_deck, dealing) => 0.21 * dealing),
  direction(blocks.SHAPE, (_stage, hidden) => 0.035 * hidden),
  direction(blocks.SHAPE, (_stage, hidden) => 0.008 * (hidden - 2.5) ** 2),
  direction(blocks.SHAPE, (_stage, _hidden, sequences) => 0.04 * sequences),
  direction(blocks.SHAPE, (_stage, _hidden, sequences) => 0.01 * (sequences - 2) ** 2),
  direction(blocks.SHAPE, (_stage, hidden, sequences) => 0.01 * (hidden - 2) * (sequences + 1)),
  direction(blocks.TURNING, (_stage, hidden) => 0.035 * (2 - hidden)),
  direction(blocks.GAPS, (_kind, _deals, gaps) => 0.18 * gaps),
  direction(blocks.GAPS, (_kind, _deals, _gaps, nearGaps) => 0.14 * nearGaps),
  direction(blocks.CLEAR, (_kind, _deals, clear) => 0.1 * clear),
  ...[0, 1].flatMap((only) => [
    direction(blocks.OPEN, (kind, _deals, ranks) => (kind === only ? 0.05 * (ranks - 6) : 0)),
    direction(blocks.TURNS, (kind, _deals, _room, turns) => (kind === only ? 0.085 * turns : 0)),
  ]),
  direction(blocks.LUCK, (_deals, _room, _hidden, chance) => 0.035 * (chance - 4)),
  direction(blocks.LUCK_GAP, (_deals, _room, chance) => 0.05 * chance),
  direction(blocks.LUCK_TURN, (_deals, _room, chance) => 0.035 * chance),
  direction(blocks.RUN_STAGE, (_stage, length) => 0.02 * (length + 1)),
  direction(blocks.RUN_STAGE, (_stage, length) => 0.003 * (length + 1) ** 2),
  direction(blocks.SETS, (_deck, _stage, finished) => 0.25 * finished),
  direction(blocks.KING_OVER, () => 0.1),
  direction(blocks.END, (_kind, depth, rank) => (depth === 0 && rank === 0 ? 0.07 : 0)),
  direction(blocks.END, (_kind, depth, rank) => (depth === 0 ? 0.008 * (rank - 6) : 0)),
  direction(blocks.BASE, (_stage, footing, rank) => (footing > 0 ? 0.008 * (rank - 6) : 0)),
  direction(blocks.BASE, (_stage, footing, rank) => (footing === 0 ? 0.014 * (rank - 6) : 0)),
  direction(blocks.DIG, (_kind, _gaps, _cover, _sequences, homeless) => 0.04 * homeless),
  direction(blocks.SUIT, (_kind, _stage, missing, far) => (missing === 0 ? 0.035 * (7 - far) : 0)),
  direction(blocks.BREAK, (_depth, rise) => (rise > 12 ? 0.04 : 0)),
];
