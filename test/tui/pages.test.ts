import { describe, expect, test } from 'vitest';
import { queued } from '../../src/app/assist/queue.js';
import { COMMANDS } from '../../src/app/commands.js';
import { dealGame } from '../../src/app/play/deals.js';
import { describeToldPlan } from '../../src/app/words/hint.js';
import { withCards } from '../../src/app/words/voice.js';
import { lineOf } from '../../src/game/game.js';
import { cardLabel } from '../../src/notation/cards.js';
import { formatMove } from '../../src/notation/moves.js';
import { findingFor } from '../support/app.js';
import { after, gameOf, ONE_MOVE_LEFT, STUCK } from '../support/games.js';
import { screenWith } from '../support/screen.js';

const line = ({ app }) => lineOf(app.game).map(formatMove).join(' ');

test.each(['⇥', '?'])('%s lists every command with its key', async (key) => {
  const screen = await screenWith(undefined, { height: 50 });
  await screen.press(key);
  const missing = Object.values(COMMANDS).filter(
    ({ keys, menu }) =>
      menu && !new RegExp(` \\x${keys[0].charCodeAt(0).toString(16)}( \\w+)? ${menu.slice(0, 4)}`).test(screen.words),
  );
  expect(missing).toEqual([]);
});

test.each([40, 80])('a long message leaves Undo on the key bar, %i wide', async (width) => {
  const screen = await screenWith(gameOf(STUCK), { width, height: 14 });
  expect(screen.words).toMatch(/You are stuck.*for a new game\./);
  expect(screen.lines.at(-1)).toMatch(/u undo.*Tab menu/);
});

test('a first launch offers harder games, and a later one does not', async () => {
  const game = dealGame({ seed: '1', suits: 1 });
  expect((await screenWith(game)).text).not.toContain('[4 suits]');
  const screen = await screenWith(game, { firstLaunch: true });
  expect(screen.words).toMatch(/mouse.*\[2 suits\] \[4 suits\]/);
  await screen.click('[4 suits]');
  expect(screen.app.game.start.suits).toBe(4);
});

test('a text that does not fit scrolls to its end, and comes back at once', async () => {
  const screen = await screenWith(undefined, { width: 40, height: 14 });
  await screen.press('?');
  const top = screen.text;
  await screen.press('↓'.repeat(200));
  expect(screen.words).toContain('the game as helped');
  const bottom = screen.text;
  await screen.press('↑');
  expect(screen.text).not.toBe(bottom);
  await screen.take({ kind: 'key', key: 'home' });
  expect(screen.text).toBe(top);
});

test.each([
  ['p', true],
  ['⇥', true],
  ['c', true],
  ['e', false],
  ['/', false],
])('the page on %s stops the clock only if it hides the cards', async (key, hides) => {
  const screen = await screenWith();
  await screen.press(`41${key}`);
  await screen.wait(3000);
  expect([screen.text.includes('Q♣'), screen.app.model.attempt.milliseconds]).toEqual([!hides, hides ? 0 : 3000]);
});

describe('a new game', () => {
  test.each([
    ['n⏎', { seed: '777', start: { suits: 4 } }],
    ['n2↓42⏎', { seed: '42', start: { suits: 2 } }],
    ['n3⏎', { start: { suits: 3 } }],
    ['n→↓Quick Fox⏎', { seed: 'quick fox', start: { suits: 1 } }],
    ['nqueen⏎', { seed: 'queen' }],
    ['n↓↓↓Quiet⏎', { seed: 'quiet' }],
    ['nйод⏎', { seed: 'йод' }],
    ['n↑⏎ ↓ ⏎', { seed: '2026-12-25', start: { relaxed: true } }],
    ['n↑⏎↓↓↓ ⏎', { noUndo: true }],
    ['n↑⏎7↑↑ ⏎', { kpat: 7, start: { relaxed: true } }],
  ])('%s', async (keys, game) => {
    const screen = await screenWith();
    await screen.press(keys);
    expect(screen.app.game).toMatchObject(game);
  });

  test('of a difficulty is drawn by the worker', async () => {
    const screen = await screenWith();
    await screen.press('n↓↓←⏎');
    expect(screen.app.awaited).toMatchObject({ difficulty: 'hard' });
  });

  test('a bad seed is refused in the form, and a paste goes only there', async () => {
    const screen = await screenWith();
    await screen.take({ kind: 'paste', text: 'd41' });
    await screen.press('n');
    await screen.take({ kind: 'paste', text: 'pysol:\x1b[2J' });
    await screen.press('⏎');
    expect(screen.text).toMatch(/pysol:\?\[2J[\s\S]*The seed holds a control character/);
    expect(screen.app.game.moveCount).toBe(0);
  });

  test('can be chosen with the mouse alone', async () => {
    const screen = await screenWith();
    for (const text of ['menu', 'New game', 'Suits', 'More', 'More', 'No undo', 'No undo', 'Enter deal'])
      await screen.click(text);
    expect(screen.app.game).toMatchObject({ noUndo: true, start: { suits: 1 } });
  });
});

test('an option takes effect at once, and only that one is remembered', async () => {
  const screen = await screenWith();
  await screen.press('o↓↓↓↓→o');
  expect(screen.lines[0]).toContain('Score 500');
  expect(screen.app.effects).toEqual([{ kind: 'remember', change: { scoring: 'classic' } }]);
});

test('the score and the clock can be hidden, until the win', async () => {
  const screen = await screenWith(gameOf(ONE_MOVE_LEFT), { settings: { hideScore: true } });
  expect(screen.text).not.toMatch(/Score|0:00/);
  await screen.press('83');
  expect(screen.text).toMatch(/You won[\s\S]*Score 20000/);
});

test('the win screen copies its line, and deals the same cards again', async () => {
  const screen = await screenWith(gameOf(ONE_MOVE_LEFT));
  await screen.press('83');
  await screen.click('copy line');
  expect(screen.reactions.find(({ copy }) => copy).copy).toMatch(/^Spider, 1 suit: won in 0:00, 1 move/);
  await screen.click('same deal');
  expect(screen.app.game.position).toEqual(gameOf(ONE_MOVE_LEFT).position);
});

test.each([
  ['41txy', true],
  ['41txn', false],
  ['41tx⏎', false],
])('the statistics start afresh only after a yes: %s', async (keys, reset) => {
  const screen = await screenWith();
  await screen.press(keys);
  expect(screen.app.effects.some(({ kind }) => kind === 'reset-statistics')).toBe(reset);
});

test.each([
  ['y⏎', '2026-12-25', 4],
  ['y→↓⏎', '2026-12-25', 4],
  ['y←↑s⏎', '2026-12-17', 1],
])('the calendar deals a day that has come: %s', async (keys, seed, suits) => {
  const screen = await screenWith();
  await screen.press(keys);
  expect(screen.app.game).toMatchObject({ seed, start: { suits } });
});

test('exploring shows the place under the cursor, and jumps to it', async () => {
  const screen = await screenWith();
  await screen.press('41du80e');
  expect(screen.words).toMatch(/Line 1 2 43 0 0 ► Line 2 • 2 42 0 0/);
  expect(screen.text).not.toContain('J♣');
  await screen.press('↑');
  expect([screen.text.includes('3♣'), line(screen)]).toEqual([true, '4-1x1 8-10x1']);
  await screen.press('⏎');
  expect([line(screen), screen.app.model.attempt.helped]).toEqual(['4-1x1 deal', false]);
});

describe('counting', () => {
  test('stays beside the board in a wide window, and follows the play', async () => {
    const screen = await screenWith(undefined, { width: 120, height: 30 });
    await screen.press('c');
    expect(screen.text).toContain('94 cards are unseen');
    await screen.press('d');
    expect(screen.text).toContain('84 cards are unseen');
    await screen.press('c');
    expect(screen.text).not.toContain('unseen');
  });

  test('lights up a rank, which stays lit while cards move', async () => {
    const screen = await screenWith();
    await screen.press('/q41');
    expect(screen.text.match(/◆[\dAJQK]+[♠♥♦♣]/g)).toEqual(['◆Q♥', '◆Q♣']);
    await screen.press('⎋c');
    await screen.click('10');
    expect(screen.text.match(/◆[\dAJQK]+[♠♥♦♣]/g)).toEqual(['◆10♣']);
  });
});

test('a replay steps, jumps, plays, and is taken over from any move', async () => {
  const screen = await screenWith(after(dealGame({ seed: '42', suits: 4 }), '4-1 8-10 deal deal deal'), {
    origin: 'file',
  });
  const at = async (keys) => {
    await screen.press(keys);
    return screen.app.mode.index;
  };
  await screen.do('open', { id: screen.app.model.attempt.id, purpose: 'replay' });
  const reached = [];
  for (const keys of ['←', '→→', '4⏎', 'du', '99⏎']) reached.push(await at(keys));
  expect(reached).toEqual([0, 2, 4, 4, 5]);
  await screen.press(' ');
  await screen.do('step');
  expect(await at('x→')).toBe(2);
  await screen.press('⏎d');
  expect(line(screen)).toBe('4-1x1 8-10x1 deal');
});

test('an analysis lists plans, and plays the one that is clicked', async () => {
  const screen = await screenWith();
  await screen.press('a');
  await screen.think();
  const { plans } = screen.app.mode;
  await screen.click(withCards(describeToldPlan(plans[1]), (card) => cardLabel(card, false)));
  await screen.click('play it');
  expect(lineOf(screen.app.game)).toEqual(plans[1].moves.slice(0, 1));
});

test('by mouse alone, a review goes to a mistake, shows the better plan, and sets it up to be tried again', async () => {
  const screen = await screenWith();
  await screen.press('ddv');
  await screen.think();
  await screen.click('summary');
  expect(screen.words).toMatch(/Accuracy \d+.*began at \d+%/);
  await screen.click('next mistake');
  await screen.click('tell me');
  expect(screen.words).toMatch(/Move \d \(deal\).*deals while a card/);
  await screen.click('b better plan');
  expect(screen.text).toMatch(/╔[\s\S]*here/);
  await screen.click('try again');
  expect(screen.lines[0]).toContain('Practice');
  await screen.press('d');
  await screen.think();
  expect(screen.words).toContain('and the best plan');
  await screen.click('skip');
  await screen.mouse(['press', 78, screen.find('▲')[1]]);
  expect([screen.app.mode.index, line(screen)]).toEqual([2, 'deal deal']);
});

describe('a review at a mistake', () => {
  async function atMistake(options) {
    const screen = await screenWith(undefined, options);
    await screen.press('dv');
    await screen.think();
    return screen;
  }

  test.each(['', 'b'])(
    'leaves the cards all but seven rows of 80x24 after "%s", with the graph on a key',
    async (keys) => {
      const screen = await atMistake();
      await screen.press(keys);
      expect(screen.state.measures.depth).toBeGreaterThanOrEqual(24 - 7 - 1);
      expect(screen.text).not.toContain('█');
      await screen.press('x');
      expect(screen.text).toContain('█');
    },
  );

  test.each([
    ['keys', (screen) => screen.press('80')],
    ['mouse', (screen) => screen.click('9♣').then(() => screen.click('10♣'))],
  ])('takes the better move by %s', async (_, play) => {
    const screen = await atMistake();
    await play(screen);
    await screen.think();
    expect(screen.words).toContain('Solved');
  });

  test('shows the strip of ranks where the next card is the reason, once it is told', async () => {
    const screen = await screenWith();
    await screen.press('dv');
    const query = screen.app.awaited;
    const { fair } = findingFor(query);
    const nextCard = [7, 10].map((rank) => ({ rank, unseen: 5, played: 0.41, better: rank / 20, gainsPlace: true }));
    const mistakes = [{ ...fair.mistakes[0], lesson: undefined, loss: undefined, nextCard }];
    await screen.do('answer', { query, finding: { puzzles: [], fair: { ...fair, mistakes } } });
    expect(screen.words).not.toContain('next card');
    await screen.press('b');
    expect(screen.words).toMatch(/next card is 7 10 .* as played 41 41 .* better 35 50 .*would then have had a place/);
    expect(screen.app.view.more.at(-1)).toBe('With a 10 next, 5 unseen, the coach has 41% as played, or else 50%.');
  });

  test('draws the bad move unlike the better one, without colour too', async () => {
    const screen = await screenWith();
    await screen.press('dv');
    const query = screen.app.awaited;
    const { fair } = findingFor(query);
    const mistakes = [{ ...fair.mistakes[0], played: { kind: 'cards', from: 3, to: 2, count: 1 } }];
    await screen.do('answer', { query, finding: { puzzles: [], fair: { ...fair, mistakes } } });
    expect(screen.text).toMatch(/3×[\s\S]*×4♠──×/);
    expect(screen.text).not.toContain('╔');
    await screen.press('bb');
    expect(screen.text).not.toContain('×');
    expect(screen.text).toContain('╔');
  });
});

describe('one mode at a time', () => {
  test('R is refused in a replay of another game, and both games are untouched', async () => {
    const screen = await screenWith();
    await screen.press('41');
    const { attempt } = screen.app.model;
    await screen.do('opened', { attempt: { ...attempt, id: 'other' }, purpose: 'replay' });
    screen.app.effects.length = 0;
    await screen.press('R');
    expect(screen.words).toContain('This is a replay. Press Enter to play.');
    await screen.press('y');
    expect(screen.app.model.attempt).toEqual(attempt);
    expect(screen.app.effects.filter(({ kind }) => kind === 'save' || kind === 'record')).toEqual([]);
  });

  test.each(['n⏎', 'i⎋⎋', 'y⏎'])('a move number half typed ends with its replay: %s', async (keys) => {
    const screen = await screenWith();
    await screen.press('dv');
    await screen.think();
    await screen.press('b1');
    expect(screen.text).toContain('Go to move 1');
    await screen.press(keys);
    expect(screen.text).not.toContain('Go to move');
  });

  test('R in practice sets the position up again, with no question', async () => {
    const { position } = dealGame({ seed: '42', suits: 4 });
    const own = [{ id: 'own', source: 'own', position, solution: [{ kind: 'cards', from: 3, to: 0, count: 1 }] }];
    const screen = await screenWith(dealGame({ seed: '1', suits: 1 }), { own });
    await screen.press('di');
    const { text } = screen;
    await screen.press('d');
    await screen.think();
    await screen.press('R');
    expect(screen.text).toBe(text);
    expect(screen.app.model.attempt).toMatchObject({ givenUp: false, game: { moveCount: 1 } });
  });

  test('the menu offers only what the mode takes', async () => {
    const screen = await screenWith();
    await screen.press('dv');
    await screen.think();
    await screen.press('b⇥');
    expect(screen.text).toContain('Saved games');
    expect(screen.text).not.toMatch(/Restart|Deal ten|Explore|Hint/);
  });
});

test.each([
  [false, '41', undefined, 3000],
  [true, '41', 'pause', 0],
  [true, '41e', 'pause', 0],
  [true, '41o', 'options', 0],
  [true, '41v', undefined, 0],
])('with auto-pause %s, losing the focus after %s leaves the page %s', async (autoPause, keys, page, milliseconds) => {
  const screen = await screenWith(undefined, { settings: autoPause ? { autoPause } : {} });
  await screen.press(keys);
  await screen.blur();
  await screen.wait(3000);
  expect([screen.state.page?.name, screen.app.model.attempt.milliseconds]).toEqual([page, milliseconds]);
});

test('the option for characters overrules the terminal, or leaves the choice to it', async () => {
  const screen = await screenWith(undefined, { unicode: false });
  await screen.press('o↓↓←o');
  expect(screen.text).toContain('♠');
  await screen.press('o↓↓→o');
  expect(screen.text).not.toContain('♠');
  expect(screen.app.effects.map(({ change }) => change.characters)).toEqual(['unicode', 'auto']);
});

describe('the tutor', () => {
  test('holds a move back, and offers the better plan and the move to the mouse', async () => {
    const screen = await screenWith(undefined, { settings: { tutor: true } });
    await screen.press('d');
    await screen.think();
    expect([screen.words.includes('Held back.'), line(screen)]).toEqual([true, '']);
    await screen.click('b better plan');
    expect(screen.words).toContain('The better plan, step 1');
    await screen.press('⎋');
    await screen.click('play it anyway');
    expect(line(screen)).toBe('deal');
  });

  test.each(['dd', 'd⏎', 'd80'])('is not overruled by keys typed before its warning shows: %s', async (keys) => {
    const screen = await screenWith(undefined, { settings: { tutor: true } });
    await screen.press(keys);
    await screen.think();
    expect(screen.words).toContain('Held back.');
    expect(line(screen)).toBe('');
  });

  test.each([
    ['80', '8-10x1', 'play'],
    ['d', '', 'held-back'],
  ])('judges %s as usual if the window loses the focus meanwhile', async (keys, moves, mode) => {
    const screen = await screenWith(undefined, { settings: { tutor: true, autoPause: true } });
    await screen.press(keys);
    await screen.blur();
    await screen.think();
    expect(line(screen)).toBe(moves);
    expect(screen.app.mode.kind).toBe(mode);
  });

  test('loses no move to a q that is typed straight after it', async () => {
    const screen = await screenWith(undefined, { settings: { tutor: true } });
    await screen.press('80q');
    expect(screen.reactions.some(({ quit }) => quit)).toBe(false);
    await screen.think();
    expect([line(screen), screen.reactions.some(({ quit }) => quit)]).toEqual(['8-10x1', true]);
  });
});

test('a stuck game says how the coach fared on its deal, and a click replays that game', async () => {
  const screen = await screenWith(gameOf(STUCK));
  await screen.wait(0);
  screen.app.think(queued(screen.app.model, 'coach-game'));
  await screen.wait(0);
  expect(screen.words).toMatch(/You are stuck.* The coach lost this deal.* Press C to watch/);
  await screen.click("coach's game");
  expect(screen.lines[0]).toContain("Coach's game");
});
