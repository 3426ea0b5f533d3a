import type { Settings } from '../app/settings.js';
import type { Suit } from '../rules/cards.js';
import { ASCII, type Glyphs, UNICODE } from './glyphs.js';
import type { Style } from './picture.js';
import { type Colour, THEME_COLOURS } from './themes.js';

export type CardState = 'movable' | 'covered' | 'held' | 'suggested';

/** The styles of text on one background. */
interface Inks {
  readonly plain: Style;
  readonly faint: Style;
  readonly strong: Style;
  readonly accent: Style;
  readonly good: Style;
  readonly bad: Style;
}

export interface Look {
  readonly glyphs: Glyphs;
  readonly table: Inks;
  /** The header, the footer and the panels. */
  readonly bar: Inks;
  readonly cursor: Style;
  readonly slot: Style;
  readonly back: Style;
  readonly cards: Readonly<Record<CardState, Readonly<Record<Suit | 'edge', Style>>>>;
}

/** What the terminal can show. */
export interface Abilities {
  /** None, 16, 256 or true colour. */
  readonly colours: 0 | 1 | 2 | 3;
  readonly unicode: boolean;
}

export function lookOf(
  settings: Pick<Settings, 'theme' | 'fourColours' | 'ascii'>,
  { colours, unicode }: Abilities,
): Look {
  const theme = THEME_COLOURS[settings.theme];
  const pick = (colour: Colour | undefined): string | undefined => {
    if (!colour) return undefined;
    const [hex, index, name] = colour;
    return colours === 1 || index < 0 ? name : colours === 2 ? `ansi256(${index})` : hex;
  };
  const plain: Style = {};
  // Some terminals brighten bold text, which would turn the 16-colour black to grey.
  const style = (ink?: Colour, paper?: Colour, more?: Style): Style =>
    colours === 0
      ? plain
      : { color: pick(ink), backgroundColor: pick(paper), ...more, bold: more?.bold && pick(ink) !== 'black' };
  const inks = (paper: Colour | undefined, [text, faint, accent, good, bad]: (Colour | undefined)[]): Inks => ({
    plain: style(text, paper),
    faint: style(faint, paper, { dimColor: !faint }),
    strong: style(text, paper, { bold: true }),
    accent: style(accent, paper, { bold: true }),
    good: style(good, paper, { bold: true }),
    bad: style(bad, paper, { bold: !theme.table }),
  });
  const onTable = [theme.text, theme.faint, theme.accent, theme.good, theme.bad];
  const onBar = [theme.barText, theme.barFaint, theme.barAccent, theme.barGood, theme.barBad];
  const card = (state: CardState): Record<Suit | 'edge', Style> => {
    const paper = theme[state];
    const covered = state === 'covered';
    const ink = (colour: Colour | undefined): Style => style(colour, paper, { bold: !covered });
    const [black, red] = [ink(theme.black), ink(theme.red)];
    const outline = state === 'held' || state === 'suggested' ? theme.heldEdge : theme.edge;
    return {
      S: black,
      H: red,
      D: settings.fourColours ? ink(theme.blue) : red,
      C: settings.fourColours ? ink(theme.green) : black,
      // With no face to grey, only the outline is dimmed: a dim red label cannot be read.
      edge: style(outline, paper, { dimColor: covered && !paper }),
    };
  };
  return {
    glyphs: settings.ascii || !unicode ? ASCII : UNICODE,
    table: inks(theme.table, onTable),
    bar: inks(
      theme.bar,
      onBar.map((colour, i) => colour ?? onTable[i]),
    ),
    cursor: theme.held ? style(theme.black, theme.held) : style(undefined, undefined, { inverse: true }),
    slot: style(theme.slot, theme.table, { dimColor: !theme.slot }),
    back: style(theme.backPattern, theme.back, { dimColor: !theme.back }),
    cards: { movable: card('movable'), covered: card('covered'), held: card('held'), suggested: card('suggested') },
  };
}
