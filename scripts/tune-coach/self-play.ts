// Quick games with a narrow beam and no rollouts.
import seedrandom from 'seedrandom';
import { logistic, type Weights } from '../../src/coach/evaluation/network.js';
import { Beam } from '../../src/coach/planning/beam.js';
import type { Ending } from '../../src/coach/planning/endings.js';
import { widened } from '../../src/coach/planning/planner.js';
import { candidatesOf } from '../../src/coach/planning/rollouts.js';
import { showCards, shuffled, type Unseen, unseenCards, unseenOf } from '../../src/coach/table/unseen.js';
import { dealPosition } from '../../src/game/deal.js';
import { tableOf } from '../../src/game/position.js';
import type { SuitCount } from '../../src/rules/cards.js';
import { type Choice, type Played, pack, type Stop, unpack } from './games.js';

/** Above these log odds a game counts as won. One game in so many is played out, to keep the count honest. */
const SURE = { odds: 6, playedOut: 8 };

/** Few games at one suit or two get into trouble, so one that falls below these odds goes on again with other cards. */
const TROUBLE: Partial<Record<SuitCount, { odds: number; times: number }>> = {
  1: { odds: 3, times: 6 },
  2: { odds: 1, times: 1 },
};

/** The luck of a card is judged at a glance against this many others, and this share of the glance is believed. */
const LUCK = { others: 10, belief: 0.7 };

/** Rivals are tried between these log odds, and may score this far behind: if of another kind, and if of any. */
const RIVALS = { least: -3, most: 4.5, otherKind: 0.8, anyKind: 0.25 };

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

export class SelfPlay {
  private readonly beam: Beam;
  private random: () => number = seedrandom('');

  constructor(
    weights: Weights,
    private readonly width: number,
    private readonly withRivals: boolean,
  ) {
    this.beam = new Beam(weights);
  }

  /** The game of the deal `tune-N`, and then any that branch from it. */
  play(n: number, suits: SuitCount): Played[] {
    const { beam } = this;
    const table = tableOf(dealPosition({ seed: `tune-${n}`, suits }));
    const sure = n % SURE.playedOut === 0 ? Infinity : SURE.odds;
    this.random = seedrandom(`luck-${n}\0`);
    beam.clear();
    const { game, odds } = this.playOn(beam.piles.load(table), unseenOf(table), sure);
    const trouble = this.withRivals ? TROUBLE[suits] : undefined;
    const choice = game.choices[odds.findIndex((each) => trouble && each < trouble.odds)];
    const branches = Array.from({ length: choice && trouble ? trouble.times : 0 }, () => {
      beam.clear();
      const stop = unpack(beam.piles, choice.ending);
      const { state, unseen } = this.shown(stop, this.anyOrder(stop.unseen));
      return this.playOn(state, unseen, sure).game;
    });
    return [game, ...branches];
  }

  private playOn(start: Int32Array, unseenAtStart: Unseen, sure: number): { game: Played; odds: number[] } {
    const { piles, endings } = this.beam;
    const choices: Choice[] = [];
    const odds: number[] = [];
    let reached = this.search({ state: start, unseen: unseenAtStart });
    for (let unseen = unseenAtStart; endings.best && endings.hasWayOn && !endings.won; ) {
      // 1. Take the best ending and its rivals, before the next search overwrites them.
      const best = endings.best;
      const stop = this.stopAt(best, unseen);
      const others = this.rivalsOf(best).map((ending) => ({ odds: ending.odds, stop: this.stopAt(ending, unseen) }));

      // 2. All meet the same cards. The best goes last, so that the game goes on from its search.
      const orders = Array.from({ length: 1 + LUCK.others }, () => this.anyOrder(unseen));
      const tried = others.map((other) => ({ ...other, ...this.meet(other.stop, other.odds, orders) }));
      const met = this.meet(stop, best.odds, orders);
      const rivals = tried.map((other) => ({
        ending: pack(piles, other.stop),
        lead: other.chance - other.luck - (met.chance - met.luck),
      }));
      choices.push({ ending: pack(piles, stop), luck: met.luck, rivals });
      odds.push(best.odds);
      if (best.odds > sure) return { game: { choices, reward: 1 }, odds };
      unseen = met.unseen;
      reached = met.chance;
    }
    return { game: { choices, reward: reached }, odds };
  }

  /** Returns the chance of the best ending, or the reward if there is none. */
  private search({ state, unseen }: Omit<Stop, 'dealing'>): number {
    const { beam, width } = this;
    const { endings, piles } = beam;
    beam.search(state, unseen, widened(width, unseen), this.withRivals);
    if (!endings.hasWayOn) beam.search(state, unseen, 20 * width, this.withRivals);
    if (endings.hasWayOn) return logistic(endings.odds);
    const last = endings.best ? beam.tree.stateOf(endings.best.node) : state;
    const total = (counts: Uint8Array): number => last.reduce((sum, column) => sum + counts[column], 0);
    return 0.06 * (1 - total(piles.height) / 104) + 0.03 * (1 - total(piles.hidden) / 44);
  }

  private stopAt({ node, dealing }: Ending, unseen: Unseen): Stop {
    return { state: this.beam.tree.stateOf(node), unseen, dealing };
  }

  /** The coach never plays what it rates low, so without rivals it would not learn where it is wrong about that. */
  private rivalsOf(best: Ending): Ending[] {
    if (!this.withRivals || best.odds < RIVALS.least || best.odds > RIVALS.most) return [];
    const anyOf = (endings: readonly Ending[], margin: number): Ending[] => {
      const close = endings.filter((ending) => ending !== best && ending.score > best.score - margin);
      return close.splice(Math.floor(this.random() * close.length), 1);
    };
    const kinds = candidatesOf(this.beam).map(({ ending }) => ending);
    return [...new Set([...anyOf(kinds, RIVALS.otherKind), ...anyOf(this.beam.endings.all ?? [], RIVALS.anyKind)])];
  }

  /** Shows the cards of the first order and searches on. The other orders tell how lucky those cards were. */
  private meet(stop: Stop, odds: number, orders: number[][]): { chance: number; luck: number; unseen: Unseen } {
    const { evaluator } = this.beam;
    const tables = orders.map((order) => this.shown(stop, order));
    const glances = tables.map(({ state, unseen }) => {
      evaluator.setUnseen(unseen);
      return evaluator.odds(state, 0, false);
    });
    const middle = meanOf(glances);
    const chances = glances.map((glance) => logistic(odds + glance - middle));
    const luck = LUCK.belief * (chances[0] - meanOf(chances));
    return { chance: this.search(tables[0]), luck, unseen: tables[0].unseen };
  }

  private anyOrder(unseen: Unseen): number[] {
    return shuffled(unseenCards(unseen), Math.floor(this.random() * 2 ** 30));
  }

  private shown({ state, unseen, dealing }: Stop, cards: readonly number[]): Omit<Stop, 'dealing'> {
    const next = state.slice();
    let drawn = 0;
    return { state: next, unseen: showCards(this.beam.piles, next, unseen, dealing, () => cards[drawn++]) };
  }
}
