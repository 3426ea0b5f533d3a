import { type Card, endsInSuit, KING, runLength, runsOf } from '../../rules/cards.js';
import { type CardMove, checkMove, isSameMove, landingOf, legalMoves, type Move } from '../../rules/moves.js';
import { cardsInColumns, emptyColumns, type Table } from '../../rules/table.js';
import { isMilestone, isTurning, playAll, shift } from '../table/foresee.js';
import { type Edge, edgeOver } from './edges.js';

/** What one move achieves. */
export type Gain =
  | { readonly code: 'wins' }
  | { readonly code: 'finishes'; readonly king: Card }
  /** `cards`: how many the column then holds. */
  | { readonly code: 'turns'; readonly column: number; readonly cards: number }
  | { readonly code: 'empties'; readonly column: number }
  | { readonly code: 'joins'; readonly card: Card; readonly onto: Card };

/** What a move is for, within its plan. */
type Aim =
  | Gain
  /** The gain takes this many moves, this one included. It counts down, as the player may have made the first unaided. */
  | { readonly code: 'step'; readonly moves: number; readonly gain: Gain }
  /** No gain needs the move, but the table is better with this card open. */
  | { readonly code: 'uncovers'; readonly card: Card; readonly column: number }
  /** `last`: the deal comes next. */
  | { readonly code: 'fills'; readonly column: number; readonly last: boolean }
  | { readonly code: 'prepares'; readonly card: Card; readonly onto: Card }
  /** `forced`: no card can move. */
  | { readonly code: 'deals'; readonly dealsLeft: number; readonly forced: boolean };

/** Why a run that could go on its own suit is not the hint. */
export type PassedOver = { readonly card: Card; readonly onto: Card } & (
  | { readonly code: 'later' }
  /** It can still be made once the plan has turned its card. */
  | { readonly code: 'waits' }
  /** The plan puts another card there. */
  | { readonly code: 'taken'; readonly by: Card }
  /** The plan moves the card that it would cover. */
  | { readonly code: 'blocks' }
  | { readonly code: 'weaker'; readonly edge: Edge | undefined }
);

export type Reason = Aim & {
  /** On the way to a turned card: how many other moves reach a milestone at once, and what this plan has over them. */
  readonly rivals?: number;
  readonly edge?: Edge;
  readonly passedOver?: PassedOver;
};

const runCount = (table: Table): number => table.columns.reduce((sum, { up }) => sum + runsOf(up).length, 0);

function cardsMeeting(table: Table, { from, to, count }: CardMove): { card: Card; onto: Card } {
  const { up } = table.columns[from];
  const target = table.columns[to].up;
  return { card: up[up.length - count], onto: target[target.length - 1] };
}

/** Gains are measured from `start`, so that taking back a loan of a column or a card does not count as one. */
function gainOf(start: Table, before: Table, move: CardMove): Gain | undefined {
  const after = shift(before, move);
  const target = after.columns[move.to];
  if (endsInSuit(target)) {
    const wins = after.dealsLeft === 0 && cardsInColumns(after) === KING;
    return wins ? { code: 'wins' } : { code: 'finishes', king: target.up[target.up.length - KING] };
  }
  const source = after.columns[move.from];
  if (isTurning(source)) return { code: 'turns', column: move.from, cards: source.hiddenCount };
  if (emptyColumns(after).length > emptyColumns(start).length) return { code: 'empties', column: move.from };
  const joined = landingOf(before, move) === 'suit' && runCount(after) < runCount(start);
  return joined ? { code: 'joins', ...cardsMeeting(before, move) } : undefined;
}

/** Whether the moves would make the same gain without the first of them. */
function canSkipFirst(table: Table, moves: readonly CardMove[], gain: Gain): boolean {
  const before = playAll(table, moves.slice(1, -1));
  const last = moves[moves.length - 1];
  if (!before || !playAll(before, [last])) return false;
  return JSON.stringify(gainOf(table, before, last)) === JSON.stringify(gain);
}

/** The aims of moves of which only the last makes a gain. */
function leadingTo(gain: Gain, table: Table, moves: readonly CardMove[]): Aim[] {
  if (moves.length === 1) return [gain];
  if (!canSkipFirst(table, moves, gain)) {
    return moves.map((_, i) => (i === moves.length - 1 ? gain : { code: 'step', moves: moves.length - i, gain }));
  }
  const after = shift(table, moves[0]);
  const column = moves[0].from;
  const card = after.columns[column].up.at(-1);
  const aim: Aim = card ? { code: 'uncovers', card, column } : { code: 'empties', column };
  return [aim, ...leadingTo(gain, after, moves.slice(1))];
}

/** The aims of moves that make no gain before the deal, and for the deal. */
function leadingToDeal(table: Table, [move, ...rest]: readonly CardMove[]): Aim[] {
  if (!move) return [{ code: 'deals', dealsLeft: table.dealsLeft, forced: legalMoves(table).length === 1 }];
  const aim: Aim =
    landingOf(table, move) === 'empty'
      ? { code: 'fills', column: move.to, last: rest.length === 0 }
      : { code: 'prepares', ...cardsMeeting(table, move) };
  return [aim, ...leadingToDeal(shift(table, move), rest)];
}

function aimsOf(table: Table, line: readonly Move[]): Aim[] {
  const moves: CardMove[] = [];
  let before = table;
  for (const move of line) {
    if (move.kind === 'deal') return leadingToDeal(table, moves);
    moves.push(move);
    const gain = gainOf(table, before, move);
    before = shift(before, move);
    if (gain) return [...leadingTo(gain, table, moves), ...aimsOf(before, line.slice(moves.length))];
  }
  return [];
}

/** The moves that a player sees first: each whole run to each place that takes it. */
const runMoves = (table: Table): CardMove[] =>
  table.columns.flatMap(({ up }, from) =>
    table.columns
      .map((_, to): CardMove => ({ kind: 'cards', from, to, count: runLength(up) }))
      .filter((move) => checkMove(table, move).ok),
  );

/** What sets the rest of a plan that turns a card apart from the other moves that would. */
function againstRivals(
  table: Table,
  line: readonly Move[],
  choices: readonly CardMove[],
): Pick<Reason, 'rivals' | 'edge'> {
  const rivals = choices
    .filter((move) => isMilestone(shift(table, move), move) && !isSameMove(move, line[0]))
    .map((move) => [move]);
  return { rivals: rivals.length, edge: edgeOver(table, line, rivals) };
}

function whyNot(start: Table, line: readonly Move[], obvious: CardMove): PassedOver {
  const cards = cardsMeeting(start, obvious);
  let table = start;
  let hindrance: PassedOver | undefined;
  for (const move of line) {
    if (move.kind === 'deal') break;
    const { card, onto } = cardsMeeting(table, move);
    if (card === cards.card && onto === cards.onto) return { ...cards, code: 'later' };
    // The first move to touch that column finds the card in question still open.
    if (move.to === obvious.to) hindrance ??= { ...cards, code: 'taken', by: card };
    if (move.from === obvious.to) hindrance ??= { ...cards, code: 'blocks' };
    table = shift(table, move);
  }
  const untouched = table.columns[obvious.from] === start.columns[obvious.from];
  if (!hindrance && untouched && line.at(-1)?.kind === 'cards') return { ...cards, code: 'waits' };
  return hindrance ?? { ...cards, code: 'weaker', edge: edgeOver(start, line, [[obvious]]) };
}

/** A hint needs no excuse if it is a move in suit itself, or is said to prepare the one that it passes over. */
function passedOverBy(
  table: Table,
  line: readonly Move[],
  choices: readonly CardMove[],
  gain: Aim,
): PassedOver | undefined {
  const [first] = line;
  if (first.kind === 'cards' && landingOf(table, first) === 'suit') return undefined;
  const inSuit = choices.filter((move) => landingOf(table, move) === 'suit');
  const obvious = inSuit.find((move) => isMilestone(shift(table, move), move)) ?? inSuit[0];
  const passed = obvious && whyNot(table, line, obvious);
  return gain.code === 'joins' && gain.card === passed?.card ? undefined : passed;
}

/** The reason for each move of a line that ends at its first milestone. */
export function reasonsFor(start: Table, line: readonly Move[]): Reason[] {
  let table = start;
  return aimsOf(start, line).map((aim, i) => {
    const rest = line.slice(i);
    const choices = runMoves(table);
    const gain = aim.code === 'step' ? aim.gain : aim;
    const reason = {
      ...(gain.code === 'turns' && againstRivals(table, rest, choices)),
      passedOver: passedOverBy(table, rest, choices, gain),
      ...aim,
    };
    const [move] = rest;
    if (move.kind === 'cards') table = shift(table, move);
    return reason;
  });
}
