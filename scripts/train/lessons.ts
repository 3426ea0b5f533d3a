// The tasks that a new network learns from. They run the working copy's code, with the weights that they are given.
import { pathToFileURL } from 'node:url';
import type { Weights } from '../../src/coach/evaluation/evaluator.js';
import { Beam } from '../../src/coach/planning/beam.js';
import type { Prices } from '../../src/coach/planning/guide.js';
import type { DealOptions } from '../../src/game/deal.js';
import type { Played } from './games.js';
import { gatherRankings, type Ranking, tryPrices } from './guide.js';
import { type Effort, SelfPlay } from './self-play.js';
import type * as teacherModule from './teacher.js';

interface Batch {
  readonly weights: Weights;
  readonly deals: readonly DealOptions[];
}

/** The path is that of a bundle of teacher.ts. */
export const loadTeacher = (path: string): Promise<typeof teacherModule> => import(pathToFileURL(path).href);

export const TASKS = {
  async selfPlay({ weights, deals, teacher, effort }: Batch & { teacher: string; effort: Effort }): Promise<Played[]> {
    const beam = new Beam(weights);
    const judge = new (await loadTeacher(teacher)).Teacher();
    return deals.map((deal) => new SelfPlay(beam, judge, deal, effort).play());
  },
  rankings({ weights, deals }: Batch): Ranking[] {
    const beam = new Beam(weights);
    return deals.flatMap((deal) => gatherRankings(beam, deal));
  },
  tryPrices({ weights, deals, choices }: Batch & { choices: readonly Prices[] }): number[][] {
    const beam = new Beam(weights);
    return deals.flatMap((deal) => tryPrices(beam, deal, choices));
  },
};
