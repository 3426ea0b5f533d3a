// The tours: chapters without an example, whose steps are small puzzles that word their own task.

import { dealPosition } from '../game/deal.js';
import { replayed, startGame } from '../game/game.js';
import type { Position } from '../game/position.js';
import { type Card, SETS, setOf } from '../rules/cards.js';
import { COLUMNS } from '../rules/table.js';
import { movesIn } from './bank.js';
import type { Puzzle, PuzzleGoal } from './puzzle.js';

/**
 * A table is a count of moves into the game below, or else the deals left and each column's face-up cards: spades, then
 * hearts after an `h`, or a dash for none. Files store the ids, so none may change its meaning.
 */
type Step = readonly [id: string, table: number | string, goal: PuzzleGoal, line: string, task: string, moral?: string];

/** Each table offers the moves that it teaches, and few others. */
// biome-ignore format: a step reads best as its table and then its words
const RULES: readonly Step[] = [
  ['move', '5: J 9 K6 4 7 2 J 9 4 2', { run: 2 }, '3-5x1',
    'The cards lie in ten numbered columns. A card goes on the next higher one, so put the 6 on the 7.'],
  ['run', '5: J K876 4 2 J K 9 4 2 K', { run: 4 }, '2-7x3',
    'Cards that count down in one suit, like these spades, are a run and move together. Put 8 7 6 on the 9.'],
  ['turn', '5: 7 K 5 9 3 A 7 T 5 3', { turns: true }, '4-8x1',
    'Uncover a face-down card and it turns over. Turn one: put the 9 on the 10.'],
  ['empty', '4: 3J K 59 J5 93 - 3J 59 J5 93', { turns: true }, '2-6x1',
    'An empty column takes any card or run, and is the only place for a King. Move the King there.'],
  ['deal', '5: K J 9 7 5 3 A K 9 5', { deals: true }, 'deal',
    'No card can move here. So deal: the spare cards, called the stock, give every column a new one.'],
  ['gap', '3: 3J 7K 59 J5 93 - 3J 59 J5 93', { deals: true }, '2-6x1 deal',
    'An empty column blocks the deal. Try to deal, then put any card in the gap and deal again.'],
  ['finish', '3: J 9 KQJT9876 J 3 9 5432A 3 J 9', { finishes: true }, '7-3x5',
    'A run from King down to Ace is a finished suit, and leaves. Eight win the game. Finish one.',
    'Those are all the rules. The rest of the course is about playing well.'],
];

// biome-ignore format: as above
const TWO_SUITS: readonly Step[] = [
  ['build', '5: J h9 h6 4 7 h2 hJ 9 h4 2', { turns: true }, '3-5x1',
    'With two suits, a card still goes on the next higher one, of either suit. Put a heart on a spade.'],
  ['run', '5: J 8h7 h4 2 hJ h87 K 9 4 h2', { turns: true }, '6-8x2',
    'But only cards of one suit move together. Try to put the 8 and 7 of column 2 on the 9, and then those of column 6.',
    'The mixed pair is stuck until its 7 has gone. So build in suit when you can.'],
  ['finish', '3: hJ h9 KQJT9876h5432A hJ h3 hK6 Q5432A h3 J h9', { finishes: true }, '3-6x5 7-3x5',
    'Column 3 counts down from King to Ace, but mixed suits do not leave. Move its hearts away, and finish the spades.'],
];

/** A game that the pupil of `scripts/support/pupil.ts` won, up to its last step here. */
const GAME_DEAL = { seed: '272', suits: 2 } as const;
const GAME_MOVES = `7-2 7-6 8-9 7-9 8-4 7-4 6-7 6-1 5-7 8-10 9-4 9-7 9-5 deal 10-2 10-3 6-1 10-6 2-7 10-6 5-10 10-3 5-6
  8-10 deal 10-3 10-1 7-10x3 7-8 10-8 9-7 2-5 5-8 8-10x2 8-1 10-1 8-10x2 7-8 10-7 8-10x4 8-4 deal 8-1 8-10 10-8x2 3-10
  8-10 10-9 7-8x1 5-7 8-7 1-8x2 5-10x1 2-5 2-5 8-2 1-8x2 7-1 8-7 5-8x2 9-5 8-9 5-8x7 5-9 7-9 6-7 6-5x1 8-6 7-8x4 5-7
  9-5x3 8-9 5-8 9-5x4 7-9 5-7 3-5x1 6-3 1-3 6-5 3-2 6-1 1-6x2 1-3 6-3 1-5 3-5 3-6x1 3-4 6-4 7-6x4 9-7 6-9 7-6x2 7-5 6-5
  4-6x1 7-4 6-7 9-6x4 9-4 6-4 7-6x1 10-7 4-10x4 5-4 10-5 9-10x2 9-1 9-7 9-2 1-2 8-9x3 1-8 1-8 1-3 7-3 3-7x4 1-3 deal 8-9
  7-8x1 7-2 8-2 9-2 9-4 4-7x12 4-6 7-4 10-7x1 10-7 2-7 3-8x1 7-3 6-7x1 3-6 2-7 6-1 2-6x1 8-2 2-8x3 2-5 7-2 8-5 2-7x6 2-3
  3-2x2 5-8x4 5-3 8-3 3-8x4 5-3 8-5 4-3 4-8x1 5-4 8-5 4-8x5 5-4 8-5 5-8x6 4-5 8-4 3-8x1 3-5 8-5 4-8x6 4-2 3-2 3-2 5-9x1
  5-4 9-4 2-5x1 2-9x4 2-3 9-3 1-2x2 5-3 3-5x1 3-7 5-7 3-5x3 5-3 4-5x1 4-9x12 3-6 5-9 7-3x1 4-7 4-3 2-4 9-3 6-2x4 4-6 2-4
  7-2x5 3-5x1 3-10x1 deal 1-9 1-7 7-1x2 2-7 1-7 9-1x2 9-2 1-9 2-8 8-1x7 8-7 6-2x1 6-2 1-2 4-8 10-2 5-4 8-4 4-3`;

/** docs/learning.md has the games behind these figures. */
// biome-ignore format: as above
const WHOLE_GAME: readonly Step[] = [
  ['opening', 10, { turns: true }, '9-4x1 9-7x2',
    'This is one real game. Before the first deal, aim to turn ten cards or more. Ten are turned here: find one more.',
    'A test program won 6 games in 10 when it had turned ten cards by the first deal, and 3 in 10 when it had not.'],
  ['middle', 25, { empty: 1 }, '10-3x1 10-1x2',
    'Two deals later. In the middle of a game, aim for an empty column, by the third deal if you can. Empty one now.',
    'The program won 6 games in 10 when it had emptied a column by then, and under 2 in 10 when it had not.'],
  ['suit', 75, { finishes: true }, '5-7x4 3-5x1 6-3x12',
    'Before the last deal, aim to finish a suit and to turn nearly every card. Finish the hearts: their King is covered.',
    'With ten cards or fewer face down at the last deal, the program nearly always won. With more, it won 2 games in 10.'],
  ['ending', 200, { empty: 1 }, '1-9x1 1-7x1',
    'The last deal has covered everything. Now aim for an empty column again, to sort the rest with. Empty one.',
    'Most of the games that the program lost never had an empty column after the last deal.'],
  ['win', 219, { finishes: true }, '3-1x10 3-1x1 5-10x1 10-1x2',
    'Seven suits have left. Win the game.',
    'Move up to two suits once you win 9 games in 10, and to four once you win 4 in 5. Programs that good won about 4 in 10 there.'],
];

export const RULES_TOUR = 'rules';

export const TOURS = {
  [RULES_TOUR]: { title: 'The rules', summary: 'Seven small tasks that teach you how to play.', steps: RULES },
  'two-suits': { title: 'Two suits', summary: 'What changes when hearts join the spades.', steps: TWO_SUITS },
  'whole-game': { title: 'The whole game', summary: 'What to aim for, and when to move up.', steps: WHOLE_GAME },
} as const;

export type TourId = keyof typeof TOURS;

export const isTour = (id: string): id is TourId => Object.hasOwn(TOURS, id);

/** The cards that do not show make up the stock, and lie evenly under the others. */
function layOut(layout: string): Position {
  const [deals, ...shown] = layout.split(/:? /);
  const suits = layout.includes('h') ? 2 : 1;
  const inSuit = (ranks: string, i: number): Card[] => [...ranks].map((rank) => (rank + 'SH'[i]) as Card);
  const faces = shown.map((column) => column.replace('-', '').split('h').flatMap(inSuit));
  const unseen = Array.from({ length: SETS }, (_, i) => setOf(i % suits === 0 ? 'S' : 'H')).flat();
  for (const card of faces.flat()) unseen.splice(unseen.indexOf(card), 1);
  const stock = unseen.splice(0, Number(deals) * COLUMNS);
  const filled = faces.filter((up) => up.length > 0);
  const columns = faces.map((up) => ({ down: unseen.filter((_, i) => filled[i % filled.length] === up), up }));
  return { suits, relaxed: false, columns, stock, finished: [] };
}

const playUpTo = (count: number): Position =>
  replayed(startGame(dealPosition(GAME_DEAL)), movesIn(GAME_MOVES).slice(0, count)).position;

export const tourPuzzles = (tour: TourId): Puzzle[] =>
  TOURS[tour].steps.map(([id, table, goal, line, task, moral]) => {
    const position = typeof table === 'number' ? playUpTo(table) : layOut(table);
    return { id: `${tour}-${id}`, source: 'tour', position, goal, solution: movesIn(line), task, moral };
  });
