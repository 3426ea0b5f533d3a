import type { LessonId } from '../../coach/explaining/lessons.js';
import { dailySeed, dealPosition, seedFault } from '../../game/deal.js';
import { cardsOf, isOpen, type Position } from '../../game/position.js';
import type { SuitCount } from '../../rules/cards.js';
import { type Attempt, isStarted, type Outcome, outcomeOf, scoreIn, secondsOf } from '../play/attempt.js';

export const CATEGORIES = ['standard', 'file', 'variant', 'easy', 'helped', 'repeat'] as const;

/** Only standard games count towards the records. */
export type Category = (typeof CATEGORIES)[number];

/** What the statistics keep of a game's fair review. */
export interface GameGrade {
  /** The game's. */
  readonly id: string;
  /** The length of the line that was graded. */
  readonly moves: number;
  readonly accuracy: number;
  /** How many choices were judged. With none, the accuracy says nothing. */
  readonly decisions: number;
  /** A game whose grade lacks this is graded again. */
  readonly strength?: number;
  /** The chance of winning that the mistakes of each lesson gave away. */
  readonly lessons: Readonly<Partial<Record<LessonId, number>>>;
}

/** A row in the list of saved games. */
export interface SavedGame {
  readonly id: string;
  readonly movedAt: number;
  readonly outcome: Outcome;
  readonly suits: SuitCount;
  readonly seed?: string;
  readonly kpat?: number;
  readonly daily: boolean;
  readonly seconds: number;
  readonly moves: number;
  readonly openElsewhere?: boolean;
  /** It is proven that no move leads on. That changes nothing in how the game counts. */
  readonly stuck?: boolean;
}

/** How an attempt stood at its first move, when help was first asked for, or when it ended. */
export interface GameResult extends Omit<SavedGame, 'openElsewhere' | 'stuck'> {
  /** As far as the attempt alone shows. `countGames` also looks at the other tries at the deal. */
  readonly category: Category;
  /** The cards, where the seed does not name them. */
  readonly cards?: string;
  readonly undos: number;
  readonly timed: number;
  readonly classic: number;
  readonly helped?: boolean;
  readonly hinted?: boolean;
  readonly noUndo?: boolean;
  /** Every column was dealt face up. */
  readonly open?: boolean;
  readonly clockLost?: boolean;
  /** A daily deal that was won after its deadline or, if it is not won, moved in after its day. */
  readonly catchUp?: boolean;
  /** Help was asked for before any move. That is no game to count, but the help holds for later tries. */
  readonly unplayed?: boolean;
  /** From before the statistics were started afresh. */
  readonly archived?: boolean;
  /** It counts just as it is recorded, whatever the other tries at its deal have shown. */
  readonly settled?: boolean;
  readonly grade?: GameGrade;
}

function categoryOf({ game, origin, difficulty }: Attempt): Category {
  if (origin === 'file') return 'file';
  if (game.start.relaxed || isOpen(game.start)) return 'variant';
  return difficulty === 'easy' ? 'easy' : 'standard';
}

const cardsIn = (position: Position): string => cardsOf(position).join('');

function unnamedCards({ game: { seed, start }, origin }: Attempt): string | undefined {
  if (seed === undefined) return cardsIn(start);
  if (origin !== 'file') return undefined;
  // The seed of a file may be a mere label.
  const { suits } = start;
  const isNamed = !seedFault(seed, suits) && cardsIn(dealPosition({ seed, suits })) === cardsIn(start);
  return isNamed ? undefined : cardsIn(start);
}

/** A daily deal that was begun on its day must be won before this hour of the next. */
const DEADLINE_HOUR = 4;

/** It goes by the local clock's hour, as the night is an hour longer or shorter when the clocks change. */
export function isPastDeadline(day: string, time: number): boolean {
  const date = new Date(time);
  if (date.getHours() < DEADLINE_HOUR) date.setDate(date.getDate() - 1);
  return dailySeed(date) > day;
}

function isCatchUp(attempt: Attempt): boolean {
  const { game, origin, movedAt = 0 } = attempt;
  if (origin !== 'daily') return false;
  const day = game.seed ?? '';
  return outcomeOf(attempt) === 'won' ? isPastDeadline(day, movedAt) : dailySeed(new Date(movedAt)) > day;
}

export const resultOf = (attempt: Attempt): GameResult => ({
  id: attempt.id,
  movedAt: attempt.movedAt ?? 0,
  outcome: outcomeOf(attempt),
  category: categoryOf(attempt),
  suits: attempt.game.start.suits,
  seed: attempt.game.seed,
  kpat: attempt.game.kpat,
  cards: unnamedCards(attempt),
  daily: attempt.origin === 'daily',
  seconds: secondsOf(attempt),
  moves: attempt.game.moveCount,
  undos: attempt.game.undos,
  timed: scoreIn(attempt, 'timed'),
  classic: scoreIn(attempt, 'classic'),
  helped: attempt.helped,
  hinted: attempt.hinted,
  noUndo: attempt.game.noUndo,
  open: isOpen(attempt.game.start),
  clockLost: attempt.clockLost,
  catchUp: isCatchUp(attempt),
  unplayed: !isStarted(attempt),
});

/** Whether this change to an attempt calls for a new result. */
export const changesResult = (was: Attempt, attempt: Attempt): boolean =>
  was.helped !== attempt.helped ||
  was.hinted !== attempt.hinted ||
  (isStarted(attempt) && (!isStarted(was) || outcomeOf(was) !== outcomeOf(attempt)));
