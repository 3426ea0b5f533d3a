import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { explainHint, moreOnHint, reportHint } from '../../../src/app/words/hint.js';
import { spoken, withCards } from '../../../src/app/words/voice.js';
import { goalsOf } from '../../../src/coach/explaining/goals.js';
import { outlineOf } from '../../../src/coach/explaining/outline.js';
import { reasonFor } from '../../../src/coach/explaining/reasons.js';
import { hintsFor } from '../../../src/coach/hints.js';
import { positionsAlong } from '../../../src/game/game.js';
import { tableOf } from '../../../src/game/position.js';
import { parseGame } from '../../../src/notation/read-file.js';
import { inWords } from '../../../src/notation/text.js';
import { VOICE } from '../../../src/plain/speech.js';
import { viewOf } from '../../../src/review/seen.js';
import { joins } from '../../../src/rules/cards.js';
import { legalMoves } from '../../../src/rules/moves.js';
import { FIXTURES } from '../../support/positions.js';
import { among, faultsOf, lineIn, narrowGame } from './support.js';

function hintOf(start, moves, done = 0) {
  const goals = goalsOf(outlineOf(tableOf(start), moves), done);
  const rest = outlineOf(tableOf(positionsAlong(start, moves)[done]), moves.slice(done));
  return { goals, reason: reasonFor(rest, goals[0], done === 0) };
}

/** The cards that a move takes, lands on and leaves. */
function cardsOf(before, { from, to, count }) {
  const { up } = before.columns[from];
  return { card: up.at(-count), moved: up.slice(-count), onto: before.columns[to].up.at(-1), left: up.at(-count - 1) };
}

const movesAt = (before) => legalMoves(tableOf(before)).filter(({ kind }) => kind === 'cards');

/** Each thing that a hint can say of its move, and whether that is true of the plan's steps. */
const CLAIMS = [
  [
    /uncovers? (..) for (..)/,
    ([move, ...later], _, card, next) =>
      move.left === card && later.some((step) => step.onto === card && step.card === next),
  ],
  [/frees? (..)/, ([move, ...later], _, card) => later.some((step) => step.from === move.from && step.card === card)],
  [
    /move this before (..) goes on (..)/,
    ([move], _, next, card) => move.moved.includes(card) && joins(`${next[0]}S`, `${card[0]}S`),
  ],
  [/this joins (..) to (..)/, ([move], _, card, onto) => move.card === card && move.onto === onto && joins(card, onto)],
  [/put (..) in order on (..)/, ([move], _, card, onto) => move.card === card && move.onto === onto],
  [/first shift (..) off (..)/, ([move], _, card, left) => move.card === card && move.left === left],
  [
    /park (..) in an empty column/,
    ([move, ...later], _, card) => move.card === card && !move.onto && later.some((step) => step.from === move.to),
  ],
  [/spend an empty column on (..)/, ([move], _, card) => move.card === card && !move.onto],
  [
    /^No (card can move|move is worth making first)\. (?:This is the last|(\w+) more)/,
    (steps, before, why, left = 'No') =>
      steps.length === 0 &&
      inWords(before.stock.length / 10 - 1) === left.toLowerCase() &&
      (why === 'card can move') === (movesAt(before).length === 0),
  ],
  [
    /Putting (..) (?:on (..)|in an empty column) now would/,
    (_, before, card, onto) =>
      movesAt(before)
        .map((move) => cardsOf(before, move))
        .some((move) => move.card === card && move.onto === onto),
  ],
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
      expect(text).toMatch(/^[A-Z][ -~]{5,170}[^.]$/);
      for (const [pattern, holds] of CLAIMS.filter(([pattern]) => pattern.test(text))) {
        expect(holds(steps, before, ...pattern.exec(text).slice(1)), text).toBe(true);
        heard.add(pattern);
      }
    }
    expect(heard.size).toBeGreaterThanOrEqual(CLAIMS.length - 1);
  });

  it('a spoken reason is short, and no rank follows a number', () => {
    for (const { hint } of hints) {
      expect(spoken(explainHint(hint), VOICE).split(' ').length).toBeLessThanOrEqual(36);
      expect(withCards([explainHint(hint), ...moreOnHint(hint)].join(' '), () => '@')).not.toMatch(/\d\W*@/);
    }
  });
});

describe('a reason', () => {
  const reason = (columns, line, options) => {
    const start = among(columns, options);
    return explainHint(hintOf(start, lineIn(start, line)), String);
  };

  it('says what an empty column is for', () => {
    expect(reason(['4D 8H', '9H', '5S', '2C | QD'], '1-2 1-3 4-1')).toMatch(
      /^Empty column 1 \(2 moves\)\. Then use it to turn a card in column 4/,
    );
  });

  it('says which place the move opens', () => {
    expect(reason(['2C | TS', '3C | JH 5D', '6S'], '2-3 1-2')).toMatch(
      /^Turn a card in column 1 \(2 moves\): this uncovers JH for TS\./,
    );
  });

  it('gives the simple rule where nothing tempts', () => {
    expect(reason(['2C | TS', 'JH'], '1-2')).toBe(
      'Turn a card in column 1. Other things being equal, dig where the fewest cards are face down',
    );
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
