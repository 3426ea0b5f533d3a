// The course and its puzzles in words.

import { LESSON_IDS, LESSONS } from '../../coach/explaining/lessons.js';
import { type Chapter, chapterNumber, chapterTitle, progressIn } from '../../course/chapters.js';
import type { PuzzleStatistics, Puzzles } from '../../course/progress.js';
import { type Achieved, achievedBy, type Puzzle, type PuzzleGoal } from '../../course/puzzle.js';
import type { Posed, Series } from '../../course/series.js';
import { isTour, RULES_TOUR, TOURS } from '../../course/tour.js';
import type { GoalVerdict } from '../../course/verdict.js';
import type { Column, Position } from '../../game/position.js';
import { suitName } from '../../notation/cards.js';
import { capitalised, inWords, listed, plural } from '../../notation/text.js';
import { CLOSE_ENOUGH } from '../../review/mistakes.js';
import type { Assessment } from '../../review/tutor.js';
import { runLength } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import { describeFault, emptyColumns } from './goals.js';
import { describeLesson, percent } from './review.js';
import { control, use, useColumns } from './voice.js';

export function describeNoPuzzle(series: Series, { bank }: Puzzles): string {
  if (series.kind !== 'practice') return `There is no such puzzle. They are numbered from 1 to ${bank.length}.`;
  return series.missed ? 'No missed puzzle is left to go over.' : 'There is no puzzle of that kind.';
}

export const RESET_PROGRESS_QUESTION = 'Start the course and the puzzles afresh? The old progress is kept in a file.';

export const describeStanding = ({ level, solved, bestStreak }: PuzzleStatistics): string =>
  `Level ${level}, ${solved} solved, best streak ${bestStreak}.`;

/** "turn a card and keep your empty column" */
export function describePuzzleGoal({ turns, finishes, empty, run }: PuzzleGoal): string {
  const making = run && `make a run of ${inWords(run)}`;
  if (turns && making) return `${making} by the time you turn a card`;
  if (turns) return `turn a card${empty ? ` and keep ${empty === 1 ? 'your empty column' : emptyColumns(empty)}` : ''}`;
  if (making && empty) return `${making}, and have ${emptyColumns(empty)} at the end`;
  const emptying = empty === 1 ? 'empty a column' : `get ${emptyColumns(empty ?? 0)}`;
  return `${finishes ? 'finish a suit' : making || emptying} before any new card shows`;
}

export const describeRetired = ({ id }: Puzzle): string =>
  `puzzle ${id} is retired, as finishing a suit got round its goal; any result that you had in it still counts`;

export const howTo = (move: Move): string => (move.kind === 'deal' ? use('deal') : useColumns(move.from, move.to));

export function describeTask({ puzzle, series }: Posed): string {
  const { task, goal, solution, source } = puzzle;
  const isIn = (chapter: Chapter): boolean => series.kind === 'chapter' && series.chapter === chapter;
  if (task) return isIn(RULES_TOUR) ? `${task} ${howTo(solution[solution.length - 1])}.` : task;
  if (!goal) {
    const own = source === 'own' ? 'From your own game. ' : '';
    return `${own}Find the best plan. Play up to the next turned card, deal or finished suit.`;
  }
  return `${capitalised(describePuzzleGoal(goal))}. Par ${solution.length}${isIn(LESSON_IDS[0]) ? ': the fewest moves that do it' : ''}.`;
}

const GO_ON = `${use('accept')} to go on.`;
const AFTER_MISS = `${use('undo')} to undo, or ${control('hint')} for help.`;

function whyEnded({ turns, empty = 0, run = 0 }: PuzzleGoal, achieved: Achieved): string {
  if (achieved.deals) return 'That deals too soon, which ends the try.';
  if (!turns) return 'That turns a card too soon, which ends the try.';
  if (achieved.empty < empty) return `That turns a card, but spends ${empty === 1 ? 'your' : 'an'} empty column.`;
  return `That turns a card, but no column ends in a run of ${inWords(run)}.`;
}

/** The rule is said once the answer can no longer give it away, unless the course has just taught it. */
function describeMoral({ puzzle: { lesson }, series }: Posed): string {
  return lesson && series.kind !== 'chapter' ? ` ${describeLesson(lesson)}` : '';
}

/** What a line has changed on the table, as a sentence. */
function describeChange(start: Position, end: Position): string {
  const { turns, finishes, deals, empty, run } = achievedBy(start, end);
  const before = achievedBy(start, start);
  const columnWhere = (test: (column: Column, i: number) => boolean): string =>
    `column ${end.columns.findIndex(test) + 1}`;
  const changes = [
    finishes && `finished the ${suitName(end.finished[end.finished.length - 1])}`,
    !deals && run > before.run && `made a run of ${inWords(run)} in ${columnWhere(({ up }) => runLength(up) === run)}`,
    empty > before.empty && `emptied ${columnWhere(({ up }, i) => up.length === 0 && start.columns[i].up.length > 0)}`,
    turns && `turned a card in ${columnWhere(({ down }, i) => down.length < start.columns[i].down.length)}`,
    empty > 0 && empty <= before.empty && `still have ${emptyColumns(empty)}`,
    deals && 'dealt',
  ].filter((change) => typeof change === 'string');
  return changes.length > 0 ? `You ${listed(changes)}.` : '';
}

export function describeVerdict(mode: Posed, goal: PuzzleGoal, verdict: GoalVerdict): string {
  const par = mode.puzzle.solution.length;
  switch (verdict.kind) {
    case 'solved': {
      if (mode.puzzle.task) return ['Solved.', mode.puzzle.moral ?? [], GO_ON].flat().join(' ');
      const standing = verdict.moves > par ? `; par is ${par}` : ', which is par';
      const how = verdict.meetsGoal ? ` in ${plural(verdict.moves, 'move')}${standing}` : ' another way';
      return `Solved${how}. ${describeChange(mode.puzzle.position, verdict.end)}${describeMoral(mode)} ${GO_ON}`;
    }
    case 'ended':
      return `${whyEnded(goal, verdict.achieved)} ${AFTER_MISS}`;
    case 'blocked': {
      const fault = describeFault({ deed: verdict.deed }, 'does') ?? 'cannot be taken back';
      return `That ${fault}, and the goal can no longer be reached. ${AFTER_MISS}`;
    }
  }
}

export function describeAssessment(mode: Posed, { solved, cost, chance, bestChance, fault }: Assessment): string {
  if (solved && cost >= CLOSE_ENOUGH) return `Solved another way: you finished a suit.${describeMoral(mode)} ${GO_ON}`;
  if (solved) {
    const standing = chance >= bestChance ? 'the coach finds nothing better' : 'the best plan is barely better';
    return `Solved: ${standing}.${describeMoral(mode)} ${GO_ON}`;
  }
  const wrong = fault && describeFault(fault, 'does');
  const chances = `leaves the coach a chance of ${percent(chance)}, and the best plan ${percent(bestChance)}`;
  return `Your line ${wrong ? `${wrong}. It ` : ''}${chances}. ${AFTER_MISS}`;
}

export const describeChapter = (chapter: Chapter): string =>
  isTour(chapter) ? TOURS[chapter].summary : LESSONS[chapter].rule;

/** "1 of 3", "done", or nothing before the first is solved. */
export function describeProgress(puzzles: Puzzles, chapter: Chapter): string {
  const { done, of } = progressIn(puzzles, chapter);
  return done === of ? 'done' : done > 0 ? `${done} of ${of}` : '';
}

/** Some lessons' titles are too long for a narrow window. */
export const titleChapter = (chapter: Chapter): { title: string; shortTitle?: string } => ({
  title: chapterTitle(chapter),
  shortTitle: isTour(chapter) ? undefined : `Lesson ${chapterNumber(chapter)}`,
});

/** What the puzzle on the board belongs to, and which it is. */
export function titlePuzzle({ puzzle, series }: Posed): { title: string; facts: string[] } {
  if (series.kind === 'chapter')
    return { ...titleChapter(series.chapter), facts: [`${series.index + 1} of ${series.length}`] };
  const name = (series.kind === 'single' && series.day) || `puzzle ${puzzle.id}`;
  const title = series.kind === 'streak' ? `Streak ${series.solved.length}` : 'Practice';
  return { title, facts: puzzle.source === 'own' ? ['your own mistake'] : [name, `level ${puzzle.level}`] };
}
