import { COLUMNS } from '../rules/table.js';
import { reserve } from '../search/buffers.js';
import { fromOf, stepOf, toOf } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import { COST_LIMIT, NONE, Shortlist } from '../search/shortlist.js';
import { copyState } from '../search/steps.js';
import { CompoundMoves, playCompound, returnedOf, sentOf } from './compound-moves.js';
import { Crowding } from './crowding.js';
import { Endings } from './endings.js';
import { Evaluator } from './evaluation/evaluator.js';
import { Piles } from './piles.js';
import { NO_NODE, ROOT, Tree } from './tree.js';
import type { Unseen } from './unseen.js';

const CAPACITY = 1 << 18;

/** A candidate's cost weighs its parent's mess and odds, the change in mess, and the moves from the root. */
const COST = { least: 3000, mess: 0.35, odds: -70, change: 0.8, move: 0.25 };

/**
 * It also weighs the kind of move: one that takes a whole sequence, with more for each sequence left under it; a shuffle
 * that joins nothing; one into a gap; and one that neither tidies nor follows up the move before.
 */
const STYLE = { whole: -16, under: 4, shuffle: 10, gap: 16, aside: 15 };

/** A move tidies the table if it changes the mess by less than this. */
const TIDYING = -10;

/** The most layers without a tidier table. A narrow search gives up sooner, once it has found a way on. */
const PATIENCE = 7;

/** How far a node's odds may be short of those where the best ending was found, for each thing to be worth trying. */
const SHORTFALL = { deal: 0.3, turn: 0.5, movesPerPatience: 0.17 };

/** The beam narrows as the tree nears this many nodes for each place in it, so that no table takes long. */
const NODES_PER_PLACE = 100;
const NARROWEST = 8;

/** In place of a compound move: the candidate is a node already, put back with its penalty for crowding. */
const PUT_BACK = 0;

const columnsOf = (compound: number): number => (1 << fromOf(compound)) | (1 << toOf(compound));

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
  /** The highest odds of any node, and those of the node that the best ending came from. */
  private highest = 0;
  private promising = 0;

  constructor(weightsFor?: (suits: number) => Float32Array) {
    this.evaluator = new Evaluator(this.piles, weightsFor);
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
    const patience = Math.min(PATIENCE - 1, 33 - Math.clz32(width));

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
        this.expand(beam[i], mess, SHORTFALL.movesPerPatience * patience);
        if (mess >= leastMess) continue;
        tidiest = beam[i];
        leastMess = mess;
        idle = 0;
      }
      // 3. Go on with the cheapest of those, while the tables get tidier.
      if (++idle > (endings.leadOn ? patience : PATIENCE)) break;
    }
    this.crowding.forget();

    // 4. Make sure that there is a way to deal.
    if (unseen.dealsLeft > 0 && (keepAll || endings.best?.dealing !== false)) this.fillGaps(tidiest);
  }

  private expand(node: number, mess: number, mostShortfall: number): void {
    const { piles, tree, compounds, endings } = this;
    const at = node * COLUMNS;
    const odds = this.evaluator.odds(tree.states, at, false);
    const shortfall = this.promising - odds;
    const { best } = endings;
    const turning = best?.dealing === false;
    if (shortfall > mostShortfall && turning) return;
    if (turning ? odds > this.highest : shortfall < SHORTFALL.deal) endings.visitDeal(node, this.moves[node]);
    this.highest = Math.max(this.highest, odds);

    const base = COST.least + COST.mess * mess + COST.odds * odds;
    compounds.list(tree.states, at);
    for (let i = 0; i < compounds.size; i++) {
      const compound = compounds.compound[i];
      const moves = this.moves[node] + compounds.moves[i];
      const source = tree.states[at + fromOf(compound)];
      const hidden = piles.hidden[source];
      if (hidden > 0 && hidden + sentOf(compound) === piles.height[source] && returnedOf(compound) === 0) {
        const turned = !turning || shortfall < SHORTFALL.turn ? tree.grow(node, compound) : NO_NODE;
        if (turned !== NO_NODE) endings.visit(turned, moves);
      } else {
        const change = compounds.change[i];
        const cost = base + COST.change * change + COST.move * moves + this.styleOf(node, compound, change < TIDYING);
        this.waitingMoves[this.offered++] = moves;
        this.waiting.offer(Math.max(0, Math.min(cost | 0, COST_LIMIT / 2)), node, compound);
      }
    }
    if (endings.best !== best && endings.leadOn) this.promising = odds;
  }

  private styleOf(node: number, compound: number, tidying: boolean): number {
    const { piles, tree } = this;
    const source = tree.states[node * COLUMNS + fromOf(compound)];
    let cost = tree.states[node * COLUMNS + toOf(compound)] === EMPTY ? STYLE.gap : 0;
    if (sentOf(compound) === piles.sequenceLength(source)) {
      cost += STYLE.whole + STYLE.under * Math.min(4, piles.sequences[source] - 1);
    } else if (!tidying) cost += STYLE.shuffle;
    const aside = !tidying && node !== ROOT && (columnsOf(compound) & columnsOf(tree.compound[node])) === 0;
    return aside ? cost + STYLE.aside : cost;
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
