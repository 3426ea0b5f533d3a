import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scoreIn } from '../../src/app/play/attempt.js';
import { dealGame } from '../../src/app/play/starting.js';
import { resultOf } from '../../src/app/records/results.js';
import { statisticsOf } from '../../src/app/records/statistics.js';
import { DEFAULT_SETTINGS } from '../../src/app/settings.js';
import { formatSave } from '../../src/storage/save-file.js';
import { Storage } from '../../src/storage/storage.js';
import { after, gameOf, ONE_MOVE_LEFT } from '../support/games.js';
import { newHome } from '../support/home.js';

const DEALT = after(dealGame({ seed: '42', suits: 4 }), 'deal');
const WON = after(gameOf(ONE_MOVE_LEFT), '8-3');

const storageIn = (home, readOnly = false) => new Storage({ data: home, config: home }, readOnly);
const attempt = (id, movedAt, game = DEALT, more = {}) => ({
  id,
  game,
  origin: 'deal',
  milliseconds: 0,
  helped: false,
  givenUp: false,
  movedAt,
  ...more,
});

function homeWith(...attempts) {
  const home = newHome();
  const storage = storageIn(home);
  for (const one of attempts) {
    storage.record(resultOf(one));
    storage.save(one);
  }
  expect(storage.flush(undefined)).toBeUndefined();
  return home;
}

test('the latest unfinished game is resumed; the latest of all is exported; all are listed', () => {
  const storage = storageIn(
    homeWith(
      attempt('b', 20),
      attempt('a', 10),
      attempt('won', 40, WON),
      attempt('left', 30, DEALT, { givenUp: true }),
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

test('a game has one file, on the shelf that suits it', () => {
  const home = homeWith(attempt('a', 1, WON));
  const storage = storageIn(home);
  const { value } = storage.open('a', 'resume');
  storage.save({ ...value, game: after(value.game, 'undo') });
  storage.flush(undefined);
  expect(['games', 'finished', 'locks'].map((shelf) => readdirSync(join(home, shelf)))).toEqual([['a.spider'], [], []]);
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
  ];
  expect(found.map(([seed, variant]) => storage.resumeDaily(seed, variant)?.id)).toEqual([
    'daily',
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

describe.each([
  ['damaged', (text) => text.slice(0, -9), /damaged/],
  ['emptied of sense', () => '\0\xff{', /damaged/],
  ['newer', (text) => text.replaceAll(/(format"?: ?)1/g, '$12'), /newer version/],
])('a file that is %s is named and left as it is', (_, spoil, cause) => {
  test.each(['games/a.spider', 'settings.json', 'results.jsonl'])('%s', (name) => {
    const home = homeWith(attempt('a', 2));
    const first = storageIn(home);
    first.remember({ theme: 'contrast' });
    first.flush(undefined);
    const spoilt = spoil(readFileSync(join(home, name), 'latin1'));
    writeFileSync(join(home, name), spoilt, 'latin1');

    const storage = storageIn(home);
    for (const read of ['settings', 'resume', 'results']) storage[read]();
    const [fault, ...others] = storage.takeFaults();
    expect([fault.includes(name), others]).toEqual([true, []]);
    expect(fault).toMatch(cause);
    storage.remember({ ascii: true });
    storage.record(resultOf(attempt('b', 3, WON)));
    storage.save(attempt('b', 3, WON));
    expect(storage.flush(undefined)).toBeUndefined();
    expect(readFileSync(join(home, name), 'latin1')).toBe(spoilt);
    expect(storageIn(home).results().at(-1).id).toBe('b');
  });
});

test('a save that something else has changed meanwhile is kept, and play goes into a copy', () => {
  const home = homeWith(attempt('a', 1));
  const storage = storageIn(home);
  const resumed = storage.resume();
  appendFileSync(join(home, 'games/a.spider'), 'scribble');
  for (const moves of ['deal', 'deal deal']) {
    storage.save({ ...resumed, game: after(DEALT, moves), movedAt: 5 });
    storage.flush('a');
  }
  expect(readFileSync(join(home, 'games/a.spider'), 'utf8')).toMatch(/scribble$/);
  expect([readdirSync(join(home, 'games')).length, storageIn(home).latest().game.moveCount]).toEqual([2, 3]);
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
  const home = newHome();
  cpSync(join(import.meta.dirname, '../fixtures/format-1'), home, { recursive: true });
  const storage = storageIn(home);
  expect(storage.settings()).toMatchObject({
    theme: 'contrast',
    fourColours: true,
    ascii: true,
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
