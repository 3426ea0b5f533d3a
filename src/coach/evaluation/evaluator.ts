import { COLUMNS } from '../../rules/table.js';
import { reserve } from '../../search/buffers.js';
import type { Piles } from '../table/piles.js';
import type { Unseen } from '../table/unseen.js';
import { STAGE_OF } from './blocks.js';
import { addColumn, addTable, addUnseen } from './features.js';
import { Network, readoutOf, STORED_WEIGHTS } from './network.js';
import { Reading } from './reading.js';

/** The network's spare rows hold these sums. Each column has two, before a turn and before a deal. */
const SUMS = { table: 0, unseen: 1, columns: 2 };

/** Estimates the log odds of winning from a state where a card is about to turn over, or ten to be dealt. */
export class Evaluator {
  /** Holds what was read from the state last evaluated. */
  readonly reading: Reading;
  private readonly network: Network;
  /** For each of the columns' sums, the stage plus one that it holds for. */
  private readonly stages: Uint8Array;
  private readout = 0;

  constructor(
    private readonly piles: Piles,
    weights = STORED_WEIGHTS,
  ) {
    this.reading = new Reading(piles);
    this.stages = reserve(Uint8Array, 2 * piles.top.length);
    this.network = new Network(weights, SUMS.columns + this.stages.length);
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
    const { reading, network, stages } = this;
    const deal = Number(dealing);
    const stage = STAGE_OF[reading.dealsLeft] + 1;
    for (let i = 0; i < COLUMNS; i++) {
      const entry = 2 * state[at + i] + deal;
      if (stages[entry] === stage) continue;
      stages[entry] = stage;
      addColumn(reading, state[at + i], deal);
      this.takeSum(SUMS.columns + entry);
    }
    for (let i = 0; i < COLUMNS; i++) reading.add(network.firstSpare + SUMS.columns + 2 * state[at + i] + deal);
    reading.add(network.firstSpare + SUMS.unseen);
    addTable(reading, state, at, deal);
    this.takeSum(SUMS.table);
    return network.read(network.firstSpare + SUMS.table, this.readout + deal);
  }

  private takeSum(spare: number): void {
    const { reading, network } = this;
    network.sum(reading.features, reading.size, network.firstSpare + spare);
    reading.size = 0;
  }
}
