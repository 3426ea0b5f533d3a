import { COLUMNS } from '../../rules/table.js';
import type { Size } from '../picture.js';

export const SMALLEST: Size = { width: 80, height: 24 };

export const isTooSmall = ({ width, height }: Size): boolean => width < SMALLEST.width || height < SMALLEST.height;

export interface Geometry {
  readonly card: Size;
  /** From one column to the next. */
  readonly pitch: number;
  readonly left: number;
  /** Just past the last column. */
  readonly right: number;
  /** The first row of cards. The column numbers are on the row above. */
  readonly top: number;
  /** How many rows a column may take. */
  readonly depth: number;
  /** Where the finished suits and the stock lie. */
  readonly shelf: { readonly top: number; readonly height: number };
  readonly footerTop: number;
}

/** Largest first: the window that each size of card needs. */
const CARD_SIZES = [
  { window: { width: 160, height: 48 }, card: { width: 15, height: 9 }, shelf: 5 },
  { window: { width: 120, height: 36 }, card: { width: 11, height: 7 }, shelf: 3 },
  { window: { width: 100, height: 28 }, card: { width: 9, height: 5 }, shelf: 3 },
  { window: { width: 0, height: 0 }, card: { width: 7, height: 3 }, shelf: 2 },
];

/** A replay's messages are long and its keys are unfamiliar, so its footer has a row more. */
export function geometryOf({ width, height }: Size, replay: boolean): Geometry {
  const { card, shelf } = CARD_SIZES.filter(({ window }) => width >= window.width && height >= window.height)[0];
  const pitch = Math.min(Math.floor(width / COLUMNS), card.width + 3);
  const used = pitch * (COLUMNS - 1) + card.width;
  const left = Math.ceil((width - used) / 2);
  const roomy = height >= 32;
  const top = roomy ? 3 : 2;
  const footerTop = height - (roomy || replay ? 3 : 2);
  const shelfTop = footerTop - shelf - (roomy ? 1 : 0);
  return {
    card,
    pitch,
    left,
    right: left + used,
    top,
    depth: shelfTop - top,
    shelf: { top: shelfTop, height: shelf },
    footerTop,
  };
}

export const columnLeft = ({ left, pitch }: Geometry, column: number): number => left + column * pitch;
