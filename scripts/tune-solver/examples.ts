// Turns a won beam search into examples: in each layer, the state that led to the win, among others that did not.

import { COLUMNS } from '../../src/rules/table.js';
import { countOf, DEAL_STEP, FACE_DOWN, fromOf, toOf } from '../../src/search/codes.js';
import { type Columns, EMPTY } from '../../src/search/columns.js';
import { COST_LIMIT } from '../../src/search/shortlist.js';
import { playStep } from '../../src/search/steps.js';
import { ROOT } from '../../src/search/tree.js';
import type { BeamOptions, BeamSearch } from '../../src/solver/beam.js';
import { BASE_COST } from '../../src/solver/evaluation.js';
import { load, type Problem, playDeal } from '../../src/solver/problem.js';
import { type Prices, TERMS } from '../../src/solver/weights.js';
import type { Workspace } from '../../src/solver/workspace.js';

/** The states of one example. The first led to the win. */
const RIVALS = 6;

export interface Example {
  readonly dealsLeft: number;
  /** For each state, how many times each term counts in its cost. */
  readonly counts: readonly Float32Array[];
}

/** A state as the beam priced it: a step from a parent, whose columns are lists of card codes. */
interface Child {
  readonly parent: readonly (readonly number[])[];
  readonly depth: number;
  readonly step: number;
}

/** A price at which the evaluation's divisions lose little to rounding. */
const PROBE = 48;

const PROBES = TERMS.map(
  (term) => Object.fromEntries(TERMS.map((each) => [each, each === term ? PROBE : 0])) as Prices,
);

function cardsOf(columns: Columns, column: number): number[] {
  if (column === EMPTY) return [];
  const cards = cardsOf(columns, columns.below[column]);
  for (let above = (columns.run[column] || 1) - 1; above >= 0; above--) cards.push(columns.top[column] + above);
  return cards;
}

/** For each number of deals made, the nodes of each crowded layer's example. A layer's nodes lie together. */
function sampleLayers({ trail }: Workspace, line: readonly number[], fewest: number, random: () => number): number[][] {
  const layerOf = new Int32Array(trail.size);
  const path = [ROOT];
  for (let node = 1; node < trail.size; node++) {
    const before = layerOf[trail.parent[node]];
    layerOf[node] = trail.step[node] === DEAL_STEP ? (before | 0xffff) + 1 : before + 1;
    if (trail.parent[node] === path.at(-1) && trail.step[node] === line[path.length - 1]) path.push(node);
  }
  const nodes: number[][] = Array.from({ length: 6 }, () => []);
  for (const node of path.filter((each) => layerOf[each] & 0xffff)) {
    let [first, end] = [node, node];
    while (layerOf[first - 1] === layerOf[node]) first--;
    while (layerOf[end] === layerOf[node]) end++;
    if (end - first < fewest) continue;
    const rival = (): number => first + ((node - first + 1 + Math.floor(random() * (end - first - 1))) % (end - first));
    nodes[layerOf[node] >> 16].push(node, ...Array.from({ length: RIVALS - 1 }, rival));
  }
  return nodes;
}

function childAt({ columns, trail }: Workspace, problem: Problem, start: Int32Array, node: number): Child {
  const state = start.slice();
  const line = trail.lineTo(trail.parent[node]);
  let dealt = 0;
  for (const step of line) {
    if (step === DEAL_STEP) playDeal(columns, state, 0, problem.rows[dealt++]);
    else playStep(columns, state, 0, step);
  }
  return {
    parent: Array.from(state, (column) => cardsOf(columns, column)),
    depth: line.length,
    step: trail.step[node],
  };
}

/** A cost is linear in the prices, so the beam's own code counts a term when that alone has a price. */
function countTerms(
  workspace: Workspace,
  beam: BeamSearch,
  rows: readonly Uint8Array[],
  sample: readonly Child[],
  short: boolean,
): Float32Array[] {
  const { columns, evaluation, shortlist } = workspace;
  columns.clear();
  for (const [k, { parent }] of sample.entries()) {
    for (const [i, cards] of parent.entries()) {
      const hidden = cards.findIndex((card) => !(card & FACE_DOWN));
      beam.states[k * COLUMNS + i] = columns.build(cards.slice(0, hidden), cards.slice(hidden));
    }
  }
  const counts = sample.map(() => new Float32Array(TERMS.length));
  for (const [term, prices] of PROBES.entries()) {
    evaluation.setPrices(prices, rows);
    evaluation.update();
    beam.children.setPrices(prices, rows);
    beam.reach.setPrices(prices, rows);
    const reaches = short && prices.runInReach + prices.columnInReach > 0;
    if (reaches) beam.reach.update();
    sample.forEach(({ depth, step }, k) => {
      shortlist.clear();
      beam.children.survey(k, BASE_COST + prices.move * depth - (reaches ? beam.reach.credit(k) : 0));
      beam.children.offerRun(k, fromOf(step), countOf(step), 1 << toOf(step), COST_LIMIT);
      counts[k][term] = (shortlist.cost - BASE_COST) / PROBE;
    });
  }
  return counts;
}

/** Call it straight after the search that found `line`. Layers that are far from full teach nothing. */
export function examplesOf(
  workspace: Workspace,
  beam: BeamSearch,
  problem: Problem,
  line: readonly number[],
  options: BeamOptions,
  random: () => number,
): Example[] {
  const start = new Int32Array(COLUMNS);
  load(workspace.columns, problem, start);
  const samples = sampleLayers(workspace, line, options.width / 3, random).map((nodes) =>
    nodes.map((node) => childAt(workspace, problem, start, node)),
  );
  return samples.flatMap((sample, dealt) => {
    const rows = problem.rows.slice(dealt);
    const counts = countTerms(workspace, beam, rows, sample, options.short !== undefined);
    return Array.from({ length: counts.length / RIVALS }, (_, k) => ({
      dealsLeft: rows.length,
      counts: counts.slice(k * RIVALS, (k + 1) * RIVALS),
    }));
  });
}
