import { COLUMNS } from '../../rules/table.js';
import type { Size } from '../../terminal/terminal.js';
import type { State } from '../state.js';

export const SMALLEST: Size = { width: 40, height: 14 };

export const isTooSmall = ({ width, height }: Size): boolean => width < SMALLEST.width || height < SMALLEST.height;

/** Whether all that the review has to say of a move would leave no room for the cards and the keys. */
export const isCramped = ({ width, height }: Size): boolean => width * (height - 10) < 700;

/** Whether a review can show all that it has and still leave the cards their rows, or has been asked to. */
export const isExpanded = ({ size, expanded }: State): boolean =>
  expanded === true || (size.height >= 36 && size.width >= 80);

/** Where rows run short, the key bar's extra rows go first, then the board's last, and only then the message's. */
export const GIVES_WAY = { keys: 1e6, board: 1e3 } as const;

/** How large things are in one window. Ink decides where they go. */
interface Sizes {
  /** Of the board, which leaves room for a panel beside it. */
  readonly width: number;
  readonly card: Size;
  /** The felt to the left of the first column. */
  readonly margin: number;
  /** A column's width, with the felt beside it. */
  readonly pitch: number;
  /** A card of the foundations or the stock. */
  readonly pile: Size;
  /** Whether there are rows to spare between the parts of the board. */
  readonly roomy: boolean;
}

/** Tallest first: a card's height, the window's height and card's width that it needs, and its greatest width. */
const SHAPES = [
  { height: 10, window: 48, width: 13, widest: 15, pile: 5 },
  { height: 7, window: 34, width: 9, widest: 11, pile: 3 },
  { height: 5, window: 28, width: 7, widest: 9, pile: 3 },
  { height: 4, window: 22, width: 5, widest: 9, pile: 2 },
  { height: 3, window: 20, width: 0, widest: 9, pile: 2 },
  { height: 3, window: 0, width: 0, widest: 9, pile: 1 },
];

export function sizesOf(window: Size): Sizes {
  const room = Math.floor(window.width / COLUMNS);
  // One cell of felt at each edge, except where the smallest card would not fit.
  const fitting = Math.max(3, window.width % COLUMNS === 0 ? room - 2 : room - 1);
  const shape = SHAPES.filter(({ window: rows, width }) => window.height >= rows && fitting >= width)[0];
  // Pictures are an odd number of cells wide.
  const width = Math.min(shape.widest, fitting > 7 && fitting % 2 === 0 ? fitting - 1 : fitting);
  const pitch = Math.min(room, width + 3);
  return {
    width: window.width,
    card: { width, height: shape.height },
    margin: Math.floor((window.width - COLUMNS * pitch) / 2),
    pitch,
    pile: { width: Math.max(3, Math.min(9, width - 1)), height: shape.pile },
    roomy: window.height >= 32,
  };
}

export const COUNTING_WIDTH = 34;

/** Whether the count of the unseen cards can stand beside a board that is 80 wide. */
export const hasRoomBeside = ({ width, height }: Size): boolean => width >= 80 + COUNTING_WIDTH && height >= 24;

export const countsBeside = ({ size, counting }: State): boolean => Boolean(counting) && hasRoomBeside(size);

export const boardSizes = (state: State): Sizes =>
  sizesOf({ ...state.size, width: state.size.width - (countsBeside(state) ? COUNTING_WIDTH : 0) });
