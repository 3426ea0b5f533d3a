// Fits the guide's prices by imitation. A wide search finds the best line, and each of its moves should be cheaper than
// the other moves that the search tried at the same depth.
import { logistic } from '../../src/coach/evaluation/network.js';
import type { Beam } from '../../src/coach/planning/beam.js';
import { Guide, type GuidePrices, type Prices, STORED_PRICES, stageOf } from '../../src/coach/planning/guide.js';
import type { Unseen } from '../../src/coach/table/unseen.js';
import { COLUMNS } from '../../src/rules/table.js';
import { toOf } from '../../src/search/codes.js';
import { EMPTY } from '../../src/search/columns.js';
import { ROOT } from '../../src/search/tree.js';
import { type Case, newtonStep } from './regression.js';

/** A move of a best line, and then some others, each with how often it pays each price. */
export interface Ranking extends Case {
  readonly stage: keyof Prices;
}

const WIDTH = { early: 32, late: 80 };
const OTHERS = 8;

/** A line counts by the chance that the narrow search missed, up to a limit, and a little even if that is none. */
const WEIGHT = { least: 0.25, most: 6, perChance: 100 };

/** A move that costs this much more than another is e times less likely to lie on the best line. */
const SCALE = 30;

/** The share of Newton's step that is taken. A whole one can overshoot from far away. */
const DAMPING = 0.6;

/** These limit the search and keep it varied. No move pays them, so imitation cannot fit them. */
const SETTINGS = {
  staleColumns: 22,
  sameDigging: 15,
  shortfall: 1.5,
  turnShortfall: 0.25,
  dealShortfall: 0.4,
  patience: 3.5,
  patienceForWidth: 0.9,
};

const PRICE_NAMES = Object.keys(STORED_PRICES.late).filter((name) => !(name in SETTINGS)) as (keyof GuidePrices)[];

const pricesOf = (values: readonly number[]): GuidePrices =>
  ({ ...Object.fromEntries(PRICE_NAMES.map((name, i) => [name, values[i]])), ...SETTINGS }) as GuidePrices;

/** Before any training the beam simply takes the moves from the tidiest tables. */
const BY_MESS = pricesOf(PRICE_NAMES.map((name) => (name === 'mess' ? 0.5 : 0)));
export const FIRST_PRICES: Prices = { early: BY_MESS, late: BY_MESS };

/** A cost is a sum of prices, so with one price at 1 and the others at 0 it is how often that price is paid. */
const UNIT_PRICES = PRICE_NAMES.map((name) => pricesOf(PRICE_NAMES.map((each) => Number(each === name))));

function termsOf({ piles, tree, evaluator, depth }: Beam, node: number): number[] {
  const parent = tree.parent[node];
  const at = parent * COLUMNS;
  const guide = new Guide(piles, evaluator.reading);
  const odds = evaluator.odds(tree.states, at, false);
  const mess = piles.messOf(tree.states, at);
  return UNIT_PRICES.map((prices) => {
    guide.prices = prices;
    const move = guide.moveCost(tree.states, at, tree.step[node], depth[node] - depth[parent], tree.step[parent]);
    return guide.stateCost(odds, mess, depth[parent]) + move;
  });
}

/** The nodes of the line to an ending that the guide chose. It has no say in a turn, or in filling gaps for a deal. */
function guidedNodes({ tree }: Beam, ending: number, dealing: boolean): number[] {
  const fills = (node: number): boolean => tree.states[tree.parent[node] * COLUMNS + toOf(tree.step[node])] === EMPTY;
  const nodes: number[] = [];
  for (let node = ending; node !== ROOT; node = tree.parent[node]) {
    if (nodes.length > 0 || !(dealing ? fills(node) : tree.turns(node))) nodes.push(node);
  }
  return nodes;
}

/** Searches widely from a table that the beam has just searched narrowly. */
export function rankingsOf(beam: Beam, state: Int32Array, unseen: Unseen, random: () => number): Ranking[] {
  const { tree, endings } = beam;
  const stage = stageOf(unseen);
  const narrow = logistic(endings.best?.score ?? -Infinity);
  beam.search(state, unseen, WIDTH[stage]);
  if (!endings.best) return [];
  const missed = Math.max(0, logistic(endings.best.score) - narrow);
  const weight = Math.min(WEIGHT.least + WEIGHT.perChance * missed, WEIGHT.most);

  const layerOf = [0];
  for (let node = 1; node < tree.size; node++) layerOf.push(layerOf[tree.parent[node]] + 1);
  return guidedNodes(beam, endings.best.node, endings.best.dealing).flatMap((node) => {
    const layer = [...layerOf.keys()].filter(
      (each) => layerOf[each] === layerOf[node] && each !== node && !tree.turns(each),
    );
    const others = Array.from({ length: OTHERS }, () => layer.splice(Math.floor(random() * layer.length), 1)).flat();
    const terms = Float32Array.from([node, ...others].flatMap((each) => termsOf(beam, each)));
    return others.length > 0 ? [{ stage, terms, result: 1, weight }] : [];
  });
}

/** Moves the prices one step towards the best fit to the `most` latest rankings of each stage. */
export function fitGuide(prices: Prices, rankings: readonly Ranking[], most: number): Prices {
  const fitted = (stage: keyof Prices): GuidePrices => {
    const factorsOf = (each: Prices): number[] => PRICE_NAMES.map((name) => -each[stage][name] / SCALE);
    const cases = rankings.filter((ranking) => ranking.stage === stage).slice(-most);
    const factors = factorsOf(prices);
    const step = newtonStep(cases, factors, factorsOf(FIRST_PRICES), 5);
    return pricesOf(factors.map((factor, i) => Math.round(-100 * SCALE * (factor + DAMPING * step[i])) / 100));
  };
  return { early: fitted('early'), late: fitted('late') };
}
