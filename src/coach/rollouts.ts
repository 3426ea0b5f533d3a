import { KING, SUITS } from '../rules/cards.js';
import { COLUMNS } from '../rules/table.js';
import { UNKNOWN } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import type { Beam } from './beam.js';
import { DEAD_END, type Ending } from './endings.js';
import { chanceOf } from './evaluation/evaluator.js';
import type { Unseen } from './unseen.js';
import { showCards } from './unseen.js';

const ROLLOUTS = {
  /** The most lines to try, and how far behind the best their log odds may be. */
  lines: 8,
  margin: 0.6,
  rounds: 3,
  /** Orders of the unseen cards in each round. */
  draws: 13,
  /** The width of the search after each draw. */
  width: 1,
  /** No further round starts once the searches have reached this many nodes in all, and at three times it stops. */
  nodes: 4000,
  /** The share of the verdict that stays with the evaluation. */
  trust: 0.25,
};

/** A line of the search, with what its rollouts have shown. */
interface Contender {
  readonly compounds: readonly number[];
  readonly state: Int32Array;
  readonly ending: Ending;
  total: number;
}

/** Endings differ in earnest when they turn another card, or have made more or fewer moves that cannot be undone. */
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

/** The best ending of each kind, best first. */
function contendersOf(beam: Beam): Contender[] {
  const kinds = new Map<number, Ending>();
  for (const ending of beam.endings.all ?? []) {
    // Ten new cards vary too much for a few draws to weigh a deal against a turned card.
    if (ending.dealing !== beam.endings.best?.dealing || ending.odds < beam.endings.odds - ROLLOUTS.margin) continue;
    const kind = kindOf(beam, ending);
    if (ending.odds > (kinds.get(kind)?.odds ?? -Infinity)) kinds.set(kind, ending);
  }
  return [...kinds.values()]
    .sort((one, other) => other.odds - one.odds)
    .slice(0, ROLLOUTS.lines)
    .map((ending) => ({
      compounds: beam.tree.pathTo(ending.node),
      state: beam.tree.stateOf(ending.node),
      ending,
      total: 0,
    }));
}

/** The unseen cards by rank, so that even strides through them meet each rank about as often as it is due. */
function unseenCards({ counts }: Unseen): number[] {
  const cards: number[] = [];
  for (let rank = 1; rank <= KING; rank++) {
    for (let code = rank; code < 16 * SUITS.length; code += 16) for (let n = counts[code]; n > 0; n--) cards.push(code);
  }
  return cards;
}

/** The same orders of the unseen cards every time: the first cards are spread evenly, and the rest are shuffled. */
function ordersOf(cards: readonly number[], count: number, round: number): number[][] {
  let seed = round + 1;
  const random = (): number => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed;
  };
  const offset = (0.5 + round * 0.382) % 1;
  return Array.from({ length: count }, (_, i) => {
    const rest = [...cards];
    const order = rest.splice(Math.floor(((i + offset) * cards.length) / count), 1);
    while (rest.length > 0 && order.length < 2 * COLUMNS) order.push(...rest.splice(random() % rest.length, 1));
    return order;
  });
}

/** The chance of winning after a quick search, if the unseen cards come in this order. */
function chanceAfter(beam: Beam, unseen: Unseen, { state, ending }: Contender, order: readonly number[]): number {
  const next = state.slice();
  let drawn = 0;
  const after = showCards(beam.piles, next, unseen, ending.dealing, () => order[drawn++ % order.length]);
  beam.search(next, after, ROLLOUTS.width, false);
  if (beam.endings.odds < DEAD_END / 2) beam.search(next, after, 8 * ROLLOUTS.width, false);
  return chanceOf(beam.endings.odds);
}

/**
 * Chooses among the best lines of the search just made, which must have kept all its endings. The evaluation sees a table at
 * a glance; a rollout tries cards that might come next, and looks at what could be done with each. Every line meets
 * the same cards, and the worse half drops out after each round.
 */
export function rollOut(beam: Beam, unseen: Unseen, rounds = ROLLOUTS.rounds): readonly Contender[] {
  const cards = unseenCards(unseen);
  const settled = cards.length === 0 || beam.endings.odds < DEAD_END / 2;
  let contenders = contendersOf(beam);
  let dropped: Contender[] = [];
  let nodes = 0;
  for (let round = 0, draws = 0; round < rounds && contenders.length > 1 && !settled; round++) {
    if (nodes > ROLLOUTS.nodes) break;
    const orders = ordersOf(cards, ROLLOUTS.draws, round);
    draws += orders.length;
    for (const contender of contenders) {
      if (beam.piles.full || nodes > 3 * ROLLOUTS.nodes) return [...contenders, ...dropped];
      for (const order of orders) {
        contender.total += chanceAfter(beam, unseen, contender, order);
        nodes += beam.tree.size;
      }
    }
    const worth = ({ total, ending }: Contender): number =>
      (1 - ROLLOUTS.trust) * (total / draws) + ROLLOUTS.trust * chanceOf(ending.odds);
    contenders = contenders.sort((one, other) => worth(other) - worth(one));
    dropped = [...contenders.splice(Math.ceil(contenders.length / 2)), ...dropped];
  }
  return [...contenders, ...dropped];
}

/** The log odds after a quick search, for each of an even spread of the cards that might show. */
export function oddsOverCards(beam: Beam, state: Int32Array, unseen: Unseen, dealing: boolean): number[] {
  return ordersOf(unseenCards(unseen), ROLLOUTS.draws, 0).map((order) => {
    const next = state.slice();
    let drawn = 0;
    const after = showCards(beam.piles, next, unseen, dealing, () => order[drawn++ % order.length]);
    beam.search(next, after, 3, false);
    if (beam.endings.odds < DEAD_END / 2) beam.search(next, after, 8, false);
    return beam.endings.odds + (beam.endings.best?.dealing ? 0.9 : 0);
  });
}
