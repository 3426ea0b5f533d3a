import { routesFrom } from '../../app/play/routes.js';
import { type Column, tableOf } from '../../game/position.js';
import { type Card, runLength } from '../../rules/cards.js';
import type { Landing } from '../../rules/moves.js';
import { COLUMNS } from '../../rules/table.js';
import type { CardState } from '../look.js';
import { type Line, type Sprite, span, spriteOf } from '../picture.js';
import { centred } from '../text.js';
import { type Scene, type Stage, together, type Zone } from '../view.js';
import { backEdge, emptySlot, labelOf, runLabel, sides, topEdge, wholeCard } from './card-art.js';
import { foldColumn, type Strip } from './fold.js';
import { columnLeft, type Geometry } from './geometry.js';
import { chosenIn, isFresh, type Shown } from './marks.js';

export const stripsOf = ({ down, up }: Column, { depth, card }: Geometry, chosen = 0): readonly Strip[] =>
  foldColumn({ hiddenCount: down.length, up }, depth, card.height, chosen);

/** The row of a column's last card. */
export const openEnd = (column: Column, geometry: Geometry): number =>
  stripsOf(column, geometry)
    .slice(0, -1)
    .reduce((y, strip) => y + strip.height, geometry.top);

function drawStrip(
  { look }: Stage,
  strip: Strip,
  up: readonly Card[],
  width: number,
  stateOf: (index: number) => CardState,
  fresh: boolean,
): Line[] {
  const { kind, start, count, height } = strip;
  if (kind === 'back') return [backEdge(look, width, count)];
  const state = stateOf(start);
  const { edge } = look.cards[state];
  if (kind === 'gap')
    return [topEdge(look, [span(centred(`+${count}`, width - 2), look.cards[state].S)], width, state)];
  if (kind === 'run') return [topEdge(look, [runLabel(look, up.slice(start, start + count), state)], width, state)];
  const label = labelOf(look, up[start], state);
  if (kind === 'pair')
    return [topEdge(look, [label, span(' ', edge), labelOf(look, up[start + 1], stateOf(start + 1))], width, state)];
  if (start === up.length - 1) return wholeCard(look, up[start], { width, height }, state, fresh);
  return [
    topEdge(look, [label], width, state, fresh),
    ...Array<Line>(height - 1).fill(sides(look, span(' '.repeat(width - 2), edge), state)),
  ];
}

function drawColumn(stage: Stage, geometry: Geometry, shown: Shown, index: number): Scene {
  const { look, view, model } = stage;
  const { card, top, depth, pitch } = geometry;
  const column = shown.position.columns[index];
  const { up } = column;
  const x = columnLeft(geometry, index);
  const chosen = model.replay ? 0 : chosenIn(view, index, column);
  const { suggested } = shown;
  const hinted = suggested?.kind === 'cards' ? suggested : undefined;
  const stateOf = (i: number): CardState => {
    const fromEnd = up.length - i;
    if (view.held && fromEnd <= chosen) return 'held';
    if (hinted?.from === index && fromEnd <= hinted.count) return 'suggested';
    return fromEnd <= runLength(up) ? 'movable' : 'covered';
  };
  const sprites: Sprite[] = [];
  const zones: Zone[] = [
    { x: x - 1, y: top - 1, width: pitch, height: depth + 1, target: { kind: 'column', column: index } },
  ];
  let y = top;
  for (const strip of stripsOf(column, geometry, chosen)) {
    const fresh = isFresh(column, shown.before?.columns[index], strip.start);
    sprites.push({ x, y, lines: drawStrip(stage, strip, up, card.width, stateOf, fresh) });
    const count = up.length - strip.start;
    if (strip.kind !== 'back') {
      zones.push({ x, y, width: card.width, height: strip.height, target: { kind: 'column', column: index, count } });
      if (chosen <= count && chosen > count - strip.count)
        sprites.push(spriteOf(x - 1, y, span(look.glyphs.pointer, look.table.accent)));
    }
    if (strip.kind === 'pair') {
      zones.push({
        x: x + 4,
        y,
        width: card.width - 4,
        height: 1,
        target: { kind: 'column', column: index, count: count - 1 },
      });
    }
    y += strip.height;
  }
  if (up.length === 0) {
    sprites.push({ x, y, lines: emptySlot(look, card, hinted?.to === index ? look.table.accent : look.slot) });
    y += card.height;
  }
  const below = (text: string): Sprite =>
    spriteOf(x + ((card.width - text.length) >> 1), y, span(text, look.table.accent));
  if (y < top + depth && hinted?.to === index) sprites.push(below(`${look.glyphs.above} here`));
  else if (y < top + depth && view.cursor === index && !model.replay) sprites.push(below(look.glyphs.above));
  return { sprites, zones };
}

const LANDING_MARKS: Readonly<Record<Landing, string>> = { suit: '++', card: '+', empty: '+' };

/** Each column's key, with the cursor and the places that take the held cards. */
function drawLabels({ look, view, model }: Stage, geometry: Geometry, { position, suggested }: Shown): Sprite[] {
  const routes = view.held ? routesFrom(tableOf(position), view.held.column, view.held.count) : [];
  return position.columns.map((_, index) => {
    const key = (index + 1) % COLUMNS;
    const route = routes.find(({ move }) => move.to === index);
    const hinted = suggested?.kind === 'cards' && suggested.to === index;
    const mark = route ? LANDING_MARKS[route.landing] : hinted ? look.glyphs.below : '';
    const marked = mark ? look.table.accent : look.table.faint;
    const atCursor = view.cursor === index && !model.replay;
    const label = atCursor ? [span(`[${key}]`, look.cursor), span(mark, marked)] : [span(` ${key}${mark}`, marked)];
    return spriteOf(columnLeft(geometry, index) + (geometry.card.width >> 1) - 1, geometry.top - 1, ...label);
  });
}

export const drawTableau = (stage: Stage, geometry: Geometry, shown: Shown): Scene =>
  together(
    { sprites: drawLabels(stage, geometry, shown) },
    ...shown.position.columns.map((_, index) => drawColumn(stage, geometry, shown, index)),
  );

/** The held cards' tag, which follows the mouse. */
export function drawDragged({ look, view }: Stage, { card }: Geometry, { position }: Shown): Scene {
  if (!view.held || !view.grab?.pointer) return { sprites: [] };
  const { x, y } = view.grab.pointer;
  const cards = position.columns[view.held.column].up.slice(-view.held.count);
  const edges = cards.slice(0, -1).map((held) => topEdge(look, [labelOf(look, held, 'held')], card.width, 'held'));
  return {
    sprites: [
      { x: x - (card.width >> 1), y, lines: [...edges, ...wholeCard(look, cards[cards.length - 1], card, 'held')] },
    ],
  };
}
