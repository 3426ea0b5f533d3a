import { COLUMNS } from '../../rules/table.js';
import { reserve } from '../../search/buffers.js';
import { fromOf, stepOf } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import { COST_LIMIT, NONE, Shortlist } from '../../search/shortlist.js';
import { copyState } from '../../search/steps.js';
import { Evaluator } from '../evaluation/evaluator.js';
import type { Weights } from '../evaluation/network.js';
import { CompoundMoves, playCompound, returnedOf, sentOf } from '../table/compound-moves.js';
import { Piles } from '../table/piles.js';
import type { Unseen } from '../table/unseen.js';
import { Crowding } from './crowding.js';
import { Endings } from './endings.js';
import { Guide, STORED_PRICES } from './guide.js';
import { NO_NODE, ROOT, Tree } from './tree.js';

const CAPACITY = 1 << 18;

/** The least layers without a tidier table that a search goes on for, while it has found no way on. */
const PATIENCE = 7;

/** The beam narrows as the tree nears this many nodes for each place in it, so that no table takes long. */
const NODES_PER_PLACE = 100;
const NARROWEST = 8;

/** In place of a compound move: the candidate is a node already, put back with its penalty for crowding. */
const PUT_BACK = 0;

/** A beam search over compound moves for the best state in which to turn a card over or to deal. */
export class Beam {
  readonly piles = new Piles(CAPACITY);
  readonly tree = new Tree(this.piles, CAPACITY);
  readonly endings: Endings;
  readonly evaluator: Evaluator;
  private readonly guide: Guide;
  private readonly compounds = new CompoundMoves(this.piles);
  /** The places in `compounds` of those that turn a card. */
  private readonly turns = new Uint16Array(this.compounds.compound.length);
  private readonly crowding = new Crowding(this.piles, this.tree);
  private readonly beam = reserve(Int32Array, CAPACITY);
  private readonly waiting = new Shortlist(CAPACITY);
  /** Moves from the root, for each candidate in `waiting` and for each node. */
  private readonly waitingMoves = reserve(Uint16Array, CAPACITY);
  private readonly moves = reserve(Uint16Array, CAPACITY);
  private offered = 0;
  /** The highest odds of any node, and those of the node that the best ending came from. */
  private highest = 0;
  private promising = 0;

  constructor(
    weights?: Weights,
    private readonly prices = STORED_PRICES,
  ) {
    this.evaluator = new Evaluator(this.piles, weights);
    this.guide = new Guide(this.piles, this.evaluator.features);
    this.endings = new Endings(this.piles, this.tree, this.evaluator);
  }

  /** Forgets every column, so that no search depends on an earlier one. */
  clear(): void {
    this.evaluator.forget();
    this.piles.clear();
  }

  /** Leaves what it finds in `endings`. */
  search(state: Int32Array, unseen: Unseen, width: number, keepAll = false): void {
    const { tree, endings, beam } = this;
    const prices = unseen.dealsLeft > 0 ? this.prices.early : this.prices.late;
    const patience = prices.patience + prices.patienceForWidth * (31 - Math.clz32(width));
    this.guide.prices = prices;

    // 1. The first layer is the table as it stands.
    tree.plant(state);
    endings.start(unseen, keepAll);
    beam[0] = ROOT;
    this.highest = this.promising = -Infinity;
    let tidiest = ROOT;
    let leastMess = Infinity;

    for (let size = 1, idle = 0; size > 0 && !endings.won; size = this.refill(width)) {
      // 2. Evaluate the endings next to each node of the layer, and offer its other moves.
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
      // 3. Go on with the cheapest of those, while the tables get tidier.
      if (++idle > (endings.leadOn ? patience : Math.max(patience, PATIENCE))) break;
    }
    this.crowding.forget();

    // 4. Make sure that there is a way to deal.
    if (unseen.dealsLeft > 0 && (keepAll || endings.best?.dealing !== false)) this.fillGaps(tidiest);
  }

  private expand(node: number, mess: number): void {
    const { piles, tree, compounds, endings, guide } = this;
    const { prices } = guide;
    const at = node * COLUMNS;
    const odds = this.evaluator.odds(tree.states, at, false);
    const shortfall = this.promising - odds;
    const { best } = endings;
    const turning = best?.dealing === false && endings.leadOn;
    if (turning && shortfall > prices.shortfall) return;

    // The guide goes first, because evaluating an ending overwrites what it reads.
    const stateCost = guide.stateCost(odds, mess, this.moves[node]);
    let turns = 0;
    compounds.list(tree.states, at);
    for (let i = 0; i < compounds.size; i++) {
      const compound = compounds.compound[i];
      const source = tree.states[at + fromOf(compound)];
      const hidden = piles.hidden[source];
      if (hidden > 0 && hidden + sentOf(compound) === piles.height[source] && returnedOf(compound) === 0) {
        this.turns[turns++] = i;
      } else {
        const cost = stateCost + guide.moveCost(tree.states, at, compound, compounds.moves[i], tree.compound[node]);
        this.waitingMoves[this.offered++] = this.moves[node] + compounds.moves[i];
        this.waiting.offer(Math.max(0, Math.min(cost | 0, COST_LIMIT / 2)), node, compound);
      }
    }

    if (turning ? odds > this.highest : shortfall < prices.dealShortfall) endings.visitDeal(node, this.moves[node]);
    this.highest = Math.max(this.highest, odds);
    for (let i = 0; i < turns && (!turning || shortfall < prices.turnShortfall); i++) {
      const turned = tree.grow(node, compounds.compound[this.turns[i]]);
      if (turned !== NO_NODE) endings.visit(turned, this.moves[node] + compounds.moves[this.turns[i]]);
    }
    if (endings.best !== best && endings.leadOn) this.promising = odds;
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
        const penalty = crowding.penalty(node, this.guide.prices) | 0;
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
