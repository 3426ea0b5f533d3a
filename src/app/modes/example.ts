// A lesson's worked example, with which its chapter of the course begins.
import type { LessonId } from '../../coach/explaining/lessons.js';
import { type Chapter, chapterLeftAt, exampleOf, puzzlesOf, TOUR } from '../../course/chapters.js';
import { isDone, type Puzzles } from '../../course/progress.js';
import { startGame } from '../../game/game.js';
import { closeMode, type Mode, type Model, popMode, showMessage, withMode } from '../model.js';
import { type Attempt, newAttempt } from '../play/attempt.js';
import { type Frame, framesOf, NOT_IN_EXAMPLE, titleChapter } from '../words/course.js';
import { type ModeSpec, plainly, suggest } from './mode.js';
import { closeLesson, isInPuzzle, leaveLessons, openOver, poseInChapter } from './puzzle.js';

interface Example extends Mode {
  readonly kind: 'example';
  readonly lesson: LessonId;
  readonly attempt: Attempt;
  readonly frames: readonly Frame[];
  readonly index: number;
}

export function showExample(model: Model, { bank }: Puzzles, lesson: LessonId, home = leaveLessons(model)): Model {
  const example = exampleOf(bank, lesson);
  const attempt = newAttempt(`example-${example.id}`, startGame(example.position), 'file');
  return openOver<Example>(home, model.mode, { kind: 'example', lesson, attempt, frames: framesOf(example), index: 0 });
}

const firstUnsolved = ({ bank, tries }: Puzzles, chapter: Chapter): number =>
  Math.max(
    0,
    puzzlesOf(bank, chapter).findIndex(({ id }) => !isDone(tries, id)),
  );

/** Without a chapter, the course goes on where it was left. */
export function learn(model: Model, puzzles: Puzzles, asked: Chapter | undefined): Model {
  const chapter = asked ?? chapterLeftAt(puzzles);
  const index = firstUnsolved(puzzles, chapter);
  return chapter === TOUR || (!asked && index > 0)
    ? poseInChapter(model, puzzles, chapter, index)
    : showExample(model, puzzles, chapter);
}

/** An example that was opened from a puzzle leads back to it, and any other to the lesson's own puzzles. */
function end(model: Model<Example>): Model {
  const { puzzles, mode } = model;
  if (!puzzles || isInPuzzle(popMode(model))) return closeMode(model);
  return poseInChapter(model, puzzles, mode.lesson, firstUnsolved(puzzles, mode.lesson));
}

function goTo(model: Model<Example>, index: number): Model {
  return index < model.mode.frames.length ? showMessage(withMode(model, { index: Math.max(0, index) })) : end(model);
}

export const exampleMode: ModeSpec<Example> = {
  kind: 'example',
  requests: {
    next: (model) => goTo(model, model.mode.index + 1),
    accept: (model) => goTo(model, model.mode.index + 1),
    previous: (model) => goTo(model, model.mode.index - 1),
    skip: end,
    close: closeLesson,
  },
  refuse: () => NOT_IN_EXAMPLE,
  view(model) {
    const { lesson, attempt, frames, index } = model.mode;
    const { position, move, text } = frames[index];
    const [isLast, fromPuzzle] = [index === frames.length - 1, isInPuzzle(popMode(model))];
    return {
      name: 'the example',
      ...titleChapter(lesson),
      facts: ['example'],
      figures: [['Step', `${index + 1} of ${frames.length}`]],
      attempt,
      unsaved: true,
      position,
      mark: move && suggest([move]),
      message: plainly(text),
      offers: {
        accept: !isLast ? 'go on' : fromPuzzle ? 'back to the puzzle' : 'puzzles',
        previous: index > 0 ? 'back' : '',
        next: '',
        skip: isLast || fromPuzzle ? '' : 'skip to puzzles',
        close: 'leave',
      },
      prompt: isLast ? 'Type next to go on.' : undefined,
      help: 'Type next, previous, show, skip for the puzzles, or close.',
    };
  },
};
