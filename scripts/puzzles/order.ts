// The course takes the first puzzles of each lesson, so those must be its easiest and clearest.
import { breachOf, LESSONS, type LessonId } from '../../src/coach/explaining/lessons.js';
import { cutIntoSteps, isManoeuvre } from '../../src/coach/explaining/manoeuvres.js';
import { emptyCount, runCount } from '../../src/coach/explaining/outline.js';
import { linesOf } from '../../src/course/verdict.js';
import { runLength } from '../../src/rules/cards.js';
import type { Candidate } from './candidates.js';

const ABOUT_DEALING: readonly LessonId[] = ['turn-cards', 'tidy-for-deal'];
const ABOUT_SUITS: readonly LessonId[] = ['use-column', 'tidy-first'];

/** Each thing that would muddle the lesson counts as so many more runs on the table. */
function effortOf(puzzle: Candidate): number {
  const { lesson, level, position, solution } = puzzle;
  const [better, worse] = linesOf(puzzle);
  const fault = LESSONS[lesson].test(better, worse);
  const muddles: readonly (readonly [unknown, number])[] = [
    [!fault, 100],
    [!isManoeuvre(lesson) && breachOf(better, worse)?.lesson !== lesson, 20],
    [!fault?.loss, 10],
    [isManoeuvre(lesson) && better.steps[0].onto, 60],
    [isManoeuvre(lesson) && cutIntoSteps(better.start, solution).length > 1, 30],
    [lesson === 'build-in-suit' && fault?.deed?.code !== 'strays', 30],
    [lesson === 'next-turn' && fault?.deed, 15],
    [worse.ending === 'deal' && !ABOUT_DEALING.includes(lesson), 20],
    [emptyCount(better.start) > Number(lesson.endsWith('-column') || isManoeuvre(lesson)), 20],
    [better.steps.some(({ before, from, count }) => count < runLength(before.columns[from].up)), 8],
    [position.suits === 1 ? ABOUT_SUITS.includes(lesson) : lesson === 'turn-cards', 25],
  ];
  const size = 4 * level + 3 * position.suits + 3 * solution.length + runCount(better.start);
  return muddles.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), size);
}

/** The order depends on the puzzles alone, and not on which was found first. */
export const easiestFirst = (puzzles: readonly Candidate[]): Candidate[] =>
  puzzles
    .map((puzzle) => ({ puzzle, effort: effortOf(puzzle), cards: JSON.stringify(puzzle.position.columns) }))
    .sort((one, other) => one.effort - other.effort || (one.cards < other.cards ? -1 : 1))
    .map(({ puzzle }) => puzzle);
