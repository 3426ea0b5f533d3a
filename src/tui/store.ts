import type { Moment } from '../app/model.js';
import type { Host } from '../app/store.js';
import { dailySeed } from '../game/deal.js';
import { sizesOf } from './board/sizes.js';
import type { StateSource } from './hooks/useScreen.js';
import type { Reaction, State } from './state.js';
import { type ScreenEvent, update } from './update.js';

export interface ScreenStore extends StateSource {
  dispatch(event: ScreenEvent): void;
  subscribe(listener: (event: ScreenEvent) => void): () => void;
}

/**
 * Holds all that the screen shows, outside React, so that each key of a burst sees what the one before it did. The
 * app's actions go to the host, and each model that it makes comes back as an event.
 */
export function createScreenStore(
  host: Pick<Host, 'model' | 'dispatch' | 'subscribe'>,
  { size, abilities }: Pick<State, 'size' | 'abilities'>,
  now: () => Moment,
  perform: (reaction: Reaction) => void,
): ScreenStore {
  const listeners = new Set<(event: ScreenEvent) => void>();
  // Ink measures the depth at once. A right guess spares the first frame a second layout.
  const { pile, roomy } = sizesOf(size);
  const measures = { depth: size.height - pile.height - (roomy ? 7 : 4), overflow: 0 };
  const time = ({ clock, date } = now()): Pick<State, 'now' | 'today'> => ({
    now: clock,
    today: dailySeed(new Date(date)),
  });
  let state: State = { model: host.model(), size, abilities, measures, cursor: 0, ...time() };

  function dispatch(event: ScreenEvent): void {
    const reaction = update({ ...state, ...time() }, event);
    state = reaction.state;
    for (const action of reaction.actions ?? []) host.dispatch(action);
    for (const listener of listeners) listener(event);
    perform(reaction);
  }

  host.subscribe((model, events) => dispatch({ kind: 'model', model, events }));
  dispatch({ kind: 'window', change: { size } });
  return {
    state: () => state,
    dispatch,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    measure(found) {
      const next = { ...state.measures, ...found };
      if (next.depth !== state.measures.depth || next.overflow !== state.measures.overflow)
        dispatch({ kind: 'window', change: { measures: next } });
    },
  };
}
