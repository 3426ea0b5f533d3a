// Moves as text, and why one is refused.
import type { GameRefusal } from '../game/game.js';
import { ACE, type Card, KING, rankOf } from '../rules/cards.js';
import { DEAL, type MoveRequest } from '../rules/moves.js';
import { COLUMNS } from '../rules/table.js';
import { rankPhrase } from './cards.js';
import { listed, plural } from './text.js';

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

const COLUMN_LETTERS = 'abcdefghij';

/** A file may also name the columns by letter, as in `cf`. The line mode must not, or "hi" would move a card. */
export function parseWrittenMove(text: string): MoveRequest | undefined {
  const [, from, to, count = ''] = /^([a-j])-?([a-j])(x\d+)?$/.exec(text.toLowerCase()) ?? [];
  return parseMove(from ? `${COLUMN_LETTERS.indexOf(from) + 1}-${COLUMN_LETTERS.indexOf(to) + 1}${count}` : text);
}

/** Writes a move. `parseMove` reads it back. */
export function formatMove(move: MoveRequest): string {
  if (move.kind === 'deal') return 'deal';
  return `${move.from + 1}-${move.to + 1}${move.count === undefined ? '' : `x${move.count}`}`;
}

/** Closes the gaps in moves that were typed as `3 - 7 x 2`. */
export const tightenMoves = (text: string): string =>
  text.replace(/\s{2,}|[^\S ]/g, ' ').replace(/(\d) ?(->|[->\u2010-\u2014\u2212→x×]) ?(?=\d)/gi, '$1$2');

const phrase = (card: Card): string => rankPhrase(rankOf(card));

export const placeFor = (card: Card): string =>
  rankOf(card) === KING
    ? 'A King goes only to an empty column.'
    : `It needs ${rankPhrase(rankOf(card) + 1)} or an empty column.`;

/** Why an action is refused, as a clause, and a sentence on what to do instead. */
export function explainRefusal(refusal: GameRefusal): [cause: string, remedy: string] {
  switch (refusal.code) {
    case 'no-such-column':
      return ['there is no such column', 'The columns are 1 to 10.'];
    case 'same-column':
      return ['the cards are on that column already', 'Choose another.'];
    case 'nothing-to-move':
      return [`column ${refusal.column + 1} is empty`, 'Choose a column with cards.'];
    case 'bad-count':
      return [
        `the run on column ${refusal.column + 1} has ${plural(refusal.movable, 'card')}`,
        'Move that many or fewer.',
      ];
    case 'mixed-suits':
      return ['the cards are not all of one suit', 'Move one suit at a time.'];
    case 'does-not-fit': {
      const remedy = rankOf(refusal.onto) === ACE ? 'Nothing goes on an Ace.' : placeFor(refusal.card);
      return [`${phrase(refusal.card)} does not go on ${phrase(refusal.onto)}`, remedy];
    }
    case 'nothing-to-undo':
      return ['there is nothing to undo', 'This is the start of the game.'];
    case 'nothing-to-redo':
      return ['there is nothing to redo', 'Redo brings back what undo took.'];
    case 'no-undo':
      return ['every move is final in this game', 'Play on.'];
    case 'no-such-place':
      return ['the game has no such position', 'Choose one from the list.'];
    case 'stock-empty':
      return ['the stock is empty', 'Play on with the cards on the table.'];
    case 'gap-blocks-deal': {
      const names = listed(refusal.columns.map((column) => column + 1));
      return refusal.columns.length === 1
        ? [`no deal while column ${names} is empty`, 'Put a card in it first.']
        : [`no deal while columns ${names} are empty`, 'Put a card in each first.'];
    }
  }
}
