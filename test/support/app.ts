import { readFileSync } from 'node:fs';
import * as engine from '../../src/app/assist/engine.js';
import { awaited } from '../../src/app/assist/queue.js';
import { viewShown } from '../../src/app/modes/stack.js';
import { dealGame } from '../../src/app/play/deals.js';
import { firstModel } from '../../src/app/play/starting.js';
import { DEFAULT_SETTINGS } from '../../src/app/settings.js';
import { createStore } from '../../src/app/store.js';
import { openQuery, rowOf } from '../../src/app/topics.js';
import { messagesOf } from '../../src/app/update.js';
import { spoken } from '../../src/app/words/voice.js';
import { BANK_FILE, parseBank } from '../../src/course/bank.js';
import { parseMove } from '../../src/notation/moves.js';
import { VOICE } from '../../src/plain/speech.js';
import { deepFreeze } from './games.js';
import { wellFormed } from './words.js';

let bank = null;

export function theBank() {
  bank ??= parseBank(readFileSync(BANK_FILE, 'utf8'));
  return bank;
}

/** What the worker would find. */
export const findingFor = (query) =>
  rowOf(query).answer(query, engine, { cancelled: () => false, onProgress: () => {} });

const wordsOf = (model) =>
  messagesOf(model, viewShown(model).message)
    .map(({ text }) => text)
    .join(' ');

const NOON = new Date(2026, 11, 25, 12).getTime();

/** The app with no front end, a clock that the test turns and a worker that answers when told to. */
export function appWith(game = dealGame({ seed: '42', suits: 4 }), options = {}) {
  const { settings = {}, origin = 'deal', own = [], tries = [], firstLaunch = false } = options;
  let clock = 0;
  const now = () => ({ clock, date: NOON + clock });
  const effects = [];
  const first = firstModel(
    { kind: 'start', game, origin },
    {
      settings: { ...DEFAULT_SETTINGS, animation: false, ...settings },
      idSource: { token: 'test', count: 1 },
      now: now(),
      firstLaunch,
    },
  );
  const store = createStore(deepFreeze(first), now, (effect) => {
    effects.push(effect);
    const results = () => effects.filter(({ kind }) => kind === 'record').map(({ result }) => result);
    if (effect.kind === 'read-results')
      store.dispatch({ kind: 'results', results: results(), occasion: effect.occasion });
    if (effect.kind === 'read-puzzles') {
      const kept = effects.flatMap(({ tried }) => tried ?? []);
      store.dispatch({ ...effect, kind: 'puzzles', puzzles: { bank: theBank(), own, tries: [...tries, ...kept] } });
    }
    if (effect.kind === 'draw-seed') store.dispatch({ kind: 'new', ...effect.variant, seed: '777' });
    if (effect.kind === 'find-daily') store.dispatch({ ...effect, kind: 'deal-daily' });
  });
  store.subscribe((model) => wellFormed(spoken(wordsOf(deepFreeze(model)), VOICE)));
  const app = {
    store,
    effects,
    now,
    get model() {
      return store.model();
    },
    get mode() {
      return store.model().mode;
    },
    get view() {
      return viewShown(store.model());
    },
    /** The game on show. */
    get game() {
      return app.view.attempt.game;
    },
    /** The query that the player is waiting for. */
    get awaited() {
      return awaited(store.model())?.query;
    },
    /** The messages, with cards as `9S` and controls as the line mode names them. */
    get words() {
      return spoken(wordsOf(store.model()), { ...VOICE, card: String });
    },
    do: (kind, more = {}) => store.dispatch({ kind, ...more }),
    move: (text) => app.do('move', { move: parseMove(text) }),
    /** Moves and commands, written like `'4-1 deal undo hint'`. */
    play(script) {
      for (const word of script.split(' ')) (parseMove(word) ? app.move : app.do)(word);
    },
    wait(milliseconds) {
      clock += milliseconds;
      app.do('tick');
    },
    think(query = openQuery(store.model())) {
      app.do('answer', { query, finding: findingFor(query) });
    },
    playOut() {
      while (app.mode.playout) app.do('step');
    },
  };
  return app;
}
