import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { environment, SPIDER } from './pty.js';

/** Runs the built game with no terminal. */
export const runSpider = (
  home: string,
  args: readonly string[],
  input: string | Uint8Array = '',
): SpawnSyncReturns<string> =>
  spawnSync(process.execPath, [SPIDER, ...args], {
    env: environment(home),
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
