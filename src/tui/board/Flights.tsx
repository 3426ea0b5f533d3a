import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Event } from '../../app/actions.js';
import { viewShown } from '../../app/modes/stack.js';
import { type Column, isWon, type Position } from '../../game/position.js';
import { cardOf, joins, KING, type Card as PlayingCard, rankOf, SETS } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import type { Size } from '../../terminal/terminal.js';
import { type Hit, useHits, useScreen } from '../hooks.js';
import type { Animation, Point, State, Target } from '../state.js';
import { Card } from './Card.js';
import { boardSizes } from './sizes.js';

/** In milliseconds: how long each card flies, and how far apart they set off. */
const FLIGHTS = {
  deal: { cards: COLUMNS, time: 140, gap: 22 },
  suit: { cards: KING, time: 200, gap: 22 },
  win: { cards: 2 * SETS, time: 1000, gap: 60 },
} as const;

/** What a move should set off, if anything. */
export function animationFor(
  { change, game: { position } }: Event & { kind: 'moved' },
  now: number,
): Animation | undefined {
  if (change.kind === 'undo' || change.kind === 'jump') return undefined;
  const started = { startedAt: now, before: change.before };
  if (isWon(position)) return { kind: 'win', ...started };
  if (position.finished.length > change.before.finished.length) return { kind: 'suit', ...started };
  return change.kind === 'deal' ? { kind: 'deal', ...started } : undefined;
}

/** How far each card has got: below 0 it has not set off, and from 1 it has landed. */
export function progressOf({ kind, startedAt }: Animation, now: number): number[] {
  const { cards, time, gap } = FLIGHTS[kind];
  return Array.from({ length: cards }, (_, i) => (now - startedAt - i * gap) / time);
}

export const hasEnded = (animation: Animation, now: number): boolean =>
  progressOf(animation, now).every((part) => part >= 1);

/** A column without the cards that are in the air: dealt and not yet landed, or dragged. */
export function landed({ animation, now, held, grab }: State, column: Column, index: number): Column {
  if (grab?.pointer && held?.column === index) return { ...column, up: column.up.slice(0, -held.count) };
  return animation?.kind === 'deal' && progressOf(animation, now)[index] < 1 ? animation.before.columns[index] : column;
}

/** Lies over the board, and never leaves the window. */
function Floating({ at, size, children }: { at: Point; size: Size; children: ReactNode }): ReactElement {
  const window = useScreen().size;
  const within = (place: number, room: number): number => Math.max(0, Math.min(room, Math.round(place)));
  return (
    <Box
      position="absolute"
      marginLeft={within(at.x, window.width - size.width)}
      marginTop={within(at.y, window.height - size.height)}
      flexDirection="column"
    >
      {children}
    </Box>
  );
}

const between = (from: Point, to: Point, part: number): Point => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

/** Where the finished suit lay: the column whose King is no longer where it was. */
function suitColumn(before: Position, after: Position): number {
  const kings = ({ columns }: Position, i: number): number =>
    columns[i].up.filter((card) => rankOf(card) === KING).length;
  const lost = before.columns.map(
    (column, i) => column.up.length - after.columns[i].up.length + KING * (kings(before, i) - kings(after, i)),
  );
  return lost.indexOf(Math.max(...lost));
}

/** Where the open end of a column, a foundation or the stock lies. */
function findPile(hits: readonly Hit[], kind: 'column' | 'foundation' | 'stock', number?: number): Point {
  const numberOf = (target: Target): number | undefined =>
    'column' in target ? target.column : 'index' in target ? target.index : undefined;
  return hits.findLast(({ target }) => target.kind === kind && numberOf(target) === number) ?? { x: 0, y: 0 };
}

function flightOf(state: State, animation: Animation, hits: Hit[], i: number, part: number): [PlayingCard, Point] {
  const { kind, before } = animation;
  const { position } = viewShown(state.model);
  const { finished } = position;
  if (kind === 'deal') return [before.stock[i], between(findPile(hits, 'stock'), findPile(hits, 'column', i), part)];
  const last = finished.length - 1;
  if (kind === 'suit') {
    const column = findPile(hits, 'column', suitColumn(before, position));
    return [cardOf(i + 1, finished[last]), between(column, findPile(hits, 'foundation', last), part)];
  }
  // Steps of irrational size spread the cards evenly, with no pattern to the eye.
  const from = findPile(hits, 'foundation', i % SETS);
  const { x } = between(from, { x: state.size.width * ((i * 0.618) % 1), y: 0 }, part);
  const rise = (from.y - 1) * (0.7 + 0.3 * ((i * 0.414) % 1));
  return [cardOf(KING - (i % KING), finished[i % SETS]), { x, y: from.y - rise * 4 * part * (1 - part) }];
}

export function FlyingCards({ animation }: { readonly animation: Animation }): ReactElement[] {
  const state = useScreen();
  const hits = useHits();
  const size = boardSizes(state).card;
  return progressOf(animation, state.now).flatMap((part, i) => {
    if (part < 0 || part >= 1) return [];
    const [card, at] = flightOf(state, animation, hits, i, part);
    return (
      <Floating key={i} at={at} size={size}>
        <Card card={card} {...size} />
      </Floating>
    );
  });
}

/** The held cards, which follow the mouse. */
export function DraggedCards(): ReactElement | undefined {
  const state = useScreen();
  const { held, grab, model } = state;
  if (!held || !grab?.pointer) return undefined;
  const { width, height } = boardSizes(state).card;
  const cards = viewShown(model).position.columns[held.column].up.slice(-held.count);
  const last = cards.length - 1;
  return (
    <Floating at={{ x: grab.pointer.x - (width >> 1), y: grab.pointer.y }} size={{ width, height: height + last }}>
      {cards.map((card, i) => (
        <Card
          key={card}
          card={card}
          state="held"
          width={width}
          height={i === last ? height : 1}
          open={i === last}
          joined={i > 0 && joins(card, cards[i - 1])}
        />
      ))}
    </Floating>
  );
}
