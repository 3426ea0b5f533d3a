// What the player is doing. It is one value, so that two modes can never be half on at once.
import type { Hint, ToldPlan } from '../coach/hints.js';
import type { Position } from '../game/position.js';
import type { Exercise } from '../review/exercise.js';
import type { FairReview } from '../review/fair.js';
import type { Hindsight } from '../review/hindsight.js';
import type { Mistake } from '../review/mistakes.js';
import type { Assessment } from '../review/practice.js';
import type { SuitCount } from '../rules/cards.js';
import type { Move } from '../rules/moves.js';
import type { Attempt } from './play/attempt.js';

export type Mode = Play | Analysis | Replay | Practice | BetterPlan;

/** Moves that play themselves: the solver's line, the end of an open game, or a replay. */
export type Playout = 'line' | 'finish' | 'replay';

export interface Play {
  readonly kind: 'play';
  /** A move that is marked on the board, for the player to accept. */
  readonly suggestion?:
    | { readonly by: 'coach'; readonly move: Move; readonly hints: readonly Hint[]; readonly index: number }
    | { readonly by: 'solver'; readonly move: Move };
  readonly playout?: 'line' | 'finish';
}

export const PLAY: Play = { kind: 'play' };

/** Moves laid out on the board, to be stepped through. */
export interface Steps {
  readonly moves: readonly Move[];
  /** The position before each move. Only a replay has the one after the last, which may show a hidden card. */
  readonly positions: readonly Position[];
  readonly index: number;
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

/** The plan that the player should have found, in a review or in practice. */
export interface BetterPlan extends Steps {
  readonly kind: 'plan';
  readonly returnTo: Replay | Practice;
}

/** The mode itself, or for a plan, the mode that it is shown over. */
export const baseOf = (mode: Mode): Play | Replay | Practice =>
  mode.kind === 'plan' || mode.kind === 'analysis' ? mode.returnTo : mode;

export const playoutOf = (mode: Mode): Playout | undefined => ('playout' in mode ? mode.playout : undefined);

export const suggestionOf = (mode: Mode): Play['suggestion'] => (mode.kind === 'play' ? mode.suggestion : undefined);

/** The mistake that was made in the position on show. Hindsight blames no move. */
export const mistakeShown = ({ fair, hindsight, index }: Replay): Mistake | undefined =>
  hindsight ? undefined : fair?.mistakes.find(({ move }) => move === index + 1);

/** The solver's line from the position on show, if this is the last one with a known win. */
export const winShown = ({ hindsight, index }: Replay): readonly Move[] | undefined =>
  hindsight?.lastWinnable === index && hindsight.line.length > 0 ? hindsight.line : undefined;

/** The move to mark on the board: a plan's, the solver's, a mistake or a hint. */
export function moveShown(mode: Mode): Move | undefined {
  switch (mode.kind) {
    case 'play':
      return mode.suggestion?.move;
    case 'analysis':
    case 'plan':
      return mode.moves[mode.index];
    case 'replay':
      return winShown(mode)?.[0] ?? mistakeShown(mode)?.played;
    case 'practice':
      return undefined;
  }
}
