import type { Move, MoveRequest, Refusal } from '../rules/moves.js';
import { accept, type Result, refuse } from '../rules/result.js';
import {
  type Address,
  behindWithout,
  type History,
  push,
  record,
  type Stack,
  seek,
  type Turn,
  topFirst,
  travel,
  type Walk,
  type Waypoint,
  waypointsHere,
} from './history.js';
import { faceDownCount, type Position, play, playLegal } from './position.js';

export interface Game extends History {
  /** The deal's label. A layout that was typed in has none, and one of KPat's has `kpat` instead. */
  readonly seed: string | undefined;
  readonly kpat: number | undefined;
  /** Whether every move is final. */
  readonly noUndo: boolean;
  readonly start: Position;
  /** Card moves, undos and redos so far: each costs a classic point. */
  readonly penalties: number;
  readonly undos: number;
  /** How many turns the next redo brings back: all that a rewind took. */
  readonly redoTurns: number;
  /** The highest number that a mark has been given. */
  readonly lastMark: number;
}

/** The actions that a game with no undo refuses. To reveal is to turn a card or to deal. */
type Exploration =
  | { readonly kind: 'undo' }
  | { readonly kind: 'redo' }
  | { readonly kind: 'rewind'; readonly moveCount: number }
  | { readonly kind: 'undo-to-reveal' }
  | { readonly kind: 'redo-to-reveal' }
  | { readonly kind: 'jump'; readonly to: Address }
  | { readonly kind: 'mark' }
  | { readonly kind: 'unmark' };

export type GameAction = MoveRequest | { readonly kind: 'turn'; readonly moves: readonly MoveRequest[] } | Exploration;

export type GameRefusal =
  | Refusal
  | { readonly code: 'nothing-to-undo' }
  | { readonly code: 'nothing-to-redo' }
  | { readonly code: 'no-undo' }
  | { readonly code: 'no-such-place' };

type Extras = Partial<Pick<Game, 'kpat' | 'noUndo'>>;

export const startGame = (start: Position, seed?: string, { kpat, noUndo = false }: Extras = {}): Game => ({
  seed,
  kpat,
  noUndo,
  start,
  position: start,
  past: undefined,
  future: undefined,
  moveCount: 0,
  behind: undefined,
  ahead: undefined,
  line: 1,
  lineCount: 1,
  lastMark: 0,
  penalties: 0,
  undos: 0,
  redoTurns: 1,
});

/** The same deal under the same rules, with nothing played. */
export const restarted = (game: Game): Game => startGame(game.start, game.seed, game);

function playTurn(game: Game, requests: readonly MoveRequest[]): Result<Game, Refusal> {
  if (requests.length === 0) return accept(game);
  let after = game.position;
  const moves: Move[] = [];
  for (const request of requests) {
    const played = play(after, request);
    if (!played.ok) return played;
    moves.push(played.value.move);
    after = played.value.position;
  }
  // A copy has no spare capacity, and a game keeps every turn.
  const history = record(game, { moves: moves.slice(), before: game.position, after });
  const penalties = game.penalties + moves.filter((move) => move.kind === 'cards').length;
  return accept({ ...game, ...history, penalties, redoTurns: 1 });
}

const charged = (game: Game, { history, undos, redos }: Walk): Game => ({
  ...game,
  ...history,
  penalties: game.penalties + undos + redos,
  undos: game.undos + undos,
  redoTurns: 1,
});

const reveals = ({ before, after }: Turn): boolean =>
  after.stock.length < before.stock.length || faceDownCount(after) < faceDownCount(before);

/** The moves in a stack's turns, from its top to the first turn that `isLast` accepts. */
function movesUntil(turns: Stack<Turn>, isLast: (turn: Turn, count: number) => boolean): number {
  let moves = 0;
  for (let layer = turns, count = 1; layer; layer = layer.rest, count++) {
    moves += layer.top.moves.length;
    if (isLast(layer.top, count)) break;
  }
  return moves;
}

/** However far it goes, a rewind counts as one undo, and one redo returns from it. */
function rewind(game: Game, moveCount: number): Result<Game, GameRefusal> {
  const target = Math.floor(moveCount);
  if (!game.past || !(target < game.moveCount)) return refuse({ code: 'nothing-to-undo' });
  const walk = seek(game, target);
  return accept({ ...charged(game, { ...walk, undos: 1 }), redoTurns: walk.undos });
}

const bookmarkHere = (game: Game): Waypoint | undefined => waypointsHere(game).find(({ kind }) => kind === 'mark');

/** The number of the mark on the current position, if it has one. */
export const markHere = (game: Game): number | undefined => bookmarkHere(game)?.number;

function mark(game: Game): Game {
  if (bookmarkHere(game)) return game;
  const { position, moveCount: at } = game;
  const number = game.lastMark + 1;
  return { ...game, behind: push(game.behind, { kind: 'mark', number, at, position }), lastMark: number };
}

function explore(game: Game, action: Exploration): Result<Game, GameRefusal> {
  const { past, future, moveCount } = game;
  switch (action.kind) {
    case 'undo':
      return rewind(game, moveCount - (past?.top.moves.length ?? 0));
    case 'rewind':
      return rewind(game, action.moveCount);
    case 'redo': {
      if (!future) return refuse({ code: 'nothing-to-redo' });
      const walk = seek(game, moveCount + movesUntil(future, (_, count) => count === game.redoTurns));
      return accept(charged(game, { ...walk, redos: 1 }));
    }
    case 'undo-to-reveal':
      if (!past) return refuse({ code: 'nothing-to-undo' });
      return accept(charged(game, seek(game, moveCount - movesUntil(past, reveals))));
    case 'redo-to-reveal':
      if (!future) return refuse({ code: 'nothing-to-redo' });
      return accept(charged(game, seek(game, moveCount + movesUntil(future, reveals))));
    case 'jump': {
      const walk = travel(game, action.to);
      return walk ? accept(charged(game, walk)) : refuse({ code: 'no-such-place' });
    }
    case 'mark':
      return accept(mark(game));
    case 'unmark': {
      const bookmark = bookmarkHere(game);
      return accept(bookmark ? { ...game, behind: behindWithout(game, bookmark) } : game);
    }
  }
}

/** The game after an action, or why the action is refused. The game passed in never changes. */
export function reduce(game: Game, action: GameAction): Result<Game, GameRefusal> {
  if (action.kind === 'cards' || action.kind === 'deal') return playTurn(game, [action]);
  if (action.kind === 'turn') return playTurn(game, action.moves);
  return game.noUndo ? refuse({ code: 'no-undo' }) : explore(game, action);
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
  const positions = [start];
  for (const move of moves) positions.push(playLegal(positions[positions.length - 1], move));
  return positions;
}

export const SCORINGS = ['timed', 'classic'] as const;
export type Scoring = (typeof SCORINGS)[number];

const TIMED_START = 20_000;
const CLASSIC_START = 500;
const SUIT_BONUS = 100;

export const scoreOf = (game: Game, seconds: number, scoring: Scoring): number =>
  scoring === 'timed'
    ? Math.max(0, TIMED_START - Math.floor(seconds))
    : CLASSIC_START - game.penalties + SUIT_BONUS * game.position.finished.length;
