import { accept, type Result, refuse } from '../rules/result.js';
import { parseColumn } from './moves.js';
import { excerpt } from './text.js';

export const FORMAT = 1;

/** One `key: value` line of a game file. A column's key is its number, 1 to 10. */
export interface Field {
  readonly line: number;
  readonly key: string;
  readonly value: string;
}

/** Why a text cannot be split into fields. The message names the line. */
export interface FieldFault {
  readonly code: 'newer-format' | 'malformed';
  readonly message: string;
}

/** These may repeat, and continue where they left off. */
const LIST_KEYS = ['stock', 'moves', 'turns', 'redo', 'tried', 'bookmark'];
const SINGLE_KEYS = [
  'format',
  'suits',
  'seed',
  'rules',
  'marks',
  'undos',
  'penalties',
  'clock',
  'moved',
  'line',
  'undo',
];
const SINGULARS = ['suit', 'rule', 'move'];

const KEY_LINE = /^(?:col(?:umn)? ?)?([a-z]{1,16}|\d{1,2})[ \t]{0,40}[:=：]/i;

/** It is a comment, so that any reader of format 1 takes the file. */
const KPAT_LABEL = /^# KPat deal (\d{1,10})$/;

function knownKey(name: string): string | undefined {
  const column = parseColumn(name);
  if (column !== undefined) return String(column + 1);
  const key = SINGULARS.includes(name) ? `${name}s` : name;
  return LIST_KEYS.includes(key) || SINGLE_KEYS.includes(key) ? key : undefined;
}

export const atLine = (field: Pick<Field, 'line'>, cause: string): string => `line ${field.line}: ${cause}`;

export const fieldsNamed = (fields: readonly Field[], key: string): Field[] =>
  fields.filter((field) => field.key === key);

export const fieldNamed = (fields: readonly Field[], key: string): Field | undefined =>
  fields.find((field) => field.key === key);

/** The cards or moves of a value, without the invisible marks that pasting brings along. Past `most`, it may stop. */
export const wordsOf = (value: string, most = Infinity): string[] =>
  value
    .replace(/[\u200b\u200e\u200f\u2060]|\ufe0e|\ufe0f/g, '')
    .split(/[\s,;]+/, Math.min(most, value.length) + 2)
    .filter(Boolean);

/** A newer format may have keys that we do not know, so its number is looked at before anything else. */
function formatFault(lines: readonly string[]): FieldFault | undefined {
  const index = lines.findIndex((line) => /^format/i.test(line) && KEY_LINE.exec(line)?.[1].toLowerCase() === 'format');
  if (index < 0) return undefined;
  const value = wordsOf(lines[index].replace(KEY_LINE, '').split('#', 1)[0]).join(' ');
  if (Number(value) === FORMAT) return undefined;
  const isNewer = /^\d+(\.\d+)?$/.test(value) && Number(value) > FORMAT;
  const cause = isNewer
    ? `format ${excerpt(value)} is from a newer version of Spider; this one reads format ${FORMAT}`
    : `"${excerpt(value)}" is not a format number`;
  return { code: isNewer ? 'newer-format' : 'malformed', message: atLine({ line: index + 1 }, cause) };
}

/** Splits a game file into its fields, leaving out comments, blank lines and a title. */
export function readFields(text: string): Result<Field[], FieldFault> {
  const lines = text.split(/\r\n|[\n\r]/).map((line) => line.trim());
  const fault = formatFault(lines);
  if (fault) return refuse(fault);
  const fields: Field[] = [];
  const labels: Field[] = [];
  const firstLines = new Map<string, number>();
  for (const [index, content] of lines.entries()) {
    const kpat = KPAT_LABEL.exec(content);
    if (kpat) labels.push({ line: index + 1, key: 'kpat', value: kpat[1] });
    if (content === '' || content.startsWith('#') || /^[\s,;]*$/.test(content)) continue;
    const line = index + 1;
    const [start = '', name] = KEY_LINE.exec(content) ?? [];
    const previous = fields.at(-1)?.key;
    // A long list that an editor has wrapped goes on without its key.
    const key = name ? knownKey(name.toLowerCase()) : LIST_KEYS.find((list) => list === previous);
    if (!key && !previous) continue;
    if (!key) {
      const cause = name ? `${name} is not a key of a game file` : `"${excerpt(content)}" has no key, such as "3:"`;
      return refuse({ code: 'malformed', message: atLine({ line }, cause) });
    }
    if (firstLines.has(key) && !LIST_KEYS.includes(key)) {
      const what = /\d/.test(key) ? `column ${key}` : key;
      return refuse({
        code: 'malformed',
        message: atLine({ line }, `${what} is given twice, first on line ${firstLines.get(key)}`),
      });
    }
    firstLines.set(key, line);
    const value = content.slice(start.length);
    // Only a seed may hold a # of its own.
    fields.push({ line, key, value: (key === 'seed' ? value : value.split('#', 1)[0]).trim() });
  }
  return accept(fields.concat(labels));
}

/** One field for each `perLine` words, and none for no words. */
export function formatList(key: string, words: readonly string[], perLine: number): string {
  const lines = Array.from({ length: Math.ceil(words.length / perLine) }, (_, i) =>
    words.slice(i * perLine, (i + 1) * perLine),
  );
  return lines.map((line) => `${key}: ${line.join(' ')}\n`).join('');
}
