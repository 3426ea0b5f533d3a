import { readFileSync } from 'node:fs';
import { openQuery } from '../../src/app/assist/queue.js';
import { attemptShown, awaited } from '../../src/app/model.js';
import { dealGame } from '../../src/app/play/deals.js';
import { firstModel } from '../../src/app/play/starting.js';
import { DEFAULT_SETTINGS } from '../../src/app/settings.js';
import { createStore } from '../../src/app/store.js';
import { spoken } from '../../src/app/words/voice.js';
import { BANK_FILE, parseBank } from '../../src/course/bank.js';
import { parseMove } from '../../src/notation/moves.js';
import { VOICE } from '../../src/plain/speech.js';
import { answer } from '../../src/worker/answers.js';
import { deepFreeze } from './games.js';
import { wellFormed } from './words.js';

let bank = null;

export function theBank() {
  bank ??= parseBank(readFileSync(BANK_FILE, 'utf8'));
  return bank;
}

export const NOON = new Date(2026, 11, 25, 12).getTime();

/** The app with no front end, a clock that the test turns and a worker that answers when told to. */
export function appWith(game = dealGame({ seed: '42', suits: 4 }), options = {}) {
  const { settings = {}, origin = 'deal', own = [], tries = [], firstLaunch = false } = options;
  let clock = 0;
  const now = () => ({ clock, date: NOON + clock });
  const effects = [];
  const first = firstModel(
    { kind: 'start', game, origin },
    { ...DEFAULT_SETTINGS, animation: false, ...settings },
    'test',
    now(),
    firstLaunch,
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
  store.subscribe((_, model) => wellFormed(spoken(deepFreeze(model).notice?.text ?? '', VOICE)));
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
    /** The game on show. */
    get game() {
      return attemptShown(store.model()).game;
    },
    /** The query that the player is waiting for. */
    get awaited() {
      return awaited(store.model())?.query;
    },
    /** The notice, with cards as `9S` and controls as the line mode names them. */
    get words() {
      return spoken(store.model().notice?.text ?? '', { ...VOICE, card: String });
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
      app.do('answer', { query, answer: answer(query, { cancelled: () => false, onProgress: () => {} }) });
    },
    playOut() {
      while (app.mode.playout) app.do('step');
    },
  };
  return app;
}
