import { type Attempt, outcomeOf } from '../app/play/attempt.js';
import type { SavedGame } from '../app/records/results.js';
import { type Game, reduce, type Turn } from '../game/game.js';
import type { Layer, Stack } from '../game/stack.js';
import { atLine, type Field, fieldNamed, fieldsNamed, formatList, wordsOf } from '../notation/fields.js';
import {
  fieldsOfFile,
  formatMoves,
  formatStart,
  MOST_MOVES,
  MOVES_PER_LINE,
  playWritten,
  readStart,
  writtenMoves,
} from '../notation/game-file.js';
import { formatMove } from '../notation/moves.js';
import { accept, type Result, refuse } from '../rules/result.js';

interface Written {
  readonly text: string;
  readonly moves: number;
}

/**
 * Writes a stack of turns ten at a time, and remembers each full ten with all that lies below it. So only the
 * latest few turns are written afresh, and a save costs the same late in a game as early.
 */
function stackWriter(add: (below: Written, topFirst: readonly Turn[]) => Written): (stack: Stack<Turn>) => string {
  const remembered = new WeakMap<Layer<Turn>, Written>();
  return (stack) => {
    const unwritten: Layer<Turn>[] = [];
    let layer = stack;
    for (; layer && !remembered.has(layer); layer = layer.rest) unwritten.push(layer);
    let written = (layer && remembered.get(layer)) ?? { text: '', moves: 0 };
    while (unwritten.length > 0) {
      const block = unwritten.splice(-MOVES_PER_LINE);
      written = add(
        written,
        block.map(({ top }) => top),
      );
      if (block.length === MOVES_PER_LINE) remembered.set(block[0], written);
    }
    return written.text;
  };
}

const writePast = stackWriter((below, topFirst) => {
  const turns = topFirst.toReversed();
  let moves = below.moves;
  const spans = turns.flatMap((turn) => {
    moves += turn.moves.length;
    return turn.moves.length > 1 ? [`${moves - turn.moves.length + 1}..${moves}`] : [];
  });
  const lines = formatMoves(turns.flatMap((turn) => turn.moves)) + formatList('turns', spans, MOVES_PER_LINE);
  return { text: below.text + lines, moves };
});

const writeFuture = stackWriter((below, topFirst) => {
  const words = topFirst.map((turn) => turn.moves.map(formatMove).join('+'));
  return { text: formatList('redo', words, MOVES_PER_LINE) + below.text, moves: 0 };
});

/** A game file with the rest of the attempt. `moved` comes last, so a file that was cut short shows it. */
export function formatSave(attempt: Attempt): string {
  const { game, origin } = attempt;
  const marks = [origin !== 'deal' && origin, attempt.helped && 'helped', attempt.givenUp && 'given-up'];
  return (
    formatStart(game.start, game.seed) +
    writePast(game.past) +
    writeFuture(game.future) +
    formatList(
      'marks',
      marks.filter((mark) => mark !== false),
      marks.length,
    ) +
    `undos: ${game.undos}\npenalties: ${game.penalties}\nclock: ${(attempt.milliseconds / 1000).toFixed(3)}\n` +
    `moved: ${new Date(attempt.movedAt ?? 0).toISOString()}\n`
  );
}

const DATE = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

const dateOf = (text: string | undefined): number => (text && DATE.test(text) ? Date.parse(text) : Number.NaN);

/** When a save was last moved in, without reading the rest. NaN if it does not say. */
export const movedAtOf = (text: string): number =>
  dateOf(/^moved: (\S+)/.exec(text.slice(text.lastIndexOf('moved: ')))?.[1]);

function readFigure(fields: readonly Field[], key: string): Result<number, string> {
  const field = fieldNamed(fields, key);
  if (!field) return refuse(`it has no "${key}" line`);
  const figure = key === 'moved' ? dateOf(field.value) : Number(/^\d{1,12}(\.\d+)?$/.exec(field.value)?.[0]);
  return Number.isNaN(figure) ? refuse(atLine(field, `the value of "${key}" cannot be read`)) : accept(figure);
}

/** The attempt before its first move is replayed. */
function readUnplayed(id: string, fields: readonly Field[]): Result<Attempt, string> {
  const start = readStart(fields);
  if (!start.ok) return start;
  const figures: number[] = [];
  for (const key of ['undos', 'penalties', 'clock', 'moved']) {
    const figure = readFigure(fields, key);
    if (!figure.ok) return figure;
    figures.push(figure.value);
  }
  const [undos, penalties, seconds, movedAt] = figures;
  const marks = wordsOf(fieldNamed(fields, 'marks')?.value ?? '');
  return accept({
    id,
    game: { ...start.value, undos, penalties },
    origin: (['daily', 'file'] as const).find((origin) => marks.includes(origin)) ?? 'deal',
    milliseconds: Math.round(seconds * 1000),
    helped: marks.includes('helped'),
    givenUp: marks.includes('given-up'),
    movedAt,
  });
}

const listOf = (fields: readonly Field[], key: string): { line: number; word: string }[] =>
  fieldsNamed(fields, key).flatMap(({ line, value }) => wordsOf(value).map((word) => ({ line, word })));

function readHistory(start: Game, fields: readonly Field[]): Result<Game, string> {
  const written = writtenMoves(fields);
  if (!written.ok) return written;
  const turnEnds = new Map(listOf(fields, 'turns').map(({ word }) => word.split('..').map(Number) as [number, number]));
  const undone = listOf(fields, 'redo').map(({ line, word }) => word.split('+').map((move) => ({ line, word: move })));
  if (undone.length > MOST_MOVES) return refuse('it holds over 200,000 moves');
  let game: Result<Game, string> = accept(start);
  while (game.ok && game.value.moveCount < written.value.length) {
    const played: number = game.value.moveCount;
    game = playWritten(game.value, written.value.slice(played, Math.max(played + 1, turnEnds.get(played + 1) || 0)));
  }
  for (const turn of undone) if (game.ok) game = playWritten(game.value, turn);
  if (!game.ok) return game;
  const rewound = reduce(game.value, { kind: 'rewind', moveCount: written.value.length });
  return accept({
    ...(rewound.ok ? rewound.value : game.value),
    undos: start.undos,
    penalties: start.penalties,
    redoTurns: 1,
  });
}

/** A save is replayed through the reducer, so it depends on the rules alone. */
export function parseSave(id: string, file: string | Uint8Array): Result<Attempt, string> {
  const fields = fieldsOfFile(file);
  if (!fields.ok) return fields;
  const attempt = readUnplayed(id, fields.value);
  if (!attempt.ok) return attempt;
  const game = readHistory(attempt.value.game, fields.value);
  return game.ok ? accept({ ...attempt.value, game: game.value }) : game;
}

/** A save's row in the list of games. Its moves are counted, not replayed, so a won game reads as unfinished. */
export function summariseSave(id: string, file: Uint8Array): Result<SavedGame, string> {
  const fields = fieldsOfFile(file);
  if (!fields.ok) return fields;
  const attempt = readUnplayed(id, fields.value);
  if (!attempt.ok) return attempt;
  const { game, origin, milliseconds, movedAt = 0 } = attempt.value;
  return accept({
    id,
    movedAt,
    outcome: outcomeOf(attempt.value),
    suits: game.start.suits,
    seed: game.seed,
    daily: origin === 'daily',
    seconds: Math.floor(milliseconds / 1000),
    moves: listOf(fields.value, 'moves').length,
  });
}
