import { fileURLToPath } from 'node:url';

export const FIXTURES = fileURLToPath(new URL('../fixtures/', import.meta.url));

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
