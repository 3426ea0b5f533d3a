// A try at one puzzle. It is a game of its own, so the game in play is never touched.
import { goalsOf } from '../../coach/explaining/goals.js';
import { LESSONS } from '../../coach/explaining/lessons.js';
import { outlineOf } from '../../coach/explaining/outline.js';
import { CHAPTERS, type Chapter, puzzlesOf } from '../../course/chapters.js';
import { isDone, type Puzzles, summarisePuzzles, type Try } from '../../course/progress.js';
import type { Puzzle } from '../../course/puzzle.js';
import { advance, choosePuzzle, type Posed, type Series } from '../../course/series.js';
import { shortestLine, verdictOn } from '../../course/verdict.js';
import { lineOf, startGame } from '../../game/game.js';
import { tableOf } from '../../game/position.js';
import { capitalised } from '../../notation/text.js';
import { endsLine } from '../../review/seen.js';
import type { Assessment } from '../../review/tutor.js';
import { isSameMove, type Move } from '../../rules/moves.js';
import type { Request, RequestOf } from '../actions.js';
import {
  ask,
  closeMode,
  emit,
  isInPlay,
  type Mode,
  type Model,
  notify,
  perform,
  popMode,
  pushMode,
  say,
  setModes,
  showMessage,
  withMode,
} from '../model.js';
import { type Attempt, newAttempt } from '../play/attempt.js';
import { applyMove, type Moving } from '../play/moves.js';
import {
  describeAssessment,
  describeNoPuzzle,
  describeRetired,
  describeStanding,
  describeTask,
  describeVerdict,
  titlePuzzle,
} from '../words/course.js';
import { describeMove } from '../words/play.js';
import { control, use } from '../words/voice.js';
import { type ModeSpec, type Offers, onMoves, plainly, suggest, type View } from './mode.js';
import { showPlan } from './plan.js';

interface PuzzleState extends Mode, Posed {
  readonly kind: 'puzzle';
  /** The player's try, which is never saved or counted as a game. */
  readonly attempt: Attempt;
  /** What was said when the try ended. */
  readonly verdict?: { readonly solved: boolean; readonly text: string };
  /** How this puzzle has been recorded at this sitting. */
  readonly result?: Try['result'];
  /** The try has left the shortest lines, and is stored as a miss until it turns out otherwise. */
  readonly astray?: boolean;
  /** The help given so far: the lesson, and the move that is marked. */
  readonly toldLesson?: boolean;
  readonly marked?: Move;
}

const NOT_IN_PRACTICE = `That is not for a puzzle. ${use('hint')} for help, or ${control('close')} to leave.`;

type Solving = Model<PuzzleState>;

export const isInPuzzle = (model: Model): model is Solving => model.mode.kind === 'puzzle';

/** Where the player was before any puzzle or lesson: in the game, a review or a warning. */
export const leaveLessons = (model: Model): Model =>
  ['play', 'replay', 'held-back'].includes(model.mode.kind) ? model : leaveLessons(popMode(model));

/** Puts a puzzle or an example on the board, over `home`. */
export function openOver<M extends Mode>(home: Model, was: Mode, mode: M): Model<M> {
  const opened = emit(pushMode({ ...home, change: undefined, litRank: undefined }, mode), { kind: 'laid-out' });
  return showMessage(was.kind === mode.kind ? opened : emit(opened, { kind: 'entered' }));
}

/** The course's own page is where a lesson leads back to, unless a mistake or a warning led to it. */
export const closeLesson = (model: Model): Model => closeMode(model, { toCourse: isInPlay(popMode(model)) });

export function pose(model: Model, puzzle: Puzzle, series: Series): Solving {
  const attempt = newAttempt(`puzzle-${puzzle.id}`, startGame(puzzle.position), 'file');
  return openOver<PuzzleState>(leaveLessons(model), model.mode, { kind: 'puzzle', puzzle, series, attempt });
}

function setUp(model: Solving): Solving {
  const { puzzle, series, result, astray, toldLesson } = model.mode;
  return withMode(pose(model, puzzle, series), { result, astray, toldLesson });
}

/** The first puzzle of a chapter that is not solved yet, or else its first. */
export function poseInChapter(model: Model, { bank, tries }: Puzzles, chapter: Chapter): Model {
  const puzzles = puzzlesOf(bank, chapter);
  const index = Math.max(
    0,
    puzzles.findIndex(({ id }) => !isDone(tries, id)),
  );
  return pose(model, puzzles[index], { kind: 'chapter', chapter, index, length: puzzles.length });
}

function endStreak(model: Model, puzzles: Puzzles, length: number): Model {
  const closed = isInPuzzle(model) ? closeMode(model) : model;
  return say(closed, `The streak ends at ${length}. Your best is ${summarisePuzzles(puzzles).bestStreak}.`);
}

function poseNext(model: Model, puzzles: Puzzles, series: Series): Model {
  const needs = { costs: model.statistics?.lessons ?? [], usualSuits: model.settings.suits, now: model.now.date };
  const puzzle = choosePuzzle(puzzles, series, needs);
  if (puzzle?.retired) return say(model, `${capitalised(describeRetired(puzzle))}.`, 'bad');
  if (puzzle) return pose(model, puzzle, series);
  if (series.kind === 'streak') return endStreak(model, puzzles, series.solved.length);
  return say(model, describeNoPuzzle(series, puzzles), 'bad');
}

/** Asked for in practice, this goes on to another puzzle. */
export function practise(model: Model, puzzles: Puzzles, request: RequestOf<'practice'>): Model {
  const { id, day, streak, ...filter } = request;
  if (streak) return poseNext(model, puzzles, { kind: 'streak', solved: [] });
  if (id !== undefined || day !== undefined) return poseNext(model, puzzles, { kind: 'single', id, day });
  const after = isInPuzzle(model) && !filter.missed ? advance(model.mode) : undefined;
  return poseNext(model, puzzles, { ...filter, skipped: after?.kind === 'practice' ? after.skipped : [] });
}

/** The next puzzle of the series. One that was opened from a review or the tutor leads back there at its end. */
function skip(model: Solving): Model | Request {
  const { puzzles, mode } = model;
  const { series } = mode;
  const isLast = series.kind === 'single' || (series.kind === 'chapter' && series.index + 1 === series.length);
  if (!puzzles || (isLast && !isInPlay(popMode(model)))) return closeMode(model);
  if (series.kind === 'streak' && mode.result !== 'solved') return endStreak(model, puzzles, series.solved.length);
  if (series.kind !== 'chapter' || !isLast) return poseNext(model, puzzles, advance(mode));
  const chapter = CHAPTERS[CHAPTERS.indexOf(series.chapter) + 1];
  return chapter
    ? { kind: 'learn', chapter }
    : say(closeMode(model), `That is the end of the course. ${use('practice')} for more puzzles.`, 'good');
}

/** Takes one of the player's own mistakes out of practice for good, and goes on. */
function drop(model: Solving): Model | Request {
  const { id, source } = model.mode.puzzle;
  if (source !== 'own') return say(model, 'Only a mistake from your own games can be dropped.', 'bad');
  const puzzles = model.puzzles && { ...model.puzzles, own: model.puzzles.own.filter((own) => own.id !== id) };
  const dropped = perform({ ...model, puzzles }, { kind: 'drop-puzzle', id });
  return skip(notify(dropped, { text: 'That mistake is dropped from practice for good.', tone: 'plain' }));
}

const makeTry = ({ mode: { puzzle, series }, now }: Solving, result: Try['result']): Try => ({
  id: puzzle.id,
  at: now.date,
  result,
  chapter: series.kind === 'chapter' ? series.chapter : undefined,
  day: series.kind === 'single' ? series.day : undefined,
  streak: series.kind === 'streak' && result === 'solved' ? series.solved.length + 1 : undefined,
});

/** The first miss is recorded, and the first success. What is solved after a miss comes back, as a miss does. */
function record(model: Solving, solved: boolean): Solving {
  const { result: earlier, astray } = model.mode;
  if (earlier && !(earlier === 'missed' && solved)) return model;
  const result = solved ? (earlier ? 'mended' : 'solved') : 'missed';
  const tried = makeTry(model, result);
  const puzzles = model.puzzles && { ...model.puzzles, tries: [...model.puzzles.tries, tried] };
  const next = withMode({ ...model, puzzles }, { result, astray: false });
  if (astray && !solved) return next;
  return perform(next, { kind: 'keep-try', tried: astray ? { ...tried, amends: true } : tried });
}

const followsSolution = ({ puzzle: { solution }, attempt: { game } }: PuzzleState): boolean =>
  lineOf(game).every((move, i) => solution[i] && isSameMove(move, solution[i]));

/** The player can leave in many ways, quitting included, so a wrong line is stored as soon as it is begun. */
function noteAstray(model: Solving): Solving {
  const { puzzle, attempt, result, astray } = model.mode;
  if (result || astray || puzzle.task || followsSolution(model.mode)) return model;
  const rest = puzzle.goal && shortestLine(tableOf(attempt.game.position), puzzle.goal);
  if (Array.isArray(rest) && attempt.game.moveCount + rest.length <= puzzle.solution.length) return model;
  return perform(withMode(model, { astray: true }), { kind: 'keep-try', tried: makeTry(model, 'missed') });
}

function judge(model: Solving, solved: boolean, text: string): Model {
  const { series, result } = model.mode;
  const over = series.kind === 'streak' && !solved && !result ? ' That ends the streak.' : '';
  return showMessage(withMode(record(model, solved), { verdict: { solved, text: text + over } }));
}

export const showAssessment = (model: Solving, assessment: Assessment): Model =>
  judge(model, assessment.solved, describeAssessment(model.mode, assessment));

/** A try ends when it meets its goal, or else at its first turned card, deal or finished suit. An undo reopens it. */
export function tryMove(model: Solving, moving: Moving): Model {
  const { puzzle, attempt, verdict } = model.mode;
  const isOver = verdict !== undefined || endsLine(puzzle.position, attempt.game.position);
  if (isOver && !moving.kind.startsWith('undo'))
    return verdict?.solved ? say(model, `This puzzle is solved. ${use('accept')} to go on.`) : showMessage(model);
  const result = applyMove(attempt.game, moving);
  if (!result.ok) return say(model, result.reason, 'bad');
  const { game, change } = result.value;
  const mode = { ...model.mode, attempt: { ...attempt, game }, verdict: undefined, marked: undefined };
  const moved = emit({ ...setModes(model, mode, model.beneath), change }, { kind: 'moved', change, game });
  // Any other word on the move would hide the task.
  const next = change.kind === 'undo' ? say(moved, `Undone. ${describeTask(mode)}`) : moved;
  const moves = lineOf(game);
  if (!puzzle.goal) {
    const noted = noteAstray(next);
    return endsLine(puzzle.position, game.position) ? ask(noted, { topic: 'assess', puzzle, moves }) : noted;
  }
  const found = verdictOn(puzzle.position, puzzle.goal, moves);
  if (!found) return noteAstray(next);
  return judge(next, found.kind === 'solved', describeVerdict(mode, puzzle.goal, found));
}

function showSolution(model: Solving): Model {
  const { position, solution: moves, goal } = model.mode.puzzle;
  const line = outlineOf(tableOf(position), moves);
  const goals = goal || line.ending === 'none' ? undefined : goalsOf(line);
  const solved = model.mode.verdict?.solved;
  // The player is to make the moves afterwards, so the puzzle waits at its start.
  const waiting = solved ? model : setUp(record(model, false));
  const offers = { accept: solved ? 'go on' : 'now you try', 'try-again': '', skip: '' };
  const how = { title: 'The solution', accept: solved ? 'skip' : 'close', offers } as const;
  return showPlan(waiting, position, { moves, goals }, how);
}

/** The next move of a solution from where the try stands, if one is known. */
function findNextMove(mode: PuzzleState): Move | undefined {
  const [{ goal, solution }, { game }] = [mode.puzzle, mode.attempt];
  if (mode.verdict) return undefined;
  if (followsSolution(mode)) return solution[game.moveCount];
  const line = goal ? shortestLine(tableOf(game.position), goal) : 'unknown';
  return typeof line === 'string' ? undefined : line[0];
}

/** Help comes in steps: the lesson, then the next move, then the whole line. Only the lesson is free. */
function help(model: Solving): Model {
  const { puzzle, toldLesson, marked, verdict } = model.mode;
  if (marked || verdict?.solved) return showSolution(model);
  if (puzzle.lesson && !toldLesson)
    return say(
      withMode(model, { toldLesson: true }),
      `${LESSONS[puzzle.lesson].rule} ${use('hint')} again for the first move.`,
    );
  const move = findNextMove(model.mode);
  const shown = withMode(record(move ? model : setUp(model), false), { marked: move ?? puzzle.solution[0] });
  const told = describeMove(shown.mode.attempt.game.position, move ?? puzzle.solution[0]);
  return say(shown, `${move ? 'Next' : 'From the start'}: ${told}. ${use('hint')} again for the whole line.`);
}

function listOffers({ verdict, marked, puzzle }: PuzzleState): Offers {
  const hint = marked ? 'whole line' : 'help';
  if (verdict?.solved) return { accept: 'go on', better: 'solution', 'try-again': '' };
  if (verdict) return { undo: true, 'try-again': true, hint, accept: 'skip', skip: '', better: '' };
  const first = marked ? { accept: 'play it' } : { deal: !puzzle.goal || puzzle.goal.deals };
  return { ...first, hint, undo: true, 'try-again': '', better: '', skip: true };
}

function view({ mode, change, puzzles, beneath }: Solving): View {
  const { puzzle, series, attempt, verdict, marked, toldLesson } = mode;
  const lesson = series.kind === 'chapter' ? undefined : puzzle.lesson;
  const isPractice = series.kind !== 'chapter' && beneath.length === 1;
  const par = puzzle.goal ? [['Par', puzzle.solution.length, true] as const] : [];
  return {
    name: 'the puzzle',
    ...titlePuzzle(mode),
    figures: puzzle.task ? [] : [['Moves', attempt.game.moveCount], ...par],
    attempt,
    unsaved: true,
    position: attempt.game.position,
    before: change?.before,
    movable: true,
    mark: marked && suggest([marked]),
    suggests: marked !== undefined,
    message: verdict ? { text: verdict.text, tone: verdict.solved ? 'good' : 'bad' } : plainly(describeTask(mode)),
    aside: isPractice && puzzles ? describeStanding(summarisePuzzles(puzzles)) : undefined,
    lesson,
    offers: {
      ...listOffers(mode),
      drop: puzzle.source === 'own',
      'choose-puzzles': isPractice && 'choose',
      close: 'leave',
      lesson: lesson && (verdict || toldLesson ? true : ''),
    },
    help: `Type moves as usual, hint for help, skip for another puzzle, ${puzzle.source === 'own' ? 'drop to be rid of this one, ' : ''}or close.`,
  };
}

export const puzzleMode: ModeSpec<PuzzleState> = {
  kind: 'puzzle',
  requests: {
    ...onMoves(tryMove),
    restart: setUp,
    'try-again': setUp,
    hint: help,
    better: showSolution,
    accept(model) {
      const { marked, verdict } = model.mode;
      if (marked) return tryMove(model, marked);
      return verdict ? skip(model) : say(model, NOT_IN_PRACTICE, 'bad');
    },
    next: skip,
    skip,
    drop,
    // The wait for a verdict must go on.
    cancel: (model) => ({ ...withMode(model, { marked: undefined }), reply: undefined }),
    close: (model) => (model.mode.series.kind === 'chapter' ? closeLesson(model) : closeMode(model)),
  },
  refuse: () => NOT_IN_PRACTICE,
  view,
};
