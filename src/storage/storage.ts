import type { Purpose } from '../app/actions.js';
import type { Variant } from '../app/assist/queries.js';
import { type Attempt, isOpenDeal, outcomeOf } from '../app/play/attempt.js';
import { type GameResult, resultOf, type SavedGame } from '../app/records/results.js';
import { DEFAULT_SETTINGS, type Settings } from '../app/settings.js';
import { type Result, refuse } from '../rules/result.js';
import { causeOfError, type Folders } from './files.js';
import { appendResult, readResults } from './results-log.js';
import { Saves } from './saves.js';
import { readSettings, rememberSettings } from './settings-file.js';

const RECENT_FINISHED = 30;

/** All that is stored. Changes wait here until `flush` gets them onto the disk, so a full disk loses none. */
export class Storage {
  readonly #folders: Folders;
  readonly #readOnly: boolean;
  readonly #saves: Saves;
  readonly #unsaved = new Map<string, Attempt>();
  #unrecorded: readonly GameResult[] = [];
  #unremembered: Partial<Settings> | undefined;
  #faults: readonly string[] = [];

  /** With `readOnly`, nothing is ever written, not even a lock. */
  constructor(folders: Folders, readOnly: boolean) {
    this.#folders = folders;
    this.#readOnly = readOnly;
    this.#saves = new Saves(folders.data);
  }

  /** What has been found damaged since the last call, to be told to the player. */
  takeFaults(): string[] {
    const faults = [...new Set(this.#faults)];
    this.#faults = [];
    return faults;
  }

  settings(): Settings {
    return this.#noting(readSettings(this.#folders.config)) ?? DEFAULT_SETTINGS;
  }

  results(): GameResult[] {
    const { results, faults } = readResults(this.#folders.data);
    this.#faults = [...this.#faults, ...faults];
    return results.concat(this.#unrecorded);
  }

  /** The unfinished games, then the recently finished, each latest first. */
  games(): SavedGame[] {
    const held = this.#saves.openElsewhere();
    const waiting = [...this.#unsaved.values()].map(resultOf);
    const stored = this.#saves.unfinishedIds().flatMap((id) => this.#noting(this.#saves.summary(id)) ?? []);
    // Later entries replace earlier ones: the log knows finished games, and a save knows better.
    const ended = this.results().filter(({ outcome }) => outcome !== 'playing');
    const games = [...new Map([...ended, ...stored, ...waiting].map((game) => [game.id, game])).values()];
    const latestFirst = games.sort((a, b) => b.movedAt - a.movedAt);
    return [
      ...latestFirst.filter(({ outcome }) => outcome === 'playing'),
      ...latestFirst.filter(({ outcome }) => outcome !== 'playing').slice(0, RECENT_FINISHED),
    ].map((game) => ({ ...game, openElsewhere: held.has(game.id) }));
  }

  /** The game most recently moved in, finished or not. */
  latest(): Attempt | undefined {
    for (const { id } of this.games().sort((a, b) => b.movedAt - a.movedAt)) {
      const attempt = this.#noting(this.#saves.read(id));
      if (attempt) return attempt;
    }
    return undefined;
  }

  open(id: string, purpose: Purpose): Result<Attempt, string> {
    const waiting = this.#unsaved.get(id);
    if (waiting) return { ok: true, value: waiting };
    if (purpose !== 'replay' && !this.#claim(id)) return refuse('That game is open in another terminal');
    return this.#saves.read(id);
  }

  /** Claims the latest unfinished game that no other terminal has. */
  resume(): Attempt | undefined {
    return this.#resume(this.#saves.unfinishedIds(), () => true);
  }

  resumeDaily(seed: string, { suits, relaxed = false, open = false }: Variant): Attempt | undefined {
    const isToday = (id: string): boolean => {
      const summary = this.#saves.summary(id);
      return summary.ok && summary.value.daily && summary.value.seed === seed && summary.value.suits === suits;
    };
    const sameRules = ({ game }: Attempt): boolean => game.start.relaxed === relaxed && isOpenDeal(game) === open;
    return this.#resume(this.#saves.unfinishedIds().filter(isToday), sameRules);
  }

  save(attempt: Attempt): void {
    this.#unsaved.set(attempt.id, attempt);
  }

  record(result: GameResult): void {
    if (!this.#readOnly) this.#unrecorded = [...this.#unrecorded, result];
  }

  remember(change: Partial<Settings>): void {
    this.#unremembered = { ...this.#unremembered, ...change };
  }

  /** The attempts that `flush` could not store. */
  unsaved(): Attempt[] {
    return this.#readOnly ? [] : [...this.#unsaved.values()];
  }

  /** Writes what is waiting, and returns the cause if any of it could not be. With no game on the board, it is the last. */
  flush(onBoard: string | undefined): string | undefined {
    if (this.#readOnly) return undefined;
    const writes = [
      (): void => {
        for (const result of this.#unrecorded) {
          appendResult(this.#folders.data, result);
          this.#unrecorded = this.#unrecorded.slice(1);
        }
      },
      ...this.unsaved().map((attempt) => (): void => {
        this.#saves.write(attempt, onBoard === undefined);
        this.#unsaved.delete(attempt.id);
      }),
      (): void => {
        if (this.#unremembered) rememberSettings(this.#folders.config, this.#unremembered);
        this.#unremembered = undefined;
      },
    ];
    const causes = writes.flatMap((write) => {
      try {
        write();
        return [];
      } catch (error) {
        return [causeOfError(error)];
      }
    });
    this.#saves.releaseAllBut(onBoard === undefined ? [] : [onBoard, ...this.#unsaved.keys()]);
    return causes[0];
  }

  #resume(ids: readonly string[], wanted: (attempt: Attempt) => boolean): Attempt | undefined {
    for (const id of ids) {
      if (!this.#claim(id)) continue;
      const attempt = this.#unsaved.get(id) ?? this.#noting(this.#saves.read(id));
      if (!attempt) continue;
      // A crash can leave a finished game on the wrong shelf. Saving it again moves it.
      if (outcomeOf(attempt) !== 'playing') this.save(attempt);
      else if (wanted(attempt)) return attempt;
    }
    return undefined;
  }

  #claim(id: string): boolean {
    return this.#readOnly ? !this.#saves.openElsewhere().has(id) : this.#saves.claim(id);
  }

  #noting<Value>(result: Result<Value, string>): Value | undefined {
    if (result.ok) return result.value;
    this.#faults = [...this.#faults, result.reason];
    return undefined;
  }
}
