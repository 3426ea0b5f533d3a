import {
  appendFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scoreIn } from '../../src/app/play/attempt.js';
import { resultOf } from '../../src/app/records/results.js';
import { statisticsOf } from '../../src/app/records/statistics.js';
import { DEFAULT_SETTINGS } from '../../src/app/settings.js';
import { placesOf } from '../../src/game/places.js';
import { formatSave } from '../../src/storage/save-file.js';
import { after, gameOf, OPEN_END, STUCK } from '../support/games.js';
import { newHome } from '../support/home.js';
import { attempt, DEALT, homeOfFixture, homeWith, idsOf, remember, spoil, storageIn, store, WON } from './support.js';

const YEAR = 365 * 86_400_000;

test('the latest unfinished game is resumed; the latest of all is exported; all are listed', () => {
  const storage = storageIn(
    homeWith(
      attempt('a', 10),
      attempt('b', 20),
      attempt('left', 30, DEALT, { givenUp: true }),
      attempt('won', 40, WON),
    ),
  );
  expect([storage.resume().id, storage.latest().id]).toEqual(['b', 'won']);
  expect(storage.games().map(({ id, outcome }) => `${id} ${outcome}`)).toEqual([
    'b playing',
    'a playing',
    'won won',
    'left given-up',
  ]);
});

test('a game has one file, in the folder that suits it', () => {
  const home = homeWith(attempt('a', 1, WON));
  const storage = storageIn(home);
  const { value } = storage.open('a', 'resume');
  storage.save({ ...value, game: after(value.game, 'undo') });
  storage.flush(undefined);
  expect(['games', 'finished', 'locks'].map((name) => readdirSync(join(home, name)))).toEqual([['a.spider'], [], []]);
});

test('the list shows what another terminal has played, begun and finished since the last look', () => {
  const home = homeWith(attempt('a', 1), attempt('b', 2));
  const [here, there] = [storageIn(home), storageIn(home)];
  const rows = () => here.games().map(({ id, moves, outcome }) => `${id} ${moves} ${outcome}`);
  expect(rows()).toEqual(['b 1 playing', 'a 1 playing']);
  const [a, b] = ['a', 'b'].map((id) => there.open(id, 'resume').value);
  store(there, { ...b, givenUp: true }, attempt('c', 3), { ...a, game: after(DEALT, 'deal'), movedAt: 4 });
  expect(rows()).toEqual(['a 2 playing', 'c 1 playing', 'b 1 given-up']);
});

test('a save whose line endings were changed is listed and resumed', () => {
  const home = homeWith(attempt('a', 1));
  spoil(home, 'games/a.spider', (text) => text.replaceAll('\n', '\r\n'));
  const storage = storageIn(home);
  expect([storage.games()[0].seed, storage.resume().id, storage.takeFaults()]).toEqual(['42', 'a', []]);
});

test('a won game that a crash left among the unfinished is not resumed', () => {
  const home = homeWith(attempt('a', 1));
  writeFileSync(join(home, 'games/b.spider'), formatSave(attempt('b', 2, WON)));
  expect(storageIn(home).resume().id).toBe('a');
});

test('the daily deal resumes only the same day, suits and rules', () => {
  const storage = storageIn(homeWith(attempt('daily', 1, DEALT, { origin: 'daily' }), attempt('plain', 2)));
  const found = [
    ['42', { suits: 4 }],
    ['43', { suits: 4 }],
    ['42', { suits: 2 }],
    ['42', { suits: 4, relaxed: true }],
    ['42', { suits: 4, noUndo: true }],
  ];
  expect(found.map(([seed, variant]) => storage.resumeDaily(seed, variant)?.id)).toEqual([
    'daily',
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  ['a process that is gone', `${2 ** 22 + 1}.1`],
  ...(process.platform === 'linux' ? [['a pid that another process now has', `${process.ppid}.1`]] : []),
])('a lock of %s blocks nothing', (_, owner) => {
  const home = homeWith(attempt('a', 1));
  writeFileSync(join(home, `locks/a.${owner}.lock`), '');
  expect(storageIn(home).resume().id).toBe('a');
});

test.each([
  ['games/a.spider', 'newer'],
  ['settings.json', 'newer'],
  ['settings.json', 'damaged'],
  ['results.jsonl', 'newer'],
  ['results.jsonl', 'damaged'],
])('%s, if it is %s, is named once and left as it is', (name, cause) => {
  const home = homeWith(attempt('a', 2));
  remember(home, { theme: 'contrast' });
  const spoilt = spoil(home, name, (text) =>
    cause === 'newer' ? text.replaceAll(/(format"?: ?)\d/g, '$199') : 'Dear diary\n',
  );

  const storage = storageIn(home);
  const look = () => {
    for (const read of ['settings', 'resume', 'results']) storage[read]();
    return storage.takeFaults();
  };
  expect([look(), look()]).toEqual([[expect.stringMatching(`${name}.*${cause}`)], []]);
  storage.remember({ characters: 'ascii' });
  store(storage, attempt('b', 3, WON));
  expect(readFileSync(join(home, name), 'utf8')).toBe(spoilt);
  expect(storageIn(home).results().at(-1).id).toBe('b');
});

test.each([
  ['ahead', Date.now() + YEAR, Date.now()],
  ['behind', Date.now() - 1000, Date.now() - YEAR],
])('the game last moved in is the latest, though the clock was a year %s', (_, first, second) => {
  const home = homeWith(attempt('old', Date.now() - 5000), attempt('a', first));
  expect(storageIn(home).latest().id).toBe('a');
  store(storageIn(home), attempt('b', second));
  const storage = storageIn(home);
  expect([storage.latest().id, storage.resume().id, ...idsOf(storage.games())]).toEqual(['b', 'b', 'b', 'a', 'old']);
});

test('a save from the future that was not played here gives way to one that was', () => {
  const home = homeWith(attempt('a', Date.now()));
  writeFileSync(join(home, 'games/b.spider'), formatSave(attempt('b', Date.now() + YEAR)));
  expect(storageIn(home).resume().id).toBe('a');
});

test('opening a game without moving does not make it the latest', () => {
  const storage = storageIn(homeWith(attempt('a', 1), attempt('b', 2)));
  storage.save({ ...storage.open('a', 'resume').value, milliseconds: 9000 });
  storage.flush(undefined);
  expect(storage.latest().id).toBe('b');
});

test.each([
  ['that exists', true],
  ['that is yet to be written', false],
])('a link to a settings file %s stays a link', (_, exists) => {
  const home = newHome();
  const target = join(home, 'dotfile.json');
  if (exists) writeFileSync(target, '{"format":1}');
  symlinkSync('dotfile.json', join(home, 'settings.json'));
  remember(home, { theme: 'contrast' });
  expect(lstatSync(join(home, 'settings.json')).isSymbolicLink()).toBe(true);
  expect(JSON.parse(readFileSync(target, 'utf8')).theme).toBe('contrast');
});

test.skipIf(process.platform === 'win32')('every folder that is made is private', () => {
  const root = newHome();
  store(storageIn(join(root, 'deep/home')), attempt('a', 1), attempt('b', 2, WON));
  const folders = readdirSync(root, { recursive: true })
    .map((name) => statSync(join(root, name)))
    .filter((stat) => stat.isDirectory());
  expect(new Set(folders.map(({ mode }) => mode & 0o777))).toEqual(new Set([0o700]));
});

test('the first launch is the one before any game or setting is stored', () => {
  const [played, set] = [homeWith(attempt('a', 1, WON)), newHome()];
  remember(set, { characters: 'ascii' });
  expect([newHome(), played, set].map((home) => storageIn(home).isEmpty())).toEqual([true, false, false]);
});

test('what cannot be written waits, and is all stored when it can be', () => {
  const home = join(newHome(), 'blocked');
  writeFileSync(home, '');
  const storage = storageIn(home);
  for (const one of [attempt('a', 1, WON), attempt('b', 2)]) {
    storage.record(resultOf(one));
    storage.save(one);
    expect(storage.flush(one.id)).toBe('a file is in the way of the folder');
  }
  expect(storage.games()).toHaveLength(2);
  rmSync(home);
  mkdirSync(home);
  expect(storage.flush('b')).toBeUndefined();
  expect(
    storageIn(home)
      .games()
      .map(({ id }) => id),
  ).toEqual(['b', 'a']);
});

test('two terminals that change different settings keep both, and keys that we do not know', () => {
  const home = newHome();
  writeFileSync(join(home, 'settings.json'), '{"format":1,"future":7}');
  const [one, two] = [storageIn(home), storageIn(home)];
  one.remember({ theme: 'terminal' });
  two.remember({ mouse: false });
  for (const storage of [one, two]) storage.flush(undefined);
  expect(storageIn(home).settings()).toEqual({ ...DEFAULT_SETTINGS, theme: 'terminal', mouse: false });
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toContain('"future": 7');
});

test('an id in the log never becomes a path', () => {
  const home = homeWith(attempt('a', 1, WON));
  appendFileSync(
    join(home, 'results.jsonl'),
    `${JSON.stringify({ format: 1, ...resultOf(attempt('../../x', 2, WON)) })}\n`,
  );
  expect(
    storageIn(home)
      .games()
      .map(({ id }) => id),
  ).toEqual(['a']);
});

test('the save, statistics and settings of format 1 open whole', () => {
  const storage = storageIn(homeOfFixture('format-1'));
  expect(storage.settings()).toMatchObject({
    theme: 'contrast',
    fourColours: true,
    characters: 'ascii',
    animation: false,
    scoring: 'classic',
    mouse: false,
    vimKeys: true,
    winnable: true,
    suits: 2,
  });
  const resumed = storage.resume();
  expect(resumed).toMatchObject({
    origin: 'daily',
    helped: true,
    milliseconds: 126_250,
    game: { seed: '2026-12-25', moveCount: 11, undos: 2 },
  });
  expect(scoreIn(resumed, 'classic')).toBe(485);
  expect(['undo', 'redo', 'redo redo'].map((moves) => after(resumed.game, moves).moveCount)).toEqual([8, 13, 14]);
  const { suits } = statisticsOf(storage.results(), 0);
  expect([suits[1], suits[2]]).toMatchObject([
    { played: 1, won: 1, bestSeconds: 312 },
    { played: 1, won: 0 },
  ]);
  expect(storage.open('2026-12-24-k3x9qa-1', 'replay').value.game.position.finished).toHaveLength(8);
  expect(storage.takeFaults()).toEqual([]);
});

test('the lines, marks, results, grades and practice positions of format 2 open whole', () => {
  const storage = storageIn(homeOfFixture('format-2'));
  const resumed = storage.resume();
  expect(resumed).toMatchObject({ hinted: true, difficulty: 'hard', milliseconds: 95_500, game: { lineCount: 3 } });
  expect(
    placesOf(resumed.game)
      .map(({ kind }) => kind)
      .sort()
      .join(' '),
  ).toBe('deal line line line mark start');
  expect(storage.open('2026-12-24-n0undo-1', 'resume').value.game.noUndo).toBe(true);
  const statistics = statisticsOf(storage.results(), 0);
  expect(statistics).toMatchObject({
    suits: { 1: { played: 1, won: 1, bestSeconds: 312, accuracy: 81 }, 3: { played: 1, inHand: 1 }, 4: { played: 0 } },
    noUndo: { 2: { played: 1, won: 0 } },
    lessons: [{ lesson: 'tidy-for-deal', cost: 0.11 }],
  });
  expect(storage.practice.ownPuzzles(undefined)[0].solution).toHaveLength(1);
  expect(storage.takeFaults()).toEqual([]);
});

test('a game that is proven stuck is listed so, and counts as unfinished', () => {
  const storage = storageIn(
    homeWith(attempt('stuck', 1, gameOf(STUCK)), attempt('open', 2, gameOf(OPEN_END)), attempt('dealt', 3)),
  );
  expect(storage.games().map(({ outcome, stuck }) => [outcome, stuck])).toEqual([
    ['playing', undefined],
    ['playing', undefined],
    ['playing', true],
  ]);
});
