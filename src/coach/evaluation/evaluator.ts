import { COLUMNS } from '../../rules/table.js';
import { reserve } from '../../search/buffers.js';
import type { Piles } from '../piles.js';
import type { Unseen } from '../unseen.js';
import { Features } from './features.js';
import ONE_SUIT from './weights/1.json' with { type: 'json' };
import TWO_SUITS from './weights/2.json' with { type: 'json' };
import FOUR_SUITS from './weights/4.json' with { type: 'json' };

/** A weight is stored as a whole number of these parts of one unit of log odds. */
export const WEIGHT_PARTS = 1000;

const unpack = (blocks: number[][]): Float32Array => Float32Array.from(blocks.flat(), (parts) => parts / WEIGHT_PARTS);

/** The weights for a table with this many suits in play. Three suits lie halfway between two and four. */
export function storedWeights(suits: number): Float32Array {
  if (suits !== 3) return unpack(suits === 4 ? FOUR_SUITS : suits === 2 ? TWO_SUITS : ONE_SUIT);
  const four = unpack(FOUR_SUITS);
  return unpack(TWO_SUITS).map((weight, i) => (weight + four[i]) / 2);
}

export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** Estimates the log odds of winning from a state where a card is about to turn over, or ten to be dealt. */
export class Evaluator {
  private readonly features: Features;
  /** Two entries a column, before a turn and before a deal: its worth, and the stage plus one that it holds for. */
  private readonly worth: Float32Array;
  private readonly stages: Uint8Array;
  private readonly loaded: Float32Array[] = [];
  private weights: Float32Array = new Float32Array(0);
  private unseenWorth = 0;

  constructor(
    private readonly piles: Piles,
    private readonly weightsFor = storedWeights,
  ) {
    this.features = new Features(piles);
    this.worth = reserve(Float32Array, 2 * piles.top.length);
    this.stages = reserve(Uint8Array, 2 * piles.top.length);
  }

  /** Call it before the piles are cleared. */
  forget(): void {
    this.stages.fill(0, 0, 2 * this.piles.size);
  }

  enter(unseen: Unseen): void {
    this.loaded[unseen.suits] ??= this.weightsFor(unseen.suits);
    this.weights = this.loaded[unseen.suits];
    this.features.addUnseen(unseen);
    this.unseenWorth = this.takeSum();
  }

  odds(state: Int32Array, at: number, dealing: boolean): number {
    const columns = this.columnsWorth(state, at, Number(dealing));
    this.features.addTable(state, at, Number(dealing));
    return this.unseenWorth + columns + this.takeSum();
  }

  private columnsWorth(state: Int32Array, at: number, kind: number): number {
    const { features, worth, stages } = this;
    let sum = 0;
    for (let i = 0; i < COLUMNS; i++) {
      const entry = 2 * state[at + i] + kind;
      if (stages[entry] !== features.stage + 1) {
        stages[entry] = features.stage + 1;
        features.addColumn(state[at + i], kind);
        worth[entry] = this.takeSum();
      }
      sum += worth[entry];
    }
    return sum;
  }

  private takeSum(): number {
    const { features, weights } = this;
    let sum = 0;
    for (let i = 0; i < features.size; i++) sum += weights[features.list[i]];
    features.size = 0;
    return sum;
  }
}
