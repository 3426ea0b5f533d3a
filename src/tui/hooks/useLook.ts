import { createContext, useContext } from 'react';
import { DEFAULT_SETTINGS } from '../../app/settings.js';
import { type Look, lookOf } from '../theme/look.js';

/** A component on its own is drawn without colour. */
export const LookContext = createContext<Look>(lookOf(DEFAULT_SETTINGS, { colours: 0, unicode: true }));

export const useLook = (): Look => useContext(LookContext);
