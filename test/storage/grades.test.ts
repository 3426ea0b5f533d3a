import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { statisticsOf } from '../../src/app/records/statistics.js';
import { replayed } from '../../src/game/game.js';
import { positionAfter } from '../../src/review/seen.js';
import { winOf } from '../support/games.js';
import { attempt, homeWith, storageIn, store } from './support.js';

const START = dealGame({ seed: '7', suits: 1 });
const WIN = winOf(START);
const upTo = (moves) => replayed(START, WIN.slice(0, moves));

const mistakes = [0.1, 0.05].map((cost) => ({ lesson: 'turn-cards', cost }));

/** Keeps a made-up review of the game as it stands, with these exercises at moves 1, 2 and so on. */
const grade = (storage, { id, game }, accuracy, exercises = [], asked = false) =>
  storage.keepReview(
    id,
    {
      fair: { accuracy, decisions: 12, mistakes, chances: Array(game.moveCount + 1).fill(0.5) },
      exercises: exercises.map((exercise, i) => ({ move: i + 1, exercise })),
    },
    asked,
  );

const exerciseAt = (index) => ({
  position: positionAfter(START.start, WIN.slice(0, index)),
  best: WIN.slice(index, index + 2),
});

test("the games to grade are the player's own that are over or were left, until they are graded as they stand", () => {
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
  expect(storage.ungraded('open')).toEqual(['looked-back', 'won', 'left']);
  for (const id of ['looked-back', 'won', 'left']) grade(storage, storage.open(id, 'replay').value, 80);
  expect(storage.ungraded('open')).toEqual([]);
  store(storage, { ...storage.open('left', 'resume').value, game: upTo(25), movedAt: 7 });
  expect(storage.ungraded('open')).toEqual(['left']);
});

test('the latest grade of a game reaches the statistics, also after a torn line', () => {
  const game = attempt('a', 1, upTo(20));
  const home = homeWith(game);
  grade(storageIn(home), { ...game, game: upTo(15) }, 50);
  appendFileSync(join(home, 'grades.jsonl'), '\n{"format":1,"id":"a","mo');
  grade(storageIn(home), game, 80);
  expect(statisticsOf(storageIn(home).results(), 0)).toMatchObject({
    suits: { 1: { accuracy: 80 } },
    mistakes: [{ kind: 'early-deal', cost: 0.15 }],
    lessons: [{ lesson: 'turn-cards', cost: 0.15 }],
  });
});

test('a practice position comes back, in any run, until it is solved', () => {
  const game = attempt('a', 1, upTo(WIN.length));
  const home = homeWith(game);
  const exercises = [exerciseAt(5), exerciseAt(WIN.length - 9)];
  grade(storageIn(home), game, 80, exercises);
  const kept = (suits) => storageIn(home).exercises(suits);
  expect([kept(1).map(({ exercise }) => exercise), kept(4)]).toEqual([exercises.toReversed(), []]);
  const [{ key }, other] = kept(undefined);
  storageIn(home, true).markSolved(key);
  expect(kept(1)).toHaveLength(2);
  storageIn(home).markSolved(key);
  expect(kept(1)).toEqual([other]);
});

test('a mistake is found behind those of other suit counts, whichever game they came from', () => {
  const home = homeWith();
  const other = { position: dealGame({ seed: '7', suits: 2 }).start, best: [{ kind: 'deal' }] };
  for (const id of ['a-1', 'a-10', 'a-2'])
    grade(storageIn(home), attempt(id, 1), 80, Array(2).fill(id === 'a-10' ? other : exerciseAt(5)));
  const keysAt = (suits) =>
    storageIn(home)
      .exercises(suits)
      .map(({ key }) => key);
  expect([keysAt(2), keysAt(1).length]).toEqual([['a-10-m2', 'a-10-m1'], 4]);
});

test.each([false, true])('the mistakes of a review come first in practice at once (read-only %s)', (readOnly) => {
  const [earlier, short] = [attempt('z', 1, upTo(20)), attempt('a', 2, upTo(3))];
  const home = homeWith(earlier, short);
  grade(storageIn(home), earlier, 80, [exerciseAt(5)]);
  const storage = storageIn(home, readOnly);
  grade(storage, short, 80, [exerciseAt(1)], true);
  expect(storage.exercises(undefined).map(({ key }) => key)).toEqual(['a-m1', 'z-m1']);
  expect(storage.results().find(({ id }) => id === 'a').grade).toBeUndefined();
});

test('a mistake that has been solved does not come back when its game is graded again', () => {
  const game = attempt('a', 1, upTo(20));
  const storage = storageIn(homeWith(game));
  grade(storage, game, 80, [exerciseAt(0)], true);
  storage.markSolved('a-m1');
  const longer = { ...game, game: upTo(25), movedAt: 2 };
  store(storage, longer);
  grade(storage, longer, 70, [exerciseAt(0)]);
  expect([storage.exercises(undefined), storage.results().at(-1).grade.accuracy]).toEqual([[], 70]);
});
