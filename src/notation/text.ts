import { accept, type Result, refuse } from '../rules/result.js';

/** Text from outside, with nothing left in it that a terminal would act on. */
export const printable = (text: string): string =>
  /^[ -~]*$/.test(text) ? text : text.replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '?');

/** A short, printable piece of text from outside, to quote in a refusal. */
export const excerpt = (text: string): string => printable(text.length > 24 ? `${text.slice(0, 24)}...` : text);

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "1", "1 and 2", "1, 2 and 3". */
export const listed = (items: readonly (string | number)[], last = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const inWords = (count: number): string => NUMBER_WORDS[count] ?? String(count);

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, the zero half of each ASCII letter gives UTF-16 away.
  const head = bytes.subarray(0, 256);
  if (head.filter((byte) => byte === 0).length * 4 <= head.length) return 'utf-8';
  return head.indexOf(0) % 2 === 0 ? 'utf-16be' : 'utf-16le';
}

/** A file's text, in whichever encoding an editor saved it. */
export function decodeText(bytes: Uint8Array): Result<string, string> {
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== 'utf-8') return refuse('this is not a text file');
    text = new TextDecoder('windows-1252').decode(bytes);
  }
  return text.includes('\0') ? refuse('this is not a text file') : accept(text);
}
