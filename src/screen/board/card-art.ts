import { cardLabel, rankLabel, suitLabel } from '../../notation/cards.js';
import { type Card, rankOf, suitOf } from '../../rules/cards.js';
import type { CardState, Look } from '../look.js';
import { type Line, lineWidth, type Size, type Span, type Style, span } from '../picture.js';
import { centred } from '../text.js';

/** Five rows of three places for each rank from Ace to ten. */
const PIPS = [
  '... ... .o. ... ...',
  '.o. ... ... ... .o.',
  '.o. ... .o. ... .o.',
  'o.o ... ... ... o.o',
  'o.o ... .o. ... o.o',
  'o.o ... o.o ... o.o',
  'o.o .o. o.o ... o.o',
  'o.o .o. o.o .o. o.o',
  'o.o o.o .o. o.o o.o',
  'o.o o.o o.o o.o o.o',
];
const PIP_ROWS = 5;

const inkOf = (look: Look, card: Card, state: CardState): Style => look.cards[state][suitOf(card)];

export const labelOf = (look: Look, card: Card, state: CardState): Span =>
  span(cardLabel(card, look.glyphs.ascii), inkOf(look, card, state));

/** A whole run in one label, such as `K-3♦`. */
export const runLabel = (look: Look, run: readonly Card[], state: CardState): Span =>
  span(`${rankLabel(run[0])}-${cardLabel(run[run.length - 1], look.glyphs.ascii)}`, inkOf(look, run[0], state));

/** The top edge of a card, which is all that shows of a covered one. A long label takes the corners' places. */
export function topEdge(look: Look, label: Line, width: number, state: CardState, fresh = false): Line {
  const [left, right, , , across] = look.glyphs.outlines[state];
  const { edge } = look.cards[state];
  const room = width - lineWidth(label);
  if (room < 2) return [...label, span(right.repeat(Math.max(0, room)), edge)];
  const mark = fresh && room > 2 ? look.glyphs.fresh : '';
  const end = [span(across.repeat(room - 2 - mark.length), edge), span(mark, label[0].style), span(right, edge)];
  return [span(left, edge), ...label, ...end];
}

function faceRows(look: Look, card: Card, { width, height }: Size): string[] {
  const pip = suitLabel(suitOf(card), look.glyphs.ascii);
  const [topLeft, topRight, bottomRight, bottomLeft, across, down] = look.glyphs.outlines.movable;
  const spacing = ' '.repeat(width > 9 ? 2 : 1);
  const pips = PIPS[rankOf(card) - 1]
    ?.split(' ')
    .map((row) => [...row].map((place) => (place === 'o' ? pip : ' ')).join(spacing));
  const portrait = [
    pip,
    topLeft + across.repeat(3) + topRight,
    `${down} ${rankLabel(card)} ${down}`,
    bottomLeft + across.repeat(3) + bottomRight,
    pip,
  ];
  const rows = height < PIP_ROWS ? [pip] : (pips ?? portrait);
  const above = Math.floor((height - rows.length) / 2);
  return Array.from({ length: height }, (_, i) => centred(rows[i - above] ?? '', width));
}

export function sides(look: Look, inside: Span, state: CardState): Line {
  const side = span(look.glyphs.outlines[state][5], look.cards[state].edge);
  return [side, inside, side];
}

export function wholeCard(look: Look, card: Card, { width, height }: Size, state: CardState, fresh = false): Line[] {
  const [, , right, left, across] = look.glyphs.outlines[state];
  const { edge } = look.cards[state];
  const label = labelOf(look, card, state);
  const foot = height > 3 ? label : span('', edge);
  return [
    topEdge(look, [label], width, state, fresh),
    ...faceRows(look, card, { width: width - 2, height: height - 2 }).map((row) =>
      sides(look, span(row, label.style), state),
    ),
    [span(left + across.repeat(width - 2 - foot.text.length), edge), foot, span(right, edge)],
  ];
}

/** The top edge of face-down cards, with their number when they share it. */
export function backEdge({ glyphs, back }: Look, width: number, count: number): Line {
  const [left, middle, right] = glyphs.back[0];
  return [span(left + centred(count > 1 ? ` ${count} ` : '', width - 2, middle) + right, back)];
}

/** Stretches three rows of three characters to a size. */
function stretched([top, inner, bottom]: readonly string[], { width, height }: Size, style: Style): Line[] {
  const rows = [top, ...Array<string>(height - 2).fill(inner), bottom];
  return rows.map(([left, middle, right]) => [span(left + middle.repeat(width - 2) + right, style)]);
}

export const wholeBack = ({ glyphs, back }: Look, size: Size): Line[] => stretched(glyphs.back, size, back);

/** Where cards could lie. */
export function emptySlot({ glyphs, slot }: Look, size: Size, style = slot): Line[] {
  const [topLeft, topRight, bottomRight, bottomLeft, across, down] = glyphs.outlines.slot;
  return stretched([topLeft + across + topRight, `${down} ${down}`, bottomLeft + across + bottomRight], size, style);
}
