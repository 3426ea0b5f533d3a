/** Styled text for one place on the screen. */
export interface Stroke {
  readonly x: number;
  readonly y: number;
  readonly text: string;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: styled text holds escapes
const NARROW = /^[\x1b\n -~·•…←-↓\u2500-\u25fc♠♣♥♦✓]*$/;

/** Whether each character is one cell wide and stands alone, as all that the game itself draws does. */
export const isNarrow = (text: string): boolean => NARROW.test(text);

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the styles
export const STYLE_CODES = /\x1b\[([\d;]*)m/g;

/** Writing this many cells again costs fewer bytes than moving the cursor past them. */
const BRIDGE = 8;

/** A character, and the codes in force for its weight, inversion, ink and ground. */
interface Cell {
  readonly text: string;
  readonly codes: readonly string[];
}

const PLAIN = ['22', '27', '39', '49'];
const KINDS = [/^(1|2|22)$/, /^2?7$/, /^[39]\d/, /^(4|10)\d/];

/** A look has few styles. Each has one array, so that identity tells them apart. */
const named = new Map([[String(PLAIN), PLAIN]]);
const followers = new Map<readonly string[], Map<string, readonly string[]>>();

function codesAfter(codes: readonly string[], code: string): readonly string[] {
  const known = followers.get(codes) ?? new Map<string, readonly string[]>();
  const follower = known.get(code);
  if (follower) return follower;
  const next = codes.map((old, kind) => (KINDS[kind].test(code) ? code : old));
  const style = named.get(String(next)) ?? next;
  named.set(String(next), style);
  followers.set(codes, known.set(code, style));
  return style;
}

function cellsOf(row: string, width: number): Cell[] {
  const cells: Cell[] = [];
  let codes: readonly string[] = PLAIN;
  for (const [i, part] of row.split(STYLE_CODES).entries()) {
    if (i % 2) codes = codesAfter(codes, part);
    else for (const text of part) cells.push({ text, codes });
  }
  while (cells.length < width) cells.push({ text: ' ', codes: PLAIN });
  return cells;
}

const isSame = (one: Cell, other: Cell | undefined): boolean => one.text === other?.text && one.codes === other.codes;

function restyle(from: readonly string[], to: readonly string[]): string {
  if (from === to) return '';
  const changed = to.filter((code, kind) => code !== from[kind]);
  // Bold and dim add up unless the first is ended.
  const codes = from[0] !== to[0] && from[0] !== '22' && to[0] !== '22' ? ['22', ...changed] : changed;
  return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
}

const textOf = (cells: readonly Cell[]): string =>
  cells.map(({ text, codes }, i) => restyle(cells[i - 1]?.codes ?? PLAIN, codes) + text).join('') +
  (restyle(cells[cells.length - 1].codes, PLAIN) && '\x1b[m');

function strokesInRow(before: string | undefined, after: string, y: number, width: number): Stroke[] {
  // Terminals disagree on the width of unusual characters, so their rows are never written in part.
  if (before === undefined || !isNarrow(before + after)) return [{ x: 0, y, text: `\x1b[K${after}` }];
  const old = cellsOf(before, width);
  const cells = cellsOf(after, width);
  const stretches: [from: number, to: number][] = [];
  for (const [x, cell] of cells.entries()) {
    if (isSame(cell, old[x])) continue;
    const last = stretches.at(-1);
    if (last && x - last[1] <= BRIDGE) last[1] = x + 1;
    else stretches.push([x, x + 1]);
  }
  return stretches.map(([x, to]) => ({ x, y, text: textOf(cells.slice(x, to)) }));
}

/** What turns one frame's rows into the next: only the rows that changed, and of those only the changed stretches. */
export const strokesBetween = (before: readonly string[], after: readonly string[], width: number): Stroke[] =>
  after.flatMap((row, y) => (row === before[y] ? [] : strokesInRow(before[y], row, y, width)));
