import { cardsInColumns, type Table } from '../rules/table.js';
import { Piles } from './piles.js';
import { isSealed } from './sealed.js';
import { survey } from './survey.js';
import { ROOT, Tree } from './tree.js';

/** A budget small enough for a check after every move. */
export const QUICK = 600;

const THOROUGH = 1 << 19;

/** About how many positions can be listed in the time that `isSealed` takes over one way of digging. */
const NODES_PER_DIG = 40;

let room: { piles: Piles; tree: Tree } | undefined;

function makeRoom(): { piles: Piles; tree: Tree } {
  const piles = new Piles(THOROUGH);
  return { piles, tree: new Tree(piles, THOROUGH) };
}

/** Whether it is proven, within about `nodes` positions, that no moves lead to a turned card, a deal or a finished suit. */
export function isStuck(table: Table, nodes: number = THOROUGH): boolean {
  // With stock left there is always a way on: ten cards can be spread over ten columns, and fewer need not be.
  const cards = cardsInColumns(table);
  if (table.dealsLeft > 0 || cards === 0) return false;
  if (isSealed(table, nodes / NODES_PER_DIG)) return true;
  room ??= makeRoom();
  const { piles, tree } = room;
  piles.clear();
  tree.plant(piles.load(table));
  let live = false;
  const exhausted = survey(piles, tree, {
    visit(node) {
      live ||= node !== ROOT && (tree.turns(node) || tree.cardsAt(node) < cards);
      return !live;
    },
    stop: () => live || tree.size > nodes,
  });
  return exhausted && !live;
}
