import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { TRY_RESULTS, type Try } from '../course/progress.js';
import { plural } from '../notation/text.js';
import { causeOfError, inFolder, isAbsent, isId, readText } from './files.js';
import type { Syncer } from './syncer.js';

const FORMAT = 1;
const NAME = 'progress.jsonl';
const LINE_START = '{"format":';

const textOrNone = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

function parseLine(line: string): Try | 'torn' | 'unread' {
  try {
    // A power cut can leave zeros in place of what was being written.
    const { format, id, at, result, chapter, day } = JSON.parse(line.replaceAll('\0', ''));
    const isWhole =
      format === FORMAT &&
      typeof id === 'string' &&
      isId(id) &&
      Number.isSafeInteger(at) &&
      TRY_RESULTS.includes(result);
    return isWhole ? { id, at, result, chapter: textOrNone(chapter), day: textOrNone(day) } : 'unread';
  } catch {
    return line.includes('\0') || LINE_START.startsWith(line.slice(0, LINE_START.length)) ? 'torn' : 'unread';
  }
}

/** The tries at puzzles, a line each. Lines are only ever added, each in one write, so two terminals need no lock. */
export class Tries {
  readonly #path: string;
  readonly #syncer: Syncer;
  readonly #tell: (fault: string) => void;
  readonly #unwritten: Try[] = [];

  constructor(folder: string, syncer: Syncer, tell: (fault: string) => void) {
    this.#path = join(folder, NAME);
    this.#syncer = syncer;
    this.#tell = tell;
  }

  /** It waits here until `write` succeeds, so a full disk loses none. */
  add(tried: Try): void {
    this.#unwritten.push(tried);
  }

  write(): void {
    for (; this.#unwritten.length > 0; this.#unwritten.shift()) {
      // The line break comes first, so that a torn line spoils no other.
      const line = `\n${JSON.stringify({ format: FORMAT, ...this.#unwritten[0] })}`;
      inFolder(this.#path, () => appendFileSync(this.#path, line));
      this.#syncer.changed(this.#path);
    }
  }

  /** Oldest first. */
  all(): Try[] {
    try {
      const lines = readText(this.#path)
        .replace(/^\ufeff/, '')
        .split(/\r?\n/)
        .map(parseLine);
      const unread = lines.filter((line) => line === 'unread').length;
      if (unread > 0)
        this.#tell(`${NAME} is damaged or newer, and is left as it is: ${plural(unread, 'line')} not counted`);
      return [...lines.filter((line) => typeof line !== 'string'), ...this.#unwritten];
    } catch (error) {
      if (!isAbsent(error)) this.#tell(`${NAME} cannot be read: ${causeOfError(error)}`);
      return [...this.#unwritten];
    }
  }
}
