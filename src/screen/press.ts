import { isWon } from '../game/position.js';
import { DEAL } from '../rules/moves.js';
import { emptyHanded, pressOnBoard } from './board/controls.js';
import { isTooSmall } from './board/geometry.js';
import { pressInReplay } from './board/replay-controls.js';
import { bindingOf, meaningOf } from './keys.js';
import { withText } from './pages/new-game.js';
import { openPage, pressOnPage } from './pages/pages.js';
import type { Reaction, Stage } from './view.js';

function pressLetter(stage: Stage, key: string): Reaction {
  const does = bindingOf(key)?.does;
  if (!does) return { view: stage.view };
  const view = emptyHanded(stage.view);
  if (does === 'quit') return { view, quit: true };
  if (does === 'deal') return { view, actions: [{ kind: 'move', move: DEAL }] };
  return 'page' in does ? openPage(stage, does.page) : { view, actions: [{ kind: does.command }] };
}

/** What a key means, on whichever screen is showing. */
export function press(stage: Stage, pressed: string): Reaction {
  const { view, model } = stage;
  const key = meaningOf(pressed, stage);
  if (isTooSmall(stage.size)) return { view, quit: key === 'q' };
  if (view.page) return pressOnPage(stage, view.page, pressed);
  if (model.playout) return { view, actions: [{ kind: 'dismiss' }], quit: key === 'q' };
  if (model.replay) return pressInReplay(stage, model.replay, key) ?? pressLetter(stage, key);
  if (isWon(model.attempt.game.position)) return pressLetter(stage, key === 'enter' ? 'n' : key);
  return pressOnBoard(stage, key) ?? pressLetter(stage, key);
}

/** Only a seed can be pasted. Anywhere else, pasted letters would be taken for commands. */
export const paste = ({ view }: Stage, text: string): Reaction => ({
  view: view.page?.kind === 'new' ? { ...view, page: withText(view.page, text.trim()) } : view,
});
