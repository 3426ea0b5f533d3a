import { createContext, useContext, useSyncExternalStore } from 'react';
import type { State } from '../state.js';
import type { ScreenStore } from '../store.js';

export const StoreContext = createContext<ScreenStore | undefined>(undefined);

export function useStore(): ScreenStore {
  const store = useContext(StoreContext);
  if (!store) throw new Error('the screen has no store');
  return store;
}

export function useScreen(): State {
  const store = useStore();
  return useSyncExternalStore(store.subscribe, store.state);
}
