// Scripted players of different strengths and styles. None sees a hidden card or undoes a move.

import seedrandom from 'seedrandom';
import { keyOf } from '../../src/coach/table/foresee.js';
import { startGame } from '../../src/game/game.js';
import { type Position, tableOf } from '../../src/game/position.js';
import { playFair } from '../../src/review/fair-play.js';
import { positionAfter } from '../../src/review/seen.js';
import { goesOn, runLength } from '../../src/rules/cards.js';
import { type CardMove, checkMove, DEAL, landingOf, legalMoves, type Move } from '../../src/rules/moves.js';
import type { Table } from '../../src/rules/table.js';
import { PUPIL_MANOEUVRES, type PupilManoeuvre, playPupil } from './pupil.js';

/** The next moves, or none to stop. `random` gives a fraction. */
type Choice = (table: Table, random: () => number) => readonly Move[] | undefined;

const MOST_MOVES = 600;

function playBy(choose: Choice, start: Position, most = MOST_MOVES): Move[] {
  const random = seedrandom(keyOf(tableOf(start)));
  const moves: Move[] = [];
  const seen = new Set<string>();
  for (let position = start; moves.length < most; ) {
    const table = tableOf(position);
    // A player who comes round to a table again gives up on it, and deals.
    const isNew = seen.size < seen.add(keyOf(table)).size || choose === aimless;
    const next = isNew ? choose(table, random) : towardsDeal(table);
    if (!next?.length) break;
    moves.push(...next);
    position = positionAfter(position, next);
  }
  return moves;
}

const cardMoves = (table: Table): CardMove[] => legalMoves(table).filter((move) => move.kind === 'cards');

const aimless: Choice = (table, random) => {
  const moves = legalMoves(table);
  return moves.length > 0 ? [moves[Math.floor(random() * moves.length)]] : [];
};

/** Deals, or fills an empty column so that it can. */
function towardsDeal(table: Table): Move[] {
  if (checkMove(table, DEAL).ok) return [DEAL];
  const fills = cardMoves(table).filter(
    (move) => landingOf(table, move) === 'empty' && move.count < table.columns[move.from].up.length,
  );
  return table.dealsLeft > 0 ? fills.slice(-1) : [];
}

/** Makes the first build in sight that takes a whole run off a card it does not fit. */
const simple = (table: Table): Move[] => {
  const useful = cardMoves(table).filter((move) => {
    const { hiddenCount, up } = table.columns[move.from];
    const [under, card] = [up.at(-move.count - 1), up[up.length - move.count]];
    if (move.count !== runLength(up)) return false;
    if (!under) return hiddenCount > 0 || landingOf(table, move) !== 'empty';
    return !goesOn(card, under) || landingOf(table, move) === 'suit';
  });
  const move = useful.find((each) => landingOf(table, each) !== 'empty') ?? useful[0];
  return move ? [move] : towardsDeal(table);
};

const coach = (width?: number) => (start: Position) => playFair(startGame(start), { width }).moves;

const pupil = (lookAhead: number, without?: readonly PupilManoeuvre[]) => (start: Position) =>
  playPupil(start, { lookAhead, without });

/** Each gives the moves of its whole game. A pupil's number is its look-ahead, and a plain one knows no manoeuvre. */
export const PLAYERS = {
  coach: coach(),
  'coach at width 12': coach(12),
  'coach at width 1': coach(1),
  'pupil 3': pupil(3),
  'pupil 2': pupil(2),
  'plain pupil 3': pupil(3, PUPIL_MANOEUVRES),
  'carrying pupil 2': pupil(2, ['swap', 'insert', 'extract', 'reverse']),
  'plain pupil 2': pupil(2, PUPIL_MANOEUVRES),
  'pupil 1': pupil(1),
  'plain pupil 1': pupil(1, PUPIL_MANOEUVRES),
  simple: (start) => playBy(simple, start),
  random: (start) => playBy(aimless, start, 200),
} satisfies Record<string, (start: Position) => Move[]>;

export type PlayerName = keyof typeof PLAYERS;
