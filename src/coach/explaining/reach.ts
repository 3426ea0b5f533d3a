// What can still be done at a table without a lucky card. A card that turns over is taken to be of no use.

import type { Card } from '../../rules/cards.js';
import type { CardMove } from '../../rules/moves.js';
import { COLUMNS, type Table } from '../../rules/table.js';
import { codeOf, fromOf, toOf, UNKNOWN } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import { ROOT, searchBreadthFirst, type Tree } from '../../search/tree.js';
import { reserveSearch, returnedOf, sentOf } from '../table/compound-moves.js';
import type { Piles } from '../table/piles.js';

/** The best that some line does by each measure. They need not be the same line. */
export interface Reach {
  /** The most columns empty at once. */
  readonly empty: number;
  /** The columns that can be empty. */
  readonly emptied: ReadonlySet<number>;
  /** The fewest runs that the face-up cards make. */
  readonly runs: number;
  /** The most copies of a card that lie on the next card of their suit. */
  readonly joined: (card: Card) => number;
  /** The most columns with a card turned, counting one that is turning already. */
  readonly turns: number;
  /** The columns in which a card can be turned. */
  readonly turned: ReadonlySet<number>;
  readonly finishes: boolean;
  /** The way to the most empty columns, and then the most turned cards. A carried sequence is one move. */
  readonly line: readonly CardMove[];
}

/** Without an empty column few tables lead to this many others, so the search is mostly complete. */
const MOST_NODES = 5000;

/** The search goes on from this many of the tidiest tables in each layer. */
const WIDTH = 80;

const CAPACITY = 1 << 14;
const CARD_CODES = 64;

let buffers: ReturnType<typeof reserveSearch> | undefined;

/** A swap is not one carry, so the line stops before it. */
function lineTo(tree: Tree<Piles>, node: number): CardMove[] {
  const path = tree.pathTo(node);
  const swap = path.findIndex((compound) => returnedOf(compound) > 0);
  return path
    .slice(0, swap < 0 ? undefined : swap)
    .map((compound) => ({ kind: 'cards', from: fromOf(compound), to: toOf(compound), count: sentOf(compound) }));
}

function bestIn(tree: Tree<Piles>): Reach {
  const piles = tree.columns;
  const best = { empty: 0, runs: Infinity, turns: 0, finishes: false };
  const [emptied, turned] = [new Set<number>(), new Set<number>()];
  const [joined, mostJoined] = [new Uint8Array(CARD_CODES), new Uint8Array(CARD_CODES)];
  let [bestNode, bestScore] = [ROOT, 0];
  for (let node = ROOT; node < tree.size; node++) {
    let [empty, runs, turns] = [0, 0, 0];
    joined.fill(0);
    for (let i = 0; i < COLUMNS; i++) {
      const column = tree.states[node * COLUMNS + i];
      if (column === EMPTY) {
        empty++;
        emptied.add(i);
      } else if (piles.top[column] === UNKNOWN) {
        turns++;
        turned.add(i);
      }
      for (let rest = column; piles.run[rest] > 0; rest = piles.below[rest]) {
        runs++;
        for (let code = piles.top[rest]; code < piles.top[rest] + piles.run[rest] - 1; code++) {
          mostJoined[code] = Math.max(mostJoined[code], ++joined[code]);
        }
      }
    }
    if (empty * COLUMNS + turns > bestScore) [bestNode, bestScore] = [node, empty * COLUMNS + turns];
    best.empty = Math.max(best.empty, empty);
    best.runs = Math.min(best.runs, runs);
    best.turns = Math.max(best.turns, turns);
    best.finishes ||= tree.cardsAt(node) < tree.cardsAt(ROOT);
  }
  return { ...best, emptied, turned, line: lineTo(tree, bestNode), joined: (card) => mostJoined[codeOf(card)] };
}

/** The table may have a column whose card is about to turn over. Without `moving`, it is measured as it stands. */
export function reachOf(table: Table, moving = true): Reach {
  buffers ??= reserveSearch(CAPACITY);
  const { tree, compounds } = buffers;
  const { columns: piles, states } = tree.load(table);
  searchBreadthFirst(tree, {
    visit: () => moving,
    stop: () => tree.size > MOST_NODES,
    beam: { width: WIDTH, cost: (node) => piles.messOf(states, node * COLUMNS) },
    expand(node, depth, take) {
      compounds.list(states, node * COLUMNS);
      for (const compound of compounds.compound.subarray(0, compounds.size)) {
        if (piles.top[states[node * COLUMNS + fromOf(compound)]] !== UNKNOWN) take(compound, depth + 1);
      }
    },
  });
  return bestIn(tree);
}
