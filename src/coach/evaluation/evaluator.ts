import { COLUMNS } from '../../rules/table.js';
import { reserve } from '../../search/buffers.js';
import type { Piles } from '../table/piles.js';
import type { Unseen } from '../table/unseen.js';
import { Features } from './features.js';
import { Network, readoutOf, STORED_WEIGHTS } from './network.js';

/** The network's spare rows hold these sums. Each column has two, before a turn and before a deal. */
const SUMS = { table: 0, unseen: 1, columns: 2 };

/** Estimates the log odds of winning from a state where a card is about to turn over, or ten to be dealt. */
export class Evaluator {
  /** Holds what was read from the state last evaluated. */
  readonly features: Features;
  private readonly network: Network;
  /** For each of the columns' sums, the stage plus one that it holds for. */
  private readonly stages: Uint8Array;
  private readout = 0;

  constructor(
    private readonly piles: Piles,
    weights = STORED_WEIGHTS,
  ) {
    this.features = new Features(piles);
    this.stages = reserve(Uint8Array, 2 * piles.top.length);
    this.network = new Network(weights, SUMS.columns + this.stages.length);
  }

  /** Call it before the piles are cleared. */
  forget(): void {
    this.stages.fill(0, 0, 2 * this.piles.size);
  }

  enter(unseen: Unseen): void {
    this.readout = readoutOf(unseen.suits, unseen.dealsLeft, 0);
    this.features.addUnseen(unseen);
    this.takeSum(SUMS.unseen);
  }

  odds(state: Int32Array, at: number, dealing: boolean): number {
    const { features, network, stages } = this;
    const kind = Number(dealing);
    for (let i = 0; i < COLUMNS; i++) {
      const entry = 2 * state[at + i] + kind;
      if (stages[entry] === features.stage + 1) continue;
      stages[entry] = features.stage + 1;
      features.addColumn(state[at + i], kind);
      this.takeSum(SUMS.columns + entry);
    }
    for (let i = 0; i < COLUMNS; i++) features.add(network.firstSpare + SUMS.columns + 2 * state[at + i] + kind);
    features.add(network.firstSpare + SUMS.unseen);
    features.addTable(state, at, kind);
    this.takeSum(SUMS.table);
    return network.read(network.firstSpare + SUMS.table, this.readout + kind);
  }

  private takeSum(spare: number): void {
    const { features, network } = this;
    network.sum(features.list, features.size, network.firstSpare + spare);
    features.size = 0;
  }
}
