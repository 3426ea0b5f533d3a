import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runSpider } from '../../scripts/support/command.js';
import { killRepeatedly } from '../../scripts/support/kills.js';
import { KEYS, SPIDER } from '../../scripts/support/pty.js';
import { sendRandom } from '../../scripts/support/random-run.js';
import { dealGame } from '../../src/app/play/deals.js';
import { dailySeed } from '../../src/game/deal.js';
import { formatMove } from '../../src/notation/moves.js';
import { theBank } from '../support/app.js';
import { gameOf, ONE_MOVE_LEFT, OPEN_END, winOf } from '../support/games.js';
import { fileIn, launch, newHome } from '../support/home.js';

const DEAL = ['--seed', '42', '--suits', '4'];
const stats = (home) => JSON.parse(runSpider(home, ['stats', '--json']).stdout).suits;

async function playAndQuit(args, home, keys) {
  const pty = await launch(args, { home });
  pty.send(`${keys}q`);
  expect((await pty.exited).exitCode).toBe(0);
  return pty;
}

test('a game resumes with its cards, score and history, and leaving prints how to deal it again', async () => {
  const home = newHome();
  const first = await playAndQuit(['--seed', "it's 4", '--suits', '2', '--relaxed'], home, 'ddu');
  expect(first.text).toContain(`spider --suits 2 --seed 'it'\\''s 4' --relaxed`);
  const pty = await launch(['--scoring', 'classic'], { home, shows: /seed it's 4.*Score 499 {2}Moves 1/ });
  pty.send('r');
  await pty.shows('Moves 2');
});

test('a new game keeps the old one, which g resumes, and the suits are remembered', async () => {
  const home = newHome();
  await playAndQuit(DEAL, home, 'dd');
  const pty = await launch(['--new'], { home, shows: /4 suits.*Moves 0/ });
  pty.send(`dg${KEYS.down}${KEYS.enter}`);
  await pty.shows(/seed 42.*Moves 2/);
  pty.send('gx');
  await pty.shows('given up');
  expect(stats(home)[4]).toMatchObject({ played: 2, won: 0, recent: ['playing', 'given-up'] });
});

test.each(['practice', 'learn'])('closing spider %s leads to the game in hand', async (command) => {
  const home = newHome();
  await playAndQuit(DEAL, home, 'dd');
  const pty = await launch([command, '--plain'], { home, shows: /help for the commands/ });
  pty.send('close\rshow\r');
  await pty.shows(/seed 42[\s\S]*Moves 2/);
});

test('the notice that a save was replaced by an older copy waits behind a puzzle', async () => {
  const home = newHome();
  await playAndQuit(DEAL, home, 'd');
  const save = join(
    home,
    'games',
    readdirSync(join(home, 'games')).find((name) => name.endsWith('.spider')),
  );
  const older = readFileSync(save);
  await playAndQuit([], home, 'dd');
  writeFileSync(save, older);
  const pty = await launch(['practice'], { home, shows: 'Practice' });
  expect(pty.text).not.toContain('older');
  pty.send(KEYS.escape);
  await pty.shows(/seed 42[\s\S]*older/);
});

test("--daily resumes today's game", async () => {
  const home = newHome();
  await playAndQuit(['--daily'], home, 'd');
  await playAndQuit(DEAL, home, 'dd');
  expect((await launch(['--daily'], { home })).text).toMatch(/1 suit.*Moves 1/);
});

test("--daily after today's win says that it is won", async () => {
  const home = newHome();
  const start = dealGame({ seed: dailySeed(new Date()), suits: 1 });
  const won = await launch(['--daily', '--plain'], { home, shows: /help/ });
  won.send(`${winOf(start).map(formatMove).join('\r')}\rquit\r`);
  await won.exited;
  await launch(['--daily'], { home, shows: /\bwon\b/ });
});

test('--no-undo holds through a resume, and on a file', async () => {
  const home = newHome();
  await playAndQuit([...DEAL, '--no-undo'], home, 'ddy');
  expect((await playAndQuit([], home, 'u')).text).toContain('--seed 42 --no-undo');
  expect(gameOf(runSpider(home, ['export']).stdout).moveCount).toBe(2);
  await playAndQuit(['play', fileIn(home, OPEN_END), '--no-undo'], home, '13u');
  expect(gameOf(runSpider(home, ['export']).stdout).moveCount).toBe(1);
});

test('--difficulty is remembered for random deals, until --difficulty any', async () => {
  const home = newHome();
  const remembered = () => JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8')).difficulty;
  await playAndQuit(['--difficulty', 'easy'], home, 'd');
  await playAndQuit(['--seed', '1', '--difficulty', 'hard'], home, '');
  await playAndQuit(['--new'], home, 'd');
  expect([remembered(), stats(home)[1]]).toMatchObject(['easy', { played: 0, apart: { played: 2 } }]);
  await playAndQuit(['--difficulty', 'any'], home, 'd');
  expect([remembered(), stats(home)[1].played]).toEqual(['any', 1]);
});

test('practice sets a puzzle of the suits asked for, keeps its result, and leaves no record or parting line', async () => {
  const home = newHome();
  const pty = await launch(['practice', '--suits', '2', '--plain'], { home, shows: /hearts/, height: 60 });
  const { lesson, solution } = theBank().find(({ id }) => pty.text.includes(`puzzle ${id},`));
  pty.send(`${solution.map(formatMove).join('\r')}\rquit\r`);
  expect((await pty.exited).exitCode).toBe(0);
  const lessons = runSpider(home, ['learn', '--list', '--json'])
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lessons.filter(({ solved }) => solved)).toMatchObject([{ id: lesson, solved: 1 }]);
  expect(pty.text).not.toContain('Deal this game again');
  expect(stats(home)[2].played).toBe(0);
});

test('a setting is remembered, and a flag is not', async () => {
  const home = newHome();
  await playAndQuit([...DEAL, '--ascii'], home, `o${KEYS.down.repeat(4)}${KEYS.right}`);
  expect((await launch(DEAL, { home })).text).toMatch(/Score 500[\s\S]*5♠/);
});

test('a file is played on and never written, and its win is kept apart', async () => {
  const home = newHome();
  const file = fileIn(home, ONE_MOVE_LEFT);
  await playAndQuit(['play', file], home, '83');
  expect([readFileSync(file, 'utf8'), stats(home)[1]]).toMatchObject([ONE_MOVE_LEFT, { played: 0, apart: { won: 1 } }]);
});

test('a game on standard input is replayed with keys from the terminal', async () => {
  const command = ['sh', '-c', `printf 'seed: 9\\nmoves: d d d' | "$0" "$1" replay -`, process.execPath, SPIDER];
  const pty = await launch([], { command, shows: 'Moves 0 of 3' });
  pty.send(`${KEYS.right}${KEYS.enter}u`);
  await pty.shows(/Score.*Moves 0/);
});

test('terminals that start at once never play the same save, and lose no game', async () => {
  const home = newHome();
  await playAndQuit(DEAL, home, 'd');
  const ptys = await Promise.all([1, 2, 3].map(() => launch([], { home })));
  expect(ptys.filter(({ text }) => text.includes('seed 42 '))).toHaveLength(1);
  for (const pty of ptys) pty.send('dq');
  await Promise.all(ptys.map(({ exited }) => exited));
  expect(stats(home)[4].played).toBe(3);
});

test('kill -9 loses no move that was on screen', async () => {
  for (const { shown, saved } of await killRepeatedly(3, 'test')) expect(saved).toBeGreaterThanOrEqual(shown);
});

describe('when saving fails', () => {
  test('play goes on with a warning, and saving resumes by itself', async () => {
    const home = newHome();
    writeFileSync(join(home, 'games'), '');
    const pty = await launch(DEAL, { home });
    pty.send('41');
    await pty.shows(/Moves 1[\s\S]*NOT SAVED[\s\S]*Not saved: a file is in the way/);
    rmSync(join(home, 'games'));
    await pty.shows('Saving works again');
    expect(gameOf(runSpider(home, ['export']).stdout).moveCount).toBe(1);
  });

  test('a write that is cut short leaves the last save whole, and quitting prints the game', async () => {
    const home = newHome();
    await playAndQuit(['play', fileIn(home, OPEN_END)], home, '13');
    // A limit of one block on the size of files stands in for a disk that fills in mid-write.
    const command = ['sh', '-c', 'ulimit -f 1; exec "$0" "$1"', process.execPath, SPIDER];
    const pty = await launch([], { home, command, height: 60 });
    pty.send('3113'.repeat(100));
    await pty.shows('NOT SAVED');
    pty.send('u');
    await pty.shows('Undone');
    pty.send('q');
    expect(await pty.exited).toMatchObject({ exitCode: 0, signal: 0 });
    expect(pty.text).toMatch(/not saved[\s\S]*moves: 1-3x5 3-1x5/);
    expect(runSpider(home, ['export'])).toMatchObject({ stderr: '', stdout: expect.stringContaining('moves: 1-3x5') });
  });
});

test('a random run of keys, clicks and resizes ends with no crash and a save that opens', async () => {
  const home = newHome();
  const pty = await launch(DEAL, { home });
  pty.send('d');
  await sendRandom(pty, 500, 'test');
  pty.send('\x03');
  expect((await pty.exited).exitCode).toBe(0);
  expect(runSpider(home, ['check', '-'], runSpider(home, ['export']).stdout)).toMatchObject({ status: 0, stderr: '' });
});
