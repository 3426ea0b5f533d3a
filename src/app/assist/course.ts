// Which puzzle or lesson comes next: in the course, in practice, and from a review or the tutor.

import type { LessonId } from '../../coach/explaining/lessons.js';
import { CHAPTERS, type Chapter, chapterLeftAt, exampleOf, puzzlesOf, TOUR } from '../../course/chapters.js';
import { dailyPuzzle, isDone, nextPuzzle, type Puzzles } from '../../course/progress.js';
import { puzzleAt } from '../../course/puzzle.js';
import { startGame } from '../../game/game.js';
import type { PuzzleRequest, Reduced, RequestOf, Update } from '../actions.js';
import {
  type Example,
  isHard,
  lessonShown,
  type Mode,
  mistakeShown,
  PLAY,
  type Practice,
  type Replay,
  type Series,
} from '../mode.js';
import { attemptShown, enter, type Model, type Moment, say, withMode } from '../model.js';
import { newAttempt } from '../play/attempt.js';
import { backTo } from '../play/replay.js';
import { NO_MISTAKE_HERE } from '../words/assist.js';
import { COURSE_OVER, framesOf, NOT_IN_PRACTICE } from '../words/course.js';
import { use } from '../words/voice.js';
import { keepingTry, pose, tryMove } from './practice.js';

/** Where the player was before any puzzle or lesson. */
function homeOf(mode: Mode): Practice['returnTo'] {
  if (mode.kind === 'replay' || mode.kind === 'held-back') return mode;
  return mode.kind === 'play' ? PLAY : homeOf(mode.returnTo);
}

/** Progress may have been made in another terminal, so it is read afresh. Practice also needs the lessons' costs. */
export const readPuzzles = (model: Model, request: PuzzleRequest): Update =>
  request.kind === 'practise' && !model.statistics
    ? [model, { kind: 'read-results' }, { kind: 'read-puzzles', request }]
    : [model, { kind: 'read-puzzles', request }];

function showExample(model: Model, { bank }: Puzzles, lesson: LessonId, returnTo: Example['returnTo']): Model {
  const example = exampleOf(bank, lesson);
  const attempt = newAttempt(`example-${example.id}`, startGame(example.position), 'file');
  const mode: Example = { kind: 'example', lesson, attempt, frames: framesOf(example), index: 0, returnTo };
  return enter({ ...model, litRank: undefined }, mode);
}

function poseInChapter(model: Model, { bank }: Puzzles, chapter: Chapter, index: number): Model {
  const puzzles = puzzlesOf(bank, chapter);
  const series = { kind: 'chapter', chapter, index, length: puzzles.length } as const;
  return pose(model, { puzzle: puzzles[index], series, returnTo: homeOf(model.mode) });
}

const firstUnsolved = ({ bank, tries }: Puzzles, chapter: Chapter): number =>
  Math.max(
    0,
    puzzlesOf(bank, chapter).findIndex(({ id }) => !isDone(tries, id)),
  );

function learn(model: Model, puzzles: Puzzles, asked: Chapter | undefined): Model {
  const chapter = asked ?? chapterLeftAt(puzzles);
  const index = firstUnsolved(puzzles, chapter);
  return chapter === TOUR || (!asked && index > 0)
    ? poseInChapter(model, puzzles, chapter, index)
    : showExample(model, puzzles, chapter, homeOf(model.mode));
}

function poseNeeded(model: Model, puzzles: Puzzles, series: Series & { kind: 'practice' }, now: Moment): Model {
  const needs = { costs: model.statistics?.lessons ?? [], usualSuits: model.settings.suits, now: now.date };
  const puzzle = nextPuzzle(puzzles, series, needs, series.skipped);
  if (!puzzle) return say(model, 'That lesson has no puzzle at that suit count.', 'bad');
  return pose(model, { puzzle, series, returnTo: homeOf(model.mode) });
}

/** Asked for in practice, this goes on to another puzzle. */
function practise(
  model: Model,
  puzzles: Puzzles,
  { id, day, lesson, suits }: RequestOf<'practise'>,
  now: Moment,
): Model {
  const { mode } = model;
  if (id === undefined && day === undefined) {
    const skipped =
      mode.kind === 'practice' && mode.series.kind === 'practice' ? [...mode.series.skipped, mode.puzzle.id] : [];
    return poseNeeded(model, puzzles, { kind: 'practice', lesson, suits, skipped }, now);
  }
  const puzzle = day === undefined ? puzzles.bank.find((each) => each.id === id) : dailyPuzzle(puzzles.bank, day);
  if (!puzzle) return say(model, `There is no such puzzle. They are numbered from 1 to ${puzzles.bank.length}.`, 'bad');
  return pose(model, { puzzle, series: { kind: 'single', day }, returnTo: homeOf(mode) });
}

/** Carries out a request, now that the puzzles have been read. */
export function withPuzzles(before: Model, puzzles: Puzzles, request: PuzzleRequest, now: Moment): Model {
  const model = { ...before, puzzles };
  const { mode } = model;
  if (request.kind === 'practise') return practise(model, puzzles, request, now);
  if (request.kind === 'learn') return learn(model, puzzles, request.chapter);
  if (request.kind === 'course') return model;
  const lesson = lessonShown(mode);
  if (!lesson) return say(model, 'No lesson lies behind this.', 'bad');
  return showExample(model, puzzles, lesson, mode.kind === 'practice' ? mode : homeOf(mode));
}

export const leave = (model: Model<Practice | Example>): Model => backTo(model, model.mode.returnTo);

/** The next puzzle of the series. One that was opened from a review or the tutor leads back there at its end. */
export function skip(model: Model<Practice>, now: Moment): Model {
  const { puzzles, mode } = model;
  const { series, puzzle, returnTo } = mode;
  if (!puzzles) return leave(model);
  if (series.kind === 'practice')
    return poseNeeded(model, puzzles, { ...series, skipped: [...series.skipped, puzzle.id] }, now);
  if (series.kind === 'chapter' && series.index + 1 < series.length)
    return poseInChapter(model, puzzles, series.chapter, series.index + 1);
  if (returnTo.kind !== 'play') return leave(model);
  if (series.kind === 'single') return poseNeeded(model, puzzles, { kind: 'practice', skipped: [puzzle.id] }, now);
  const next = CHAPTERS[CHAPTERS.indexOf(series.chapter) + 1];
  return next ? learn(model, puzzles, next) : say(leave(model), COURSE_OVER, 'good');
}

/** Makes the marked move, or goes on from a try that is over. */
export function goOn(model: Model<Practice>, now: Moment): Reduced {
  const { marked, verdict } = model.mode;
  if (marked) return keepingTry(model, tryMove(model, marked), now);
  return verdict ? skip(model, now) : say(model, NOT_IN_PRACTICE, 'bad');
}

export const stepExample = (model: Model<Example>, by: 1 | -1): Model => {
  const { frames, index } = model.mode;
  return { ...withMode(model, { index: Math.max(0, Math.min(frames.length - 1, index + by)) }), notice: undefined };
};

/** An example that was opened from a puzzle leads back to it, and any other to the lesson's own puzzles. */
export function endExample(model: Model<Example>): Model {
  const { puzzles, mode } = model;
  if (!puzzles || mode.returnTo.kind === 'practice') return leave(model);
  return poseInChapter(model, puzzles, mode.lesson, firstUnsolved(puzzles, mode.lesson));
}

export const goOnInExample = (model: Model<Example>): Model =>
  model.mode.index < model.mode.frames.length - 1 ? stepExample(model, 1) : endExample(model);

export function tryAgain(model: Model<Replay>): Model {
  const { mode } = model;
  const mistake = mistakeShown(mode);
  if (!mistake) return say(model, NO_MISTAKE_HERE, 'bad');
  if (isHard(mistake))
    return say(model, `That was too hard to see to be worth a try. ${use('better')} to look.`, 'bad');
  const { id, game } = attemptShown(model);
  return pose(model, {
    puzzle: puzzleAt(id, game.start, mode.moves, mistake),
    series: { kind: 'single' },
    returnTo: mode,
  });
}
