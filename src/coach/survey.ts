import { COLUMNS } from '../rules/table.js';
import { listSteps, MOST_STEPS } from '../search/steps.js';
import type { Piles } from './piles.js';
import { NO_NODE, ROOT, type Tree } from './tree.js';

interface Surveyor {
  /** Sees each new node once, and says whether to go on from it. */
  visit(node: number, depth: number): boolean;
  /** Asked before each node is expanded. `newLayer`: every node of the depth before has been. */
  stop(newLayer: boolean): boolean;
}

/** Tries every legal card move, breadth first, from the root of a planted tree. Returns whether none was left untried. */
export function survey(piles: Piles, tree: Tree, surveyor: Surveyor): boolean {
  const steps = new Uint16Array(MOST_STEPS);
  let layer = surveyor.visit(ROOT, 0) ? [ROOT] : [];
  for (let depth = 1; layer.length > 0; depth++) {
    const next: number[] = [];
    for (const parent of layer) {
      if (tree.full || surveyor.stop(parent === layer[0])) return false;
      const listed = listSteps(piles, tree.states, parent * COLUMNS, false, steps);
      for (let i = 0; i < listed; i++) {
        const node = tree.grow(parent, steps[i]);
        if (node !== NO_NODE && surveyor.visit(node, depth)) next.push(node);
      }
    }
    layer = next;
  }
  return true;
}
