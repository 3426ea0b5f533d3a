// The best lines that a person could be expected to find: those of a few moves.

import { COLUMNS, type Table } from '../../rules/table.js';
import { fromOf, toOf, UNKNOWN } from '../../search/codes.js';
import { mayDeal } from '../../search/steps.js';
import { ROOT, searchBreadthFirst, type Tree } from '../../search/tree.js';
import { chanceOf } from '../evaluation/chance.js';
import { Evaluator } from '../evaluation/evaluator.js';
import { reserveSearch } from '../table/compound-moves.js';
import type { Piles } from '../table/piles.js';
import { type Unseen, unseenOf } from '../table/unseen.js';
import { lineOf } from './line.js';
import { chanceAfter, type Plan } from './plans.js';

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

let buffers: (ReturnType<typeof reserveSearch> & { evaluator?: Evaluator }) | undefined;

/** For each stop, the best line of each length. The search goes on from the `width` best tables of each length. */
function searchStops(table: Table, unseen: Unseen, width: number): { tree: Tree<Piles>; stops: Map<Stop, Reached[]> } {
  buffers ??= reserveSearch(CAPACITY);
  buffers.evaluator ??= new Evaluator(buffers.tree.columns);
  const { tree, compounds, evaluator } = buffers;
  evaluator.forget();
  const { columns: piles, states } = tree.load(table);
  evaluator.setUnseen(unseen);
  const cards = tree.cardsAt(ROOT);
  const stops = new Map<Stop, Reached[]>();
  const note = (node: number, length: number, stop: Stop): void => {
    const odds = evaluator.odds(states, node * COLUMNS, stop === 'deal');
    const best = stops.get(stop) ?? [];
    if (odds > (best[length]?.odds ?? -Infinity)) best[length] = { node, odds };
    stops.set(stop, best);
  };
  searchBreadthFirst(tree, {
    visit(node, length) {
      const touched = node === ROOT ? [] : [fromOf(tree.step[node]), toOf(tree.step[node])];
      const turned = touched.find((column) => piles.top[states[node * COLUMNS + column]] === UNKNOWN);
      const stop = tree.cardsAt(node) < cards ? 'suit' : turned;
      if (stop !== undefined) note(node, length, stop);
      return stop === undefined && length < SHORT;
    },
    beam: { width, cost: (node) => -evaluator.odds(states, node * COLUMNS, false) },
    expand(node, length, take) {
      if (unseen.dealsLeft > 0 && mayDeal(piles, states, node * COLUMNS, unseen.relaxed))
        note(node, length + 1, 'deal');
      compounds.list(states, node * COLUMNS);
      for (let i = 0; i < compounds.size; i++) {
        if (length + compounds.moves[i] <= SHORT) take(compounds.compound[i], length + compounds.moves[i]);
      }
    },
  });
  return { tree, stops };
}

/** Up to `most` plans of at most `SHORT` moves, best first. The size of the search depends on `width` alone. */
export function shortPlans(table: Table, width: number, most: number): Plan[] {
  const unseen = unseenOf(table);
  const { tree, stops } = searchStops(table, unseen, width);
  const found: (Reached & { stop: Stop; score: number })[] = [];
  for (const [stop, byLength] of stops) {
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
    .map(({ node, odds, stop }) => ({ moves: lineOf(table, tree.pathTo(node)), odds, stop }))
    .filter(({ moves }) => moves.length <= SHORT)
    .map(({ moves, odds, stop }) => ({
      moves,
      chance: stop === 'suit' ? chanceAfter(table, moves, AFTER_SUIT) : chanceOf(odds, unseen),
    }));
}
