import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { describeAim, explainHint, moreOnHint, reportHint } from '../../../src/app/words/hint.js';
import { spoken, withCards } from '../../../src/app/words/voice.js';
import { goalsOf } from '../../../src/coach/explaining/goals.js';
import { LESSONS } from '../../../src/coach/explaining/lessons.js';
import { cutIntoSteps } from '../../../src/coach/explaining/manoeuvres.js';
import { outlineOf } from '../../../src/coach/explaining/outline.js';
import { findReason } from '../../../src/coach/explaining/reasons.js';
import { hintsFor } from '../../../src/coach/hints.js';
import { positionsAlong } from '../../../src/game/game.js';
import { tableOf } from '../../../src/game/position.js';
import { parseGame } from '../../../src/notation/read-file.js';
import { inWords } from '../../../src/notation/text.js';
import { VOICE } from '../../../src/plain/speech.js';
import { viewOf } from '../../../src/review/seen.js';
import { goesOn, joins } from '../../../src/rules/cards.js';
import { legalMoves } from '../../../src/rules/moves.js';
import { FIXTURES } from '../../support/positions.js';
import { among, faultsOf, lineIn, narrowGame } from './support.js';

function hintOf(start, moves, done = 0) {
  const goals = goalsOf(outlineOf(tableOf(start), moves), done);
  const rest = outlineOf(tableOf(positionsAlong(start, moves)[done]), moves.slice(done));
  const steps = cutIntoSteps(rest.start, rest.moves);
  return { goals, steps, reason: findReason(rest, goals, steps[0], { best: true, fresh: done === 0 }) };
}

/** The cards that a move takes, lands on and leaves. */
function cardsOf(before, { from, to, count }) {
  const { up } = before.columns[from];
  return { card: up.at(-count), moved: up.slice(-count), onto: before.columns[to].up.at(-1), left: up.at(-count - 1) };
}

const movesAt = (before) => legalMoves(tableOf(before)).filter(({ kind }) => kind === 'cards');

/** A card, and its column if that is given. */
const CARD = '(?:the (?:other )?)?([A2-9TJQK][SHDC])(?: in column (\\d+))?';
const saying = (text) => new RegExp(text.replaceAll('@', CARD));
const shows = (before, card, column) => !column || before.columns[column - 1].up.includes(card);
const isAt = (column, at) => !column || column - 1 === at;
const turnsAt = (before, from) =>
  movesAt(before).some((move) => move.from === from && move.count === before.columns[from].up.length);

/** Each thing that a hint can say of its move, and whether that is true of the plan's moves. */
const CLAIMS = [
  [
    saying('to uncover @ for @'),
    ([move], before, card, _, next, column) =>
      before.columns[move.from].up.includes(card) && goesOn(next, card) && shows(before, next, column),
  ],
  [
    saying('to free @'),
    ([move, ...later], _, card) => later.some((step) => step.from === move.from && step.card === card),
  ],
  [
    saying('so that @ can follow'),
    ([, ...later], before, next, column) => later.some(({ card }) => card === next) && shows(before, next, column),
  ],
  [
    saying('this joins @ to @'),
    ([move], _, card, __, onto) => move.card === card && move.onto === onto && joins(card, onto),
  ],
  [
    saying(': (?:first )?(put|join) @ (?:on|to) @'),
    ([move], _, verb, card, from, onto, to) =>
      move.card === card &&
      move.onto === onto &&
      isAt(from, move.from) &&
      isAt(to, move.to) &&
      (verb === 'put' || joins(card, onto)),
  ],
  [
    saying('park @ in an empty column'),
    ([move, ...later], _, card) => move.card === card && !move.onto && later.some((step) => step.from === move.to),
  ],
  [saying('first spend an empty column on @'), ([move], _, card) => move.card === card && !move.onto],
  [
    /^No (card can move|move is worth making first)\. (?:This is the last|(\w+) more)/,
    (steps, before, why, left = 'No') =>
      steps.length === 0 &&
      inWords(before.stock.length / 10 - 1) === left.toLowerCase() &&
      (why === 'card can move') === (movesAt(before).length === 0),
  ],
  [/Turning a card now \((\d+) to/, (_, before, from) => turnsAt(before, from - 1)],
  [/Turning the card first/, (steps, before) => turnsAt(before, steps.at(-1).from)],
];

describe('in whole games', () => {
  let hints = [];
  beforeAll(() => {
    hints = [2, 4]
      .flatMap((suits, i) => narrowGame(`reasons ${i}`, suits))
      .flatMap(({ start, moves }) => {
        const along = positionsAlong(start, moves);
        const steps = moves.flatMap((move, i) => (move.kind === 'deal' ? [] : { ...move, ...cardsOf(along[i], move) }));
        return moves.map((_, done) => ({
          hint: hintOf(start, moves, done),
          before: along[done],
          steps: steps.slice(done),
        }));
      });
  }, 120_000);

  it('every reason is true', () => {
    const heard = new Set();
    for (const { hint, before, steps } of hints) {
      const text = explainHint(hint, String);
      expect(text).toMatch(/^[A-Z][ -~]{5,180}[^.]$/);
      for (const [pattern, holds] of CLAIMS.filter(([pattern]) => pattern.test(text))) {
        expect(holds(steps, before, ...pattern.exec(text).slice(1)), text).toBe(true);
        heard.add(pattern);
      }
    }
    expect(heard.size).toBeGreaterThanOrEqual(CLAIMS.length - 1);
  });

  it('no hint quotes a rule', () => {
    const rules = Object.values(LESSONS).map(({ rule }) => rule.slice(0, 30));
    for (const { hint } of hints) for (const rule of rules) expect(explainHint(hint, String)).not.toContain(rule);
  });

  it('the aim alone names no card', () => {
    for (const { hint } of hints) expect(describeAim(hint)).toMatch(/^[A-Z][ -~]+$/);
  });

  it('a spoken reason is short, and no rank follows a number', () => {
    for (const { hint } of hints) {
      expect(spoken(explainHint(hint), VOICE).split(' ').length).toBeLessThanOrEqual(48);
      expect(withCards([explainHint(hint), ...moreOnHint(hint)].join(' '), () => '@')).not.toMatch(/\d\W*@/);
    }
  });
});

describe('a reason', () => {
  const reason = (columns, line, options) => {
    const start = among(columns, options);
    return explainHint(hintOf(start, lineIn(start, line)), String);
  };

  it.each([
    [
      'what an empty column is for',
      ['4D 8H', '9H', '5S', '2C | 3D'],
      '1-2 1-3 4-1',
      'Empty column 1 (2 moves): first join 8H to 9H. Then turn a card in column 4',
    ],
    [
      'which place the move opens',
      ['2C | TS', '3C | JH 5D', '6S'],
      '2-3 1-2',
      'Turn a card in column 1 (2 moves): first put 5D on 6S, to uncover JH for TS',
    ],
    ['no more than the aim of an obvious move', ['2C | TS', 'JH'], '1-2', 'Turn a card in column 1'],
    [
      'why a card that could be turned must wait',
      ['2C | 9S', '3C | TH', 'JS'],
      '2-3',
      'Turn a card in column 2, before 9S covers it with another suit',
    ],
    [
      'what the turn would spoil',
      ['2C | 7H', '2D | 4S 7S', '8S', '5H'],
      '2-3 2-4',
      'Turn a card in column 2 (2 moves): first join 7S to 8S. Turning a card now (1 to 3) would take the 8S that 7S needs',
    ],
    [
      'which of two cards it means',
      ['2C | 7S', '2D | 4S 7S', '8S', '5H'],
      '2-3 2-4',
      'Turn a card in column 2 (2 moves): first join the 7S in column 2 to 8S. Turning a card now (1 to 3) would take the 8S that the 7S in column 2 needs',
    ],
    [
      'so when the order does not matter',
      ['2C | 7H', '8S', '9D 4S', '5S'],
      '3-4 1-2',
      'Turn a card in column 1 (2 moves): first join 4S to 5S. Turning the card first is just as good',
    ],
    [
      'a manoeuvre as one step',
      ['', '8S 7H', '8H 7S', '2C | 6H'],
      '2-1 3-2 1-3 4-3',
      'Turn a card in column 4 (2 steps): first swap the ends of columns 2 and 3. Turning a card now (4 to 3) would cover 7S before it has moved',
    ],
  ])('says %s', (_, columns, line, text) => {
    expect(reason(columns, line)).toBe(text);
  });

  it('does not blame a rival for spending the empty column that it spends itself', () => {
    const start = among(['', 'KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2S', '5S 2H', '2C | KD', '9C AH']);
    const hint = hintOf(start, lineIn(start, '5-3 2-1 3-2'), 1);
    expect(explainHint(hint, String)).toMatch(/Turning a card now \(4 to 1\) would take column 1$/);
  });

  it('for a deal says more than "deal"', () => {
    expect(reason(['AS', 'AH'], 'deal', { stock: '2S '.repeat(20) })).toBe('No card can move. One more deal to come');
  });
});

it.each(['far-goal', 'same-card', 'second-column'])('the hint for %s has a near goal, and a sound chain', (name) => {
  const game = parseGame(readFileSync(`${FIXTURES}reasons/${name}.spider`)).value;
  const [hint] = hintsFor(viewOf(game), 1);
  const { goals, reason } = reportHint(hint, (text) => withCards(text, String));
  expect(faultsOf(game.position, hint.plan, goals)).toEqual([]);
  expect(goals[0].after).toBeLessThanOrEqual(8);
  expect(reason).not.toMatch(/\b([A2-9TJQK][SHDC]) \w+ \1\b/);
});
