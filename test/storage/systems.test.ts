// What other systems do to files and processes, brought about here by injecting their errors.
import childProcess, { spawn } from 'node:child_process';
import fs, { existsSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { resultOf } from '../../src/app/records/results.js';
import { foldersOf } from '../../src/storage/files.js';
import { after, SEEDED } from '../support/games.js';
import { attempt, DEALT, homeWith, spoil, spyOn, storageIn, WON } from './support.js';

function failing(name, code, fails) {
  const real = fs[name];
  spyOn(fs, name).mockImplementation((...args) => {
    if (fails(...args)) throw Object.assign(new Error(code), { code });
    return real(...args);
  });
}

function runOn(system) {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue(system);
  onTestFinished(() => platform.mockRestore());
}

test('no order of events on a disk that fills and empties raises an alarm, or loses a move', () => {
  let full = false;
  for (const name of ['writeFileSync', 'appendFileSync', 'copyFileSync', 'mkdirSync'])
    failing(name, 'ENOSPC', () => full);
  const events = fc.constantFrom('fill', 'free', 'move', 'move', 'daily', 'open', 'list', 'leave');
  const check = (fullAtFirst, damaged, script) => {
    full = false;
    const home = homeWith(attempt('a', 1, DEALT, { origin: 'daily' }));
    if (damaged) spoil(home, 'games/a.spider', () => '');
    full = fullAtFirst;
    const storage = storageIn(home);
    let playing = storage.resume();
    for (const event of [...script, 'free', 'move']) {
      if (event === 'fill' || event === 'free') full = event === 'fill';
      if (event === 'move') playing = { ...playing, game: after(playing.game, 'deal undo') };
      if (event === 'move') storage.save(playing);
      if (event === 'daily') playing = storage.resumeDaily('42', { suits: 4 });
      if (event === 'open' || event === 'leave') playing = storage.open('a', 'resume').value;
      if (event === 'list') storage.games();
      storage.flush(event === 'leave' ? 'b' : 'a');
    }
    expect(storage.takeFaults().filter((fault) => !(damaged && /recovered/.test(fault)))).toEqual([]);
    expect(existsSync(join(home, 'aside')) ? readdirSync(join(home, 'aside')).length : 0).toBe(Number(damaged));
    expect(storageIn(home, true).latest().game.undos).toBe(script.filter((event) => event === 'move').length + 1);
  };
  fc.assert(fc.property(fc.boolean(), fc.boolean(), fc.array(events), check), SEEDED);
});

const skipPauses = () => spyOn(Atomics, 'wait').mockImplementation(() => 'timed-out');

test('on Linux, EPERM is final and nothing waits', () => {
  runOn('linux');
  const storage = storageIn(homeWith(attempt('a', 1)));
  const pauses = skipPauses();
  failing('renameSync', 'EPERM', () => true);
  storage.save({ ...storage.resume(), game: after(DEALT, 'deal') });
  expect(storage.flush('a')).toBe('permission denied');
  expect(pauses).not.toHaveBeenCalled();
});

test.each([
  ['linux', { XDG_DATA_HOME: '/data', XDG_CONFIG_HOME: 'relative' }, '/data/spider', '/me/.config/spider'],
  ['darwin', {}, '/me/Library/Application Support/spider', '/me/Library/Preferences/spider'],
  ['win32', { APPDATA: '/roaming' }, '/me/AppData/Local/spider/Data', '/roaming/spider/Config'],
])('the usual folders on %s', (system, env, data, config) => {
  runOn(system);
  spyOn(os, 'homedir').mockReturnValue('/me');
  expect(foldersOf(env)).toEqual({ data, config });
});

describe('on Windows, a file that another program has open', () => {
  beforeEach(() => runOn('win32'));

  test.each([
    ['renameSync', 'EPERM'],
    ['writeFileSync', 'EPERM'],
    ['appendFileSync', 'EBUSY'],
    ['readFileSync', 'EBUSY'],
  ])('is waited for when %s fails with %s, and nothing is reported', (name, code) => {
    const home = homeWith(attempt('a', 1, after(WON, 'undo')));
    const pauses = skipPauses();
    let calls = 0;
    failing(name, code, (path) => String(path).startsWith(home) && ++calls % 10 > 0);
    const storage = storageIn(home);
    const won = { ...storage.resume(), game: after(WON, 'undo redo'), movedAt: 2 };
    storage.save(won);
    storage.record(resultOf(won));
    storage.remember({ characters: 'ascii' });
    expect([storage.flush(undefined), storage.takeFaults()]).toEqual([undefined, []]);
    expect(pauses).toHaveBeenCalled();
    const folders = ['finished', 'backups/finished'].map((folder) => readdirSync(join(home, folder)));
    expect(folders).toEqual([['a.spider'], ['a.bak']]);
    expect([storageIn(home).results().at(-1).outcome, storageIn(home).settings().characters]).toEqual(['won', 'ascii']);
  });

  test('for good is reported, holds up only one move, and is saved once it is free', () => {
    const storage = storageIn(homeWith(attempt('a', 1)));
    const pauses = skipPauses();
    let held = true;
    failing('renameSync', 'EPERM', () => held);
    storage.save({ ...storage.resume(), game: after(DEALT, 'deal') });
    expect(storage.flush('a')).toBe('permission denied');
    pauses.mockClear();
    expect([storage.flush('a'), pauses.mock.calls]).toEqual(['permission denied', []]);
    held = false;
    expect([storage.flush(undefined), storage.takeFaults(), storage.latest().game.moveCount]).toEqual([
      undefined,
      [],
      2,
    ]);
  });
});

describe('with no /proc, the lock of a living process id', () => {
  function isResumed(lockAge) {
    const other = spawn('sleep', ['600']);
    onTestFinished(() => other.kill());
    const home = homeWith(attempt('a', 1));
    const lock = join(home, `locks/a.${other.pid}.0.lock`);
    const madeAt = new Date(Date.now() - lockAge);
    writeFileSync(lock, '');
    utimesSync(lock, madeAt, madeAt);
    failing('readFileSync', 'ENOENT', (path) => String(path).startsWith('/proc/'));
    return storageIn(home).resume() !== undefined;
  }

  test('holds if that process could have made it', () => expect(isResumed(0)).toBe(false));

  test('is ignored if that process started later', () => expect(isResumed(20_000)).toBe(true));

  test.each([
    ['an hour ago', () => `${new Date(Date.now() - 3_600_000).toUTCString()}\r\n`, false],
    ['just now', () => `${new Date().toUTCString()}\r\n`, true],
    ['at no known time', () => '', false],
  ])('on Windows goes by PowerShell, which says that the process started %s', (_, answer, resumed) => {
    runOn('win32');
    const asked = spyOn(childProcess, 'spawnSync').mockImplementation(() => ({ stdout: answer() }));
    expect(isResumed(20_000)).toBe(resumed);
    expect(asked.mock.calls.map(([tool]) => tool)).toEqual([expect.stringMatching(/^C:\\Windows\\.*powershell.exe$/)]);
  });
});
