import { goalShown, isStepping, type Mode, moveShown } from '../../app/mode.js';
import { positionShown } from '../../app/model.js';
import type { Game } from '../../game/game.js';
import { type Place, placesOf } from '../../game/places.js';
import { isWon, type Position } from '../../game/position.js';
import type { Move } from '../../rules/moves.js';
import type { State } from '../state.js';

/** What the board shows: the game, a step of a replay or a plan, or a place that is being explored. */
interface Shown {
  readonly position: Position;
  readonly before?: Position;
  /** The move that is marked. */
  readonly move?: Move;
  /** Where the goal of the marked move is: a column, or the stock. */
  readonly goal?: number | 'stock';
  /** Whether these are the cards in play, for the cursor to move. */
  readonly playable: boolean;
}

const listed = new WeakMap<Game, readonly Place[]>();

/** Listing walks the whole tree, so it is done once for a game and not for each key. */
export function placesIn({ model }: State): readonly Place[] {
  const { game } = model.attempt;
  const places = listed.get(game) ?? placesOf(game);
  listed.set(game, places);
  return places;
}

function placeOfGoal(mode: Mode): Shown['goal'] {
  const { goal, move } = goalShown(mode) ?? {};
  if (!goal || !move) return undefined;
  return 'column' in goal ? goal.column : move.kind === 'deal' ? 'stock' : move.to;
}

export function shownOf(state: State): Shown {
  const { model, page } = state;
  const place = page?.name === 'explore' && placesIn(state)[page.row];
  if (place) return { position: place.position, playable: false };
  const { mode, change } = model;
  const stepped = 'positions' in mode && mode;
  const position = positionShown(model);
  return {
    position,
    before: stepped ? stepped.positions[stepped.index - 1] : change?.before,
    move: moveShown(mode),
    goal: placeOfGoal(mode),
    playable: !isStepping(mode) && !page && !isWon(position),
  };
}

/** Whether the board is given over to the win. */
export const showsWin = ({ model, page }: State): boolean =>
  !page && model.mode.kind === 'play' && isWon(model.attempt.game.position);
