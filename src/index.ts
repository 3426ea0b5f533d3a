// The library. Games leave it frozen and everything else as a copy, so no caller can change what another will see.
import { type HintReport, reportHint } from './app/words/hint.js';
import { type FairReport, reportOf } from './app/words/review.js';
import { withCards } from './app/words/voice.js';
import { hintsFor } from './coach/hints.js';
import type { DealOptions, KpatOptions } from './game/deal.js';
import { type Game, lineOf, type GameRefusal as Refusal, reduce as reduceGame } from './game/game.js';
import { isWon as isPositionWon, tableOf } from './game/position.js';
import { actionFrom, dealFrom, gameFrom, type LibraryAction, moveFrom, tableFrom } from './notation/arguments.js';
import { cardLabel } from './notation/cards.js';
import { formatGame as writeGame } from './notation/game-file.js';
import { parseWrittenMove, formatMove as writeMove } from './notation/moves.js';
import { parseGame as readGame } from './notation/read-file.js';
import { fairReviewOf } from './review/fair.js';
import { seenGame, viewOf } from './review/seen.js';
import type { Card } from './rules/cards.js';
import { legalMoves as legalMovesOn, type Move, type MoveRequest } from './rules/moves.js';
import { accept, type Result, refuse } from './rules/result.js';
import type { Table } from './rules/table.js';
import { isStuck as isTableStuck } from './search/stuck.js';
import { type Solution, type SolveOptions, solve as solvePosition } from './solver/solve.js';

export type { Position } from './game/position.js';
export type {
  Card,
  DealOptions,
  FairReport,
  Game,
  LibraryAction as GameAction,
  Move,
  Result,
  Solution,
  SolveOptions,
  Table,
};

export type GameRefusal = Refusal | { readonly code: 'not-an-action' };

/** The games that need no checking. */
const issued = new WeakSet<Game>();

/** Freezes what is new in a game. The rest is shared with the game before it, and so is frozen already. */
function issue(game: Game): Game {
  const parts: unknown[] = [game];
  for (const part of parts) {
    if (!Object.isFrozen(part)) for (const inner of Object.values(Object.freeze(part as object))) parts.push(inner);
  }
  issued.add(game);
  return game;
}

const checked = (game: Game): Game => (issued.has(game) ? game : gameFrom(game));

const isGame = (value: Game | Table): value is Game => 'position' in Object(value);

const tableIn = (value: Game | Table): Table => (isGame(value) ? tableOf(checked(value).position) : tableFrom(value));

const copied = (moves: readonly Move[]): Move[] => moves.map((move) => ({ ...move }));

const written = (text: string): string => withCards(text, (card) => cardLabel(card, false));

/** The game that `spider --seed` or `spider --kpat` deals. Throws a RangeError for a bad seed or suit count. */
export const deal = (options: DealOptions | KpatOptions): Game => issue(dealFrom(options));

/** The game after an action, or why the action is refused. The game passed in never changes. */
export function reduce(game: Game, action: LibraryAction): Result<Game, GameRefusal> {
  const [before, known] = [checked(game), actionFrom(action)];
  const after = known ? reduceGame(before, known) : refuse({ code: 'not-an-action' });
  return after.ok ? accept(issue(after.value)) : after;
}

/** What a player can see, for bots that play fair. */
export function visibleTable(game: Game): Table {
  const table = tableOf(checked(game).position);
  return { ...table, columns: table.columns.map(({ hiddenCount, up }) => ({ hiddenCount, up: [...up] })) };
}

export const legalMoves = (game: Game | Table): Move[] => copied(legalMovesOn(tableIn(game)));

export const isWon = (game: Game): boolean => isPositionWon(checked(game).position);

/** Whether it is proven that no moves lead to a turned card, a deal or a finished suit. */
export const isStuck = (game: Game | Table): boolean => isTableStuck(tableIn(game));

/** Searches from the current position, seeing every card. It blocks until it is done. */
export function solve(game: Game, options?: SolveOptions): Solution {
  const solution = solvePosition(checked(game).position, options);
  return { ...solution, moves: copied(solution.moves) };
}

/** The coach's best move from what a player can see, or nothing if it has none. */
export function hint(
  game: Game | Table,
): (HintReport & { readonly move: Move; readonly chance: number; readonly plan: readonly Move[] }) | undefined {
  const [best] = hintsFor(viewOf(isGame(game) ? checked(game) : tableFrom(game)), 1);
  return best && { move: { ...best.move }, ...reportHint(best, written), chance: best.chance, plan: copied(best.plan) };
}

/** Grades the moves of the current line by what the player could see, as `spider review --fair --json` does. */
export function fairReview(game: Game): FairReport {
  const played = checked(game);
  return reportOf(fairReviewOf(seenGame(played.start, lineOf(played))), written);
}

/** The game in a game file or a KPat save, or the line and cause of what is wrong. `warning` names what was left out. */
export function parseGame(file: string | Uint8Array): Result<Game, string> & { readonly warning?: string } {
  const isFile = typeof file === 'string' || (ArrayBuffer.isView(file) && file.BYTES_PER_ELEMENT === 1);
  if (!isFile) return refuse('a game file must be given as a string or a Uint8Array');
  const warnings: string[] = [];
  const read = readGame(file, (warning) => warnings.push(warning));
  return read.ok ? { ...accept(issue(read.value)), ...(warnings.length > 0 && { warning: warnings[0] }) } : read;
}

/** The game as a file: its start, and the moves of its current line. */
export const formatGame = (game: Game): string => writeGame(checked(game));

/** Reads `3-7`, `3-7x2` or `deal`, and their looser spellings. */
export function parseMove(text: string): MoveRequest | undefined {
  const move = typeof text === 'string' ? parseWrittenMove(text) : undefined;
  return move && { ...move };
}

export const formatMove = (move: MoveRequest): string => writeMove(moveFrom(move));
