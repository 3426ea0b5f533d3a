import type { GameRefusal } from '../game/game.js';
import { type Card, rankOf } from '../rules/cards.js';
import { rankPhrase } from './cards.js';
import { listed, plural } from './text.js';

const phrase = (card: Card): string => rankPhrase(rankOf(card));

/** Why an action is refused, as a clause. */
export function causeOf(refusal: GameRefusal): string {
  switch (refusal.code) {
    case 'no-such-column':
      return 'there is no such column';
    case 'same-column':
      return 'the cards are on that column already';
    case 'nothing-to-move':
      return `column ${refusal.column + 1} is empty`;
    case 'bad-count':
      return `the run on column ${refusal.column + 1} has ${plural(refusal.movable, 'card')}`;
    case 'mixed-suits':
      return 'the cards are not all of one suit';
    case 'does-not-fit':
      return `${phrase(refusal.card)} does not go on ${phrase(refusal.onto)}`;
    case 'nothing-to-undo':
      return 'there is nothing to undo';
    case 'nothing-to-redo':
      return 'there is nothing to redo';
    case 'no-undo':
      return 'every move is final in this game';
    case 'no-such-place':
      return 'the game has no such position';
    case 'stock-empty':
      return 'the stock is empty';
    case 'gap-blocks-deal': {
      const names = listed(refusal.columns.map((column) => column + 1));
      return `no deal while ${refusal.columns.length === 1 ? `column ${names} is` : `columns ${names} are`} empty`;
    }
  }
}
