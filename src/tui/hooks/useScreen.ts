import { createContext, useContext, useRef, useSyncExternalStore } from 'react';
import { DEFAULT_SETTINGS } from '../../app/settings.js';
import type { Measures, State } from '../state.js';
import { type Look, lookOf } from '../theme/look.js';

/** As much of the store as components need. */
export interface StateSource {
  state(): State;
  subscribe(listener: () => void): () => void;
  measure(measures: Partial<Measures>): void;
}

export const StoreContext = createContext<StateSource | undefined>(undefined);

export function useStore(): StateSource {
  const store = useContext(StoreContext);
  if (!store) throw new Error('the screen has no store');
  return store;
}

export function useScreen(): State {
  const store = useStore();
  return useSyncExternalStore(store.subscribe, store.state);
}

export const isShallowEqual = <Value extends object>(one: Value, other: Value): boolean =>
  (Object.keys({ ...one, ...other }) as (keyof Value)[]).every((key) => one[key] === other[key]);

/** Some values from the state. The component is drawn again only when one of them changes. */
export function useSelected<Values extends object>(select: (state: State) => Values): Values {
  const store = useStore();
  const last = useRef<Values>(undefined);
  return useSyncExternalStore(store.subscribe, () => {
    const next = select(store.state());
    if (!last.current || !isShallowEqual(last.current, next)) last.current = next;
    return last.current;
  });
}

/** A component on its own is drawn without colour. */
export const LookContext = createContext<Look>(lookOf(DEFAULT_SETTINGS, { colours: 0, unicode: true }));

export const useLook = (): Look => useContext(LookContext);
