import type { Settings } from '../../app/settings.js';

/** One colour for true colour, for 256 colours and for 16. Each is picked: rounding down makes felt and cards muddy. */
export type Colour = readonly [hex: string, index: number, name: string];

const WHITE: Colour = ['#ffffff', 231, 'whiteBright'];
const BLACK: Colour = ['#000000', 16, 'black'];
const YELLOW: Colour = ['#ffff5f', 227, 'yellowBright'];
const BLUE: Colour = ['#0000f0', 21, 'blue'];
const PURPLE: Colour = ['#840c90', 90, 'magenta'];

/** The green of 16 colours is neon, so there the table is black. */
const FELT = {
  table: ['#17603a', 22, 'black'],
  text: ['#f2f7f0', 231, 'whiteBright'],
  faint: ['#b5dcc2', 151, 'white'],
  accent: ['#ffdf6b', 221, 'yellowBright'],
  good: ['#c8ffb0', 157, 'greenBright'],
  bad: ['#ffc9bd', 224, 'redBright'],
  /** Marks on the table that belong to a hint, never to the cursor. */
  hint: ['#a5e8ff', 123, 'cyanBright'],
  slot: ['#5aa078', 71, 'green'],
  bar: ['#0c3521', 234, 'black'],
  barFaint: ['#9fc7ad', 109, 'white'],
  barGood: ['#9be89b', 120, 'greenBright'],
  barBad: ['#ffa694', 216, 'redBright'],
  movable: ['#fffef8', 231, 'whiteBright'],
  covered: ['#b9c0b5', 252, 'black'],
  /** A covered run of two or more cards. */
  buried: ['#e3dec6', 187, 'black'],
  held: ['#ffe98f', 228, 'yellowBright'],
  suggested: ['#bfeaff', 159, 'cyanBright'],
  faulted: ['#ffd0c4', 224, 'white'],
  lit: ['#ffc6f0', 225, 'greenBright'],
  edge: ['#6c756b', 242, 'blackBright'],
  /** Of held, suggested, faulted and lit cards. */
  heldEdge: BLACK,
  back: ['#27448f', 25, 'blue'],
  backPattern: ['#7f9be0', 111, 'white'],
  black: ['#15171a', 16, 'black'],
  red: ['#9c0a17', 124, 'red'],
  /** White paper can bear a brighter red than grey can. */
  vividRed: ['#c8102e', 160, 'red'],
  /** Diamonds and clubs in the four-colour deck. The usual green looks like red or black to the colour-blind. */
  blue: BLUE,
  purple: PURPLE,
} satisfies Record<string, Colour>;

/** The felt has every colour. What another theme leaves out is the terminal's own. */
type ThemeColours = Readonly<
  Partial<Record<keyof typeof FELT, Colour>> & Record<'hint' | 'red' | 'blue' | 'purple', Colour>
>;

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
  covered: ['#d0d0d0', 252, 'black'],
  buried: ['#eeeed0', 230, 'black'],
  faulted: ['#ffd7d7', 224, 'white'],
  lit: ['#ffd7ff', 225, 'greenBright'],
  hint: ['#87ffff', 123, 'cyanBright'],
  held: YELLOW,
  suggested: ['#87ffff', 123, 'cyanBright'],
  edge: BLACK,
  heldEdge: BLACK,
  back: ['#0000af', 19, 'blue'],
  backPattern: WHITE,
  black: BLACK,
  red: ['#a30000', 124, 'red'],
  blue: BLUE,
  purple: PURPLE,
};

/** The terminal's owner chose these to suit its background, dark or light. */
const own = (name: string): Colour => [name, -1, name];

const TERMINAL: ThemeColours = {
  bad: own('redBright'),
  hint: own('cyan'),
  heldEdge: own('magenta'),
  red: own('redBright'),
  blue: own('blueBright'),
  purple: own('magenta'),
};

export const THEME_COLOURS: Record<Settings['theme'], ThemeColours> = {
  felt: FELT,
  terminal: TERMINAL,
  contrast: CONTRAST,
};

/** Sixteen colours have no grey that is both readable and unlike white, so covered cards are bright ink on black. */
export const INKS_ON_BLACK = {
  black: 'white',
  red: 'redBright',
  blue: 'blueBright',
  purple: 'magenta',
  edge: 'white',
} as const;

/** The colours of the court cards, by the letters that draw them. */
export const COURT_COLOURS: Readonly<Record<string, Colour>> = {
  g: ['#e0a81e', 178, 'yellow'],
  s: ['#f6cfa6', 223, 'white'],
  k: ['#2a2320', 235, 'black'],
  h: ['#8a4b1d', 94, 'blackBright'],
  w: ['#a9adb3', 248, 'blackBright'],
  b: ['#2f5fc4', 26, 'blue'],
  r: ['#c8323c', 160, 'red'],
};
