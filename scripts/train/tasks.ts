// What a worker thread can be asked to do. Each result depends on its input alone, and not on which thread has it.
import { parentPort } from 'node:worker_threads';
import type { Weights } from '../../src/coach/evaluation/network.js';
import { Beam } from '../../src/coach/planning/beam.js';
import type { Prices } from '../../src/coach/planning/guide.js';
import { type DealOptions, dealPosition } from '../../src/game/deal.js';
import { easeOf } from '../../src/review/difficulty.js';
import { calibrationGame } from './calibration.js';
import { type Effort, SelfPlay } from './self-play.js';

interface Batch {
  readonly weights: Weights;
  readonly prices: Prices;
  readonly effort: Effort;
  readonly deals: readonly DealOptions[];
}

/** Wider than in training, so that the guide counts for less, as it does for the full coach. */
const COMPARING: Effort = { width: 6, widely: { early: 0, late: 0 } };

const TASKS = {
  selfPlay({ weights, prices, effort, deals }: Batch) {
    const beam = new Beam(weights, prices);
    return deals.map((deal) => {
      const selfPlay = new SelfPlay(beam, deal, effort);
      return { suits: deal.suits, ...selfPlay.play(), rankings: selfPlay.rankings };
    });
  },
  playOut(deals: readonly DealOptions[]) {
    const beam = new Beam();
    return deals.map((deal) => new SelfPlay(beam, deal, COMPARING).playOut());
  },
  calibrationGame,
  ease: (deal: DealOptions) => easeOf(dealPosition(deal)),
};

export type Tasks = typeof TASKS;

parentPort?.on('message', ({ name, input }: { name: keyof Tasks; input: never }) =>
  parentPort?.postMessage(TASKS[name](input)),
);
