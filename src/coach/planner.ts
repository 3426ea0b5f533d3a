import type { Move } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { isStuck } from '../search/stuck.js';
import { Beam } from './beam.js';
import { DEAD_END, type Ending, WON } from './endings.js';
import { chanceOf, loadWeights } from './evaluation/evaluator.js';
import { lineOf } from './line.js';
import { oddsOverCards, rollOut } from './rollouts.js';
import { survey } from './tree.js';
import { unseenOf } from './unseen.js';

/** A line of moves up to the next turned card, deal or finished suit. */
export interface Plan {
  readonly moves: readonly Move[];
  /** The chance that the coach wins after these moves, from 0 to 1. */
  readonly chance: number;
}

/** The reward for getting far in a lost game lifts the low end of the scale, and a wide search wins more. */
export function calibrated(odds: number, dealing: boolean): number {
  return Math.max(0, (chanceOf(odds + (dealing ? 1.3 : 0.35)) - 0.08) / 0.92);
}

export const FULL_WIDTH = 200;

/** A survey goes a layer deeper while it has no more nodes than this. */
const NEARBY = 1500;

/** The width for a second try, when a search finds no card to turn, no deal and no win. */
const WIDEST = 600;

/** A narrow search comes first, and is enough if it finds log odds this good. */
const GLANCE = 8;
const SAFE = 10;

/** A narrower search is meant to be quick, and a rollout would take longer than it does. */
const ROLLOUT_WIDTH = 60;

/** Enough to prove most dead ends, which spares them the widest searches. */
const STUCK_NODES = 10_000;

/** Turns tables into lines: moves that end at the first milestone. No answer depends on an earlier one. */
export class Planner {
  private readonly beam = new Beam({ shared: loadWeights('shared'), 'one-suit': loadWeights('one-suit') });

  /** Up to `most` different plans from a beam of this width, best first, or else any plan. */
  deepPlans(table: Table, width: number, most: number, rolledOut = width >= ROLLOUT_WIDTH): Plan[] {
    const { beam } = this;
    const unseen = unseenOf(table);
    beam.clear();
    const state = beam.piles.load(table);
    beam.search(state, unseen, Math.min(width, GLANCE), false);
    if (beam.endings.best && beam.endings.odds > SAFE) return [this.planTo(table, beam.endings.best)];
    if (!beam.endings.best && isStuck(table, STUCK_NODES)) return [];
    beam.search(state, unseen, width, true);
    if (beam.endings.odds < DEAD_END / 2) beam.search(state, unseen, Math.min(8 * width, WIDEST), true);
    const { best } = beam.endings;
    if (!best) return this.nearPlans(table, 1, true);
    let chance = 1;
    return rollOut(beam, unseen, rolledOut ? undefined : 0)
      .slice(0, most)
      .map(({ compounds, ending }) => {
        chance = Math.min(chance, calibrated(ending.odds, ending.dealing));
        return { moves: lineOf(table, compounds), chance };
      });
  }

  /** The log odds of a table where a card is about to turn over, or ten to be dealt. */
  oddsAt(table: Table, dealing: boolean): number {
    const { piles, evaluator } = this.beam;
    this.beam.clear();
    evaluator.enter(unseenOf(table));
    return evaluator.odds(piles.load(table), 0, dealing);
  }

  /** The same table's chance, by trying the cards that might show. */
  chanceOverCards(table: Table, dealing: boolean): number {
    this.beam.clear();
    const all = oddsOverCards(this.beam, this.beam.piles.load(table), unseenOf(table), dealing);
    return all.reduce((sum, odds) => sum + calibrated(odds, false), 0) / all.length;
  }

  /**
   * The best lines among all those of a few moves, each with a different first move. If there are none, `persist` looks
   * deeper.
   *
   * Following the first move of the best of these, again and again, cannot loop. The survey takes whole layers only,
   * so the next one is sure to reach the same ending, one move sooner, and the best odds rise with every move.
   */
  nearPlans(table: Table, most: number, persist: boolean): Plan[] {
    const { piles, tree, endings } = this.beam;
    if (persist && isStuck(table, STUCK_NODES)) return [];
    this.beam.clear();
    tree.plant(piles.load(table));
    endings.start(unseenOf(table), true);
    survey(piles, tree, {
      visit(node, depth) {
        const goesOn = endings.visit(node, depth);
        if (goesOn) endings.visitDeal(node, depth);
        return goesOn;
      },
      stop: (newLayer) => endings.odds > WON / 2 || (newLayer && tree.size > NEARBY && (!persist || !!endings.best)),
    });
    const firsts = new Map<number | undefined, Ending>();
    for (const ending of endings.all ?? []) {
      const [first] = tree.pathTo(ending.node);
      if (ending.odds > (firsts.get(first)?.odds ?? -Infinity)) firsts.set(first, ending);
    }
    const ranked = [...firsts.values()].sort((one, other) => other.odds - one.odds);
    return ranked.slice(0, most).map((ending) => this.planTo(table, ending));
  }

  private planTo(table: Table, { node, odds, dealing }: Ending): Plan {
    return { moves: lineOf(table, this.beam.tree.pathTo(node)), chance: calibrated(odds, dealing) };
  }
}

let planner: Planner | undefined;

export function thePlanner(): Planner {
  planner ??= new Planner();
  return planner;
}
