export const CARD_STATES = ['movable', 'covered', 'buried', 'held', 'suggested', 'faulted', 'lit'] as const;

/** How a card stands. Each has an outline of its own, so none rests on colour. */
export type CardState = (typeof CARD_STATES)[number];

export interface Glyphs {
  readonly ascii: boolean;
  /** Corners from the top left, clockwise, then the horizontal and the vertical. */
  readonly outlines: Readonly<Record<CardState | 'slot' | 'back' | 'dialog', string>>;
  /** The pattern inside a card's back. */
  readonly weave: string;
  /** Stands for the middle cards of a folded run. */
  readonly skipped: string;
  readonly fresh: string;
  readonly pointer: string;
  readonly above: string;
  readonly below: string;
  readonly dot: string;
  readonly tick: string;
  readonly chooser: readonly [string, string];
  /** From empty to full, for graphs. */
  readonly levels: string;
  readonly keys: Readonly<Record<string, string>>;
}

const KEYS = {
  enter: 'Enter',
  escape: 'Esc',
  ' ': 'Space',
  tab: 'Tab',
  backspace: 'Backspace',
  'page-up': 'PgUp',
  'page-down': 'PgDn',
  home: 'Home',
  end: 'End',
  f1: 'F1',
  f2: 'F2',
};

export const UNICODE: Glyphs = {
  ascii: false,
  outlines: {
    movable: '╭╮╯╰─│',
    covered: '╭╮╯╰┄│',
    buried: '╭╮╯╰┄│',
    held: '┏┓┛┗━┃',
    suggested: '╔╗╝╚═║',
    faulted: '××××─│',
    lit: '◆◆◆◆━┃',
    slot: '╭╮╯╰┄┆',
    back: '╭╮╯╰─│',
    dialog: '╭╮╯╰─│',
  },
  weave: '░',
  skipped: '…',
  fresh: '•',
  pointer: '►',
  above: '▲',
  below: '▼',
  dot: '·',
  tick: '✓',
  chooser: ['◄', '►'],
  levels: ' ▁▂▃▄▅▆▇█',
  keys: { ...KEYS, left: '←', right: '→', up: '↑', down: '↓' },
};

export const ASCII: Glyphs = {
  ascii: true,
  outlines: {
    movable: '++++-|',
    covered: '.....|',
    buried: '.....|',
    held: '####=#',
    suggested: '!!!!~!',
    faulted: 'xxxx-|',
    lit: '@@@@@@',
    slot: "..''.:",
    back: '++++/|',
    dialog: '++++-|',
  },
  weave: '/',
  skipped: '~',
  fresh: '*',
  pointer: '>',
  above: '^',
  below: 'v',
  dot: '-',
  tick: '*',
  chooser: ['<', '>'],
  levels: ' __--==##',
  keys: { ...KEYS, left: 'Left', right: 'Right', up: 'Up', down: 'Down' },
};
