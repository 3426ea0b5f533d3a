import type { Hint } from '../coach/hints.js';
import type { Game } from '../game/game.js';
import type { Position } from '../game/position.js';
import type { Hindsight } from '../review/hindsight.js';
import type { Move } from '../rules/moves.js';
import type { Query } from './assist/queries.js';
import type { Attempt } from './play/attempt.js';
import type { SavedGame } from './records/results.js';
import type { RecordName, Statistics } from './records/statistics.js';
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
  readonly review: Hindsight | undefined;
}

export interface Change {
  readonly before: Position;
  readonly kind: 'move' | 'deal' | 'undo' | 'redo';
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
  /** The player accepted the suggestion before it arrived. */
  readonly accepted?: boolean;
  /** What the game itself wants to know of this position. */
  readonly chore?: Query;
}

export interface Model {
  readonly attempt: Attempt;
  /** The `clock` up to which the attempt's time is counted, while it runs. */
  readonly countedTo: number | undefined;
  /** The board is paused, suspended or behind another screen. */
  readonly away: boolean;
  readonly settings: Settings;
  readonly notice: Notice | undefined;
  /** Why saving fails, while it does. */
  readonly trouble: string | undefined;
  readonly change: Change | undefined;
  readonly insight: Insight;
  /** A line that wins the deal from its start. */
  readonly proof: readonly Move[] | undefined;
  /** The search for that line, or for a shorter one. */
  readonly proving: Query | undefined;
  readonly playout: Playout | undefined;
  readonly replay: Replay | undefined;
  readonly statistics: Statistics | undefined;
  /** Those that the win on the board has set. */
  readonly records: readonly RecordName[];
  readonly savedGames: readonly SavedGame[];
  /** Random for each run, and counted up, so that no two attempts share an id. */
  readonly idSource: { readonly token: string; readonly count: number };
}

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
export const openQuery = ({ insight, proving }: Model): Query | undefined => insight.query ?? insight.chore ?? proving;
