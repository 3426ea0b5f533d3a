import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { newAttempt } from '../../src/app/play/attempt.js';
import { dealGame } from '../../src/app/play/deals.js';
import { calendarOf } from '../../src/app/records/daily.js';
import { resultOf } from '../../src/app/records/results.js';
import { standingOf, statisticsOf } from '../../src/app/records/statistics.js';
import { describeGreeting, describeLiveStreak, describeWin, shareLine } from '../../src/app/words/figures.js';
import { describeNextLesson, describeStrength, statisticsTables } from '../../src/app/words/statistics.js';
import { replayed } from '../../src/game/game.js';
import { formatGame } from '../../src/notation/game-file.js';
import { appWith } from '../support/app.js';
import { gameOf, winOf } from '../support/games.js';

const result = (id, outcome, more = {}) => ({
  id,
  seed: id,
  outcome,
  movedAt: 1,
  category: 'standard',
  suits: 2,
  daily: false,
  seconds: 300,
  moves: 150,
  undos: 0,
  timed: 19700,
  classic: 1150,
  ...more,
});
const CHRISTMAS = new Date(2026, 11, 25, 9).getTime();
const TODAY = '2026-12-25';
const DAILY = dealGame({ seed: TODAY, suits: 1 });
const WIN = winOf(DAILY);

const twoSuits = (...results) => statisticsOf(results, CHRISTMAS).suits[2];

test('each figure is the best of the wins', () => {
  const faster = { seconds: 200, timed: 19800, moves: 170, classic: 1100, undos: 3 };
  expect(
    twoSuits(
      result('a', 'won'),
      result('b', 'won', faster),
      result('c', 'given-up', { moves: 2 }),
      result('d', 'won', { suits: 4 }),
    ),
  ).toEqual({
    played: 3,
    won: 2,
    rate: 2 / 3,
    inHand: 0,
    streak: 0,
    bestStreak: 2,
    bestSeconds: 200,
    fewestMoves: 150,
    bestTimedScore: 19800,
    bestClassicScore: 1150,
    winsWithoutUndo: 1,
    winsWithHints: 0,
    accuracy: null,
    strength: null,
    strengthNeeds: null,
    recent: ['won', 'won', 'given-up'],
    apart: { played: 0, won: 0 },
  });
});

test('the game in hand does not break a streak; one left behind does, until it is won', () => {
  const results = [result('a', 'won'), result('b', 'playing')];
  expect(twoSuits(...results).streak).toBe(1);
  expect(twoSuits(...results, result('c', 'won')).streak).toBe(1);
  expect(twoSuits(...results, result('c', 'won'), result('b', 'won')).streak).toBe(3);
});

test('a game at another suit count neither breaks a streak nor leaves the game in hand behind', () => {
  const results = [result('a', 'won'), result('b', 'playing'), result('c', 'given-up', { suits: 4 })];
  expect(twoSuits(...results)).toMatchObject({ streak: 1, inHand: 1 });
});

const shown = (statistics, label, table = 0) =>
  statisticsTables(statistics)[table].rows.find((row) => row.label === label).values[1];

test('the game in hand does not lower the rate that is shown, but the JSON counts it as before', () => {
  const results = [result('a', 'playing'), result('b', 'won'), result('c', 'playing')];
  const rate = (onBoard) => shown(statisticsOf(results, CHRISTMAS, onBoard), 'Win rate');
  expect([rate('c'), rate('a'), twoSuits(...results).rate]).toEqual(['50%', '100%', 1 / 3]);
});

test.each([
  ['from a file', { category: 'file' }],
  ['of a variant', { category: 'variant' }],
  ['of an easy deal', { category: 'easy' }],
  ['with the solver', { helped: true }],
])('a win %s is kept apart', (_, more) => {
  expect(twoSuits(result('a', 'playing', { ...more, helped: false }), result('a', 'won', more))).toMatchObject({
    played: 0,
    bestSeconds: null,
    apart: { played: 1, won: 1 },
  });
});

test("games with no undo have their own statistics, beside the coach's rate", () => {
  const statistics = statisticsOf([result('a', 'given-up'), result('b', 'won', { noUndo: true })], CHRISTMAS);
  expect([statistics.suits[2], statistics.noUndo[2]]).toMatchObject([
    { played: 1, won: 0, apart: { played: 0 } },
    { played: 1, won: 1 },
  ]);
  expect([shown(statistics, 'Win rate', 1), shown(statistics, "The coach's rate", 1)]).toEqual([
    '100%',
    expect.stringMatching(/^\d\d%$/),
  ]);
});

describe('what the player knows belongs to the deal', () => {
  const helped = { helped: true };
  const OPEN = { seed: 'a', category: 'variant', open: true };
  const again = (outcome, more = {}) => result('again', outcome, { seed: 'a', seconds: 5, ...more });

  test.each([
    ['won', [result('a', 'won')], { played: 1, won: 1, streak: 1, bestSeconds: 300 }],
    ['won under other rules', [result('a', 'won', { category: 'variant' })], { played: 0, won: 0 }],
    ['won with no undo', [result('a', 'won', { noUndo: true })], { played: 0, won: 0 }],
    ['shown by the solver', [result('a', 'given-up', helped)], { played: 1, won: 0, bestSeconds: null }],
    ['asked about before any move', [result('a', 'playing', { ...helped, unplayed: true })], { played: 0, won: 0 }],
    ['played open', [result('a', 'playing', OPEN)], { played: 0, won: 0, bestSeconds: null }],
    ['lost, then played open', [result('a', 'given-up'), result('o', 'playing', OPEN)], { played: 1, won: 0 }],
    ['dealt open, with no move', [result('a', 'playing', { ...OPEN, unplayed: true })], { won: 1, bestSeconds: 5 }],
    ['played relaxed', [result('a', 'playing', { category: 'variant' })], { won: 1, bestSeconds: 5 }],
    ['drawn as easy', [result('a', 'given-up', { category: 'easy' })], { played: 0, won: 0 }],
    ['won before a reset', [result('a', 'won', { archived: true })], { played: 0, won: 0 }],
    ['merely lost', [result('a', 'given-up')], { played: 2, won: 1, bestSeconds: 5 }],
    ['won at another suit count', [result('a', 'won', { suits: 1 })], { played: 1, won: 1 }],
    ['lost with hints', [result('a', 'given-up', { hinted: true })], { won: 1, winsWithHints: 1, bestSeconds: null }],
  ])('a win on a deal that was %s', (_, earlier, expected) => {
    expect(twoSuits(...earlier, again('playing'), again('won'))).toMatchObject(expected);
  });

  test("PySolFC's spellings of one number are one deal", () => {
    const wins = (...seeds) => twoSuits(...seeds.map((seed, i) => result(`g${i}`, 'won', { seed }))).won;
    expect([wins('pysol:7', 'pysol:007', 'pysol:ms7'), wins('pysol:40000', 'pysol:ms40000')]).toEqual([1, 2]);
  });

  test('a file is the deal of its seed only if it has those cards', () => {
    const cardsOf = (text) => resultOf(newAttempt('f', gameOf(text), 'file')).cards;
    const relabelled = formatGame(DAILY).replace(TODAY, '42');
    expect([cardsOf(formatGame(DAILY)), cardsOf(relabelled)]).toEqual([undefined, expect.any(String)]);
  });

  test.each([
    ['in mid-game', [result('a', 'playing'), result('a', 'given-up', helped)]],
    ['before the first move', [result('a', 'playing', { ...helped, unplayed: true }), result('a', 'given-up', helped)]],
    ['before a restart', [result('a', 'playing', { ...helped, unplayed: true }), again('given-up', helped)]],
    ['after giving up, and winning', [result('a', 'given-up'), result('a', 'playing'), result('a', 'won', helped)]],
  ])('asking the solver %s removes no loss', (_, results) => {
    expect(twoSuits(...results)).toMatchObject({ played: 1, won: 0, inHand: 0 });
  });

  test('a try that was left stays a loss if it is won once another has shown how', () => {
    expect(twoSuits(result('a', 'playing'), again('won'), result('a', 'won'))).toMatchObject({ played: 2, won: 1 });
  });

  test('the games of format 1 count as they did', () => {
    const old = { settled: true };
    expect(twoSuits(result('a', 'won', old), again('won', old), result('b', 'won', { seed: 'a' })).won).toBe(2);
  });
});

describe('the words for a win', () => {
  const won = (id, more = {}) => ({
    ...newAttempt(id, replayed(DAILY, WIN), 'daily'),
    movedAt: CHRISTMAS,
    milliseconds: 126_000,
    ...more,
  });
  const modelOf = (attempt, ...earlier) => {
    const results = [...earlier, attempt].map(resultOf);
    return { attempt, standing: standingOf(attempt, results), statistics: statisticsOf(results, CHRISTMAS) };
  };

  test('a win with hints counts and sets no record, and its line to share says so', () => {
    const model = modelOf(won('a', { hinted: true }));
    expect([model.standing.records, model.statistics.daily.streak]).toEqual([[], 1]);
    expect(describeWin(model).join(' ')).toMatch(/Won 1 of 1.*hints.*no record/);
    expect(shareLine(model.attempt)).toMatch(/with hints$/);
  });

  test('a later try shows the best on that deal instead of records', () => {
    const model = modelOf(won('b', { milliseconds: 30_000 }), won('a'));
    expect(model.standing.records).toEqual([]);
    expect(describeWin(model).join(' ')).toMatch(/kept apart.*Your best on this deal: 0:30/);
    expect(shareLine(model.attempt, model.standing)).toMatch(/known deal$/);
  });

  test("today's deal, once won, says so", () => {
    const fresh = newAttempt('b', DAILY, 'daily');
    expect(describeGreeting(modelOf(fresh), TODAY)).toBeUndefined();
    expect(describeGreeting(modelOf(fresh, won('a')), TODAY)).toMatch(/already won today's deal.*2:06/);
  });

  test('a record goes to the win that beats it, not to one that ties it', () => {
    const other = { ...resultOf(won('a')), seed: '7', moves: WIN.length + 1 };
    expect(standingOf(won('b'), [other]).records).toEqual(['moves']);
  });

  const daily = (id, time, moves, more) =>
    won(id, { game: replayed(DAILY, WIN.slice(0, moves)), movedAt: new Date(2026, 11, ...time).getTime(), ...more });

  test.each([
    ['begun and won on its day', [25, 9], [25, 10], 'won'],
    ['won just after midnight', [25, 23], [26, 1], 'won'],
    ['won just before four', [25, 23], [26, 3, 59], 'won'],
    ['won at four', [25, 23], [26, 4], 'caught-up'],
    ['begun just after midnight', [26, 0], [26, 1], 'caught-up'],
    ['begun on its day and won on the next', [25, 9], [26, 9], 'caught-up'],
  ])('a daily deal that is %s', (_, begun, ended, status) => {
    expect(modelOf(daily('a', ended), daily('a', begun, 1)).statistics.daily.days).toEqual({ [TODAY]: status });
  });

  test.each([
    ['a hint', 'a', [daily('a', [26, 0, 30], 5, { hinted: true })]],
    ['a restart', 'b', [daily('a', [26, 0, 30], 5, { givenUp: true }), daily('b', [26, 0, 31], 1)]],
  ])('%s after midnight does not make catching up of a daily deal', (_, id, between) => {
    const earlier = [daily('a', [25, 23], 1), ...between];
    const isCatchingUp = (time) => modelOf(daily(id, time, 9), ...earlier).standing.catchUp;
    expect([isCatchingUp([26, 1]), isCatchingUp([26, 5])]).toEqual([false, true]);
    expect(modelOf(daily(id, [26, 1]), ...earlier).statistics.daily.days).toEqual({ [TODAY]: 'won' });
  });

  test("the daily streak stands after midnight, for as long as yesterday's game can be won in time", () => {
    const results = [result('d', 'won', { daily: true, seed: '2026-12-24' }), resultOf(daily('a', [25, 23], 1))];
    const streakAt = (hour, count) => statisticsOf(results.slice(0, count), +new Date(2026, 11, 26, hour)).daily.streak;
    expect([streakAt(1), streakAt(4), streakAt(1, 1)]).toEqual([1, 0, 0]);
  });

  test.each([
    ['forward', '2026-03-28', '2026-03-29'],
    ['back', '2026-10-24', '2026-10-25'],
  ])('the deadline is at four when the clocks go %s', (_, seed, next) => {
    vi.stubEnv('TZ', 'Europe/Berlin');
    onTestFinished(() => vi.unstubAllEnvs());
    const game = { ...replayed(DAILY, WIN), seed };
    const isLate = (time) => resultOf(won('a', { game, movedAt: Date.parse(`${next}T${time}`) })).catchUp;
    expect(new Date(`${seed}T12:00`).getTimezoneOffset()).not.toBe(new Date(`${next}T12:00`).getTimezoneOffset());
    expect(['03:59', '04:00'].map(isLate)).toEqual([false, true]);
  });

  test('a move in an open game keeps a later win on that deal from the records', () => {
    const open = replayed(dealGame({ seed: TODAY, suits: 1, open: true }), [{ kind: 'deal' }]);
    const { standing } = modelOf(won('b'), won('a', { game: open }));
    expect(standing).toMatchObject({ category: 'repeat', playedOpen: true, records: [] });
    const opening = describeGreeting(modelOf(newAttempt('b', DAILY, 'deal'), won('a', { game: open })), TODAY);
    expect(opening).toBe('You have played this deal face up, so this try sets no record.');
  });
});

const dailies = (dates, caughtUp = []) =>
  statisticsOf(
    [...dates, ...caughtUp].map((seed, i) => result(`d${i}`, 'won', { daily: true, seed, catchUp: i >= dates.length })),
    CHRISTMAS,
  );

test('the daily streak counts days in a row up to today or yesterday, and catching up does not mend it', () => {
  const dates = ['2026-11-29', '2026-11-30', '2026-12-01', '2026-12-21', '2026-12-23', '2026-12-24', '2026-12-24'];
  expect(dailies(dates, ['2026-12-22']).daily).toMatchObject({ won: 6, streak: 2, bestStreak: 3 });
  expect(dailies(['2026-12-23']).daily.streak).toBe(0);
});

test("a live streak mentions today's deal until it is won", () => {
  const told = [['2026-12-23'], ['2026-12-24'], ['2026-12-24', TODAY]].map((dates) =>
    describeLiveStreak(dailies(dates), TODAY),
  );
  expect(told).toEqual([undefined, expect.stringContaining('1 day'), undefined]);
});

test('the calendar sets each day of a month under its weekday', () => {
  const weeks = calendarOf(dailies(['2026-12-22'], ['2026-12-23']).daily, '2026-12', TODAY);
  expect([weeks[0][0], weeks[0][1].date, weeks.flat().filter(Boolean).length]).toEqual([undefined, '2026-12-01', 31]);
  expect(weeks[3].map(({ status }) => status).join(' ')).toBe('missed won caught-up missed today future future');
});

test('the accuracy and the costliest mistakes come from the recent games that had choices', () => {
  const graded = (id, accuracy, lessons, decisions = 9) =>
    result(id, 'given-up', { grade: { accuracy, decisions, lessons } });
  const recent = Array.from({ length: 20 }, (_, i) =>
    i % 2
      ? graded(`g${i}`, 90, { 'build-in-suit': 0.05 })
      : graded(`g${i}`, 70, { 'tidy-for-deal': 0.2, 'build-in-suit': 0.05 }),
  );
  const statistics = statisticsOf([graded('old', 0, { 'way-on': 1 }), ...recent, graded('short', 100, {}, 0)], 0);
  expect(shown(statistics, 'Recent accuracy')).toBe('80');
  expect(statistics.lessons).toEqual([
    { lesson: 'tidy-for-deal', cost: 0.1 },
    { lesson: 'build-in-suit', cost: 0.05 },
  ]);
  expect(describeNextLesson(statistics)).toMatch(
    /: tidy up before you deal\. .* 10% off the coach's chance in an average/,
  );
  expect(describeNextLesson({ lessons: [{ lesson: 'way-on', cost: 1.2 }] })).not.toContain('%');
});

describe('in play', () => {
  const win = (app) => {
    for (const move of WIN) app.do('move', { move });
  };

  test('win, undo, win is one win, with its records and a line to share that shows no card', () => {
    const app = appWith(DAILY, { origin: 'daily' });
    win(app);
    expect(app.model.standing.records).toEqual(['seconds', 'moves', 'timed', 'classic']);
    expect(shareLine(app.model.attempt)).toBe(
      `Spider daily ${TODAY}, 1 suit: won in 0:00, ${WIN.length} moves, no undo`,
    );
    app.wait(1000);
    app.play('undo redo');
    expect(app.model.statistics.suits[1]).toMatchObject({ played: 1, won: 1, winsWithoutUndo: 1 });
    expect(app.model.standing.records).toEqual([]);
  });

  test.each([
    ['can-win', { won: 0, bestSeconds: null }],
    ['hint', { won: 1, bestSeconds: null }],
  ])('%s before the first move is remembered when the deal is dealt anew', (command, expected) => {
    const app = appWith(DAILY);
    app.do(command);
    app.think();
    app.do('new', { suits: 1, seed: TODAY });
    win(app);
    expect(app.model.statistics.suits[1]).toMatchObject(expected);
  });
});

test('strength is given from three ordinary games, at every suit count', () => {
  const strengthAt = (suits, games, category = 'standard') => {
    const grade = { accuracy: 80, decisions: 9, strength: 0.4, lessons: {} };
    const results = Array.from({ length: games }, (_, i) => result(`g${i}`, 'given-up', { suits, category, grade }));
    return statisticsOf(results, 0).suits[suits].strength;
  };
  expect(strengthAt(4, 3)).toBe(0.4);
  expect(strengthAt(3, 3)).toBe(0.4);
  expect(strengthAt(4, 2)).toBeNull();
  expect(strengthAt(4, 3, 'easy')).toBeNull();
});

describe('strength', () => {
  const graded = (id, outcome, strength, more) =>
    result(id, outcome, { grade: { moves: 150, accuracy: 80, decisions: 9, strength, lessons: {} }, ...more });
  const THREE = ['a', 'b', 'c'].map((id) => graded(id, 'won', 0.8));

  test.each([
    ['a loss that has no grade, as a loss', [result('d', 'given-up', { helped: true })], 0.6],
    ['a win that has no grade yet, as a win', [graded('d', 'playing', 0), result('d', 'won')], 0.85],
    ['a game that was left for another', [graded('d', 'playing', 0), result('e', 'playing')], 0.6],
    ['no game in hand', [graded('d', 'playing', 0)], 0.8],
    ['a win once, whatever follows it', [graded('d', 'won', 0.8), graded('d', 'given-up', 0)], 0.8],
    [
      'a win that stays a loss, as a loss',
      [result('d', 'given-up'), result('e', 'won', { seed: 'd', category: 'file' }), graded('d', 'won', 0.8)],
      0.6,
    ],
  ])('counts %s', (_, later, strength) => expect(twoSuits(...THREE, ...later).strength).toBe(strength));

  const after = (count, swing) =>
    statisticsOf(
      Array.from({ length: count }, (_, i) => graded(`g${i}`, 'given-up', 0.4 + (i % 2 ? swing : -swing))),
      0,
    );

  test.each([
    [1, 0.3, 'Your strength shows here after about 15 more games at two suits.'],
    [10, 0.3, 'Your strength shows here after about 10 more games at two suits.'],
    [18, 0.3, 'Your strength shows here after about 2 more games at two suits.'],
    [20, 0.3, 'You play like someone who wins 40% at two suits, give or take 15.'],
    [60, 0.6, 'Your strength shows here after about 14 more games at two suits.'],
    [80, 0.6, 'You play like someone who wins 40% at two suits, give or take 14.'],
  ])('after %i games that swing by %f is told as "%s"', (count, swing, sentence) => {
    expect(describeStrength(after(count, swing).progress)).toBe(sentence);
  });

  test('stays out of the table while its margin is wide', () => {
    const labelsAfter = (count) => statisticsTables(after(count, 0.3))[0].rows.map(({ label }) => label);
    expect(labelsAfter(10)).not.toContain('Strength');
    expect(labelsAfter(20)).toContain('Strength');
  });
});
