import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dealKpat } from '../../src/game/deal.js';
import { lineOf, replayed } from '../../src/game/game.js';
import { isWon } from '../../src/game/position.js';
import * as library from '../../src/index.js';
import { formatGame } from '../../src/notation/game-file.js';
import { parseGame } from '../../src/notation/read-file.js';
import { cardOf, rankOf, runLength } from '../../src/rules/cards.js';
import { after, gameOf, winOf } from '../support/games.js';
import { FIXTURES } from '../support/positions.js';

const SAVE = readFileSync(`${FIXTURES}kpat/save.kpat`, 'utf8');
const DEALT = dealKpat({ kpat: 2025990107, suits: 4 });

const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUITS = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };

/** A save as KPat writes one: each state holds only what changed, and a suit leaves in a state of its own. */
function saveOf({ start }, moves, perState = 1) {
  let ids = 0;
  const made = (cards) => cards.map((card) => ({ card, id: ++ids }));
  const piles = {};
  const states = [[]];
  const put = (pile, cards, turn) => {
    for (const [name, held] of Object.entries(piles)) piles[name] = held.filter((card) => !cards.includes(card));
    const tags = cards.map(({ card, id }) => {
      return `<card id="${id}" suit="${SUITS[card[1]]}" rank="${RANKS[rankOf(card) - 1]}" ${turn ? `turn="face-${turn}"` : ''}/>`;
    });
    states.at(-1).push(`<move pile="${pile}" position="${piles[pile]?.length ?? 0}">${tags.join('')}</move>`);
    piles[pile] = (piles[pile] ?? []).concat(cards);
    for (const card of cards) card.turn = turn ?? card.turn;
  };
  const turnUp = (pile) => piles[pile].at(-1)?.turn === 'down' && put(pile, piles[pile].slice(-1), 'up');
  const stacks = start.columns.map((_, i) => `stack${i}`);
  for (const i of [0, 1, 2, 3, 4]) put(`redeals${i}`, made(start.stock.slice(i * 10, i * 10 + 10).reverse()), 'down');
  for (const [i, { down, up }] of start.columns.entries()) put(stacks[i], made([...down, ...up]), 'down');
  stacks.forEach(turnUp);
  let [deals, legs] = [0, 0];
  for (const [played, move] of moves.entries()) {
    if (played % perState === 0) states.push([]);
    if (move.kind === 'cards') put(stacks[move.to], piles[stacks[move.from]].slice(-move.count));
    else for (const [i, card] of piles[`redeals${deals++}`].toReversed().entries()) put(stacks[i], [card], 'up');
    stacks.forEach(turnUp);
    for (const stack of stacks) {
      if (runLength(piles[stack].filter(({ turn }) => turn === 'up').map(({ card }) => card)) < 13) continue;
      states.push([]);
      put(`legs${legs++}`, piles[stack].slice(-13));
      turnUp(stack);
    }
  }
  const body = states.map((state) => `<state>${state.join('')}</state>`).join('\n');
  return `<kpat-game game-type="spider" game-type-options="${start.suits}">${body}</kpat-game>`;
}

test("KPat's own save opens at its position, with its number and its move", () => {
  expect(gameOf(Buffer.from(SAVE))).toEqual(after(DEALT, 'deal'));
  expect(gameOf(Buffer.from(`\ufeff${SAVE.replaceAll('\n', '\r\n')}`, 'utf16le')).moveCount).toBe(1);
});

test('states after the current one are undone moves', () => {
  const undone = SAVE.replace(' current="true"', '').replace('<state ', '<state current="true" ');
  expect(gameOf(undone).position).toEqual(DEALT.start);
});

test.each([1, 3])('a whole %i-suit game reads back move for move', (suits) => {
  const game = dealKpat({ kpat: 1, suits });
  const moves = winOf(game);
  const read = gameOf(saveOf(game, moves));
  expect([isWon(read.position), lineOf(read)]).toEqual([true, lineOf(replayed(game, moves))]);
});

function withWarnings(file) {
  const warnings = [];
  return [parseGame(file, (warning) => warnings.push(warning)).value, warnings];
}

test("both of two quick moves in one of KPat's states are read, and the history before them", () => {
  const file = readFileSync(`${FIXTURES}kpat/two-moves-in-one-state.kpat`);
  expect(withWarnings(file)).toEqual([after(DEALT, 'deal 2-4 7-10'), []]);
});

test.each([2, 3])('a whole game with %i moves to a state reads back from its deal', (perState) => {
  const game = dealKpat({ kpat: 1, suits: 1 });
  const read = gameOf(saveOf(game, winOf(game), perState));
  expect([read.start, isWon(read.position)]).toEqual([game.start, true]);
});

test('where no legal moves lead to a state, the game starts from that state, and says so', () => {
  const file = saveOf(DEALT, [{ kind: 'cards', from: 0, to: 1, count: 1 }, { kind: 'deal' }]);
  const [read, warnings] = withWarnings(file);
  expect([read.kpat, read.moveCount, read.start.columns[1].up]).toEqual([undefined, 1, ['4C', cardOf(1, 'S')]]);
  expect(warnings).toEqual([expect.stringMatching(/cannot be worked out.*only the last 1 move$/)]);
});

test("the library's parseGame passes that warning on, and has none for a whole save", () => {
  const file = saveOf(DEALT, [{ kind: 'cards', from: 0, to: 1, count: 1 }, { kind: 'deal' }]);
  expect(library.parseGame(file)).toMatchObject({ ok: true, warning: expect.stringContaining('cannot be worked out') });
  expect(library.parseGame(SAVE)).not.toHaveProperty('warning');
});

test('the number survives a game file, but only while the cards are those of that deal', () => {
  const file = formatGame(DEALT);
  expect([gameOf(file).kpat, gameOf(file).seed]).toEqual([2025990107, undefined]);
  expect(gameOf(file.replace('2025990107', '5')).kpat).toBeUndefined();
});

test.each([
  [SAVE.replace('"spider"', '"freecell"'), 'this KPat save is of "freecell", not of spider'],
  [SAVE.replace('options="4"', 'options="9"'), 'game-type-options must be 1, 2, 3 or 4 suits, not "9"'],
  [SAVE.replace('options="4"', 'options="2"'), 'the cards are of four suits'],
  [SAVE.slice(0, -200), 'the XML is damaged or cut short'],
  [SAVE.replace('stack9', 'waste'), 'state 1: "waste" is not a pile of Spider'],
  [SAVE.replace('"four"', '"joker"'), 'state 1: a card of redeals0 has no id, or no known rank and suit'],
  [SAVE.replace('"two"', '"five"'), 'three 5S, but the deck holds two'],
  [SAVE.replace('position="6"', 'position="9"'), 'state 2: stack0 has no position "9"'],
  [SAVE.replace(/<card.*/, ''), 'state 1: redeals0 holds 9 cards, not ten'],
  [
    '<?xml version="1.0"?>\n<!DOCTYPE kpat>\n<dealer id="14"><pile index="1"/></dealer>',
    "KPat's older format: open it in KPat",
  ],
  ['<dealer id="14"/>', "KPat's older format"],
  ['<kpat-game game-type="spider"/>', 'this KPat save holds no state'],
  [`<kpat-game>${'<a>'.repeat(5000)}${'</a>'.repeat(5000)}</kpat-game>`, 'the XML cannot be read'],
  [`<!DOCTYPE a [<!ENTITY e "spider">]><kpat-game game-type="&e;"/>`, 'is of "&e;"'],
  [SAVE + ' '.repeat(4 * 1024 * 1024), 'the file is over 4 MB'],
])('refusal %#', (file, reason) => expect(parseGame(file).reason).toContain(reason));
