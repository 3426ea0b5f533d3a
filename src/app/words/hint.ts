import type { Hint } from '../../coach/hints.js';
import type { Gain } from '../../coach/reasons.js';
import { rankName } from '../../notation/ranks.js';
import { capitalised, plural } from '../../notation/text.js';
import { ACE, type Card, cardOf, suitOf } from '../../rules/cards.js';
import type { Lack } from '../../rules/transfer.js';

type Namer = (card: Card) => string;

function explainGain(gain: Gain, name: Namer): string {
  switch (gain.code) {
    case 'wins':
      return 'wins the game';
    case 'finishes':
      return `finishes the suit, ${name(gain.king)} to ${name(cardOf(ACE, suitOf(gain.king)))}`;
    case 'turns':
      return `turns over a card in column ${gain.column + 1}`;
    case 'empties':
      return `empties column ${gain.column + 1}`;
    case 'joins':
      return `joins ${name(gain.card)} to ${name(gain.onto)}`;
  }
}

/** Why the coach gives a hint, without a full stop. */
export function explainHint({ reason }: Hint, name: Namer): string {
  switch (reason.code) {
    case 'step':
      return `Step ${reason.step} of ${reason.steps}: ${explainGain(reason.gain, name)}`;
    case 'uncovers':
      return `Uncovers ${name(reason.card)} in column ${reason.column + 1}`;
    case 'fills':
      return `Fill column ${reason.column + 1}, ${reason.last ? 'then deal' : 'to get ready for the deal'}`;
    case 'prepares':
      return `Puts ${name(reason.card)} on ${name(reason.onto)} before the deal`;
    case 'deals':
      return reason.dealsLeft === 1
        ? 'Deal the last ten cards'
        : `Deal ten cards, with ${plural(reason.dealsLeft - 1, 'more deal')} to come`;
    default:
      return capitalised(explainGain(reason, name));
  }
}

/** Why a sequence of mixed suits cannot be carried, without a full stop. */
export function explainLack(lack: Lack): string {
  if (lack.code === 'fit') return 'Those cards do not go there';
  const columns = `It needs ${plural(lack.columns, 'more empty column')}`;
  return lack.spares.length > 0 ? `${columns} or a spare ${rankName(lack.spares[0])}` : columns;
}
