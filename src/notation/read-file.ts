// Reads a file that the player names, whatever wrote it. The libraries behind this module are large, so the game's
// start and its own saves must not import it.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type { Game } from '../game/game.js';
import { type Result, refuse } from '../rules/result.js';
import type { Table } from '../rules/table.js';
import type { Field, Warn } from './fields.js';
import { MOST_BYTES, readGame, readGameOrTable } from './game-file.js';
import { readTypedFields } from './grid.js';
import { parseKpat } from './kpat.js';

const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

function decodeText(bytes: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: MOST_BYTES });
  return encoding ? iconv.decode(bytes, encoding.replace(/-(sig|le|be)$/i, '')) : undefined;
}

function parseWith<Value>(
  read: (fields: readonly Field[], warn?: Warn) => Result<Value, string>,
  file: string | Uint8Array,
  warn: Warn | undefined,
): Result<Game | Value, string> {
  if (file.length > MOST_BYTES) return refuse('the file is over 4 MB');
  const text = (typeof file === 'string' ? file : decodeText(file))?.replace(/^\ufeff/, '');
  if (text === undefined) return refuse('this does not look like text in a known encoding: save it as UTF-8');
  if (text.includes('\0')) return refuse('this is not a text file');
  if (/^\s*<(\?xml|!|kpat-game|dealer\b)/.test(text)) return parseKpat(text.trimStart(), warn);
  const fields = readTypedFields(text);
  return fields.ok ? read(fields.value, warn) : fields;
}

/** The game in a game file or a KPat save, with its moves played, or the line and cause of what is wrong. */
export const parseGame = (file: string | Uint8Array, warn?: Warn): Result<Game, string> =>
  parseWith(readGame, file, warn);

/** The same, but a file with unseen cards gives the table that its writer sees. */
export const parseGameOrTable = (file: string | Uint8Array, warn?: Warn): Result<Game | Table, string> =>
  parseWith(readGameOrTable, file, warn);
