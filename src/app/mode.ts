// What the player is doing. It is one value, so that two modes can never be half on at once.
import type { Goal } from '../coach/explaining/goals.js';
import type { Hint, ToldPlan } from '../coach/hints.js';
import type { Position } from '../game/position.js';
import type { Exercise } from '../review/exercise.js';
import type { FairReview } from '../review/fair.js';
import type { Hindsight } from '../review/hindsight.js';
import type { Mistake, Tip } from '../review/mistakes.js';
import type { Assessment } from '../review/practice.js';
import type { Warning } from '../review/tutor.js';
import type { SuitCount } from '../rules/cards.js';
import type { Move } from '../rules/moves.js';
import type { Attempt } from './play/attempt.js';

export type Mode = Play | Replay | Practice | Overlay;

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

/** A mistake from one of the player's games. */
export interface OwnExercise {
  readonly key: string;
  readonly exercise: Exercise;
}

export interface Practice {
  readonly kind: 'practice';
  /** The player's try, which is never saved or counted. */
  readonly attempt: Attempt;
  /** There is none while the next is being found. */
  readonly exercise?: Exercise;
  /** Names the exercise, if it is a stored mistake. */
  readonly key?: string;
  readonly own: boolean;
  readonly assessment?: Assessment;
  /** Whether this exercise is in the tally already. Only a first answer counts, and none after a look at the plan. */
  readonly counted: boolean;
  readonly solved: number;
  readonly tried: number;
  readonly suits: SuitCount;
  /** The player's mistakes that are still to come, once they have been read. */
  readonly queue?: readonly OwnExercise[];
  readonly returnTo: Play | Replay;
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

export const isOverlay = (mode: Mode): mode is Overlay => 'returnTo' in mode && mode.kind !== 'practice';

/** The mode beneath any overlays. */
export const baseOf = (mode: Mode): Play | Replay | Practice => (isOverlay(mode) ? baseOf(mode.returnTo) : mode);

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
      return undefined;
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
