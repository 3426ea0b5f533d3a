import type { Theme } from '../app/settings.js';

/** One colour for true colour, for 256 colours and for 16. Each is picked: rounding down makes felt and cards muddy. */
export type Colour = readonly [hex: string, index: number, name: string];

interface ThemeColours {
  /** What is left out is the terminal's own. */
  readonly table?: Colour;
  readonly text?: Colour;
  readonly faint?: Colour;
  readonly accent?: Colour;
  readonly good?: Colour;
  readonly bad?: Colour;
  readonly slot?: Colour;
  readonly bar?: Colour;
  readonly barText?: Colour;
  readonly barFaint?: Colour;
  readonly barAccent?: Colour;
  readonly barGood?: Colour;
  readonly barBad?: Colour;
  readonly movable?: Colour;
  readonly covered?: Colour;
  readonly held?: Colour;
  readonly suggested?: Colour;
  readonly edge?: Colour;
  /** Of held and suggested cards. */
  readonly heldEdge?: Colour;
  readonly back?: Colour;
  readonly backPattern?: Colour;
  readonly black?: Colour;
  readonly red: Colour;
  readonly blue: Colour;
  readonly green: Colour;
}

const WHITE: Colour = ['#ffffff', 231, 'whiteBright'];
const BLACK: Colour = ['#000000', 16, 'black'];
const YELLOW: Colour = ['#ffff5f', 227, 'yellowBright'];

/** The green of most 16-colour palettes is too light to read on a white card. */
const GREEN_OF_16 = 'magenta';

const FELT: ThemeColours = {
  table: ['#17603a', 22, 'green'],
  text: ['#f2f7f0', 231, 'black'],
  faint: ['#b5dcc2', 151, 'black'],
  accent: ['#ffdf6b', 221, 'black'],
  good: ['#c8ffb0', 157, 'black'],
  bad: ['#ffc9bd', 224, 'black'],
  slot: ['#6fb38a', 71, 'black'],
  bar: ['#0c3521', 234, 'black'],
  barText: ['#f2f7f0', 231, 'whiteBright'],
  barFaint: ['#9fc7ad', 109, 'white'],
  barAccent: ['#ffdf6b', 221, 'yellowBright'],
  barGood: ['#9be89b', 120, 'greenBright'],
  barBad: ['#ffa694', 216, 'redBright'],
  movable: ['#fdfcf5', 231, 'whiteBright'],
  covered: ['#c5cbc0', 252, 'white'],
  held: ['#ffe98f', 228, 'yellowBright'],
  suggested: ['#bfeaff', 159, 'cyanBright'],
  edge: ['#747d73', 243, 'blackBright'],
  heldEdge: BLACK,
  back: ['#27448f', 25, 'blue'],
  backPattern: ['#86a2e6', 111, 'whiteBright'],
  black: ['#15171a', 16, 'black'],
  red: ['#ab0f1c', 124, 'red'],
  blue: ['#0d47b5', 20, 'blue'],
  green: ['#08601f', 22, GREEN_OF_16],
};

const CONTRAST: ThemeColours = {
  table: BLACK,
  text: WHITE,
  faint: WHITE,
  accent: YELLOW,
  good: ['#5fff87', 84, 'greenBright'],
  bad: ['#ffafaf', 217, 'redBright'],
  slot: WHITE,
  bar: BLACK,
  movable: WHITE,
  covered: ['#d0d0d0', 252, 'white'],
  held: YELLOW,
  suggested: ['#87ffff', 123, 'cyanBright'],
  edge: BLACK,
  heldEdge: BLACK,
  back: ['#0000af', 19, 'blue'],
  backPattern: WHITE,
  black: BLACK,
  red: ['#a30000', 124, 'red'],
  blue: ['#0000d7', 20, 'blue'],
  green: ['#005200', 22, GREEN_OF_16],
};

/** The terminal's owner chose these to suit its background, dark or light. */
const own = (name: string): Colour => [name, -1, name];

const TERMINAL: ThemeColours = {
  bad: own('redBright'),
  heldEdge: own('magenta'),
  red: own('redBright'),
  blue: own('blueBright'),
  green: own('green'),
};

export const THEME_COLOURS: Readonly<Record<Theme, ThemeColours>> = {
  felt: FELT,
  terminal: TERMINAL,
  contrast: CONTRAST,
};
