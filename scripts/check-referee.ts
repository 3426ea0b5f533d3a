// Compares the rules with another implementation of them, along random games and the solver's wins.
// Usage: npm run check:referee -- PATH, where PATH is a module with the functions of `Referee`.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import seedrandom from 'seedrandom';
import { dealGame } from '../src/app/play/deals.js';
import { type Game, replayed } from '../src/game/game.js';
import { isWon, tableOf } from '../src/game/position.js';
import { formatGame } from '../src/notation/game-file.js';
import { formatMove } from '../src/notation/moves.js';
import { SUIT_COUNTS } from '../src/rules/cards.js';
import { legalMoves, type Move } from '../src/rules/moves.js';
import { solve } from '../src/solver/solve.js';

interface RefereePosition {
  readonly tableau: unknown;
  readonly stock: unknown;
}

interface Referee {
  /** Reads a game file. */
  parse(text: string): RefereePosition;
  /** The position after the file's moves. It throws at one that is illegal. */
  replay(game: RefereePosition): RefereePosition;
  legalMoves(position: RefereePosition): string[];
  isWon(position: RefereePosition): boolean;
}

const SEEDS = 2;
const RANDOM_MOVES = 120;

const [path] = process.argv.slice(2);
if (!path) {
  console.error('Usage: npm run check:referee -- PATH');
  process.exit(2);
}
const referee: Referee = await import(pathToFileURL(path).href);
let compared = 0;

/** Plays until `choose` has no move, and compares the cards, the legal moves and the verdict at every position. */
function compareAlong(start: Game, choose: (legal: readonly Move[], played: number) => Move | undefined): Game {
  for (let game = start; ; compared++) {
    const { position } = game;
    const file = formatGame(game);
    const theirs = referee.replay(referee.parse(file));
    const legal = legalMoves(tableOf(position));
    assert.deepEqual(
      [position.columns, position.stock, legal.map(formatMove).sort(), isWon(position)],
      [theirs.tableau, theirs.stock, referee.legalMoves(theirs).sort(), referee.isWon(theirs)],
      `The referee disagrees at the end of this game:\n${file}`,
    );
    const move = choose(legal, game.moveCount);
    if (!move) return game;
    game = replayed(game, [move]);
  }
}

const random = seedrandom('referee');
const anyOf = (legal: readonly Move[], played: number): Move | undefined =>
  played < RANDOM_MOVES ? legal[Math.floor(random() * legal.length)] : undefined;

for (const suits of SUIT_COUNTS) {
  for (const rules of [{}, { relaxed: true }, { open: true }]) {
    for (let seed = 1; seed <= SEEDS; seed++)
      compareAlong(dealGame({ seed: `referee ${seed}`, suits, ...rules }), anyOf);
    const start = dealGame({ seed: 'referee', suits, ...rules });
    const { moves } = solve(start.position, { seconds: Infinity });
    assert.ok(isWon(compareAlong(start, (_, played) => moves[played]).position));
  }
}
console.log(`The referee agrees on ${compared} moves of random games and of the solver's wins.`);
