import type { ReactElement } from 'react';
import { BINDINGS } from '../commands.js';
import { useScreen } from '../hooks.js';
import { type Binding, closes, type OpenPage, type Page, type PageName, type State } from '../state.js';
import { COUNTING, FIND } from './Counting.js';
import { COURSE, PUZZLES } from './Course.js';
import { DAILY } from './Daily.js';
import { Dialog, withRow } from './Dialog.js';
import { EXPLORE } from './Explore.js';
import { NEW_GAME, OPTIONS_PAGE } from './Forms.js';
import { GAMES } from './Games.js';
import { HELP, MENU } from './Menu.js';
import { PAUSE, RESET, RESET_PROGRESS, RESTART } from './Notes.js';
import { STATISTICS } from './Statistics.js';

export const PAGES: Readonly<Record<PageName, Page>> = {
  menu: MENU,
  help: HELP,
  pause: PAUSE,
  restart: RESTART,
  new: NEW_GAME,
  course: COURSE,
  daily: DAILY,
  games: GAMES,
  statistics: STATISTICS,
  'reset-statistics': RESET,
  'choose-puzzles': PUZZLES,
  'reset-progress': RESET_PROGRESS,
  options: OPTIONS_PAGE,
  count: COUNTING,
  find: FIND,
  jump: EXPLORE,
};

const STRIDES: Readonly<Record<string, number>> = {
  up: -1,
  'back-tab': -1,
  down: 1,
  tab: 1,
  'page-up': -10,
  'page-down': 10,
  home: -Infinity,
  end: Infinity,
};

/** One step goes round a list. A longer one stops at its end, and so does scrolling. Headings are passed over. */
function rowAfter(state: State, page: OpenPage, by: number): number {
  const { row } = page;
  const rows = PAGES[page.name].rows?.(state);
  const last = rows === undefined ? state.measures.overflow : rows - 1;
  const next =
    rows && Math.abs(by) === 1 ? (row + by + rows) % rows : Math.max(0, Math.min(last, Math.min(row, last) + by));
  return PAGES[page.name].isHeading?.(state, next) ? rowAfter(state, { ...page, row: next }, Math.sign(by)) : next;
}

/** A page's own commands, and then those that every page has. Where two share a key, the first has it. */
export function pageCommands(state: State, page: OpenPage): Binding[] {
  const { commands, closing = 'close', type } = PAGES[page.name];
  return [
    ...commands(state, page),
    { keys: ['escape'], label: closing, run: closes() },
    // The key that opened a page closes it, and so a second R is not a yes. Where text is typed, it is a letter.
    { keys: type ? [] : BINDINGS[page.name].keys, run: closes() },
    { keys: Object.keys(STRIDES), run: (now, key) => ({ state: withRow(now, rowAfter(now, page, STRIDES[key])) }) },
    ...(type ? [] : [{ ...BINDINGS.quit, label: undefined }]),
  ];
}

export function PageContents({ page }: { readonly page: OpenPage }): ReactElement {
  const state = useScreen();
  const { Contents, title, width, showsBoard } = PAGES[page.name];
  if (showsBoard) return <Contents page={page} />;
  return (
    <Dialog key={page.name} title={title} width={width} commands={pageCommands(state, page)}>
      <Contents page={page} />
    </Dialog>
  );
}
