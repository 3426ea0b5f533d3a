// What goes into `update`, and what comes out of it beside the model.
import type { Chapter } from '../course/chapters.js';
import type { PuzzleFilter, Puzzles, Try } from '../course/progress.js';
import type { Variant } from '../game/deal.js';
import type { Game } from '../game/game.js';
import type { Place } from '../game/places.js';
import type { Position } from '../game/position.js';
import type { CardRequest, MoveRequest } from '../rules/moves.js';
import type { Finding, Grading, Query } from './assist/queue.js';
import type { CommandName } from './commands.js';
import type { Attempt } from './play/attempt.js';
import type { DealRequest } from './play/deals.js';
import type { GameResult, SavedGame } from './records/results.js';
import type { Settings } from './settings.js';

export type Purpose = 'resume' | 'replay' | 'give-up';

/** When the results are read at one of these moments, the player is told what earlier games mean for this one. */
export type Occasion = 'launch' | 'new-game' | 'win';

/** Moves that play themselves: the solver's line, the end of an open game, a hint up to its goal, or a replay. */
export type Playout = 'line' | 'finish' | 'goal' | 'replay';

export interface Message {
  /** May hold the tokens of `words/voice.ts`. */
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'bad' | 'faint';
}

/** A message that the player has not asked for, such as that a file is damaged. */
export interface Notice extends Message {
  /** It is kept back while a puzzle, a lesson or a replay hides the game in play. */
  readonly waitsForGame?: boolean;
  /** The `clock` at which it came into view. */
  readonly shownAt?: number;
}

export interface Change {
  readonly before: Position;
  readonly kind: 'move' | 'deal' | 'undo' | 'redo' | 'jump';
}

type RequestWithDetails =
  | { readonly kind: 'move'; readonly move: MoveRequest }
  | ({ readonly kind: 'send' } & Pick<CardRequest, 'from' | 'count'>)
  | { readonly kind: 'undo'; readonly times?: number }
  | { readonly kind: 'redo'; readonly times?: number }
  | { readonly kind: 'jump'; readonly to: Place }
  | { readonly kind: 'find'; readonly rank: number | undefined }
  | { readonly kind: 'choose-plan'; readonly index: number }
  | { readonly kind: 'seek'; readonly index: number }
  /** One puzzle, by its id or its day, a streak, or else those that the player needs most. */
  | ({
      readonly kind: 'practice';
      readonly id?: string;
      readonly day?: string;
      readonly streak?: boolean;
    } & PuzzleFilter)
  /** Without a chapter, the course goes on where it was left. */
  | { readonly kind: 'learn'; readonly chapter?: Chapter }
  | ({ readonly kind: 'new' } & DealRequest)
  | { readonly kind: 'open'; readonly id: string; readonly purpose: Purpose }
  | { readonly kind: 'set'; readonly change: Partial<Settings> };

type BareKind = Exclude<CommandName, RequestWithDetails['kind']>;

/** What a player asks for, through either front end. */
export type Request = RequestWithDetails | { [Kind in BareKind]: { readonly kind: Kind } }[BareKind];

export type RequestKind = Request['kind'];
export type RequestOf<Kind extends RequestKind> = Extract<Request, { kind: Kind }>;

/** The requests that need the puzzles and the player's progress. */
export type PuzzleRequest = RequestOf<'practice' | 'learn' | 'lesson' | 'course'>;

/** What happens without the player asking, and what comes back from effects. */
type Report =
  | { readonly kind: 'tick' }
  | { readonly kind: 'step' }
  | { readonly kind: 'away'; readonly away: boolean }
  | { readonly kind: 'reply'; readonly reply: Message }
  | { readonly kind: 'notice'; readonly notice: Notice }
  | { readonly kind: 'trouble'; readonly trouble: string | undefined }
  | { readonly kind: 'answer'; readonly query: Query; readonly finding: Finding }
  | { readonly kind: 'progress'; readonly query: Query; readonly fraction: number }
  | { readonly kind: 'no-answer'; readonly query: Query }
  | { readonly kind: 'deal-daily'; readonly variant: Variant; readonly seed: string }
  | { readonly kind: 'opened'; readonly attempt: Attempt; readonly purpose: Purpose }
  | { readonly kind: 'results'; readonly results: readonly GameResult[]; readonly occasion?: Occasion }
  | { readonly kind: 'puzzles'; readonly puzzles: Puzzles; readonly request: PuzzleRequest }
  | { readonly kind: 'ungraded'; readonly attempt: Attempt }
  | { readonly kind: 'listed'; readonly games: readonly SavedGame[] };

export type Action = Request | Report;

/** What the world must do. */
export type Effect =
  | { readonly kind: 'save'; readonly attempt: Attempt }
  | { readonly kind: 'record'; readonly result: GameResult }
  | { readonly kind: 'remember'; readonly change: Partial<Settings> }
  | { readonly kind: 'think'; readonly query: Query | undefined }
  | { readonly kind: 'pace'; readonly playout: Playout | undefined }
  | { readonly kind: 'draw-seed'; readonly variant: Variant }
  | { readonly kind: 'find-daily'; readonly variant: Variant; readonly seed: string }
  | { readonly kind: 'open'; readonly id: string; readonly purpose: Purpose }
  | { readonly kind: 'read-results'; readonly occasion?: Occasion }
  | { readonly kind: 'reset-statistics' }
  /** `asked`: the player is looking at this review. */
  | { readonly kind: 'keep-review'; readonly id: string; readonly grading: Grading; readonly asked: boolean }
  | { readonly kind: 'read-puzzles'; readonly request: PuzzleRequest }
  | { readonly kind: 'keep-try'; readonly tried: Try }
  | { readonly kind: 'drop-puzzle'; readonly id: string }
  | { readonly kind: 'reset-progress' }
  | { readonly kind: 'list-games' };

/** What has happened, for a front end to speak or to animate. */
export type Event =
  /** Another game, puzzle or example has been put on the board. */
  | { readonly kind: 'laid-out' }
  | { readonly kind: 'moved'; readonly change: Change; readonly game: Game }
  /** A mode has opened, or has much that is new to say. */
  | { readonly kind: 'entered' }
  /** The player has closed a mode. `text` says what became of it, where going back is not the whole story. */
  | { readonly kind: 'closed'; readonly text?: string; readonly toCourse?: boolean }
  /** The view has a new message. */
  | { readonly kind: 'shown' }
  | { readonly kind: 'replied' }
  | { readonly kind: 'noticed'; readonly text: string }
  | { readonly kind: 'held-back' }
  | { readonly kind: 'waiting' }
  | { readonly kind: 'progressed'; readonly from: number; readonly to: number }
  | { readonly kind: 'won' }
  /** It is now known how the win counts. */
  | { readonly kind: 'counted' }
  | { readonly kind: 'coach-played' };
