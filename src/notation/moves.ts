import { DEAL, type MoveRequest } from '../rules/moves.js';
import { COLUMNS } from '../rules/table.js';

/** A column as people number it (1 to 10, or 0 for 10), as an index. */
export function parseColumn(text: string): number | undefined {
  if (!/^(?:0?[1-9]|10|0)$/.test(text)) return undefined;
  return (Number(text) + COLUMNS - 1) % COLUMNS;
}

/** Reads `3-7`, `3-7x2` or `deal`, and their looser spellings. */
export function parseMove(text: string): MoveRequest | undefined {
  if (/^d(?:eal)?$/i.test(text)) return DEAL;
  const [, source = '', target = '', count] =
    /^(\d{1,2})(?:->|[->\u2010-\u2014\u2212→])(\d{1,2})(?:[x×](\d{1,2}))?$/i.exec(text) ?? [];
  const from = parseColumn(source);
  const to = parseColumn(target);
  if (from === undefined || to === undefined) return undefined;
  return count ? { kind: 'cards', from, to, count: Number(count) } : { kind: 'cards', from, to };
}

/** Writes a move. `parseMove` reads it back. */
export function formatMove(move: MoveRequest): string {
  if (move.kind === 'deal') return 'deal';
  return `${move.from + 1}-${move.to + 1}${move.count === undefined ? '' : `x${move.count}`}`;
}

/** Closes the gaps in moves that were typed as `3 - 7 x 2`. */
export const tightenMoves = (text: string): string =>
  text.replace(/\s{2,}|[^\S ]/g, ' ').replace(/(\d) ?(->|[->\u2010-\u2014\u2212→x×]) ?(?=\d)/gi, '$1$2');
