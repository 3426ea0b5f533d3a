import type { Action, Effect, Event } from './actions.js';
import type { Model, Moment } from './model.js';
import { update } from './update.js';

/** It is called after each action. */
type Listener = (model: Model, events: readonly Event[]) => void;

/** What a front end holds of the app. */
export interface Store {
  model(): Model;
  dispatch(action: Action): void;
  subscribe(listener: Listener): void;
}

/** The running app, as a front end sees it. */
export interface Host extends Store {
  /** Stores what has changed. A front end calls this before it shows anything. */
  commit(): void;
  /** Does that and waits for the disk, before the process is stopped. */
  sync(): void;
}

/** Keeps the model outside any front end, so that each key of a burst sees what the one before it did. */
export function createStore(first: Model, now: () => Moment, perform: (effect: Effect) => void): Store {
  let model = first;
  let busy = false;
  const queue: Action[] = [];
  const listeners: Listener[] = [];

  function apply(action: Action): void {
    const { model: next, events, effects } = update(model, action, now());
    model = next;
    for (const listener of listeners) listener(next, events);
    for (const effect of effects) perform(effect);
  }

  return {
    model: () => model,
    subscribe: (listener) => void listeners.push(listener),
    dispatch(action) {
      queue.push(action);
      // An effect may answer at once. Its action waits for the effects that are still to run.
      if (busy) return;
      busy = true;
      try {
        for (let next = queue.shift(); next; next = queue.shift()) apply(next);
      } finally {
        busy = false;
      }
    },
  };
}
