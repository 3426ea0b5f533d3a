import { ACE, KING } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import { RANK_BITS, UNKNOWN } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import type { Piles } from '../table/piles.js';
import type { Unseen } from '../table/unseen.js';

/** Whether a set of card codes, kept as the bits of two words, holds this one. */
export const holds = (codes: Int32Array, code: number): boolean => ((codes[code >> 5] >> (code & 31)) & 1) === 1;

/**
 * What has been read from the table under evaluation: the list of its features, and the facts that several features
 * and the guide share. One reading is overwritten for table after table. Sets of ranks are bit masks.
 */
export class Reading {
  readonly features = new Int32Array(1024);
  size = 0;

  dealsLeft = 0;
  /** How many cards are unseen, of each rank and in all. */
  readonly unseenOfRank = new Int32Array(16);
  unseenCards = 0;

  gaps = 0;
  /** The ranks of the open cards, those that are open twice or more, and how often each rank is. */
  open = 0;
  openTwice = 0;
  readonly openOfRank = new Int32Array(16);
  /** The codes of the open cards, and of all cards in open sequences. */
  readonly openCodes = new Int32Array(2);
  readonly sequenceCodes = new Int32Array(2);
  /** The face-down cards under the one that is about to turn. */
  underTurning = 0;

  /** The ranks that open sequences would go on. */
  needed = 0;
  /** What moving every sequence that has somewhere to go would gain. */
  gapsInReach = 0;
  turnsInReach = 0;
  /** Among the suits with every rank on show, the cheapest to put together. `suit` is -1 if none is near. */
  readonly nearestSuit = { cost: 0, suit: 0, columns: 0 };
  /** The column whose face-down card is the cheapest to dig down to, or -1. */
  readonly nearestTurn = { cost: 0, column: 0 };

  constructor(readonly piles: Piles) {}

  add(feature: number): void {
    this.features[this.size++] = feature;
  }

  readUnseen({ counts, dealsLeft }: Unseen): void {
    this.dealsLeft = dealsLeft;
    this.unseenCards = 0;
    for (let rank = ACE; rank <= KING; rank++) {
      this.unseenOfRank[rank] = counts[rank] + counts[16 + rank] + counts[32 + rank] + counts[48 + rank];
      this.unseenCards += this.unseenOfRank[rank];
    }
  }

  readOpenCards(state: Int32Array, at: number): void {
    const { piles, openOfRank, openCodes } = this;
    this.open = this.openTwice = this.gaps = this.underTurning = openCodes[0] = openCodes[1] = 0;
    for (let rank = 0; rank < 16; rank++) openOfRank[rank] = 0;
    for (let i = 0; i < COLUMNS; i++) {
      const column = state[at + i];
      const top = piles.top[column];
      if (column === EMPTY) this.gaps++;
      else if (top === UNKNOWN) this.underTurning = piles.hidden[column];
      else {
        openOfRank[top & RANK_BITS]++;
        this.openTwice |= this.open & (1 << (top & RANK_BITS));
        this.open |= 1 << (top & RANK_BITS);
        openCodes[top >> 5] |= 1 << (top & 31);
      }
    }
  }
}
