import { KING, SUITS } from '../rules/cards.js';
import { COLUMNS } from '../rules/table.js';
import { UNKNOWN } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import { showCards } from './chance.js';
import { DEAD_END, type Ending } from './endings.js';
import { chanceOf } from './judge.js';
import type { Lookahead } from './lookahead.js';
import type { Scene } from './scene.js';

const REHEARSAL = {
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
  /** The share of the verdict that stays with the judge. */
  trust: 0.25,
};

/** A line of the search, with what its rehearsals have shown. */
interface Contender {
  readonly leaps: readonly number[];
  readonly state: Int32Array;
  readonly ending: Ending;
  total: number;
}

/** Endings differ in earnest when they turn another card, or have made more or fewer moves that cannot be undone. */
function kindOf({ piles, tree }: Lookahead, { node }: Ending): number {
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
function contendersOf(look: Lookahead): Contender[] {
  const kinds = new Map<number, Ending>();
  for (const ending of look.endings.all ?? []) {
    // Ten new cards vary too much for a few draws to weigh a deal against a turned card.
    if (ending.dealing !== look.endings.best?.dealing || ending.odds < look.endings.odds - REHEARSAL.margin) continue;
    const kind = kindOf(look, ending);
    if (ending.odds > (kinds.get(kind)?.odds ?? -Infinity)) kinds.set(kind, ending);
  }
  return [...kinds.values()]
    .sort((one, other) => other.odds - one.odds)
    .slice(0, REHEARSAL.lines)
    .map((ending) => ({
      leaps: look.tree.leapsTo(ending.node),
      state: look.tree.stateOf(ending.node),
      ending,
      total: 0,
    }));
}

/** The unseen cards by rank, so that even strides through them meet each rank about as often as it is due. */
function unseenCards({ unseen }: Scene): number[] {
  const cards: number[] = [];
  for (let rank = 1; rank <= KING; rank++) {
    for (let code = rank; code < 16 * SUITS.length; code += 16) for (let n = unseen[code]; n > 0; n--) cards.push(code);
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
function chanceAfter(look: Lookahead, scene: Scene, { state, ending }: Contender, order: readonly number[]): number {
  const next = state.slice();
  let drawn = 0;
  const after = showCards(look.piles, next, scene, ending.dealing, () => order[drawn++ % order.length]);
  look.search(next, after, REHEARSAL.width, false);
  if (look.endings.odds < DEAD_END / 2) look.search(next, after, 8 * REHEARSAL.width, false);
  return chanceOf(look.endings.odds);
}

/**
 * Chooses among the best lines of the search just made, which must have kept all its endings. The judge sees a table at
 * a glance; a rehearsal tries cards that might come next, and looks at what could be done with each. Every line meets
 * the same cards, and the worse half drops out after each round.
 */
export function rehearse(look: Lookahead, scene: Scene, rounds = REHEARSAL.rounds): readonly Contender[] {
  const cards = unseenCards(scene);
  const settled = cards.length === 0 || look.endings.odds < DEAD_END / 2;
  let contenders = contendersOf(look);
  let dropped: Contender[] = [];
  let nodes = 0;
  for (let round = 0, draws = 0; round < rounds && contenders.length > 1 && !settled; round++) {
    if (nodes > REHEARSAL.nodes) break;
    const orders = ordersOf(cards, REHEARSAL.draws, round);
    draws += orders.length;
    for (const contender of contenders) {
      if (look.piles.full || nodes > 3 * REHEARSAL.nodes) return [...contenders, ...dropped];
      for (const order of orders) {
        contender.total += chanceAfter(look, scene, contender, order);
        nodes += look.tree.size;
      }
    }
    const worth = ({ total, ending }: Contender): number =>
      (1 - REHEARSAL.trust) * (total / draws) + REHEARSAL.trust * chanceOf(ending.odds);
    contenders = contenders.sort((one, other) => worth(other) - worth(one));
    dropped = [...contenders.splice(Math.ceil(contenders.length / 2)), ...dropped];
  }
  return [...contenders, ...dropped];
}
