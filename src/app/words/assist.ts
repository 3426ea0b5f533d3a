import type { Hint } from '../../coach/hints.js';
import type { Position } from '../../game/position.js';
import { plural } from '../../notation/text.js';
import type { Move } from '../../rules/moves.js';
import { explainHint } from './hint.js';
import { describeMove } from './play.js';
import { mention } from './voice.js';

const PEEKED = 'The solver sees hidden cards: this game is marked as helped.';

export const WAITING = {
  hint: 'Thinking...',
  'can-win': 'Searching for a win, hidden cards included...',
  show: 'Searching for a win, hidden cards included...',
  back: 'Searching for the last position with a win, hidden cards included...',
  review: 'Reviewing the game, hidden cards included...',
  finish: 'Searching for a way to finish...',
  winnable: 'Searching for a winnable deal...',
} as const;

export const YES = `Yes, you can still win. {Use show} to see how. ${PEEKED}`;

const GO_BACK = '{Use back} to go back to a known win.';

export const NO = {
  lost: `No: this position is proven lost. ${GO_BACK} ${PEEKED}`,
  unknown: `No win found, though there may be one. ${GO_BACK} ${PEEKED}`,
};

export const CANNOT_FINISH = {
  lost: 'This position is proven lost. {Use undo} to undo.',
  unknown: 'No win found, though there may be one. Play on, or {use undo} to undo.',
};

export const STILL_WINNABLE = `There is no need to go back: you can still win from here. ${PEEKED}`;
export const ALREADY_WON = 'This game is won. {Use new} for another.';
export const HIDDEN_REMAINS = 'Finishing needs every card face up and the stock empty. Play on until then.';
export const NO_HINT = 'No hint: the coach finds no move that gains anything. {Use undo} to undo.';
export const WORKER_DIED = 'The solver stopped unexpectedly. Your game goes on, and you can ask again.';

export const describeBack = (moves: number): string =>
  `Back ${plural(moves, 'move')}, to the last known win. {Use redo} to redo. ${PEEKED}`;

export function describeHint(hints: readonly Hint[], index: number): string {
  const { move } = hints[index];
  const rank = index === 0 ? 'Hint' : `Hint ${index + 1} of ${hints.length}`;
  const what = move.kind === 'deal' ? 'deal' : `${move.from + 1} to ${move.to + 1}`;
  return `${rank}: ${what}. ${explainHint(hints[index], mention)}.`;
}

export const describeWinningMove = (position: Position, win: readonly Move[]): string =>
  `Winning move: ${describeMove(position, win[0])}. {Use accept} for it, {show} for all ${win.length}. ${PEEKED}`;
