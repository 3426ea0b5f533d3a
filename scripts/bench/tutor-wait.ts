// How long the tutor keeps a move waiting in the built game, for a fair player who takes a second over each.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { dealGame } from '../../src/app/play/deals.js';
import { playFair } from '../../src/review/fair-play.js';
import { digitsFor } from '../support/keys.js';
import { freshFolder, KEYS, Pty } from '../support/pty.js';
import { report, reportSpread, timeKeys } from './measure.js';

const GAMES = 2;
const MOVES = 100;
const THINKING_MS = 1000;

const home = freshFolder();
const times: number[] = [];
let warnings = 0;
for (let i = 1; i <= GAMES; i++) {
  const seed = `tutor-${i}`;
  const game = dealGame({ seed, suits: 4 });
  const pty = new Pty(['--seed', seed, '--suits', '4', '--tutor', '--no-animation'], { home });
  await pty.shows('Score');
  for (const [made, keys] of digitsFor(game, playFair(game, { width: 1 }).moves.slice(0, MOVES)).entries()) {
    await sleep(THINKING_MS);
    const done = `Moves ${made + 1} `;
    times.push((await timeKeys(pty, keys, new RegExp(`${done}|Held back`))).time);
    if (pty.text.includes(done)) continue;
    warnings++;
    await timeKeys(pty, KEYS.enter, done);
  }
  await pty.kill();
}
reportSpread(`${times.length} moves with the tutor`, times);
report('Held back', `${warnings}`);
rmSync(home, { recursive: true });
