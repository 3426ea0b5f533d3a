import { Beam } from '../../src/coach/beam.js';
import { DEAD_END, WON } from '../../src/coach/endings.js';
import { loadWeights } from '../../src/coach/evaluation/evaluator.js';
import { Features } from '../../src/coach/evaluation/features.js';
import { showCards, unseenOf } from '../../src/coach/unseen.js';
import { type Position, tableOf } from '../../src/game/position.js';
import { codeOf } from '../../src/search/codes.js';

/** The weights under tuning, which every game is played with. */
export const weights = loadWeights('shared');

const beam = new Beam({ shared: weights, 'one-suit': weights });
const features = new Features(beam.piles);

export interface Played {
  /** The features of each ending that the coach chose. */
  readonly endings: readonly Uint16Array[];
  /** 1 for a win. A loss earns a little for getting far, so that hopeless games are still played with sense. */
  readonly reward: number;
}

export function oddsOf(ending: Uint16Array, evaluator: Float32Array): number {
  let odds = 0;
  for (let i = 0; i < ending.length; i++) odds += evaluator[ending[i]];
  return odds;
}

/** An ending that is `asGoodAsWon` counts as a win, and saves playing the rest. */
export function selfPlay(start: Position, width: number, asGoodAsWon?: (ending: Uint16Array) => boolean): Played {
  const down = start.columns.map((column) => column.down.map(codeOf));
  const stock = start.stock.map(codeOf).reverse();
  const { piles, tree } = beam;
  const endings: Uint16Array[] = [];
  beam.clear();
  let state = piles.load(tableOf(start));
  let unseen = unseenOf(tableOf(start));
  for (;;) {
    beam.search(state, unseen, width, false);
    if (beam.endings.odds < DEAD_END / 2) beam.search(state, unseen, 8 * width, false);
    const { best } = beam.endings;
    if (best && best.odds > WON / 2) return { endings, reward: 1 };
    if (best) state = tree.stateOf(best.node);
    if (!best || best.odds < DEAD_END / 2) break;
    const kind = Number(best.dealing);
    features.size = 0;
    features.addUnseen(unseen);
    for (const column of state) features.addColumn(column, kind);
    features.addTable(state, 0, kind);
    const ending = Uint16Array.from(features.list.subarray(0, features.size));
    endings.push(ending);
    if (asGoodAsWon?.(ending)) return { endings, reward: 1 };
    unseen = showCards(
      piles,
      state,
      unseen,
      best.dealing,
      (column, dealt) => (dealt ? stock : down[column]).pop() ?? 0,
    );
  }
  const cards = state.reduce((sum, column) => sum + piles.height[column], 0);
  return { endings, reward: 0.12 * (1 - cards / 104) + 0.06 * (1 - down.flat().length / 44) };
}
