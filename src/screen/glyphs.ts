/** Corners from the top left, clockwise, then the horizontal and the vertical. */
type Outline = string;

export interface Glyphs {
  readonly ascii: boolean;
  /** Each state of a card has an outline of its own, so none rests on colour. */
  readonly outlines: Readonly<Record<'movable' | 'covered' | 'held' | 'suggested' | 'slot', Outline>>;
  /** The left, middle and right of a back's top row, its inner rows and its bottom row. */
  readonly back: readonly [string, string, string];
  readonly fresh: string;
  readonly pointer: string;
  readonly above: string;
  readonly below: string;
  readonly dot: string;
  readonly tick: string;
  readonly sideways: string;
  readonly upDown: string;
  readonly chooser: readonly [string, string];
  /** Won, undecided and lost, for timelines and charts. */
  readonly bars: Readonly<Record<'won' | 'unknown' | 'lost', string>>;
}

export const UNICODE: Glyphs = {
  ascii: false,
  outlines: { movable: '╭╮╯╰─│', covered: '╭╮╯╰┄│', held: '┏┓┛┗━┃', suggested: '╔╗╝╚═║', slot: '╭╮╯╰┄┆' },
  back: ['╭┬╮', '├┼┤', '╰┴╯'],
  fresh: '•',
  pointer: '►',
  above: '▲',
  below: '▼',
  dot: '·',
  tick: ' ✓',
  sideways: '←→',
  upDown: '↑↓',
  chooser: ['◄', '►'],
  bars: { won: '▆', unknown: '▃', lost: '▁' },
};

export const ASCII: Glyphs = {
  ascii: true,
  outlines: { movable: '++++-|', covered: '.....|', held: '####=#', suggested: '!!!!~!', slot: "..''.:" },
  back: ['+/+', '|/|', '+/+'],
  fresh: '*',
  pointer: '>',
  above: '^',
  below: 'v',
  dot: '-',
  tick: '',
  sideways: 'Left/Right',
  upDown: 'Up/Down',
  chooser: ['<', '>'],
  bars: { won: '#', unknown: '?', lost: '_' },
};
