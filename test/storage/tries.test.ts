import fs, { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from '../support/home.js';
import { spyOn, storageIn } from './support.js';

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
  ['a newer line', '\n{"format":2,"id":"7"}', [expect.stringContaining('1 line not counted')]],
  ['other text', '\nDear diary', [expect.stringContaining('progress.jsonl is damaged')]],
])('%s spoils no other try', (_, text, faults) => {
  const home = newHome();
  keep(storageIn(home), '1');
  appendFileSync(join(home, 'progress.jsonl'), text);
  const storage = storageIn(home);
  keep(storage, '2');
  expect([idsIn(storage), storage.takeFaults()]).toEqual([['1', '2'], faults]);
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
