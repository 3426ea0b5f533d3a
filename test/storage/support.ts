import fs, { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { newAttempt } from '../../src/app/play/attempt.js';
import { dealGame } from '../../src/app/play/deals.js';
import { resultOf } from '../../src/app/records/results.js';
import { Storage } from '../../src/storage/storage.js';
import { after, gameOf, ONE_MOVE_LEFT } from '../support/games.js';
import { newHome } from '../support/home.js';

export const DEALT = after(dealGame({ seed: '42', suits: 4 }), 'deal');
export const WON = after(gameOf(ONE_MOVE_LEFT), '8-3');

export const storageIn = (home, readOnly = false) => new Storage({ data: home, config: home }, readOnly);

export const attempt = (id, movedAt, game = DEALT, more = {}) => ({
  ...newAttempt(id, game, 'deal'),
  movedAt,
  ...more,
});

export const idsOf = (games) => games.map(({ id }) => id);

/** Records and saves each, and quits. It does not wait for the disk, which would take most of a test's time. */
export function store(storage, ...attempts) {
  for (const one of attempts) {
    storage.record(resultOf(one));
    storage.save(one);
  }
  const skipped = spyOn(fs, 'fsyncSync').mockImplementation(() => {});
  expect(storage.flush(undefined)).toBeUndefined();
  skipped.mockRestore();
  syncBuiltinESMExports();
}

export function homeWith(...attempts) {
  const home = newHome();
  store(storageIn(home), ...attempts);
  return home;
}

export function homeOfFixture(name) {
  const home = newHome();
  cpSync(join(import.meta.dirname, '../fixtures', name), home, { recursive: true });
  return home;
}

export function remember(home, change) {
  const storage = storageIn(home);
  storage.remember(change);
  store(storage);
}

/** Changes a file in place, and returns its new text. */
export function spoil(home, name, change) {
  const text = change(readFileSync(join(home, name), 'utf8'));
  writeFileSync(join(home, name), text);
  return text;
}

/** Also reaches the modules that import the function by name. */
export function spyOn(owner, name) {
  const spy = vi.spyOn(owner, name);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return spy;
}
