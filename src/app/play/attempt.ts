import { type Game, type Scoring, scoreOf } from '../../game/game.js';
import { isWon } from '../../game/position.js';
import type { Difficulty } from '../../review/fair-play.js';

export type Origin = 'deal' | 'daily' | 'file';

export const OUTCOMES = ['playing', 'won', 'given-up'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One try at a deal: the game, and all that its save remembers beside the cards. */
export interface Attempt {
  /** Names the save and the result. Only letters, digits and hyphens. */
  readonly id: string;
  readonly game: Game;
  readonly origin: Origin;
  readonly milliseconds: number;
  /** Whether the solver, which sees the hidden cards, has been asked. */
  readonly helped: boolean;
  /** Whether the coach has been asked. */
  readonly hinted?: boolean;
  /** The grade that the deal was drawn for. */
  readonly difficulty?: Difficulty;
  /** The time played was lost with the end of a damaged save. */
  readonly clockLost?: boolean;
  readonly givenUp: boolean;
  /** The date of the latest move. Until there is one, the attempt is neither saved nor counted. */
  readonly movedAt: number | undefined;
}

export const newAttempt = (id: string, game: Game, origin: Origin): Attempt => ({
  id,
  game,
  origin,
  milliseconds: 0,
  helped: false,
  hinted: false,
  givenUp: false,
  movedAt: undefined,
});

export const isStarted = (attempt: Attempt): boolean => attempt.movedAt !== undefined;

export function outcomeOf({ game, givenUp }: Attempt): Outcome {
  if (isWon(game.position)) return 'won';
  return givenUp ? 'given-up' : 'playing';
}

export const isUnfinished = (attempt: Attempt): boolean => isStarted(attempt) && outcomeOf(attempt) === 'playing';

export const secondsOf = (attempt: Attempt): number => Math.floor(attempt.milliseconds / 1000);

export const scoreIn = (attempt: Attempt, scoring: Scoring): number =>
  scoreOf(attempt.game, secondsOf(attempt), scoring);
