import type { Model } from '../../app/model.js';
import { isWon, type Position } from '../../game/position.js';
import { cardOf, KING, SETS } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import type { Line, Sprite } from '../picture.js';
import type { Animation, Point, Stage } from '../view.js';
import { wholeCard } from './card-art.js';
import { columnLeft, type Geometry } from './geometry.js';
import type { Shown } from './marks.js';
import { stockPlace, suitPlace } from './shelf.js';
import { openEnd } from './tableau.js';

/** In milliseconds: how long each card flies, and how far apart they set off. */
const FLIGHTS = {
  deal: { cards: COLUMNS, time: 140, gap: 22 },
  suit: { cards: KING, time: 200, gap: 22 },
  win: { cards: 2 * SETS, time: 1500, gap: 130 },
} as const;

/** Few enough cells that a frame of the celebration never holds up a key. */
const SMALL_CARD = { width: 7, height: 3 };

export function isOver({ kind, startedAt }: Animation, now: number): boolean {
  const { cards, time, gap } = FLIGHTS[kind];
  return now - startedAt >= (cards - 1) * gap + time;
}

/** What the change from one model to the next should set off, if anything. */
export function animationFor(before: Model, { change, attempt, settings }: Model, now: number): Animation | undefined {
  if (!change || change === before.change || change.kind === 'undo' || !settings.animation) return undefined;
  const { position } = attempt.game;
  const started = { startedAt: now, before: change.before };
  if (isWon(position)) return { kind: 'win', ...started };
  if (position.finished.length > change.before.finished.length) return { kind: 'suit', ...started };
  return change.kind === 'deal' ? { kind: 'deal', ...started } : undefined;
}

/** How far each card has got: below 0 it has not set off, and from 1 it has landed. */
function progressOf({ kind, startedAt }: Animation, now: number): number[] {
  const { cards, time, gap } = FLIGHTS[kind];
  return Array.from({ length: cards }, (_, i) => (now - startedAt - i * gap) / time);
}

/** The board without the cards that are still in the air. */
export function landed(shown: Shown, { view: { animation }, now }: Stage): Shown {
  if (animation?.kind !== 'deal') return shown;
  const progress = progressOf(animation, now);
  const columns = shown.position.columns.map((column, i) => (progress[i] >= 1 ? column : animation.before.columns[i]));
  return { ...shown, position: { ...shown.position, columns } };
}

const between = (from: Point, to: Point, part: number, lines: Line[]): Sprite => ({
  x: Math.round(from.x + (to.x - from.x) * part),
  y: Math.round(from.y + (to.y - from.y) * part),
  lines,
});

/** Where the finished suit lay: the column whose King is no longer where it was. */
function suitColumn(before: Position, after: Position): number {
  const kings = ({ columns }: Position, i: number): number => columns[i].up.filter((card) => card[0] === 'K').length;
  const lost = before.columns.map(
    (column, i) => column.up.length - after.columns[i].up.length + KING * (kings(before, i) - kings(after, i)),
  );
  return lost.indexOf(Math.max(...lost));
}

export function flyingCards(
  { view: { animation }, now, look, size }: Stage,
  geometry: Geometry,
  position: Position,
): Sprite[] {
  if (!animation) return [];
  const { columns, finished } = position;
  const placeOf = (column: number): Point => ({
    x: columnLeft(geometry, column),
    y: openEnd(columns[column], geometry),
  });
  const flights: Record<Animation['kind'], (i: number, part: number) => Sprite> = {
    deal: (i, part) =>
      between(
        stockPlace(geometry),
        placeOf(i),
        part,
        wholeCard(look, animation.before.stock[i], SMALL_CARD, 'movable'),
      ),
    suit(i, part) {
      const card = wholeCard(look, cardOf(i + 1, finished[finished.length - 1]), SMALL_CARD, 'movable');
      return between(
        placeOf(suitColumn(animation.before, position)),
        suitPlace(geometry, finished.length - 1),
        part,
        card,
      );
    },
    win(i, part) {
      const from = suitPlace(geometry, i % SETS);
      // Steps of the golden ratio spread the cards evenly, with no pattern to the eye.
      const spread = (i * 0.618) % 1;
      const card = wholeCard(look, cardOf(KING - (i % KING), finished[i % SETS]), SMALL_CARD, 'movable');
      const level = between(from, { x: (size.width - SMALL_CARD.width) * spread * 1.3, y: from.y }, part, card);
      return {
        ...level,
        y: Math.round(from.y - (from.y - 1) * (0.7 + 0.3 * ((i * 0.414) % 1)) * 4 * part * (1 - part)),
      };
    },
  };
  return progressOf(animation, now).flatMap((part, i) =>
    part >= 0 && part < 1 ? [flights[animation.kind](i, part)] : [],
  );
}
