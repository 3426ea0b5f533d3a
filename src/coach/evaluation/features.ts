import { ACE, KING, SETS } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import { countBits, RANK_BITS, UNKNOWN } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import type { Unseen } from '../table/unseen.js';
import { Assembly } from './assembly.js';
import * as blocks from './blocks.js';
import { Prospects } from './prospects.js';

/** Costs from these up are all alike to the evaluation. */
const FAR = { suit: 24, turn: 40 };

/** Lists the features of a table: the numbers of the weights that apply to it. */
export class Features extends Prospects {
  /** Among the suits with every rank on show, the cheapest to put together. `suit` is -1 if none is near. */
  readonly nearestSuit = { cost: 0, suit: 0, columns: 0 };
  /** The column whose face-down card is the cheapest to dig down to, or -1. */
  readonly nearestTurn = { cost: 0, column: 0 };
  /** Two words with a bit for the code of each card in an open sequence. */
  private readonly near = new Int32Array(2);
  private readonly assembly = new Assembly(this.piles);

  /** Must come before the columns and the table. */
  addUnseen({ counts, dealsLeft, suits }: Unseen): void {
    const { unseenRanks } = this;
    this.dealsLeft = dealsLeft;
    this.stage = blocks.STAGE_OF[dealsLeft];
    this.unseenCards = 0;
    this.add(blocks.IN_PLAY.at(Math.max(suits, 1) - 1, dealsLeft));
    for (let rank = ACE; rank <= KING; rank++) {
      unseenRanks[rank] = counts[rank] + counts[16 + rank] + counts[32 + rank] + counts[48 + rank];
      this.unseenCards += unseenRanks[rank];
      this.add(blocks.UNSEEN.at(rank - 1, unseenRanks[rank]));
      const surplus = unseenRanks[rank] - unseenRanks[rank - 1];
      if (rank > ACE) this.add(blocks.SURPLUS.at(this.stage, Math.max(0, 4 + surplus)));
    }
  }

  /** What a column is like in itself. */
  addColumn(column: number, kind: number): void {
    const { piles, stage } = this;
    const hidden = piles.hidden[column];
    if (column === EMPTY) return;
    if (piles.top[column] === UNKNOWN) {
      this.add(blocks.TURNING.at(stage, hidden));
      return;
    }
    let cuts = 0;
    for (let pile = column, depth = 0; piles.run[pile] > 0; pile = piles.floor[pile], depth++) {
      this.addSequence(pile, depth, kind);
      cuts += countBits(piles.cuts[pile]);
    }
    this.add(blocks.SHAPE.at(stage, hidden, piles.sequences[column] - 1));
    this.add(blocks.SHAPE_NOW.at(kind, (hidden + 1) >> 1, piles.sequences[column] - 1, cuts));
  }

  /** `depth` sequences lie on this one. */
  private addSequence(pile: number, depth: number, kind: number): void {
    const { piles, stage } = this;
    const floor = piles.floor[pile];
    const hidden = piles.hidden[pile];
    const end = piles.top[pile] & RANK_BITS;
    const base = end + piles.sequenceLength(pile) - 1;
    const footing = floor === EMPTY ? 0 : piles.run[floor] === 0 ? 1 : 2;
    this.add(blocks.BASE.at(stage, footing, base - 1));
    this.add(blocks.BASE_DEPTH.at(kind, depth, hidden, base - 1));
    this.add(blocks.END.at(kind, depth, end - 1));
    if (footing === 2) this.add(blocks.BREAK.at(depth, 12 + base - (piles.top[floor] & RANK_BITS)));
    if (base === KING && footing > 0) this.add(blocks.KING_OVER.at(stage, hidden, piles.sequences[floor]));
    const cuts = countBits(piles.cuts[pile]);
    if (cuts > 0) this.add(blocks.CUTS.at(stage, depth, Number(base === KING), cuts - 1));
    for (let part = pile; part !== floor; part = piles.below[part]) {
      const low = piles.top[part] & RANK_BITS;
      const length = piles.run[part];
      if (part !== pile) this.add(blocks.CUT.at(hidden, low - 2));
      if (length === 1) continue;
      this.add(blocks.RUN.at(depth, low + length > KING ? 2 : Number(low > 1), length - 2));
      this.add(blocks.RUN_STAGE.at(stage, length - 2));
    }
  }

  /** How the columns bear on each other. `kind` is 1 just before a deal, and 0 just before a card turns over. */
  addTable(state: Int32Array, at: number, kind: number): void {
    this.readOpenCards(state, at);
    const hidden = this.addTotals(state, at, kind);
    this.addEasiest(state, at, kind);
    this.addSuits(state, at, kind);
    this.addNearestTurn(state, at, kind);
    this.addRanks(state, at);
    this.addDigging(state, at, kind);
    this.addDug(state, at, kind, hidden);
  }

  /** Whether a card with this code is in an open sequence. */
  isNear(code: number): boolean {
    return ((this.near[code >> 5] >> (code & 31)) & 1) === 1;
  }

  /** Returns how many cards are face down. */
  private addTotals(state: Int32Array, at: number, kind: number): number {
    const { piles, dealsLeft, stage } = this;
    let hidden = 0;
    let cards = COLUMNS * dealsLeft;
    let sequences = 0;
    let clear = 0;
    for (let i = 0; i < COLUMNS; i++) {
      const column = state[at + i];
      hidden += piles.hidden[column];
      cards += piles.height[column];
      sequences += piles.sequences[column];
      if (piles.hidden[column] === 0) clear++;
    }
    this.add(blocks.START.at(kind, dealsLeft));
    this.add(blocks.OPEN.at(kind, dealsLeft, countBits(this.open)));
    this.add(blocks.HIDDEN.at(stage, (hidden + 3) >> 2));
    this.add(blocks.BREAKS.at(stage, sequences >> 2));
    this.add(blocks.WORK.at(stage, (hidden + 4) >> 2, sequences < 8 ? 0 : ((sequences - 8) / 3) | 0));
    this.add(blocks.CLEAR.at(kind, dealsLeft, clear));
    this.add(blocks.SETS.at(stage, Math.max(0, SETS - ((cards / KING) | 0))));
    return hidden;
  }

  private addEasiest(state: Int32Array, at: number, kind: number): void {
    let first = 255;
    let second = 255;
    let third = 255;
    for (let i = 0; i < COLUMNS; i++) {
      const effort = this.piles.effort[state[at + i]];
      third = Math.min(third, Math.max(second, effort));
      second = Math.min(second, Math.max(first, effort));
      first = Math.min(first, effort);
    }
    this.add(blocks.EASIEST.at(kind, this.stage, 0, first));
    this.add(blocks.EASIEST.at(kind, this.stage, 1, second));
    this.add(blocks.EASIEST.at(kind, this.stage, 2, third >> 1));
  }

  /** How near each suit is to being finished: its ranks on show, those in open sequences, and the work that is left. */
  private addSuits(state: Int32Array, at: number, kind: number): void {
    const { assembly, nearestSuit } = this;
    let listed = false;
    nearestSuit.cost = FAR.suit;
    nearestSuit.suit = -1;
    nearestSuit.columns = 0;
    for (let word = 0; word < 2; word++) {
      let shown = 0;
      let near = 0;
      for (let i = 0; i < COLUMNS; i++) {
        shown |= this.piles.shown[2 * state[at + i] + word];
        near |= this.piles.near[2 * state[at + i] + word];
      }
      this.near[word] = near;
      for (let suit = 2 * word; suit < 2 * word + 2; suit++, shown >>= 16, near >>= 16) {
        const missing = KING - countBits(shown);
        if (missing <= 2) this.add(blocks.SUIT.at(kind, this.stage, missing, KING - countBits(near)));
        if (missing > 1) continue;
        if (!listed) assembly.listRuns(state, at);
        listed = true;
        assembly.gather(suit, shown);
        this.add(blocks.ASSEMBLY.at(kind, this.stage, missing, assembly.cost >> 1));
        if (missing > 0 || assembly.cost >= nearestSuit.cost) continue;
        nearestSuit.cost = assembly.cost;
        nearestSuit.suit = suit;
        nearestSuit.columns = assembly.columns;
      }
    }
    this.add(blocks.NEAREST_SUIT.at(kind, this.dealsLeft, this.gaps, nearestSuit.cost >> 1));
  }

  /** A sequence with nowhere to go counts twice. */
  private addNearestTurn(state: Int32Array, at: number, kind: number): void {
    const { piles, nearestTurn } = this;
    nearestTurn.cost = FAR.turn;
    nearestTurn.column = -1;
    for (let i = 0; i < COLUMNS; i++) {
      const column = state[at + i];
      if (piles.hidden[column] === 0 || piles.run[column] === 0) continue;
      const cost = piles.effort[column] + 2 * (countBits(piles.needs[column] & ~this.open) - piles.hidden[column]);
      if (cost >= nearestTurn.cost) continue;
      nearestTurn.cost = cost;
      nearestTurn.column = i;
    }
    this.add(blocks.NEAREST_TURN.at(kind, this.dealsLeft, this.gaps, (nearestTurn.cost - 2) >> 1));
  }
}
