import { appendFileSync, closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { OUTCOMES } from '../app/play/attempt.js';
import { CATEGORIES, type GameResult } from '../app/records/results.js';
import { plural } from '../notation/text.js';
import { SUIT_COUNTS } from '../rules/cards.js';
import { causeOfError, inFolder, isAbsent, namesIn } from './files.js';
import { isId } from './saves.js';

const FORMAT = 1;
const LINE_START = `{"format":${FORMAT},`;
const LINE_END = '}\n';

const nameOf = (part: number): string => (part === 1 ? 'results.jsonl' : `results-${part}.jsonl`);

const partsIn = (folder: string): number[] =>
  namesIn(folder)
    .flatMap((name) => /^results(?:-([2-9]|[1-9]\d+))?\.jsonl$/.exec(name)?.slice(1) ?? [])
    .map((part) => Number(part ?? 1))
    .sort((a, b) => a - b);

/** Whether a file begins and ends as ours do, or is yet to be written. */
function canContinue(path: string): boolean {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const { size } = fstatSync(file);
    const ends = Buffer.alloc(LINE_START.length + LINE_END.length);
    readSync(file, ends, 0, LINE_START.length, 0);
    readSync(file, ends, LINE_START.length, LINE_END.length, Math.max(0, size - LINE_END.length));
    return size === 0 || ends.toString() === LINE_START + LINE_END;
  } catch (error) {
    return isAbsent(error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/**
 * Adds one line, in one write, so two terminals need no lock. A file that is damaged or newer is left alone, and the
 * log goes on in the next.
 */
export function appendResult(folder: string, result: GameResult): void {
  const last = partsIn(folder).at(-1) ?? 1;
  const path = join(folder, nameOf(canContinue(join(folder, nameOf(last))) ? last : last + 1));
  inFolder(path, () => appendFileSync(path, `${JSON.stringify({ format: FORMAT, ...result })}\n`));
}

function parseLine(line: string): GameResult | 'newer' | 'damaged' {
  try {
    const entry: GameResult & { format: number } = JSON.parse(line);
    if (entry.format > FORMAT) return 'newer';
    const whole =
      entry.format === FORMAT &&
      typeof entry.id === 'string' &&
      isId(entry.id) &&
      OUTCOMES.includes(entry.outcome) &&
      CATEGORIES.includes(entry.category) &&
      SUIT_COUNTS.includes(entry.suits) &&
      (entry.seed === undefined || typeof entry.seed === 'string') &&
      [entry.movedAt, entry.seconds, entry.moves, entry.undos, entry.timed, entry.classic].every(Number.isSafeInteger);
    return whole ? entry : 'damaged';
  } catch {
    return 'damaged';
  }
}

/** Every result that can be read, oldest first, and a sentence for each file that has others. */
export function readResults(folder: string): { results: GameResult[]; faults: string[] } {
  const parts = partsIn(folder).map((part): { results: GameResult[]; faults: string[] } => {
    const name = nameOf(part);
    try {
      const entries = readFileSync(join(folder, name), 'utf8').split('\n').filter(Boolean).map(parseLine);
      const results = entries.filter((entry) => typeof entry !== 'string');
      const cause = entries.includes('newer') ? 'is from a newer version of Spider' : 'is damaged';
      const unread = entries.length - results.length;
      return {
        results,
        faults: unread > 0 ? [`${name} ${cause}, and is left as it is: ${plural(unread, 'line')} not counted`] : [],
      };
    } catch (error) {
      return { results: [], faults: [`${name} cannot be read: ${causeOfError(error)}`] };
    }
  });
  // Not flatMap, which is slow for a long list.
  const results = ([] as GameResult[]).concat(...parts.map((part) => part.results));
  return { results, faults: parts.flatMap((part) => part.faults) };
}
