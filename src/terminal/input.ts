export interface Mouse {
  readonly kind: 'mouse';
  readonly event: 'press' | 'drag' | 'release' | 'other-press' | 'wheel-up' | 'wheel-down';
  /** Counted from 0. */
  readonly x: number;
  readonly y: number;
}

/** A key is one character, or a name such as `left`, `f1` or `ctrl-c`. */
export type Input =
  { readonly kind: 'key'; readonly key: string } | { readonly kind: 'paste'; readonly text: string } | Mouse;

/** What a terminal says of itself: that its window has gained or lost the focus, or its cursor's column from 0. */
export type Report =
  { readonly kind: 'focus'; readonly focused: boolean } | { readonly kind: 'cursor'; readonly x: number };

interface Decoded {
  readonly inputs: readonly (Input | Report)[];
  /** The start of a sequence whose end has not arrived. */
  readonly rest: string;
}

export const ESC = '\x1b';
const CTRL_C = '\x03';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

/** Keeps an endless paste or reply from growing without bound. */
const LONGEST_REST = 1024;

const CONTROLS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
};
const FINALS: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  P: 'f1',
  Q: 'f2',
  Z: 'back-tab',
};
const TILDES: Readonly<Record<string, string>> = {
  1: 'home',
  7: 'home',
  4: 'end',
  8: 'end',
  3: 'delete',
  5: 'page-up',
  6: 'page-down',
  11: 'f1',
  12: 'f2',
};
const LINUX_FINALS: Readonly<Record<string, string>> = { A: 'f1', B: 'f2' };

/** In application mode the keypad sends a final of 64 more than the character on its key. */
const keypadKey = (final: string): string | undefined =>
  /[j-y]/.test(final) ? String.fromCharCode(final.charCodeAt(0) - 64) : { M: 'enter' }[final];

/** How much of the text one input took, or nothing if more must arrive first. */
type Read = { readonly length: number; readonly input?: Input | Report } | undefined;

const key = (length: number, name: string | undefined): Read => ({
  length,
  input: name ? { kind: 'key', key: name } : undefined,
});

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

function mouseOf(parameters: string, final: string): Mouse | undefined {
  const [, code, x, y] = /^<(\d{1,3});(\d{1,5});(\d{1,5})$/.exec(parameters)?.map(Number) ?? [];
  // Bits 4, 8 and 16 are the modifier keys.
  const events: Record<number, Mouse['event']> =
    final === 'm' ? { 0: 'release' } : { 0: 'press', 2: 'other-press', 32: 'drag', 64: 'wheel-up', 65: 'wheel-down' };
  return code !== undefined && events[code & ~28]
    ? { kind: 'mouse', event: events[code & ~28], x: x - 1, y: y - 1 }
    : undefined;
}

function readPaste(text: string, at: number): Read {
  const start = at + PASTE_START.length;
  const end = text.indexOf(PASTE_END, start);
  return end < 0
    ? undefined
    : { length: end + PASTE_END.length - at, input: { kind: 'paste', text: text.slice(start, end) } };
}

function readControlSequence(text: string, at: number): Read {
  if (text.startsWith(PASTE_START, at)) return readPaste(text, at);
  // The old mouse report has three more bytes, and the Linux console's function keys have one.
  const fixed = { M: 6, '[': 4 }[text[at + 2]];
  if (fixed && at + fixed > text.length) return undefined;
  if (fixed === 4) return /[A-E]/.test(text[at + 3]) ? key(4, LINUX_FINALS[text[at + 3]]) : key(1, 'escape');
  if (fixed) return { length: fixed };
  const parameters = matchAt(/[ -?]*/y, text, at + 2);
  // rxvt ends some keys with $, which is otherwise never the last byte.
  const rxvt = /^\d+\$/.exec(parameters);
  if (rxvt) return { length: 2 + rxvt[0].length };
  const final = text[at + 2 + parameters.length];
  if (final === undefined) return undefined;
  if (final < '@' || final > '~') return { length: 2 + parameters.length };
  const length = 3 + parameters.length;
  if (final === 'M' || final === 'm') return { length, input: mouseOf(parameters, final) };
  const [number, modifier] = parameters.split(';');
  if (final === 'R' && /^\d+;\d+$/.test(parameters))
    return { length, input: { kind: 'cursor', x: Number(modifier) - 1 } };
  if ('IO'.includes(final) && !parameters) return { length, input: { kind: 'focus', focused: final === 'I' } };
  if (final === '~') return key(length, TILDES[Number(number)]);
  return key(length, /^(1;\d+)?$/.test(parameters) ? FINALS[final] : undefined);
}

/** A terminal's reply to some query: it runs up to a bell or the next escape. */
function readString(text: string, at: number): Read {
  let end = at + 2;
  while (end < text.length && ![ESC, '\x07', CTRL_C].includes(text[end])) end++;
  if (end === text.length || (text[end] === ESC && end + 1 === text.length)) return undefined;
  if (text[end] === '\x07') return { length: end + 1 - at };
  return { length: (text.startsWith(`${ESC}\\`, end) ? end + 2 : end) - at };
}

function readEscape(text: string, at: number): Read {
  const second = text[at + 1];
  if (second === undefined) return undefined;
  if (second === '[') return readControlSequence(text, at);
  if (']PX^_'.includes(second)) return readString(text, at);
  // Alt sends Esc and then the key, and so does tmux for an Esc with a key behind it. No command uses Alt.
  if (!'ON#%()*+'.includes(second)) return key(1, 'escape');
  const parameters = second === 'O' ? matchAt(/[\d;]*/y, text, at + 2) : '';
  const final = text[at + 2 + parameters.length];
  if (final === undefined) return undefined;
  if (final < ' ') return { length: 2 + parameters.length };
  return key(3 + parameters.length, second === 'O' ? (FINALS[final] ?? keypadKey(final)) : undefined);
}

function readCharacter(text: string, at: number): Read {
  if (text.startsWith('\r\n', at)) return key(2, 'enter');
  const code = text.codePointAt(at) ?? 0;
  const character = String.fromCodePoint(code);
  if (CONTROLS[character]) return key(1, CONTROLS[character]);
  if (code >= 1 && code <= 26) return key(1, `ctrl-${String.fromCharCode(code + 96)}`);
  return key(character.length, /[\p{Cc}\p{Cs}\ufffd]/u.test(character) ? undefined : character);
}

/** Splits what a terminal sent into inputs. Sequences that we do not know are swallowed whole. */
export function decode(text: string): Decoded {
  const inputs: (Input | Report)[] = [];
  let at = 0;
  for (let read: Read; at < text.length; at += read.length) {
    read = text[at] === ESC ? readEscape(text, at) : readCharacter(text, at);
    if (!read) break;
    if (read.input) inputs.push(read.input);
  }
  const rest = text.slice(at);
  return {
    inputs,
    rest: rest.length > LONGEST_REST ? rest.slice(0, LONGEST_REST / 2) + rest.slice(-LONGEST_REST / 2) : rest,
  };
}

/** Whether an unfinished sequence could as well be Esc and the keys that were typed after it. */
export const mayBeTyped = (rest: string): boolean => rest !== '' && /^(.?|[[O][\d[]*)$/.test(rest.slice(1));

/** How long to wait for the rest of a sequence. A paste may be slow. */
export const waitFor = (rest: string): number => (rest.includes(PASTE_START) ? 2000 : 500);

/** What an unfinished sequence means, once no more of it is coming. */
export function abandon(rest: string): readonly (Input | Report)[] {
  if (mayBeTyped(rest)) return [{ kind: 'key', key: 'escape' }, ...decode(rest.slice(1)).inputs];
  return rest.endsWith(CTRL_C) ? [{ kind: 'key', key: 'ctrl-c' }] : [];
}
