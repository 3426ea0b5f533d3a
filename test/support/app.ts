import { openQuery } from '../../src/app/model.js';
import { dealGame, firstModel } from '../../src/app/play/starting.js';
import { DEFAULT_SETTINGS } from '../../src/app/settings.js';
import { createStore } from '../../src/app/store.js';
import { parseMove } from '../../src/notation/moves.js';
import { Screen } from '../../src/screen/screen.js';
import { answer } from '../../src/worker/tasks.js';
import { deepFreeze } from './games.js';

const NOON = new Date(2026, 11, 25, 12).getTime();
const NAMED_KEYS = { '←': 'left', '→': 'right', '↑': 'up', '↓': 'down', '⏎': 'enter', '⎋': 'escape' };

/** The app and its screen, with a clock that the test turns and a worker that answers when told to. */
export function appWith(game = dealGame({ seed: '42', suits: 4 }), options = {}) {
  const { settings = {}, origin = 'deal', width = 80, height = 24, colours = 3, unicode = true } = options;
  let clock = 0;
  const now = () => ({ clock, date: NOON + clock });
  const effects = [];
  const first = firstModel(
    { kind: 'start', game, origin },
    { ...DEFAULT_SETTINGS, animation: false, ...settings },
    'test',
    now(),
  );
  const store = createStore(deepFreeze(first), now, (effect) => {
    effects.push(effect);
    const results = () => effects.filter(({ kind }) => kind === 'record').map(({ result }) => result);
    if (effect.kind === 'read-results') store.dispatch({ kind: 'results', results: results() });
    if (effect.kind === 'draw-seed') store.dispatch({ kind: 'new', variant: effect.variant, seed: '777' });
    if (effect.kind === 'find-daily') store.dispatch({ ...effect, kind: 'deal-daily' });
  });
  store.subscribe((_, model) => deepFreeze(model));
  const screen = new Screen(store, { colours, unicode }, { width, height }, () => clock);
  const app = {
    store,
    screen,
    effects,
    get model() {
      return store.model();
    },
    get game() {
      return store.model().attempt.game;
    },
    get lines() {
      return screen.picture().map(({ cells }) => cells.join('').trimEnd());
    },
    get text() {
      return app.lines.join('\n');
    },
    /** The footer's words, whichever way they wrap. */
    get words() {
      return app.lines.slice(-3).join(' ').replace(/\s+/g, ' ');
    },
    do: (kind, more = {}) => store.dispatch({ kind, ...more }),
    move: (text) => app.do('move', { move: parseMove(text) }),
    press: (keys) => [...keys].map((key) => screen.take({ kind: 'key', key: NAMED_KEYS[key] ?? key })).at(-1),
    mouse: (event, x, y) => screen.take({ kind: 'mouse', event, x, y }),
    wait(milliseconds) {
      clock += milliseconds;
      app.do('tick');
    },
    think(query = openQuery(store.model())) {
      app.do('answer', { query, answer: answer(query, { cancelled: () => false, onProgress: () => {} }) });
    },
    playOut() {
      while (store.model().playout) app.do('step');
    },
  };
  return app;
}
