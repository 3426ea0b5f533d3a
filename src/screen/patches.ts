import { isNarrow } from './narrow.js';
import type { Line, Picture, Row, Span } from './picture.js';

/** A stretch of one row that must be drawn again. */
interface Patch {
  readonly x: number;
  readonly y: number;
  readonly line: Line;
}

/** Redrawing this many cells of the same style costs fewer bytes than moving the cursor past them. */
const BRIDGE = 12;

function patchOf({ cells, styles }: Row, y: number, from: number, to: number): Patch {
  const line: Span[] = [];
  for (let start = from, end = from + 1; start < to; end++) {
    if (end < to && styles[end] === styles[start]) continue;
    line.push({ text: cells.slice(start, end).join(''), style: styles[start] });
    start = end;
  }
  return { x: from, y, line };
}

function changedStretches(before: Row, after: Row): [number, number][] {
  const stretches: [number, number][] = [];
  for (let x = 0; x < after.cells.length; x++) {
    if (before.cells[x] === after.cells[x] && before.styles[x] === after.styles[x]) continue;
    const last = stretches.at(-1);
    const bridged = last && x - last[1] <= BRIDGE && new Set(after.styles.slice(last[1], x)).size <= 1;
    if (bridged) last[1] = x + 1;
    else stretches.push([x, x + 1]);
  }
  return stretches;
}

/** What turns one picture into the next. With no picture before, that is every row. */
export function patchesBetween(before: Picture | undefined, after: Picture): Patch[] {
  return after.flatMap((row, y) => {
    const old = before?.[y];
    const whole = (): Patch[] => [patchOf(row, y, 0, row.cells.length)];
    if (old?.cells.length !== row.cells.length) return whole();
    const stretches = changedStretches(old, row);
    // Terminals disagree on the width of unusual characters, so their rows are never drawn in part.
    if (stretches.length > 0 && !isNarrow(old.cells.join('') + row.cells.join(''))) return whole();
    return stretches.map(([from, to]) => patchOf(row, y, from, to));
  });
}
