import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freshFolder, Pty } from '../../scripts/support/pty.js';
import { wellFormed } from './words.js';

const SEEDED_RANDOM = join(import.meta.dirname, 'seeded-random.cjs');

export function newHome() {
  const home = freshFolder();
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

export function fileIn(home, text, name = 'game.spider') {
  writeFileSync(join(home, name), text);
  return join(home, name);
}

/** The built game in a pty, which is ended with the test. */
export async function launch(args, { home = newHome(), shows = 'Score', env, ...options } = {}) {
  const pty = new Pty(args, {
    home,
    env: { NODE_OPTIONS: `--require ${JSON.stringify(SEEDED_RANDOM)}`, ...env },
    ...options,
  });
  onTestFinished(() => pty.kill().then(() => void wellFormed(pty.output)));
  await pty.shows(shows);
  return pty;
}
