import stringWidth from 'string-width';
import { isNarrow } from './narrow.js';

/** Text as the terminal lays it out: one entry for each cell, and an empty one after a wide character. */
export function cellsOf(text: string): readonly string[] | string {
  if (isNarrow(text)) return text;
  return [...new Intl.Segmenter().segment(text)].flatMap(({ segment }) =>
    Array.from({ length: stringWidth(segment) }, (_, i) => (i === 0 ? segment : '')),
  );
}

export const widthOf = (text: string): number => cellsOf(text).length;

function cut(text: string, width: number): string {
  const cells = [...cellsOf(text)];
  return cells.slice(0, Math.max(0, cells[width] === '' ? width - 1 : width)).join('');
}

export const shortened = (text: string, width: number): string =>
  widthOf(text) <= width ? text : `${cut(text, width - 3)}...`;

export const padded = (text: string, width: number): string => text + ' '.repeat(Math.max(0, width - widthOf(text)));

export const centred = (text: string, width: number, fill = ' '): string =>
  (fill.repeat(Math.max(0, Math.floor((width - text.length) / 2))) + text).padEnd(width, fill);

/** Breaks at spaces, and inside a word only when it is wider than a line. */
export function wrapped(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const fitting = cut(text, width);
  const space = text.lastIndexOf(' ', fitting.length);
  const head = space > 0 ? text.slice(0, space) : fitting || text;
  return [head, ...(head === text ? [] : wrapped(text.slice(head.length).trimStart(), width))];
}
