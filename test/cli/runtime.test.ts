import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { parseMove } from '../../src/notation/moves.js';
import { newHome } from '../support/home.js';
import { runtimeWith } from '../support/runtime.js';

const game = dealGame({ seed: '42', suits: 4 });
const START = { kind: 'start', game, origin: 'deal' };

function play(runtime, moves) {
  for (const move of moves.split(' ')) runtime.dispatch({ kind: 'move', move: parseMove(move) });
  runtime.commit();
}

/** A game that is long enough to be graded, with a deal far too soon, is left for another. */
function leaveBadGame(runtime) {
  play(runtime, '4-1 1-3 3-1 1-3 3-1 1-3 3-1 1-3 3-1 deal');
  runtime.dispatch({ kind: 'new', suits: 4, seed: 'next' });
}

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000 });

const filesIn = (home, pattern) =>
  readdirSync(home, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => [join(home, name), readFileSync(join(home, name), 'utf8')]);

test('only a launch with nothing stored is the first', () => {
  const home = newHome();
  const first = runtimeWith(START, { home });
  play(first, 'deal');
  first.close();
  expect([first.model().firstLaunch, runtimeWith(START, { home }).model().firstLaunch]).toEqual([true, false]);
});

test('a quit does not wait for a grade; a later run makes it, and practice serves its mistake without a trace', async () => {
  const home = newHome();
  const hasty = runtimeWith(START, { home, ignored: ['proof', 'review'] });
  leaveBadGame(hasty);
  await until(() => hasty.model().tasks.some(({ query }) => query.topic === 'review'));
  expect(hasty.close()).toEqual({ cause: undefined, unsaved: [] });

  const patient = runtimeWith(START, { home });
  await until(() => patient.model().statistics.lessons.length > 0);
  patient.close();

  const records = /^games.*\.spider$|results|settings/;
  const before = filesIn(home, records);
  const request = { kind: 'practice' };
  const practice = runtimeWith(START, { home, request });
  const { puzzle } = practice.model().mode;
  expect(puzzle).toMatchObject({ source: 'own', lesson: expect.any(String) });
  for (const move of puzzle.solution) practice.dispatch({ kind: 'move', move });
  await until(() => practice.model().mode.result === 'solved');
  practice.close();
  expect(filesIn(home, records)).toEqual(before);
  expect(runtimeWith(START, { home, request }).model().mode.puzzle.source).toBe('bank');
});

test('an own mistake that is dropped stays out of practice, even after another review', async () => {
  const home = newHome();
  const runtime = runtimeWith(START, { home });
  play(runtime, 'deal');
  for (const kind of ['review', 'practice', 'drop', 'close', 'undo', 'redo', 'review', 'practice']) {
    if (kind === 'drop') expect(runtime.model().mode.puzzle.source).toBe('own');
    runtime.dispatch({ kind });
    await until(() => !runtime.model().tasks.some(({ awaited }) => awaited));
  }
  expect(runtime.model().mode.puzzle.source).toBe('bank');
  runtime.close();
  expect(runtimeWith(START, { home, request: { kind: 'practice' } }).model().mode.puzzle.source).toBe('bank');
});

test('the player is told when another program has changed the open save', () => {
  const home = newHome();
  const runtime = runtimeWith(START, { home });
  play(runtime, '4-1');
  const [[save, text]] = filesIn(home, /\.spider$/);
  writeFileSync(save, text.replace('4-1x1', '8-10x1'));
  play(runtime, '1-3');
  expect(runtime.model().notices).toMatchObject([{ tone: 'bad', text: expect.stringContaining('changed') }]);
});

test('what storage has to say waits behind a warning that is on show', () => {
  const home = newHome();
  const runtime = runtimeWith(START, { home });
  runtime.dispatch({ kind: 'notice', notice: { text: 'A game was recovered.', tone: 'bad' } });
  writeFileSync(join(home, 'results.jsonl'), 'Dear diary\n');
  runtime.dispatch({ kind: 'statistics' });
  const [first, second] = runtime.model().notices;
  expect(first.text).toBe('A game was recovered.');
  expect(second.text).toMatch(/^results\.jsonl is damaged/);
});
