import { spoken } from '../../app/words/voice.js';
import { type KeyHint, keyLine, voiceOn } from '../keys.js';
import { type Line, lineWidth, type Style, span } from '../picture.js';
import { padded, wrapped } from '../text.js';
import { type Reaction, type Scene, type Stage, together, type Zone } from '../view.js';

export interface Panel {
  readonly title: string;
  /** Of the text inside. */
  readonly width: number;
  readonly lines: readonly Line[];
  readonly keys: readonly KeyHint[];
  /** The rows that can be chosen: the line that shows the first, its number, and how many there are. */
  readonly rows?: { readonly line: number; readonly first: number; readonly count: number };
}

export const paragraph = (stage: Stage, text: string, width: number, style: Style = stage.look.bar.plain): Line[] =>
  wrapped(spoken(text, voiceOn(stage)), width).map((line) => [span(line, style)]);

/** One row of a list or form. The chosen one has a pointer as well as a colour. */
export function listRow({ look }: Stage, text: string, width: number, chosen: boolean): Line {
  return [span(padded(`${chosen ? look.glyphs.pointer : ' '} ${text}`, width), chosen ? look.cursor : look.bar.plain)];
}

/** A row whose value the arrow keys change. */
export function choiceRow(stage: Stage, label: string, value: string, width: number, chosen: boolean): Line {
  const [less, more] = chosen ? stage.look.glyphs.chooser : [' ', ' '];
  return listRow(stage, `${label.padEnd(16)}${less} ${value} ${more}`, width, chosen);
}

/** The next or the previous of some choices, going round. */
export const turned = <Choice>(choices: readonly Choice[], current: Choice, by: number): Choice =>
  choices[(choices.indexOf(current) + by + choices.length) % choices.length];

const ROW_KEYS: Readonly<Record<string, number>> = { up: -1, 'back-tab': -1, down: 1, tab: 1 };

/** The row that a key moves to, if it is such a key. */
export const rowAfter = (key: string, row: number, rows: number): number | undefined =>
  ROW_KEYS[key] && rows > 0 ? (row + ROW_KEYS[key] + rows) % rows : undefined;

export const closed = ({ view }: Stage): Reaction['view'] => ({ ...view, page: undefined });

export function drawPanel(stage: Stage, { title, width, lines, keys, rows }: Panel): Scene {
  const { look, size } = stage;
  const { faint, plain, accent } = look.bar;
  const [topLeft, topRight, bottomRight, bottomLeft, across, down] = look.glyphs.outlines.movable;
  const air: Line[] = lines.length + 4 <= size.height ? [[]] : [];
  const body = [...air, ...lines, ...air].slice(0, size.height - 2);
  const inner = width + 4;
  const x = Math.floor((size.width - inner - 2) / 2);
  const y = Math.floor((size.height - body.length - 2) / 2);
  const framed: Line[] = [
    [
      span(topLeft + across, faint),
      span(` ${title} `, accent),
      span(across.repeat(inner - title.length - 3) + topRight, faint),
    ],
    ...body.map((line) => [
      span(down, faint),
      span('  ', plain),
      ...line,
      span(' '.repeat(Math.max(0, width + 2 - lineWidth(line))), plain),
      span(down, faint),
    ]),
    [span(bottomLeft + across.repeat(inner) + bottomRight, faint)],
  ];
  const zones = Array.from({ length: rows?.count ?? 0 }, (_, i): Zone => {
    const top = y + 1 + air.length + (rows?.line ?? 0);
    return { x: x + 1, y: top + i, width: inner, height: 1, target: { kind: 'row', row: (rows?.first ?? 0) + i } };
  });
  return together(
    { sprites: [{ x, y, lines: framed }], zones },
    keyLine(stage, keys, x + 2, y + framed.length - 1, inner - 1),
  );
}
