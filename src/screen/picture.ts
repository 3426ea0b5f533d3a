import { cellsOf, widthOf } from './text.js';

/** Colours are in Ink's notation. Styles come from the palette, and are compared by identity. */
export interface Style {
  readonly color?: string;
  readonly backgroundColor?: string;
  readonly bold?: boolean;
  readonly dimColor?: boolean;
  readonly inverse?: boolean;
}

export interface Span {
  readonly text: string;
  readonly style: Style;
}

export type Line = readonly Span[];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Lines to be laid over whatever is below them. */
export interface Sprite {
  readonly x: number;
  readonly y: number;
  readonly lines: readonly Line[];
}

/** One entry for each cell. The second cell of a wide character holds an empty string. */
export interface Row {
  readonly cells: readonly string[];
  readonly styles: readonly Style[];
}

export type Picture = readonly Row[];

export const span = (text: string, style: Style): Span => ({ text, style });

export const lineWidth = (line: Line): number => line.reduce((sum, { text }) => sum + widthOf(text), 0);

export const spriteOf = (x: number, y: number, ...line: Span[]): Sprite => ({ x, y, lines: [line] });

/** Later sprites cover earlier ones, and whatever lies outside the window is cut off. */
export function compose({ width, height }: Size, ground: Style, sprites: readonly Sprite[]): Picture {
  const rows = Array.from({ length: height }, () => ({
    cells: Array<string>(width).fill(' '),
    styles: Array<Style>(width).fill(ground),
  }));
  for (const sprite of sprites) {
    for (const [i, line] of sprite.lines.entries()) {
      const row = rows[sprite.y + i];
      let { x } = sprite;
      for (const { text, style } of row ? line : []) {
        for (const cell of cellsOf(text)) {
          if (x >= 0 && x < width) {
            row.cells[x] = cell;
            row.styles[x] = style;
          }
          x++;
        }
      }
    }
  }
  return rows;
}
