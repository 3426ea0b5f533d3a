// A small neural network. Each feature has a weight for each hidden unit, and a unit's input is the sum of those of the
// table's features. A readout turns the inputs into log odds.
import { COLUMNS } from '../../rules/table.js';
import { reserve } from '../../search/buffers.js';
import type { Piles } from '../table/piles.js';
import type { Unseen } from '../table/unseen.js';
import { STAGE_OF } from './blocks.js';
import { addColumn, addTable, addUnseen } from './features.js';
import { Reading } from './reading.js';
import STORED from './weights.json' with { type: 'json' };

export const UNITS = 8;

/** Weights are whole numbers of these parts, so that sums are exact and the same on every machine. */
export const PARTS = { features: 500, readouts: 10_000 };

export interface Weights {
  /** For each feature, a weight for each unit. */
  readonly features: readonly (readonly number[])[];
  /** For each readout, a weight for each unit's input, and then one for each input that is above 0. */
  readonly readouts: readonly (readonly number[])[];
}

export const STORED_WEIGHTS: Weights = STORED;

/** There is a readout for each number of suits in play, each number of deals left, before a turn and before a deal. */
export const READOUT_AXES = [4, 6, 2];
export const readoutOf = (suits: number, dealsLeft: number, dealing: number): number =>
  ((Math.max(suits, 1) - 1) * READOUT_AXES[1] + dealsLeft) * READOUT_AXES[2] + dealing;

/** Spare rows after the features' weights hold these sums. Each column has two, before a turn and before a deal. */
const SUMS = { table: 0, unseen: 1, columns: 2 };

/** Estimates the log odds of winning from a state where a card is about to turn over, or ten to be dealt. */
export class Evaluator {
  /** Holds what was read from the state last evaluated. */
  readonly reading: Reading;
  private readonly rows: Int32Array;
  private readonly firstSpare: number;
  private readonly readouts: Int32Array;
  /** For each of the columns' sums, the stage plus one that it holds for. */
  private readonly stages: Uint8Array;
  private readout = 0;

  constructor(
    private readonly piles: Piles,
    { features, readouts } = STORED_WEIGHTS,
  ) {
    this.reading = new Reading(piles);
    this.stages = reserve(Uint8Array, 2 * piles.top.length);
    this.firstSpare = features.length;
    this.rows = reserve(Int32Array, (features.length + SUMS.columns + this.stages.length) * UNITS);
    this.rows.set(features.flat());
    this.readouts = Int32Array.from(readouts.flat());
  }

  /** Call it before the piles are cleared. */
  forget(): void {
    this.stages.fill(0, 0, 2 * this.piles.size);
  }

  /** Call it before `odds`, and again whenever cards have shown. */
  setUnseen(unseen: Unseen): void {
    this.readout = readoutOf(unseen.suits, unseen.dealsLeft, 0);
    addUnseen(this.reading, unseen);
    this.takeSum(SUMS.unseen);
  }

  odds(state: Int32Array, at: number, dealing: boolean): number {
    const { reading, stages, firstSpare } = this;
    const deal = Number(dealing);
    const stage = STAGE_OF[reading.dealsLeft] + 1;
    for (let i = 0; i < COLUMNS; i++) {
      const entry = 2 * state[at + i] + deal;
      if (stages[entry] === stage) continue;
      stages[entry] = stage;
      addColumn(reading, state[at + i], deal);
      this.takeSum(SUMS.columns + entry);
    }
    for (let i = 0; i < COLUMNS; i++) reading.add(firstSpare + SUMS.columns + 2 * state[at + i] + deal);
    reading.add(firstSpare + SUMS.unseen);
    addTable(reading, state, at, deal);
    this.takeSum(SUMS.table);
    return this.readOut(firstSpare + SUMS.table, this.readout + deal);
  }

  /** Adds up the rows that the reading lists, and empties it. The units are spelt out, which keeps them in registers. */
  private takeSum(spare: number): void {
    const { rows } = this;
    const { features, size } = this.reading;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let i = 0; i < size; i++) {
      const at = features[i] << 3;
      a = (a + rows[at]) | 0;
      b = (b + rows[at | 1]) | 0;
      c = (c + rows[at | 2]) | 0;
      d = (d + rows[at | 3]) | 0;
      e = (e + rows[at | 4]) | 0;
      f = (f + rows[at | 5]) | 0;
      g = (g + rows[at | 6]) | 0;
      h = (h + rows[at | 7]) | 0;
    }
    const at = (this.firstSpare + spare) << 3;
    rows[at] = a;
    rows[at | 1] = b;
    rows[at | 2] = c;
    rows[at | 3] = d;
    rows[at | 4] = e;
    rows[at | 5] = f;
    rows[at | 6] = g;
    rows[at | 7] = h;
    this.reading.size = 0;
  }

  /** The log odds, when a row holds the units' inputs. */
  private readOut(row: number, readout: number): number {
    const { rows, readouts } = this;
    let odds = 0;
    for (let unit = 0, at = readout * 2 * UNITS; unit < UNITS; unit++, at++) {
      const input = rows[row * UNITS + unit];
      odds += input * (readouts[at] + (readouts[at + UNITS] & ~(input >> 31)));
    }
    return odds / (PARTS.features * PARTS.readouts);
  }
}
