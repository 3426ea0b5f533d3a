// A game's whole history as fields of a save. The current line is in `moves`, `turns` and `redo`. Then come the
// waypoints, latest first, each variation followed by its own, so the move numbers alone show what hangs on what:
//
//   line: 2
//   tried: 1 after 12 3-7x1 4-1x1+4-2x2+1-2x1 deal
//   bookmark: 1 after 13
//   bookmark: 2 after 5
import type { Game } from '../game/game.js';
import { type Layer, push, type Stack, seek, type Turn, topFirst, type Waypoint } from '../game/history.js';
import { type Field, fail, fieldNamed, fieldsNamed, formatList, wordsOf } from './fields.js';
import { formatMoves, MOVES_PER_LINE, playWritten, writtenMoves } from './game-file.js';
import { formatMove } from './moves.js';

interface Written {
  readonly text: string;
  readonly moves: number;
}

/**
 * Writes a stack of turns ten at a time, and remembers each full ten with all that lies below it. So only the
 * latest few turns are written afresh, and a save costs the same late in a game as early.
 */
function turnWriter(add: (below: Written, topFirst: readonly Turn[]) => Written): (stack: Stack<Turn>) => string {
  const remembered = new WeakMap<Layer<Turn>, Written>();
  return (stack) => {
    const unwritten: Layer<Turn>[] = [];
    let layer = stack;
    for (; layer && !remembered.has(layer); layer = layer.rest) unwritten.push(layer);
    let written = (layer && remembered.get(layer)) ?? { text: '', moves: 0 };
    while (unwritten.length > 0) {
      const block = unwritten.splice(-MOVES_PER_LINE);
      const turns = block.map(({ top }) => top);
      written = add(written, turns);
      if (block.length === MOVES_PER_LINE) remembered.set(block[0], written);
    }
    return written.text;
  };
}

const formatTurn = (turn: Turn): string => turn.moves.map(formatMove).join('+');

const formatPast = turnWriter((below, topFirst) => {
  const turns = topFirst.toReversed();
  let moves = below.moves;
  const spans = turns.flatMap((turn) => {
    moves += turn.moves.length;
    return turn.moves.length > 1 ? [`${moves - turn.moves.length + 1}..${moves}`] : [];
  });
  const lines = formatMoves(turns.flatMap((turn) => turn.moves)) + formatList('turns', spans, MOVES_PER_LINE);
  return { text: below.text + lines, moves };
});

const formatFuture = turnWriter((below, topFirst) => ({
  text: formatList('redo', topFirst.map(formatTurn), MOVES_PER_LINE) + below.text,
  moves: 0,
}));

const stackTexts = new WeakMap<Layer<Waypoint>, string>();
const waypointTexts = new WeakMap<Waypoint, string>();

const knownText = (stack: Stack<Waypoint>): string => (stack && stackTexts.get(stack)) ?? '';

/** The waypoints that hang on a variation must have been written before it. */
function formatWaypoint(waypoint: Waypoint): string {
  const place = `${waypoint.number} after ${waypoint.at}`;
  if (waypoint.kind === 'mark') return `bookmark: ${place}\n`;
  const text =
    waypointTexts.get(waypoint) ??
    ['tried:', place, `${topFirst(waypoint.future).map(formatTurn).join(' ')}\n`].join(' ') + knownText(waypoint.ahead);
  waypointTexts.set(waypoint, text);
  return text;
}

/**
 * Each layer is written once, and remembered. The top of `behind` is its latest waypoint, and that of any other
 * stack its earliest. Variations can nest as deep as the game is long, so this does not recurse.
 */
function formatWaypoints({ behind, ahead }: Game): string {
  const due: { layer: Layer<Waypoint>; isBehind: boolean }[] = [];
  const visit = (layer: Stack<Waypoint>, isBehind: boolean): void => {
    if (layer && !stackTexts.has(layer)) due.push({ layer, isBehind });
  };
  visit(behind, true);
  visit(ahead, false);
  for (const { layer, isBehind } of due) {
    visit(layer.rest, isBehind);
    if (layer.top.kind === 'line') visit(layer.top.ahead, false);
  }
  for (const { layer, isBehind } of due.reverse()) {
    const [own, others] = [formatWaypoint(layer.top), knownText(layer.rest)];
    stackTexts.set(layer, isBehind ? own + others : others + own);
  }
  return knownText(ahead) + knownText(behind);
}

/** What a save holds after `formatStart`. `readHistory` reads it back. */
export const formatHistory = (game: Game): string =>
  (game.noUndo ? 'undo: never\n' : '') +
  formatPast(game.past) +
  formatFuture(game.future) +
  (game.lineCount > 1 ? `line: ${game.line}\n` : '') +
  formatWaypoints(game);

/** Plays turns written as in `redo`. */
function playTurns(start: Game, line: number, text: string): Game {
  const turns = wordsOf(text).map((turn) => turn.split('+').map((word) => ({ line, word })));
  return turns.reduce(playWritten, start);
}

function readPast(start: Game, fields: readonly Field[]): Game {
  const written = writtenMoves(fields);
  const spans = fieldsNamed(fields, 'turns').flatMap(({ value }) => wordsOf(value));
  const turnEnds = new Map(spans.map((span) => span.split('..').map(Number) as [number, number]));
  let game = start;
  for (let played = 0; played < written.length; played = game.moveCount)
    game = playWritten(game, written.slice(played, Math.max(played + 1, turnEnds.get(played + 1) || 0)));
  return game;
}

/** A line whose waypoints are being read. `cursor` goes back along it, from one to the next. */
interface OpenLine {
  readonly number: number;
  readonly at: number;
  readonly future: Stack<Turn>;
  cursor: Game;
  ahead: Stack<Waypoint>;
}

/** The waypoints of a game that stands at the end of its only line, earliest on top. */
function readWaypoints(end: Game, fields: readonly Field[]): Stack<Waypoint> {
  const open: OpenLine[] = [{ number: end.line, at: -1, future: undefined, cursor: end, ahead: undefined }];
  const lineHolding = (moveCount: number): OpenLine => {
    for (;;) {
      const [{ number, at, future, ahead }, parent] = [open[open.length - 1], open[open.length - 2]];
      if (at < moveCount || !future) return open[open.length - 1];
      parent.ahead = push(parent.ahead, { kind: 'line', number, at, future, ahead });
      open.pop();
    }
  };
  for (const field of fields) {
    const [, numberText, atText, moves] = /^(\d{1,9}) after (\d{1,9})(?: (.+))?$/.exec(field.value) ?? [];
    const [number, at] = [Number(numberText), Number(atText)];
    const holder = lineHolding(at);
    if (!(at <= holder.cursor.moveCount)) fail(`"${field.key}" names no position of the game`, field);
    holder.cursor = { ...end, ...seek(holder.cursor, at).history };
    const { cursor } = holder;
    if (field.key === 'bookmark') {
      holder.ahead = push(holder.ahead, { kind: 'mark', number, at, position: cursor.position });
      continue;
    }
    if (!moves || !cursor.future) fail('this line does not part from another', field);
    const tried = playTurns({ ...cursor, future: undefined }, field.line, moves);
    open.push({ number, at, future: seek(tried, at).history.future, cursor: tried, ahead: undefined });
  }
  return lineHolding(0).ahead;
}

/** Replays a save's history on a game with no moves, whose undos and penalties are kept. */
export function readHistory(start: Game, fields: readonly Field[]): Game {
  const played = readPast(start, fields);
  const end = fieldsNamed(fields, 'redo').reduce((game, { line, value }) => playTurns(game, line, value), played);
  const listed = fields.filter(({ key }) => key === 'tried' || key === 'bookmark');
  const highest = (key: string): number =>
    fieldsNamed(listed, key).reduce((most, { value }) => Math.max(most, Number.parseInt(value, 10)), 0);
  const line = Number(/^\d{1,9}$/.exec(fieldNamed(fields, 'line')?.value ?? '')?.[0] ?? highest('tried') + 1);
  return {
    ...start,
    ...seek({ ...end, ahead: readWaypoints(end, listed) }, played.moveCount).history,
    line,
    lineCount: Math.max(line, highest('tried')),
    lastMark: highest('bookmark'),
    noUndo: start.noUndo || fieldNamed(fields, 'undo')?.value === 'never',
    undos: start.undos,
    penalties: start.penalties,
  };
}
