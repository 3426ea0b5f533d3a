// A try at one puzzle. It is a game of its own, so the game in play is never touched.

import { goalsOf } from '../../coach/explaining/goals.js';
import { outlineOf } from '../../coach/explaining/outline.js';
import type { Try } from '../../course/progress.js';
import { shortestLine, verdictOn } from '../../course/verdict.js';
import { lineOf, startGame } from '../../game/game.js';
import { tableOf } from '../../game/position.js';
import type { Assessment } from '../../review/practice.js';
import { endsLine } from '../../review/seen.js';
import { isSameMove, type Move } from '../../rules/moves.js';
import type { Reduced } from '../actions.js';
import type { Practice } from '../mode.js';
import { enter, type Model, type Moment, type Notice, say, withMode } from '../model.js';
import { newAttempt } from '../play/attempt.js';
import { type Moving, moved } from '../play/moves.js';
import { backTo, showPlan, stepsOf } from '../play/replay.js';
import {
  AFTER_SOLVING,
  describeAssessment,
  describeLessonHelp,
  describeMoveHelp,
  describeTask,
  describeVerdict,
} from '../words/course.js';
import { ask } from './queue.js';

type Practising = Model<Practice>;

/** Puts a puzzle on the board, before its first move. */
export function pose(model: Model, mode: Omit<Practice, 'kind' | 'attempt'>): Practising {
  const attempt = newAttempt(`puzzle-${mode.puzzle.id}`, startGame(mode.puzzle.position), 'file');
  const fresh = { ...model, change: undefined, litRank: undefined };
  return backTo(fresh, { ...mode, kind: 'practice', attempt, verdict: undefined, marked: undefined });
}

export const setUp = (model: Practising): Practising => pose(model, model.mode);

/** The first miss is recorded, and the first success. What is solved after a miss comes back, as a miss does. */
function recorded(model: Practising, solved: boolean): Practising {
  const { result } = model.mode;
  const next: Try['result'] = solved ? (result ? 'mended' : 'solved') : 'missed';
  return !result || (result === 'missed' && solved) ? withMode(model, { result: next }) : model;
}

/** The practice that a mode shows, or lies over. */
const practiceIn = ({ mode }: Model): Practice | undefined =>
  mode.kind === 'practice'
    ? mode
    : mode.kind === 'plan' && mode.returnTo.kind === 'practice'
      ? mode.returnTo
      : undefined;

/** Stores the result that a step of practice has brought, if it has brought one. */
export function keepingTry(before: Practising, after: Model, now: Moment): Reduced {
  const { puzzle, series } = before.mode;
  const result = practiceIn(after)?.result;
  if (!result || result === before.mode.result) return after;
  const chapter = series.kind === 'chapter' ? series.chapter : undefined;
  const tried = {
    id: puzzle.id,
    at: now.date,
    result,
    chapter,
    day: series.kind === 'single' ? series.day : undefined,
  };
  const puzzles = after.puzzles && { ...after.puzzles, tries: [...after.puzzles.tries, tried] };
  return [
    { ...after, puzzles },
    { kind: 'keep-try', tried },
  ];
}

const judged = (model: Practising, solved: boolean, text: string): Model =>
  say(withMode(recorded(model, solved), { verdict: { solved, text } }), text, solved ? 'good' : 'bad');

export const assessed = (model: Practising, assessment: Assessment): Model =>
  judged(model, assessment.solved, describeAssessment(model.mode, assessment));

/** A try ends when it meets its goal, or else at its first turned card, deal or finished suit. An undo reopens it. */
export function tryMove(model: Practising, moving: Moving): Model {
  const { puzzle, attempt, verdict } = model.mode;
  const isOver = verdict !== undefined || endsLine(puzzle.position, attempt.game.position);
  if (isOver && !moving.kind.startsWith('undo')) {
    return verdict?.solved ? say(model, AFTER_SOLVING) : verdict ? say(model, verdict.text, 'bad') : model;
  }
  const result = moved(attempt.game, moving);
  if (!result.ok) return say(model, result.reason, 'bad');
  const { game, change } = result.value;
  // Any other word on the move would hide the task.
  const notice: Notice | undefined =
    change.kind === 'undo' ? { text: `Undone. ${describeTask(model.mode)}`, tone: 'plain' } : undefined;
  const mode = { ...model.mode, attempt: { ...attempt, game }, verdict: undefined, marked: undefined };
  const next = { ...enter(model, mode), change, notice };
  const moves = lineOf(game);
  if (!puzzle.goal)
    return endsLine(puzzle.position, game.position) ? ask(next, { topic: 'assess', puzzle, moves }) : next;
  const found = verdictOn(puzzle.position, puzzle.goal, moves);
  return found ? judged(next, found.kind === 'solved', describeVerdict(mode, puzzle.goal, found)) : next;
}

export function showSolution(model: Practising): Model {
  const { position, solution, goal } = model.mode.puzzle;
  const line = outlineOf(tableOf(position), solution);
  const goals = goal || line.ending === 'none' ? undefined : goalsOf(line);
  // The player is to make the moves afterwards, so the puzzle waits at its start.
  const { mode: returnTo } = model.mode.verdict?.solved ? model : setUp(recorded(model, false));
  return showPlan(model, { kind: 'plan', ...stepsOf(position, solution, goals), returnTo });
}

/** The next move of a solution from where the try stands, if one is known. */
function moveOn({ puzzle: { goal, solution }, attempt: { game }, verdict }: Practice): Move | undefined {
  if (verdict) return undefined;
  if (lineOf(game).every((move, i) => solution[i] && isSameMove(move, solution[i]))) return solution[game.moveCount];
  const line = goal ? shortestLine(tableOf(game.position), goal) : 'unknown';
  return typeof line === 'string' ? undefined : line[0];
}

/** Help comes in steps: the lesson, then the next move, then the whole line. Only the lesson is free. */
export function help(model: Practising): Model {
  const { puzzle, toldLesson, marked, verdict } = model.mode;
  if (marked || verdict?.solved) return showSolution(model);
  if (puzzle.lesson && !toldLesson)
    return say(withMode(model, { toldLesson: true }), describeLessonHelp(puzzle.lesson));
  const move = moveOn(model.mode);
  const shown = withMode(recorded(move ? model : setUp(model), false), { marked: move ?? puzzle.solution[0] });
  return say(shown, describeMoveHelp(shown.mode.attempt.game.position, move ?? puzzle.solution[0], !move));
}
