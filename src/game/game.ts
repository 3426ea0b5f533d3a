import type { Move, MoveRequest, Refusal } from '../rules/moves.js';
import { accept, type Result, refuse } from '../rules/result.js';
import { type Position, play } from './position.js';
import { push, type Stack, topFirst } from './stack.js';

/** What one undo takes back: one move, or the several that carry a mixed sequence. */
export interface Turn {
  readonly moves: readonly Move[];
  readonly before: Position;
  readonly after: Position;
}

export interface Game {
  /** The deal's label. A layout that was typed in has none. */
  readonly seed: string | undefined;
  readonly start: Position;
  readonly position: Position;
  readonly past: Stack<Turn>;
  readonly future: Stack<Turn>;
  /** Card moves and deals in the current line. */
  readonly moveCount: number;
  /** Card moves, undos and redos so far: each costs a classic point. */
  readonly penalties: number;
  readonly undos: number;
  /** How many turns the next redo brings back: all that a rewind took. */
  readonly redoTurns: number;
}

export type GameAction =
  | MoveRequest
  | { readonly kind: 'turn'; readonly moves: readonly MoveRequest[] }
  | { readonly kind: 'undo' }
  | { readonly kind: 'redo' }
  | { readonly kind: 'rewind'; readonly moveCount: number };

export type GameRefusal = Refusal | { readonly code: 'nothing-to-undo' } | { readonly code: 'nothing-to-redo' };

export const startGame = (start: Position, seed?: string): Game => ({
  seed,
  start,
  position: start,
  past: undefined,
  future: undefined,
  moveCount: 0,
  penalties: 0,
  undos: 0,
  redoTurns: 1,
});

function turnFrom(before: Position, requests: readonly MoveRequest[]): Result<Turn, Refusal> {
  let after = before;
  const moves: Move[] = [];
  for (const request of requests) {
    const played = play(after, request);
    if (!played.ok) return played;
    moves.push(played.value.move);
    after = played.value.position;
  }
  // A copy has no spare capacity, and a game keeps every turn.
  return accept({ moves: moves.slice(), before, after });
}

const forward = (game: Game, turn: Turn, future: Stack<Turn>): Game => ({
  ...game,
  position: turn.after,
  past: push(game.past, turn),
  future,
  moveCount: game.moveCount + turn.moves.length,
});

const backward = (game: Game, turn: Turn, past: Stack<Turn>): Game => ({
  ...game,
  position: turn.before,
  past,
  future: push(game.future, turn),
  moveCount: game.moveCount - turn.moves.length,
});

function playTurn(game: Game, requests: readonly MoveRequest[]): Result<Game, Refusal> {
  if (requests.length === 0) return accept(game);
  const turn = turnFrom(game.position, requests);
  if (!turn.ok) return turn;
  const penalties = game.penalties + requests.filter((move) => move.kind === 'cards').length;
  return accept({ ...forward(game, turn.value, undefined), penalties, redoTurns: 1 });
}

/** Takes back only the last `count` moves of the latest turn, which becomes two turns. */
function splitTurn(game: Game, turn: Turn, past: Stack<Turn>, count: number): Game {
  const kept = turnFrom(turn.before, turn.moves.slice(0, -count));
  if (!kept.ok) throw new Error('a recorded turn does not replay');
  const undone = { moves: turn.moves.slice(-count), before: kept.value.after, after: turn.after };
  return backward(game, undone, push(past, kept.value));
}

function rewind(game: Game, moveCount: number): Result<Game, GameRefusal> {
  let current = game;
  let redoTurns = 0;
  for (; current.past && current.moveCount > moveCount; redoTurns++) {
    const { top, rest } = current.past;
    const excess = Math.ceil(current.moveCount - moveCount);
    current = excess < top.moves.length ? splitTurn(current, top, rest, excess) : backward(current, top, rest);
  }
  if (redoTurns === 0) return refuse({ code: 'nothing-to-undo' });
  return accept({ ...current, penalties: game.penalties + 1, undos: game.undos + 1, redoTurns });
}

function redo(game: Game): Result<Game, GameRefusal> {
  if (!game.future) return refuse({ code: 'nothing-to-redo' });
  let current = game;
  for (let turns = game.redoTurns; turns > 0 && current.future; turns--) {
    current = forward(current, current.future.top, current.future.rest);
  }
  return accept({ ...current, penalties: game.penalties + 1, redoTurns: 1 });
}

/** The game after an action, or why the action is refused. The game passed in never changes. */
export function reduce(game: Game, action: GameAction): Result<Game, GameRefusal> {
  switch (action.kind) {
    case 'cards':
    case 'deal':
      return playTurn(game, [action]);
    case 'turn':
      return playTurn(game, action.moves);
    case 'undo':
      return rewind(game, game.moveCount - (game.past?.top.moves.length ?? 0));
    case 'redo':
      return redo(game);
    case 'rewind':
      return rewind(game, action.moveCount);
  }
}

/** The moves that lead from the start to the current position. */
export const lineOf = (game: Game): Move[] =>
  topFirst(game.past)
    .reverse()
    .flatMap((turn) => turn.moves);

/** The game after moves that are known to be legal, each as a turn of its own. */
export const replayed = (game: Game, moves: readonly Move[]): Game =>
  moves.reduce((current, move) => {
    const next = reduce(current, move);
    if (!next.ok) throw new Error('a recorded move does not replay');
    return next.value;
  }, game);

/** The start, and the position after each of these moves, which are known to be legal. */
export function positionsAlong(start: Position, moves: readonly Move[]): Position[] {
  const turns = topFirst(replayed(startGame(start), moves).past).reverse();
  return [start, ...turns.map((turn) => turn.after)];
}
