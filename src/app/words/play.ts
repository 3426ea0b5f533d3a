import type { Game, GameRefusal } from '../../game/game.js';
import type { Place } from '../../game/places.js';
import { isWon, type Position } from '../../game/position.js';
import { explainRefusal, placeFor } from '../../notation/moves.js';
import { capitalised, plural } from '../../notation/text.js';
import { type Card, runLength, SETS } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import type { Change, Message } from '../actions.js';
import type { Obstacle } from '../play/routes.js';
import { explainLack } from './hint.js';
import { control, mention, use } from './voice.js';

export const RULES: readonly string[] = [
  'Build eight runs from King down to Ace, each in one suit. A finished run leaves the table.',
  'A card goes on any card one rank higher, and anything goes in an empty column. Cards move together when they run down in one suit.',
  'A deal puts a card on every column, so none may be empty.',
];

const stuck = (ways: string): string =>
  `You are stuck: no moves turn over a card or finish a suit. ${ways} to review, ${control('restart')} to restart or ${control('new')} for a new game.`;

const STUCK = stuck(`${use('undo')} to undo, ${control('back')} for the last known win, ${control('review')}`);

export const describeStuck = ({ noUndo }: Game): string => (noUndo ? stuck(use('review')) : STUCK);

export const NO_UNDO = `Every move is final in this game. Play on, or ${use('new')} for another.`;

/** Why not, and what to do instead. */
export function explainObstacle(obstacle: Obstacle | GameRefusal): string {
  if (obstacle.code === 'no-undo') return NO_UNDO;
  if (obstacle.code === 'no-room') return `Mixed suits move one run at a time. ${explainLack(obstacle.lack)}.`;
  const [cause, remedy] = explainRefusal(obstacle);
  return `${capitalised(cause)}. ${remedy}`;
}

export function explainNoPlace(table: Table, from: number, count: number | undefined): string {
  const { up } = table.columns[from];
  if (up.length === 0) return explainObstacle({ code: 'nothing-to-move', column: from });
  if (count !== undefined && count > runLength(up))
    return 'No column has room for those mixed suits. Move one run at a time.';
  const card = up[up.length - (count ?? runLength(up))];
  return `No column takes ${mention(card)}. ${placeFor(card)}`;
}

/** "9♠ from column 3 to 7", in the position before the move. */
export function describeMove(position: Pick<Position, 'columns'>, move: Move): string {
  if (move.kind === 'deal') return 'deal';
  const { up } = position.columns[move.from];
  const first = mention(up[up.length - move.count]);
  return `${first}${move.count > 1 ? ` and ${move.count - 1} more` : ''} from column ${move.from + 1} to ${move.to + 1}`;
}

/** A plain move speaks for itself. */
export function describeChange({ before, kind }: Change, game: Game, moves: number): Message | undefined {
  const { finished } = game.position;
  if (isWon(game.position)) return undefined;
  if (kind === 'jump') return { text: `You are now at move ${game.moveCount}.`, tone: 'plain' };
  if (kind === 'undo' || kind === 'redo') {
    return { text: `${kind === 'undo' ? 'Undone' : 'Redone'}${moves > 1 ? `: ${moves} moves` : ''}.`, tone: 'plain' };
  }
  if (finished.length > before.finished.length) {
    return { text: `A suit is finished: ${finished.length} of ${SETS}.`, tone: 'good' };
  }
  const steps = game.past?.top.moves.length ?? 0;
  if (steps < 2) return undefined;
  return { text: `Carried over in ${steps} moves.${game.noUndo ? '' : ' One undo takes them back.'}`, tone: 'plain' };
}

/** The face-down cards of a column that have shown before an undo, the next to turn first. */
export const describeSeen = (down: readonly Card[], fewest: number, column: number): string[] =>
  fewest < down.length
    ? [`Seen face down in column ${column + 1}, next first: ${down.slice(fewest).reverse().map(mention).join(', ')}.`]
    : [];

export const placeName = ({ kind, number }: Place): string =>
  kind === 'start' ? 'Start' : `${capitalised(kind)} ${number}`;

/** How far the game had got at a mark, a deal or the end of a line. */
export function describePlace(place: Place): string {
  const { moveCount, faceDown, emptyColumns, finished, here } = place;
  const facts = [
    `move ${moveCount}`,
    `${faceDown} face down`,
    emptyColumns > 0 && plural(emptyColumns, 'empty column'),
    finished > 0 && `${plural(finished, 'suit')} finished`,
    here && 'you are here',
  ];
  return `${placeName(place)}: ${facts.filter((fact) => fact !== false).join(', ')}.`;
}
