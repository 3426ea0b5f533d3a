import { runLength } from '../../rules/cards.js';
import {
  type CardMove,
  type CardRequest,
  checkMove,
  LANDINGS,
  type Landing,
  landingOf,
  type Refusal,
} from '../../rules/moves.js';
import { accept, type Result, refuse } from '../../rules/result.js';
import type { Table } from '../../rules/table.js';
import { type Lack, planTransfer } from '../../rules/transfer.js';

/** A move as the player means it, and the legal moves that carry it out. */
export interface Route {
  readonly move: CardMove;
  readonly steps: readonly CardMove[];
  readonly landing: Landing;
}

export type Obstacle = Refusal | { readonly code: 'no-room'; readonly lack: Lack };

/** Both marks a target and makes the move, so that the two cannot disagree. */
export function routeOf(table: Table, request: CardRequest): Result<Route, Obstacle> {
  const route = (move: CardMove, steps: readonly CardMove[]): Result<Route, never> =>
    accept({ move, steps, landing: landingOf(table, move) });
  const checked = checkMove(table, request);
  if (checked.ok) return route(checked.value as CardMove, [checked.value as CardMove]);
  if (checked.reason.code !== 'mixed-suits') return checked;
  const move = { ...request, count: checked.reason.cards.length };
  const plan = planTransfer(table, move);
  return plan.ok ? route(move, plan.value) : refuse({ code: 'no-room', lack: plan.reason });
}

/** Putting held cards down: onto a card the right number is found, whatever is held. */
export const dropRequest = (table: Table, from: number, count: number | undefined, to: number): CardRequest => ({
  kind: 'cards',
  from,
  to,
  count: table.columns[to].up.length === 0 ? count : undefined,
});

/** Every column that takes cards from `from`. */
export const routesFrom = (table: Table, from: number, count?: number): Route[] =>
  table.columns.flatMap((_, to) => {
    const route = routeOf(table, dropRequest(table, from, count, to));
    return route.ok ? [route.value] : [];
  });

/** Same suit, then any card, then an empty column. The held cards stay together if they can. */
export function bestRoute(table: Table, from: number, count = runLength(table.columns[from].up)): Route | undefined {
  const { columns } = table;
  const merits = ({ move, steps, landing }: Route): number[] => [
    Number(move.count !== count),
    LANDINGS.indexOf(landing),
    steps.length,
    // Lengthen the longest run, but cover the shortest.
    runLength(columns[move.to].up) * (landing === 'suit' ? -1 : 1),
    // Going round to the right lets a second try reach the next place.
    (move.to - from + columns.length) % columns.length,
  ];
  const compare = (a: Route, b: Route): number =>
    merits(a)
      .map((merit, i) => merit - merits(b)[i])
      .find((difference) => difference !== 0) ?? 0;
  return routesFrom(table, from, count).sort(compare)[0];
}
