// The best lines that a person could be expected to find: those of a few moves.

import { COLUMNS, type Table } from '../../rules/table.js';
import { fromOf, toOf, UNKNOWN } from '../../search/codes.js';
import { mayDeal } from '../../search/steps.js';
import { chanceOf } from '../evaluation/chance.js';
import { Evaluator } from '../evaluation/evaluator.js';
import { CompoundMoves } from '../table/compound-moves.js';
import { Piles } from '../table/piles.js';
import { type Unseen, unseenOf } from '../table/unseen.js';
import { lineOf } from './line.js';
import { chanceAfter, type Plan } from './plans.js';
import { NO_NODE, ROOT, Tree } from './tree.js';

/** The most moves in a short plan, with the deal if it ends in one. */
export const SHORT = 8;

/** In log odds. Of two lines that gain much the same, the shorter is the clearer. */
const MOVE_PRICE = 0.025;

/** The width of the search that values a line beyond its finished suit. */
const AFTER_SUIT = 8;

const CAPACITY = 1 << 15;

interface Reached {
  readonly node: number;
  readonly odds: number;
}

/** Where a line stops: the column in which it turns a card, or else at a deal or a finished suit. */
type Stop = number | 'deal' | 'suit';

class ShortSearch {
  private readonly piles = new Piles(CAPACITY);
  private readonly tree = new Tree(this.piles, CAPACITY);
  private readonly evaluator = new Evaluator(this.piles);
  private readonly compounds = new CompoundMoves(this.piles);

  /** For each stop, the best line of each length. The search goes on from the `width` best tables of each length. */
  private search(table: Table, unseen: Unseen, width: number): Map<Stop, Reached[]> {
    const { piles, tree, evaluator, compounds } = this;
    evaluator.forget();
    piles.clear();
    tree.startAt(piles.load(table));
    evaluator.setUnseen(unseen);
    const cards = tree.cardsAt(ROOT);
    const stops = new Map<Stop, Reached[]>();
    const layers: Reached[][] = Array.from({ length: SHORT + 1 }, () => []);

    const reach = (node: number, length: number, stop: Stop | undefined): void => {
      const odds = evaluator.odds(tree.states, node * COLUMNS, stop === 'deal');
      if (stop === undefined) {
        layers[length].push({ node, odds });
        return;
      }
      const best = stops.get(stop) ?? [];
      if (odds > (best[length]?.odds ?? -Infinity)) best[length] = { node, odds };
      stops.set(stop, best);
    };

    reach(ROOT, 0, undefined);
    for (let length = 0; length < SHORT; length++) {
      for (const { node } of layers[length].sort((one, other) => other.odds - one.odds).slice(0, width)) {
        if (tree.full) return stops;
        const at = node * COLUMNS;
        if (unseen.dealsLeft > 0 && mayDeal(piles, tree.states, at, unseen.relaxed)) reach(node, length + 1, 'deal');
        compounds.list(tree.states, at);
        for (let i = 0; i < compounds.size; i++) {
          const [compound, longer] = [compounds.compound[i], length + compounds.moves[i]];
          const child = longer > SHORT ? NO_NODE : tree.addChild(node, compound);
          if (child === NO_NODE) continue;
          const turned = [fromOf(compound), toOf(compound)].find(
            (column) => piles.top[tree.states[child * COLUMNS + column]] === UNKNOWN,
          );
          reach(child, longer, tree.cardsAt(child) < cards ? 'suit' : turned);
        }
      }
    }
    return stops;
  }

  plans(table: Table, width: number, most: number): Plan[] {
    const unseen = unseenOf(table);
    const found: (Reached & { stop: Stop; score: number })[] = [];
    for (const [stop, byLength] of this.search(table, unseen, width)) {
      // A longer line counts only if it does better than every shorter one with that stop.
      let toBeat = -Infinity;
      byLength.forEach((reached, length) => {
        if (reached.odds <= toBeat) return;
        toBeat = reached.odds + MOVE_PRICE;
        found.push({ ...reached, stop, score: reached.odds - MOVE_PRICE * length });
      });
    }
    return found
      .sort((one, other) => other.score - one.score)
      .slice(0, most)
      .map(({ node, odds, stop }) => ({ moves: lineOf(table, this.tree.pathTo(node)), odds, stop }))
      .filter(({ moves }) => moves.length <= SHORT)
      .map(({ moves, odds, stop }) => ({
        moves,
        chance: stop === 'suit' ? chanceAfter(table, moves, AFTER_SUIT) : chanceOf(odds, unseen),
      }));
  }
}

let search: ShortSearch | undefined;

/** Up to `most` plans of at most `SHORT` moves, best first. The size of the search depends on `width` alone. */
export function shortPlans(table: Table, width: number, most: number): Plan[] {
  search ??= new ShortSearch();
  return search.plans(table, width, most);
}
