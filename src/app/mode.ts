// What the player is doing. It is one value, so that two modes can never be half on at once.

import type { Goal } from '../coach/explaining/goals.js';
import type { LessonId } from '../coach/explaining/lessons.js';
import type { Hint, ToldPlan } from '../coach/hints.js';
import type { Chapter } from '../course/chapters.js';
import type { PuzzleFilter, Try } from '../course/progress.js';
import type { Puzzle } from '../course/puzzle.js';
import type { Position } from '../game/position.js';
import type { FairReview } from '../review/fair.js';
import type { Hindsight } from '../review/hindsight.js';
import { type Mistake, mainLesson, type Tip } from '../review/mistakes.js';
import type { Warning } from '../review/tutor.js';
import type { Move } from '../rules/moves.js';
import type { Attempt } from './play/attempt.js';

export type Mode = Base | Overlay;

/** A mode with cards of its own on the board. */
export type Base = Play | Replay | Practice | Example;

/** A mode that is shown over another, and gives way to it on any request that it does not take itself. */
type Overlay = Analysis | BetterPlan | HeldBack;

/** Moves that play themselves: the solver's line, the end of an open game, a hint up to its goal, or a replay. */
export type Playout = 'line' | 'finish' | 'goal' | 'replay';

export interface Play {
  readonly kind: 'play';
  /** A move that is marked on the board, for the player to accept. */
  readonly suggestion?:
    | { readonly by: 'coach'; readonly move: Move; readonly hints: readonly Hint[]; readonly index: number }
    | { readonly by: 'solver'; readonly move: Move };
  readonly playout?: Exclude<Playout, 'replay'>;
  /** The moves of a playout that are left before a hint's goal. */
  readonly toGoal?: readonly Move[];
}

export const PLAY: Play = { kind: 'play' };

/** Moves laid out on the board, to be stepped through. */
export interface Steps {
  readonly moves: readonly Move[];
  /** The position before each move. Only a replay has the one after the last, which may show a hidden card. */
  readonly positions: readonly Position[];
  readonly index: number;
  readonly goals?: readonly Goal[];
}

/** The best plans for the game in play. The steps are those of the chosen one. */
export interface Analysis extends Steps {
  readonly kind: 'analysis';
  /** Best first. */
  readonly plans: readonly ToldPlan[];
  readonly chosen: number;
  readonly returnTo: Play;
}

/** A whole game, with its review and its hindsight once they have been asked for. */
export interface Replay extends Steps {
  readonly kind: 'replay';
  /** The game on show, unless it is the one in play. */
  readonly other?: Attempt;
  readonly fair?: FairReview;
  readonly hindsight?: Hindsight;
  readonly playout?: 'replay';
}

/** The coach's own game is replayed as an attempt with this id, which no save has. */
export const COACH_GAME_ID = 'coach';

/** What a puzzle belongs to, which decides what comes after it. */
export type Series =
  /** `skipped` names the puzzles that were passed over at this sitting. */
  | ({ readonly kind: 'practice'; readonly skipped: readonly string[] } & PuzzleFilter)
  | { readonly kind: 'chapter'; readonly chapter: Chapter; readonly index: number; readonly length: number }
  | { readonly kind: 'single'; readonly day?: string };

export interface Practice {
  readonly kind: 'practice';
  readonly puzzle: Puzzle;
  readonly series: Series;
  /** The player's try, which is never saved or counted as a game. */
  readonly attempt: Attempt;
  /** What was said when the try ended. */
  readonly verdict?: { readonly solved: boolean; readonly text: string };
  /** How this puzzle has been recorded at this sitting. */
  readonly result?: Try['result'];
  /** The help given so far: the lesson, and the move that is marked. */
  readonly toldLesson?: boolean;
  readonly marked?: Move;
  readonly returnTo: Play | Replay | HeldBack;
}

/** One step of a worked example. */
export interface Frame {
  readonly position: Position;
  readonly move?: Move;
  readonly text: string;
}

/** A lesson's worked example. */
export interface Example {
  readonly kind: 'example';
  readonly lesson: LessonId;
  /** Holds the example's position, for commands about "this game". */
  readonly attempt: Attempt;
  readonly frames: readonly Frame[];
  readonly index: number;
  readonly returnTo: Practice['returnTo'] | Practice;
}

/** A move that the tutor has stopped. */
export interface HeldBack {
  readonly kind: 'held-back';
  readonly move: Move;
  readonly warning: Warning;
  readonly returnTo: Play;
}

/** The plan that the player should have found. */
export interface BetterPlan extends Steps {
  readonly kind: 'plan';
  readonly returnTo: Replay | Practice | HeldBack;
}

export const isOverlay = (mode: Mode): mode is Overlay => ['analysis', 'plan', 'held-back'].includes(mode.kind);

/** The mode beneath any overlays. */
export const baseOf = (mode: Mode): Base => (isOverlay(mode) ? baseOf(mode.returnTo) : mode);

export const playoutOf = (mode: Mode): Playout | undefined => ('playout' in mode ? mode.playout : undefined);

export const suggestionOf = (mode: Mode): Play['suggestion'] => (mode.kind === 'play' ? mode.suggestion : undefined);

/** The mistake or the tip about the move that was made in the position on show. Hindsight blames no move. */
export const mistakeShown = ({ fair, hindsight, index }: Replay): Mistake | Tip | undefined =>
  fair && !hindsight ? [...fair.mistakes, ...fair.tips].find(({ move }) => move === index + 1) : undefined;

export const isHard = (mistake: Mistake | Tip): boolean => 'hard' in mistake && mistake.hard;

/** The coach's plan from the last position, when that is on show and the player stopped with a good chance left. */
export const wayOnShown = ({ fair, hindsight, index, moves }: Replay): FairReview['wayOn'] =>
  index === moves.length && !hindsight ? fair?.wayOn : undefined;

/** The solver's line from the position on show, if this is the last one with a known win. */
export const winShown = ({ hindsight, index }: Replay): readonly Move[] | undefined =>
  hindsight?.lastWinnable === index && hindsight.line.length > 0 ? hindsight.line : undefined;

/** The lesson behind the mistake, the warning or the puzzle on show. */
export function lessonShown(mode: Mode): LessonId | undefined {
  if (mode.kind === 'plan') return lessonShown(mode.returnTo);
  if (mode.kind === 'replay')
    return (
      mistakeShown(mode)?.lesson ??
      (mode.index === mode.moves.length && mode.fair && !mode.hindsight ? mainLesson(mode.fair) : undefined)
    );
  if (mode.kind === 'practice') return mode.series.kind === 'chapter' ? undefined : mode.puzzle.lesson;
  return mode.kind === 'held-back' ? mode.warning.lesson : undefined;
}

/** Whether the cards on the board are only to be looked at. */
export const isStepping = (mode: Mode): boolean => 'positions' in mode || mode.kind === 'example';

/** The move to mark on the board: a plan's, the solver's, a mistake or a hint. */
export function moveShown(mode: Mode): Move | undefined {
  switch (mode.kind) {
    case 'play':
      return mode.suggestion?.move;
    case 'held-back':
      return mode.move;
    case 'analysis':
    case 'plan':
      return mode.moves[mode.index];
    case 'replay':
      return winShown(mode)?.[0] ?? mistakeShown(mode)?.played;
    case 'practice':
      return mode.marked;
    case 'example':
      return mode.frames[mode.index].move;
  }
}

/** The goal that the marked move works towards, and the move that meets it. */
export function goalShown(mode: Mode): { goal: Goal; move: Move } | undefined {
  const suggestion = suggestionOf(mode);
  const hint = suggestion?.by === 'coach' ? suggestion.hints[suggestion.index] : undefined;
  const steps = hint ? { moves: hint.plan, goals: hint.goals, index: 0 } : 'positions' in mode ? mode : undefined;
  const goal = steps?.goals?.find(({ after }) => after > steps.index);
  return goal && steps && { goal, move: steps.moves[goal.after - 1] };
}
