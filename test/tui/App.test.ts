import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { startGame } from '../../src/game/game.js';
import { cardLabel } from '../../src/notation/cards.js';
import { after, anyWalk, gameOf, ONE_MOVE_LEFT, SEEDED, STUCK, tallGame } from '../support/games.js';
import { FIXTURES, position } from '../support/positions.js';
import { screenWith } from '../support/screen.js';

const CROWDED = after(dealGame({ seed: '42', suits: 4 }), '4-1 8-10 9-7 3-5 deal deal deal deal');
const LABEL = /(10|[2-9AJQK])[SHDC♠♥♦♣]/g;
const move = (from, to) => ({ kind: 'cards', from, to, count: 1 });

const answered = (key) => async (screen) => {
  await screen.press(key);
  await screen.think();
};
const hint = answered('h');
const review = answered('v');
const mistake = async (screen) => {
  await review(screen);
  await screen.press('b');
};
const perform = (screen, steps) => (typeof steps === 'string' ? screen.press(steps) : steps(screen));

test.each([
  ['deal', undefined, ''],
  ['deal-120x40', undefined, '', { width: 120, height: 40 }],
  ['crowded', CROWDED, 'd'],
  ['crowded-40x14', CROWDED, 'd', { width: 40, height: 14 }],
  ['crowded-200x60', CROWDED, 'c', { width: 200, height: 60 }],
  ['held', undefined, '1→'],
  ['held-ascii', CROWDED, '8', { settings: { characters: 'ascii' } }],
  ['hint', undefined, hint],
  ['tall', tallGame(60), '↑'.repeat(30)],
  ['menu', undefined, '⇥'],
  ['help', undefined, '?'],
  ['new-game', undefined, 'n↓web'],
  ['statistics', undefined, '41t'],
  ['review', CROWDED, mistake],
  ['win', gameOf(ONE_MOVE_LEFT), '83', { origin: 'file' }],
])('golden frame: %s', async (name, game, steps, options) => {
  const screen = await screenWith(game, options);
  await perform(screen, steps);
  await expect(`${screen.text}\n`).toMatchFileSnapshot(`../fixtures/frames/${name}.txt`);
});

describe('every frame fits every window', () => {
  const anySize = fc.oneof(
    fc.constantFrom([40, 14], [120, 15], [45, 30], [79, 24], [80, 24]),
    fc.tuple(fc.integer({ min: 40, max: 90 }), fc.integer({ min: 14, max: 30 })),
    fc.tuple(fc.integer({ min: 40, max: 210 }), fc.integer({ min: 14, max: 62 })),
  );
  const anySeed = fc.constantFrom('1', '蜘蛛'.repeat(32), 'w'.repeat(64));

  function expectToFit({ lines, state: { size } }) {
    expect(lines).toHaveLength(size.height);
    expect(lines.filter((line) => stringWidth(line) > size.width)).toEqual([]);
  }

  test('the board, with all ten columns, their open cards and the menu button', async () => {
    const anyGame = fc.oneof(
      anyWalk.map((walk) => walk.at(-1)),
      fc.integer({ min: 1, max: 90 }).map(tallGame),
      fc.constant(gameOf(STUCK)),
    );
    const check = async (game, seed, [width, height], ascii) => {
      const screen = await screenWith(
        { ...game, seed },
        { width, height, settings: { characters: ascii ? 'ascii' : 'auto' } },
      );
      expectToFit(screen);
      const headings = screen.lines.find((line) => line.includes('[1]'));
      expect(headings.trim().split(/\s+/)).toEqual(['[1]', ...'23456789', '10']);
      const open = game.position.columns.flatMap(({ up }) => up.slice(-1).map((card) => cardLabel(card, ascii)));
      expect(screen.text.match(LABEL)).toEqual(expect.arrayContaining(open));
      expect(screen.lines.at(-1)).toMatch(/ Tab menu$/);
      // Only where ten of the narrowest cards fill the window may the last touch its edge.
      if (width > 40) expect(screen.lines.filter((line) => stringWidth(line) === width)).toEqual([]);
      screen.unmount();
    };
    await fc.assert(fc.asyncProperty(anyGame, anySeed, anySize, fc.boolean(), check), SEEDED);
  });

  test.each([...'⇥?pRnygtoce/lI'].map((key) => `41m${key}`).concat('41tx'))(
    'the page after %s, with its way out',
    async (keys) => {
      const screen = await screenWith({ ...dealGame({ seed: '42', suits: 4 }), seed: '蜘蛛'.repeat(32) });
      await screen.press(keys);
      const check = async ([width, height]) => {
        await screen.resize(width, height);
        expectToFit(screen);
        expect(screen.text).toContain('Esc ');
        // A dialog's frame is whole, so nothing has spilled over it.
        const framed = screen.lines.map((line) => line.trim()).filter(Boolean);
        if (!/[e/]$/.test(keys)) expect(framed.join('\n')).toMatch(/^╭─ .*╮\n(│.*│\n)+╰─+╯$/);
      };
      await fc.assert(fc.asyncProperty(anySize, check), { ...SEEDED, numRuns: 8, examples: [[[40, 14]]] });
    },
  );

  test.each([
    ['a mistake', CROWDED, mistake, /Move \d+ \(.*\.(?= [^.]*Tab menu)/],
    ['the win', gameOf(ONE_MOVE_LEFT), '83', /You won!.*copy line/],
  ])('%s, with all its words', async (_, game, steps, words) => {
    const screen = await screenWith(game);
    await perform(screen, steps);
    const check = async ([width, height]) => {
      await screen.resize(width, height);
      expectToFit(screen);
      expect(screen.words).toMatch(words);
    };
    await fc.assert(fc.asyncProperty(anySize, check), { ...SEEDED, numRuns: 10, examples: [[[40, 14]]] });
  });
});

describe('a tall column', () => {
  const fixture = (name) => gameOf(readFileSync(`${FIXTURES}positions/${name}.spider`));
  const labelsOf = (game, ascii) => game.position.columns[0].up.map((card) => cardLabel(card, ascii));

  test.each([true, false])('shows all of 27 face-up cards at 80x24 (ASCII %s)', async (ascii) => {
    const game = fixture('tall-32');
    const { lines } = await screenWith(game, { settings: { characters: ascii ? 'ascii' : 'auto' } });
    const column = lines.slice(2, -4).map((line) => line.slice(0, 8));
    expect(column.join('\n').match(LABEL)).toEqual(labelsOf(game, ascii));
  });

  test.each([
    [40, 14],
    [80, 24],
  ])('can be read card by card with the cursor at %ix%i', async (width, height) => {
    const game = fixture('tall-65');
    const screen = await screenWith(game, { width, height });
    const read = [];
    for (const _ of game.position.columns[0].up) {
      read.unshift(screen.lines.find((line) => line.startsWith('►')).match(LABEL)[0]);
      await screen.press('↑');
    }
    expect(read).toEqual(labelsOf(game, false));
  });
});

test.each([
  ...['', '1', '41u', ...'⇥?pnRgyoce/', '41t', '/k'].map((keys) => [keys, keys]),
  ['h', hint],
  ['vm', mistake],
])('in ASCII the screen after "%s" is 7-bit', async (_, steps) => {
  const screen = await screenWith(steps === mistake ? CROWDED : undefined, {
    unicode: false,
    width: 110,
    height: 36,
  });
  await perform(screen, steps);
  expect(screen.text).toMatch(/^[\n -~]+$/);
});

test("a hint's marks take the place of the cursor's", async () => {
  const screen = await screenWith();
  expect(screen.text.match(/[►▲▼╔]/g)).toEqual(['►', '▲']);
  await hint(screen);
  expect(screen.text.match(/[►▲▼╔]/g)).toEqual(['▼', '╔']);
});

test.each([
  [0.998, '99%'],
  [0.002, '1%'],
])('a chance of %d reads %s all over an analysis, as it is no certainty', async (chance, shown) => {
  const screen = await screenWith();
  await screen.press('a');
  const query = screen.app.awaited;
  const goals = [{ kind: 'turn', after: 1, column: 3, empty: 0 }];
  await screen.do('answer', {
    query,
    finding: [{ moves: [move(3, 0)], chance, goals }],
  });
  expect(screen.text.match(/\d+%/g)).toEqual([shown, shown]);
});

test('a pause hides every card and stops the clock', async () => {
  const screen = await screenWith();
  await screen.press('41');
  const { text } = screen;
  expect(text).toMatch(LABEL);
  await screen.press('p');
  await screen.wait(60_000);
  expect(screen.text).toContain('Paused');
  expect(screen.text).not.toMatch(LABEL);
  await screen.press('⎋');
  expect(screen.text).toBe(text);
});

test('a window that is too small names the line mode, takes no move and loses nothing', async () => {
  const screen = await screenWith();
  await screen.press('41');
  const { text } = screen;
  await screen.resize(39, 14);
  await screen.press('d');
  expect(screen.words).toMatch(/too small.*--plain/);
  await screen.resize(1, 1);
  expect(screen.lines).toHaveLength(1);
  await screen.resize(80, 24);
  expect(screen.text).toBe(text);
});

test('every row of a wrapped message has its ground', async () => {
  const screen = await screenWith(gameOf(STUCK), { colours: 3 });
  const message = screen.rows().slice(screen.find('You are stuck')[1], -1);
  expect(message.length).toBeGreaterThan(1);
  // Code 49 ends a ground, which only the end of a row may do.
  expect(message.filter((row) => /\[49m.*[a-z]{2}/.test(row))).toEqual([]);
});

test('a seed that is too long for the status bar is cut short, and says so', async () => {
  const screen = await screenWith(dealGame({ seed: 'w'.repeat(64), suits: 1 }));
  expect(screen.lines[0]).toMatch(/^ seed w{41}\.\.\. +Score 20000/);
});

test('a seed reaches the screen as text only', async () => {
  const screen = await screenWith(dealGame({ seed: 'a\u202eb{undo}', suits: 1 }));
  expect(screen.lines[0]).toContain('seed a?b{undo}');
});

test.each([
  ['a deal', undefined, 'd'],
  ['a finished suit', startGame(position(['KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H', 'AH', '2C'])), '21'],
  ['a win', gameOf(ONE_MOVE_LEFT), '83'],
])('the animation of %s stays in the window, and ends by itself or at once on a key', async (_, game, keys) => {
  const played = async (animation) => {
    const screen = await screenWith(game, { settings: { animation, scoring: 'classic', hideScore: true } });
    await screen.press(keys);
    await screen.wait(150);
    return screen;
  };
  const [still, waited, hurried] = [await played(false), await played(true), await played(true)];
  expect(waited.text).not.toBe(still.text);
  // No card flies while there is a dialog to pass behind.
  expect(waited.text).not.toContain('╭─ Spider');
  await hurried.take({ kind: 'paste', text: '' });
  expect(hurried.text).toBe(still.text);
  for (let frame = 0; frame < 8; frame++) {
    await waited.wait(250);
    expect(waited.lines.filter((line) => line.length > 80)).toEqual([]);
  }
  expect(waited.text).toBe(still.text);
});

test('a tick of the clock changes only its own row', async () => {
  const screen = await screenWith(undefined, { colours: 3 });
  await screen.press('41');
  const [, ...before] = screen.rows();
  for (const time of [/19999 {2}Moves 1 {2}0:01$/, /19998 {2}Moves 1 {2}0:02$/]) {
    await screen.wait(1000);
    expect(screen.lines[0]).toMatch(time);
  }
  const ticked = screen.rows();
  expect(ticked.slice(1)).toEqual(before);
  await screen.press('→←');
  expect(screen.rows()).toEqual(ticked);
});
