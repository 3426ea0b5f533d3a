import fc from 'fast-check';
import { dealGame } from '../../src/app/play/deals.js';
import { reduce } from '../../src/game/game.js';
import { placesOf } from '../../src/game/places.js';
import { tableOf } from '../../src/game/position.js';
import { parseMove } from '../../src/notation/moves.js';
import { parseGame } from '../../src/notation/read-file.js';
import { legalMoves } from '../../src/rules/moves.js';
import { solve } from '../../src/solver/solve.js';

export const SEEDED = { seed: 20261225, numRuns: 40 };

export function unwrap(result) {
  if (!result.ok) throw new Error(JSON.stringify(result.reason));
  return result.value;
}

export const gameOf = (file) => unwrap(parseGame(file));

export const actionOf = (text) =>
  text.includes('+') ? { kind: 'turn', moves: text.split('+').map(parseMove) } : (parseMove(text) ?? { kind: text });

/** The game after moves written like `'3-7 deal undo 1-4+1-2 mark'`. */
export const after = (game, moves) => moves.split(' ').reduce((now, text) => unwrap(reduce(now, actionOf(text))), game);

export const winOf = (game) => solve(game.position, { seconds: Infinity }).moves;

export function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
  return value;
}

export const anyDeal = fc.record({
  seed: fc.nat().map(String),
  suits: fc.constantFrom(1, 2, 3, 4),
  relaxed: fc.boolean(),
  open: fc.boolean(),
});

/** Every game along a random walk of legal moves, the deal first. */
export const anyWalk = fc.tuple(anyDeal, fc.array(fc.nat(), { maxLength: 120, size: 'max' })).map(([deal, picks]) => {
  const games = [dealGame(deal)];
  for (const pick of picks) {
    const moves = legalMoves(tableOf(games.at(-1).position));
    if (moves.length > 0) games.push(unwrap(reduce(games.at(-1), moves[pick % moves.length])));
  }
  return games;
});

/** An action that the numbers choose. Moves come from the first few, so that lines often meet again. */
function pickAction(game, kind, pick) {
  if (kind === 'rewind') return { kind, moveCount: pick % (game.moveCount + 1) };
  if (kind === 'jump') return { kind, to: placesOf(game)[pick % placesOf(game).length] };
  if (typeof kind === 'string') return { kind };
  const moves = [];
  for (let now = game; moves.length < kind; now = unwrap(reduce(now, moves.at(-1)))) {
    const legal = legalMoves(tableOf(now.position)).slice(-3);
    if (legal.length === 0) break;
    moves.push(legal[(pick >> (2 * moves.length)) % legal.length]);
  }
  return { kind: 'turn', moves };
}

const KINDS = [1, 1, 1, 1, 2, 3, 'undo', 'undo', 'redo', 'rewind', 'jump', 'mark', 'undo-to-reveal', 'redo-to-reveal'];

/** Every game along a random exploration, with turns of one to three moves. */
export const anyExploration = fc
  .tuple(anyDeal, fc.array(fc.tuple(fc.constantFrom(...KINDS), fc.nat()), { maxLength: 100, size: 'max' }))
  .map(([deal, picks]) => {
    const games = [dealGame(deal)];
    for (const [kind, pick] of picks) {
      const next = reduce(games.at(-1), pickAction(games.at(-1), kind, pick));
      if (next.ok) games.push(next.value);
    }
    return games;
  });

/** A game of many lines, each of which parts from the one before it a move earlier. So they nest as deep as can be. */
export function nestedLines(count) {
  let game = gameOf(`${OPEN_END}moves: 4-3 ${'3-5 5-3 '.repeat(count / 2)}`);
  for (let moveCount = count; moveCount > 0; moveCount--) {
    game = after(unwrap(reduce(game, { kind: 'rewind', moveCount })), '1-10');
  }
  return game;
}

export const ONE_MOVE_LEFT = '3: KH QH JH TH 9H 8H 7H 6H 5H\n8: 4H 3H 2H AH\n';

/** Every card is face up, and three moves win. */
export const OPEN_END = '1: 5S 4S 3S 2S AS\n2: KS QS JS\n4: TS 9S\n6: 8S 7S 6S\n';

/** The 9S can only go from one ten to the other. */
export const STUCK = `suits: 1
1: AS AS AS AS | TS 9S
2: 2S 2S 2S 2S | TS
3: 3S 3S 3S 3S | KS
4: 4S 4S 4S 4S | KS
5: 5S 5S 5S 5S | KS
6: 6S 6S 6S 6S TS TS | KS
7: 8S 8S 8S 8S | 7S
8: 9S 9S 9S JS | 7S
9: JS JS JS QS | 7S
10: QS QS QS | 7S
`;

/** 8H 7S on column 1 fit the nine on column 2, by way of the empty columns. */
export const MIXED = `suits: 2
1: KS QS JS TS | 8H 7S
2: KH QH JH TH | 9S
3: 9H 8S 7H 6S 6H 5S 5H 4S 4H 3S 3H 2S 2H AS | AH
`;

/** A column of `count` face-up cards, no two neighbours of one suit, over five face-down ones. */
export function tallGame(count) {
  const deck = [...'KQJT98765432A'].flatMap((rank) => [...'SHDCSHDC'].map((suit) => rank + suit));
  const rest = deck.slice(5 + count);
  const others = Array.from({ length: 9 }, (_, i) => `${i + 2}: ${rest.filter((_, k) => k % 9 === i).join(' ')}`);
  return gameOf([`1: ${deck.slice(0, 5).join(' ')} | ${deck.slice(5, 5 + count).join(' ')}`, ...others].join('\n'));
}
