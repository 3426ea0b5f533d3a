import { COLUMNS } from '../../rules/table.js';
import { reserve } from '../../search/buffers.js';
import type { Piles } from '../piles.js';
import type { Unseen } from '../unseen.js';
import { Features } from './features.js';
import ONE_SUIT from './weights/one-suit.json' with { type: 'json' };
import SHARED from './weights/shared.json' with { type: 'json' };

/** A weight is stored as a whole number of these parts of one unit of log odds. */
export const WEIGHT_PARTS = 1000;

/** A one-suit game has its own weights: with no suits to sort, turning cards counts for more than tidiness. */
const STORED = { shared: SHARED, 'one-suit': ONE_SUIT };

export type WeightSet = keyof typeof STORED;
export type WeightSets = Readonly<Record<WeightSet, Float32Array>>;

/** The evaluation's weights, which scripts/tune-coach writes, one list for each block. */
export const loadWeights = (set: WeightSet): Float32Array =>
  Float32Array.from(STORED[set].flat(), (weight) => weight / WEIGHT_PARTS);

export const chanceOf = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** Estimates the log odds of winning from a state where a card is about to turn over, or ten to be dealt. */
export class Evaluator {
  private readonly features: Features;
  /** Two entries a column, before a turn and before a deal: its worth, and the stage plus one that it holds for. */
  private readonly worth: Float32Array;
  private readonly stages: Uint8Array;
  private weights: Float32Array;
  private unseenWorth = 0;

  constructor(
    private readonly piles: Piles,
    private readonly sets: WeightSets,
  ) {
    this.weights = sets.shared;
    this.features = new Features(piles);
    this.worth = reserve(Float32Array, 2 * piles.top.length);
    this.stages = reserve(Uint8Array, 2 * piles.top.length);
  }

  /** Call it before the piles are cleared. */
  forget(): void {
    this.stages.fill(0, 0, 2 * this.piles.size);
  }

  enter(unseen: Unseen): void {
    this.weights = this.sets[unseen.suits === 1 ? 'one-suit' : 'shared'];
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
