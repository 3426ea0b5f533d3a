// A save and its result are two writes, and a crash can fall between them or tear either. The save is the truth.
import { OUTCOMES } from '../app/play/attempt.js';
import { countGames } from '../app/records/counted-games.js';
import { CATEGORIES, type GameGrade, type GameResult, resultOf } from '../app/records/results.js';
import { LESSON_IDS, type LessonId } from '../coach/explaining/lessons.js';
import { listed, printable } from '../notation/text.js';
import { SUIT_COUNTS } from '../rules/cards.js';
import { accept, type Result, refuse } from '../rules/result.js';
import { causeOfError, isId, tryTo } from './files.js';
import { Log, type LogFormat } from './log.js';
import type { Saves } from './saves.js';
import type { Home } from './syncer.js';

/** `recovered` marks a result that was made later from a save, and so stands out of its order. */
type ResultLine = GameResult & { readonly recovered?: boolean };

const isWhole = (result: GameResult): boolean =>
  isId(result.id) &&
  OUTCOMES.includes(result.outcome) &&
  CATEGORIES.includes(result.category) &&
  SUIT_COUNTS.includes(result.suits) &&
  typeof (result.seed ?? '') === 'string' &&
  [result.movedAt, result.seconds, result.moves, result.undos, result.timed, result.classic, result.kpat ?? 0].every(
    Number.isSafeInteger,
  );

const RESULTS: LogFormat<ResultLine | { readonly resetAt: number }> = {
  name: 'results',
  format: 2,
  parse(line) {
    if ('resetAt' in line) return Number.isSafeInteger(line.resetAt) ? line : undefined;
    if (!isWhole(line)) return undefined;
    return line.format === 1 ? { ...line, settled: true, helped: line.category === 'helped' } : line;
  },
};

/** The second release stored `costs` by these names. Each counts for the lesson nearest to it. */
const OLD_NAMES: Readonly<Partial<Record<LessonId, string>>> = {
  'tidy-for-deal': 'early-deal',
  'keep-column': 'spent-column',
  'empty-column': 'missed-column',
  'build-in-suit': 'off-suit',
  'tidy-first': 'missed-join',
  'finish-suit': 'missed-suit',
  'keep-a-place': 'covered-card',
  'shallow-column': 'wrong-column',
  'way-on': 'dead-end',
};

export const GRADES: LogFormat<GameGrade & { readonly costs?: Readonly<Record<string, number>> }> = {
  name: 'grades',
  format: 1,
  parse({ id, moves, accuracy, decisions, strength, costs, lessons }) {
    if (!isId(id) || ![moves, accuracy, decisions].every(Number.isFinite)) return undefined;
    const byLesson = LESSON_IDS.map((each) => [each, lessons ? lessons[each] : costs?.[OLD_NAMES[each] ?? '']]);
    const known = Object.fromEntries(byLesson.filter(([, cost]) => Number.isFinite(cost)));
    const grade = { id, moves, accuracy, decisions, strength: Number.isFinite(strength) ? strength : undefined };
    return { ...grade, lessons: known };
  },
};

/** A flag that is not set is left out of the line. */
const withoutUnset = (result: ResultLine): ResultLine =>
  Object.fromEntries(Object.entries(result).filter(([key, value]) => value !== false || key === 'daily')) as ResultLine;

/** Adds a result to those before it, which are oldest first. */
function insertResult(results: GameResult[], result: ResultLine): void {
  const { id, movedAt, recovered } = result;
  if (!recovered) results.push(result);
  else results.splice(results.findLastIndex((other) => other.movedAt <= movedAt || other.id === id) + 1, 0, result);
}

const FLAGS = ['helped', 'hinted', 'open'] as const;
type Progress = Pick<GameResult, 'outcome' | (typeof FLAGS)[number]>;

/** Whether the save shows something that the log lacks. A win is final, whatever is undone afterwards. */
function isBehind(logged: Progress | undefined, save: Progress): boolean {
  if (!logged || logged.outcome === 'won') return !logged;
  return logged.outcome !== save.outcome || FLAGS.some((flag) => save[flag] && !logged[flag]);
}

/** Each game's win, or else its latest result. */
function latestOfEach(results: readonly GameResult[]): Map<string, GameResult> {
  const logged = new Map<string, GameResult>();
  for (const result of results) {
    if (!result.unplayed && logged.get(result.id)?.outcome !== 'won') logged.set(result.id, result);
  }
  return logged;
}

/** The results in the log and those that wait to be added to it, kept in agreement with the saves. */
export class Results {
  readonly #log: Log<ResultLine | { readonly resetAt: number }>;
  readonly #saves: Saves;
  /** The games that the log has as unfinished, and that have no save. Undefined until the two have been compared. */
  #withoutSave: ReadonlySet<string> | undefined;

  constructor(home: Home, saves: Saves) {
    this.#log = new Log(home, RESULTS);
    this.#saves = saves;
  }

  add(result: ResultLine): void {
    this.#log.add(withoutUnset(result));
  }

  /** Throws if any cannot be written, and those go on waiting. */
  write(): void {
    this.#log.write();
  }

  /** Oldest first. `unsaved` has the ids of the games whose saves are waiting too. */
  all(unsaved: Iterable<string>): GameResult[] {
    const results: GameResult[] = [];
    let resetAt: number | undefined;
    const archived = this.#log.readArchived().map((entry) => Object.assign(entry, { archived: true }));
    for (const entry of [...archived, ...this.#log.read()]) {
      if ('resetAt' in entry) resetAt = entry.resetAt;
      else insertResult(results, entry);
    }
    this.#withoutSave ??= this.#reconcile(results, unsaved, resetAt);
    return results.map((result) => (this.#withoutSave?.has(result.id) ? { ...result, unplayed: true } : result));
  }

  /** Starts the statistics afresh. Success and failure both come as a sentence for the player. */
  reset(unsaved: Iterable<string>): Result<string, string> {
    if (countGames(this.all(unsaved)).every((game) => game.archived))
      return accept('There are no statistics to reset.');
    try {
      const paths = this.#log.archive();
      // Only needed if the old log is deleted, to keep the saves from bringing its games back.
      this.#log.add({ resetAt: Date.now() });
      tryTo(() => this.write());
      return accept(`The statistics start afresh. The old ones are kept in ${listed(paths.map(printable))}.`);
    } catch (error) {
      return refuse(`The statistics could not be reset: ${causeOfError(error)}.`);
    }
  }

  /** Adds the results that the saves show and the log lacks. Returns the logged, unfinished games that have no save. */
  #reconcile(results: GameResult[], unsaved: Iterable<string>, resetAt: number | undefined): Set<string> {
    const saves = this.#saves;
    const beingWritten = new Set([...saves.locks.heldElsewhere(), ...unsaved]);
    const logged = latestOfEach(results);
    const unfinished = saves.unfinished();
    // Only the saves that seem to disagree are replayed.
    const suspects = new Set([
      ...unfinished.filter((save) => isBehind(logged.get(save.id), save)).map(({ id }) => id),
      ...saves.finishedIds().filter((id) => (logged.get(id)?.outcome ?? 'playing') === 'playing'),
    ]);
    const missing = [...suspects]
      .flatMap((id) => (beingWritten.has(id) ? [] : (saves.attempt(id) ?? [])))
      .map(resultOf)
      .filter((result) => isBehind(logged.get(result.id), result));
    for (const result of missing.sort((a, b) => a.movedAt - b.movedAt)) {
      // A reset that is dated in the future was made with a wrong clock.
      const archived = resetAt !== undefined && result.movedAt <= resetAt && resetAt <= Date.now();
      const line = { ...result, archived, recovered: true };
      insertResult(results, line);
      this.add(line);
    }
    const accountedFor = new Set([...unfinished.map(({ id }) => id), ...beingWritten]);
    const playing = [...logged.values()].filter(({ outcome }) => outcome === 'playing').map(({ id }) => id);
    return new Set(playing.filter((id) => !accountedFor.has(id) && !saves.has(id)));
  }
}
