import type { Replay } from '../../app/model.js';
import { VERDICTS } from '../../app/words/review.js';
import { type Span, span, spriteOf } from '../picture.js';
import type { Scene, Stage } from '../view.js';
import type { Geometry } from './geometry.js';
import { stockEdge } from './shelf.js';

/** The position that a cell of the timeline stands for. */
export const indexAt = ({ moves }: Replay, cell: number, cells: number): number =>
  Math.round((cell * moves.length) / (cells - 1));

/** The whole game as a bar, shaded in a review by where it could be won. */
export function drawTimeline({ look }: Stage, geometry: Geometry, replay: Replay): Scene {
  const { glyphs, table } = look;
  const { left: x, shelf } = geometry;
  const width = stockEdge(geometry) - x;
  const y = shelf.top + shelf.height - 2;
  const inks = { won: table.good, unknown: table.accent, lost: table.bad };
  const here = replay.moves.length === 0 ? 0 : Math.round((replay.index * (width - 1)) / replay.moves.length);
  const cells = Array.from({ length: width }, (_, cell): Span => {
    if (cell === here) return span(glyphs.below, look.cursor);
    const verdict = replay.review?.verdicts[indexAt(replay, cell, width)];
    if (verdict) return span(glyphs.bars[verdict], inks[verdict]);
    return cell < here ? span(glyphs.outlines.held[4], table.accent) : span(glyphs.outlines.movable[4], table.faint);
  });
  const legend = (['won', 'unknown', 'lost'] as const).flatMap((verdict) => [
    span(glyphs.bars[verdict], inks[verdict]),
    span(` ${VERDICTS[verdict]}   `, table.faint),
  ]);
  return {
    sprites: [spriteOf(x, y, ...cells), ...(replay.review ? [spriteOf(x, y + 1, ...legend)] : [])],
    zones: [{ x, y, width, height: 1, target: { kind: 'timeline' } }],
  };
}
