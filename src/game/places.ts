import { emptyColumns } from '../rules/table.js';
import type { Game } from './game.js';
import { type Address, allWaypoints, type Stack, type Turn, topFirst } from './history.js';
import { faceDownCount, type Position, spreadOf } from './position.js';

const KINDS = ['start', 'mark', 'deal', 'line'] as const;

/** A position worth going back to: the start, a mark, just after a deal of the current line, or the end of a line. */
export interface Place extends Address {
  readonly kind: (typeof KINDS)[number];
  /** Which mark, deal or line it is, from 1. */
  readonly number: number;
  readonly position: Position;
  readonly faceDown: number;
  readonly emptyColumns: number;
  readonly finished: number;
  /** Whether the game stands there now. */
  readonly here: boolean;
}

type Stop = Pick<Place, 'moveCount' | 'position'>;

/** Where each of these turns ends, when the first is played after `moveCount` moves. */
function stopsAlong(turns: readonly Turn[], moveCount: number): Stop[] {
  let reached = moveCount;
  return turns.map(({ moves, after }) => {
    reached += moves.length;
    return { moveCount: reached, position: after };
  });
}

const endOf = (future: Stack<Turn>, at: number): Stop[] => stopsAlong(topFirst(future), at).slice(-1);

/** The places of a game, by kind and then by number. It walks the whole tree. */
export function placesOf(game: Game): Place[] {
  const placeOf = (kind: Place['kind'], number: number, line: number, { moveCount, position }: Stop): Place => ({
    kind,
    number,
    line,
    moveCount,
    position,
    faceDown: faceDownCount(position),
    emptyColumns: emptyColumns(spreadOf(position)).length,
    finished: position.finished.length,
    here: line === game.line && moveCount === game.moveCount,
  });
  const turns = topFirst(game.past).reverse().concat(topFirst(game.future));
  const stops = stopsAlong(turns, 0);
  const deals = stops.filter((_, i) => turns[i].moves.some(({ kind }) => kind === 'deal'));
  return [
    placeOf('start', 1, game.line, { moveCount: 0, position: game.start }),
    ...deals.map((stop, i) => placeOf('deal', i + 1, game.line, stop)),
    ...stops.slice(-1).map((stop) => placeOf('line', game.line, game.line, stop)),
    ...allWaypoints(game).flatMap(({ waypoint, route }) => {
      const { number, at } = waypoint;
      return waypoint.kind === 'mark'
        ? placeOf('mark', number, route?.top.number ?? game.line, { moveCount: at, position: waypoint.position })
        : endOf(waypoint.future, at).map((stop) => placeOf('line', number, number, stop));
    }),
  ].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.number - b.number);
}

/** For each column, the fewest cards that were face down in any line tried. The cards above those have been seen. */
export const fewestFaceDown = (places: readonly Place[]): number[] =>
  places[0].position.columns.map((_, i) =>
    places.reduce((fewest, { position }) => Math.min(fewest, position.columns[i].down.length), Infinity),
  );
