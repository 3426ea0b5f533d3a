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

/** A picture of what an emulated terminal shows. `own` is the terminal's own text and background. */
export function svgOf(terminal: xterm.Terminal, own = { text: '#d8d8d8', background: '#161616' }): string {
  const { width, height } = CELL;
  const areas = new Map<string, string>();
  const blocks = new Map<string, string>();
  const strokes = new Map<string, string>();
  const letters: string[] = [];
  const add = (paths: Map<string, string>, look: string, path: string): unknown =>
    paths.set(look, (paths.get(look) ?? '') + path);
  for (let y = 0; y < terminal.rows; y++) {
    for (let x = 0; x < terminal.cols; x++) {
      const cell = terminal.buffer.active.getLine(terminal.buffer.active.baseY + y)?.getCell(x);
      if (!cell) continue;
      const colours = [
        colourOf(cell.getFgColor(), cell.isFgRGB(), own.text),
        colourOf(cell.getBgColor(), cell.isBgRGB(), own.background),
      ];
      const [ink, paper] = cell.isInverse() ? colours.toReversed() : colours;
      const character = cell.getChars().trim();
      const box = `M${x * width} ${y * height}h${width}v${height}h-${width}z`;
      const faded = cell.isDim() ? ' opacity=".55"' : '';
      const line = character && LINES.find(([characters]) => characters.includes(character));
      add(areas, `fill="${paper}"`, box);
      const [top, tall] = BLOCKS.get(character)?.map((eighths) => (eighths * height) / 8) ?? [];
      if (tall) add(blocks, `fill="${ink}"`, `M${x * width} ${y * height + top}h${width}v${tall}h-${width}z`);
      else if (line)
        add(
          strokes,
          `stroke="${ink}" ${penFor(character)}${faded}`,
          `M${x * width + width / 2} ${y * height + height / 2}${line[1]}`,
        );
      else if (character) {
        const weight = cell.isBold() ? ' font-weight="bold"' : '';
        letters.push(
          `<text x="${x * width + width / 2}" y="${y * height + 15.5}" fill="${ink}"${weight}${faded}>${escaped(character)}</text>`,
        );
      }
    }
  }
  const drawn = (paths: Map<string, string>): string =>
    [...paths].map(([look, path]) => `<path ${look} d="${path}"/>`).join('\n');
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${terminal.cols * width}" height="${terminal.rows * height}" viewBox="0 0 ${terminal.cols * width} ${terminal.rows * height}">
<g shape-rendering="crispEdges">${drawn(areas)}${drawn(blocks)}</g>
<g fill="none">${drawn(strokes)}</g>
<g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.5" text-anchor="middle">${letters.join('')}</g>
</svg>
`;
}
