// A save and its result are two writes, and a crash can fall between them or tear either. The save is the truth.
import { countGames } from '../app/records/counted-games.js';
import { type GameResult, resultOf } from '../app/records/results.js';
import { listed, printable } from '../notation/text.js';
import { accept, type Result, refuse } from '../rules/result.js';
import { causeOfError } from './files.js';
import { insertResult, type ResultLine, type ResultsLog } from './results-log.js';
import type { Saves } from './saves.js';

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
  readonly #log: ResultsLog;
  readonly #saves: Saves;
  readonly #waiting: ResultLine[] = [];
  /** The games that the log has as unfinished, and that have no save. Undefined until the two have been compared. */
  #withoutSave: ReadonlySet<string> | undefined;

  constructor(log: ResultsLog, saves: Saves) {
    this.#log = log;
    this.#saves = saves;
  }

  add(result: GameResult): void {
    this.#waiting.push(result);
  }

  /** Throws if any cannot be written, and those go on waiting. */
  write(): void {
    for (; this.#waiting.length > 0; this.#waiting.shift()) this.#log.append(this.#waiting[0]);
  }

  /** Oldest first. `unsaved` has the ids of the games whose saves are waiting too. */
  all(unsaved: Iterable<string>): GameResult[] {
    const { results, resetAt } = this.#log.read();
    for (const result of this.#waiting) insertResult(results, result);
    const withoutSave = this.#withoutSave ?? this.#reconcile(results, unsaved, resetAt);
    this.#withoutSave = withoutSave;
    return results.map((result) => (withoutSave.has(result.id) ? { ...result, unplayed: true } : result));
  }

  /** Starts the statistics afresh. Success and failure both come as a sentence for the player. */
  reset(unsaved: Iterable<string>): Result<string, string> {
    if (countGames(this.all(unsaved)).every((game) => game.archived))
      return accept('There are no statistics to reset.');
    try {
      this.write();
      return accept(
        `The statistics start afresh. The old ones are kept in ${listed(this.#log.archive().map(printable))}.`,
      );
    } catch (error) {
      return refuse(`The statistics could not be reset: ${causeOfError(error)}.`);
    }
  }

  /** Adds the results that the saves show and the log lacks. Returns the logged, unfinished games that have no save. */
  #reconcile(results: GameResult[], unsaved: Iterable<string>, resetAt: number | undefined): Set<string> {
    const saves = this.#saves;
    const beingWritten = new Set([...saves.openElsewhere(), ...unsaved]);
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
      this.#waiting.push(line);
    }
    const accountedFor = new Set([...unfinished.map(({ id }) => id), ...beingWritten]);
    const playing = [...logged.values()].filter(({ outcome }) => outcome === 'playing').map(({ id }) => id);
    return new Set(playing.filter((id) => !accountedFor.has(id) && !saves.has(id)));
  }
}
