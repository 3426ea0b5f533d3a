// The opening chapter of the course: the rules, each taught by a move to make.

import type { Position } from '../game/position.js';
import { parseMove } from '../notation/moves.js';
import { type Card, SETS, setOf } from '../rules/cards.js';
import type { Move } from '../rules/moves.js';
import { COLUMNS } from '../rules/table.js';
import type { Puzzle, PuzzleGoal } from './puzzle.js';

interface Step {
  readonly id: string;
  readonly task: string;
  /** The face-up spades of each column. A dash is an empty one. */
  readonly ranks: string;
  readonly deals: number;
  readonly goal: PuzzleGoal;
  readonly move: string;
}

/** Each table offers the move that it teaches, and few others. */
const STEPS: readonly Step[] = [
  {
    id: 'move',
    task: 'The cards lie in ten numbered columns. A card goes on the next higher one, so put the 6 on the 7.',
    ranks: 'J 9 K6 4 7 2 J 9 4 2',
    deals: 5,
    goal: { run: 2 },
    move: '3-5x1',
  },
  {
    id: 'run',
    task: 'Cards that count down in one suit, like these spades, are a run and move together. Put 8 7 6 on the 9.',
    ranks: 'J K876 4 2 J K 9 4 2 K',
    deals: 5,
    goal: { run: 4 },
    move: '2-7x3',
  },
  {
    id: 'turn',
    task: 'Uncover a face-down card and it turns over. Turn one: put the 9 on the 10.',
    ranks: '7 K 5 9 3 A 7 T 5 3',
    deals: 5,
    goal: { turns: true },
    move: '4-8x1',
  },
  {
    id: 'empty',
    task: 'An empty column takes any card or run, and is the only place for a King. Move the King there.',
    ranks: '3J K 59 J5 93 - 3J 59 J5 93',
    deals: 4,
    goal: { turns: true },
    move: '2-6x1',
  },
  {
    id: 'deal',
    task: 'No card can move here. So deal: the spare cards, called the stock, give every column a new one.',
    ranks: 'K J 9 7 5 3 A K 9 5',
    deals: 5,
    goal: { deals: true },
    move: 'deal',
  },
  {
    id: 'finish',
    task: 'A run from King down to Ace is a finished suit, and leaves. Eight win the game. Finish one.',
    ranks: 'J 9 KQJT9876 J 3 9 5432A 3 J 9',
    deals: 3,
    goal: { finishes: true },
    move: '7-3x5',
  },
];

/** The cards that do not show make up the stock, and lie evenly under the others. */
function positionOf({ ranks, deals }: Step): Position {
  const faces = ranks.split(' ').map((column) => [...column.replace('-', '')].map((rank) => `${rank}S` as Card));
  const unseen = Array.from({ length: SETS }, () => setOf('S')).flat();
  for (const card of faces.flat()) unseen.splice(unseen.indexOf(card), 1);
  const stock = unseen.splice(0, deals * COLUMNS);
  const filled = faces.filter((up) => up.length > 0);
  const columns = faces.map((up) => ({ down: unseen.filter((_, i) => filled[i % filled.length] === up), up }));
  return { suits: 1, relaxed: false, columns, stock, finished: [] };
}

export const tourPuzzles = (): Puzzle[] =>
  STEPS.map((step) => ({
    id: `rules-${step.id}`,
    source: 'tour',
    task: step.task,
    position: positionOf(step),
    goal: step.goal,
    solution: [parseMove(step.move) as Move],
  }));
