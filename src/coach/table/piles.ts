import { KING } from '../../rules/cards.js';
import { COLUMNS, type Table } from '../../rules/table.js';
import { reserve } from '../../search/buffers.js';
import { RANK_BITS } from '../../search/codes.js';
import { Columns, EMPTY } from '../../search/columns.js';

/**
 * A table's mess is a rough price for each card and for what it lies on. It falls with every move that tidies, which
 * the odds need not, so it tells a search whether it is still getting anywhere.
 */
const MESS = { offSuit: 28, broken: 32, overHidden: 2, floor: 33, kingOnFloor: 21, hidden: 10, card: 2 };

const floorMess = (rank: number): number => (rank === KING ? MESS.kingOnFloor : MESS.floor);

/**
 * The search's columns, with what the coach asks about each. A sequence descends by one in any suits, a cut is a change
 * of suit within one, and a gap is an empty column. Sets of ranks are bit masks.
 */
export class Piles extends Columns {
  readonly mess = reserve(Uint16Array, this.capacity);
  /** The column under the open sequence, which is the one at the column's end. */
  readonly floor = reserve(Int32Array, this.capacity);
  /** How many sequences the face-up cards make. */
  readonly sequences = reserve(Uint8Array, this.capacity);
  /** The ranks that those sequences would go on. */
  readonly needs = reserve(Uint16Array, this.capacity);
  /** The ranks that they end in. */
  readonly ends = reserve(Uint16Array, this.capacity);
  /** Roughly the work of emptying the column: 1 for a cut, 2 for a sequence or a face-down card, 4 for a King. */
  readonly effort = reserve(Uint8Array, this.capacity);
  /** The ranks in the open sequence that bear a card of another suit. */
  readonly cuts = reserve(Uint16Array, this.capacity);
  /** The suit of each rank in the open sequence, two bits a rank. */
  readonly suits = reserve(Int32Array, this.capacity);
  /** Two words a column, with a bit for each card code: the cards of the open sequence, and all face-up cards. */
  readonly sequenceCodes = reserve(Int32Array, 2 * this.capacity);
  readonly faceUpCodes = reserve(Int32Array, 2 * this.capacity);
  private described = 1;

  override clear(): void {
    super.clear();
    this.described = 1;
  }

  override load(table: Table): Int32Array {
    const state = super.load(table);
    this.describe();
    return state;
  }

  /** Brings the lists up to date. Call it after making columns and before asking about them. */
  describe(): void {
    while (this.described < this.size) this.describeOne(this.described++);
  }

  sequenceLength(column: number): number {
    return this.height[column] - this.height[this.floor[column]];
  }

  /** The rank that the open sequence would go on. */
  onto(column: number): number {
    return (this.top[column] & RANK_BITS) + this.sequenceLength(column);
  }

  /** Whether the card of this rank in the open sequence bears one of another suit. */
  isCut(column: number, rank: number): boolean {
    return ((this.cuts[column] >> rank) & 1) === 1;
  }

  suitAt(column: number, rank: number): number {
    return (this.suits[column] >> (2 * rank)) & 3;
  }

  messOf(state: Int32Array, at: number): number {
    let mess = 0;
    for (let i = 0; i < COLUMNS; i++) mess += this.mess[state[at + i]];
    return mess;
  }

  private describeOne(column: number): void {
    const below = this.below[column];
    const run = this.run[column];
    const top = this.top[column];
    const rank = top & RANK_BITS;
    const fits = run > 0 && this.run[below] > 0 && (this.top[below] & RANK_BITS) === rank + run;
    const floor = fits ? this.floor[below] : below;
    const broken = MESS.broken + (this.hidden[below] > 0 ? MESS.overHidden : 0);
    const link = fits ? MESS.offSuit : below === EMPTY ? floorMess(rank + run - 1) : broken;
    this.mess[column] = this.mess[below] + (run === 0 ? MESS.hidden : link + MESS.card * run);
    this.floor[column] = floor;
    this.sequences[column] = run === 0 ? 0 : this.sequences[floor] + 1;
    this.needs[column] = run === 0 ? 0 : this.needs[below] | (fits ? 0 : 1 << (rank + run));
    this.cuts[column] = fits ? this.cuts[below] | (1 << (rank + run)) : 0;
    this.ends[column] = run === 0 ? 0 : this.ends[floor] | (1 << rank);
    this.effort[column] = this.effort[below] + (fits ? 1 : run > 0 && rank + run > KING ? 4 : 2);
    const suits = (((top >> 4) & 3) * 0x5555555) & ((1 << (2 * run)) - 1);
    this.suits[column] = (fits ? this.suits[below] : 0) | (suits << (2 * rank));
    for (let word = 0; word < 2; word++) {
      const cards = top >> 5 === word ? ((1 << run) - 1) << (top & 31) : 0;
      this.sequenceCodes[2 * column + word] = (fits ? this.sequenceCodes[2 * below + word] : 0) | cards;
      this.faceUpCodes[2 * column + word] = this.faceUpCodes[2 * below + word] | cards;
    }
  }
}
