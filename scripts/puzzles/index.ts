// Adds puzzles to the bank, from the games of scripted players. Those that it holds already keep their ids. With
// --retire, those are retired whose goal can be got round by finishing a suit.
//
//   npm run puzzles -- [--seed NAME] [--count N] [--lessons ID,ID] [--retire] [--bank FILE]

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { LESSON_IDS, type LessonId } from '../../src/coach/explaining/lessons.js';
import { emptyCount, outlineOf } from '../../src/coach/explaining/outline.js';
import { isForGood } from '../../src/coach/table/foresee.js';
import { formatPuzzle, parseBank } from '../../src/course/bank.js';
import { LEVELS } from '../../src/course/puzzle.js';
import { dealPosition } from '../../src/game/deal.js';
import { type Position, tableOf } from '../../src/game/position.js';
import { positionAfter } from '../../src/review/seen.js';
import type { SuitCount } from '../../src/rules/cards.js';
import type { Move } from '../../src/rules/moves.js';
import { PLAYERS, type PlayerName } from '../support/players.js';
import {
  type Candidate,
  finishesAside,
  goalPuzzle,
  JUDGEMENT,
  joinPuzzle,
  judgementPuzzle,
  type Wanted,
} from './candidates.js';
import { manoeuvrePuzzle } from './manoeuvres.js';
import { easiestFirst } from './order.js';

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: 'puzzles' },
    count: { type: 'string', default: '600' },
    lessons: { type: 'string', default: LESSON_IDS.join() },
    retire: { type: 'boolean', default: false },
    bank: { type: 'string', default: 'src/course/puzzles.jsonl' },
  },
});

/** The two lists have no common factor, so every player meets every suit count. */
const SUITS: readonly SuitCount[] = [4, 2, 1, 3, 4, 2, 2];
const SCRIPTED: readonly PlayerName[] = ['plain pupil 1', 'pupil 1', 'plain pupil 1', 'plain pupil 2', 'pupil 1'];

/** The most that one run adds to a lesson: at one level, at one suit count, and at both. */
const ROOM = { goal: { level: 24, suits: 30, both: 10 }, judgement: { level: 14, suits: 14, both: 7 } };

/** The run goes on until the bank has this many for each lesson, and at each level. */
const FEWEST = { judgement: 11, goal: 11, level: 45 };

const bank = parseBank(existsSync(options.bank) ? readFileSync(options.bank, 'utf8') : '').map((puzzle) => ({
  ...puzzle,
  retired: puzzle.retired || (options.retire && puzzle.goal && finishesAside(tableOf(puzzle.position), puzzle.goal)),
}));
const live = bank.filter(({ retired }) => !retired);
console.log(`${bank.length - live.length} of ${bank.length} puzzles are retired`);
const added: Candidate[] = [];

const counts = new Map<string, number>();
const countOf = (...key: (string | number)[]): number => counts.get(key.join()) ?? 0;
const count = (...key: (string | number)[]): void => void counts.set(key.join(), countOf(...key) + 1);

for (const { lesson, level } of live) for (const key of [lesson, level]) count(key);

function add(puzzle: Candidate): void {
  const { lesson, level, position } = puzzle;
  added.push(puzzle);
  for (const key of [
    [lesson],
    [level],
    [lesson, level, ''],
    [lesson, '', position.suits],
    [lesson, level, position.suits],
  ])
    count(...key);
}

/** A puzzle of judgement takes many playouts to prove, so the bank gets no more of those than it must have. */
const isNeeded = (lesson: LessonId, level: number): boolean =>
  options.lessons.split(',').includes(lesson) &&
  (JUDGEMENT.includes(lesson)
    ? countOf(lesson) < FEWEST.judgement
    : added.length < Number(options.count) || countOf(lesson) < FEWEST.goal || countOf(level) < FEWEST.level);

const wantedAt =
  (suits: SuitCount): Wanted =>
  (lesson, level) => {
    const room = ROOM[JUDGEMENT.includes(lesson) ? 'judgement' : 'goal'];
    const hasRoom = (at: number): boolean =>
      isNeeded(lesson, at) && countOf(lesson, at, '') < room.level && countOf(lesson, at, suits) < room.both;
    // Judgement is asked for only on small tables.
    const levels = level ? [level] : [1, 2];
    return countOf(lesson, '', suits) < room.suits && levels.some(hasRoom);
  };

/** Equal for near twins: puzzles of one lesson whose lines put the same ranks on each other. */
const ranksOf = ({ lesson, position, solution, tempting }: Candidate): string =>
  [solution, tempting]
    .flatMap((line) =>
      outlineOf(tableOf(position), line)
        .steps.map(({ card, onto = '-' }) => card[0] + onto[0])
        .sort(),
    )
    .join(lesson);

const known = new Set(bank.map(ranksOf));

function addIfNew(puzzle: Candidate): boolean {
  const isNew = known.size < known.add(ranksOf(puzzle)).size;
  if (isNew) add(puzzle);
  return isNew;
}

/** The tables that a player met after a move that could not be taken back, or with just one column empty. */
function* tablesOf(start: Position, moves: readonly Move[]): Generator<Position> {
  let position = start;
  for (const move of moves) {
    const isNew = move.kind === 'deal' || isForGood(tableOf(position), move);
    position = positionAfter(position, [move]);
    // With two columns empty, the proofs take long and nearly every move works.
    const empty = emptyCount(tableOf(position));
    if (empty === 1 || (isNew && empty === 0)) yield position;
  }
}

/** Tables of one game are alike until the next deal, so it gives one puzzle at most between two deals. */
function searchGame(seed: string, suits: SuitCount, player: PlayerName): void {
  const start = dealPosition({ seed, suits });
  const wanted = wantedAt(suits);
  let usedStock = -1;
  for (const position of tablesOf(start, PLAYERS[player](start))) {
    if (position.stock.length === usedStock) continue;
    const puzzle =
      manoeuvrePuzzle(position, wanted) ?? judgementPuzzle(position, wanted) ?? goalPuzzle(position, wanted);
    if (puzzle && addIfNew(puzzle)) usedStock = position.stock.length;
  }
}

/** It is called along the way too, so that a run that is stopped loses little. */
function save(): void {
  const sorted = LESSON_IDS.flatMap((lesson) => easiestFirst(added.filter((each) => each.lesson === lesson)));
  const puzzles = sorted.map((puzzle, i) => ({ ...puzzle, id: `${bank.length + i + 1}`, source: 'bank' as const }));
  writeFileSync(options.bank, [...bank, ...puzzles].map(formatPuzzle).join(''));
  console.log(
    `${added.length} added; by lesson ${LESSON_IDS.map((id) => countOf(id))}; by level ${LEVELS.map((level) => countOf(level))}`,
  );
}

for (let deal = 1; LESSON_IDS.some((lesson) => LEVELS.some((level) => isNeeded(lesson, level))); deal++) {
  searchGame(`${options.seed} ${deal}`, SUITS[deal % SUITS.length], SCRIPTED[deal % SCRIPTED.length]);
  if (deal % 50 === 0) save();
}

/** A build out of suit can mostly be taken back, so the search above finds no easy puzzles on it. */
const EASY_JOINS = 12;

const easyJoins = live.filter(({ lesson, goal }) => lesson === 'build-in-suit' && goal?.turns && goal.run);

for (let deal = 1, found = easyJoins.length; found < EASY_JOINS; deal++) {
  const seed = `${options.seed} join ${deal}`;
  const start = dealPosition({ seed, suits: 2 });
  for (const position of tablesOf(start, PLAYERS.simple(start))) {
    const puzzle = joinPuzzle(position);
    if (!puzzle || !addIfNew(puzzle)) continue;
    found++;
    break;
  }
}

save();
