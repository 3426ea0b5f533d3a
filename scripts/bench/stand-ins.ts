// What each module that the bundle replaces is worth: the game is built without it, and measured beside the whole build.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleInto } from '../build/game.js';
import { STAND_INS } from '../build/stand-ins.js';
import { freshFolder, KEYS, Pty } from '../support/pty.js';
import { median, report, timeKeys } from './measure.js';

const ROUNDS = 15;
const KEYS_A_ROUND = 15;

const root = freshFolder();
const builds = [undefined, ...STAND_INS].map((without) => ({
  without,
  folder: join(root, without ?? 'all'),
  starts: [] as number[],
  keys: [] as number[],
}));

for (const { without, folder } of builds) {
  for (const path of ['bin', 'package.json']) cpSync(path, join(folder, path), { recursive: true });
  await bundleInto(
    join(folder, 'dist'),
    STAND_INS.filter((name) => name !== without),
  );
}

for (let round = 0; round < ROUNDS; round++) {
  for (const { folder, starts, keys } of builds) {
    const startedAt = performance.now();
    const command = [process.execPath, join(folder, 'bin/spider.js')];
    const pty = new Pty(['--suits', '4', '--seed', '42'], { home: root, command });
    await pty.shows('Score');
    starts.push(pty.heardAt - startedAt);
    await pty.shows('winnable');
    for (let i = 0; i < KEYS_A_ROUND; i++) keys.push((await timeKeys(pty, KEYS.right)).time);
    await pty.kill();
  }
}

const [whole, ...others] = builds;
report(
  'The whole build: first frame, key to screen',
  `${median(whole.starts).toFixed(0)} ms, ${median(whole.keys).toFixed(1)} ms`,
);
for (const build of others) {
  const ratios = (['starts', 'keys'] as const).map((times) => (median(build[times]) / median(whole[times])).toFixed(2));
  report(`Without ${build.without}, times those`, ratios.join(', '));
}
rmSync(root, { recursive: true });
