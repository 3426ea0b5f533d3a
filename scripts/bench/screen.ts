// The built game through a real pseudo-terminal, beside a bare Node start.
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { dealGame } from '../../src/app/play/deals.js';
import { solve } from '../../src/solver/solve.js';
import { digitsFor } from '../support/keys.js';
import { freshFolder, KEYS, Pty } from '../support/pty.js';
import { cpuSecondsOf, median, megabytesOf, report, reportSpread, timeKeys } from './measure.js';

const STARTS = 21;
const HINTS = 150;
/** V8 collects and compiles in bursts once things go quiet, so one short spell says little. */
const IDLE = { spells: 6, seconds: 15 };

/** No solver has won this deal, so the search for its proof runs for all of its ten seconds. */
const HARD = ['--suits', '4', '--seed', 'pysol:14934'];
const TYPICAL = ['--suits', '4', '--seed', '42'];

const home = freshFolder();

/** Earlier games are graded in the background, which is no part of a hint's time or of idling. */
const emptyHome = (): string => mkdtempSync(join(home, 'empty-'));

async function timeStart(args: string[], command?: string[]): Promise<number> {
  const startedAt = performance.now();
  const pty = new Pty(args, { home, command });
  await pty.shows('Score');
  const time = pty.heardAt - startedAt;
  await pty.kill();
  return time;
}

async function firstFrame(): Promise<void> {
  const times: number[][] = [];
  for (let i = 0; i < STARTS; i++) {
    times.push([
      await timeStart(['-e', 'console.log("Score")'], [process.execPath]),
      await timeStart(TYPICAL),
      await timeStart([]),
    ]);
  }
  const [bare, dealt, resumed] = [0, 1, 2].map((i) => median(times.map((row) => row[i])));
  report('Bare node -e start', `${bare.toFixed(0)} ms`);
  report('First frame, a new deal', `${dealt.toFixed(0)} ms, ${(dealt / bare).toFixed(1)} times bare`);
  report(
    'First frame, resuming a game of 100 moves',
    `${resumed.toFixed(0)} ms, ${(resumed / bare).toFixed(1)} times bare`,
  );
}

async function keys(
  width: number,
  height: number,
  args: string[],
  moves: readonly string[],
  label: string,
): Promise<void> {
  const pty = new Pty([...args, '--no-animation'], { home, width, height });
  await pty.shows(args === HARD ? 'Score' : 'winnable');
  const cursor = [];
  for (let i = 0; i < 60; i++) cursor.push(await timeKeys(pty, KEYS.right));
  const played = [];
  for (const move of moves) for (const key of move.length === 2 ? move : [move]) played.push(await timeKeys(pty, key));
  const times = [cursor, played].map((list) => `${median(list.map(({ time }) => time)).toFixed(1)} ms`);
  report(`Key to screen at ${width}x${height}${label}: cursor, play`, times.join(', '));
  if (width === 80 && !label) {
    const bytes = cursor.map((key) => key.bytes);
    report('Bytes for a cursor move: median, most', `${median(bytes)}, ${Math.max(...bytes)}`);
    report('Memory of the whole game, solver included', `${megabytesOf(pty.process.pid).toFixed(0)} MB`);
  }
  await pty.kill();
}

/** From the key to the hint on screen. After each hint come the keys of one or more moves. */
async function hints(label: string, plays: readonly (readonly string[])[]): Promise<void> {
  const pty = new Pty([...TYPICAL, '--no-animation'], { home: emptyHome() });
  await pty.shows('winnable');
  const times: number[] = [];
  let moves = 0;
  for (const play of plays) {
    times.push((await timeKeys(pty, 'h', /Hint:|No hint|stuck/)).time);
    if (!pty.text.includes('Hint:')) break;
    moves += play.length;
    await timeKeys(pty, play.join(''), `Moves ${moves} `);
  }
  reportSpread(`${times.length} hints, ${label}`, times);
  await pty.kill();
}

async function idle(): Promise<void> {
  const pty = new Pty([...TYPICAL, '--no-animation'], { home: emptyHome() });
  await pty.shows('winnable');
  await timeKeys(pty, 'd', 'Moves 1');
  await sleep(1000);
  const shares: number[] = [];
  for (let i = 0; i < IDLE.spells; i++) {
    const before = cpuSecondsOf(pty.process.pid);
    await sleep(IDLE.seconds * 1000);
    shares.push((100 * (cpuSecondsOf(pty.process.pid) - before)) / IDLE.seconds);
  }
  const figures = [shares.reduce((sum, share) => sum + share) / IDLE.spells, Math.max(...shares)];
  report(`Idle, of a core: mean, busiest ${IDLE.seconds} s`, figures.map((share) => `${share.toFixed(2)}%`).join(', '));
  await timeKeys(pty, 'p', 'Paused');
  pty.output = '';
  await sleep(3000);
  report('Written in 3 s of pause', `${pty.output.length} bytes`);
  await pty.kill();
}

const game = dealGame({ seed: '42', suits: 4 });
const win = digitsFor(game, solve(game.position).moves);
const line = win.slice(0, 100);
const dealAndUndo = [...'du'.repeat(30)];
await keys(80, 24, TYPICAL, line, '');
await firstFrame();
await keys(160, 50, TYPICAL, line, '');
await keys(80, 24, HARD, dealAndUndo, ', solver busy');
await keys(160, 50, HARD, dealAndUndo, ', solver busy');
await hints('all followed', new Array(HINTS).fill([KEYS.enter]));
await hints(
  'four moves apart',
  Array.from({ length: Math.floor((win.length - 1) / 4) }, (_, i) => win.slice(4 * i, 4 * i + 4)),
);
if (process.platform === 'linux') await idle();
else report('Idle', 'skipped: it reads /proc');
rmSync(home, { recursive: true });
