import fs, {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { resultOf } from '../../src/app/records/results.js';
import { statisticsOf } from '../../src/app/records/statistics.js';
import { formatSave } from '../../src/storage/save-file.js';
import { after } from '../support/games.js';
import { newHome } from '../support/home.js';
import {
  attempt,
  DEALT,
  homeOfFixture,
  homeWith,
  idsOf,
  remember,
  spoil,
  spyOn,
  storageIn,
  store,
  WON,
} from './support.js';

const SAVE = 'games/a.spider';
const OLD_SAVE = 'games/2026-12-25-p0d2mz-1.spider';
const LONGER = after(DEALT, 'deal deal');

const DAMAGE = [
  ['emptied', () => ''],
  ['filled with zeros', (text) => '\0'.repeat(text.length)],
  ['cut by 40 bytes', (text) => text.slice(0, -40)],
  ['cut in half', (text) => text.slice(0, text.length / 2)],
];

function tallyIn(home, readOnly = true) {
  const storage = storageIn(home, readOnly);
  const series = Object.values(statisticsOf(storage.results(), 0).suits);
  storage.flush(undefined);
  const sum = (name) => series.reduce((total, of) => total + of[name] + of.apart[name], 0);
  return { played: sum('played'), won: sum('won'), faults: storage.takeFaults() };
}

describe.each(DAMAGE)('a file that is %s', (_, damage) => {
  test('the latest game resumes whole, this is said once, and the damaged save is kept', () => {
    const home = homeWith(attempt('older', 1), attempt('a', 2, LONGER, { milliseconds: 7000, hinted: true }));
    const spoilt = spoil(home, SAVE, damage);
    expect(storageIn(home, true).latest().game.moveCount).toBe(3);
    expect(readFileSync(join(home, SAVE), 'utf8')).toBe(spoilt);

    for (const faults of [[expect.stringMatching(/recovered with 3 moves.*a-1\.spider/)], []]) {
      const storage = storageIn(home);
      expect(storage.resume()).toMatchObject({ id: 'a', milliseconds: 7000, hinted: true, game: { moveCount: 3 } });
      storage.results();
      expect(storage.takeFaults()).toEqual(faults);
      storage.flush(undefined);
    }
    expect(readFileSync(join(home, 'aside/a-1.spider'), 'utf8')).toBe(spoilt);
  });

  test('an older game does not become the latest', () => {
    const home = homeWith(attempt('a', 1), attempt('b', 2));
    spoil(home, SAVE, damage);
    expect(storageIn(home).resume().id).toBe('b');
  });

  test('a won game is still exported', () => {
    const home = homeWith(attempt('a', 1, WON));
    spoil(home, 'finished/a.spider', damage);
    expect(storageIn(home, true).latest().game.position).toEqual(WON.position);
  });

  test('the statistics are made whole from the saves, for good and with no warning', () => {
    const home = homeWith(attempt('a', 1), attempt('b', 2, DEALT, { givenUp: true }), attempt('c', 3, WON));
    spoil(home, 'results.jsonl', damage);
    for (const readOnly of [true, false, false])
      expect(tallyIn(home, readOnly)).toEqual({ played: 3, won: 1, faults: [] });
    expect(idsOf(storageIn(home).results())).toEqual(['a', 'b', 'c']);
    for (const folder of ['finished', 'backups/finished']) rmSync(join(home, folder), { recursive: true });
    expect(tallyIn(home)).toMatchObject({ played: 3, won: 1 });
  });

  test('the settings survive, and can still be changed', () => {
    const home = newHome();
    remember(home, { theme: 'contrast' });
    spoil(home, 'settings.json', damage);
    remember(home, { characters: 'ascii' });
    expect(storageIn(home).settings()).toMatchObject({ theme: 'contrast', characters: 'ascii' });
  });
});

describe('a power cut', () => {
  test('finds the backup synced soon after a move, though the move itself waited for no disk', async () => {
    const home = newHome();
    const storage = storageIn(home);
    const [waited, opened] = [spyOn(fs, 'fsyncSync'), spyOn(fs.promises, 'open')];
    storage.record(resultOf(attempt('a', 1)));
    storage.save(attempt('a', 1));
    storage.flush('a');
    const expected = ['backups/games/a.bak.draft', 'backups/games', 'games', 'results.jsonl', ''];
    const synced = () => opened.mock.calls.map(([path]) => path);
    await vi.waitFor(
      () => expect(synced()).toEqual(expect.arrayContaining(expected.map((name) => join(home, name)))),
      10_000,
    );
    expect(waited).not.toHaveBeenCalled();
    // Windows could not replace them while they were open.
    expect(synced().filter((path) => path === join(home, SAVE) || path === join(home, 'recent.txt'))).toEqual([]);
    expect(readFileSync(join(home, 'backups/games/a.bak'), 'utf8')).toBe(formatSave(attempt('a', 1)));
  });

  test('finds everything synced after quitting, also if nothing changed at that moment', () => {
    const home = newHome();
    const storage = storageIn(home);
    storage.record(resultOf(attempt('a', 1, WON)));
    storage.save(attempt('a', 1, WON));
    storage.flush('a');
    const synced = [];
    spyOn(fs, 'fsyncSync').mockImplementation((file) => synced.push(fs.fstatSync(file).ino));
    storage.flush(undefined);
    const names = ['finished/a.spider', 'finished', 'backups/finished/a.bak', 'results.jsonl', ''];
    expect(synced).toEqual(expect.arrayContaining(names.map((name) => statSync(join(home, name)).ino)));
  });

  test.each([
    ['the backup, if the save is empty', () => '', 1],
    ['the save, if it holds more', (text) => text.slice(0, -40), 3],
  ])('before the sync goes back to %s', (_, damage, moves) => {
    const home = homeWith(attempt('a', 1));
    const storage = storageIn(home);
    storage.save({ ...storage.resume(), game: LONGER, movedAt: 2 });
    storage.flush('a');
    spoil(home, SAVE, damage);
    expect(storageIn(home, true).resume().game.moveCount).toBe(moves);
  });

  test('just after the first move in a save that had no backup costs only that move', () => {
    const home = homeOfFixture('format-1');
    const storage = storageIn(home);
    const resumed = storage.resume();
    storage.save({ ...resumed, game: after(resumed.game, 'redo') });
    storage.flush(resumed.id);
    spoil(home, OLD_SAVE, () => '');
    expect(storageIn(home, true).resume().game.moveCount).toBe(11);
  });

  test('that loses the name of the save leaves the backup', () => {
    const home = homeWith(attempt('a', 1));
    rmSync(join(home, SAVE));
    expect(storageIn(home).resume().game.moveCount).toBe(1);
    expect(existsSync(join(home, SAVE))).toBe(true);
  });
});

test('a cut save with no backup keeps its moves, and without its clock can set no record', () => {
  const home = homeOfFixture('format-1');
  spoil(home, OLD_SAVE, (text) => text.slice(0, -40));
  const kept = { helped: true, clockLost: true, origin: 'daily', game: { moveCount: 11, undos: 2 } };
  for (let run = 0; run < 2; run++) expect(storageIn(home).resume()).toMatchObject(kept);
});

test('a save of which nothing is left is put aside, said once, and no longer counted', () => {
  const home = homeOfFixture('format-1');
  spoil(home, OLD_SAVE, () => '');
  expect(tallyIn(home, false)).toEqual({
    played: 1,
    won: 1,
    faults: [expect.stringMatching(/could not be recovered.*aside/)],
  });
  expect(tallyIn(home)).toEqual({ played: 1, won: 1, faults: [] });
});

test('wherever a kill or a full disk stops the writing, each counted game has its save and each save counts', () => {
  const script = [attempt('a', 1, after(WON, 'undo')), attempt('a', 2, after(WON, 'undo redo'))];
  let left = Infinity;
  for (const name of ['writeFileSync', 'appendFileSync', 'renameSync']) {
    const real = fs[name];
    spyOn(fs, name).mockImplementation((path, text, ...more) => {
      if (--left >= 0) return real(path, text, ...more);
      if (left === -1 && name !== 'renameSync') real(path, text.slice(0, text.length / 2), ...more);
      throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    });
  }
  const seen = new Set();
  for (let writes = 0; !seen.has('all done'); writes++) {
    const home = newHome();
    const storage = storageIn(home);
    left = writes;
    for (const one of script) {
      storage.record(resultOf(one));
      storage.save(one);
      storage.flush('a');
    }
    if (left >= 0) seen.add('all done');
    left = Infinity;
    const saved = storageIn(home, true).open('a', 'replay').value;
    const tally = { played: saved ? 1 : 0, won: saved?.movedAt === 2 ? 1 : 0, faults: [] };
    expect(tallyIn(home)).toEqual(tally);
    seen.add(tally.played + tally.won);
  }
  expect(seen).toEqual(new Set([0, 1, 2, 'all done']));
});

test('a recovered win takes its place in time, before a later try at its deal', () => {
  const home = homeWith(attempt('a', 1, WON));
  spoil(home, 'results.jsonl', (text) => text.slice(0, -9));
  store(storageIn(home), attempt('b', 2, WON));
  expect(idsOf(storageIn(home).results())).toEqual(['a', 'b']);
});

describe('while a game is open', () => {
  function playOn(meddle) {
    const home = homeWith(attempt('a', 1));
    const storage = storageIn(home);
    const resumed = storage.resume();
    meddle(join(home, SAVE), storage);
    for (const moves of ['deal', 'deal deal']) {
      storage.save({ ...resumed, game: after(DEALT, moves), movedAt: 5 });
      storage.flush('a');
    }
    expect([readdirSync(join(home, 'games')), storageIn(home).latest().game.moveCount]).toEqual([['a.spider'], 3]);
    expect(tallyIn(home).played).toBe(1);
    return { home, faults: storage.takeFaults() };
  }

  test.each([
    ['touched', (path) => utimesSync(path, 5, 5)],
    ['written again as it was', (path) => writeFileSync(path, readFileSync(path))],
    ['deleted', (path) => rmSync(path)],
    ['let go of for a while', (_, storage) => storage.flush('another')],
  ])('a save that is %s is no conflict', (_, meddle) => expect(playOn(meddle).faults).toEqual([]));

  test('a save that is changed is told of and kept aside, also if it was read meanwhile', () => {
    const other = formatSave(attempt('a', 3, after(DEALT, 'undo 4-1')));
    const { home, faults } = playOn((path, storage) => {
      writeFileSync(path, other);
      storage.open('a', 'replay');
    });
    expect(faults).toEqual([expect.stringMatching(/Something else changed.*a-1\.spider/)]);
    expect(readFileSync(join(home, 'aside/a-1.spider'), 'utf8')).toBe(other);
  });
});

describe('while a game is closed', () => {
  const textOf = (home, name) => readFileSync(join(home, name), 'utf8');

  function homeWithCopy(newer, copy) {
    const home = homeWith(newer);
    mkdirSync(join(home, 'games'), { recursive: true });
    writeFileSync(join(home, SAVE), formatSave(copy));
    return home;
  }

  function playOnce(home) {
    const storage = storageIn(home);
    const resumed = storage.resume();
    storage.results();
    store(storage, ...(resumed ? [{ ...resumed, game: after(resumed.game, 'deal') }] : []));
    return storage.takeFaults();
  }

  test.each([
    ['has fewer moves', LONGER, DEALT],
    ['lacks an undo', after(LONGER, 'undo'), LONGER],
    ['went another way', LONGER, after(DEALT, 'undo 4-1 deal undo redo')],
  ])('a copy that %s is told of once, and the version it replaced is kept', (_, played, copy) => {
    // The copy has the later date, as after a wrong clock.
    const home = homeWithCopy(attempt('a', 1, played), attempt('a', 2, copy));
    const reader = storageIn(home, true);
    expect(reader.latest().game.position).toEqual(copy.position);
    expect([reader.takeFaults(), existsSync(join(home, 'aside'))]).toEqual([[expect.stringContaining('a.bak')], false]);
    expect([playOnce(home), playOnce(home)]).toEqual([[expect.stringMatching(/older copy.*aside.a-1\.spider/)], []]);
    expect(textOf(home, 'aside/a-1.spider')).toBe(formatSave(attempt('a', 1, played)));
  });

  test.each(['deal', 'undo', 'undo 4-1'])('a copy that goes on with %s is no conflict', (moves) => {
    expect(playOnce(homeWithCopy(attempt('a', 2), attempt('a', 1, after(DEALT, moves))))).toEqual([]);
  });

  test.each([
    ['won', attempt('a', 2, after(WON, 'undo redo')), attempt('a', 1, after(WON, 'undo'))],
    ['given-up', attempt('a', 2, DEALT, { givenUp: true }), attempt('a', 1)],
  ])('a game that was %s stays so when its unfinished save comes back', (outcome, ended, copy) => {
    const home = homeWithCopy(ended, copy);
    expect([playOnce(home), playOnce(home)]).toEqual([[expect.stringMatching(/two saves.*aside.a-1\.spider/)], []]);
    expect([textOf(home, 'finished/a.spider'), textOf(home, 'aside/a-1.spider')]).toEqual(
      [ended, copy].map(formatSave),
    );
    expect(storageIn(home).games()).toMatchObject([{ outcome }]);
  });

  test('a finished game comes back from its backup, with its result', () => {
    const home = homeWith(attempt('a', 1, WON));
    for (const name of ['finished/a.spider', 'results.jsonl']) rmSync(join(home, name));
    const told = [expect.stringContaining('recovered with 1 move')];
    expect([true, false, false].map((readOnly) => tallyIn(home, readOnly))).toEqual(
      [told, told, []].map((faults) => ({ played: 1, won: 1, faults })),
    );
    expect(textOf(home, 'finished/a.spider')).toBe(formatSave(attempt('a', 1, WON)));
  });
});
