import { COLUMNS } from '../../rules/table.js';
import { reserve } from '../../search/buffers.js';
import { fromOf, stepOf } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import { COST_LIMIT, NONE, Shortlist } from '../../search/shortlist.js';
import { copyState } from '../../search/steps.js';
import { NO_NODE, ROOT, Tree } from '../../search/tree.js';
import { Evaluator, type Weights } from '../evaluation/evaluator.js';
import { CompoundMoves, NO_COMPOUND, playCompound, returnedOf, sentOf } from '../table/compound-moves.js';
import { Piles } from '../table/piles.js';
import type { Unseen } from '../table/unseen.js';
import { Endings } from './endings.js';
import { Crowding, Guide, STORED_PRICES, stageOf } from './guide.js';

const CAPACITY = 1 << 18;

/** Until it has found a way on, a search goes on for at least this many layers that bring no tidier table. */
const LEAST_PATIENCE = 7;

/** The beam loses a place for each so many nodes in the tree, down to the narrowest, so that no search takes long. */
const NODES_PER_PLACE = 100;
const NARROWEST = 8;

/**
 * A beam search over compound moves for the best ending: a state in which to turn a card over or to deal. Each layer
 * holds the few states, one move further on, that the guide prices lowest.
 */
export class Beam {
  readonly piles = new Piles(CAPACITY);
  readonly tree = new Tree(this.piles, CAPACITY, playCompound);
  readonly endings: Endings;
  readonly evaluator: Evaluator;
  private readonly guide: Guide;
  private readonly compounds = new CompoundMoves(this.piles);
  private readonly crowding = new Crowding(this.piles, this.tree);
  private readonly layer = reserve(Int32Array, CAPACITY);
  /** The moves that compete for a place in the next layer. */
  private readonly offers = new Shortlist(CAPACITY);
  private offered = 0;
  /** How many legal moves from the root each offer leads, and each node lies. */
  private readonly offerDepth = reserve(Uint16Array, CAPACITY);
  readonly depth = reserve(Uint16Array, CAPACITY);
  /** The indices in `compounds` of the moves that turn a card. */
  private readonly turns = new Uint16Array(this.compounds.compound.length);
  private tidiest = ROOT;
  private leastMess = 0;
  /** The highest odds of any node expanded, and the odds of the node next to the best ending. */
  private highestOdds = 0;
  private oddsBeforeBest = 0;

  constructor(
    weights?: Weights,
    public prices = STORED_PRICES,
  ) {
    this.evaluator = new Evaluator(this.piles, weights);
    this.guide = new Guide(this.piles, this.evaluator.reading);
    this.endings = new Endings(this.piles, this.tree, this.evaluator);
  }

  /** Forgets every column, so that no search depends on an earlier one. */
  clear(): void {
    this.evaluator.forget();
    this.piles.clear();
  }

  /** Leaves the best ending in `endings`, and with `keepAll` every other that it met. */
  search(state: Int32Array, unseen: Unseen, width: number, keepAll = false): void {
    const { endings } = this;
    this.start(state, unseen, keepAll);
    for (let size = 1, idleLayers = 0; size > 0 && !endings.won; size = this.chooseLayer(width)) {
      const tidier = this.expandLayer(size);
      idleLayers = tidier ? 1 : idleLayers + 1;
      if (idleLayers > this.patience(width)) break;
    }
    this.crowding.forget();
    if (unseen.dealsLeft > 0 && (keepAll || endings.best?.dealing !== false)) this.fillGapsAndDeal();
  }

  /** Step 1. The first layer is the table as it stands. */
  private start(state: Int32Array, unseen: Unseen, keepAll: boolean): void {
    this.guide.prices = this.prices[stageOf(unseen)];
    this.tree.startAt(state);
    this.endings.start(unseen, keepAll);
    this.layer[0] = this.tidiest = ROOT;
    this.leastMess = Infinity;
    this.highestOdds = this.oddsBeforeBest = -Infinity;
  }

  /** Step 2. Looks one move on from each node of the layer. Returns whether the layer holds the tidiest table yet. */
  private expandLayer(size: number): boolean {
    const { tree, layer, leastMess } = this;
    this.offers.clear();
    this.offered = 0;
    for (let i = 0; i < size && !tree.full; i++) {
      const mess = this.piles.messOf(tree.states, layer[i] * COLUMNS);
      this.expand(layer[i], mess);
      if (mess >= this.leastMess) continue;
      this.tidiest = layer[i];
      this.leastMess = mess;
    }
    return this.leastMess < leastMess;
  }

  /** Evaluating is slow, so once there is a card to turn, a node that falls far short of the best gets less of it. */
  private expand(node: number, mess: number): void {
    const { endings } = this;
    const { prices } = this.guide;
    const { best } = endings;
    const odds = this.evaluator.odds(this.tree.states, node * COLUMNS, false);
    const shortfall = this.oddsBeforeBest - odds;
    const canTurn = best?.dealing === false && endings.hasWayOn;
    if (canTurn && shortfall > prices.shortfall) return;

    // The offers come first: the guide uses the evaluator's reading of this node, which an ending would overwrite.
    const turns = this.offerMoves(node, this.guide.stateCost(odds, mess, this.depth[node]));
    if (canTurn ? odds > this.highestOdds : shortfall < prices.dealShortfall) endings.visitDeal(node, this.depth[node]);
    if (!canTurn || shortfall < prices.turnShortfall) this.visitTurns(node, turns);

    this.highestOdds = Math.max(this.highestOdds, odds);
    if (endings.best !== best && endings.hasWayOn) this.oddsBeforeBest = odds;
  }

  /** Step 2a. Prices each move that turns no card. Lists the others in `turns`, and returns how many those are. */
  private offerMoves(node: number, stateCost: number): number {
    const { piles, tree, compounds, guide } = this;
    const at = node * COLUMNS;
    let turns = 0;
    compounds.list(tree.states, at);
    for (let i = 0; i < compounds.size; i++) {
      const compound = compounds.compound[i];
      const source = tree.states[at + fromOf(compound)];
      const hidden = piles.hidden[source];
      if (hidden > 0 && hidden + sentOf(compound) === piles.height[source] && returnedOf(compound) === 0) {
        this.turns[turns++] = i;
      } else {
        const cost = stateCost + guide.moveCost(tree.states, at, compound, compounds.moves[i], tree.step[node]);
        this.offerDepth[this.offered++] = this.depth[node] + compounds.moves[i];
        this.offers.offer(Math.max(0, Math.min(cost | 0, COST_LIMIT / 2)), node, compound);
      }
    }
    return turns;
  }

  /** Step 2b. A move that turns a card ends its line, so it is evaluated at once and needs no place in a layer. */
  private visitTurns(node: number, turns: number): void {
    const { compounds } = this;
    for (let i = 0; i < turns; i++) {
      const turned = this.tree.addChild(node, compounds.compound[this.turns[i]]);
      if (turned !== NO_NODE) this.endings.visit(turned, this.depth[node] + compounds.moves[this.turns[i]]);
    }
  }

  /** Step 3. How many layers without a tidier table end the search. */
  private patience(width: number): number {
    const { prices } = this.guide;
    const layers = prices.patience + prices.patienceForWidth * (31 - Math.clz32(width));
    return this.endings.hasWayOn ? layers : Math.max(layers, LEAST_PATIENCE);
  }

  /** Step 4. The cheapest offers make the next layer. Returns its size. */
  private chooseLayer(fullWidth: number): number {
    const { offers, tree, crowding } = this;
    const width = Math.max(fullWidth - tree.size / NODES_PER_PLACE, Math.min(fullWidth, NARROWEST));
    crowding.nextLayer();
    let size = 0;
    while (size < width && !tree.full) {
      const offer = offers.take();
      if (offer === NONE) break;
      const node = offers.step[offer] === NO_COMPOUND ? offers.parent[offer] : this.playOffer(offer);
      if (node === NO_NODE) continue;
      crowding.admit(node);
      this.layer[size++] = node;
    }
    return size;
  }

  /**
   * Step 4a. The node that an offer leads to, if it is new and its line can go on. One that is much like others has
   * to wait: the node itself is offered again, with no move and at a higher cost.
   */
  private playOffer(offer: number): number {
    const { offers } = this;
    const node = this.tree.addChild(offers.parent[offer], offers.step[offer]);
    if (node === NO_NODE) return NO_NODE;
    this.depth[node] = this.offerDepth[offer];
    if (!this.endings.visit(node, this.depth[node])) return NO_NODE;
    const penalty = this.crowding.penalty(node, this.guide.prices) | 0;
    if (penalty <= 0) return node;
    offers.offer(offers.cost + penalty, node, NO_COMPOUND);
    return NO_NODE;
  }

  /** Step 5. A deal needs every gap filled. That makes a table less tidy, so the layers might never get there. */
  private fillGapsAndDeal(): void {
    const { tree, depth } = this;
    let node = this.tidiest;
    for (let step = this.bestFill(node); step !== undefined && !tree.full; step = this.bestFill(node)) {
      depth[tree.size] = depth[node] + 1;
      node = tree.childOf(node, step);
      this.endings.visitDeal(node, depth[node]);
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
