// What a new network asks of the shipped one. The trainer loads this file from the last commit, with that commit's
// src/, so the teacher keeps its own features whatever the working copy does to them. Only plain data crosses over.
import * as blocks from '../../src/coach/evaluation/blocks.js';
import { Evaluator, STORED_WEIGHTS, type Weights } from '../../src/coach/evaluation/evaluator.js';
import { Piles } from '../../src/coach/table/piles.js';
import type { Unseen } from '../../src/coach/table/unseen.js';
import { UNKNOWN } from '../../src/search/codes.js';

/** A stretch of rows of weights, and its axes. */
export interface Shape {
  readonly first: number;
  readonly axes: readonly number[];
}

/** A network's weights, and where each block of features lies in them, by its name. */
export interface NamedWeights extends Weights {
  readonly shapes: Readonly<Record<string, Shape>>;
}

export const SHAPES: NamedWeights['shapes'] = Object.fromEntries(
  blocks.BLOCKS.map((block) => {
    const [name] = Object.entries(blocks).find(([, value]) => value === block) ?? [];
    return [name, { first: block.first, axes: block.axes }];
  }),
);

export const WEIGHTS: NamedWeights = { ...STORED_WEIGHTS, shapes: SHAPES };

export class Teacher {
  private readonly piles = new Piles(1 << 18);
  private readonly evaluator = new Evaluator(this.piles);

  /** Forgets every column. */
  start(unseen: Unseen): void {
    this.evaluator.forget();
    this.piles.clear();
    this.evaluator.setUnseen(unseen);
  }

  /** The number by which `odds` knows a column. Its face-up cards are codes, from the covered end. */
  addColumn(hidden: number, up: readonly number[]): number {
    return this.piles.build(new Array(hidden).fill(UNKNOWN), up);
  }

  odds(state: Int32Array, dealing: boolean): number {
    this.piles.describe();
    return this.evaluator.odds(state, 0, dealing);
  }
}
