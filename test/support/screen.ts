import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { mount } from '../../src/tui/mount.js';
import { inputQueue } from '../../src/tui/run.js';
import { createScreenStore } from '../../src/tui/store.js';
import { appWith } from './app.js';
import { wellFormed } from './words.js';

const NAMED_KEYS = {
  '←': 'left',
  '→': 'right',
  '↑': 'up',
  '↓': 'down',
  '⏎': 'enter',
  '⎋': 'escape',
  '⇥': 'tab',
  '⌫': 'backspace',
};

/** React draws in a microtask, and what it measures may take it a few more. */
const drawn = () => new Promise((done) => setImmediate(done));

/** The app under the real Ink screen, with no terminal. Each input is drawn before its promise is kept. */
export async function screenWith(game, options = {}) {
  const { width = 80, height = 24, colours = 0, unicode = true, language } = options;
  const app = appWith(game, options);
  const reactions = [];
  const first = { size: { width, height }, abilities: { colours, unicode, language } };
  const store = createScreenStore(app.store, first, app.now, (reaction) => reactions.push(reaction));
  const { root, rows, unmount } = mount(store);
  const take = inputQueue(store, root, () => app.now().clock);
  onTestFinished(() => unmount());
  const settled =
    (act) =>
    async (...args) => {
      await act(...args);
      await drawn();
      wellFormed(screen.text);
    };
  const gesture = (event, x, y) => ({ kind: 'mouse', event, x, y });
  const screen = {
    app,
    rows,
    reactions,
    unmount,
    get state() {
      return store.state();
    },
    get lines() {
      return rows().map((row) => stripVTControlCharacters(row).trimEnd());
    },
    get text() {
      return screen.lines.join('\n');
    },
    /** The text, whichever way it wraps. */
    get words() {
      return screen.text.replace(/[\s│|]+/g, ' ');
    },
    /** Where some text is on the screen: its last place, as buttons are at the bottom. */
    find(text) {
      const y = screen.lines.findLastIndex((line) => line.includes(text));
      if (y < 0) throw new Error(`"${text}" is not on the screen:\n${screen.text}`);
      return [screen.lines[y].indexOf(text), y];
    },
    take: settled((...inputs) => take(inputs)),
    press: settled((keys) => take([...keys].map((key) => ({ kind: 'key', key: NAMED_KEYS[key] ?? key })))),
    mouse: settled((...gestures) => take(gestures.map((parts) => gesture(...parts)))),
    click: (text) => screen.mouse(['press', ...screen.find(text)], ['release', ...screen.find(text)]),
    resize: settled((width, height) => store.dispatch({ kind: 'window', change: { size: { width, height } } })),
    blur: settled(() => store.dispatch({ kind: 'focus-lost' })),
    wait: settled(app.wait),
    do: settled(app.do),
    /** Has the worker answer what the player is waiting for. */
    think: settled(() => app.think(app.awaited)),
  };
  await settled(() => {})();
  return screen;
}
