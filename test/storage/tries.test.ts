import fs, { appendFileSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from '../support/home.js';
import { homeOfFixture, spyOn, storageIn } from './support.js';

const tryAt = (id) => ({ id, at: 1, result: 'solved' });
const idsIn = (storage) => storage.practice.course().tries.map(({ id }) => id);

function keep(storage, id) {
  storage.practice.keepTry(tryAt(id));
  return storage.flush('game');
}

test('two terminals lose none of their tries, and write no record of a game', () => {
  const home = newHome();
  const [one, other] = [storageIn(home), storageIn(home)];
  for (const [i, storage] of [one, other, one, other].entries()) keep(storage, `${i}`);
  expect([idsIn(one), idsIn(other)]).toEqual(Array(2).fill(['0', '1', '2', '3']));
  expect(readdirSync(home)).toEqual(['progress.jsonl']);
});

test.each([
  ['a torn line', '\n{"format":1,"id":"7","a', []],
  ['zeros', '\0\0\0\0', []],
  ['a newer line', '\n{"format":2,"id":"7"}', [expect.stringMatching(/^progress.jsonl is from a newer.*1 line not/)]],
  ['other text', '\nDear diary', [expect.stringContaining('progress.jsonl is damaged')]],
])('%s spoils no other try', (_, text, faults) => {
  const home = newHome();
  keep(storageIn(home), '1');
  appendFileSync(join(home, 'progress.jsonl'), text);
  const storage = storageIn(home);
  keep(storage, '2');
  expect(idsIn(storage)).toEqual(['1', '2']);
  expect(storage.takeFaults()).toEqual(faults);
});

test('a try waits for a full disk to have room, and is written once', () => {
  const home = newHome();
  const storage = storageIn(home);
  spyOn(fs, 'appendFileSync').mockImplementationOnce(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });
  expect([keep(storage, '1'), idsIn(storage)]).toEqual(['the disk is full', ['1']]);
  expect([storage.flush('game'), idsIn(storageIn(home))]).toEqual([undefined, ['1']]);
});

test('piped input stores no try', () => {
  const home = newHome();
  keep(storageIn(home, true), '1');
  expect(readdirSync(home)).toEqual([]);
});

test('a log whose last line has no line break goes on in the same file', () => {
  const home = homeOfFixture('third-release');
  keep(storageIn(home), '7');
  expect(idsIn(storageIn(home)).slice(-2)).toEqual(['29', '7']);
  expect(readdirSync(home)).not.toContain('progress-2.jsonl');
});

test('a read-only log is named once and left as it is, and no try is lost', () => {
  const home = newHome();
  keep(storageIn(home), '1');
  const path = join(home, 'progress.jsonl');
  const [before, open] = [readFileSync(path, 'utf8'), fs.openSync];
  spyOn(fs, 'openSync').mockImplementation((file, flags, ...rest) => {
    if (file === path && flags === 'r+') throw Object.assign(new Error('denied'), { code: 'EACCES' });
    return open(file, flags, ...rest);
  });
  const storage = storageIn(home);
  for (const id of ['2', '3']) expect(keep(storage, id)).toBeUndefined();
  expect(storage.takeFaults()).toEqual([
    'progress.jsonl cannot be written (permission denied), so it goes on in progress-2.jsonl',
  ]);
  expect(idsIn(storageIn(home))).toEqual(['1', '2', '3']);
  expect(readFileSync(path, 'utf8')).toBe(before);
});

test('a log over the limit is named and left as it is, and new tries are kept', () => {
  const home = newHome();
  keep(storageIn(home), '1');
  const path = join(home, 'progress.jsonl');
  truncateSync(path, 94e6);
  const storage = storageIn(home);
  keep(storage, '2');
  expect(idsIn(storage)).toEqual(['2']);
  expect(storage.takeFaults()).toEqual([
    'progress.jsonl cannot be read, and is left as it is: it is over the limit of 32 MB',
  ]);
  expect(statSync(path).size).toBe(94e6);
});

test('the length of a streak is stored with its try', () => {
  const home = newHome();
  const { practice } = storageIn(home);
  practice.keepTry({ ...tryAt('1'), streak: 4 });
  practice.write();
  expect(storageIn(home).practice.course().tries).toMatchObject([{ streak: 4 }]);
});

test('starting afresh keeps the old progress aside, and piped input cannot do it', () => {
  const home = homeOfFixture('third-release');
  const old = readFileSync(join(home, 'progress.jsonl'), 'utf8');
  expect(storageIn(home, true).practice.reset().ok).toBe(false);
  expect(storageIn(home).practice.reset().value).toContain(join(home, 'old-progress-1.jsonl'));
  expect(readFileSync(join(home, 'old-progress-1.jsonl'), 'utf8')).toBe(old);
  expect(idsIn(storageIn(home))).toEqual([]);
  expect(storageIn(home).practice.reset().value).toBe('There is no progress to reset.');
});
