import type { Place } from '../game/places.js';
import type { SuitCount } from '../rules/cards.js';
import type { CardRequest, MoveRequest } from '../rules/moves.js';
import type { Answer, Grading, Query, Variant } from './assist/queries.js';
import type { Model, Notice, OwnExercise, Playout } from './model.js';
import type { Attempt } from './play/attempt.js';
import type { GameResult, SavedGame } from './records/results.js';
import type { Settings } from './settings.js';

export type Purpose = 'resume' | 'replay' | 'give-up';

/** A moment at which earlier games may be worth a word. */
export type Occasion = 'launch' | 'new-game';

/** Requests that need nothing more than their name. */
export type BareRequest =
  | 'undo'
  | 'redo'
  | 'undo-to-reveal'
  | 'redo-to-reveal'
  | 'mark'
  | 'analyse'
  | 'hint'
  | 'accept'
  | 'finish'
  | 'can-win'
  | 'back'
  | 'show'
  | 'review'
  | 'hindsight'
  | 'next'
  | 'previous'
  | 'next-mistake'
  | 'previous-mistake'
  | 'better'
  | 'try-again'
  | 'practise'
  | 'retry'
  | 'close-practice'
  | 'restart'
  | 'reset-statistics'
  | 'statistics'
  | 'saved-games'
  | 'dismiss'
  | 'hush'
  | 'play-replay'
  | 'take-over'
  | 'close-replay';

interface Bare {
  readonly kind: BareRequest;
  /** For `undo` and `redo`. */
  readonly times?: number;
  /** For `practise`. */
  readonly suits?: SuitCount;
}

/** A seed or a KPat number names the deal. Only a random one has a difficulty: the remembered one, unless given. */
export interface NewGame {
  readonly kind: 'new';
  readonly variant: Variant;
  readonly seed?: string;
  readonly kpat?: number;
  readonly difficulty?: Settings['difficulty'];
}

/** What a player asks for, through either front end. */
export type Request =
  | Bare
  | { readonly kind: 'jump'; readonly to: Place }
  | { readonly kind: 'find'; readonly rank: number | undefined }
  | { readonly kind: 'choose-plan'; readonly index: number }
  | { readonly kind: 'move'; readonly move: MoveRequest }
  | ({ readonly kind: 'send' } & Pick<CardRequest, 'from' | 'count'>)
  | NewGame
  | { readonly kind: 'daily'; readonly variant: Variant; readonly date?: string }
  | { readonly kind: 'open'; readonly id: string; readonly purpose: Purpose }
  | { readonly kind: 'seek'; readonly index: number }
  | { readonly kind: 'set'; readonly change: Partial<Settings> };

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
  | { readonly kind: 'exercises'; readonly exercises: readonly OwnExercise[] }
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
  | ({ readonly kind: 'grade'; readonly id: string } & Grading)
  | { readonly kind: 'read-exercises'; readonly suits: SuitCount | undefined }
  | { readonly kind: 'solved'; readonly key: string }
  | { readonly kind: 'list-games' };

export type Update = readonly [Model, ...Effect[]];
