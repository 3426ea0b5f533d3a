import type { Command } from 'commander';
import type { PuzzleRequest } from '../../app/actions.js';
import { dealGame } from '../../app/play/deals.js';
import { describePuzzleGoal, describeRetired } from '../../app/words/course.js';
import { reportSteps } from '../../app/words/steps.js';
import { LESSON_IDS, LESSONS, type LessonId } from '../../coach/explaining/lessons.js';
import { cutIntoSteps, isManoeuvre } from '../../coach/explaining/manoeuvres.js';
import { type Chapter, chapterNamed } from '../../course/chapters.js';
import { dailyPuzzle, type PuzzleFilter, type PuzzleRecord, passes, tallyTries } from '../../course/progress.js';
import { type BankPuzzle, LEVELS } from '../../course/puzzle.js';
import { isTour, TOURS } from '../../course/tour.js';
import { dailySeed, randomSeed } from '../../game/deal.js';
import { startGame } from '../../game/game.js';
import { tableOf } from '../../game/position.js';
import { formatStart } from '../../notation/game-file.js';
import { formatMove } from '../../notation/moves.js';
import { excerpt, listed, plural } from '../../notation/text.js';
import { fromStorage } from '../games.js';
import { type DealFlags, type ReportFlags, typedFlags, withLookFlags, withSuitsFlag } from '../options.js';
import { misuse, print, written } from '../output.js';
import { runSession } from '../session.js';

interface ListFlags extends ReportFlags, Pick<DealFlags, 'daily'>, PuzzleFilter {
  readonly list?: boolean;
  readonly streak?: boolean;
}

function withListFlags(command: Command, what: string): Command {
  command.option('--list', `list the ${what}`).option('--json', 'with --list, print JSON');
  return withLookFlags(command, true);
}

function flagsOf(command: Command): ListFlags {
  const flags = typedFlags<ListFlags>(command);
  if (flags.json && !flags.list) throw misuse('--json only goes with --list');
  return flags;
}

function chapterArgument(text: string): Chapter {
  const chapter = chapterNamed(text);
  if (!chapter) throw misuse(`there is no lesson "${excerpt(text)}"; spider learn --list names them`);
  return chapter;
}

function lessonFlag(text: string): LessonId {
  const chapter = chapterArgument(text);
  if (isTour(chapter)) throw misuse(`that chapter has no puzzles of its own; spider learn ${chapter} opens it`);
  return chapter;
}

function levelFlag(text: string): number {
  const level = LEVELS.find((each) => `${each}` === text.trim());
  if (!level) throw misuse(`--level must be from 1 to ${LEVELS.length}, not "${excerpt(text)}"`);
  return level;
}

/** Closing the puzzle or the lesson leads to the game in hand, or else to a new one. */
const openWith = (flags: ListFlags, request: PuzzleRequest): Promise<void> =>
  runSession({
    flags,
    request,
    opening: async (storage, { suits }) => {
      const attempt = storage.resume();
      return attempt
        ? { kind: 'resume', attempt }
        : { kind: 'start', game: dealGame({ seed: randomSeed(), suits }), origin: 'deal' };
    },
  });

function puzzleJson(
  { id, lesson, level, position, goal, solution }: BankPuzzle,
  record: PuzzleRecord | undefined,
  flags: ListFlags,
): string {
  const task = { goal: goal ?? null, par: goal ? solution.length : null, solution: solution.map(formatMove) };
  const steps = reportSteps(cutIntoSteps(tableOf(position), solution), (text) => written(text, flags));
  return JSON.stringify({
    id,
    lesson,
    level,
    suits: position.suits,
    ...task,
    steps,
    game: formatStart(startGame(position)),
    result: record?.result ?? null,
  });
}

function puzzleLine({ id, lesson, level, position, goal, solution }: BankPuzzle): string {
  const task = goal ? `${describePuzzleGoal(goal)}, par ${solution.length}` : 'find the best plan';
  return `${id}: ${lesson}, level ${level}, ${plural(position.suits, 'suit')}: ${task}`;
}

export function addPractice(program: Command): void {
  const command = program
    .command('practice')
    .description('solve puzzles: your own mistakes, and then those that you need most')
    .argument('[id]', 'one puzzle, by its number')
    .option('--lesson <lesson>', 'only those of this lesson', lessonFlag)
    .option('--level <n>', `only those of this level, from 1 to ${LEVELS.length}`, levelFlag)
    .option('--missed', 'only those that you missed')
    .option('--streak', 'ever harder ones, until the first miss')
    .option('--daily', "today's puzzle");
  withListFlags(withSuitsFlag(command), 'puzzles').action(async (id: string | undefined) => {
    const flags = flagsOf(command);
    const { lesson, suits, level, missed, streak } = flags;
    const day = flags.daily ? dailySeed(new Date()) : undefined;
    const filters = ['lesson', 'suits', 'level', 'missed'].filter((name) => name in flags).map((name) => `--${name}`);
    const [choice, other] = [id !== undefined && 'a number', day && '--daily', streak && '--streak'].filter(Boolean);
    if (other) throw misuse(`${choice} cannot be used with ${other}: each names a puzzle`);
    if (choice && filters[0]) throw misuse(`${filters[0]} cannot be used with ${choice}, which chooses the puzzle`);
    if (streak && flags.list) throw misuse('--streak cannot be used with --list');
    const { bank, tries } = fromStorage((storage) => storage.practice.course());
    const records = tallyTries(tries);
    const named = day ? dailyPuzzle(bank, day) : bank.find((puzzle) => puzzle.id === id);
    if (id !== undefined && !named)
      throw misuse(`there is no puzzle "${excerpt(id)}"; they are numbered from 1 to ${bank.length}`);
    if (named?.retired) throw misuse(describeRetired(named));
    const puzzles = named ? [named] : bank.filter((puzzle) => passes(flags, puzzle, records.get(puzzle.id)));
    const describe = (puzzle: BankPuzzle): string =>
      flags.json ? puzzleJson(puzzle, records.get(puzzle.id), flags) : puzzleLine(puzzle);
    if (flags.list) return print(...puzzles.map(describe));
    // The player's own mistakes may have been missed too, and those are not in the bank.
    if (puzzles.length === 0 && !missed) throw misuse(`no puzzle fits ${listed(filters)} together`);
    await openWith(flags, { kind: 'practice', id, day, streak, lesson, suits, level, missed });
  });
}

function listLessons(json: boolean | undefined): string[] {
  const { bank, tries } = fromStorage((storage) => storage.practice.course());
  const records = tallyTries(tries);
  return LESSON_IDS.map((id) => {
    const { title, rule } = LESSONS[id];
    const all = bank.filter(({ lesson }) => lesson === id);
    const puzzles = all.filter(({ retired }) => !retired).length;
    const solved = all.filter((puzzle) => records.get(puzzle.id)?.result === 'solved').length;
    if (json) return JSON.stringify({ id, title, rule, puzzles, solved, manoeuvre: isManoeuvre(id) || undefined });
    return `${id}: ${rule} ${solved} of ${puzzles} puzzles solved.`;
  });
}

export function addLearn(program: Command): void {
  const command = program
    .command('learn')
    .description('the course: the rules, and then a lesson for each idea of good play')
    .argument(
      '[lesson]',
      `a lesson, ${listed(Object.keys(TOURS), 'or')}; by default, where you left off`,
      chapterArgument,
    );
  withListFlags(command, 'lessons').action(async (chapter: Chapter | undefined) => {
    const flags = flagsOf(command);
    if (flags.list && chapter) throw misuse('a lesson cannot be used with --list');
    if (flags.list) print(...listLessons(flags.json));
    else await openWith(flags, { kind: 'learn', chapter });
  });
}
