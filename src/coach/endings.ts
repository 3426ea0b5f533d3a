import { COLUMNS } from '../rules/table.js';
import { mayDeal } from '../search/steps.js';
import type { Evaluator } from './evaluation/evaluator.js';
import type { Piles } from './piles.js';
import { ROOT, type Tree } from './tree.js';
import type { Unseen } from './unseen.js';

/** Log odds beyond any that the evaluation gives: of a win, and of a finished suit with no way on in sight. */
export const WON = 1000;
export const DEAD_END = -1000;

/** Between lines that end equally well, the shorter one is the better lesson. */
const ODDS_PER_MOVE = -0.001;

/** A node where a line can stop, because what comes next is up to the unseen cards. */
export interface Ending {
  readonly node: number;
  readonly dealing: boolean;
  readonly odds: number;
}

/** Judges the nodes of a tree where a line can stop. */
export class Endings {
  best: Ending | undefined;
  /** Every ending, if they were asked for. */
  all: Ending[] | undefined;
  private dealsLeft = 0;
  private relaxed = false;
  private cardsAtRoot = 0;

  constructor(
    private readonly piles: Piles,
    private readonly tree: Tree,
    private readonly evaluator: Evaluator,
  ) {}

  /** Call it once the tree is planted. */
  start(unseen: Unseen, keepAll: boolean): void {
    this.evaluator.enter(unseen);
    this.best = undefined;
    this.all = keepAll ? [] : undefined;
    this.dealsLeft = unseen.dealsLeft;
    this.relaxed = unseen.relaxed;
    this.cardsAtRoot = this.tree.cardsAt(ROOT);
  }

  get odds(): number {
    return this.best ? this.best.odds : -Infinity;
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

  private note(node: number, dealing: boolean, judged: number, moves: number): void {
    const odds = judged + ODDS_PER_MOVE * moves;
    if (odds > this.odds) this.best = { node, dealing, odds };
    this.all?.push({ node, dealing, odds });
  }
}
