import { describe, expect, test } from 'vitest';
import { lineOf, startGame } from '../../src/game/game.js';
import { formatMove } from '../../src/notation/moves.js';
import { appWith } from '../support/app.js';
import { after, gameOf, MIXED } from '../support/games.js';
import { position } from '../support/positions.js';

const TABLE = startGame(
  position(['2C | 9S 8S 7S', '9H', 'TS', '', 'KD', 'KD', 'KD', 'KD', 'KD', 'TH'], {
    stock: 'AC '.repeat(10),
    relaxed: true,
  }),
);
const line = (app) => lineOf(app.game).map(formatMove).join(' ');

test.each([
  ['⏎→→⏎', '1-3x3'],
  [' ← ', '1-10x3'],
  ['12', '1-2x2'],
  ['10', '1-10x3'],
  ['14', '1-4x3'],
  ['1↓4', '1-4x2'],
  ['1↓↓↓↓↓↑4', '1-4x2'],
  ['↓↓⏎→→→⏎', '1-4x1'],
  ['1↓↓3', '1-3x3'],
  ['11', '1-3x3'],
  ['⏎⏎', '1-3x3'],
  ['1⎋23', '2-3x1'],
  ['1523', '2-3x1'],
  ['1d', 'deal'],
  ['h→⏎→⏎', '2-3x1'],
  ['p13d⎋', ''],
])('the keys %s play "%s"', (keys, moves) => {
  const app = appWith(TABLE);
  app.press(keys);
  expect(line(app)).toBe(moves);
});

test('↑ past the run takes mixed suits to an empty column', () => {
  const app = appWith(gameOf(MIXED));
  app.press('1↑4');
  expect(app.game.position.columns[3].up).toEqual(['8H', '7S']);
});

test('the columns that take the held cards are marked, in suit twice', () => {
  const app = appWith(TABLE);
  app.press('1');
  expect(app.lines[1].trim().split(/\s+/)).toEqual(['[1]', '2+', '3++', '4+', '5', '6', '7', '8', '9', '0+']);
});

test('the message names the places for all the held cards before those for some', () => {
  const advice = (columns) => {
    const app = appWith(startGame(position([...columns, ...Array(7).fill('KD')])));
    app.press('1');
    return app.lines[22];
  };
  expect(advice(['9S 8S', '9S', 'TH'])).toBe(' Holding 9♠ 8♠. Put down on column 3.');
  expect(advice(['9S 8S', '9S', '2H'])).toBe(' Holding 9♠ 8♠. Some of them fit on column 2.');
});

test('vim keys move the cursor and put the hint on H', () => {
  const app = appWith(TABLE, { settings: { vimKeys: true } });
  app.press('j⏎llllh⏎H');
  expect([line(app), app.model.insight.query.topic]).toEqual(['1-4x2', 'hint']);
});

describe('the mouse', () => {
  const click = (x, y) => [
    ['press', x, y],
    ['release', x, y],
  ];
  test.each([
    ['click and click', [...click(3, 3), ...click(19, 15)], '1-3x3'],
    ['a click on part of a run', [...click(3, 4), ...click(27, 3)], '1-4x2'],
    ['a click on a face-down card takes the run', [...click(3, 2), ...click(27, 3)], '1-4x3'],
    [
      'a drag',
      [
        ['press', 3, 5],
        ['drag', 12, 6],
        ['drag', 27, 6],
        ['release', 27, 6],
      ],
      '1-4x1',
    ],
    ['a drag that comes back', [['press', 3, 3], ['drag', 12, 6], ['release', 3, 3], ...click(19, 3)], ''],
    ['a double click', [...click(3, 3), ...click(3, 3)], '1-3x3'],
    ['a click on the stock', click(76, 21), 'deal'],
    ['a click on a key', click(28, 23), 'deal'],
    ['a right click puts back', [...click(3, 3), ['other-press', 3, 3], ...click(19, 3)], ''],
  ])('%s', (_, gestures, moves) => {
    const app = appWith(TABLE);
    for (const gesture of gestures) app.mouse(...gesture);
    expect(line(app)).toBe(moves);
  });

  test('a slow second click puts the cards back', () => {
    const app = appWith(TABLE);
    app.mouse('press', 3, 3);
    app.wait(900);
    app.mouse('press', 3, 3);
    expect([line(app), app.text.includes('Holding')]).toEqual(['', false]);
  });
});

describe('a new game', () => {
  test.each([
    ['n⏎', { seed: '777', start: { suits: 4 } }],
    ['n2↓42⏎', { seed: '42', start: { suits: 2 } }],
    ['n→↓Quick Fox⏎', { seed: 'quick fox', start: { suits: 1 } }],
    ['n↓↓ ↓ ⏎', { seed: '2026-12-25', start: { relaxed: true } }],
  ])('%s', (keys, game) => {
    const app = appWith();
    app.press(keys);
    expect(app.game).toMatchObject(game);
  });

  test('a bad seed is refused in the form, and a paste goes only there', () => {
    const app = appWith();
    app.screen.take({ kind: 'paste', text: 'd41' });
    app.press('n');
    app.screen.take({ kind: 'paste', text: 'pysol:\x1b[2J' });
    app.press('⏎');
    expect(app.text).toMatch(/pysol:\?\[2J[\s\S]*The seed holds a control character/);
    expect(app.game.moveCount).toBe(0);
  });
});

test('an option takes effect at once, and only that one is remembered', () => {
  const app = appWith();
  app.press('o↓↓↓↓→o');
  expect(app.lines[0]).toContain('Score 500');
  expect(app.effects).toEqual([{ kind: 'remember', change: { scoring: 'classic' } }]);
});

test('a replay steps, jumps, plays, and is taken over from any move', () => {
  const app = appWith(after(appWith().game, '4-1 8-10 deal deal deal'), { origin: 'file' });
  const at = (keys) => {
    app.press(keys);
    return app.model.replay.index;
  };
  app.do('open', { id: app.model.attempt.id, purpose: 'replay' });
  expect(['←', '→→', '4⏎', 'du', '99⏎'].map(at)).toEqual([0, 2, 4, 4, 5]);
  app.press(' ');
  app.do('step');
  expect(at('x→')).toBe(2);
  app.press('⏎d');
  expect(line(app)).toBe('4-1x1 8-10x1 deal');
});

test.each(['', '?', 'p', 'n', 'R', 'g', 't', 'o', '4'])('q quits at once after "%s"', (keys) => {
  expect(appWith().press(`${keys}q`)).toBe(true);
});
