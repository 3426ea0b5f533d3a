// The bank of puzzles as `puzzles.jsonl` holds it: a line for each, which `npm run puzzles` writes.

import type { LessonId } from '../coach/explaining/lessons.js';
import type { Position } from '../game/position.js';
import { formatMove, parseMove } from '../notation/moves.js';
import type { Card, Suit, SuitCount } from '../rules/cards.js';
import type { Move } from '../rules/moves.js';
import type { BankPuzzle, PuzzleGoal } from './puzzle.js';

/** The build copies the file beside the bundle. It is read only when the course or practice needs it. */
export const BANK_FILE = new URL('puzzles.jsonl', import.meta.url);

type Row = readonly [
  id: string,
  lesson: LessonId,
  level: number,
  goal: PuzzleGoal | null,
  solution: string,
  tempting: string,
  suits: SuitCount,
  finished: string,
  columns: string,
  stock: string,
  retired?: 'retired',
];

const cardsIn = (text: string): Card[] => (text.match(/../g) ?? []) as Card[];
export const movesIn = (text: string): Move[] => text.split(/\s+/).map((move) => parseMove(move) as Move);

function parsePuzzle(line: string): BankPuzzle {
  const [id, lesson, level, goal, solution, tempting, suits, finished, columns, stock, retired]: Row = JSON.parse(line);
  const position: Position = {
    suits,
    relaxed: false,
    columns: columns.split(' ').map((column) => {
      const [down, up] = column.split('|').map(cardsIn);
      return { down, up };
    }),
    stock: cardsIn(stock),
    finished: [...finished] as Suit[],
  };
  const lines = { solution: movesIn(solution), tempting: movesIn(tempting) };
  return {
    id,
    source: 'bank',
    lesson,
    level,
    position,
    goal: goal ?? undefined,
    ...lines,
    retired: retired !== undefined,
  };
}

export const parseBank = (text: string): BankPuzzle[] => text.split('\n').filter(Boolean).map(parsePuzzle);

export function formatPuzzle({ id, lesson, level, goal, solution, tempting, position, retired }: BankPuzzle): string {
  const [right, wrong] = [solution, tempting].map((line) => line.map(formatMove).join(' '));
  const { suits, finished, stock } = position;
  const columns = position.columns.map(({ down, up }) => `${down.join('')}|${up.join('')}`).join(' ');
  const row: Row = [id, lesson, level, goal ?? null, right, wrong, suits, finished.join(''), columns, stock.join('')];
  return `${JSON.stringify(retired ? [...row, 'retired'] : row)}\n`;
}
