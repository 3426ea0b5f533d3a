import { readFileSync } from 'node:fs';
import seedrandom from 'seedrandom';
import { hintsFor } from '../../src/coach/hints.js';
import { reduce, startGame } from '../../src/game/game.js';
import { play, tableOf } from '../../src/game/position.js';
import { parseGame } from '../../src/notation/read-file.js';
import { viewOf } from '../../src/review/seen.js';
import { goesOn, setOf } from '../../src/rules/cards.js';
import { legalMoves } from '../../src/rules/moves.js';
import { FIXTURES } from '../support/positions.js';

export const fixtureGame = (name) => parseGame(readFileSync(`${FIXTURES}positions/${name}.spider`)).value;

/** Draws a whole number below its argument. */
export function dice(seed) {
  const random = seedrandom(`coach test ${seed}\0`);
  return (below) => Math.floor(random() * below);
}

export function shuffled(items, roll) {
  const rest = [...items];
  return items.map(() => rest.splice(roll(rest.length), 1)[0]);
}

/** Whole sets scattered over the columns, in descending pieces of up to `longest` cards. */
export function scattered(seed, { sets = 'SHDC', used = 10, longest = 3, hidden = 1, deals = 0 } = {}) {
  const roll = dice(seed);
  const deck = shuffled([...sets].flatMap(setOf), roll);
  const stock = deck.splice(0, 10 * deals);
  const columns = Array.from({ length: 10 }, (_, i) => ({ down: deck.splice(0, i < used ? hidden : 0), up: [] }));
  for (let i = 0; deck.length > 0; i = (i + 1) % used) {
    const piece = [deck.pop()];
    for (let more = roll(longest); more > 0 && deck.length > used; more--) {
      const next = deck.findIndex((card) => goesOn(card, piece.at(-1)));
      if (next >= 0) piece.push(...deck.splice(next, 1));
    }
    columns[i].up.unshift(...piece);
  }
  return { suits: 4, relaxed: false, columns, stock, finished: [] };
}

/** A table where Kings block some columns. It is quick to search, and without a stock it is often stuck. */
export function cramped(seed, deals = 0) {
  const start = scattered(seed, { sets: 'SHDCSHDC', longest: 3, hidden: 1, deals });
  const blocked = ({ down, up }) => ({ down, up: up.toSorted((one, other) => (one[0] === 'K') - (other[0] === 'K')) });
  const buried = ({ down, up }) => ({ down: [...down, ...up.slice(0, -3)], up: up.slice(-3) });
  return { ...start, columns: start.columns.map(blocked).map(buried) };
}

export const keyOf = ({ columns, stock }) => JSON.stringify([columns, stock.length]);

export const hiddenIn = ({ columns }) => columns.reduce((sum, { down }) => sum + down.length, 0);

export const isMilestone = (before, after) =>
  hiddenIn(after) < hiddenIn(before) ||
  after.stock.length < before.stock.length ||
  after.finished.length > before.finished.length;

/** Whether a milestone can be reached, by trying every move with the game's own rules. Undefined if that is too long. */
export function bruteForceLive(start, limit = 25) {
  const seen = new Set([keyOf(start)]);
  const queue = [start];
  for (const position of queue) {
    if (seen.size > limit) return undefined;
    for (const move of legalMoves(tableOf(position))) {
      const next = play(position, move).value.position;
      if (isMilestone(position, next)) return true;
      if (seen.size < seen.add(keyOf(next)).size) queue.push(next);
    }
  }
  return false;
}

/** Each first hint with the game before and after it, while there is one. `bare` keeps the past from the coach. */
export function follow(game, { most = 2000, until = () => false, bare = false } = {}) {
  const steps = [];
  for (let before = game; steps.length < most && !until(before); before = steps.at(-1).after) {
    const [hint] = hintsFor(viewOf(bare ? startGame(before.position) : before), 1);
    if (!hint) break;
    const after = reduce(before, hint.move);
    if (!after.ok) throw new Error(`illegal hint: ${after.reason.code}`);
    steps.push({ hint, before, after: after.value });
  }
  return steps;
}
