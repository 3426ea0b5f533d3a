import type xterm from '@xterm/headless';

const CELL = { width: 10, height: 20 };

/** xterm's sixteen colours. */
const BASIC =
  '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff'.split(
    ' ',
  );

const hex = (...parts: number[]): string => `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;

function indexed(index: number): string {
  if (index < 16) return `#${BASIC[index]}`;
  if (index >= 232) return hex(...Array<number>(3).fill(8 + 10 * (index - 232)));
  return hex(...[36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6).map((step) => step && 55 + 40 * step));
}

const colourOf = (value: number, rgb: boolean, own: string): string => {
  if (rgb) return hex(value >> 16, (value >> 8) & 255, value & 255);
  return value < 0 ? own : indexed(value);
};

/** Terminals draw lines themselves so that they meet. So does this, from the middle of a cell. */
const LINES: readonly (readonly [string, string])[] = [
  ['─━═┄', 'm-5 0h10'],
  ['│┃║┆', 'm0-10v20'],
  ['╭', 'm5 0q-5 0-5 5v5'],
  ['╮', 'm-5 0q5 0 5 5v5'],
  ['╰', 'm5 0q-5 0-5-5v-5'],
  ['╯', 'm-5 0q5 0 5-5v-5'],

  ['┏╔', 'm5 0h-5v10'],
  ['┓╗', 'm-5 0h5v10'],
  ['┗╚', 'm5 0h-5v-10'],
  ['┛╝', 'm-5 0h5v-10'],
];

/** Each block character's top and height, in eighths of a cell. */
const BLOCKS: ReadonlyMap<string, readonly [number, number]> = new Map([
  ['▀', [0, 4]],
  ...[...'▁▂▃▄▅▆▇█'].map((block, i) => [block, [7 - i, i + 1]] as const),
]);

function penFor(character: string): string {
  if ('┄┆'.includes(character)) return 'stroke-dasharray="2 1.33"';
  return '━┃┏┓┗┛═║╔╗╚╝'.includes(character) ? 'stroke-width="2.4"' : '';
}

const escaped = (text: string): string => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The terminal's own text and background. */
const OWN = { text: '#d8d8d8', background: '#161616' };

/** The shapes of one row of a screen, by how each is drawn. */
function drawRow(line: xterm.IBufferLine, y: number): string {
  const { width, height } = CELL;
  const [areas, blocks, shapes, letters] = [0, 1, 2, 3].map(() => new Map<string, string>());
  const add = (layer: Map<string, string>, look: string, part: string): unknown =>
    layer.set(look, (layer.get(look) ?? '') + part);
  const cells = Array.from({ length: line.length }, (_, x) => {
    const cell = line.getCell(x) as xterm.IBufferCell;
    const colours = [
      colourOf(cell.getFgColor(), cell.isFgRGB(), OWN.text),
      colourOf(cell.getBgColor(), cell.isBgRGB(), OWN.background),
    ];
    const [ink, paper] = cell.isInverse() ? colours.toReversed() : colours;
    return { ink, paper, character: cell.getChars().trim(), isDim: cell.isDim(), isBold: cell.isBold() };
  });
  for (const [x, { ink, paper, character, isDim, isBold }] of cells.entries()) {
    const box = (top: number, tall: number, wide = width): string =>
      `M${x * width} ${y * height + top}h${wide}v${tall}h-${wide}z`;
    const end = cells.findIndex((other, i) => i > x && other.paper !== paper);
    if (paper !== cells[x - 1]?.paper)
      add(areas, `fill="${paper}"`, box(0, height, ((end < 0 ? cells.length : end) - x) * width));
    const faded = isDim ? ' opacity=".55"' : '';
    const stroke = character && LINES.find(([characters]) => characters.includes(character))?.[1];
    const [top, tall] = BLOCKS.get(character)?.map((eighths) => (eighths * height) / 8) ?? [];
    const middle = x * width + width / 2;
    if (tall) add(blocks, `fill="${ink}"`, box(top, tall));
    else if (stroke)
      add(
        shapes,
        `fill="none" stroke="${ink}" ${penFor(character)}${faded}`,
        `M${middle} ${y * height + height / 2}${stroke}`,
      );
    else if (character)
      add(
        letters,
        `fill="${ink}"${isBold ? ' font-weight="bold"' : ''}${faded}`,
        `<text x="${middle}">${escaped(character)}</text>`,
      );
  }
  return [
    ...[...areas, ...blocks].map(([look, path]) => `<path shape-rendering="crispEdges" ${look} d="${path}"/>`),
    ...[...shapes].map(([look, path]) => `<path ${look} d="${path}"/>`),
    ...[...letters].map(([look, text]) => `<g transform="translate(0 ${y * height + 15.5})" ${look}>${text}</g>`),
  ].join('');
}

/** What an emulated terminal shows at one moment, and for how many seconds a moving picture stays on it. */
export interface Frame {
  readonly rows: readonly string[];
  readonly columns: number;
  readonly seconds: number;
}

export function takeFrame({ buffer: { active }, rows, cols }: xterm.Terminal, seconds = 1): Frame {
  const drawn = Array.from({ length: rows }, (_, y) =>
    drawRow(active.getLine(active.baseY + y) as xterm.IBufferLine, y),
  );
  return { rows: drawn, columns: cols, seconds };
}

/** A picture that goes round the frames, and holds each row once. Where pictures stand still, the last frame shows. */
export function svgOf(frames: readonly Frame[]): string {
  const [width, height] = [frames[0].columns * CELL.width, frames[0].rows.length * CELL.height];
  const startOf = (frame: number): number => frames.slice(0, frame).reduce((sum, { seconds }) => sum + seconds, 0);
  const whole = startOf(frames.length);
  const times = frames.map((_, i) => (startOf(i) / whole).toFixed(3)).join(';');
  const rows = [...new Set(frames.flatMap((frame) => frame.rows))].map((row) => {
    const shows = frames.map((frame) => (frame.rows.includes(row) ? 'visible' : 'hidden'));
    if (!shows.includes('hidden')) return row;
    const timing = `calcMode="discrete" keyTimes="${times}" dur="${whole}s" repeatCount="indefinite"`;
    return `<g visibility="${shows.at(-1)}"><animate attributeName="visibility" values="${shows.join(';')}" ${timing}/>${row}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.5" text-anchor="middle">
${rows.join('\n')}
</svg>
`;
}
