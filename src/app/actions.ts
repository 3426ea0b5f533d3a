import type { CardRequest, MoveRequest } from '../rules/moves.js';
import type { Answer, Query, Variant } from './assist/queries.js';
import type { Model, Notice, Playout } from './model.js';
import type { Attempt } from './play/attempt.js';
import type { GameResult, SavedGame } from './records/results.js';
import type { Settings } from './settings.js';

export type Purpose = 'resume' | 'replay' | 'give-up';

/** Commands that need nothing more than their name. */
export type Command =
  | 'undo'
  | 'redo'
  | 'hint'
  | 'accept'
  | 'finish'
  | 'can-win'
  | 'back'
  | 'show'
  | 'review'
  | 'restart'
  | 'statistics'
  | 'saved-games'
  | 'dismiss'
  | 'play-replay'
  | 'take-over'
  | 'close-replay';

/** What a player asks for, through either front end. */
export type Request =
  | { readonly kind: Command }
  | { readonly kind: 'move'; readonly move: MoveRequest }
  | ({ readonly kind: 'send' } & Pick<CardRequest, 'from' | 'count'>)
  | { readonly kind: 'new'; readonly variant: Variant; readonly seed?: string }
  | { readonly kind: 'daily'; readonly variant: Variant }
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
  | { readonly kind: 'results'; readonly results: readonly GameResult[] }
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
  | { readonly kind: 'read-results' }
  | { readonly kind: 'list-games' };

export type Update = readonly [Model, ...Effect[]];
