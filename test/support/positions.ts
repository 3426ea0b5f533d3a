import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Reference material beside the checkout. A user's clone has none, so tests that read it skip. */
export const SHARED = fileURLToPath(new URL('../../../shared/', import.meta.url));
export const hasShared = existsSync(SHARED);

export const cards = (text) => text.split(/\s+/).filter(Boolean);

/** A position from columns written like `'9S 4H | 5S 4S'`. The rest are empty, and the cards need not be whole sets. */
export function position(columns, { stock = '', suits = 4, relaxed = false } = {}) {
  const column = (text = '') => {
    const [down, up] = text.includes('|') ? text.split('|') : ['', text];
    return { down: cards(down), up: cards(up) };
  };
  return {
    suits,
    relaxed,
    columns: Array.from({ length: 10 }, (_, i) => column(columns[i])),
    stock: cards(stock),
    finished: [],
  };
}
