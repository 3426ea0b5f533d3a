// Reads a file that the player names, whatever wrote it: its bytes become text, and a grid becomes columns. The
// libraries behind this module are large, so the game's start and its own saves must not import it.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type { Game } from '../game/game.js';
import { DECK } from '../rules/cards.js';
import { type Result, refuse } from '../rules/result.js';
import { COLUMNS, type Table } from '../rules/table.js';
import { isCardOrUnseen, parseCard } from './cards.js';
import { type Field, fail, readFields, splitLines, tryReading, type Warn, wordsOf } from './fields.js';
import { MOST_BYTES, readGame, readGameOrTable } from './game-file.js';
import { parseKpat } from './kpat.js';
import { excerpt } from './text.js';

const DEALT_CARDS = 54;
const TAB_WIDTH = 8;

const COLUMN_KEY = /^\s*(col(umn)? ?)?\d{1,2}\s{0,40}[:=：]/i;
const HEADINGS = /^(1 2 3 4 5 6 7 8 9 1?0|a b c d e f g h i j)$/i;

interface Row {
  readonly line: number;
  readonly text: string;
  /** Each cell, and where its middle lies. */
  readonly cells: readonly { readonly word: string; readonly x: number }[];
}

function readRow(typed: string, line: number): Row {
  // A spreadsheet puts commas or semicolons where a person puts tabs.
  const text = typed.replace(/[,;]/g, '\t').replace(/\ufe0e|\ufe0f|\u200b/g, '');
  const spaced = text.replace(/([^\t]*)\t/g, (_, cell) => cell + ' '.repeat(TAB_WIDTH - (cell.length % TAB_WIDTH)));
  const cells = [...spaced.matchAll(/\S+/g)].map(({ 0: word, index }) => ({ word, x: index + word.length / 2 }));
  return { line, text: text.trimEnd(), cells };
}

/** The lines that are mostly cards and are no wrapped stock, with any row of column headings above them. */
function findRows(lines: readonly string[]): Row[] {
  const rows: Row[] = [];
  let inStock = false;
  for (const [i, text] of lines.entries()) {
    const words = text.length > 300 ? [] : wordsOf(text);
    const isCards = words.filter(isCardOrUnseen).length * 2 > words.length && !/^\s*(stock|#[^#])/i.test(text);
    inStock = /^\s*stock/i.test(text) || (inStock && isCards);
    const isRow = isCards && !inStock && (rows.length > 0 || words.length >= COLUMNS / 2);
    if (isRow || (rows.length === 0 && HEADINGS.test(words.join(' ')))) rows.push(readRow(text, i + 1));
    if (rows.length > DECK) break;
  }
  return rows;
}

const narrowestGap = (xs: readonly number[]): number => Math.min(...xs.slice(1).map((x, i) => x - xs[i]));

/** Where the columns lie. Where some are empty, only tabs or a row that is just ten places wide can show that. */
function findColumns({ text, cells }: Row): number[] {
  const xs = cells.map(({ x }) => x);
  const evenly = (first: number, gap: number): number[] => Array.from({ length: COLUMNS }, (_, i) => first + i * gap);
  if (xs.length === COLUMNS) return xs;
  if (text.includes('\t')) return evenly(1, TAB_WIDTH);
  const [starts, ends] = [-1, 1].map((side) => cells.map(({ word, x }) => x + (side * word.length) / 2));
  const edges = [starts, ends].find((each) => each[each.length - 1] - each[0] === (COLUMNS - 1) * narrowestGap(each));
  return edges ? evenly(xs[0], narrowestGap(edges)) : [];
}

/** The column of each cell of a row, going by the last full row above it. A cell that is under none gets -1. */
function placeCells({ text, cells }: Row, above: Row): number[] {
  if (cells.length === COLUMNS) return cells.map((_, i) => i);
  // The width of a tab is not known, so spaces cannot be lined up with it.
  const isMixed = /\s/.test(text) && text.includes('\t') !== above.text.includes('\t');
  const columns = isMixed ? [] : findColumns(above);
  return cells.map(({ x }) => columns.findIndex((middle) => Math.abs(x - middle) < narrowestGap(columns) / 3));
}

/** A forum may squeeze the spaces out, which moves every short row to the left. Only a deal looks so by nature. */
function findSqueezed(rows: readonly Row[]): Row | undefined {
  const short = rows.filter(({ cells }) => cells.length < COLUMNS);
  const isDeal = short.length === 1 && short[0].cells.length === DEALT_CARDS % COLUMNS;
  return isDeal || rows.some(({ text }) => /\t|\s\s/.test(text)) ? undefined : short.at(0);
}

function readColumns(rows: readonly Row[]): Field[] {
  const columns = Array.from({ length: COLUMNS }, (_, i) => ({ line: 0, key: `${i + 1}`, words: [] as string[] }));
  const body = rows.slice(Number(HEADINGS.test(wordsOf(rows[0].text).join(' '))));
  const squeezed = findSqueezed(rows);
  let above = rows[0];
  for (const [depth, row] of body.entries()) {
    const stranger = row.cells.find(({ word }) => !isCardOrUnseen(word));
    if (stranger) fail(`${excerpt(stranger.word)} is not a card`, row);
    if (row.cells.length > COLUMNS) fail(`${row.cells.length} cells, but a grid has ten columns`, row);
    for (const [i, place] of placeCells(row, above).entries()) {
      const [column, { word }] = [columns[place], row.cells[i]];
      if (row === squeezed || column?.words.length !== depth) {
        const remedy = 'line the cards up, with no gap in a column, under a row of the numbers 1 to 10';
        fail(`it is not clear which column ${word} is in: ${remedy}`, row);
      }
      column.words.push(word);
      column.line = row.line;
    }
    if (row.cells.length === COLUMNS) above = row;
  }
  return columns.map(({ line, key, words }) => ({ line, key, value: words.join(' ') }));
}

/** The fields of a typed file, whose columns may be a grid. */
function readTypedFields(text: string): Field[] {
  const lines = splitLines(text);
  const found = lines.some((line) => COLUMN_KEY.test(line)) ? [] : findRows(lines);
  const rows = found.some(({ cells }) => cells.some(({ word }) => parseCard(word))) ? found : [];
  const columns = rows.length > 0 ? readColumns(rows) : [];
  for (const { line } of rows) lines[line - 1] = '';
  const fields = [...readFields(lines.join('\n')), ...columns];
  const isDeal = columns.flatMap(({ value }) => wordsOf(value)).length === DEALT_CARDS;
  const namesStock = fields.some(({ key }) => key === 'deals' || key === 'stock');
  return isDeal && !namesStock ? [...fields, { line: rows[0].line, key: 'deals', value: '5' }] : fields;
}

const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

function decodeText(bytes: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: MOST_BYTES });
  return encoding ? iconv.decode(bytes, encoding.replace(/-(sig|le|be)$/i, '')) : undefined;
}

function parseWith<Value>(
  read: (fields: readonly Field[], warn?: Warn) => Value,
  file: string | Uint8Array,
  warn: Warn | undefined,
): Result<Game | Value, string> {
  if (file.length > MOST_BYTES) return refuse('the file is over 4 MB');
  const text = (typeof file === 'string' ? file : decodeText(file))?.replace(/^\ufeff/, '');
  if (text === undefined) return refuse('this does not look like text in a known encoding: save it as UTF-8');
  if (text.includes('\0')) return refuse('this is not a text file');
  const isXml = /^\s*<(\?xml|!|kpat-game|dealer\b)/.test(text);
  const parsed = tryReading(() => (isXml ? parseKpat(text.trimStart(), warn) : read(readTypedFields(text), warn)));
  return parsed.ok ? parsed : refuse(parsed.reason.message);
}

/** The game in a game file or a KPat save, with its moves played, or the line and cause of what is wrong. */
export const parseGame = (file: string | Uint8Array, warn?: Warn): Result<Game, string> =>
  parseWith(readGame, file, warn);

/** The same, but a file with unseen cards gives the table that its writer sees. */
export const parseGameOrTable = (file: string | Uint8Array, warn?: Warn): Result<Game | Table, string> =>
  parseWith(readGameOrTable, file, warn);
