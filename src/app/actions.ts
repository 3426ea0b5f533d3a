import type { Chapter } from '../course/chapters.js';
import type { PuzzleFilter, Puzzles, Try } from '../course/progress.js';
import type { Place } from '../game/places.js';
import type { CardRequest, MoveRequest } from '../rules/moves.js';
import type { Answer, Grading, Query } from './assist/queries.js';
import type { Playout } from './mode.js';
import type { Model, Notice } from './model.js';
import type { Attempt } from './play/attempt.js';
import type { DealRequest, Variant } from './play/deals.js';
import type { GameResult, SavedGame } from './records/results.js';
import type { Settings } from './settings.js';

export type Purpose = 'resume' | 'replay' | 'give-up';

/** When the results are read at one of these moments, the player is told what earlier games mean for this one. */
export type Occasion = 'launch' | 'new-game';

/** Requests that need nothing more than their name. */
export type BareRequest =
  | 'undo-to-reveal'
  | 'redo-to-reveal'
  | 'mark'
  | 'analyse'
  | 'hint'
  | 'accept'
  | 'to-goal'
  | 'finish'
  | 'can-win'
  | 'back'
  | 'show'
  | 'review'
  | 'hindsight'
  | 'coach-game'
  | 'next'
  | 'previous'
  | 'next-mistake'
  | 'previous-mistake'
  | 'better'
  | 'try-again'
  /** Goes on to the next puzzle. */
  | 'skip'
  /** Opens the lesson behind what is on show. */
  | 'lesson'
  /** Reads the player's progress, for a list. */
  | 'course'
  | 'restart'
  | 'reset-statistics'
  | 'statistics'
  | 'saved-games'
  | 'play-replay'
  | 'take-over'
  /** Puts away what was said, suggested or asked for. */
  | 'cancel'
  /** Does that, and puts out a lit rank. */
  | 'dismiss'
  /** Leaves the mode. */
  | 'close';

/** What a player asks for, through either front end. */
export type Request =
  | { readonly kind: BareRequest }
  | { readonly kind: 'move'; readonly move: MoveRequest }
  | ({ readonly kind: 'send' } & Pick<CardRequest, 'from' | 'count'>)
  | { readonly kind: 'undo'; readonly times?: number }
  | { readonly kind: 'redo'; readonly times?: number }
  | { readonly kind: 'jump'; readonly to: Place }
  | { readonly kind: 'find'; readonly rank: number | undefined }
  | { readonly kind: 'choose-plan'; readonly index: number }
  | { readonly kind: 'seek'; readonly index: number }
  /** One puzzle, by its id or its day, or else those that the player needs most. */
  | ({ readonly kind: 'practise'; readonly id?: string; readonly day?: string } & PuzzleFilter)
  /** Without a chapter, the course goes on where it was left. */
  | { readonly kind: 'learn'; readonly chapter?: Chapter }
  | ({ readonly kind: 'new' } & DealRequest)
  | { readonly kind: 'open'; readonly id: string; readonly purpose: Purpose }
  | { readonly kind: 'set'; readonly change: Partial<Settings> };

export type RequestKind = Request['kind'];
export type RequestOf<Kind extends RequestKind> = Extract<Request, { kind: Kind }>;

/** The requests that are carried out once the puzzles have been read. */
export type PuzzleRequest = RequestOf<'practise' | 'learn'> | { readonly kind: 'lesson' | 'course' };

/** What happens without the player asking, and what comes back from effects. */
type Report =
  | { readonly kind: 'tick' }
  | { readonly kind: 'step' }
  | { readonly kind: 'away'; readonly away: boolean }
  | { readonly kind: 'notice'; readonly notice: Notice }
  | { readonly kind: 'trouble'; readonly trouble: string | undefined }
  | { readonly kind: 'answer'; readonly query: Query; readonly answer: Answer }
  | { readonly kind: 'progress'; readonly query: Query; readonly fraction: number }
  | { readonly kind: 'no-answer'; readonly query: Query }
  | { readonly kind: 'deal-daily'; readonly variant: Variant; readonly seed: string }
  | { readonly kind: 'opened'; readonly attempt: Attempt; readonly purpose: Purpose }
  | { readonly kind: 'results'; readonly results: readonly GameResult[]; readonly occasion?: Occasion }
  | { readonly kind: 'puzzles'; readonly puzzles: Puzzles; readonly request: PuzzleRequest }
  | { readonly kind: 'ungraded'; readonly attempt: Attempt }
  | { readonly kind: 'listed'; readonly games: readonly SavedGame[] };

export type Action = Request | Report;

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
  | { readonly kind: 'list-games' };

export type Update = readonly [Model, ...Effect[]];

/** A reducer with no effects to ask for gives the model alone. */
export type Reduced = Model | Update;
