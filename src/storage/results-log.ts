import { appendFileSync, closeSync, fstatSync, openSync, readFileSync, readSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { OUTCOMES } from '../app/play/attempt.js';
import { CATEGORIES, type GameResult } from '../app/records/results.js';
import { plural } from '../notation/text.js';
import { SUIT_COUNTS } from '../rules/cards.js';
import { causeOfError, inFolder, isAbsent, isId, namesIn, onceFree, tryTo } from './files.js';
import type { Syncer } from './syncer.js';

const FORMAT = 2;
const LINE_START = '{"format":';
const LINE_END = '}\n';
const NEWLINE = 10;

/** `recovered` marks a result that was made later from a save, and so stands out of its order. */
export type ResultLine = GameResult & { readonly recovered?: boolean };
type Entry = ResultLine | { readonly resetAt: number };
type Unread = 'torn' | 'newer' | 'damaged';

const nameOf = (part: number): string => (part === 1 ? 'results.jsonl' : `results-${part}.jsonl`);
const archiveNameOf = (number: number): string => `old-results-${number}.jsonl`;

/** Whether a file begins and ends as ours do, or is yet to be written. */
function canContinue(path: string): boolean {
  let file: number | undefined;
  try {
    file = onceFree(path, () => openSync(path, 'r'));
    const { size } = fstatSync(file);
    const head = LINE_START.length + 2;
    const ends = Buffer.alloc(head + LINE_END.length);
    readSync(file, ends, 0, head, 0);
    readSync(file, ends, head, LINE_END.length, Math.max(0, size - LINE_END.length));
    return size === 0 || [1, FORMAT].some((format) => ends.toString() === `${LINE_START}${format},${LINE_END}`);
  } catch (error) {
    return isAbsent(error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

const isWhole = (result: GameResult): boolean =>
  typeof result.id === 'string' &&
  isId(result.id) &&
  OUTCOMES.includes(result.outcome) &&
  CATEGORIES.includes(result.category) &&
  SUIT_COUNTS.includes(result.suits) &&
  typeof (result.seed ?? '') === 'string' &&
  [result.movedAt, result.seconds, result.moves, result.undos, result.timed, result.classic, result.kpat ?? 0].every(
    Number.isSafeInteger,
  );

function parseLine(line: string, archived: boolean): Entry | Unread {
  try {
    // A power cut can leave zeros in place of what was being written.
    const entry = JSON.parse(line.slice(line.lastIndexOf('\0') + 1));
    if (entry.format > FORMAT) return 'newer';
    if (Number.isSafeInteger(entry.resetAt)) return { resetAt: entry.resetAt };
    if (!isWhole(entry)) return 'damaged';
    if (archived) entry.archived = true;
    if (entry.format === 1) return Object.assign(entry, { fromFormat1: true, helped: entry.category === 'helped' });
    return entry.format === FORMAT ? entry : 'damaged';
  } catch {
    return line.includes('\0') || LINE_START.startsWith(line.slice(0, LINE_START.length)) ? 'torn' : 'damaged';
  }
}

/** Adds a result to those before it, which are oldest first. */
export function insertResult(results: GameResult[], result: ResultLine): void {
  const { id, movedAt, recovered } = result;
  if (!recovered) results.push(result);
  else results.splice(results.findLastIndex((other) => other.movedAt <= movedAt || other.id === id) + 1, 0, result);
}

/** The results, a line each. Lines are only ever added, each in one write, so two terminals need no lock. */
export class ResultsLog {
  readonly #folder: string;
  readonly #syncer: Syncer;
  readonly #tell: (fault: string) => void;
  readonly #parsed = new Map<string, { readonly bytes: Buffer; readonly lines: readonly (Entry | Unread)[] }>();

  constructor(folder: string, syncer: Syncer, tell: (fault: string) => void) {
    this.#folder = folder;
    this.#syncer = syncer;
    this.#tell = tell;
  }

  /** A file that is torn, damaged or newer is left alone, and the log goes on in the next. */
  append(entry: Entry): void {
    const last = this.#parts().at(-1) ?? 1;
    const path = join(this.#folder, nameOf(canContinue(join(this.#folder, nameOf(last))) ? last : last + 1));
    const unlessUnset = (key: string, value: unknown): unknown =>
      value === false && key !== 'daily' ? undefined : value;
    inFolder(path, () => appendFileSync(path, `${JSON.stringify({ format: FORMAT, ...entry }, unlessUnset)}\n`));
    this.#syncer.changed(path);
  }

  /** Every result that can be read, oldest first, and when the statistics were last started afresh. */
  read(): { results: GameResult[]; resetAt: number | undefined } {
    const results: GameResult[] = [];
    let resetAt: number | undefined;
    const archives = this.#archives().map(archiveNameOf);
    for (const name of [...archives, ...this.#parts().map(nameOf)]) {
      for (const entry of this.#entriesIn(name, archives.includes(name))) {
        if ('resetAt' in entry) resetAt = entry.resetAt;
        else insertResult(results, entry);
      }
    }
    return { results, resetAt };
  }

  /** Starts a new log. Returns the paths under which the old one is kept. */
  archive(): string[] {
    const first = (this.#archives().at(-1) ?? 0) + 1;
    const paths = this.#parts().map((part, i) => {
      const path = join(this.#folder, archiveNameOf(first + i));
      onceFree(path, () => renameSync(join(this.#folder, nameOf(part)), path));
      this.#syncer.changed(path);
      return path;
    });
    // Only needed if the old log is deleted, to keep the saves from bringing its games back.
    if (paths.length > 0) tryTo(() => this.append({ resetAt: Date.now() }));
    return paths;
  }

  /** A torn line is passed over in silence: its game's save tells the same. */
  #entriesIn(name: string, archived: boolean): Entry[] {
    try {
      const lines = this.#linesIn(name, archived);
      const unread = lines.filter((line) => line === 'newer' || line === 'damaged');
      const cause = unread.includes('newer') ? 'is from a newer version of Spider' : 'is damaged';
      if (unread.length > 0)
        this.#tell(`${name} ${cause}, and is left as it is: ${plural(unread.length, 'line')} not counted`);
      return lines.filter((line) => typeof line !== 'string');
    } catch (error) {
      this.#tell(`${name} cannot be read: ${causeOfError(error)}`);
      return [];
    }
  }

  /** The log is read at every new game, so only what has been added since is parsed. */
  #linesIn(name: string, archived: boolean): readonly (Entry | Unread)[] {
    const path = join(this.#folder, name);
    const bytes = onceFree(path, () => readFileSync(path));
    const last = this.#parsed.get(name);
    const known = last?.bytes.equals(bytes.subarray(0, last.bytes.length)) ? last : undefined;
    const added = bytes.toString('utf8', known?.bytes.length).split('\n').filter(Boolean);
    const lines = (known?.lines ?? []).concat(added.map((line) => parseLine(line, archived)));
    if (bytes.at(-1) === NEWLINE) this.#parsed.set(name, { bytes, lines });
    return lines;
  }

  #parts(): number[] {
    return this.#numbersIn(/^results(?:-([2-9]|[1-9]\d+))?\.jsonl$/);
  }

  #archives(): number[] {
    return this.#numbersIn(/^old-results-([1-9]\d*)\.jsonl$/);
  }

  #numbersIn(pattern: RegExp): number[] {
    return namesIn(this.#folder)
      .flatMap((name) => pattern.exec(name)?.slice(1) ?? [])
      .map((number) => Number(number ?? 1))
      .sort((a, b) => a - b);
  }
}
