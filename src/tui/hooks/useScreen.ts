import { createContext, useContext, useSyncExternalStore } from 'react';
import { DEFAULT_SETTINGS } from '../../app/settings.js';
import type { State } from '../state.js';
import type { ScreenStore } from '../store.js';
import { type Look, lookOf } from '../theme/look.js';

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

/** A component on its own is drawn without colour. */
export const LookContext = createContext<Look>(lookOf(DEFAULT_SETTINGS, { colours: 0, unicode: true }));

export const useLook = (): Look => useContext(LookContext);
