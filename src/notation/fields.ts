// A game file as `key: value` fields. What each value means is for the readers that use them. A reader stops at the
// first thing that is wrong, with `fail`, and `tryReading` makes a refusal of that.
import { accept, type Result, refuse } from '../rules/result.js';
import { isCardOrUnseen, parseCard } from './cards.js';
import { parseColumn, parseWrittenMove, tightenMoves } from './moves.js';
import { excerpt, withoutInvisibles } from './text.js';

export const FORMAT = 1;

/** What a refusal says to a file in some other shape. */
export const EXAMPLE =
  'a game file needs a seed or a layout, such as the two lines "suits: 4" and "seed: 42", or "1: 9C 2H | QH" and "2: 5S 4S" and so on';

/** One line of a game file. A column's key is its number, 1 to 10, and each line above the first key is a `title`. */
export interface Field {
  readonly line: number;
  readonly key: string;
  readonly value: string;
}

/** Hears of something that was left out of a file which could still be read. */
export type Warn = (warning: string) => void;

/** What is wrong with a file, in words for the player. */
export class FileFault extends Error {}

/** The file may be sound, for a later version. */
export class NewerFormat extends FileFault {}

export function fail(cause: string, at?: Pick<Field, 'line'>, Fault = FileFault): never {
  throw new Fault(at ? `line ${at.line}: ${cause}` : cause);
}

export const orFail = <Value>(result: Result<Value, string>, at: Field): Value =>
  result.ok ? result.value : fail(result.reason, at);

export function tryReading<Value>(read: () => Value): Result<Value, FileFault> {
  try {
    return accept(read());
  } catch (error) {
    if (error instanceof FileFault) return refuse(error);
    throw error;
  }
}

/** These may repeat, and continue where they left off. */
const LIST_KEYS = ['stock', 'moves', 'turns', 'redo', 'tried', 'bookmark'];
const GAME_KEYS = ['format', 'suits', 'seed', 'rules', 'stock', 'moves', 'deals', 'finished'];
const SAVE_KEYS = ['marks', 'undos', 'penalties', 'clock', 'moved', 'line', 'undo'];
export const KEYS = new Set([...GAME_KEYS, ...LIST_KEYS, ...SAVE_KEYS]);
const SINGULARS = ['suit', 'rule', 'move'];

/** Past this, the text is something else than a game file, and is not worth reading on. */
const MOST_TITLE_LINES = 1000;

export const RULE_WORDS = ['standard', 'relaxed', 'open'];

const KEY_LINE = /^(?:col(?:umn)? ?)?([a-z]{1,16}|\d{1,2})\s{0,40}[:=：]/i;

/** A blank line, a comment, or the fence or rule around text that was pasted from a message. */
const IGNORED_LINE = /^(#|```\w*$|-*$)/;

/** It is a comment, so that any reader of format 1 takes the file. */
const KPAT_LABEL = /^# KPat deal (\d{1,10})$/;

/** `2 1` or `2 1 6`, as in the line mode: from, to, and how many cards. */
const SPACED_MOVE = /^(?:move )?(\d{1,2}) (?:to )?(\d{1,2})(?: (\d{1,2}))?$/i;

export const fieldsNamed = (fields: readonly Field[], key: string): Field[] =>
  fields.filter((field) => field.key === key);

export const fieldNamed = (fields: readonly Field[], key: string): Field | undefined =>
  fields.find((field) => field.key === key);

/** The cards or moves of a value. Past `most`, it may stop. */
export const wordsOf = (value: string, most = Infinity): string[] =>
  withoutInvisibles(value)
    .replace(/\ufe0e|\ufe0f/g, '')
    .split(/[\s,;]+/, Math.min(most, value.length) + 2)
    .filter(Boolean);

/** The words of a value that names options, without the quotes or the full stop that people put around them. */
export const termsOf = (value: string): string[] =>
  wordsOf(
    value
      .slice(0, 200)
      .normalize('NFKC')
      .toLowerCase()
      .replace(/["'“”‘’]|\.$/g, ''),
  );

/** The moves on one line, a word each. Past `most`, it may stop. */
export function moveWordsOf(value: string, most: number): string[] {
  const words = wordsOf(tightenMoves(value), most);
  const [, from, to, count] = (words.length <= 5 && SPACED_MOVE.exec(words.join(' '))) || [];
  return from ? [`${from}-${to}${count ? `x${count}` : ''}`] : words;
}

const uncommented = (text: string): string => text.split('#', 1)[0].trim();

/** Among cards, `##` is an unseen one. Before anything else it starts a comment. */
function uncommentedCards(text: string): string {
  const cards = uncommented(text.replace(/(?<![^\s,;|])##(?![^\s,;|])/g, '??'));
  return wordsOf(cards.replace('|', ' '), 200).every(isCardOrUnseen) ? cards : uncommented(text);
}

/** Only the first words are looked at, which is enough to tell moves from prose. */
function holdsMoves(text: string): boolean {
  const words = moveWordsOf(uncommented(text), 20);
  // In letters, `AD` and `AC` would be moves too.
  return words.every((word) => parseWrittenMove(word)) && !words.every((word) => parseCard(word));
}

function knownKey(name: string): string | undefined {
  const column = parseColumn(name);
  if (column !== undefined) return String(column + 1);
  const key = SINGULARS.includes(name) ? `${name}s` : name;
  return KEYS.has(key) ? key : undefined;
}

/** Whether the text after a key's word is a value and not prose: `Suits 4`, but not `Rules of the house`. */
function isValue(text: string): boolean {
  const words = termsOf(uncommented(text.replace(/^\s*#/, '')));
  const isTerm = (word: string): boolean => [...RULE_WORDS, 'suit', 'suits', 'deal', 'd'].includes(word);
  return words.length === 1 || words.slice(0, 2).some((word) => /[\d?]/.test(word) || isTerm(word) || parseCard(word));
}

/** The name before a colon and the text after it. A game's key may come without the colon. */
function splitKey(content: string): { name: string; value: string } | undefined {
  const [start, name] = KEY_LINE.exec(content) ?? [];
  if (start) return { name: name.toLowerCase(), value: content.slice(start.length) };
  const [, word = '', value] = /^([a-z]{1,16})[\s,;](.*)$/is.exec(content) ?? [];
  const key = knownKey(word.toLowerCase());
  return key && GAME_KEYS.includes(key) && isValue(value) ? { name: key, value } : undefined;
}

/** Whether skipping this line as a title could give another game than the one that was meant. */
function looksLikeField(title: string): boolean {
  const text = uncommented(title.slice(0, 200)).toLowerCase();
  const [, label = '', value = text] = /^([^:=：]*)[:=：](.*)$/s.exec(text) ?? [];
  const words = wordsOf(value.replace(/["'|*]/g, ' '));
  const [, stem, rest] = /^\W*(suit|seed|rule|move)[a-z]{0,2}\b(.*)$/s.exec(text) ?? [];
  return (
    (stem !== undefined && isValue(rest.replace(/^\W+/, ''))) ||
    (label !== '' && /^([1-4]|one|two|three|four)$/.test(words.join(' '))) ||
    (words.length > 0 && words.every((word) => RULE_WORDS.includes(word))) ||
    words.filter((word) => parseCard(word)).length * 2 > words.length + 1 ||
    // One word such as "Hi" is no move in letters.
    (holdsMoves(value) && !/^[a-j]{2}\W*$/.test(text))
  );
}

/** A newer format may have keys that we do not know, so its number is looked at before anything else. */
function checkFormat(lines: readonly string[]): void {
  const index = lines.findIndex((line) => /^format/i.test(line) && splitKey(line)?.name === 'format');
  if (index < 0) return;
  const value = termsOf(uncommented(splitKey(lines[index])?.value ?? '')).join(' ');
  if (Number(value) === FORMAT) return;
  const at = { line: index + 1 };
  if (!/^\d+(\.\d+)?$/.test(value) || Number(value) < FORMAT) fail(`"${excerpt(value)}" is not a format number`, at);
  fail(`format ${excerpt(value)} is from a newer version of Spider; this one reads format ${FORMAT}`, at, NewerFormat);
}

/** The key of a line that has none: it is a line of moves, or goes on with a long list that an editor has wrapped. */
function impliedKey(content: string, previous: string | undefined): string | undefined {
  const list = LIST_KEYS.find((key) => key === previous);
  if (list && list !== 'stock') return list;
  const mayBeTitle = previous === undefined && !SPACED_MOVE.test(content);
  return !mayBeTitle && holdsMoves(content) ? 'moves' : list;
}

/** What a line that is not blank or a comment says, given the key before it. */
function readLine(content: string, line: number, previous: string | undefined): Field {
  const keyed = splitKey(content);
  const key = keyed ? knownKey(keyed.name) : impliedKey(content, previous);
  const value = keyed?.value ?? content;
  // Only a seed may hold a # of its own.
  if (key === 'seed') return { line, key, value: value.trim() };
  if (key) return { line, key, value: value.includes('##') ? uncommentedCards(value) : uncommented(value) };
  if (!previous && !looksLikeField(content)) return { line, key: 'title', value: content };
  const cause = keyed ? `${keyed.name} is not a key of a game file` : `"${excerpt(content)}" has no key`;
  fail(previous ? cause + (keyed ? '' : ', such as "3:"') : `${cause}; ${EXAMPLE}`, { line });
}

export const splitLines = (text: string): string[] => text.split(/\r\n|[\n\r]/);

/** Splits a game file into its fields, leaving out comments and blank lines. It sets no limit on their size. */
export function readFields(text: string): Field[] {
  const lines = splitLines(text).map((line) => line.replace(/^[\s,;\u200b\u200e\u200f\u2060]+/, '').trimEnd());
  checkFormat(lines);
  const fields: Field[] = [];
  const firstLines = new Map<string, number>();
  let previous: string | undefined;
  for (const [index, content] of lines.entries()) {
    const line = index + 1;
    const kpat = KPAT_LABEL.exec(content);
    if (kpat) fields.push({ line, key: 'kpat', value: kpat[1] });
    if (IGNORED_LINE.test(content)) continue;
    const field = readLine(content, line, previous);
    const { key } = field;
    fields.push(field);
    if (key === 'title' && fields.length > MOST_TITLE_LINES) fail(`no key so far; ${EXAMPLE}`, field);
    if (key === 'title') continue;
    if (firstLines.has(key) && !LIST_KEYS.includes(key))
      fail(`${/\d/.test(key) ? `column ${key}` : key} is given twice, first on line ${firstLines.get(key)}`, field);
    firstLines.set(key, line);
    previous = key;
  }
  return fields;
}

/** One field for each `perLine` words, and none for no words. */
export function formatList(key: string, words: readonly string[], perLine: number): string {
  const lines = Array.from({ length: Math.ceil(words.length / perLine) }, (_, i) =>
    words.slice(i * perLine, (i + 1) * perLine),
  );
  return lines.map((line) => `${key}: ${line.join(' ')}\n`).join('');
}
