import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../src/app/commands.js';
import { dealGame } from '../../src/app/play/deals.js';
import { formatGame } from '../../src/notation/game-file.js';
import { instructionOf } from '../../src/plain/commands.js';
import { narrate } from '../../src/plain/narration.js';
import { createScreenStore } from '../../src/tui/store.js';
import { appWith, findingFor } from '../support/app.js';
import { SEEDED } from '../support/games.js';
import { wellFormed } from '../support/words.js';

const WITH_WORDS =
  '4 1,8 10,send 1,go start,go 1,set tutor on,plan 2,learn 3,puzzle 1,new seed 42,resume 1,resume 2,replay 1,replay 2,give up 1,give up 2,find king,';
const LINES = [...Object.values(COMMANDS).flatMap(({ names }) => names.slice(0, 1)), ...WITH_WORDS.split(',')];
const KEYS = [...new Set(Object.values(COMMANDS).flatMap(({ keys }) => keys))];

const WAYS_IN = {
  play: ['play', []],
  analysis: ['analysis', ['analyse']],
  "another game's replay": ['replay', ['give up', 'replay 2']],
  "a review's question": ['replay', ['review']],
  "a review's summary": ['replay', ['review', 'summary']],
  "a review's plan": ['plan', ['review', 'better', 'better']],
  'a move held back': ['held-back', ['set tutor on', 'deal']],
  "the coach's game": ['replay', ['give up', 'coach']],
  practice: ['puzzle', ['practice']],
  "a puzzle's solution": ['plan', ['puzzle 1', 'better']],
  'a lesson': ['example', ['review', 'learn']],
  'a try': ['puzzle', ['review', 'try again']],
};

const IN_PLAY = dealGame({ seed: '42', suits: 4 });
const { position } = IN_PLAY;
const OWN = { id: 'own', source: 'own', position, solution: [{ kind: 'cards', from: 3, to: 0, count: 1 }] };
const UNKNOWN = { status: 'unknown', moves: [], nodes: 0 };

/** The searches that draw at random or are limited by time get an answer at once. The others are made once each. */
const findings = new Map();
function quickFinding(query) {
  if (query.topic === 'coach-game') return { won: false, moves: OWN.solution };
  if (query.topic === 'proof' || query.topic === 'compare') return UNKNOWN;
  const key = JSON.stringify({ ...query, id: undefined, knowledge: undefined });
  if (!findings.has(key)) findings.set(key, findingFor(query));
  return findings.get(key);
}

/** What a save holds of a game, apart from its clock. */
const stateOf = ({ game, givenUp, helped, hinted }) => ({ game, givenUp, helped, hinted });

const saved = appWith(dealGame({ seed: 'other', suits: 4 }));
saved.play('deal');

/** A game in play and another that is saved, under a guard that fails if a command strays from the game on show. */
function twoGames(wayIn) {
  const app = appWith(IN_PLAY, { own: [OWN] });
  app.play('deal');
  const games = new Map([app.model.attempt, { ...saved.model.attempt, id: 'other' }].map((game) => [game.id, game]));
  app.do('listed', { games: [...games.values()] });
  let said = [];
  app.store.subscribe((model, events) => said.push(...narrate(model, events)));

  function guarded(name, give) {
    const shown = app.view.attempt;
    const before = new Map([...games, [app.model.attempt.id, app.model.attempt]]);
    app.effects.length = 0;
    const named = give();
    for (const { id, purpose } of app.effects.filter(({ kind }) => kind === 'open'))
      app.do('opened', { attempt: games.get(id), purpose });
    for (let query = app.awaited; query; query = app.awaited) {
      if (query.start) expect(query.start, `${name} asks of another deal`).toBe(shown.game.start);
      if (query.position) expect([shown.game.position, shown.game.start], name).toContain(query.position);
      app.do('answer', { query, finding: quickFinding(query) });
    }
    for (const attempt of [app.model.attempt, ...app.effects.flatMap(({ attempt }) => attempt ?? [])]) {
      const was = before.get(attempt.id);
      if (was && ![shown.id, ...named].includes(attempt.id)) expect(stateOf(attempt), name).toEqual(stateOf(was));
      games.set(attempt.id, attempt);
    }
    if (app.view.attempt.id === 'coach') expect(app.game.start, name).toBe(shown.game.start);
  }

  /** Gives all that was said in answer. */
  function type(line) {
    const shown = app.view.attempt;
    const { actions = [], report, ...others } = instructionOf(line, app.model);
    said = [];
    guarded(line, () => {
      for (const action of actions) app.store.dispatch(action);
      return actions.map(({ id }) => id);
    });
    const reported = report?.(app.model) ?? [];
    if (line === 'export' && !app.model.away) expect(reported).toEqual([formatGame(shown.game).trimEnd()]);
    return [...said, ...reported, ...Object.keys(others)];
  }

  function press(key) {
    const window = { size: { width: 80, height: 24 }, abilities: { colours: 0, unicode: true } };
    const screen = createScreenStore(app.store, window, app.now, () => {});
    // The second key answers any question with a yes.
    for (const each of [key, 'y']) guarded(key, () => screen.dispatch({ kind: 'key', key: each }) ?? []);
  }

  for (const line of wayIn) type(line);
  return { app, type, press };
}

describe.each(Object.entries(WAYS_IN))('in %s', (_, [kind, wayIn]) => {
  test('every typed command is answered, and acts on the game on show or is refused', () => {
    expect(twoGames(wayIn).app.mode.kind).toBe(kind);
    for (const line of LINES.filter(Boolean)) expect(twoGames(wayIn).type(line), line).not.toEqual([]);
  });

  test('every key acts on the game on show or is refused', () => {
    for (const key of KEYS) {
      const { app, press } = twoGames(wayIn);
      press(key);
      wellFormed(app.words);
    }
  });

  test('so does every command of a series', () => {
    const check = (lines) => void lines.forEach(twoGames(wayIn).type);
    fc.assert(fc.property(fc.array(fc.constantFrom(...LINES), { minLength: 2, maxLength: 6 }), check), {
      ...SEEDED,
      numRuns: 10,
    });
  });
});

test("the coach's game is refused in the replay of another deal", () => {
  const { app, type } = twoGames(['give up', 'replay 2']);
  expect(type('coach').join(' ')).toContain('The coach plays only the deal that is in play.');
  expect(app.view.attempt.id).toBe('other');
});

describe('a notice', () => {
  const warn = (app, text, more) => app.do('notice', { notice: { text, tone: 'bad', ...more } });

  test('is wiped out by no other, and by no move before it can be read', () => {
    const app = appWith();
    warn(app, 'One.');
    warn(app, 'Two.');
    app.play('deal undo');
    expect(app.words).toBe('One. Two. Undone.');
    app.wait(5000);
    app.play('redo');
    expect(app.words).toBe('Redone.');
  });

  test('about the saves waits until the game shows', () => {
    const app = appWith();
    warn(app, 'A save is older.', { waitsForGame: true });
    app.do('practice', { id: '1' });
    app.wait(5000);
    app.play('hint');
    expect(app.words).not.toContain('A save is older.');
    app.play('close');
    expect(app.words).toBe('A save is older.');
  });
});
