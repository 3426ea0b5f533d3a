import chalk, { type BackgroundColorName, type ChalkInstance, type ForegroundColorName } from 'chalk';
import type { BoxProps, TextProps } from 'ink';
import type { Settings } from '../../app/settings.js';
import { capitalised } from '../../notation/text.js';
import type { Suit } from '../../rules/cards.js';
import type { Abilities } from '../../terminal/abilities.js';
import { ASCII, CARD_STATES, type CardState, type Glyphs, UNICODE } from './glyphs.js';
import { COURT_COLOURS, type Colour, INKS_ON_BLACK, THEME_COLOURS } from './themes.js';

export type Style = Pick<TextProps, 'color' | 'backgroundColor' | 'bold' | 'dimColor' | 'inverse'>;

/** The styles of text on one ground. */
type Inks = Readonly<Record<'plain' | 'faint' | 'strong' | 'accent' | 'good' | 'bad' | 'hint', Style>>;

/** The props of a `<Box>` with an outline and a ground. */
type Frame = Pick<BoxProps, 'borderStyle' | 'backgroundColor'>;

export interface Look {
  readonly glyphs: Glyphs;
  readonly table: Inks;
  /** The status bar, the message, the keys and the dialogs. */
  readonly bar: Inks;
  readonly cursor: Style;
  readonly back: Style;
  readonly cards: Readonly<Record<CardState, Readonly<Record<Suit, Style>>>>;
  readonly frames: Readonly<Record<CardState | 'slot' | 'target' | 'faultedTarget' | 'back' | 'dialog', Frame>>;
  /** Empty where cards have no paper to paint on. */
  readonly court: Readonly<Record<string, string | undefined>>;
}

/** Not a colour that Ink knows, so it fills a box with plain spaces: the terminal's own ground, but opaque. */
const OWN_GROUND = 'none';

function tinted(pen: ChalkInstance, colour: string | undefined, ground: boolean): ChalkInstance {
  if (!colour || colour === OWN_GROUND) return pen;
  if (colour.startsWith('#')) return ground ? pen.bgHex(colour) : pen.hex(colour);
  const [index] = /\d+(?=\))/.exec(colour) ?? [];
  if (index) return ground ? pen.bgAnsi256(Number(index)) : pen.ansi256(Number(index));
  return pen[(ground ? `bg${capitalised(colour)}` : colour) as BackgroundColorName | ForegroundColorName];
}

/** Text in a style, for the places where Ink takes a string and not a `<Text>`. */
export function painted(text: string, { color, backgroundColor, bold, dimColor, inverse }: Style): string {
  const weighted = bold ? chalk.bold : dimColor ? chalk.dim : chalk;
  return tinted(tinted(inverse ? weighted.inverse : weighted, color, false), backgroundColor, true)(text);
}

/** Ink gives a border no background, so its characters bring their own. */
function frameOf(outline: string, style: Style): Frame {
  const [topLeft, topRight, bottomRight, bottomLeft, top, left] = [...outline].map((part) => painted(part, style));
  return {
    borderStyle: { topLeft, topRight, bottomRight, bottomLeft, top, bottom: top, left, right: left },
    backgroundColor: style.backgroundColor,
  };
}

const forEachState = <Value>(make: (state: CardState) => Value): Record<CardState, Value> =>
  Object.fromEntries(CARD_STATES.map((state) => [state, make(state)])) as Record<CardState, Value>;

export function lookOf(
  settings: Pick<Settings, 'theme' | 'fourColours' | 'characters'>,
  { colours, unicode }: Abilities,
): Look {
  const theme = THEME_COLOURS[settings.theme];
  const glyphs = { auto: unicode ? UNICODE : ASCII, ascii: ASCII, unicode: UNICODE }[settings.characters];
  const pick = (colour: Colour | undefined): string | undefined => {
    if (!colour || colours === 0) return undefined;
    const [hex, index, name] = colour;
    return colours === 1 || index < 0 ? name : colours === 2 ? `ansi256(${index})` : hex;
  };
  const style = (ink?: Colour, paper?: Colour, more?: Style): Style => ({
    color: pick(ink),
    backgroundColor: pick(paper) ?? OWN_GROUND,
    ...more,
    // Some terminals brighten bold text, which would turn the 16-colour black to grey.
    bold: more?.bold && pick(ink) !== 'black',
  });
  const inks = (paper?: Colour, faint = theme.faint, good = theme.good, bad = theme.bad): Inks => ({
    plain: style(theme.text, paper),
    faint: style(faint, paper, { dimColor: !faint }),
    strong: style(theme.text, paper, { bold: true }),
    accent: style(theme.accent, paper, { bold: true }),
    good: style(good, paper, { bold: true }),
    bad: style(bad, paper, { bold: !theme.table }),
    hint: style(theme.hint, paper, { bold: true }),
  });
  const isCovered = (state: CardState): boolean => state === 'covered' || state === 'buried';
  const cardInk = (state: CardState, name: keyof typeof INKS_ON_BLACK, more?: Style): Style => {
    const vivid = name === 'red' && state === 'movable' ? theme.vividRed : undefined;
    const ink = style(vivid ?? theme[name], theme[state], more);
    return ink.backgroundColor === 'black' ? { ...ink, color: INKS_ON_BLACK[name] } : ink;
  };
  const marks: Partial<Record<CardState, Colour>> = { suggested: theme.hint, faulted: theme.bad };
  const edge = (state: CardState): Style =>
    isCovered(state) || state === 'movable'
      ? // With no face to grey, only the outline is dimmed: a dim red label cannot be read.
        cardInk(state, 'edge', { dimColor: isCovered(state) && !theme[state] })
      : style((!theme[state] && marks[state]) || theme.heldEdge, theme[state]);
  const table = inks(theme.table);
  const bar = inks(theme.bar, theme.barFaint, theme.barGood, theme.barBad);
  const back = style(theme.backPattern, theme.back, { dimColor: !theme.back });
  const { outlines, weave } = glyphs;
  return {
    glyphs,
    table,
    bar,
    back,
    cursor: theme.held ? style(theme.black, theme.held) : style(undefined, undefined, { inverse: true }),
    cards: forEachState((state) => {
      const [black, red, blue, purple] = (['black', 'red', 'blue', 'purple'] as const).map((name) =>
        cardInk(state, name, { bold: !isCovered(state) }),
      );
      return { S: black, H: red, D: settings.fourColours ? blue : red, C: settings.fourColours ? purple : black };
    }),
    frames: {
      ...forEachState((state) => frameOf(outlines[state], edge(state))),
      slot: frameOf(outlines.slot, style(theme.slot, theme.table, { dimColor: !theme.slot })),
      target: frameOf(outlines.suggested, table.hint),
      faultedTarget: frameOf(outlines.faulted, table.bad),
      // Without a colour of its own, a back's edge needs the pattern to tell it from a face.
      back: frameOf(pick(theme.back) ? outlines.back : [...outlines.back].with(4, weave).join(''), back),
      dialog: frameOf(outlines.dialog, bar.faint),
    },
    court: pick(theme.movable)
      ? Object.fromEntries(Object.entries(COURT_COLOURS).map(([letter, colour]) => [letter, pick(colour)]))
      : {},
  };
}
