import { COLUMNS } from '../rules/table.js';
import { reserve } from '../search/buffers.js';
import { fromOf, stepOf } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import { COST_LIMIT, NONE, Shortlist } from '../search/shortlist.js';
import { copyState } from '../search/steps.js';
import { CompoundMoves, playCompound, returnedOf, sentOf } from './compound-moves.js';
import { Crowding } from './crowding.js';
import { Endings, WON } from './endings.js';
import type { WeightSets } from './evaluation/evaluator.js';
import { Evaluator } from './evaluation/evaluator.js';
import { Piles } from './piles.js';
import { NO_NODE, ROOT, Tree } from './tree.js';
import type { Unseen } from './unseen.js';

const CAPACITY = 1 << 18;

/** A candidate's cost weighs its parent's mess and odds, the change in mess, and the moves from the root. */
const COST = { mess: 0.5, odds: -45, change: 0.8, move: 0.25, least: 3000 };

/** The search ends after this many layers without a tidier table. */
const PATIENCE = 6;

/** The beam narrows as the tree nears this many nodes for each place in it, so that no table takes long. */
const NODES_PER_PLACE = 100;
const NARROWEST = 8;

/** Endings are not judged from a node whose own odds are this far short of the best ending's. */
const HOPELESS = { turn: 0.5, deal: 0.2 };

/** In place of a compound move: the candidate is a node already, put back with its penalty for crowding. */
const PUT_BACK = 0;

/** A beam search over compound moves for the best state in which to turn a card over or to deal. */
export class Beam {
  readonly piles = new Piles(CAPACITY);
  readonly tree = new Tree(this.piles, CAPACITY);
  readonly endings: Endings;
  readonly evaluator: Evaluator;
  private readonly compounds = new CompoundMoves(this.piles);
  private readonly crowding = new Crowding(this.piles, this.tree);
  private readonly beam = reserve(Int32Array, CAPACITY);
  private readonly waiting = new Shortlist(CAPACITY);
  /** Moves from the root, for each candidate in `waiting` and for each node. */
  private readonly waitingMoves = reserve(Uint16Array, CAPACITY);
  private readonly moves = reserve(Uint16Array, CAPACITY);
  private offered = 0;

  constructor(weights: WeightSets) {
    this.evaluator = new Evaluator(this.piles, weights);
    this.endings = new Endings(this.piles, this.tree, this.evaluator);
  }

  /** Forgets every column, so that no search depends on an earlier one. */
  clear(): void {
    this.evaluator.forget();
    this.piles.clear();
  }

  /** Leaves what it finds in `endings`. */
  search(state: Int32Array, unseen: Unseen, width: number, keepAll: boolean): void {
    const { tree, endings, beam } = this;
    tree.plant(state);
    endings.start(unseen, keepAll);
    beam[0] = ROOT;
    let tidiest = ROOT;
    let leastMess = Infinity;
    for (let size = 1, idle = 0; size > 0 && idle++ < PATIENCE && endings.odds < WON / 2; size = this.refill(width)) {
      this.waiting.clear();
      this.offered = 0;
      for (let i = 0; i < size && !tree.full; i++) {
        const mess = this.piles.messOf(tree.states, beam[i] * COLUMNS);
        this.expand(beam[i], mess);
        if (mess >= leastMess) continue;
        tidiest = beam[i];
        leastMess = mess;
        idle = 0;
      }
    }
    this.crowding.forget();
    if (unseen.dealsLeft > 0) this.fillGaps(tidiest);
  }

  /** Judges the endings that are one compound move from a node, and offers its other compound moves for the next layer. */
  private expand(node: number, mess: number): void {
    const { piles, tree, compounds, endings } = this;
    const odds = this.evaluator.odds(tree.states, node * COLUMNS, false);
    if (odds + HOPELESS.deal > endings.odds) endings.visitDeal(node, this.moves[node]);
    const hopeful = odds + HOPELESS.turn > endings.odds;
    const base = COST.least + COST.mess * mess + COST.odds * odds;
    compounds.list(tree.states, node * COLUMNS);
    for (let i = 0; i < compounds.size; i++) {
      const compound = compounds.compound[i];
      const moves = this.moves[node] + compounds.moves[i];
      const source = tree.states[node * COLUMNS + fromOf(compound)];
      const hidden = piles.hidden[source];
      if (hidden > 0 && hidden + sentOf(compound) === piles.height[source] && returnedOf(compound) === 0) {
        const turned = hopeful ? tree.grow(node, compound) : NO_NODE;
        if (turned !== NO_NODE) endings.visit(turned, moves);
      } else {
        const cost = base + COST.change * compounds.change[i] + COST.move * moves;
        this.waitingMoves[this.offered++] = moves;
        this.waiting.offer(Math.max(0, Math.min(cost | 0, COST_LIMIT / 2)), node, compound);
      }
    }
  }

  /** Moves the best candidates into the beam, and returns how many it holds. */
  private refill(fullWidth: number): number {
    const { waiting, tree, crowding } = this;
    const width = Math.max(fullWidth - tree.size / NODES_PER_PLACE, Math.min(fullWidth, NARROWEST));
    crowding.nextLayer();
    let size = 0;
    while (size < width && !tree.full) {
      const taken = waiting.take();
      if (taken === NONE) break;
      const compound = waiting.step[taken];
      const node = compound === PUT_BACK ? waiting.parent[taken] : tree.grow(waiting.parent[taken], compound);
      if (node === NO_NODE) continue;
      if (compound !== PUT_BACK) {
        this.moves[node] = this.waitingMoves[taken];
        if (!this.endings.visit(node, this.moves[node])) continue;
        const penalty = crowding.penalty(node);
        if (penalty > 0) {
          waiting.offer(waiting.cost + penalty, node, PUT_BACK);
          continue;
        }
      }
      crowding.admit(node);
      this.beam[size++] = node;
    }
    return size;
  }

  /** Filling a gap makes a table less tidy, so the beam alone might never get as far as the deal. */
  private fillGaps(start: number): void {
    const { tree, moves } = this;
    for (let node = start, step = this.bestFill(node); step !== undefined && !tree.full; step = this.bestFill(node)) {
      moves[tree.size] = moves[node] + 1;
      node = tree.reach(node, step);
      this.endings.visitDeal(node, moves[node]);
    }
  }

  /** The best step into a gap that leaves a face-up card behind, if there is one. */
  private bestFill(node: number): number | undefined {
    const { piles } = this;
    const state = this.tree.stateOf(node);
    const gap = state.indexOf(EMPTY);
    if (gap < 0) return undefined;
    const trial = new Int32Array(COLUMNS);
    let best: number | undefined;
    let bestOdds = -Infinity;
    for (let from = 0; from < COLUMNS; from++) {
      const column = state[from];
      const most = Math.min(piles.run[column], piles.height[column] - piles.hidden[column] - 1);
      for (let count = 1; count <= most; count++) {
        copyState(state, 0, trial, 0);
        playCompound(piles, trial, 0, stepOf(from, gap, count));
        const odds = this.evaluator.odds(trial, 0, true);
        if (odds <= bestOdds) continue;
        best = stepOf(from, gap, count);
        bestOdds = odds;
      }
    }
    return best;
  }
}
