// Fits the guide's prices by simultaneous perturbation (SPSA): all are nudged at random, one way and then the other, the
// same tables are searched with both sets, and the prices move towards the set that found more for its nodes.
import seedrandom from 'seedrandom';
import { logistic, type Weights } from '../../src/coach/evaluation/network.js';
import { Beam } from '../../src/coach/planning/beam.js';
import type { GuidePrices } from '../../src/coach/planning/guide.js';
import { showCards, shuffled, unseenCards } from '../../src/coach/table/unseen.js';
import { type Packed, unpack } from './games.js';

type Name = keyof GuidePrices;

/** The size of a nudge. Most prices are in the guide's own units, and these are in others or are paid many times. */
const NUDGE = 8;
const SMALL_NUDGES: Partial<Record<Name, number>> = {
  mess: 0.08,
  moveMade: 0.5,
  assembly: 1,
  closeAssembly: 2,
  digging: 1,
  move: 1,
  joinedCard: 1,
  sequenceLeft: 3,
  staleColumns: 3,
  sameDigging: 3,
  shortfall: 0.15,
  turnShortfall: 0.05,
  dealShortfall: 0.05,
  patience: 0.6,
  patienceForWidth: 0.2,
};

/** The widths that the prices must suit, from the rollouts' upwards. */
const WIDTHS = [4, 10, 25, 50];

/** The chance that twice the nodes would have to gain, to be worth their time. */
const DOUBLING = 0.002;

/** How many nudges the prices move for a whole chance gained, and the most gain that one table may count for. */
const STEP = { rate: 1, mostGain: 0.05 };

/** Each trial searches the table after one of the endings twice. */
export function fitGuide(
  stored: GuidePrices,
  weights: Weights,
  endings: readonly Packed[],
  trials: number,
): GuidePrices {
  const random = seedrandom('guide');
  const names = Object.keys(stored) as Name[];
  const prices = { ...stored };
  const nudged = { ...stored };
  const beam = new Beam(weights, { early: nudged, late: nudged });

  for (let trial = 0; trial < trials; trial++) {
    beam.clear();
    const { state, unseen, dealing } = unpack(beam.piles, endings[Math.floor(random() * endings.length)]);
    const cards = shuffled(unseenCards(unseen), trial);
    const after = showCards(beam.piles, state, unseen, dealing, () => cards.splice(0, 1)[0]);
    const nudges = names.map((name) => (SMALL_NUDGES[name] ?? NUDGE) * (random() < 0.5 ? -1 : 1));
    const [up, down] = [1, -1].map((sign) => {
      for (const [i, name] of names.entries()) nudged[name] = prices[name] + sign * nudges[i];
      beam.search(state, after, WIDTHS[trial % WIDTHS.length]);
      return logistic(beam.endings.best?.score ?? -Infinity) - DOUBLING * Math.log2(beam.tree.size);
    });
    const gain = Math.max(-STEP.mostGain, Math.min(up - down, STEP.mostGain));
    for (const [i, name] of names.entries()) prices[name] += STEP.rate * (1 - trial / trials) * gain * nudges[i];
  }
  for (const name of names) prices[name] = Number(prices[name].toPrecision(3));
  return prices;
}
