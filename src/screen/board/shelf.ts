import { marksOf } from '../../app/words/figures.js';
import { plural } from '../../notation/text.js';
import { SETS, type Suit } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import { type Size, type Sprite, span, spriteOf } from '../picture.js';
import { shortened } from '../text.js';
import type { Point, Scene, Stage } from '../view.js';
import { emptySlot, wholeBack, wholeCard } from './card-art.js';
import { columnLeft, type Geometry } from './geometry.js';
import type { Shown } from './marks.js';

/** Room for the stock's fan and the words beside it. */
const STOCK_ROOM = 15;

const WIN_PANEL_ROWS = 16;

const shelfCard = ({ card, shelf }: Geometry): Size => ({ width: Math.min(9, card.width - 2), height: shelf.height });

export const suitPlace = (geometry: Geometry, index: number): Point => ({
  x: geometry.left + index * (shelfCard(geometry).width + 1),
  y: geometry.shelf.top,
});

export const stockPlace = ({ right, card, shelf }: Geometry): Point => ({ x: right - card.width, y: shelf.top });

/** Where the stock's part of the shelf begins. */
export const stockEdge = (geometry: Geometry): number => stockPlace(geometry).x - STOCK_ROOM;

export function drawFinished({ look, model }: Stage, geometry: Geometry, finished: readonly Suit[]): Scene {
  const size = shelfCard(geometry);
  const suits = Array.from({ length: SETS }, (_, i): Sprite => {
    const lines = finished[i] ? wholeCard(look, `K${finished[i]}`, size, 'movable') : emptySlot(look, size);
    return { ...suitPlace(geometry, i), lines };
  });
  const { x, y } = suitPlace(geometry, SETS);
  const marks = shortened(marksOf(model.attempt).join(', '), stockPlace(geometry).x - x - 5);
  const warning = model.trouble ? [spriteOf(x, y + size.height - 1, span('NOT SAVED', look.cursor))] : [];
  return { sprites: [...suits, spriteOf(x, y, span(marks, look.table.faint)), ...warning] };
}

/** One back for each deal that is left, fanned out. */
export function drawStock({ look }: Stage, geometry: Geometry, { position, before, suggested }: Shown): Scene {
  const deals = position.stock.length / COLUMNS;
  const size = { width: geometry.card.width, height: geometry.shelf.height };
  const { x, y } = stockPlace(geometry);
  const backs = Array.from(
    { length: deals },
    (_, i): Sprite => ({ x: x - deals + 1 + i, y, lines: wholeBack(look, size) }),
  );
  const refilled = before && before.stock.length < position.stock.length;
  const mark = suggested?.kind === 'deal' ? look.glyphs.pointer : refilled ? look.glyphs.fresh : '';
  const words = `${mark} ${plural(deals, 'deal')}`.trim();
  const left = x - Math.max(1, deals) - words.length;
  return {
    sprites: [
      ...(deals > 0 ? backs : [{ x, y, lines: emptySlot(look, size) }]),
      spriteOf(left, y + size.height - 1, span(words, suggested?.kind === 'deal' ? look.cursor : look.table.plain)),
    ],
    zones: [{ x: left, y, width: geometry.right - left, height: size.height, target: { kind: 'key', key: 'd' } }],
  };
}

/** After a win, the Kings stand where the columns were, if that leaves room for the panel below them. */
export function drawKings({ look, size }: Stage, geometry: Geometry, finished: readonly Suit[]): Scene {
  const { top, card } = geometry;
  const fits = top + card.height <= (size.height - WIN_PANEL_ROWS) / 2;
  const kings = finished.map(
    (suit, i): Sprite => ({
      x: columnLeft(geometry, i + 1),
      y: top,
      lines: wholeCard(look, `K${suit}`, card, 'movable'),
    }),
  );
  return { sprites: fits ? kings : [] };
}
