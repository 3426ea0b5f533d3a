// Ink takes every line apart into styled characters, and joins them again, for each frame. The real package asks ICU
// about each character and compares the styles of each pair of cells. This gives the same results, and remembers them.
import * as real from '@alcalzone/ansi-tokenize';
import { isNarrow, STYLE_CODES } from '../../../src/terminal/rows.js';

type Styles = real.AnsiCode[];

/** Far more than a frame holds. The clock and the messages would otherwise add to them for ever. */
const MOST_LINES = 1500;

const NONE: Styles = [];
const tokensOfLine = new Map<string, real.Token[]>();
const charsOfTokens = new WeakMap<real.Token[], real.StyledChar[]>();

/** The look has few styles. Each has one array, so that identity tells them apart. */
const tokensOfCode = new Map<string, real.Token[]>();
const namedStyles = new Map<string, Styles>([['', NONE]]);
const followers = new Map<Styles, Map<string, Styles>>();
const changes = new Map<Styles, Map<Styles, string>>();

function kept<Key, Value>(
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  let value = known.get(key);
  if (value === undefined) {
    value = make();
    known.set(key, value);
  }
  return value;
}

function split(line: string): real.Token[] {
  if (!isNarrow(line)) return real.tokenize(line);
  return line
    .split(STYLE_CODES)
    .flatMap((part, i): real.Token[] =>
      i % 2
        ? kept(tokensOfCode, part, () => real.tokenize(`\x1b[${part}m`))
        : [...part].map((value) => ({ type: 'char', value, fullWidth: false })),
    );
}

export function tokenize(line: string): real.Token[] {
  if (tokensOfLine.size > MOST_LINES) tokensOfLine.clear();
  return kept(tokensOfLine, line, () => split(line));
}

const after = (styles: Styles, code: real.AnsiCode): Styles =>
  kept(
    kept(followers, styles, () => new Map()),
    code.code,
    () => {
      const next = real.reduceAnsiCodesIncremental(styles, [code]);
      return kept(namedStyles, real.ansiCodesToString(next), () => next);
    },
  );

export const styledCharsFromTokens = (tokens: real.Token[]): real.StyledChar[] =>
  kept(charsOfTokens, tokens, () => {
    const chars: real.StyledChar[] = [];
    let styles = NONE;
    for (const token of tokens) {
      if (token.type === 'ansi') styles = after(styles, token);
      else if (token.type === 'char')
        chars.push({ type: 'char', value: token.value, fullWidth: token.fullWidth, styles });
    }
    return chars;
  });

const change = (from: Styles, to: Styles): string =>
  kept(
    kept(changes, from, () => new Map()),
    to,
    () => real.ansiCodesToString(real.diffAnsiCodes(from, to)),
  );

export function styledCharsToString(chars: readonly real.StyledChar[]): string {
  let text = '';
  let current = NONE;
  for (const { value, styles } of chars) {
    const next = styles.length === 0 ? NONE : styles;
    text += next === current ? value : change(current, next) + value;
    current = next;
  }
  return text + change(current, NONE);
}
