import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runSpider } from '../../scripts/support/command.js';
import { statisticsOf } from '../../src/app/records/statistics.js';
import { launch } from '../support/home.js';
import { homeOfFixture, storageIn, store } from './support.js';

const playedIn = (home) =>
  Object.values(statisticsOf(storageIn(home).results(), 0).suits).reduce((sum, { played }) => sum + played, 0);

function resetHome() {
  const home = homeOfFixture('format-1');
  const storage = storageIn(home);
  expect(storage.resetStatistics().value).toContain(join(home, 'old-results-1.jsonl'));
  store(storage);
  return home;
}

test('a reset keeps the old results in a file, and the games in the list', () => {
  const home = resetHome();
  const old = readFileSync(join(import.meta.dirname, '../fixtures/format-1/results.jsonl'), 'utf8');
  expect(readFileSync(join(home, 'old-results-1.jsonl'), 'utf8')).toContain(old);
  expect([playedIn(home), storageIn(home).games().length]).toEqual([0, 2]);
  expect(storageIn(home).resetStatistics().value).toMatch(/no statistics/);
});

test.each(['results.jsonl', 'old-results-1.jsonl'])('the saves bring nothing back, even without %s', (name) => {
  vi.setSystemTime('2027-01-01');
  onTestFinished(() => vi.useRealTimers());
  const home = resetHome();
  rmSync(join(home, name));
  expect(playedIn(home)).toBe(0);
});

test('a game that ends after a reset counts, and a second reset keeps both old files', () => {
  const home = resetHome();
  const storage = storageIn(home);
  store(storage, { ...storage.resume(), givenUp: true });
  expect(playedIn(home)).toBe(1);
  expect(storage.resetStatistics().value).toContain('old-results-2.jsonl');
  expect(playedIn(home)).toBe(0);
});

test.each([
  [['--reset'], 'y\n', 0, 0],
  [['--reset'], 'no\n', 0, 2],
  [['--reset'], 'yesterday\n', 0, 2],
  [['--reset'], '', 2, 2],
  [['--reset', '--yes'], '', 0, 0],
  [['--yes'], '', 2, 2],
])('spider stats %j with %j for input', (flags, input, status, played) => {
  const home = homeOfFixture('format-1');
  expect([runSpider(home, ['stats', ...flags], input).status, playedIn(home)]).toEqual([status, played]);
});

test('spider stats --reset asks in a terminal, and changes nothing until it is answered', async () => {
  const home = homeOfFixture('format-1');
  const pty = await launch(['stats', '--reset'], { home, shows: '[y/N]' });
  expect(playedIn(home)).toBe(2);
  pty.send('y\r');
  await pty.shows('The statistics start afresh');
  expect(playedIn(home)).toBe(0);
});
