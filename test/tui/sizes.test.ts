// A small window must say all that a large one says.
import { describe, expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { resultOf } from '../../src/app/records/results.js';
import { reduce } from '../../src/game/game.js';
import { foremost } from '../../src/tui/board/bindings.js';
import { gameOf, STUCK, winOf } from '../support/games.js';
import { screenWith } from '../support/screen.js';

/** The smallest, and each side of where the layout changes. */
const SIZES = [
  [40, 14],
  [40, 22],
  [61, 20],
  [62, 24],
  [110, 14],
];
const LARGE = { width: 110, height: 60 };

function countWords(text) {
  const counts = new Map();
  for (const word of text.match(/[A-Za-z\d]+/g) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** The words that never show, however far the page is scrolled. If it does not scroll, each must show as often. */
async function lostWords(screen, wanted) {
  const scrolls = () => /▼ *│$/m.test(screen.text);
  const scrolled = scrolls();
  let text = screen.text;
  for (let steps = 0; scrolls() && steps < 30; steps++) {
    await screen.press('↓↓↓↓↓');
    text += screen.text;
  }
  const seen = countWords(text);
  if (scrolled) await (screen.state.page ? screen.take({ kind: 'key', key: 'home' }) : screen.press('↑'.repeat(30)));
  return [...countWords(wanted)].filter(([word, count]) => (seen.get(word) ?? 0) < (scrolled ? 1 : count));
}

async function expectNoWordLost(screen, wanted = screen.text) {
  for (const size of SIZES) {
    await screen.resize(...size);
    expect(await lostWords(screen, wanted), `${size}\n${screen.text}`).toEqual([]);
  }
}

describe('no word is lost', () => {
  // The last goes back to a month of six weeks, and to a day that was missed.
  test.each([...'⇥?pRnotc', 'tx', 'n↓↓↓⏎↓↓', `y${'↑'.repeat(17)}`])('from the page after %s', async (keys) => {
    const screen = await screenWith(undefined, LARGE);
    await screen.press(`41${keys}`);
    // The narrow statistics leave out the suit counts that have not been played.
    await expectNoWordLost(screen, keys === 't' ? screen.text.replace(/\b[123] suits?| [0-] {2}/g, '') : screen.text);
  });

  test('from large figures in the statistics', async () => {
    const screen = await screenWith(undefined, LARGE);
    await screen.press('41t');
    const result = { ...resultOf(screen.app.model.attempt), category: 'file', outcome: 'won' };
    const results = Array.from({ length: 400 }, (_, i) => ({ ...result, id: `${i}`, suits: 1 + (i % 4) }));
    await screen.do('results', { results });
    expect(screen.text.match(/100 of 100/g)).toHaveLength(4);
    await expectNoWordLost(screen);
  });

  test('from the chosen row of the saved games', async () => {
    const seed = 'a seed that is far too long to fit in the column that the list has';
    const screen = await screenWith(undefined, LARGE);
    await screen.press('41g');
    await screen.do('listed', { games: [{ ...resultOf(screen.app.model.attempt), seed, seconds: 754 }] });
    await expectNoWordLost(screen, `2026-12-25 12:34 ${seed} in play Enter resume r replay x give up Esc close`);
  });

  test.each(['2026-12-25', 'many words '.repeat(5)])('from a win with records, on the seed %s', async (seed) => {
    const game = dealGame({ seed: '2026-12-25', suits: 1 });
    const win = winOf(game);
    const nearly = reduce(game, { kind: 'turn', moves: win.slice(0, -1) }).value;
    const screen = await screenWith({ ...nearly, seed }, { ...LARGE, origin: 'daily' });
    await screen.do('move', { move: win.at(-1) });
    const [box] = /You won.*records.*Daily deals.*?copy line/s.exec(screen.text);
    await expectNoWordLost(screen, box);
  });

  test('from the count beside the board, in the smallest window that has it there', async () => {
    const screen = await screenWith(undefined, { width: 114, height: 24 });
    await screen.press('dddddc');
    expect(screen.words).toMatch(/cards are unseen.*closes this\./);
  });

  test.each([3, 6, 9, 12])('from a message of %i rows, and the menu button stays', async (rows) => {
    const screen = await screenWith(gameOf(STUCK), { width: 40, height: 14 });
    const text = Array.from({ length: rows }, (_, i) => `${i}`.padEnd(36, 'x')).join(' ');
    await screen.do('notice', { notice: { text, tone: 'bad' } });
    expect([screen.words.includes(text), screen.lines.length]).toEqual([true, 14]);
    expect(screen.lines.at(-1)).toContain('Tab menu');
  });

  test('from the warning that the game is not saved', async () => {
    const screen = await screenWith(undefined, { width: 40, height: 14 });
    await screen.do('trouble', { trouble: 'the disk is full' });
    expect(screen.words).toMatch(/NOT SAVED.*the disk is full/);
  });
});

test('every key of a review, a plan, practice, a warning and an analysis shows, with the open cards and the message', async () => {
  const screen = await screenWith(undefined, LARGE);
  const modes = new Set();
  for (const keys of ['a', '⎋ddv', 'b', 'b', 't', 'd', '⎋⎋uuo↑↑↑⏎od', 'l']) {
    await screen.resize(LARGE.width, LARGE.height);
    await screen.press(keys);
    if (screen.app.awaited) await screen.think();
    modes.add(screen.app.mode.kind);
    const wanted = screen.lines.slice(-3).join('\n');
    expect(foremost(screen.state).filter(({ label = '' }) => !wanted.includes(label))).toEqual([]);
    for (const size of SIZES) {
      await screen.resize(...size);
      const { text } = screen;
      // A small window has the short form of what the review says, and the rest on a key.
      if (/x (more|graph)/.test(text)) await screen.press('x');
      const both = { state: screen.state, text: `${text}\n${screen.text}` };
      expect(await lostWords(both, wanted), `${size}\n${both.text}`).toEqual([]);
      if (/x (more|graph)/.test(text)) await screen.press('x');
      expect(screen.text.match(/[\dAJQK][♠♥♦♣]/g).length).toBeGreaterThanOrEqual(10);
    }
  }
  expect([...modes]).toEqual(['analysis', 'replay', 'plan', 'puzzle', 'held-back', 'example']);
});

test('a plan that is too long for its row is told by its last goal', async () => {
  const screen = await screenWith(undefined, { width: 40, height: 14 });
  await screen.press('a');
  const goals = [
    { kind: 'empty', after: 2, column: 0, columns: [0], gain: 'more' },
    { kind: 'turn', after: 5, column: 3, empty: 0 },
  ];
  const plans = [{ moves: [{ kind: 'cards', from: 3, to: 0, count: 1 }], chance: 0.5, goals }];
  await screen.do('answer', { query: screen.app.awaited, finding: plans });
  expect(screen.text).toContain('Turn a card in column 4');
});
