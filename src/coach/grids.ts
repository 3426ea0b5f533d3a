import { Grid } from './grid.js';

// What the judge looks at. A feature is one cell of a grid, and the log odds of a table are the sum of the weights of its
// features. None names a suit or a column's place. Each grid's comment lists its axes.

/** Every grid, in the order of the weights. Changing one means tuning again. */
export const GRIDS: Grid[] = [];

function grid(...axes: number[]): Grid {
  const last = GRIDS.at(-1);
  GRIDS.push(new Grid(last ? last.first + last.size : 0, axes));
  return GRIDS[GRIDS.length - 1];
}

/** No deals left, one, two or three, four or five. */
const STAGES = 4;
export const STAGE_OF = [0, 1, 2, 2, 3, 3];
const DEALS = 6;
/** A card is about to turn over, or ten are about to be dealt. */
const KINDS = 2;
/** One suit in play, two, or more. */
const DECKS = 3;

export const START = grid(DECKS, KINDS, DEALS);
export const UNSEEN = grid(13, 9); // rank, how many are unseen
export const SURPLUS = grid(STAGES, 9); // how many more are unseen than of the rank below

// A column in itself. Its cover is its face-down cards, in pairs. A cut is a change of suit within a sequence.
export const TURNING = grid(STAGES, 6); // face-down cards under the one that turns
export const SHAPE = grid(STAGES, 6, 6); // face-down cards, sequences
export const SHAPE_NOW = grid(KINDS, 3, 4, 4); // cover, sequences, cuts

// A sequence. Its depth is how many lie on it, and its footing is the table, a face-down card or a face-up one.
export const BASE = grid(STAGES, 3, 13); // footing, highest rank
export const BASE_DEPTH = grid(KINDS, 3, 2, 13); // depth, face-down cards, highest rank
export const END = grid(KINDS, 3, 13); // depth, lowest rank
export const CUTS = grid(STAGES, 3, 2, 5); // depth, whether a King heads it, cuts
export const CUT = grid(2, 12); // face-down cards, rank
export const RUN = grid(3, 3, 11); // depth, whether it ends in an Ace or starts with a King, length
export const RUN_STAGE = grid(STAGES, 11); // length
export const BREAK = grid(2, 25); // depth, highest rank less that of the card it lies on
export const KING_OVER = grid(STAGES, 4, 3); // face-down cards and sequences under a King

// A column among the others.
export const DIG = grid(KINDS, 2, 3, 4, 4); // gaps, cover, sequences, sequences with nowhere to go
export const CARRY = grid(KINDS, 3, 3, 3, 2); // cover, sequences, the best landing, whether there is too little room to get there

// The whole table. Its room is its gaps, and the columns that could be emptied now.
export const GAPS = grid(KINDS, DEALS, 4, 3); // gaps, columns that could be emptied
export const DECK_GAPS = grid(DECKS, STAGES, 4); // room
export const TURNS = grid(KINDS, 2, 3, 4); // deals, room, other cards that could be turned
export const LUCK = grid(2, 3, 3, 8); // deals, room, cards under the one that turns, the chance that it has a place to go
export const LUCK_GAP = grid(2, 3, 5); // deals, room, the chance that it lets a column be emptied
export const LUCK_TURN = grid(2, 3, 6); // deals, room, the chance that it lets another card be turned
export const OPEN = grid(KINDS, 2, 11); // deals, different open ranks
export const HIDDEN = grid(DECKS, STAGES, 12); // face-down cards, in fours
export const BREAKS = grid(DECKS, STAGES, 12); // sequences, in fours
export const CLEAR = grid(KINDS, DEALS, 8); // columns with no face-down card
export const SETS = grid(DECKS, STAGES, 6); // finished suits
export const SUIT = grid(KINDS, STAGES, 3, 8); // a suit's ranks that are not on show, and that are in no open sequence
