import { expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { resultOf } from '../../src/app/records/results.js';
import { CHAPTERS, chapterTitle } from '../../src/course/chapters.js';
import { dailyPuzzle } from '../../src/course/progress.js';
import { theBank } from '../support/app.js';
import { screenWith } from '../support/screen.js';

const SMALLEST = { width: 40, height: 14 };

test('a newcomer learns the rules with the keys that the screen names, in the smallest window', async () => {
  const screen = await screenWith(dealGame({ seed: '1', suits: 1 }), { ...SMALLEST, firstLaunch: true });
  expect(screen.words).toContain('New to Spider? l learn');
  await screen.press('l⏎');
  for (let step = 1; step <= 7; step++) {
    expect(screen.lines[0]).toContain(`${step} of 7`);
    if (screen.words.includes('put any card in the gap')) await screen.press('d16');
    const [, from, to] = /Press (\w)(?: and then (\d))?\./.exec(screen.words);
    await screen.press(from + (to ?? ''));
    expect(screen.words).toMatch(/Solved\..* Press Enter/);
    await screen.press('⏎');
  }
  expect(screen.lines[0]).toContain('Two suits');
  await screen.press('l');
  expect(screen.words).toMatch(/The rules ✓ done ► Two suits/);
  await screen.press('⎋⎋⎋');
  expect(screen.words).toContain('Harder:');
  expect(screen.words).not.toContain('New to Spider?');
});

test('an example is played with the keys that it names, and with the arrows', async () => {
  const screen = await screenWith();
  await screen.do('learn', { chapter: 'high-first' });
  await screen.press('⏎');
  await screen.press(/press (\d) and then (\d)\./.exec(screen.words).slice(1).join(''));
  expect(screen.words).toContain('That covers');
  await screen.press('⏎');
  const { from, to } = screen.app.view.mark.move;
  const steps = (start, end) => '→'.repeat((end - start + 10) % 10);
  await screen.press(steps(Number(/\[(\d+)\]/.exec(screen.text)[1]) - 1, from));
  await screen.press('⏎');
  expect(screen.text).toContain('╚here╝');
  await screen.press(`${steps(from, to)}⏎`);
  expect(screen.words).toMatch(/That uncovers .*\. Now put/);
});

test('the course is opened and stepped through by mouse', async () => {
  const screen = await screenWith();
  await screen.press('⇥');
  for (const text of [
    'Learn: the course',
    'Build in suit',
    'start',
    'go on',
    'play it for me',
    'take it back',
    'skip to puzzles',
    'help',
  ])
    await screen.click(text);
  expect(screen.words).toMatch(/Build in suit · 1 of 3.*Put a card on its own suit/);
});

test('every title and rule of the course can be read in the smallest window', async () => {
  const screen = await screenWith(undefined, SMALLEST);
  await screen.press('l');
  for (const chapter of CHAPTERS) {
    expect(screen.words).toMatch(new RegExp(`${chapterTitle(chapter)}\\. [^.]+\\. Enter start`));
    await screen.press('↓');
  }
});

test("the calendar opens a day's puzzle, and marks it once it is solved", async () => {
  const screen = await screenWith();
  await screen.press('y←i');
  const puzzle = dailyPuzzle(theBank(), '2026-12-24');
  expect(screen.app.mode.puzzle).toBe(puzzle);
  for (const move of puzzle.solution) await screen.do('move', { move });
  await screen.press('y←');
  expect(screen.words).toMatch(/24 •.*Puzzle solved/);
});

test('the menu is in groups, whose headings the arrows pass over', async () => {
  const screen = await screenWith();
  await screen.press('⇥↓↓↓↓↓↓');
  expect(screen.words).toMatch(/Look closer.*Play.*► r Redo.*Games.*Learn.*Settings/);
});

test('the new-game page folds all but three fields away', async () => {
  const screen = await screenWith();
  await screen.press('n');
  expect(screen.text).not.toContain('Relaxed');
  await screen.press('↑⏎↓→⏎');
  expect(screen.app.game.start.relaxed).toBe(true);
});

test('an option shows the face-down cards that were seen before an undo, and no others', async () => {
  const screen = await screenWith(undefined, { settings: { showSeen: true } });
  const cards = () => screen.text.match(/[\dAJQK][♠♥♦♣]/g);
  const before = cards();
  await screen.press('41u');
  expect(cards().toSorted()).toEqual([...before, '8♥'].toSorted());
});

test.each([SMALLEST, { width: 80, height: 24 }])(
  'the statistics open with the strength, and replay a best game (%o)',
  async (size) => {
    const screen = await screenWith(undefined, size);
    await screen.press('41t');
    const result = { ...resultOf(screen.app.model.attempt), outcome: 'given-up' };
    const results = [0.2, 0.3, 0.4, 0.3, 0.4, 0.5].map((strength, i) => {
      const grade = { moves: 1, accuracy: 80 + i, decisions: 9, strength, lessons: { 'high-first': 0.05 } };
      return { ...result, id: `game-${i}`, seed: `${i}`, undos: i % 2, grade };
    });
    await screen.do('results', { results });
    expect(screen.words).toMatch(
      /wins 35% at four suits, give or take 15\. Undo or hints in 3 of these 6.*coach 62%.*expert 49%/,
    );
    await screen.press('1');
    expect(screen.app.effects.at(-1)).toEqual({ kind: 'open', id: 'game-4', purpose: 'replay' });
  },
);

test.each(['l⏎', 'l↓↓↓⏎', 'l↓↓↓⏎s'])(
  "Esc in the lesson after %s leads to the course's page, and then to the game",
  async (keys) => {
    const screen = await screenWith();
    await screen.press(`41${keys}⎋`);
    expect(screen.text).toContain('Learn Spider');
    await screen.press('⎋');
    expect(screen.lines[0]).toContain('Moves 1');
  },
);

test.each([
  ['streak', { kind: 'streak' }],
  ['Level 4', { kind: 'practice', level: 4 }],
])('a click on "%s" chooses those puzzles, under the standing of the player', async (text, series) => {
  const screen = await screenWith(undefined, { tries: [{ id: '1', at: 0, result: 'solved', streak: 1 }] });
  await screen.press('i');
  await screen.click('choose');
  await screen.click(text === 'streak' ? 'A streak' : text);
  expect(screen.app.mode.series).toMatchObject(series);
  expect(screen.words).toContain('Level 1, 1 solved, best streak 1.');
});

test.each([
  ['lxy', true],
  ['Ixy', true],
  ['lx⏎', false],
])('the course starts afresh only after a yes: %s', async (keys, reset) => {
  const screen = await screenWith();
  await screen.press(keys);
  expect(screen.app.effects.some(({ kind }) => kind === 'reset-progress')).toBe(reset);
});

test('s skips a puzzle while its solution is on show', async () => {
  const screen = await screenWith();
  await screen.press('ib');
  expect(screen.words).toContain('The solution, step 1');
  const [{ puzzle }] = screen.app.model.beneath.filter(({ kind }) => kind === 'puzzle');
  await screen.press('s');
  expect(screen.app.mode.kind).toBe('puzzle');
  expect(screen.app.mode.puzzle.id).not.toBe(puzzle.id);
});
