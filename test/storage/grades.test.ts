import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { statisticsOf } from '../../src/app/records/statistics.js';
import { lineOf, reduce, replayed } from '../../src/game/game.js';
import { isWon } from '../../src/game/position.js';
import { positionAfter } from '../../src/review/seen.js';
import { after, winOf } from '../support/games.js';
import { attempt, homeOfFixture, homeWith, storageIn, store } from './support.js';

const START = dealGame({ seed: '7', suits: 1 });
const WIN = winOf(START);
const upTo = (moves) => replayed(START, WIN.slice(0, moves));

const mistakes = [0.1, 0.05].map((cost) => ({ lesson: 'turn-cards', cost }));

/** Keeps a made-up review of the game as it stands, with these puzzles at moves 1, 2 and so on. */
const grade = (storage, { id, game }, accuracy, puzzles = [], asked = false) =>
  storage.keepReview(
    id,
    {
      fair: {
        accuracy,
        strength: 0.4,
        decisions: 12,
        mistakes,
        chances: Array(game.moveCount + 1).fill(isWon(game.position) ? 1 : 0.5),
      },
      puzzles: puzzles.map((puzzle, i) => ({ move: i + 1, puzzle: { ...puzzle, id: `${id}-m${i + 1}` } })),
    },
    asked,
  );

const puzzleAt = (index) => ({
  position: positionAfter(START.start, WIN.slice(0, index)),
  lesson: 'turn-cards',
  solution: WIN.slice(index, index + 1),
});

test('the games to grade are those dealt here that are over or were left, until they are graded as they stand', () => {
  const left = attempt('left', 1, upTo(20));
  const storage = storageIn(
    homeWith(
      left,
      attempt('helped', 4, upTo(12), { helped: true }),
      attempt('short', 2, upTo(3), { givenUp: true }),
      attempt('file', 3, upTo(20), { givenUp: true, origin: 'file' }),
      attempt('won', 4, upTo(WIN.length)),
      attempt('helped', 5, upTo(20), { givenUp: true, helped: true }),
      attempt('looked-back', 5, upTo(20), { givenUp: true, helped: true }),
      attempt('open', 6, upTo(20)),
    ),
  );
  expect(storage.ungraded('open')).toEqual(['looked-back', 'helped', 'won', 'left']);
  for (const id of storage.ungraded('open')) grade(storage, storage.openToGrade(id), 80);
  expect(storage.ungraded('open')).toEqual([]);
  store(storage, { ...storage.open('left', 'resume').value, game: upTo(25), movedAt: 7 });
  expect(storage.ungraded('open')).toEqual(['left']);
});

test('the latest grade of a game reaches the statistics, also after a torn line', () => {
  const [earlier, game] = [attempt('a', 1, upTo(15)), attempt('a', 2, upTo(20))];
  const home = homeWith(earlier);
  grade(storageIn(home), earlier, 50);
  const storage = storageIn(home);
  storage.resume();
  store(storage, game);
  appendFileSync(join(home, 'grades.jsonl'), '\n{"format":1,"id":"a","mo');
  grade(storageIn(home), game, 80);
  expect(statisticsOf(storageIn(home).results(), 0)).toMatchObject({
    suits: { 1: { accuracy: 80 } },
    lessons: [{ lesson: 'turn-cards', cost: 0.15 }],
  });
});

test('a practice position comes back, in any run, until it is solved', () => {
  const game = attempt('a', 1, upTo(WIN.length));
  const home = homeWith(game);
  const puzzles = [puzzleAt(5), puzzleAt(WIN.length - 9)];
  grade(storageIn(home), game, 80, puzzles);
  const kept = (suits) => storageIn(home).practice.ownPuzzles(suits);
  expect([kept(1), kept(4)]).toMatchObject([puzzles.toReversed(), []]);
  const [{ id }, other] = kept(undefined);
  storageIn(home, true).practice.keepTry({ id, at: 1, result: 'solved' });
  const { practice } = storageIn(home);
  for (const result of ['missed', 'solved']) practice.keepTry({ id, at: 1, result });
  expect(kept(1)).toHaveLength(2);
  practice.keepTry({ id, at: 4 * 86_400_000, result: 'solved' });
  expect(kept(1)).toEqual([other]);
});

test('a mistake is found behind those of other suit counts, whichever game they came from', () => {
  const home = homeWith();
  const other = { position: dealGame({ seed: '7', suits: 2 }).start, solution: [{ kind: 'deal' }] };
  for (const id of ['a-1', 'a-10', 'a-2'])
    grade(storageIn(home), attempt(id, 1), 80, Array(2).fill(id === 'a-10' ? other : puzzleAt(5)));
  const keysAt = (suits) =>
    storageIn(home)
      .practice.ownPuzzles(suits)
      .map(({ id }) => id);
  expect([keysAt(2), keysAt(1).length]).toEqual([['a-10-m2', 'a-10-m1'], 4]);
});

test.each([false, true])('the mistakes of a review come first in practice at once (read-only %s)', (readOnly) => {
  const [earlier, short] = [attempt('z', 1, upTo(20)), attempt('a', 2, upTo(3))];
  const home = homeWith(earlier, short);
  grade(storageIn(home), earlier, 80, [puzzleAt(5)]);
  const storage = storageIn(home, readOnly);
  grade(storage, short, 80, [puzzleAt(1)], true);
  expect(storage.practice.ownPuzzles(undefined).map(({ id }) => id)).toEqual(['a-m1', 'z-m1']);
  expect(storage.results().find(({ id }) => id === 'a').grade).toBeUndefined();
});

test('a mistake that has been solved does not come back when its game is graded again', () => {
  const game = attempt('a', 1, upTo(20));
  const storage = storageIn(homeWith(game));
  grade(storage, game, 80, [puzzleAt(0)], true);
  storage.practice.keepTry({ id: 'a-m1', at: 1, result: 'solved' });
  const longer = { ...game, game: upTo(25), movedAt: 2 };
  store(storage, longer);
  grade(storage, longer, 70, [puzzleAt(0)]);
  expect([storage.practice.ownPuzzles(undefined), storage.results().at(-1).grade.accuracy]).toEqual([[], 70]);
});

test('a game that an earlier release graded is graded again, and keeps its accuracy', () => {
  const storage = storageIn(homeOfFixture('second-release'));
  const graded = () => storage.results().findLast(({ grade, noUndo }) => grade && noUndo);
  const { id, grade: old } = graded();
  expect([old.strength, storage.ungraded(undefined).includes(id)]).toEqual([undefined, true]);
  grade(storage, storage.open(id, 'replay').value, 99, [puzzleAt(5)]);
  expect(graded().grade).toMatchObject({ accuracy: old.accuracy, strength: 0.4 });
  expect([storage.ungraded(undefined).includes(id), storage.practice.ownPuzzles(1)]).toEqual([false, []]);
});

/** The storage after each of these states of one game has been recorded and saved in turn. */
function storageAfter(...states) {
  const storage = storageIn(homeWith());
  for (const [i, [game, more]] of states.entries()) store(storage, attempt('a', i + 1, game, more));
  return storage;
}

const dealtAt = (game, moveCount) => after(reduce(game, { kind: 'rewind', moveCount }).value, 'deal');

test('a win is graded by its winning line, whatever is played afterwards', () => {
  const storage = storageAfter([upTo(WIN.length)], [dealtAt(upTo(WIN.length), 11)]);
  expect(lineOf(storage.openToGrade('a').game)).toEqual(WIN);
  grade(storage, storage.open('a', 'replay').value, 30, [], true);
  grade(storage, storage.openToGrade('a'), 90);
  grade(storage, storage.open('a', 'replay').value, 30, [], true);
  expect(storage.ungraded(undefined)).toEqual([]);
  expect(statisticsOf(storage.results(), 0).suits[1].accuracy).toBe(90);
});

test.each([
  ['played on', upTo(30)],
  ['went back', dealtAt(upTo(20), 11)],
])('a loss is graded up to where the solver was asked, though the player %s', (_, game) => {
  const storage = storageAfter([upTo(20), { helped: true }], [game, { helped: true, givenUp: true }]);
  expect(lineOf(storage.openToGrade('a').game)).toEqual(WIN.slice(0, 20));
});

test('a game that was left and is then won loses the grade of its loss, and is due again', () => {
  const storage = storageAfter([upTo(20)]);
  grade(storage, storage.openToGrade('a'), 30);
  store(storage, attempt('a', 2, upTo(WIN.length)));
  expect(statisticsOf(storage.results(), 0).suits[1].accuracy).toBeNull();
  expect(storage.ungraded('a')).toEqual(['a']);
});

test('the strength at one suit count outlasts 1,000 grades at another', () => {
  const home = homeOfFixture('third-release');
  const line = (i) => `\n{"format":1,"id":"g${i}","moves":13,"accuracy":50,"decisions":9,"strength":0.9,"lessons":{}}`;
  appendFileSync(join(home, 'grades.jsonl'), Array.from({ length: 1001 }, (_, i) => line(i)).join(''));
  expect(statisticsOf(storageIn(home).results(), 0).suits[2].strength).toBe(0.072);
});

test.each([
  ['moves: deal deal', 'its moves go on past a turned card, a deal or a finished suit'],
  ['moves: 1-1', 'line 2: move 1 (1-1): the cards are on that column already'],
  ['', 'it has no moves'],
])('a practice file that ends "%s" is passed over, with the cause', (ending, cause) => {
  const home = homeOfFixture('third-release');
  writeFileSync(join(home, 'practice/edited.spider'), `seed: 1\n${ending}`);
  const storage = storageIn(home);
  expect(storage.practice.ownPuzzles(undefined)).toHaveLength(8);
  expect(storage.takeFaults()).toEqual([`practice/edited.spider is passed over: ${cause}`]);
});

test('a mistake that is dropped stays away after another review, a reset and a new run', () => {
  const game = attempt('a', 1, upTo(20));
  const home = homeWith(game);
  const storage = storageIn(home);
  const review = (reviewer) => {
    grade(reviewer, game, 80, [puzzleAt(0), puzzleAt(5)], true);
    return reviewer.practice.ownPuzzles(undefined).map(({ id }) => id);
  };
  expect(review(storage)).toEqual(['a-m1', 'a-m2']);
  storage.practice.drop('a-m1');
  expect(review(storage)).toEqual(['a-m2']);
  storage.practice.reset();
  store(storage);
  expect(review(storageIn(home))).toEqual(['a-m2']);
});
