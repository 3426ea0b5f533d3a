// A lesson's worked example, with which its chapter of the course begins. The player makes its moves.
import type { LessonId } from '../../coach/explaining/lessons.js';
import { type Chapter, chapterLeftAt, exampleOf, progressIn } from '../../course/chapters.js';
import type { Puzzles } from '../../course/progress.js';
import { isTour } from '../../course/tour.js';
import { tableOf } from '../../game/position.js';
import { DEAL, type Move } from '../../rules/moves.js';
import type { Change, RequestOf } from '../actions.js';
import { closeMode, emit, type Mode, type Model, popMode, say, showMessage, withMode } from '../model.js';
import { type Attempt, newAttempt } from '../play/attempt.js';
import { routeFor } from '../play/moves.js';
import { howTo, titleChapter } from '../words/course.js';
import { type Frame, tellExample } from '../words/example.js';
import { control, use } from '../words/voice.js';
import type { ModeSpec } from './mode.js';
import { closeLesson, isInPuzzle, leaveLessons, openOver, poseInChapter } from './puzzle.js';

interface Example extends Mode {
  readonly kind: 'example';
  readonly lesson: LessonId;
  readonly attempt: Attempt;
  readonly frames: readonly Frame[];
  readonly index: number;
}

export function showExample(model: Model, { bank }: Puzzles, lesson: LessonId, home = leaveLessons(model)): Model {
  const frames = tellExample(exampleOf(bank, lesson));
  const attempt = newAttempt(`example-${lesson}`, frames[0].game, 'file');
  return openOver<Example>(home, model.mode, { kind: 'example', lesson, attempt, frames, index: 0 });
}

/** Without a chapter, the course goes on where it was left. */
export function learn(model: Model, puzzles: Puzzles, asked: Chapter | undefined): Model {
  const chapter = asked ?? chapterLeftAt(puzzles);
  const { done, of } = progressIn(puzzles, chapter);
  const goesOn = isTour(chapter) || (!asked && done > 0 && done < of);
  return goesOn ? poseInChapter(model, puzzles, chapter) : showExample(model, puzzles, chapter);
}

/** An example that was opened from a puzzle leads back to it, and any other to the lesson's own puzzles. */
function end(model: Model<Example>): Model {
  const { puzzles, mode } = model;
  if (!puzzles || isInPuzzle(popMode(model))) return closeMode(model);
  return poseInChapter(model, puzzles, mode.lesson);
}

function goTo(model: Model<Example>, index: number): Model {
  const { attempt, frames } = model.mode;
  if (index === frames.length) return end(model);
  const { game } = frames[index];
  const next = withMode(model, { index, attempt: { ...attempt, game } });
  const before = attempt.game.position;
  if (game.position === before) return showMessage(next);
  const made = index === model.mode.index + 1 && frames[index - 1].move;
  const change: Change = { before, kind: !made ? 'jump' : made.kind === 'deal' ? 'deal' : 'move' };
  return showMessage(emit({ ...next, change }, { kind: 'moved', change, game }));
}

const goOn = (model: Model<Example>): Model => goTo(model, model.mode.index + 1);

/** From the better line this leads to the tempting move, as an undo at its cost would only lead on again. */
function goBack(model: Model<Example>): Model {
  const { frames, index } = model.mode;
  return goTo(model, Math.max(0, index - (frames[index - 1]?.kind === 'cost' ? 2 : 1)));
}

/** The two columns are enough, however many cards are held. */
const gesture = (move?: Move): string | undefined => (move?.kind === 'cards' ? `${move.from}-${move.to}` : move?.kind);

/** Only the marked move is made. To carry mixed suits at once is to make several of them. */
function tryMove(model: Model<Example>, request: RequestOf<'move' | 'send'>): Model {
  const { attempt, frames, index } = model.mode;
  const route = routeFor(tableOf(attempt.game.position), request);
  const { kind, move } = frames[index];
  if (!move) return say(model, `There is no move to make just now. ${use('accept')} to go on.`);
  const refuse = (why: string): Model => say(model, `${why} ${howTo(move)}.`);
  if (!route.ok) return refuse(route.reason);
  const { steps } = route.value;
  const leadsOn = (at: number): boolean => steps.every((step, i) => gesture(step) === gesture(frames[at + i]?.move));
  if (leadsOn(index)) return goTo(model, index + steps.length);
  return kind === 'tempting' && leadsOn(index + 2)
    ? refuse('Well seen: that is the better move. But first see what the tempting one costs.')
    : refuse('That move is allowed, but the example goes another way.');
}

export const exampleMode: ModeSpec<Example> = {
  kind: 'example',
  requests: {
    move: tryMove,
    send: tryMove,
    deal: (model) => tryMove(model, { kind: 'move', move: DEAL }),
    hint: goOn,
    next: goOn,
    accept: goOn,
    undo: (model) => (model.mode.frames[model.mode.index].kind === 'cost' ? goOn(model) : goBack(model)),
    previous: goBack,
    skip: end,
    close: closeLesson,
  },
  refuse: () => `That is not for an example. ${use('hint')} to go on, or ${control('close')} to leave.`,
  view(model) {
    const { lesson, attempt, frames, index } = model.mode;
    const { kind, move, text } = frames[index];
    const fromPuzzle = isInPuzzle(popMode(model));
    const onward =
      kind === 'cost' ? 'take it back' : kind === 'rule' ? 'go on' : fromPuzzle ? 'back to the puzzle' : 'puzzles';
    return {
      name: 'the example',
      ...titleChapter(lesson),
      facts: ['example'],
      figures: [['Step', `${index + 1} of ${frames.length}`]],
      attempt,
      unsaved: true,
      position: attempt.game.position,
      before: model.change?.kind === 'jump' ? undefined : model.change?.before,
      movable: move !== undefined,
      mark: move && { move, meaning: kind === 'tempting' ? 'fault' : 'suggestion' },
      message: { text, tone: kind === 'cost' ? 'bad' : kind === 'done' ? 'good' : 'plain' },
      // While there is a move to make, Enter and the arrows work the cursor.
      offers: {
        deal: move?.kind === 'deal',
        ...(move ? { hint: 'play it for me' } : { accept: onward, next: '', previous: kind === 'cost' ? 'back' : '' }),
        undo: kind === 'rule' || kind === 'cost' ? '' : 'back',
        skip: kind === 'done' || fromPuzzle ? '' : 'skip to puzzles',
        close: 'leave',
      },
      prompt: move ? undefined : `Type next to ${kind === 'cost' ? onward : 'go on'}.`,
      help: 'Type the move that is named, or next to have it played; previous, show, skip for the puzzles, or close.',
    };
  },
};
