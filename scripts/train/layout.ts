// The part of the network that pays, and so is learnt: about a fifth of its weights. The others are written as zeros or
// as copies. They remain in src/ only because the stored weights, which are older than this trainer, use them.
import * as blocks from '../../src/coach/evaluation/blocks.js';
import { UNITS, type Weights } from '../../src/coach/evaluation/network.js';

export const LEARNT_UNITS = 12;

/**
 * Each block to learn, and how many of its first axes to ignore. Those tell the deals left, or whether a deal is next,
 * and the readouts know both. A new block must be listed here, or its weights stay 0.
 */
const LEARNT = [
  [blocks.IN_PLAY, 0],
  [blocks.START, 0],
  [blocks.SETS, 1],
  [blocks.SURPLUS, 1],
  [blocks.TURNING, 1],
  [blocks.SHAPE, 1],
  [blocks.SHAPE_NOW, 1],
  [blocks.BASE_DEPTH, 1],
  [blocks.END, 1],
  [blocks.CUTS, 1],
  [blocks.RUN, 0],
  [blocks.BREAK, 0],
  [blocks.DEMAND, 1],
  [blocks.SPARES, 1],
  [blocks.NEIGHBOURS, 1],
  [blocks.DIG, 1],
  [blocks.CARRY, 1],
  [blocks.SCARCEST, 1],
  [blocks.EASIEST, 2],
  [blocks.GAPS, 2],
  [blocks.TURNS, 2],
  [blocks.LUCK, 1],
  [blocks.DUG, 2],
  [blocks.DUG_GAP, 2],
  [blocks.DUG_LUCK, 1],
  [blocks.SUIT, 2],
  [blocks.ASSEMBLY, 2],
  [blocks.NEAREST_SUIT, 2],
  [blocks.NEAREST_TURN, 2],
] as const;

/** A stretch of learnt rows, and its axes. */
export interface Shape {
  readonly first: number;
  readonly axes: readonly number[];
}

export const sizeOf = (axes: readonly number[]): number => axes.reduce((product, length) => product * length);

export const SHAPES: Shape[] = [];

export const NO_ROW = -1;

/** For each feature, the learnt row that holds its weights. */
export const ROW_OF = new Int16Array(blocks.BLOCKS.reduce((sum, { size }) => sum + size, 0)).fill(NO_ROW);

let rows = 0;
for (const [block, ignored] of LEARNT) {
  const axes = block.axes.slice(ignored);
  for (let cell = 0; cell < block.size; cell++) ROW_OF[block.first + cell] = rows + (cell % sizeOf(axes));
  SHAPES.push({ first: rows, axes });
  rows += sizeOf(axes);
}

export const ROWS = rows;

const padded = (weights: readonly number[]): number[] => Array.from({ length: UNITS }, (_, unit) => weights[unit] ?? 0);

/** The learnt weights in the shape that the coach reads. */
export const expanded = ({ features, readouts }: Weights): Weights => ({
  features: Array.from(ROW_OF, (row) => padded(row === NO_ROW ? [] : features[row])),
  readouts: readouts.map((row) => [...padded(row.slice(0, LEARNT_UNITS)), ...padded(row.slice(LEARNT_UNITS))]),
});
