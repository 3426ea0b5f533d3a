import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/starting.js';
import { DEFAULT_SETTINGS } from '../../src/app/settings.js';
import { startGame } from '../../src/game/game.js';
import { cardLabel } from '../../src/notation/cards.js';
import { lookOf } from '../../src/screen/look.js';
import { openPage } from '../../src/screen/pages/pages.js';
import { lineWidth } from '../../src/screen/picture.js';
import { sceneOf } from '../../src/screen/scene.js';
import { appWith } from '../support/app.js';
import { after, anyWalk, gameOf, ONE_MOVE_LEFT, SEEDED, tallGame } from '../support/games.js';
import { FIXTURES, position } from '../support/positions.js';

const CROWDED = after(dealGame({ seed: '42', suits: 4 }), '4-1 8-10 9-7 3-5 deal deal deal deal');
const firstColumn = (app) =>
  app.lines
    .slice(2, 20)
    .map((line) => line.slice(1, 8))
    .join('\n');

const suggest = (app) => {
  app.press('h');
  const finding = [{ move: { kind: 'cards', from: 3, to: 0, count: 1 }, reason: { code: 'turns', column: 3 } }];
  app.do('answer', { query: app.model.insight.query, answer: { topic: 'hint', finding } });
};

const review = (app) => {
  app.press('v');
  const verdicts = [...Array(5).fill('won'), 'unknown', 'unknown', 'lost', 'lost'];
  const finding = { verdicts, lastWinnable: 4, line: [{ kind: 'cards', from: 4, to: 6, count: 1 }] };
  app.do('answer', { query: app.model.insight.query, answer: { topic: 'review', finding } });
};

test.each([
  ['deal', undefined, ''],
  ['deal-120x40', undefined, '', { width: 120, height: 40 }],
  ['crowded', CROWDED, 'd'],
  ['crowded-200x60', CROWDED, '', { width: 200, height: 60 }],
  ['held', undefined, '1→'],
  ['held-ascii', CROWDED, '8', { settings: { ascii: true } }],
  ['hint', undefined, suggest],
  ['tall', tallGame(60), '41u⎋', {}],
  ['help', undefined, '?'],
  ['new-game', undefined, 'n↓web'],
  ['statistics', undefined, '41t'],
  ['review', CROWDED, review],
  ['win', gameOf(ONE_MOVE_LEFT), '83', { origin: 'file' }],
])('golden frame: %s', async (name, game, steps, options) => {
  const app = appWith(game, options);
  if (typeof steps === 'string') app.press(steps);
  else steps(app);
  await expect(`${app.text}\n`).toMatchFileSnapshot(`../fixtures/frames/${name}.txt`);
});

test('nothing is drawn outside the window, on any screen at any size', () => {
  const sizes = fc.record({ width: fc.integer({ min: 80, max: 210 }), height: fc.integer({ min: 24, max: 62 }) });
  const games = fc.oneof(
    anyWalk.map((walk) => walk.at(-1)),
    fc.integer({ min: 1, max: 90 }).map(tallGame),
  );
  const seeds = fc.constantFrom('1', '蜘蛛'.repeat(32), 'w'.repeat(64));
  const check = (game, seed, size, ascii) => {
    const { model } = appWith({ ...game, seed });
    const board = {
      model,
      view: { cursor: 0 },
      size,
      now: 0,
      look: lookOf({ ...DEFAULT_SETTINGS, ascii }, { colours: 3, unicode: true }),
    };
    const pages = ['help', 'pause', 'restart', 'options', 'games', 'new'].map((kind) => ({
      ...board,
      view: openPage(board, kind).view,
    }));
    for (const { x, y, lines } of [board, ...pages].flatMap((stage) => sceneOf(stage).sprites)) {
      const outside =
        x < 0 || y < 0 || y + lines.length > size.height || x + Math.max(...lines.map(lineWidth)) > size.width;
      expect(outside).toBe(false);
    }
  };
  fc.assert(fc.property(games, seeds, fc.oneof(fc.constant({ width: 80, height: 24 }), sizes), fc.boolean(), check), {
    ...SEEDED,
    numRuns: 100,
  });
});

describe('tall columns at 80x24', () => {
  const readable = (game, ascii) => {
    const labels = firstColumn(appWith(game, { settings: { ascii } })).match(/(10|[2-9AJQK])[SHDC♠♥♦♣]/g);
    expect(labels).toEqual(game.position.columns[0].up.map((card) => cardLabel(card, ascii)));
  };

  test.each([true, false])('show all of 27 face-up cards (ASCII %s)', (ascii) => {
    for (let count = 1; count <= 27; count++) readable(tallGame(count), ascii);
  });

  test('as in the reference position', () => {
    readable(gameOf(readFileSync(`${FIXTURES}positions/tall-32.spider`)), true);
  });

  test('mark what they leave out, spell it out, and always show the open end', () => {
    const game = tallGame(60);
    const app = appWith(game);
    const hidden = Number(/\+(\d+)/.exec(firstColumn(app))[1]);
    const spelled = app.words.match(/(10|[2-9AJQK])[♠♥♦♣]/g);
    expect(spelled).toHaveLength(hidden);
    expect([...spelled, ...firstColumn(app).match(/(10|[2-9AJQK])[♠♥♦♣]/g)]).toEqual(
      game.position.columns[0].up.map((card) => cardLabel(card, false)),
    );
  });

  test('fold covered runs before pairing cards', () => {
    const game = startGame(position(['2C 2C | KD QD JD TD 9D 8D 7D 6D 5D 4D 3D AC JC TC 9C 8C 7C 6C 5H']));
    expect(firstColumn(appWith(game))).toMatch(/ 2 .*\n╭K-3♦┄╮\n╭A♣┄┄┄╮\n╭J♣/);
  });
});

test('with --ascii every screen is 7-bit', () => {
  for (const keys of ['', '1', '41', '41u', '?', 'p', 'n', 'R', 'g', '41t', 'o', suggest, review]) {
    const app = appWith(keys === review ? CROWDED : undefined, { unicode: false });
    if (typeof keys === 'string') app.press(keys);
    else keys(app);
    expect(app.text).toMatch(/^[\n -~]+$/);
  }
});

test('without colour, covered, movable, held and changed cards still differ', () => {
  const app = appWith(startGame(position(['KD 9S 8S', '7S'])), { colours: 0 });
  app.press('211↓');
  expect(firstColumn(app).split('\n').slice(0, 4)).toEqual(['╭K♦┄┄┄╮', '╭9♠───╮', '┏8♠━━━┓', '┏7♠━━•┓']);
});

test('a window that is too small gets a message, takes no move and loses nothing', () => {
  const app = appWith();
  app.press('41');
  const { text } = app;
  app.screen.resize({ width: 40, height: 10 });
  app.press('d');
  expect(app.text).toContain('too small');
  app.screen.resize({ width: 1, height: 1 });
  expect(app.lines).toHaveLength(1);
  app.screen.resize({ width: 80, height: 24 });
  expect(app.text).toBe(text);
});

test('a seed reaches the screen as text only', () => {
  expect(appWith(dealGame({ seed: 'a\u202eb{undo}', suits: 1 })).lines[0]).toContain('seed a?b{undo}');
});

describe('animation', () => {
  test.each([
    ['a deal', undefined, 'd'],
    ['a finished suit', startGame(position(['KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H', 'AH', '2C'])), '21'],
    ['a win', gameOf(ONE_MOVE_LEFT), '83'],
  ])('of %s ends by itself, or at once on a key', (_, game, keys) => {
    const [still, waited, hurried] = [false, true, true].map((animation) =>
      appWith(game, { settings: { animation, scoring: 'classic' } }),
    );
    for (const app of [still, waited, hurried]) {
      app.press(keys);
      app.wait(150);
    }
    expect(waited.text).not.toBe(still.text);
    hurried.press('x');
    expect(hurried.text).toBe(still.text);
    for (const app of [still, waited]) app.wait(5000);
    expect(waited.text).toBe(still.text);
  });
});
