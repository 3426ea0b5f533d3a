// `fixtures/second-release` and `third-release` are homes that those releases wrote, in play.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { OUTCOMES } from '../../src/app/play/attempt.js';
import { CATEGORIES } from '../../src/app/records/results.js';
import { statisticsOf } from '../../src/app/records/statistics.js';
import { SETTINGS } from '../../src/app/settings.js';
import { isDayDone } from '../../src/course/progress.js';
import { FORMAT, KEYS } from '../../src/notation/fields.js';
import { SUIT_COUNTS } from '../../src/rules/cards.js';
import { formatSave } from '../../src/storage/save-file.js';
import { newHome } from '../support/home.js';
import { attempt, homeOfFixture, homeWith, remember, storageIn } from './support.js';

test('a home of the second release opens whole, and each save is written again as it was', () => {
  const home = homeOfFixture('second-release');
  const storage = storageIn(home, true);
  expect(storage.settings()).toMatchObject({ suits: 4, theme: 'contrast', scoring: 'classic' });
  expect(
    storage
      .games()
      .map(({ seed, kpat, moves, outcome }) => `${seed ?? kpat} ${moves} ${outcome}`)
      .sort(),
  ).toEqual([
    '2026-12-29 122 won',
    '3 1 given-up',
    '42 # mine 2 playing',
    '5 12 given-up',
    '7 1 playing',
    '9 1 playing',
  ]);
  expect(statisticsOf(storage.results(), 0)).toMatchObject({
    suits: { 1: { played: 1, won: 1, fewestMoves: 122, apart: { played: 1 } }, 4: { played: 1, inHand: 1 } },
    noUndo: { 2: { played: 1, accuracy: 18 } },
    daily: { days: { '2026-12-29': 'won' } },
  });
  expect(storage.practice.ownPuzzles(2)).toMatchObject([{ source: 'own' }]);
  for (const folder of ['games', 'finished']) {
    for (const name of readdirSync(join(home, folder))) {
      const { value } = storage.open(name.replace('.spider', ''), 'replay');
      expect(formatSave(value)).toBe(readFileSync(join(home, folder, name), 'utf8'));
    }
  }
  expect(storage.takeFaults()).toEqual([]);
});

describe('a home of the third release', () => {
  const opened = () => storageIn(homeOfFixture('third-release'), true);

  test('keeps its settings', () => {
    expect(opened().settings()).toMatchObject({ suits: 4, theme: 'terminal', scoring: 'classic', tutor: false });
  });

  test('keeps its games, and writes each save again as it was', () => {
    const home = homeOfFixture('third-release');
    const storage = storageIn(home, true);
    const games = storage.games();
    expect(games.map(({ seed, moves, outcome }) => `${seed} ${moves} ${outcome}`).sort()).toEqual([
      '11 118 won',
      '21 13 given-up',
      '22 13 given-up',
      '23 13 given-up',
      '42 2 playing',
    ]);
    for (const { id, outcome } of games) {
      const text = readFileSync(join(home, outcome === 'playing' ? 'games' : 'finished', `${id}.spider`), 'utf8');
      expect(formatSave(storage.open(id, 'replay').value)).toBe(text);
    }
    expect(storage.takeFaults()).toEqual([]);
  });

  test('keeps its results and grades', () => {
    const storage = opened();
    expect(statisticsOf(storage.results(), 0)).toMatchObject({
      suits: { 1: { played: 1, won: 1, fewestMoves: 118 }, 2: { played: 3, won: 0, accuracy: 40, strength: 0.072 } },
      noUndo: { 4: { played: 1, inHand: 1 } },
      lessons: [{ lesson: 'turn-cards', cost: 0.441 }],
    });
    expect(storage.takeFaults()).toEqual([]);
  });

  test('keeps its mistakes to practise and its tries at puzzles', () => {
    const storage = opened();
    const { tries } = storage.practice.course();
    expect(storage.practice.ownPuzzles(2)).toHaveLength(8);
    expect(tries.map(({ id, result }) => `${id} ${result}`)).toEqual([
      '1 solved',
      '2 missed',
      '2 mended',
      '3 missed',
      '29 solved',
    ]);
    expect(isDayDone(tries, '2026-12-31')).toBe(true);
    expect(storage.takeFaults()).toEqual([]);
  });
});

test('the open game of the second release, which its results do not mark as one, makes the deal known', () => {
  const results = storageIn(homeOfFixture('second-release'), true).results();
  expect(results.filter(({ open }) => open).map(({ seed }) => seed)).toEqual(['9']);
});

// The last release refuses a save with any other key, and a result or a setting with any other value. It ignores new
// marks and new JSON keys. If this fails, the files that hold the new word need a higher format number.
test('the files keep the format numbers of the last release, and use only words that it reads', () => {
  const home = homeWith(attempt('a', 1));
  remember(home, { characters: 'ascii' });
  const formatOf = (name) => JSON.parse(readFileSync(join(home, name), 'utf8')).format;
  expect([FORMAT, formatOf('results.jsonl'), formatOf('settings.json')]).toEqual([1, 2, 1]);
  expect([...KEYS].sort().join(' ')).toBe(
    'bookmark clock deals finished format line marks moved moves penalties redo rules seed stock suits tried turns undo undos',
  );
  expect(
    [
      OUTCOMES,
      CATEGORIES,
      SUIT_COUNTS,
      SETTINGS.theme.choices,
      SETTINGS.scoring.choices,
      SETTINGS.difficulty.choices,
    ].map(String),
  ).toEqual([
    'playing,won,given-up',
    'standard,file,variant,easy,helped,repeat',
    '1,2,3,4',
    'felt,terminal,contrast',
    'timed,classic',
    'any,easy,medium,hard',
  ]);
});

test.each([
  [{ ascii: true, unicode: false }, 'ascii'],
  [{ ascii: false, unicode: true }, 'unicode'],
  [{ ascii: false, unicode: false }, 'auto'],
  [{ ascii: true, characters: 'auto' }, 'auto'],
])('the stored switches %j give the characters %s', (stored, characters) => {
  const home = newHome();
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ format: 1, ...stored }));
  expect(storageIn(home).settings().characters).toBe(characters);
});
