import type { Action } from '../../app/actions.js';
import { isSuggesting } from '../../app/assist/hints.js';
import { dropRequest } from '../../app/play/routes.js';
import { tableOf } from '../../game/position.js';
import { parseColumn } from '../../notation/moves.js';
import { type Card, runLength, sequenceLength } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import type { Hold, Reaction, Stage, View } from '../view.js';
import { chosenIn } from './marks.js';

export const emptyHanded = (view: View): View => ({ ...view, held: undefined, count: undefined, grab: undefined });

const cardsAt = ({ model }: Stage, column: number): readonly Card[] => model.attempt.game.position.columns[column].up;

/** A search that the player asked for goes on while they look round the table. */
const dismissal = ({ model }: Stage): Action[] =>
  isSuggesting(model) || (model.notice && !model.insight.query) ? [{ kind: 'dismiss' }] : [];

export function pickUp(stage: Stage, column: number, asked?: number): Reaction {
  const up = cardsAt(stage, column);
  const view = { ...emptyHanded(stage.view), cursor: column };
  // Sending from an empty column is refused, with the reason.
  if (up.length === 0) return { view, actions: [{ kind: 'send', from: column }] };
  const count = asked !== undefined && asked <= sequenceLength(up) ? asked : runLength(up);
  return { view: { ...view, held: { column, count } }, actions: dismissal(stage) };
}

/** On the column that they came from, the cards go to the best place. */
export function putDown({ model, view }: Stage, { column: from, count }: Hold, to: number): Reaction {
  const move = dropRequest(tableOf(model.attempt.game.position), from, count, to);
  return {
    view: { ...emptyHanded(view), cursor: to },
    actions: [from === to ? { kind: 'send', from, count } : { kind: 'move', move }],
  };
}

function chooseColumn(stage: Stage, column: number): Reaction {
  const { held, cursor, count } = stage.view;
  return held ? putDown(stage, held, column) : pickUp(stage, column, column === cursor ? count : undefined);
}

function moveCursor(stage: Stage, by: number): Reaction {
  const view = { ...stage.view, cursor: (stage.view.cursor + by + COLUMNS) % COLUMNS, count: undefined };
  // Enter would otherwise play the hint, not the column that the player has just chosen.
  return { view, actions: isSuggesting(stage.model) ? [{ kind: 'dismiss' }] : [] };
}

/** Past the top of the run come the mixed suits that could be carried with it. */
function takeMore(stage: Stage, by: number): Reaction {
  const { view } = stage;
  const column = view.held?.column ?? view.cursor;
  const up = cardsAt(stage, column);
  if (up.length === 0) return { view };
  const count = Math.max(1, Math.min(sequenceLength(up), chosenIn(view, column, { up }) + by));
  return { view: view.held ? { ...view, held: { column, count } } : { ...view, count }, actions: dismissal(stage) };
}

/** The keys that choose and move cards. Any other is not answered here. */
export function pressOnBoard(stage: Stage, key: string): Reaction | undefined {
  const { view } = stage;
  switch (key) {
    case 'left':
      return moveCursor(stage, -1);
    case 'right':
      return moveCursor(stage, 1);
    case 'up':
      return takeMore(stage, 1);
    case 'down':
      return takeMore(stage, -1);
    case 'escape':
      return { view: emptyHanded(view), actions: view.held ? [] : [{ kind: 'dismiss' }] };
    case 'enter':
    case ' ':
      return isSuggesting(stage.model) && !view.held
        ? { view, actions: [{ kind: 'accept' }] }
        : chooseColumn(stage, view.cursor);
    default: {
      const column = parseColumn(key);
      return column === undefined ? undefined : chooseColumn(stage, column);
    }
  }
}
