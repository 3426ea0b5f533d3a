import type { Edge } from '../../coach/explaining/edges.js';
import type { Gain, PassedOver, Reason } from '../../coach/explaining/reasons.js';
import type { Hint } from '../../coach/hints.js';
import { rankName, rankPhrase } from '../../notation/cards.js';
import { capitalised, inWords, plural } from '../../notation/text.js';
import { ACE, type Card, cardOf, rankOf, suitOf } from '../../rules/cards.js';
import type { Lack } from '../../rules/transfer.js';

type Namer = (card: Card) => string;

const turnsIn = (column: number): string => `turns over a card in column ${column + 1}`;

function explainGain(gain: Gain, name: Namer): string {
  switch (gain.code) {
    case 'wins':
      return 'wins the game';
    case 'finishes':
      return `finishes the suit, ${name(gain.king)} to ${name(cardOf(ACE, suitOf(gain.king)))}`;
    case 'turns':
      return turnsIn(gain.column);
    case 'empties':
      return `empties column ${gain.column + 1}`;
    case 'joins':
      return `joins ${name(gain.card)} to ${name(gain.onto)}`;
  }
}

/** What a plan does and its rival does not, to follow "The plan". */
export function explainEdge(edge: Edge, name: Namer): string {
  switch (edge.code) {
    case 'suit':
      return explainGain({ code: 'finishes', king: edge.king }, name);
    case 'turn':
      return turnsIn(edge.column);
    case 'gaps': {
      const columns = edge.count === 1 ? 'an empty column' : `${inWords(edge.count)} empty columns`;
      return `${edge.kept ? 'keeps' : 'ends with'} ${columns}`;
    }
    case 'join':
      return edge.kept
        ? `keeps ${name(edge.card)} on ${name(edge.onto)}`
        : `joins ${name(edge.card)} to ${name(edge.onto)}`;
    case 'place': {
      const rank = rankOf(edge.onto);
      return `${edge.kept ? `keeps the only open ${rankName(rank)}` : `opens ${rankPhrase(rank)}`} for the ${name(edge.card)}`;
    }
    case 'shallow':
      return `leaves column ${edge.column + 1} ${inWords(edge.cards)} ${edge.cards === 1 ? 'card' : 'cards'} from empty`;
    case 'ready':
      return `leaves a card ready to turn in column ${edge.column + 1}`;
    case 'order':
      return `gets ${name(edge.card)} off ${name(edge.from)}`;
    case 'ranks':
      return `leaves ${inWords(edge.count)} different ranks open`;
  }
}

function explainPassing(passed: PassedOver, name: Namer): string {
  const move = `${capitalised(name(passed.card))} on ${name(passed.onto)}`;
  switch (passed.code) {
    case 'later':
      return `${move} comes later in the plan`;
    case 'waits':
      return `${move} can wait: it stays possible`;
    case 'taken':
      return `${move} would take the place needed for ${name(passed.by)}`;
    case 'blocks':
      return `${move} would cover a card that has to move`;
    case 'weaker':
      return passed.edge
        ? `Unlike ${name(passed.card)} on ${name(passed.onto)}, the plan ${explainEdge(passed.edge, name)}`
        : `${move} leads to no plan that the coach rates higher`;
  }
}

function explainTurn({ column, cards, rivals, edge }: Reason & { code: 'turns' }, name: Namer): string {
  if (edge && edge.code !== 'shallow') return `${explainEdge(edge, name)}, and ${turnsIn(column)}`;
  const depth = explainEdge({ code: 'shallow', column, cards }, name);
  return rivals === 0 ? `the only move that turns over a card: it ${depth}` : `turns over a card, and ${depth}`;
}

function explainAim(reason: Reason, name: Namer): string {
  switch (reason.code) {
    case 'turns':
      return explainTurn(reason, name);
    case 'step': {
      const edge = reason.edge ? `, and ${explainEdge(reason.edge, name)}` : '';
      return `in ${reason.moves} moves, ${explainGain(reason.gain, name)}${edge}`;
    }
    case 'uncovers':
      return `uncovers ${name(reason.card)} in column ${reason.column + 1}`;
    case 'fills':
      return `fill column ${reason.column + 1}, ${reason.last ? 'then deal' : 'to get ready for the deal'}`;
    case 'prepares':
      return `puts ${name(reason.card)} on ${name(reason.onto)} before the deal`;
    case 'deals': {
      const left =
        reason.dealsLeft === 1 ? 'this is the last deal' : `${plural(reason.dealsLeft - 1, 'more deal')} to come`;
      return `${reason.forced ? 'no card can move' : 'no move is worth making first'}; ${left}`;
    }
    default:
      return explainGain(reason, name);
  }
}

/** Why the coach gives a hint, without a last full stop. */
export function explainHint({ reason }: Pick<Hint, 'reason'>, name: Namer): string {
  const aim = capitalised(explainAim(reason, name));
  return reason.passedOver ? `${aim}. ${explainPassing(reason.passedOver, name)}` : aim;
}

/** Why a sequence of mixed suits cannot be carried, without a full stop. */
export function explainLack(lack: Lack): string {
  if (lack.code === 'fit') return 'Those cards do not go there';
  const columns = `It needs ${plural(lack.columns, 'more empty column')}`;
  return lack.spares.length > 0 ? `${columns} or a spare ${rankName(lack.spares[0])}` : columns;
}
