import { appendFileSync, closeSync, fstatSync, openSync, readFileSync, readSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { plural } from '../notation/text.js';
import { causeOfError, inFolder, isAbsent, namesIn, onceFree } from './files.js';
import type { Home } from './syncer.js';

const LINE_START = '{"format":';
const NEWLINE = 10;

/** A larger file is not read. The log goes on in a new one at half of this, so none of ours gets there. */
const MOST_MEGABYTES = 32;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

export interface LogFormat<Entry> {
  /** The files are `name.jsonl`, `name-2.jsonl` and so on, and after an archiving `old-name-1.jsonl`. */
  readonly name: string;
  readonly format: number;
  /** The entry in a line of this format or an earlier one, if it is whole. */
  readonly parse: (line: Entry & { readonly format: number }) => Entry | undefined;
}

type Unread = 'torn' | 'newer' | 'damaged';

function parseLine<Entry>(line: string, { format, parse }: LogFormat<Entry>): Entry | Unread {
  // A power cut can leave zeros in place of what was being written.
  const text = (line.includes('\0') ? line.slice(line.lastIndexOf('\0') + 1) : line).trim();
  try {
    // An error for each line of a file of other text would take many seconds.
    const json = text.startsWith('{') && text.endsWith('}') && JSON.parse(text);
    if (json) return json.format > format ? 'newer' : (json.format >= 1 && parse(json)) || 'damaged';
  } catch {}
  return line.includes('\0') || LINE_START.startsWith(text.slice(0, LINE_START.length)) ? 'torn' : 'damaged';
}

/** What to write before the next line of a file. None if the file is not to be added to. Throws if it cannot be. */
function separatorFor(path: string, format: number): string | undefined {
  const file = onceFree(path, () => openSync(path, 'r+'));
  try {
    const { size } = fstatSync(file);
    const [head, tail] = [0, Math.max(0, size - 20)].map((position) => {
      const bytes = Buffer.alloc(20);
      return bytes.toString('utf8', 0, readSync(file, bytes, 0, bytes.length, position));
    });
    const isOurs = Number(/^\s*\{"format":(\d+),/.exec(head)?.[1]) <= format && tail.trimEnd().endsWith('}');
    if (size > 0 && (!isOurs || size > MOST_BYTES / 2)) return undefined;
    return tail.endsWith('}') ? '\n' : '';
  } finally {
    closeSync(file);
  }
}

/** Entries as lines of JSON. Lines are only ever added, each in one write, so two terminals need no lock. */
export class Log<Entry extends object> {
  readonly #home: Home;
  readonly #format: LogFormat<Entry>;
  readonly #waiting: Entry[] = [];
  readonly #parsed = new Map<string, { readonly bytes: Buffer; readonly lines: readonly (Entry | Unread)[] }>();

  constructor(home: Home, format: LogFormat<Entry>) {
    this.#home = home;
    this.#format = format;
  }

  /** The entry waits here until `write` succeeds, so a full disk loses none. */
  add(entry: Entry): void {
    this.#waiting.push(entry);
  }

  /** Throws if an entry cannot be written. */
  write(): void {
    for (; this.#waiting.length > 0; this.#waiting.shift()) this.#append(this.#waiting[0]);
  }

  /** Every entry that can be read and then those that wait, oldest first. */
  read(): Entry[] {
    const stored = this.#parts().map((part) => this.#entriesIn(this.#partName(part)));
    return ([] as Entry[]).concat(...stored, this.#waiting);
  }

  readArchived(): Entry[] {
    return this.#archives().flatMap((number) => this.#entriesIn(this.#archiveName(number)));
  }

  /** Starts a new log, and returns the paths under which the old one is kept. Throws if that cannot be done. */
  archive(): string[] {
    const { folder, syncer } = this.#home;
    this.write();
    const first = (this.#archives().at(-1) ?? 0) + 1;
    return this.#parts().map((part, i) => {
      const path = join(folder, this.#archiveName(first + i));
      onceFree(path, () => renameSync(join(folder, this.#partName(part)), path));
      syncer.changed(path);
      return path;
    });
  }

  /** A file that is torn, damaged, newer, full or read-only is left alone, and the log goes on in the next. */
  #append(entry: Entry): void {
    const { folder, syncer, tell } = this.#home;
    const { format } = this.#format;
    const last = this.#parts().at(-1) ?? 1;
    let separator: string | undefined;
    let cause: string | undefined;
    try {
      separator = separatorFor(join(folder, this.#partName(last)), format);
    } catch (error) {
      if (isAbsent(error)) separator = '';
      else cause = causeOfError(error);
    }
    const name = this.#partName(separator === undefined ? last + 1 : last);
    const path = join(folder, name);
    inFolder(path, () => appendFileSync(path, `${separator ?? ''}${JSON.stringify({ format, ...entry })}\n`));
    syncer.changed(path);
    if (cause) tell(`${this.#partName(last)} cannot be written (${cause}), so it goes on in ${name}`);
  }

  /** A torn line is passed over in silence, as a crash is no news. */
  #entriesIn(name: string): Entry[] {
    const { folder, tell } = this.#home;
    const path = join(folder, name);
    try {
      if (statSync(path).size > MOST_BYTES) throw new Error(`it is over the limit of ${MOST_MEGABYTES} MB`);
      const lines = this.#linesIn(path);
      const unread = lines.filter((line) => line === 'newer' || line === 'damaged');
      const cause = unread.includes('newer') ? 'is from a newer version of Spider' : 'is damaged';
      if (unread.length > 0)
        tell(`${name} ${cause}, and is left as it is: ${plural(unread.length, 'line')} not counted`);
      return lines.filter((line) => typeof line !== 'string');
    } catch (error) {
      tell(`${name} cannot be read, and is left as it is: ${causeOfError(error)}`);
      return [];
    }
  }

  /** A log is read again and again, so only what has been added since is parsed. */
  #linesIn(path: string): readonly (Entry | Unread)[] {
    const bytes = onceFree(path, () => readFileSync(path));
    const last = this.#parsed.get(path);
    const known = last?.bytes.equals(bytes.subarray(0, last.bytes.length)) ? last : undefined;
    const added = bytes.toString('utf8', known?.bytes.length).split('\n');
    const lines = (known?.lines ?? []).concat(added.filter(Boolean).map((line) => parseLine(line, this.#format)));
    if (bytes.at(-1) === NEWLINE) this.#parsed.set(path, { bytes, lines });
    return lines;
  }

  #partName(part: number): string {
    return `${this.#format.name}${part === 1 ? '' : `-${part}`}.jsonl`;
  }

  #archiveName(number: number): string {
    return `old-${this.#format.name}-${number}.jsonl`;
  }

  #parts(): number[] {
    return this.#numbersIn(`${this.#format.name}(?:-([2-9]|[1-9]\\d+))?`);
  }

  #archives(): number[] {
    return this.#numbersIn(`old-${this.#format.name}-([1-9]\\d*)`);
  }

  #numbersIn(pattern: string): number[] {
    return namesIn(this.#home.folder)
      .flatMap((name) => new RegExp(`^${pattern}\\.jsonl$`).exec(name)?.slice(1) ?? [])
      .map((number) => Number(number ?? 1))
      .sort((a, b) => a - b);
  }
}
