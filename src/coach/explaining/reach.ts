// What can still be done at a table without a lucky card. A card that turns over is taken to be of no use.

import type { Card } from '../../rules/cards.js';
import type { CardMove } from '../../rules/moves.js';
import { COLUMNS, type Table } from '../../rules/table.js';
import { codeOf, fromOf, toOf, UNKNOWN } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import { NO_NODE, ROOT, Tree } from '../planning/tree.js';
import { CompoundMoves, returnedOf, sentOf } from '../table/compound-moves.js';
import { Piles } from '../table/piles.js';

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

interface Buffers {
  readonly piles: Piles;
  readonly tree: Tree;
  readonly compounds: CompoundMoves;
}

let buffers: Buffers | undefined;

function planted(table: Table): Buffers {
  if (!buffers) {
    const piles = new Piles(CAPACITY);
    buffers = { piles, tree: new Tree(piles, CAPACITY), compounds: new CompoundMoves(piles) };
  }
  buffers.piles.clear();
  buffers.tree.startAt(buffers.piles.load(table));
  return buffers;
}

function grow({ piles, tree, compounds }: Buffers): void {
  for (let layer = [ROOT]; layer.length > 0; ) {
    const next: { node: number; mess: number }[] = [];
    for (const parent of layer) {
      if (tree.size > MOST_NODES || tree.full) return;
      compounds.list(tree.states, parent * COLUMNS);
      for (const compound of compounds.compound.subarray(0, compounds.size)) {
        if (piles.top[tree.states[parent * COLUMNS + fromOf(compound)]] === UNKNOWN) continue;
        const node = tree.addChild(parent, compound);
        if (node !== NO_NODE) next.push({ node, mess: piles.messOf(tree.states, node * COLUMNS) });
      }
    }
    next.sort((one, other) => one.mess - other.mess);
    layer = next.slice(0, WIDTH).map(({ node }) => node);
  }
}

/** A swap is not one carry, so the line stops before it. */
function lineTo(tree: Tree, node: number): CardMove[] {
  const path = tree.pathTo(node);
  const swap = path.findIndex((compound) => returnedOf(compound) > 0);
  return path
    .slice(0, swap < 0 ? undefined : swap)
    .map((compound) => ({ kind: 'cards', from: fromOf(compound), to: toOf(compound), count: sentOf(compound) }));
}

function bestIn({ piles, tree }: Buffers): Reach {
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

/** The same measures where no move is to be made. */
export const asItStands = (table: Table): Reach => bestIn(planted(table));

/** The table may have a column whose card is about to turn over. */
export function reachOf(table: Table): Reach {
  const search = planted(table);
  grow(search);
  return bestIn(search);
}
