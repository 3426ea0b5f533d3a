import { dealKpat, dealPosition } from '../game/deal.js';
import { type Game, lineOf, reduce, startGame } from '../game/game.js';
import { faceDownCount, type Position } from '../game/position.js';
import { canonicalSeed, parseKpatNumber, seedFault, spellSeed } from '../game/seed.js';
import { SUIT_COUNTS, type SuitCount } from '../rules/cards.js';
import type { Move, MoveRequest } from '../rules/moves.js';
import { accept, type Result, refuse } from '../rules/result.js';
import { atLine, type Field, FORMAT, fieldNamed, fieldsNamed, formatList, readFields, wordsOf } from './fields.js';
import { formatLayout, hasLayout, readLayout } from './layout.js';
import { formatMove, parseMove, tightenMoves } from './moves.js';
import { causeOf } from './refusals.js';
import { decodeText, excerpt, inWords } from './text.js';

export const MOST_BYTES = 4 * 1024 * 1024;
export const MOST_MOVES = 200_000;
export const MOVES_PER_LINE = 10;

/** Reads `4`, `four` or `4 suits`. */
export function parseSuits(text: string): SuitCount | undefined {
  const word = text
    .trim()
    .toLowerCase()
    .replace(/ ?suits?$/, '');
  return SUIT_COUNTS.find((count) => word === String(count) || word === inWords(count));
}

function readRules(field: Field | undefined): Result<{ relaxed: boolean; open: boolean }, string> {
  const words = wordsOf(field?.value.toLowerCase() ?? '');
  const unknown = words.find((word) => !['standard', 'relaxed', 'open'].includes(word));
  if (field && unknown)
    return refuse(atLine(field, `the rules are standard, relaxed or open, not ${excerpt(unknown)}`));
  return accept({ relaxed: words.includes('relaxed'), open: words.includes('open') });
}

/** The number that a file gives, if KPat's deal of that number is this very position. */
export function kpatLabel(start: Position, text = ''): number | undefined {
  const kpat = parseKpatNumber(text);
  if (!kpat.ok || !start.relaxed) return undefined;
  const open = faceDownCount(start) === 0;
  const dealt = dealKpat({ kpat: kpat.value, suits: start.suits, open });
  return formatLayout(dealt.start) === formatLayout(start) ? kpat.value : undefined;
}

/** The game before its first move. */
export function readStart(fields: readonly Field[]): Result<Game, string> {
  const suitsField = fieldNamed(fields, 'suits');
  const suits = suitsField && parseSuits(wordsOf(suitsField.value).join(' '));
  if (suitsField && !suits)
    return refuse(atLine(suitsField, `suits must be 1, 2, 3 or 4, not "${excerpt(suitsField.value)}"`));
  const rules = readRules(fieldNamed(fields, 'rules'));
  if (!rules.ok) return rules;
  const seedField = fieldNamed(fields, 'seed');
  const read = seedField && canonicalSeed(seedField.value);
  if (seedField && read?.ok === false) return refuse(atLine(seedField, read.reason));
  const seed = read?.ok ? read.value : undefined;
  if (hasLayout(fields)) {
    const layout = readLayout(fields, suits, rules.value.relaxed);
    if (!layout.ok) return layout;
    const kpat = seed === undefined ? kpatLabel(layout.value, fieldNamed(fields, 'kpat')?.value) : undefined;
    return accept(startGame(layout.value, seed, { kpat }));
  }
  if (seed === undefined) return refuse('a game file needs a seed or a layout, and this has neither');
  const fault = seedFault(seed, suits ?? 1);
  if (seedField && fault) return refuse(atLine(seedField, fault));
  return accept(startGame(dealPosition({ seed, suits: suits ?? 1, ...rules.value }), seed));
}

interface WrittenMove {
  readonly line: number;
  readonly word: string;
}

/** The words of the `moves` fields, counted before any is read, so that too many are refused at once. */
export function writtenMoves(fields: readonly Field[]): Result<WrittenMove[], string> {
  const written: WrittenMove[] = [];
  for (const field of fieldsNamed(fields, 'moves')) {
    const words = wordsOf(tightenMoves(field.value), MOST_MOVES);
    if (written.length + words.length > MOST_MOVES) return refuse(atLine(field, 'the file holds over 200,000 moves'));
    for (const word of words) written.push({ line: field.line, word });
  }
  return accept(written);
}

/** Plays written moves as one turn. */
export function playWritten(game: Game, written: readonly WrittenMove[]): Result<Game, string> {
  const moves: MoveRequest[] = [];
  const fault = (move: WrittenMove, cause: string): string =>
    atLine(move, `move ${game.moveCount + 1} (${excerpt(move.word)}): ${cause}`);
  for (const entry of written) {
    const move = parseMove(entry.word);
    if (!move) return refuse(fault(entry, 'this is not a move, such as 3-7, 3-7x2 or deal'));
    moves.push(move);
  }
  const played = reduce(game, { kind: 'turn', moves });
  return played.ok ? played : refuse(fault(written[0], causeOf(played.reason)));
}

export function fieldsOfFile(file: string | Uint8Array): Result<Field[], string> {
  if (file.length > MOST_BYTES) return refuse('the file is over 4 MB');
  const text = typeof file === 'string' ? accept(file) : decodeText(file);
  if (!text.ok) return text;
  const fields = readFields(text.value);
  return fields.ok ? fields : refuse(fields.reason.message);
}

/** The game in a file, with its moves played, or the line and cause of what is wrong. */
export function parseGame(file: string | Uint8Array): Result<Game, string> {
  const fields = fieldsOfFile(file);
  if (!fields.ok) return fields;
  let game = readStart(fields.value);
  if (!game.ok) return game;
  const written = writtenMoves(fields.value);
  if (!written.ok) return written;
  for (const move of written.value) {
    game = playWritten(game.value, [move]);
    if (!game.ok) return game;
  }
  return game;
}

/** A game file without its moves. */
export function formatStart(game: Game | Position, oldSeed?: string): string {
  const { start, seed, kpat } = 'start' in game ? game : startGame(game, oldSeed);
  const label = (seed === undefined ? '' : `seed: ${spellSeed(seed)}\n`) + (kpat ? `# KPat deal ${kpat}\n` : '');
  return `format: ${FORMAT}\nsuits: ${start.suits}\n${label}${start.relaxed ? 'rules: relaxed\n' : ''}${formatLayout(start)}`;
}

export const formatMoves = (moves: readonly Move[]): string =>
  formatList('moves', moves.map(formatMove), MOVES_PER_LINE);

/** The game as a file: its start, and the moves of its current line. */
export const formatGame = (game: Game): string => formatStart(game) + formatMoves(lineOf(game));
