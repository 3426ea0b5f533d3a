import { dealGame, firstModel } from '../../src/app/play/starting.js';
import { DEFAULT_SETTINGS } from '../../src/app/settings.js';
import { createStore } from '../../src/app/store.js';
import { createProgram } from '../../src/cli/program.js';
import { formatSave, parseSave } from '../../src/storage/save-file.js';
import { yogaLoaded } from './stand-ins/yoga.js';

export { main } from '../../src/cli/main.js';

/** Goes through what a start and a first move run, so that V8 has compiled it when its cache is taken. */
export async function rehearse(): Promise<void> {
  createProgram().parseOptions(['--suits', '4', '--seed', '1']);
  await yogaLoaded();
  const { Screen } = await import('../../src/screen/screen.js');
  const { Painter } = await import('../../src/tui/painter.js');
  const now = { clock: 0, date: 0 };
  const opening = { kind: 'start', game: dealGame({ seed: '1', suits: 4 }), origin: 'deal' } as const;
  const store = createStore(
    firstModel(opening, DEFAULT_SETTINGS, '', now),
    () => now,
    () => {},
  );
  const screen = new Screen(store, { colours: 3, unicode: true }, { width: 80, height: 24 }, () => 0);
  const painter = new Painter(3);
  for (const key of ['right', 'enter', '3', 'd', 'd', 'u']) {
    painter.strokesFor(screen.picture());
    screen.take({ kind: 'key', key });
  }
  parseSave('', Buffer.from(formatSave(store.model().attempt)));
}
