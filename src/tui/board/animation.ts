import type { Event } from '../../app/actions.js';
import { type Column, isWon } from '../../game/position.js';
import { KING, SETS } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import type { Animation, State } from '../state.js';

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
