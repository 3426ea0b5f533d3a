// A game file's fields as a game, and a game as a file. `read-file.ts` gets from a file's bytes to its fields.
import {
  canonicalSeed,
  dealKpat,
  dealPosition,
  isDealOf,
  parseKpatNumber,
  seedFault,
  spellSeed,
} from '../game/deal.js';
import { type Game, lineOf, reduce, startGame } from '../game/game.js';
import { isOpen, isSameLayout, type Position } from '../game/position.js';
import { SUIT_COUNTS, type SuitCount } from '../rules/cards.js';
import type { Move } from '../rules/moves.js';
import { type Result, refuse } from '../rules/result.js';
import type { Table } from '../rules/table.js';
import {
  EXAMPLE,
  type Field,
  FORMAT,
  fail,
  fieldNamed,
  fieldsNamed,
  formatList,
  moveWordsOf,
  orFail,
  RULE_WORDS,
  termsOf,
  type Warn,
} from './fields.js';
import { formatLayout, hasLayout, readLayout, readTable, type StatedRules, unseenField } from './layout.js';
import { explainRefusal, formatMove, parseWrittenMove } from './moves.js';
import { excerpt, inWords, withoutInvisibles } from './text.js';

export const MOST_BYTES = 4 * 1024 * 1024;
export const MOST_MOVES = 200_000;
export const MOVES_PER_LINE = 10;

/** Reads `4`, `four` or `4 suits`. */
export function parseSuits(text: string): SuitCount | undefined {
  const word = text
    .trim()
    .toLowerCase()
    .replace(/[ -]?suits?$/, '');
  return SUIT_COUNTS.find((count) => word === String(count) || word === inWords(count));
}

/** Far longer than any seed with its comment, and short enough for these patterns to be quick. */
const LONGEST_VALUE = 2000;

const QUOTED = /^(?:"((?:[^"\\]|\\.)*)"|['‘`]([^'’`]*)['’`]|[“„«]([^“”»]*)[“”»])[\s,;.]*(?:#.*|\/\/.*)?$/;

/** A # straight after a number starts a comment too, but not one inside a word such as `c#`. */
const COMMENT = /\s(?:#|\/\/).*$|(?<=^#?\d+)#.*$/;

/** A note or another field on the seed's line: `42 (hard)`, `42, suits: 4`, `42 4 suits`, or a quote left open. */
const MORE_THAN_A_SEED =
  /^\d+[\s,;]*(\(|relaxed$|open$)|[\s,;](suits?|rules?|moves?)\s?[:=\d]|[\s,;]([1-4]|one|two|three|four)[ -]?suits?\b|^["“]|["”]$/i;

/** The seed that a typed value means, without the quotes, the comment or the punctuation around it. */
export function readSeed(value: string): Result<string, string> {
  if (value.length > LONGEST_VALUE) return canonicalSeed(value);
  const visible = withoutInvisibles(value).trim();
  const [quoted, escaped, single, curly] = QUOTED.exec(value) ?? QUOTED.exec(visible) ?? [];
  if (quoted) return canonicalSeed(escaped?.replace(/\\(["\\])/g, '$1') ?? single ?? curly);
  const bare = visible.replace(COMMENT, '').replace(/^[\s,;]+|[\s,;]+$|(?<=^#?\d+)\.$/g, '');
  if (!MORE_THAN_A_SEED.test(bare)) return canonicalSeed(bare);
  return refuse(`${excerpt(bare)} looks like more than a seed: give each key a line, or put the seed in quotes`);
}

/** The value that `readSeed` turns back into this seed. Punctuation that is part of one goes inside quotes. */
export function formatSeed(seed: string): string {
  const spelled = spellSeed(seed);
  const read = readSeed(spelled);
  return read.ok && read.value === seed ? spelled : JSON.stringify(spelled);
}

function readRules(fields: readonly Field[]): StatedRules & { open: boolean } {
  const [suitsField, rulesField] = [fieldNamed(fields, 'suits'), fieldNamed(fields, 'rules')];
  const suits = parseSuits(termsOf(suitsField?.value ?? '').join(' '));
  if (suitsField && !suits) fail(`suits must be 1, 2, 3 or 4, not "${excerpt(suitsField.value)}"`, suitsField);
  const words = termsOf(rulesField?.value ?? '');
  const unknown = words.find((word) => !RULE_WORDS.includes(word));
  if (unknown) fail(`the rules are standard, relaxed or open, not ${excerpt(unknown)}`, rulesField);
  return { suits, relaxed: words.includes('relaxed'), open: words.includes('open') };
}

/** The number that a file gives, if KPat's deal of that number is this very position. */
export function kpatLabel(start: Position, text = ''): number | undefined {
  const kpat = parseKpatNumber(text);
  if (!kpat.ok || !start.relaxed) return undefined;
  const dealt = dealKpat({ kpat: kpat.value, suits: start.suits, open: isOpen(start) });
  return isSameLayout(dealt.start, start) ? kpat.value : undefined;
}

/**
 * The seed that labels a layout. Version 1.0 wrote every seed bare, so `42 # mine` may be the whole seed. The cards
 * tell which is meant; where neither reading deals them, a file with a `format` line is taken to be of our writing.
 */
function readLabel(value: string, start: Position, hasFormat: boolean): Result<string, string> {
  const [typed, whole] = [readSeed(value), canonicalSeed(value)];
  if (!whole.ok || (typed.ok && typed.value === whole.value)) return typed;
  if (isDealOf(whole.value, start)) return whole;
  if (typed.ok && (isDealOf(typed.value, start) || formatSeed(typed.value) === value)) return typed;
  return hasFormat ? whole : typed;
}

function startFromLayout(fields: readonly Field[], rules: StatedRules): Game {
  const start = readLayout(fields, rules);
  const field = fieldNamed(fields, 'seed');
  if (!field) return startGame(start, undefined, { kpat: kpatLabel(start, fieldNamed(fields, 'kpat')?.value) });
  return startGame(start, orFail(readLabel(field.value, start, fieldNamed(fields, 'format') !== undefined), field));
}

const SUITS_IN_TITLE = /\b([2-4]|two|three|four)[ -]?suit/i;

function startFromSeed(fields: readonly Field[], rules: StatedRules): Game {
  const field = fieldNamed(fields, 'seed') ?? fail(EXAMPLE);
  const seed = orFail(readSeed(field.value), field);
  const title = fieldsNamed(fields, 'title').find(({ value }) => SUITS_IN_TITLE.test(value));
  if (title && !rules.suits) fail('a title does not set the suits: add a line such as "suits: 4"', title);
  const finished = fieldNamed(fields, 'finished') ?? fieldNamed(fields, 'deals');
  if (finished) fail(`"${finished.key}" goes with a layout, not with a bare seed`, finished);
  const suits = rules.suits ?? 1;
  const fault = seedFault(seed, suits);
  return fault ? fail(fault, field) : startGame(dealPosition({ ...rules, seed, suits }), seed);
}

/** The game before its first move. */
export function readStart(fields: readonly Field[]): Game {
  const rules = readRules(fields);
  const unseen = unseenField(fields);
  if (unseen) fail('some cards are unseen, and this needs every card: only hint takes such a file', unseen);
  return hasLayout(fields) ? startFromLayout(fields, rules) : startFromSeed(fields, rules);
}

interface WrittenMove {
  readonly line: number;
  readonly word: string;
}

/** The words of the `moves` fields, counted before any is read, so that too many are refused at once. */
export function writtenMoves(fields: readonly Field[]): WrittenMove[] {
  const written: WrittenMove[] = [];
  for (const field of fieldsNamed(fields, 'moves')) {
    const words = moveWordsOf(field.value, MOST_MOVES);
    if (written.length + words.length > MOST_MOVES) fail('the file holds over 200,000 moves', field);
    for (const word of words) written.push({ line: field.line, word });
  }
  return written;
}

/** Plays written moves as one turn. */
export function playWritten(game: Game, written: readonly WrittenMove[]): Game {
  const failAt = (move: WrittenMove, cause: string): never =>
    fail(`move ${game.moveCount + 1} (${excerpt(move.word)}): ${cause}`, move);
  const moves = written.map(
    (move) => parseWrittenMove(move.word) ?? failAt(move, 'this is not a move, such as 3-7, 3-7x2 or deal'),
  );
  const played = reduce(game, { kind: 'turn', moves });
  return played.ok ? played.value : failAt(written[0], explainRefusal(played.reason)[0]);
}

/** The game with its moves played. */
export function readGame(fields: readonly Field[]): Game {
  const start = readStart(fields);
  return writtenMoves(fields).reduce((game, move) => playWritten(game, [move]), start);
}

/** The same, but a file with unseen cards gives the table that its writer sees. */
export function readGameOrTable(fields: readonly Field[], warn?: Warn): Game | Table {
  if (!unseenField(fields)) return readGame(fields);
  const moves = fieldsNamed(fields, 'moves').find(({ value }) => value !== '');
  if (moves) fail('a file with unseen cards has no moves: type the table as it is now', moves);
  return readTable(fields, readRules(fields), warn);
}

/** A game file without its moves. */
export function formatStart({ start, seed, kpat }: Game): string {
  const label = (seed === undefined ? '' : `seed: ${formatSeed(seed)}\n`) + (kpat ? `# KPat deal ${kpat}\n` : '');
  return `format: ${FORMAT}\nsuits: ${start.suits}\n${label}${start.relaxed ? 'rules: relaxed\n' : ''}${formatLayout(start)}`;
}

export const formatMoves = (moves: readonly Move[]): string =>
  formatList('moves', moves.map(formatMove), MOVES_PER_LINE);

/** The game as a file: its start, and the moves of its current line. */
export const formatGame = (game: Game): string => formatStart(game) + formatMoves(lineOf(game));
