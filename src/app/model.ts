import type { Hint } from '../coach/hints.js';
import type { Plan } from '../coach/planning/plans.js';
import type { Game } from '../game/game.js';
import type { Position } from '../game/position.js';
import type { Exercise } from '../review/exercise.js';
import type { FairReview } from '../review/fair.js';
import type { Hindsight } from '../review/hindsight.js';
import type { Mistake } from '../review/mistakes.js';
import type { Assessment } from '../review/practice.js';
import type { SuitCount } from '../rules/cards.js';
import type { Move } from '../rules/moves.js';
import { type Knowledge, NO_KNOWLEDGE } from '../solver/knowledge.js';
import type { DealRequest, Query, WinnableDeal } from './assist/queries.js';
import type { Attempt } from './play/attempt.js';
import type { SavedGame } from './records/results.js';
import type { Standing, Statistics } from './records/statistics.js';
import type { Settings } from './settings.js';

export interface Moment {
  /** Milliseconds on a clock that never jumps, for the time played. */
  readonly clock: number;
  /** Milliseconds since 1970. */
  readonly date: number;
}

export interface Notice {
  /** May hold the tokens of `words/voice.ts`. */
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'bad';
}

/** A move that is marked on the board, for the player to accept. */
type Suggestion =
  | { readonly by: 'coach'; readonly move: Move; readonly hints: readonly Hint[]; readonly index: number }
  | { readonly by: 'solver'; readonly move: Move };

/** A game laid out to be stepped through. */
export interface Replay {
  readonly game: Game;
  readonly moves: readonly Move[];
  /** One more than the moves. */
  readonly positions: readonly Position[];
  readonly index: number;
  /** Whether the game was won, stuck or given up. */
  readonly over: boolean;
  readonly fair: FairReview | undefined;
  /** The solver's hindsight. */
  readonly review: Hindsight | undefined;
}

/** A plan laid out on the board, one move at a time. */
export interface Preview {
  readonly moves: readonly Move[];
  /** The position before each move. The one after the last would show a hidden card. */
  readonly positions: readonly Position[];
  readonly index: number;
}

export interface Analysis {
  readonly chance: number;
  /** Best first. */
  readonly plans: readonly (Plan & { readonly text: string })[];
  readonly chosen: number;
}

/** A mistake from one of the player's games. */
export interface OwnExercise {
  readonly key: string;
  readonly exercise: Exercise;
}

export interface Practice {
  /** There is none while the next is being found. */
  readonly exercise?: Exercise;
  /** Names the exercise, if it is a stored mistake. */
  readonly key?: string;
  readonly own: boolean;
  readonly assessment?: Assessment;
  /** Only the first answer counts, and none after a look at the best plan. */
  readonly spent: boolean;
  readonly solved: number;
  readonly tried: number;
  readonly suits: SuitCount;
  /** The player's mistakes that are still to come, once they have been read. */
  readonly queue?: readonly OwnExercise[];
  /** What closing the practice puts back. */
  readonly parked: GameState;
}

export interface Change {
  readonly before: Position;
  readonly kind: 'move' | 'deal' | 'undo' | 'redo' | 'jump';
}

/** Moves that play themselves: the solver's line, the end of an open game, or a replay. */
export type Playout = 'line' | 'finish' | 'replay';

/** What is known of the current position. All of it is dropped when the position changes. */
export interface Insight {
  readonly stuck?: boolean;
  /** A line that wins from here. */
  readonly win?: readonly Move[];
  readonly suggestion?: Suggestion;
  /** What the player is waiting for. */
  readonly query?: Query;
  readonly progress?: number;
  /** The player accepted the suggestion before it arrived: its move, or the solver's whole line. */
  readonly accepted?: 'move' | 'line';
  /** What the game itself wants to know of this position. */
  readonly chore?: Query;
  /** A hint that is being found before it is asked for. */
  readonly ahead?: Query<'hint'>;
  readonly hints?: readonly Hint[];
  readonly analysis?: Analysis;
  /** The fair review of the game up to here. */
  readonly fair?: FairReview;
  /** The player has seen that review. */
  readonly reviewed?: boolean;
}

/** All that belongs to the game on the board. */
export interface GameState {
  readonly attempt: Attempt;
  readonly change: Change | undefined;
  readonly insight: Insight;
  /** A line that wins the deal from its start. */
  readonly proof: readonly Move[] | undefined;
  /** The search for that line, or for a shorter one. */
  readonly proving: Query | undefined;
  readonly replay: Replay | undefined;
  /** What the solver has found out about this deal. */
  readonly knowledge: Knowledge;
  /** How the attempt counts, among the other tries at its deal. */
  readonly standing: Standing | undefined;
}

export interface Model extends GameState {
  /** The `clock` up to which the attempt's time is counted, while it runs. */
  readonly countedTo: number | undefined;
  /** The board is paused, suspended or behind another screen. */
  readonly away: boolean;
  readonly settings: Settings;
  /** Nothing was stored when this run began. */
  readonly firstLaunch: boolean;
  readonly notice: Notice | undefined;
  /** Why saving fails, while it does. */
  readonly trouble: string | undefined;
  readonly playout: Playout | undefined;
  readonly preview: Preview | undefined;
  /** While this is set, `attempt` is a scratch game. */
  readonly practice: Practice | undefined;
  /** The rank whose cards are lit up. */
  readonly sought: number | undefined;
  /** What the worker does when nothing else is wanted, most urgent first. */
  readonly errands: readonly Query[];
  readonly nextDeal: (DealRequest & WinnableDeal) | undefined;
  readonly nextExercise: Exercise | undefined;
  readonly statistics: Statistics | undefined;
  readonly savedGames: readonly SavedGame[];
  /** Random for each run, and counted up, so that no two attempts share an id. */
  readonly idSource: { readonly token: string; readonly count: number };
}

/** A board of which nothing is known yet. */
export const BLANK = {
  change: undefined,
  insight: {},
  proof: undefined,
  proving: undefined,
  replay: undefined,
  knowledge: NO_KNOWLEDGE,
  standing: undefined,
  playout: undefined,
  preview: undefined,
  sought: undefined,
} satisfies Partial<Model>;

export const say = (model: Model, text: string, tone: Notice['tone'] = 'plain'): Model => ({
  ...model,
  notice: { text, tone },
});

export const learn = (model: Model, insight: Insight): Model => ({
  ...model,
  insight: { ...model.insight, ...insight },
});

export const withAttempt = (model: Model, change: Partial<Attempt>): Model => ({
  ...model,
  attempt: { ...model.attempt, ...change },
});

/** The one question that should be worked on now. The player's own comes first. */
export const openQuery = ({ insight, proving, errands }: Model): Query | undefined =>
  insight.query ?? insight.chore ?? insight.ahead ?? proving ?? errands[0];

/** The attempt that is saved and counted, which practice only covers up. */
export const realAttempt = ({ attempt, practice }: Model): Attempt => practice?.parked.attempt ?? attempt;

/** Whether an answer is on its way that changes what the next input means. That input must wait for it. */
export function mustWait({ insight: { query, accepted }, replay }: Model): boolean {
  if (!query) return false;
  // These long searches only add to what is on show, so the player can carry on meanwhile.
  if (query.topic === 'can-win' || query.topic === 'show') return accepted !== undefined;
  return !(query.topic === 'hindsight' && replay);
}

export const positionShown = ({ preview, replay, attempt }: Model): Position =>
  preview?.positions[preview.index] ?? replay?.positions[replay.index] ?? attempt.game.position;

/** The move to mark on `positionShown`: a plan's, the solver's, a mistake or a hint. */
export function moveShown({ preview, replay, insight }: Model): Move | undefined {
  if (preview) return preview.moves[preview.index];
  if (!replay) return insight.suggestion?.move;
  return winShown(replay)?.[0] ?? mistakeShown(replay)?.played;
}

/** The mistake that was made in the position on show. Hindsight blames no move. */
export const mistakeShown = ({ fair, review, index }: Replay): Mistake | undefined =>
  review ? undefined : fair?.mistakes.find(({ move }) => move === index + 1);

/** The solver's line from the position on show, if this is the last one with a known win. */
export const winShown = ({ review, index }: Replay): readonly Move[] | undefined =>
  review?.lastWinnable === index && review.line.length > 0 ? review.line : undefined;
