// Quick games with a narrow beam and no rollouts.
import seedrandom from 'seedrandom';
import { Beam } from '../../src/coach/beam.js';
import { logistic } from '../../src/coach/evaluation/evaluator.js';
import { showCards, shuffled, type Unseen, unseenCards, unseenOf } from '../../src/coach/unseen.js';
import { dealPosition } from '../../src/game/deal.js';
import { tableOf } from '../../src/game/position.js';
import type { SuitCount } from '../../src/rules/cards.js';
import { UNKNOWN } from '../../src/search/codes.js';
import { type Played, pack, unpack } from './games.js';

/** Above these log odds a game counts as won. One game in so many is played out, to keep the count honest. */
const SURE = { odds: 7, playedOut: 8 };

/** Few games at one suit or two get into trouble, so one that falls below these odds goes on again with other cards. */
const TROUBLE: Partial<Record<SuitCount, { odds: number; times: number }>> = {
  1: { odds: 2.5, times: 6 },
  2: { odds: 1, times: 1 },
};

/** The luck of a card is judged at a glance against this many others, and this share of the glance is believed. */
const LUCK = { others: 10, belief: 0.7 };

export class SelfPlay {
  private readonly beam: Beam;
  private random: () => number = seedrandom('');

  /** It plays by whatever `weights` holds at the time. */
  constructor(
    weights: Float32Array,
    private readonly suits: SuitCount,
    private readonly width: number,
  ) {
    this.beam = new Beam(() => weights);
  }

  /** The game of the deal `tune-N`, and then any that branch from it. */
  play(n: number): Played[] {
    const { beam, suits } = this;
    const table = tableOf(dealPosition({ seed: `tune-${n}`, suits }));
    const sure = n % SURE.playedOut === 0 ? Infinity : SURE.odds;
    this.random = seedrandom(`luck-${n}\0`);
    beam.clear();
    const { choices, reward, odds } = this.playOn(beam.piles.load(table), unseenOf(table), sure);
    const trouble = TROUBLE[suits];
    const choice = choices[odds.findIndex((each) => trouble && each < trouble.odds)];
    const branches = Array.from({ length: choice && trouble ? trouble.times : 0 }, () => {
      beam.clear();
      const { state, unseen, dealing } = unpack(beam.piles, choice, suits);
      return this.playOn(state, this.showAny(state, unseen, dealing), sure);
    });
    return [{ choices, reward }, ...branches];
  }

  private playOn(start: Int32Array, unseenAtStart: Unseen, sure: number): Played & { odds: number[] } {
    const { beam, width } = this;
    const { piles, endings } = beam;
    const cards = shuffled(unseenCards(unseenAtStart), Math.floor(this.random() * 2 ** 30));
    const down = Array.from(start, (column) => cards.splice(0, piles.hidden[column]));
    const choices: Uint8Array[] = [];
    const odds: number[] = [];
    let state = start;
    for (let unseen = unseenAtStart; ; ) {
      beam.search(state, unseen, width);
      if (!endings.leadOn) beam.search(state, unseen, 12 * width);
      const { best } = endings;
      if (endings.won) return { choices, odds, reward: 1 };
      if (best) state = beam.tree.stateOf(best.node);
      if (!best || !endings.leadOn) break;
      const before = { state: state.slice(), unseen, dealing: best.dealing };
      unseen = showCards(piles, state, unseen, best.dealing, (i, dealt) => (dealt ? cards : down[i]).pop() ?? UNKNOWN);
      const glances = [this.glance(state, unseen)];
      while (glances.length <= LUCK.others) {
        const other = before.state.slice();
        glances.push(this.glance(other, this.showAny(other, before.unseen, best.dealing)));
      }
      const middle = meanOf(glances);
      const chances = glances.map((glance) => logistic(best.odds + glance - middle));
      choices.push(pack(piles, { ...before, luck: LUCK.belief * (chances[0] - meanOf(chances)) }));
      odds.push(best.odds);
      if (best.odds > sure) return { choices, odds, reward: 1 };
    }
    const left = state.reduce((sum, column) => sum + piles.height[column], 0);
    return { choices, odds, reward: 0.12 * (1 - left / 104) + 0.06 * (1 - down.flat().length / 44) };
  }

  private showAny(state: Int32Array, unseen: Unseen, dealing: boolean): Unseen {
    const cards = unseenCards(unseen);
    const draw = (): number => cards.splice(Math.floor(this.random() * cards.length), 1)[0];
    return showCards(this.beam.piles, state, unseen, dealing, draw);
  }

  private glance(state: Int32Array, unseen: Unseen): number {
    this.beam.evaluator.enter(unseen);
    return this.beam.evaluator.odds(state, 0, false);
  }
}

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
