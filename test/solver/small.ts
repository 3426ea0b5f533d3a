import seedrandom from 'seedrandom';
import { isWon, play, tableOf } from '../../src/game/position.js';
import { setOf } from '../../src/rules/cards.js';
import { legalMoves } from '../../src/rules/moves.js';

export function randomOf(seed) {
  const random = seedrandom(`small:${seed}:`);
  return (below) => Math.floor(random() * below);
}

/** Whole sets, shuffled in pieces of up to `piece` cards and spread over the first `width` columns. */
export function smallPosition(seed, { sets, piece = 1, width = 10, deals = 0, relaxed = false }) {
  const draw = randomOf(seed);
  const deck = [...sets].flatMap((suit) => setOf(suit).reverse());
  const stock = Array.from({ length: 10 * deals }, () => deck.splice(draw(deck.length), 1)[0]);
  const pieces = [];
  while (deck.length > 0) pieces.splice(draw(pieces.length + 1), 0, deck.splice(0, 1 + draw(piece)));
  const columns = Array.from({ length: 10 }, (_, i) => {
    const cards = pieces.filter((_, k) => k % width === i).flat();
    const hidden = draw(cards.length);
    return { down: cards.slice(0, hidden), up: cards.slice(hidden) };
  });
  return { suits: 4, relaxed, columns, stock, finished: [] };
}

export const childrenOf = (position) => legalMoves(tableOf(position)).map((move) => play(position, move).value);

function keyOf({ columns, stock }) {
  const texts = columns.map(({ down, up }) => `${down}|${up}`);
  return `${stock.length}:${(stock.length > 0 ? texts : texts.sort()).join('/')}`;
}

/** Breadth first by the game's own rules: `fewest` moves to win, else how many positions `reached`; or neither. */
export function bruteForce(start, limit) {
  const seen = new Set([keyOf(start)]);
  for (let layer = [start], depth = 0; layer.length > 0; depth++) {
    const next = [];
    for (const parent of layer) {
      for (const { position } of childrenOf(parent)) {
        if (isWon(position)) return { fewest: depth + 1 };
        const key = keyOf(position);
        if (!seen.has(key)) next.push(position);
        if (seen.add(key).size > limit) return {};
      }
    }
    layer = next;
  }
  return { reached: seen.size };
}
