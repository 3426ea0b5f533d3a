import { COLUMNS } from '../../rules/table.js';
import { mayDeal } from '../../search/steps.js';
import { ROOT, type Tree } from '../../search/tree.js';
import type { Evaluator } from '../evaluation/evaluator.js';
import type { Piles } from '../table/piles.js';
import type { Unseen } from '../table/unseen.js';

/** Log odds beyond any that the evaluation gives: of a win, and of a finished suit with no way on in sight. */
export const WON = 1000;
export const DEAD_END = -1000;

/**
 * What a line pays, in log odds. Each move has a price, so that plans leave out shuffles that gain nothing. It rises
 * once the odds pass `ahead`, where a player would rather get on. A deal has a price because training seldom deals
 * while a card could be turned, so the evaluation is unreliable there, and a close call should go to the turn.
 */
const PRICE = { move: 0.003, ahead: 4.5, deal: 0.15 };

/** A node where a line can stop, because what comes next is up to the unseen cards. */
export interface Ending {
  readonly node: number;
  readonly dealing: boolean;
  readonly odds: number;
  /** The odds less the price of the line. */
  readonly score: number;
}

/** Evaluates the nodes of a tree where a line can stop. */
export class Endings {
  best: Ending | undefined;
  /** Every ending, if they were asked for. */
  all: Ending[] | undefined;
  private dealsLeft = 0;
  private relaxed = false;
  private cardsAtRoot = 0;
  private movePrice = 0;

  constructor(
    private readonly piles: Piles,
    private readonly tree: Tree<Piles>,
    private readonly evaluator: Evaluator,
  ) {}

  /** Call it once the tree has its root. With `fixedPrice`, a move costs the same however good that root is. */
  start(unseen: Unseen, keepAll: boolean, fixedPrice = false): void {
    this.evaluator.setUnseen(unseen);
    this.best = undefined;
    this.all = keepAll ? [] : undefined;
    this.dealsLeft = unseen.dealsLeft;
    this.relaxed = unseen.relaxed;
    this.cardsAtRoot = this.tree.cardsAt(ROOT);
    const lead = fixedPrice ? 0 : Math.max(0, this.evaluator.odds(this.tree.states, ROOT, false) - PRICE.ahead);
    this.movePrice = PRICE.move * (1 + (lead * lead) / 2);
  }

  get odds(): number {
    return this.best ? this.best.odds : -Infinity;
  }

  /** Whether a line turns a card, deals or wins. */
  get hasWayOn(): boolean {
    return this.odds > DEAD_END / 2;
  }

  get won(): boolean {
    return this.odds === WON;
  }

  /** Notes a node that is `moves` from the root, and returns whether play can go on from it without seeing more. */
  visit(node: number, moves: number): boolean {
    const { piles, tree, evaluator } = this;
    const at = node * COLUMNS;
    if (node !== ROOT && tree.turns(node)) {
      this.note(node, false, evaluator.odds(tree.states, at, false), moves);
      return false;
    }
    if (this.dealsLeft > 0) return true;
    const cards = tree.cardsAt(node);
    if (cards < this.cardsAtRoot) {
      this.note(node, false, cards === 0 ? WON : DEAD_END - piles.messOf(tree.states, at) / 100, moves);
    }
    return cards > 0;
  }

  /** Notes the deal from a node, if it is allowed. */
  visitDeal(node: number, moves: number): void {
    const { states } = this.tree;
    if (this.dealsLeft === 0 || !mayDeal(this.piles, states, node * COLUMNS, this.relaxed)) return;
    this.note(node, true, this.evaluator.odds(states, node * COLUMNS, true), moves);
  }

  private note(node: number, dealing: boolean, odds: number, moves: number): void {
    const score = odds - this.movePrice * moves - (dealing ? PRICE.deal : 0);
    if (!this.best || score > this.best.score) this.best = { node, dealing, odds, score };
    this.all?.push({ node, dealing, odds, score });
  }
}
