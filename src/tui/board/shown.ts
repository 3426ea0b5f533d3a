import type { View } from '../../app/modes/mode.js';
import { viewShown } from '../../app/modes/stack.js';
import type { Timeline } from '../../app/words/replay.js';
import type { Game } from '../../game/game.js';
import { type Place, placesOf } from '../../game/places.js';
import type { State } from '../state.js';

const listed = new WeakMap<Game, readonly Place[]>();

/** Listing walks the whole tree, so it is done once for a game and not for each key. */
export function placesIn({ model }: State): readonly Place[] {
  const { game } = model.attempt;
  const places = listed.get(game) ?? placesOf(game);
  listed.set(game, places);
  return places;
}

/** The cards on the board: those of the view, or of a place that is being explored. A page has the keys, so they stay put. */
export function shownOf(state: State): Pick<View, 'position' | 'before' | 'mark' | 'movable'> {
  const { model, page } = state;
  const place = page?.name === 'explore' && placesIn(state)[page.row];
  if (place) return { position: place.position };
  return page ? { ...viewShown(model), movable: false } : viewShown(model);
}

/** Before its summary, a review leaves the rows of its graph to the cards. */
export const hasMoreGraph = ({ fair, hindsight, index, moves }: Timeline): boolean =>
  fair !== undefined && !hindsight && index < moves.length;

/** Whether the board is given over to the win. */
export const showsWin = ({ model, page }: State): boolean => !page && viewShown(model).panel?.kind === 'win';
