// What the evaluation looks at. A feature is one cell of a block. None names a suit or a column's place. Each block's
// comment lists its axes.

/** More than any value on an axis. */
const ROW = 256;

/** A block of features with up to five axes. A value past the end of an axis counts as its last. */
class Block {
  readonly size: number;
  /** A row for each axis, with what each value adds to the number of the feature. Looking it up is quicker than a test. */
  private readonly places = new Uint16Array(5 * ROW);

  constructor(
    readonly first: number,
    readonly axes: readonly number[],
  ) {
    this.size = axes.reduce((product, length) => product * length);
    let stride = this.size;
    for (const [axis, length] of axes.entries()) {
      stride /= length;
      for (let value = 0; value < length; value++) {
        this.places.fill((axis === 0 ? first : 0) + value * stride, axis * ROW + value, (axis + 1) * ROW);
      }
    }
  }

  /** The number of a feature. The rows' starts are spelt out, which keeps this small enough to be inlined. */
  at(a: number, b: number, c = 0, d = 0, e = 0): number {
    const { places } = this;
    return places[a] + places[256 + b] + places[512 + c] + places[768 + d] + places[1024 + e];
  }
}

/** Every block, in the order of the weights. After a change to one, run `npm run train`. */
export const BLOCKS: Block[] = [];

function block(...axes: number[]): Block {
  const last = BLOCKS.at(-1);
  BLOCKS.push(new Block(last ? last.first + last.size : 0, axes));
  return BLOCKS[BLOCKS.length - 1];
}

/** No deals left, one, two or three, four or five. */
const STAGES = 4;
export const STAGE_OF = [0, 1, 2, 2, 3, 3];
const DEALS = 6;
/** A card is about to turn over, or ten are about to be dealt. */
const KINDS = 2;
/** No deals left, one, or more. */
const LATE = 3;
/** How near a rank is to being open: open twice, open, under one sequence, under more, or at the end of none. */
const DISTANCES = 5;

export const START = block(KINDS, DEALS);
export const UNSEEN = block(13, 9); // rank, how many are unseen
export const SURPLUS = block(STAGES, 9); // how many more are unseen than of the rank below

// A column in itself. Its cover is its face-down cards, in pairs. A cut is a change of suit within a sequence.
export const TURNING = block(STAGES, 6); // face-down cards under the one that turns
export const SHAPE = block(STAGES, 6, 6); // face-down cards, sequences
export const SHAPE_NOW = block(KINDS, 3, 4, 4); // cover, sequences, cuts

// A sequence. Its depth is how many lie on it, and its footing is the table, a face-down card or a face-up one.
export const BASE = block(STAGES, 3, 13); // footing, highest rank
export const BASE_DEPTH = block(KINDS, 3, 2, 13); // depth, face-down cards, highest rank
export const END = block(KINDS, 3, 13); // depth, lowest rank
export const CUTS = block(STAGES, 3, 2, 5); // depth, whether a King heads it, cuts
export const CUT = block(2, 12); // face-down cards, rank
export const RUN = block(3, 3, 11); // depth, whether it ends in an Ace or starts with a King, length
export const RUN_STAGE = block(STAGES, 11); // length
export const BREAK = block(2, 25); // depth, highest rank less that of the card it lies on
export const KING_OVER = block(STAGES, 4, 3); // face-down cards and sequences under a King

// A column among the others.
export const DIG = block(KINDS, 2, 3, 4, 4); // gaps, cover, sequences, sequences with nowhere to go
export const CARRY = block(KINDS, 3, 3, 3, 2); // cover, sequences, the best landing, whether there is too little room to get there

// The whole table. Its room is its gaps, and the columns that could be emptied now.
export const GAPS = block(KINDS, DEALS, 4, 3); // gaps, columns that could be emptied
export const TURNS = block(KINDS, 2, 3, 4); // deals, room, other cards that could be turned
export const LUCK = block(2, 3, 3, 8); // deals, room, cards under the one that turns, the chance that it has a place to go
export const LUCK_GAP = block(2, 3, 5); // deals, room, the chance that it lets a column be emptied
export const LUCK_TURN = block(2, 3, 6); // deals, room, the chance that it lets another card be turned
export const OPEN = block(KINDS, 2, 11); // deals, different open ranks
export const CLEAR = block(KINDS, DEALS, 8); // columns with no face-down card
export const SETS = block(STAGES, 6); // finished suits
export const SUIT = block(KINDS, STAGES, 3, 8); // a suit's ranks that are not on show, and that are in no open sequence
export const WORK = block(STAGES, 8, 8); // face-down cards, sequences
export const EASIEST = block(KINDS, STAGES, 3, 12); // which of the three easiest columns to empty, its effort

// A rank, as something to build on. Its supply counts its unseen cards, and more for those that are open or nearly.
export const DEMAND = block(LATE, 3, 3, DISTANCES, 5); // open sequences that need it, buried ones, distance, unseen
export const SPARES = block(LATE, 3, DISTANCES, 4); // cuts that need it, distance, unseen
export const NEIGHBOURS = block(2, DISTANCES, DISTANCES, 2, 2); // deals, its distance and the next lower's, whether each is needed
export const SCARCEST = block(LATE, 3, 3, 8); // a column's cover, its sequences, the least supply of a rank that they need

// The table after every sequence that has somewhere to go has gone there, again and again.
export const DUG = block(KINDS, 2, 4, 4, 5); // deals, gaps, cards turned, other sequences moved
export const DUG_HIDDEN = block(STAGES, 4, 8); // gaps, face-down cards
export const DUG_GAP = block(KINDS, 2, 3, 6); // deals, gaps, the chance that a card lets another column be emptied
export const DUG_LUCK = block(2, 3, 3, 9); // deals, gaps, cards under the one that turns, the chance that it has a place to go

export const IN_PLAY = block(4, DEALS); // suits

// The nearest goals. A suit's cost is that of putting it together, and a turn's that of digging down to the card.
export const ASSEMBLY = block(KINDS, STAGES, 2, 14); // a suit's ranks that are not on show, its cost
export const NEAREST_SUIT = block(KINDS, LATE, 4, 13); // gaps, the least cost of a suit with every rank on show
export const NEAREST_TURN = block(KINDS, LATE, 3, 10); // gaps, the least cost of a turn
