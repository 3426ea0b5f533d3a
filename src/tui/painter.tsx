import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { type Instance, render } from 'ink';
import { type Patch, patchesBetween } from '../screen/patches.js';
import type { Picture } from '../screen/picture.js';
import type { ColourLevel } from '../terminal/abilities.js';
import type { Stroke } from '../terminal/terminal.js';
import { Patches } from './Patches.js';

/** Stands in for the terminal. Given the real one, Ink would clear the scrollback with each full-height frame. */
class Sheet extends EventEmitter {
  columns = 1;
  text = '';

  write(text: string): boolean {
    this.text = text;
    return true;
  }
}

/** Ink trims the spaces at the end of a line unless they have a style. */
function endsBlank({ line }: Patch): boolean {
  const { text, style } = line[line.length - 1];
  return text.endsWith(' ') && !style.backgroundColor;
}

/** Has Ink draw each picture, and gives what must be written to turn the last one into it. */
export class Painter {
  readonly #sheet = new Sheet();
  readonly #ink: Instance;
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

  /** The next picture is drawn in full. */
  forget(): void {
    this.#shown = undefined;
  }

  strokesFor(picture: Picture): Stroke[] {
    const patches = patchesBetween(this.#shown, picture);
    this.#shown = picture;
    if (patches.length === 0) return [];
    this.#sheet.columns = Math.max(...patches.map(({ width }) => width));
    this.#ink.rerender(<Patches patches={patches} />);
    const lines = this.#sheet.text.split('\n');
    return patches.map((patch, i) => ({
      x: patch.x,
      y: patch.y,
      text: lines[i] ?? '',
      erase: endsBlank(patch) ? patch.width : 0,
    }));
  }
}
