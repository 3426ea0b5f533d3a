import { describe, expect, test } from 'vitest';
import { COMMANDS, GROUPS } from '../../src/app/commands.js';
import { dealGame } from '../../src/app/play/deals.js';
import { lineOf, startGame } from '../../src/game/game.js';
import { formatMove } from '../../src/notation/moves.js';
import { actsOnce, isEscapeCostly } from '../../src/tui/keys.js';
import { gameOf, MIXED } from '../support/games.js';
import { position } from '../support/positions.js';
import { screenWith } from '../support/screen.js';

const TABLE = startGame(
  position(['2C | 9S 8S 7S', '9H', 'TS', '', 'KD', 'KD', 'KD', 'KD', 'KD', 'TH'], {
    stock: 'AC '.repeat(10),
    relaxed: true,
  }),
);
const line = ({ app }) => lineOf(app.game).map(formatMove).join(' ');
const key = (name) => ({ kind: 'key', key: name });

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
  ['p13d⎋', ''],
  ['23dz', '2-3x1'],
  ['23d⌫', '2-3x1'],
  ['2334d[', '2-3x1 3-4x1'],
  ['2334d[[]', '2-3x1 3-4x1 deal'],
  ['⇥↓↓⏎', 'deal'],
  ['23⇥u', ''],
  // Caps Lock, a Russian keyboard, letters of the digit row, and punctuation that is no digit here.
  ['23DU', '2-3x1'],
  ['23вг', '2-3x1'],
  ['éš', '2-3x1'],
  ["2'-!3", '2-3x1'],
])('the keys %s play "%s"', async (keys, moves) => {
  const screen = await screenWith(TABLE);
  await screen.press(keys);
  expect(line(screen)).toBe(moves);
});

test('no two commands of the menu share a key', () => {
  const keys = GROUPS.flatMap(([, ...names]) => names.flatMap((name) => COMMANDS[name].keys));
  expect(keys).toEqual([...new Set(keys)]);
});

test.each([
  ['f1', 'How to play'],
  ['f2', 'New game'],
  ['x', '"x" does nothing here. Press ? for the keys.'],
  ['{', '"{" does nothing here.'],
  ['\u202e', '"?" does nothing here.'],
])('%j shows "%s" and moves nothing', async (name, shown) => {
  const screen = await screenWith(TABLE);
  await screen.take(key(name));
  expect([screen.text.includes(shown), line(screen)]).toEqual([true, '']);
});

test('↑ past the run takes mixed suits to an empty column', async () => {
  const screen = await screenWith(gameOf(MIXED));
  await screen.press('1↑4');
  expect(screen.app.game.position.columns[3].up).toEqual(['8H', '7S']);
});

test('the columns that take the held cards are marked, in suit twice', async () => {
  const screen = await screenWith(TABLE);
  await screen.press('1');
  expect(screen.lines[1].trim().split(/\s+/)).toEqual(['[1]', '2+', '3++', '4+', '5', '6', '7', '8', '9', '10+']);
});

test.each([
  [['9S 8S', '9S', 'TH'], 'Holding 9♠ 8♠. Put down on column 3.'],
  [['9S 8S', '9S', '2H'], 'Holding 9♠ 8♠. Some of them fit on column 2.'],
  [['9S 8H', '9C', 'TS'], 'Holding 8♥. Put down on column 2.'],
])('the message names the places for all the held cards before those for some: %j', async (columns, advice) => {
  const screen = await screenWith(startGame(position([...columns, ...Array(7).fill('KD')])));
  await screen.press('1');
  expect(screen.lines[22].trim()).toBe(advice);
});

test('vim keys move the cursor and put the hint on H', async () => {
  const screen = await screenWith(TABLE, { settings: { vimKeys: true } });
  expect(screen.text).toContain('H hint');
  await screen.press('j⏎llllh⏎H');
  expect([line(screen), screen.app.awaited.topic]).toEqual(['1-4x2', 'hint']);
});

test('with vim keys, j and k still name ranks', async () => {
  const screen = await screenWith(TABLE, { settings: { vimKeys: true } });
  await screen.press('/k');
  expect(screen.app.model.litRank).toBe(13);
});

describe('keys take effect in the order typed', () => {
  test('a hint is played before the deal that follows it', async () => {
    const screen = await screenWith();
    await screen.press('h⏎d');
    expect(line(screen)).toBe('');
    await screen.think();
    expect(line(screen)).toMatch(/^\d+-\d+x1 deal$/);
  });

  test('Esc stops a wait, and after a long one it drops the keys that were waiting', async () => {
    const screen = await screenWith();
    await screen.press('h⎋41');
    expect(line(screen)).toBe('4-1x1');
    await screen.press('hd');
    await screen.wait(5000);
    await screen.press('⎋');
    expect([line(screen), screen.app.awaited]).toEqual(['4-1x1', undefined]);
  });

  test('a click stops a wait that a click began', async () => {
    const screen = await screenWith();
    await screen.click('hint');
    await screen.click('no thanks');
    expect(screen.app.awaited).toBeUndefined();
  });

  test('an arrow after a hint puts it away, so that Enter picks up', async () => {
    const screen = await screenWith();
    await screen.press('h→→→⏎←←←⏎');
    await screen.think();
    expect(line(screen)).toBe('4-1x1');
  });
});

test.each(['', '?', 'p', 'R', 'g', 't', 'o', '4', '⇥', 'e', 'c', 'y', 'h'])(
  'q quits at once after "%s"',
  async (keys) => {
    const screen = await screenWith();
    await screen.press(`${keys}q`);
    expect(screen.reactions.some(({ quit }) => quit)).toBe(true);
  },
);

describe('the mouse', () => {
  const click = (x, y) => [
    ['press', x, y],
    ['release', x, y],
  ];
  const drag = (from, ...way) => [
    ['press', ...from],
    ...way.map((place) => ['drag', ...place]),
    ['release', ...way.at(-1)],
  ];
  test.each([
    ['click and click', [...click(3, 3), ...click(19, 15)], '1-3x3'],
    ['a click on part of a run', [...click(3, 4), ...click(27, 3)], '1-4x2'],
    ['a click on a face-down card takes the run', [...click(3, 2), ...click(27, 3)], '1-4x3'],
    ['a drag', drag([3, 5], [12, 6], [27, 6]), '1-4x1'],
    ['a drag that comes back', [...drag([3, 3], [12, 6], [3, 3]), ...click(19, 3)], ''],
    ['a double click', [...click(3, 3), ...click(3, 3)], '1-3x3'],
    ['a click on the stock', click(76, 21), 'deal'],
    ['a right click puts back', [...click(3, 3), ['other-press', 3, 3], ...click(19, 3)], ''],
    ['the wheel takes fewer cards', [...click(3, 3), ['wheel-down', 3, 3], ...click(27, 3)], '1-4x2'],
    [
      'a click meets the layout that the one before it made',
      [...click(11, 2), ...click(19, 2), ...click(19, 3), ...click(27, 2)],
      '2-3x1 3-4x1',
    ],
  ])('%s', async (_, gestures, moves) => {
    const screen = await screenWith(TABLE);
    await screen.mouse(...gestures);
    expect(line(screen)).toBe(moves);
  });

  test('a slow second click puts the cards back', async () => {
    const screen = await screenWith(TABLE);
    await screen.mouse(['press', 3, 3]);
    await screen.wait(900);
    await screen.mouse(['press', 3, 3]);
    expect([line(screen), screen.text.includes('Holding')]).toEqual(['', false]);
  });

  test.each(['deals', 'd deal'])('a double click on "%s" deals once, and a later click again', async (place) => {
    const screen = await screenWith();
    await screen.click(place);
    await screen.click(place);
    expect(line(screen)).toBe('deal');
    await screen.wait(900);
    await screen.click(place);
    expect(line(screen)).toBe('deal deal');
  });

  test('a dragged card leaves its column', async () => {
    const screen = await screenWith(TABLE);
    await screen.mouse(['press', ...screen.find('9♥')], ['drag', 40, 12]);
    expect(screen.lines.slice(0, 20).flatMap((row, y) => (row.includes('9♥') ? y : []))).toEqual([12]);
  });

  test('with the option, a single click sends a card to its best place, and a drag still goes where it is dropped', async () => {
    const screen = await screenWith(TABLE, { settings: { singleClick: true } });
    await screen.mouse(...click(3, 3), ...drag([11, 2], [20, 9], [27, 9]));
    expect(line(screen)).toBe('1-3x3 2-4x1');
  });

  test.each([
    [40, 14],
    [45, 30],
    [120, 15],
    [200, 60],
  ])('plays, deals and reaches the end of the menu at %ix%i', async (width, height) => {
    const screen = await screenWith(undefined, { width, height });
    await screen.click('4♠');
    await screen.mouse(...click(screen.find('5♠')[0], 4));
    await screen.mouse(...click(screen.find('╭╭╭╭')[0], screen.find('╭╭╭╭')[1]));
    expect(line(screen)).toBe('4-1x1 deal');
    await screen.click('menu');
    for (let pages = 0; pages < 4 && !screen.text.includes('Show me'); pages++) await screen.click('▼');
    await screen.click('Show me');
    expect(screen.app.model.attempt.helped).toBe(true);
  });
});

test.each([
  ['', 'd', false, true],
  ['', 'в', false, true],
  ['', 'u', false, false],
  ['', 'enter', false, true],
  ['', '4', false, false],
  ['', 'enter', true, true],
  ['', '4', true, true],
  ['g', 'x', false, true],
  ['n↓', 'd', false, false],
])('after %j, holding %s (no undo: %s) counts as one press: %s', async (keys, key, noUndo, once) => {
  const screen = await screenWith(dealGame({ seed: '42', suits: 4, noUndo }));
  await screen.press(keys);
  expect(actsOnce(screen.state, key)).toBe(once);
});

test.each([
  ['', false, false],
  ['i', false, true],
  ['l↓⏎', false, true],
  ['o', false, false],
  ['o', true, true],
])('after %j (no undo: %s), a stray Esc would be costly: %s', async (keys, noUndo, costly) => {
  const screen = await screenWith(dealGame({ seed: '42', suits: 4, noUndo }));
  await screen.press(keys);
  expect(isEscapeCostly(screen.state)).toBe(costly);
});

describe('with no undo, a deal straight after a deal', () => {
  async function dealtThen(...pauses) {
    const screen = await screenWith(dealGame({ seed: '42', suits: 4, noUndo: true }));
    await screen.press('d');
    for (const pause of pauses) {
      await screen.wait(pause);
      await screen.press('d');
    }
    return screen;
  }

  test('asks for another key, however long the first is held', async () => {
    const screen = await dealtThen(1000, ...Array(8).fill(350));
    expect(line(screen)).toBe('deal');
    await screen.press('y');
    expect(line(screen)).toBe('deal deal');
  });

  test('needs no question after a while', async () => expect(line(await dealtThen(3000))).toBe('deal deal'));
});

describe('a key that would take the game out of the records', () => {
  test.each(['w', 'b', 's', 'ww', '⇥w'])('asks first, and the next keys do their own job: %s', async (keys) => {
    const screen = await screenWith();
    await screen.press(`41${keys}`);
    expect(screen.words).toContain('no longer count in your records');
    await screen.press('80');
    expect(line(screen)).toBe('4-1x1 8-10x1');
    expect(screen.app.model.attempt.helped).toBe(false);
    expect(screen.words).not.toContain('records');
  });

  test('asks in a review too', async () => {
    const screen = await screenWith();
    await screen.press('41v');
    await screen.think();
    await screen.press('vvv');
    expect(screen.words).toMatch(/^ Review .*no longer count in your records/);
    await screen.click('go on');
    expect(screen.app.awaited.topic).toBe('hindsight');
  });

  test('asks once in a game', async () => {
    const screen = await screenWith();
    await screen.press('41wy⎋s');
    expect(screen.app.awaited.topic).toBe('show');
  });

  test('does not ask in a game that is outside them already', async () => {
    const screen = await screenWith(TABLE);
    await screen.press('w');
    expect(screen.app.model.attempt.helped).toBe(true);
  });
});
