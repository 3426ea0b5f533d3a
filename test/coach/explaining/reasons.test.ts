import { beforeAll, describe, expect, it } from 'vitest';
import { explainEdge, explainHint } from '../../../src/app/words/hint.js';
import { edgeOver } from '../../../src/coach/explaining/edges.js';
import { reasonsFor } from '../../../src/coach/explaining/reasons.js';
import { dealPosition } from '../../../src/game/deal.js';
import { lineOf, startGame } from '../../../src/game/game.js';
import { isWon, play, tableOf } from '../../../src/game/position.js';
import { inWords } from '../../../src/notation/text.js';
import { goesOn, joins, rankOf } from '../../../src/rules/cards.js';
import { isSameMove, legalMoves } from '../../../src/rules/moves.js';
import { after as afterMoves } from '../../support/games.js';
import { position } from '../../support/positions.js';
import { dice, follow, hiddenIn, isMilestone } from '../support.js';

const after = (start, moves) => moves.reduce((now, move) => play(now, move).value.position, start);
const lineIn = (start, text) => lineOf(afterMoves(startGame(start), text));

const words = (start, line) =>
  reasonsFor(tableOf(start), line).map((reason) => explainHint({ reason }, (card) => card));

/** What a player sees at the end of a line, before any card shows or any suit leaves. */
function endOf(start, line) {
  const columns = start.columns.map(({ down, up }) => ({ down, up: [...up] }));
  for (const { kind, from, to, count } of line) {
    if (kind === 'cards') columns[to].up.push(...columns[from].up.splice(-count));
  }
  return columns;
}

const RANKS = { Ace: 1, Jack: 11, Queen: 12, King: 13 };
const tops = (end) => end.flatMap(({ up }) => up.slice(-1));
const open = (end, rank) => tops(end).filter((card) => rankOf(card) === (RANKS[rank] ?? Number(rank)));
const gaps = (end) => end.filter(({ down, up }) => down.length + up.length === 0).length;
const turning = ({ down, up }) => down.length > 0 && up.length === 0;
const pairs = (end, card, under) =>
  end.flatMap(({ up }) => up.filter((each, i) => each === card && up[i - 1] === under)).length;
const ready = (end) =>
  end.flatMap(({ down, up }, i) =>
    down.length > 0 &&
    up.length > 0 &&
    up.every((card, k) => k === 0 || joins(card, up[k - 1])) &&
    tops(end).some((top) => goesOn(up[0], top))
      ? [i + 1]
      : [],
  );
const suits = (end) =>
  end.filter(({ up }) => up.length > 12 && up.slice(-12).every((card, i) => joins(card, up.at(i - 13))));
const numberOf = (word) => (word === 'an' ? 1 : Array.from({ length: 14 }, (_, n) => inWords(n)).indexOf(word));

/** Each thing that a plan is said to do, and whether it is true of the plan's `end` and sets it apart from `rival`. */
const EDGES = [
  [
    /^finishes the suit, K(.) to A\1$/,
    ({ end, rival }, suit) => suits(end)[0].up.at(-1)[1] === suit && !suits(rival)[0],
  ],
  [/^turns over a card in column (\d+)$/, ({ end, rival }, n) => turning(end[n - 1]) && !rival.some(turning)],
  [
    /^(keeps|ends with) (\w+) empty columns?$/,
    ({ start, end, rival }, verb, n) =>
      gaps(end) === numberOf(n) && gaps(end) > gaps(rival) && (verb === 'keeps') === gaps(start) >= gaps(end),
  ],
  [
    /^(keeps|joins) (..) (?:on|to) (..)$/,
    ({ start, end, rival }, verb, card, onto) =>
      joins(card, onto) &&
      pairs(end, card, onto) > pairs(rival, card, onto) &&
      (verb === 'joins') === pairs(end, card, onto) > pairs(start, card, onto),
  ],
  [
    /^(keeps the only open|opens an?) (\w+) for the (..)$/,
    ({ start, end, rival }, verb, rank, card) =>
      open(end, rank).length === 1 &&
      open(rival, rank).length === 0 &&
      goesOn(card, open(end, rank)[0]) &&
      end.some(({ up }) => up.includes(card) && up.slice(up.lastIndexOf(card)).every((each) => each[1] === card[1])) &&
      verb.startsWith('keeps') === tops(start).includes(open(end, rank)[0]),
  ],
  [
    /^leaves column (\d+) (\w+) cards? from empty$/,
    ({ end, rival }, n, cards) =>
      turning(end[n - 1]) &&
      end[n - 1].down.length === numberOf(cards) &&
      rival.find(turning)?.down.length > numberOf(cards),
  ],
  [
    /^leaves a card ready to turn in column (\d+)$/,
    ({ end, rival }, n) => ready(end).includes(Number(n)) && ready(end).length > ready(rival).length,
  ],
  [
    /^gets (..) off (..)$/,
    ({ start, end, rival }, card, from) =>
      pairs(end, card, from) < Math.min(pairs(start, card, from), pairs(rival, card, from)),
  ],
  [
    /^leaves (\w+) different ranks open$/,
    ({ end, rival }, n) =>
      new Set(tops(end).map(rankOf)).size === numberOf(n) && new Set(tops(rival).map(rankOf)).size < numberOf(n),
  ],
];

const heard = new Set();

function holds(claims, text, facts) {
  const [pattern, test] = claims.find(([each]) => each.test(text));
  heard.add(pattern);
  return test(facts, ...pattern.exec(text).slice(1));
}

const setsApart = (text, start, line, rival) =>
  holds(EDGES, text, { start: start.columns, end: endOf(start, line), rival: endOf(start, rival) });

const meets = ({ before, line: [move] }, card, onto) =>
  before.columns[move.from]?.up.at(-move.count) === card && before.columns[move.to].up.at(-1) === onto;
const next = ({ before, line }) => after(before, line.slice(0, 1));
const later = ({ before, line }, moves) => ({ before: after(before, line.slice(0, moves)), line: line.slice(moves) });
const otherMoves = ({ before, line }) => legalMoves(tableOf(before)).filter((move) => !isSameMove(move, line[0]));
const hasEdge = (facts, edge) => otherMoves(facts).some((move) => setsApart(edge, facts.before, facts.line, [move]));
const turns = (facts, n) => next(facts).columns[n - 1].down.length < facts.before.columns[n - 1].down.length;
const leaves = (facts, n, cards) => turns(facts, n) && facts.before.columns[n - 1].down.length === numberOf(cards);
const fills = ({ before, line }, n) => line[0].to === n - 1 && before.columns[n - 1].up.length === 0;

/** What a hint's first sentence can say of `line`, the rest of its plan. */
const AIMS = [
  [
    /^in (\d+) moves, (.+?)(?:, and (.+))?$/,
    (facts, n, gain, edge) => n > 1 && holds(AIMS, gain, later(facts, n - 1)) && (!edge || hasEdge(facts, edge)),
  ],
  [/^(.+), and turns over a card in column (\d+)$/, (facts, edge, n) => turns(facts, n) && hasEdge(facts, edge)],
  [/^turns over a card, and leaves column (\d+) (\w+) cards? from empty$/, leaves],
  [
    /^the only move that turns over a card: it leaves column (\d+) (\w+) cards? from empty$/,
    (facts, n, cards) =>
      leaves(facts, n, cards) &&
      otherMoves(facts).every(
        (move) => move.kind === 'deal' || hiddenIn(after(facts.before, [move])) === hiddenIn(facts.before),
      ),
  ],
  [/^turns over a card in column (\d+)$/, turns],
  [/^wins the game$/, (facts) => isWon(next(facts))],
  [/^finishes the suit, K(.) to A\1$/, (facts, suit) => next(facts).finished[facts.before.finished.length] === suit],
  [/^empties column (\d+)$/, (facts, n) => facts.line[0].from === n - 1 && next(facts).columns[n - 1].up.length === 0],
  [/^joins (..) to (..)$/, (facts, card, onto) => meets(facts, card, onto) && joins(card, onto)],
  [/^uncovers (..) in column (\d+)$/, (facts, card, n) => next(facts).columns[n - 1].up.at(-1) === card],
  [
    /^puts (..) on (..) before the deal$/,
    (facts, ...cards) => meets(facts, ...cards) && facts.line.at(-1).kind === 'deal',
  ],
  [
    /^fill column (\d+), (then deal|to get ready for the deal)$/,
    (facts, n, when) => fills(facts, n) && facts.line.at(when === 'then deal' ? 1 : -1).kind === 'deal',
  ],
  [
    /^no (card can move|move is worth making first); (?:this is the last deal|(\d) more deals? to come)$/,
    (facts, why, n = 0) =>
      facts.line[0].kind === 'deal' &&
      next(facts).stock.length === 10 * n &&
      (why === 'card can move') === (otherMoves(facts).length === 0),
  ],
];

const movesOf = ({ before }, card, onto) =>
  legalMoves(tableOf(before)).filter((move) => joins(card, onto) && meets({ before, line: [move] }, card, onto));
const someStep = (facts, test) => facts.line.some((_, i) => test(later(facts, i)));

/** What its second sentence can say of a move in suit. */
const EXCUSES = [
  [/^(..) on (..) comes later in the plan$/, (facts, ...cards) => someStep(facts, (step) => meets(step, ...cards))],
  [
    /^(..) on (..) can wait: it stays possible$/,
    (facts, ...cards) => movesOf(later(facts, facts.line.length), ...cards).length > 0,
  ],
  [
    /^(..) on (..) would take the place needed for (..)$/,
    (facts, _, onto, other) => someStep(facts, (step) => meets(step, other, onto)),
  ],
  [
    /^(..) on (..) would cover a card that has to move$/,
    (facts, _, onto) => someStep(facts, ({ before, line }) => before.columns[line[0].from]?.up.at(-1) === onto),
  ],
  [
    /^Unlike (..) on (..), the plan (.+)$/,
    (facts, card, onto, edge) =>
      movesOf(facts, card, onto).some((move) => setsApart(edge, facts.before, facts.line, [move])),
  ],
  [
    /^(..) on (..) leads to no plan that the coach rates higher$/,
    (facts, ...cards) => !someStep(facts, (step) => meets(step, ...cards)),
  ],
];

describe('in whole games', () => {
  let plans = [];
  beforeAll(() => {
    plans = [2, 4].flatMap((suits) => {
      const steps = follow(startGame(dealPosition({ seed: 'lesson', suits })));
      const ends = steps.flatMap((step, i) => (isMilestone(step.before.position, step.after.position) ? [i + 1] : []));
      return ends.map((end, i) => steps.slice(ends[i - 1] ?? 0, end));
    });
  }, 120_000);

  it('every reason is true', () => {
    for (const steps of plans) {
      for (const [i, { hint, before }] of steps.entries()) {
        const text = explainHint(hint, (card) => card);
        const facts = { before: before.position, line: steps.slice(i).map((step) => step.hint.move) };
        const [aim, excuse] = text.split('. ');
        expect(text).toMatch(/^[A-Z][ -~]{5,150}[^.]$/);
        expect(holds(AIMS, aim[0].toLowerCase() + aim.slice(1), facts), text).toBe(true);
        if (!excuse) continue;
        expect(movesOf(facts, ...excuse.match(/\b[A2-9TJQK][SHDC]\b/g)), text).not.toEqual([]);
        expect(holds(EXCUSES, excuse, facts), text).toBe(true);
      }
    }
    expect([...AIMS, ...EXCUSES].filter(([pattern]) => heard.has(pattern)).length).toBeGreaterThan(13);
  });

  it('an edge is true of its line and sets it apart, whatever the rival', () => {
    const roll = dice('edges');
    const wander = (start, most) => {
      const moves = legalMoves(tableOf(start));
      const move = moves[roll(moves.length)];
      const now = after(start, [move]);
      return most === 1 || isMilestone(start, now) || legalMoves(tableOf(now)).length === 0
        ? [move]
        : [move, ...wander(now, most - 1)];
    };
    for (const steps of plans) {
      const start = steps[0].before.position;
      const lines = [steps.map(({ hint }) => hint.move), wander(start, 1), wander(start, 1), wander(start, 4)];
      for (const [line, rival] of lines.flatMap((one) => lines.map((other) => [one, other]))) {
        const edge = edgeOver(tableOf(start), line, [rival]);
        const text = edge && explainEdge(edge, (card) => card);
        if (edge) expect(setsApart(text, start, line, rival), text).toBe(true);
      }
    }
    expect(EDGES.filter(([pattern]) => !heard.has(pattern))).toEqual([]);
  });
});

describe('a reason', () => {
  const rest = ['KS', 'KH', 'KD', 'KC', 'KS', 'KH', 'KD', 'KC'];
  const reasons = (columns, line, options) => {
    const start = position([...columns, ...rest].slice(0, 10), options);
    return words(start, lineIn(start, line));
  };

  it('says which place it keeps', () => {
    expect(reasons(['2C | TS', 'JH', '3C | 5D', '6S', '9C 5H'], '1-2')).toEqual([
      'Keeps the only open 6 for the 5H, and turns over a card in column 1',
    ]);
  });

  it('says which column is nearest to empty', () => {
    expect(reasons(['2C | TS', 'JH', '3C 3C | 5D', '6S'], '1-2')).toEqual([
      'Turns over a card, and leaves column 1 one card from empty',
    ]);
  });

  it('says why a move in suit is passed over', () => {
    expect(reasons(['2C | 8H', '9S', '4D 8S'], '1-2')[0]).toMatch(/\. 8S on 9S would take the place needed for 8H$/);
  });

  it('never counts steps that the player has not been told of', () => {
    expect(reasons(['2C | 8H 4D', '9S', '5S'], '1-3 1-2')).toEqual([
      'In 2 moves, turns over a card in column 1',
      ...reasons(['2C | 8H', '9S', '5S 4D'], '1-2'),
    ]);
  });

  it('for a deal says more than "deal"', () => {
    expect(reasons(['AS', 'AH'], 'deal', { stock: '2S '.repeat(20) })).toEqual([
      'No card can move; 1 more deal to come',
    ]);
  });
});
