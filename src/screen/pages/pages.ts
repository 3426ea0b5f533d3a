import type { Action } from '../../app/actions.js';
import { emptyHanded } from '../board/controls.js';
import { bindingOf, meaningOf } from '../keys.js';
import type { Page, Reaction, Stage } from '../view.js';
import { gamesPanel, pressInGames } from './games.js';
import { helpPanel } from './help.js';
import { isTyping, newGameForm, newGamePanel, pressInNewGame } from './new-game.js';
import { pausePanel, restartPanel } from './notes.js';
import { optionsPanel, pressInOptions } from './options.js';
import { closed, type Panel } from './panel.js';
import { statisticsPanel } from './statistics.js';

const LOOKUPS: Partial<Record<Page['kind'], Action>> = {
  games: { kind: 'saved-games' },
  statistics: { kind: 'statistics' },
};

export function openPage(stage: Stage, kind: Page['kind']): Reaction {
  const page: Page =
    kind === 'new' ? newGameForm(stage) : kind === 'options' || kind === 'games' ? { kind, row: 0 } : { kind };
  const lookup = LOOKUPS[kind];
  return { view: { ...emptyHanded(stage.view), page }, actions: lookup ? [{ kind: 'dismiss' }, lookup] : [] };
}

export function panelOf(stage: Stage, page: Page): Panel {
  switch (page.kind) {
    case 'help':
      return helpPanel(stage);
    case 'pause':
      return pausePanel(stage);
    case 'restart':
      return restartPanel(stage);
    case 'statistics':
      return statisticsPanel(stage);
    case 'options':
      return optionsPanel(stage, page.row);
    case 'games':
      return gamesPanel(stage, page.row);
    case 'new':
      return newGamePanel(stage, page);
  }
}

export function pressOnPage(stage: Stage, page: Page, pressed: string): Reaction {
  const { view } = stage;
  if (pressed === 'escape') return { view: closed(stage) };
  if (page.kind === 'new' && isTyping(page)) return pressInNewGame(stage, page, pressed);
  const key = meaningOf(pressed, stage);
  const does = bindingOf(key)?.does;
  if (does === 'quit') return { view, quit: true };
  if (page.kind === 'new') return pressInNewGame(stage, page, key);
  // The key that opened a page closes it, and so a second R is not a yes.
  if (typeof does === 'object' && 'page' in does && does.page === page.kind) return { view: closed(stage) };
  if (page.kind === 'options') return pressInOptions(stage, page.row, key);
  if (page.kind === 'games') return pressInGames(stage, page.row, key);
  if (page.kind === 'restart' && ['y', 'Y', 'enter'].includes(key))
    return { view: closed(stage), actions: [{ kind: 'restart' }] };
  const closes = page.kind === 'restart' ? ['n', 'N'] : ['enter', ' '];
  return { view: closes.includes(key) ? closed(stage) : view };
}

/** A click chooses a row, and a click on the chosen row uses it. */
export function clickRow(stage: Stage, page: Page, row: number): Reaction {
  if (!('row' in page)) return { view: stage.view };
  if (page.row !== row) return { view: { ...stage.view, page: { ...page, row } } };
  return page.kind === 'new' && isTyping(page) ? { view: stage.view } : pressOnPage(stage, page, ' ');
}
