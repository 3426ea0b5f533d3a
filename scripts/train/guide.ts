// Fits the guide's prices by imitation. A wide search finds the best line, and each of its moves should be cheaper than
// the other moves that the search tried at the same depth.
import seedrandom from 'seedrandom';
import { logistic } from '../../src/coach/evaluation/chance.js';
import type { Beam } from '../../src/coach/planning/beam.js';
import { Guide, type GuidePrices, type Prices, STORED_PRICES, stageOf } from '../../src/coach/planning/guide.js';
import { shuffled, unseenCards } from '../../src/coach/table/unseen.js';
import type { DealOptions } from '../../src/game/deal.js';
import { COLUMNS } from '../../src/rules/table.js';
import { toOf } from '../../src/search/codes.js';
import { EMPTY } from '../../src/search/columns.js';
import { ROOT } from '../../src/search/tree.js';
import { firstTable, type Start, search, show } from './quick-game.js';
import { type Case, newtonStep } from './regression.js';

/** A move of a best line, and then some others, each with how often it pays each price. */
export interface Ranking extends Case {
  readonly stage: keyof Prices;
}

/** The widths of the search that plays, of the wide ones by stage, and of the one that tries prices out. */
const WIDTH = { playing: 3, early: 32, late: 80, trying: 12 };

/** The share of a game's tables that are searched again, if their log odds are within `doubt` of even. */
const SAMPLED = { share: 0.5, doubt: 4.5 };

const OTHERS = 8;

/** A line counts by the chance that the narrow search missed, up to a limit, and a little even if that is none. */
const WEIGHT = { least: 0.25, most: 6, perChance: 100 };

/** A move that costs this much more than another is e times less likely to lie on the best line. */
const SCALE = 30;

/** A whole step of Newton's can overshoot, so several smaller ones are taken. */
const NEWTON = { steps: 4, share: 0.6, ridge: 5 };

/** These limit the search and keep it varied. No move pays them, so imitation cannot fit them. */
const SETTINGS = [
  'staleColumns',
  'sameDigging',
  'shortfall',
  'turnShortfall',
  'dealShortfall',
  'patience',
  'patienceForWidth',
];

const PRICE_NAMES = Object.keys(STORED_PRICES.late).filter((name) => !SETTINGS.includes(name)) as (keyof GuidePrices)[];

const withPrices = (stage: keyof Prices, priceAt: (name: keyof GuidePrices, i: number) => number): GuidePrices => ({
  ...STORED_PRICES[stage],
  ...Object.fromEntries(PRICE_NAMES.map((name, i) => [name, Number(priceAt(name, i).toFixed(2))])),
});

/** A cost is a sum of prices, so with one price at 1 and the others at 0 it is how often that price is paid. */
const UNIT_PRICES = PRICE_NAMES.map((name) => withPrices('late', (each) => Number(each === name)));

function listTerms({ piles, tree, evaluator, depth }: Beam, node: number): number[] {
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
function rankMoves(beam: Beam, { state, unseen }: Start, random: () => number): Ranking[] {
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
    const terms = Float32Array.from([node, ...others].flatMap((each) => listTerms(beam, each)));
    return others.length > 0 ? [{ stage, terms, result: 1, weight }] : [];
  });
}

/** Plays a quick game, and gathers what `study` makes of some of its tables, each just after its search. */
function studyGame<Item>(beam: Beam, deal: DealOptions, study: (start: Start, random: () => number) => Item[]): Item[] {
  const random = seedrandom(`cards ${deal.seed}\0`);
  const items: Item[] = [];
  for (let start = firstTable(beam, deal); ; ) {
    const stop = search(beam, start, WIDTH.playing);
    if (!stop) return items;
    if (random() < SAMPLED.share && Math.abs(stop.odds) < SAMPLED.doubt) items.push(...study(start, random));
    start = show(beam, stop, shuffled(unseenCards(stop.unseen), Math.floor(random() * 2 ** 26)));
  }
}

export const gatherRankings = (beam: Beam, deal: DealOptions): Ranking[] =>
  studyGame(beam, deal, (start, random) => rankMoves(beam, start, random));

/** For some tables of a game, the chance of the best line that a search finds with each of these prices. */
export const tryPrices = (beam: Beam, deal: DealOptions, choices: readonly Prices[]): number[][] =>
  studyGame(beam, deal, (start) => {
    const chances = choices.map((prices) => {
      beam.prices = prices;
      beam.search(start.state, start.unseen, WIDTH.trying);
      return logistic(beam.endings.best?.score ?? -Infinity);
    });
    beam.prices = STORED_PRICES;
    return [chances];
  });

/** For each share, the prices that lie that far from the stored ones towards the best fit to the rankings. */
export function fitGuide(rankings: readonly Ranking[], shares: readonly number[]): Prices[] {
  const fitStage = (stage: keyof Prices): GuidePrices[] => {
    const cases = rankings.filter((ranking) => ranking.stage === stage);
    const stored = PRICE_NAMES.map((name) => -STORED_PRICES[stage][name] / SCALE);
    let factors = stored;
    for (let taken = 0; taken < NEWTON.steps; taken++) {
      const step = newtonStep(cases, factors, stored, NEWTON.ridge);
      factors = factors.map((factor, i) => factor + NEWTON.share * step[i]);
    }
    return shares.map((share) => withPrices(stage, (_, i) => -SCALE * (stored[i] + share * (factors[i] - stored[i]))));
  };
  const [early, late] = [fitStage('early'), fitStage('late')];
  return shares.map((_, i) => ({ early: early[i], late: late[i] }));
}
