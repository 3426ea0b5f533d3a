// Decides whether new prices for a first win may replace the shipped ones, from their searches of the same deals.

import { dealPosition } from '../../src/game/deal.js';
import { SUIT_COUNTS, type SuitCount } from '../../src/rules/cards.js';
import { Budget } from '../../src/solver/budget.js';
import { problemOf } from '../../src/solver/problem.js';
import { findWin } from '../../src/solver/strategy.js';
import type { PriceTable } from '../../src/solver/weights.js';
import { estimate } from '../bench/measure.js';
import { formatRows, isNoWorse } from '../train/gate.js';

const DEALS = { 1: 300, 2: 500, 3: 500, 4: 3000 };

/** About half a second. Few deals need more, and those would take most of the time. */
const MOST_NODES = 300_000;

/** The shares by which the new prices may be worse. Nodes vary far more from deal to deal than the others. */
const MOST_BEHIND = { won: 0.002, nodes: 0.03, moves: 0.01 };

function searchDeals(table: PriceTable, suits: SuitCount, count: number): { nodes: number; moves?: number }[] {
  return Array.from({ length: count }, (_, i) => {
    const budget = new Budget({ nodes: MOST_NODES });
    const line = findWin(problemOf(dealPosition({ seed: `gate-${i + 1}`, suits })), budget, 0, table);
    return { nodes: budget.nodes, moves: typeof line === 'string' ? undefined : line.length };
  });
}

/** The table has the lead of the new prices in per cent: in deals won, and in nodes and moves saved. */
export function compare(fresh: PriceTable, shipped: PriceTable, deals = DEALS): { passed: boolean; table: string } {
  const rows = SUIT_COUNTS.map((suits) => {
    const [ours, theirs] = [fresh, shipped].map((table) => searchDeals(table, suits, deals[suits]));
    const won = ours.map(({ moves }, i) => Number(moves !== undefined) - Number(theirs[i].moves !== undefined));
    const nodes = ours.map(({ nodes }, i) => Math.log(theirs[i].nodes / nodes));
    const moves = ours.flatMap(({ moves }, i) => (moves && theirs[i].moves ? Math.log(theirs[i].moves / moves) : []));
    const passed =
      isNoWorse(won, MOST_BEHIND.won) && isNoWorse(nodes, MOST_BEHIND.nodes) && isNoWorse(moves, MOST_BEHIND.moves);
    return { passed, cells: [suits, deals[suits], ...[won, nodes, moves].map(estimate)] };
  });
  return {
    passed: rows.every(({ passed }) => passed),
    table: formatRows([
      ['suits', 'deals', 'more won', 'fewer nodes', 'fewer moves'],
      ...rows.map(({ cells }) => cells),
    ]),
  };
}
