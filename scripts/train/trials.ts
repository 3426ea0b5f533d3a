// The tasks that measure a coach. The gate has the new build and the committed one each do their own.
import { Beam } from '../../src/coach/planning/beam.js';
import { type DealOptions, dealPosition } from '../../src/game/deal.js';
import { easeOf } from '../../src/review/fair-play.js';
import { type CoachedGame, coachedGame, positionInDoubt } from '../support/coached-game.js';
import { playQuickly } from './quick-game.js';

/** Wider than in training, so that the guide counts for less, as it does for the full coach. */
const WIDTH = 6;

/** Above this chance the cards make too little difference to be worth measuring. */
const LUCK = { luckBelow: 0.98 };

let beam: Beam | undefined;

export const TASKS = {
  quickGame(deal: DealOptions): number {
    beam ??= new Beam();
    return playQuickly(beam, deal, WIDTH);
  },
  fullGame: (deal: DealOptions): CoachedGame => coachedGame(dealPosition(deal), LUCK),
  doubtfulGame: (deal: DealOptions): CoachedGame => coachedGame(positionInDoubt(deal), LUCK),
  ease: (deal: DealOptions): number => easeOf(dealPosition(deal)),
};
