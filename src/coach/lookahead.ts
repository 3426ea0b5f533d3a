import { COLUMNS } from '../rules/table.js';
import { fromOf, stepOf, toOf } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import { COST_LIMIT, NONE, Shortlist } from '../search/shortlist.js';
import { copyState } from '../search/steps.js';
import { Endings, WON } from './endings.js';
import { Judge } from './judge.js';
import { Leaps, playLeap, returnedOf, sentOf } from './leaps.js';
import { MESS, Piles } from './piles.js';
import type { Scene } from './scene.js';
import { NO_NODE, ROOT, Tree } from './tree.js';

const CAPACITY = 1 << 17;

/** Marks a candidate that is a node already, put back for being stale. */
const PUT_BACK = 0;

/** A beam search over leaps for the best state in which to turn a card over or to deal. */
export class Lookahead {
  readonly piles = new Piles(CAPACITY);
  readonly tree = new Tree(this.piles, CAPACITY);
  readonly judge: Judge;
  readonly endings: Endings;
  /** Nodes expanded since the last `clear`. */
  work = 0;
  private readonly leaps = new Leaps(this.piles);
  private readonly waiting = new Shortlist(CAPACITY);
  /** Moves from the root, for each candidate in `waiting` and for each node. */
  private readonly waitingMoves = new Uint16Array(CAPACITY);
  private readonly moves = new Uint16Array(CAPACITY);
  private offered = 0;
  /** For each column, how often a leap into the beam has made it. */
  private readonly made = new Uint16Array(CAPACITY);
  private readonly beam = new Int32Array(CAPACITY);
  private readonly trial = new Int32Array(COLUMNS);

  constructor(weights: Float32Array) {
    this.judge = new Judge(this.piles, weights);
    this.endings = new Endings(this.piles, this.tree, this.judge);
  }

  /** Forgets every column, so that no search depends on an earlier one. */
  clear(): void {
    this.judge.forget();
    this.piles.clear();
    this.work = 0;
  }

  /** Leaves what it finds in `endings`. */
  search(state: Int32Array, scene: Scene, width: number, keepAll: boolean): void {
    const { tree, endings, beam, judge } = this;
    tree.plant(state);
    endings.start(scene, keepAll);
    this.moves[ROOT] = 0;
    beam[0] = ROOT;
    let tidiest = ROOT;
    let leastMess = Infinity;
    let bestOdds = -Infinity;
    const rootOdds = judge.odds(state, 0, false);
    for (
      let size = 1, idle = 0;
      size > 0 && idle++ < MESS.patience && endings.odds < WON / 2;
      size = this.refill(width)
    ) {
      this.waiting.clear();
      this.offered = 0;
      for (let i = 0; i < size && !tree.full; i++) {
        const node = beam[i];
        const mess = this.piles.messOf(tree.states, node * COLUMNS);
        const odds = judge.odds(tree.states, node * COLUMNS, false);
        if (mess < leastMess) {
          tidiest = node;
          leastMess = mess;
          idle = 0;
        }
        if (odds > bestOdds) {
          bestOdds = odds;
          if (MESS.oddsIdle) idle = 0;
        }
        if (odds + MESS.dealSlack > endings.odds) endings.visitDeal(node, this.moves[node]);
        this.expand(node, mess * MESS.keep + (rootOdds - odds) * MESS.mix + 3000, odds + MESS.slack > endings.odds);
      }
    }
    for (let node = 1; node < tree.size; node++) {
      this.made[tree.states[node * COLUMNS + fromOf(tree.leap[node])]] = 0;
      this.made[tree.states[node * COLUMNS + toOf(tree.leap[node])]] = 0;
    }
    if (scene.dealsLeft > 0) this.fillGaps(tidiest);
  }

  private refill(width: number): number {
    const { waiting, tree, made, beam } = this;
    let size = 0;
    while (size < width && !tree.full) {
      const taken = waiting.take();
      if (taken === NONE) break;
      const leap = waiting.step[taken];
      const node = leap === PUT_BACK ? waiting.parent[taken] : tree.grow(waiting.parent[taken], leap);
      if (node === NO_NODE) continue;
      const source = tree.states[node * COLUMNS + fromOf(tree.leap[node])];
      const target = tree.states[node * COLUMNS + toOf(tree.leap[node])];
      if (leap !== PUT_BACK) {
        this.moves[node] = this.waitingMoves[taken];
        if (!this.endings.visit(node, this.moves[node])) continue;
        const staleness = 32 - Math.clz32(Math.min(made[source], made[target]));
        if (staleness > 0) {
          waiting.offer(waiting.cost + MESS.nov * staleness, node, PUT_BACK);
          continue;
        }
      }
      made[source]++;
      made[target]++;
      beam[size++] = node;
    }
    return size;
  }

  private expand(node: number, cost: number, promising: boolean): void {
    const { piles, tree, leaps } = this;
    this.work++;
    leaps.list(tree.states, node * COLUMNS);
    for (let i = 0; i < leaps.size; i++) {
      const leap = leaps.leap[i];
      const moves = this.moves[node] + leaps.moves[i];
      const source = tree.states[node * COLUMNS + fromOf(leap)];
      const hidden = piles.hidden[source];
      if (hidden > 0 && hidden + sentOf(leap) === piles.height[source] && returnedOf(leap) === 0) {
        const turned = promising ? tree.grow(node, leap) : NO_NODE;
        if (turned !== NO_NODE) this.endings.visit(turned, moves);
      } else {
        this.waitingMoves[this.offered++] = moves;
        this.waiting.offer(
          Math.max(0, Math.min(cost + leaps.change[i] * MESS.slope + moves * MESS.move, COST_LIMIT / 2)) | 0,
          node,
          leap,
        );
      }
    }
  }

  /** Filling a gap makes a table less tidy, so the search alone might never get as far as the deal. */
  private fillGaps(start: number): void {
    const { piles, tree, trial } = this;
    for (let node = start; !tree.full; ) {
      const state = tree.stateOf(node);
      const gap = state.indexOf(EMPTY);
      let best = 0;
      let bestOdds = -Infinity;
      for (let from = 0; from < COLUMNS && gap >= 0; from++) {
        const most = Math.min(piles.run[state[from]], piles.height[state[from]] - piles.hidden[state[from]] - 1);
        for (let count = 1; count <= most; count++) {
          copyState(state, 0, trial, 0);
          playLeap(piles, trial, 0, stepOf(from, gap, count));
          const odds = this.judge.odds(trial, 0, true);
          if (odds <= bestOdds) continue;
          best = stepOf(from, gap, count);
          bestOdds = odds;
        }
      }
      if (best === 0) return;
      const moves = this.moves[node] + 1;
      const fresh = tree.size;
      node = tree.reach(node, best);
      if (node === fresh) this.moves[node] = moves;
      this.endings.visitDeal(node, this.moves[node]);
    }
  }
}
