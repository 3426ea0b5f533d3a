import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freshFolder, Pty } from '../../scripts/support/pty.js';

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
export async function launch(args, { home = newHome(), shows = 'Score', ...options } = {}) {
  const pty = new Pty(args, { home, ...options });
  onTestFinished(() => pty.kill());
  await pty.shows(shows);
  return pty;
}
