// The evaluation only estimates what the next cards will allow. A rollout shows cards that might come, and searches for
// what could be done with them.
import { COLUMNS } from '../../rules/table.js';
import { RANK_BITS, UNKNOWN } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import { logistic } from '../evaluation/chance.js';
import { showCards, shuffled, type Unseen, unseenCards } from '../table/unseen.js';
import type { Beam } from './beam.js';
import type { Ending } from './endings.js';

const ROLLOUTS = {
  /** The most lines to try. No further one is, once the searches have reached this many nodes. */
  lines: 6,
  nodes: 25_000,
  /** The weight of the evaluation in a line's new score. The rollouts have the rest. */
  trust: 0.1,
  /** The samples in a round, for a deal. */
  deals: 12,
};

/**
 * By the deals left: how far behind the best a line's score may be, and the width of the search after each card. Both
 * grow late in the game, where the evaluation errs most.
 */
const EFFORT = [
  { margin: 0.8, width: 10 },
  { margin: 0.4, width: 4 },
  { margin: 0.35, width: 3 },
];

/** The widths after a deal, and for a second try where a search finds no way on. */
const WIDTH = { dealt: 8, again: 24 };

const effortFor = ({ dealsLeft }: Unseen): (typeof EFFORT)[0] => EFFORT[Math.min(dealsLeft, EFFORT.length - 1)];

/** A line that a search found, copied out of the tree so that the next search does not overwrite it. */
export interface Candidate {
  readonly compounds: readonly number[];
  readonly state: Int32Array;
  readonly ending: Ending;
  /** Its log odds, by the rollouts if there were any, less its price. */
  readonly score: number;
}

/** Cards that might show, in order, and the share of all possibilities that they stand for. */
export interface Sample {
  readonly cards: readonly number[];
  readonly share: number;
}

/** A turned card is tried once for each rank, and a deal so that every card comes about equally often. */
export function samplesOf(unseen: Unseen, dealing: boolean, round: number): Sample[] {
  const cards = unseenCards(unseen);
  if (dealing) {
    const deals = Math.floor(cards.length / COLUMNS);
    return Array.from({ length: ROLLOUTS.deals }, (_, i) => {
      const order = shuffled(cards, round * ROLLOUTS.deals + Math.floor(i / deals));
      return { cards: [...order.splice((i % deals) * COLUMNS), ...order], share: 1 / ROLLOUTS.deals };
    });
  }
  // Two rounds in a row share a shuffle, and take different cards of a rank from it.
  const order = shuffled(cards, round >> 1);
  return [...new Set(cards.map((card) => card & RANK_BITS))].map((rank) => {
    const copies = order.filter((card) => (card & RANK_BITS) === rank);
    const first = copies[(round & 1) % copies.length];
    return { cards: [first, ...order.toSpliced(order.indexOf(first), 1)], share: copies.length / cards.length };
  });
}

/** The log odds that a quick search finds in a table whose cards have just shown. */
export function quickOdds(beam: Beam, state: Int32Array, unseen: Unseen, dealt: boolean): number {
  beam.search(state, unseen, dealt ? WIDTH.dealt : effortFor(unseen).width);
  if (!beam.endings.hasWayOn) beam.search(state, unseen, WIDTH.again);
  return beam.endings.odds;
}

/** The mean, over one round of samples, of what `chanceOf` makes of the search after each. */
export function meanChance(
  beam: Beam,
  state: Int32Array,
  unseen: Unseen,
  dealing: boolean,
  round: number,
  chanceOf: (odds: number, after: Unseen) => number,
): number {
  let mean = 0;
  for (const { cards, share } of samplesOf(unseen, dealing, round)) {
    const next = state.slice();
    let drawn = 0;
    const after = showCards(beam.piles, next, unseen, dealing, () => cards[drawn++ % cards.length]);
    mean += share * chanceOf(quickOdds(beam, next, after, dealing), after);
  }
  return mean;
}

/**
 * Most endings differ only by moves that can be undone. Two are of one kind if they turn the same card, and leave as
 * many sequences lying on cards that they do not fit.
 */
function kindOf({ piles, tree }: Beam, { node }: Ending): number {
  let turning = 0;
  let breaks = 0;
  for (let i = 0; i < COLUMNS; i++) {
    const column = tree.states[node * COLUMNS + i];
    if (piles.top[column] === UNKNOWN) turning |= 1 << i;
    breaks += piles.sequences[column] - Number(column !== EMPTY && piles.hidden[column] === 0);
  }
  return (breaks << COLUMNS) | turning;
}

const byScore = (one: { score: number }, other: { score: number }): number => other.score - one.score;

/** The best ending of each kind, best first, from the search just made. It must have kept all its endings. */
export function candidatesOf(beam: Beam, most = ROLLOUTS.lines, classify = kindOf): Candidate[] {
  const { tree, endings } = beam;
  const kinds = new Map<number, Ending>();
  for (const ending of endings.all ?? []) {
    const kind = classify(beam, ending);
    if (ending.score > (kinds.get(kind)?.score ?? -Infinity)) kinds.set(kind, ending);
  }
  const best = [...kinds.values()].sort(byScore).slice(0, most);
  return best.map((ending) => {
    const { node, score } = ending;
    return { compounds: tree.pathTo(node), state: tree.stateOf(node), ending, score };
  });
}

/** The small margin keeps the result finite for a sure loss or win. */
const logOdds = (chance: number): number => Math.log((chance + 1e-5) / (1 + 1e-5 - chance));

/**
 * Ranks the candidates anew. Those near the best that turn a card all meet the same cards, and the others stay behind
 * them. Ten dealt cards vary too much for a few samples to improve on the evaluation.
 */
export function rollOut(beam: Beam, unseen: Unseen, candidates: readonly Candidate[]): readonly Candidate[] {
  const [best] = candidates;
  const { margin } = effortFor(unseen);
  const close = candidates.filter(({ ending, score }) => !ending.dealing && score > best.score - margin);
  if (best.ending.dealing || close.length < 2) return candidates;
  let nodes = 0;
  const counted = (odds: number): number => {
    nodes += beam.tree.size;
    return logistic(odds);
  };
  const tried: Candidate[] = [];
  for (const candidate of close) {
    if (nodes > ROLLOUTS.nodes || beam.piles.full) break;
    const chance = meanChance(beam, candidate.state, unseen, false, 0, counted);
    const correction = (1 - ROLLOUTS.trust) * (logOdds(chance) - candidate.ending.odds);
    tried.push({ ...candidate, score: candidate.score + correction });
  }
  tried.sort(byScore);
  // The rollouts decide the order and the gaps. The level stays that of the evaluation, which is what is calibrated.
  return [
    ...tried.map((candidate) => ({ ...candidate, score: candidate.score + best.score - tried[0].score })),
    ...candidates.filter((candidate) => !tried.some(({ ending }) => ending === candidate.ending)),
  ];
}
