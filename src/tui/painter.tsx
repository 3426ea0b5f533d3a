import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { type Instance, render } from 'ink';
import { patchesBetween } from '../screen/patches.js';
import { type Line, lineWidth, type Picture, type Style } from '../screen/picture.js';
import type { ColourLevel } from '../terminal/abilities.js';
import type { Stroke } from '../terminal/terminal.js';
import { END_MARK, Strips } from './Strips.js';

/** Far more than a game's cards need. The clock and the messages would otherwise add to them for ever. */
const MOST_STRIPS = 3000;

const WIDE = 16;

/** Stands in for the terminal. Given the real one, Ink would clear the scrollback with each full-height frame. */
class Sheet extends EventEmitter {
  columns = 1;
  text = '';

  write(text: string): boolean {
    this.text = text;
    return true;
  }
}

/** Cuts a row where the background changes, which is at the edges of the cards. */
function stripsIn(line: Line): Line[] {
  const paper = (i: number): string | undefined => line[i]?.style.backgroundColor;
  const starts = line.flatMap((_, i) => (paper(i) && paper(i) === paper(i - 1) ? [] : [i]));
  return starts.map((start, i) => line.slice(start, starts[i + 1]));
}

/**
 * Has Ink draw each picture, and gives what must be written to turn the last one into it. Ink's cost is in cells, and
 * cards look the same wherever they lie, so it is given only the strips that have changed and that it has not drawn yet.
 */
export class Painter {
  readonly #sheet = new Sheet();
  readonly #ink: Instance;
  readonly #drawn = new Map<string, string>();
  readonly #styleNames = new WeakMap<Style, number>();
  #styles = 0;
  #shown: Picture | undefined;

  constructor(colours: ColourLevel) {
    chalk.level = colours;
    // In debug mode Ink writes one whole frame for each render, at once, even under CI.
    this.#ink = render(null, {
      stdout: this.#sheet as unknown as NodeJS.WriteStream,
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
    });
  }

  /** The next picture is written in full. */
  forget(): void {
    this.#shown = undefined;
  }

  strokesFor(picture: Picture): Stroke[] {
    const patches = patchesBetween(this.#shown, picture);
    this.#shown = picture;
    if (this.#drawn.size > MOST_STRIPS) this.#drawn.clear();
    const named = patches.map(({ line }) => stripsIn(line).map((strip) => [this.#nameOf(strip), strip] as const));
    const missing = named.flat().filter(([name]) => !this.#drawn.has(name));
    // Ink fills every line out to the widest, so the few wide strips are drawn apart from the cards.
    for (const wide of [true, false])
      this.#draw(new Map(missing.filter(([, strip]) => lineWidth(strip) > WIDE === wide)));
    return patches.map(({ x, y }, i) => ({ x, y, text: named[i].map(([name]) => this.#drawn.get(name)).join('') }));
  }

  #draw(strips: ReadonlyMap<string, Line>): void {
    if (strips.size === 0) return;
    const lines = [...strips.values()];
    this.#sheet.columns = Math.max(...lines.map(lineWidth)) + END_MARK.length;
    this.#ink.rerender(<Strips lines={lines} />);
    const output = this.#sheet.text.split('\n');
    for (const [i, name] of [...strips.keys()].entries()) this.#drawn.set(name, output[i].slice(0, -END_MARK.length));
  }

  #nameOf(strip: Line): string {
    for (const { style } of strip) if (!this.#styleNames.has(style)) this.#styleNames.set(style, this.#styles++);
    return strip.map(({ text, style }) => `${this.#styleNames.get(style)}\n${text}\n`).join('');
  }
}
