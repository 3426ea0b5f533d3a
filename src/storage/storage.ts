import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Purpose } from '../app/actions.js';
import type { Grading } from '../app/assist/queue.js';
import { type Attempt, outcomeOf } from '../app/play/attempt.js';
import { attachGrades, type DueGrade, findDueGrades, findDueLine, gradeFrom } from '../app/records/progress.js';
import { type GameGrade, type GameResult, resultOf, type SavedGame } from '../app/records/results.js';
import { DEFAULT_SETTINGS, type Settings } from '../app/settings.js';
import type { Variant } from '../game/deal.js';
import { isOpen, tableOf } from '../game/position.js';
import { accept, type Result, refuse } from '../rules/result.js';
import { isStuck } from '../search/stuck.js';
import { causeOfError, codeOf, type Folders, tryTo } from './files.js';
import { Log } from './log.js';
import { PracticeStore } from './practice.js';
import { GRADES, Results } from './results.js';
import { latestFirst, markRecent, readRecentIds } from './save-folder.js';
import { Saves } from './saves.js';
import { readSettings, rememberSettings, SETTINGS_FILE } from './settings-file.js';
import { type Home, Syncer } from './syncer.js';

const RECENT_FINISHED = 30;

/** The size of the proof that a listed game is stuck. A larger one would hold up the list. */
const STUCK_NODES = 3000;

/** All that is stored. Changes wait here until `flush` can write them, so a full disk loses none. */
export class Storage {
  readonly practice: PracticeStore;
  readonly #folders: Folders;
  readonly #home: Home;
  readonly #saves: Saves;
  readonly #results: Results;
  readonly #grades: Log<GameGrade>;
  readonly #unsaved = new Map<string, Attempt>();
  #unremembered: Partial<Settings> | undefined;
  readonly #faults = new Set<string>();
  #faultsTold = 0;

  /** With `readOnly`, nothing is ever written, not even a lock. */
  constructor(folders: Folders, readOnly: boolean) {
    const tell = (fault: string): void => void this.#faults.add(fault);
    this.#folders = folders;
    this.#home = { folder: folders.data, readOnly, syncer: new Syncer(), tell };
    this.#saves = new Saves(this.#home);
    this.#results = new Results(this.#home, this.#saves);
    this.#grades = new Log(this.#home, GRADES);
    this.practice = new PracticeStore(this.#home);
  }

  /** What has been found damaged or changed since the last call, to be told to the player. Each comes once in a run. */
  takeFaults(): string[] {
    const faults = [...this.#faults].slice(this.#faultsTold);
    this.#faultsTold = this.#faults.size;
    return faults;
  }

  /** Whether no game or puzzle has been played and no setting changed. */
  isEmpty(): boolean {
    const { data, config } = this.#folders;
    const stored = ['games', 'results.jsonl', 'progress.jsonl'].map((name) => join(data, name));
    return ![...stored, join(config, SETTINGS_FILE)].some(existsSync);
  }

  settings(): Settings {
    const settings = readSettings(this.#folders);
    if (!settings.ok) this.#faults.add(settings.reason);
    return settings.ok ? settings.value : DEFAULT_SETTINGS;
  }

  /** Oldest first, with the grades of their games. */
  results(): GameResult[] {
    return attachGrades(this.#results.all(this.#unsaved.keys()), this.#grades.read());
  }

  resetStatistics(): Result<string, string> {
    if (this.#home.readOnly) return refuse('Piped input changes nothing that is stored. Use spider stats --reset.');
    return this.#results.reset(this.#unsaved.keys());
  }

  /** The unfinished games, then the recently finished, each latest first. */
  games(): SavedGame[] {
    const held = this.#saves.locks.heldElsewhere();
    const games = this.#allGames().map((game, i) =>
      i < RECENT_FINISHED && this.#isStuck(game) ? { ...game, stuck: true } : game,
    );
    return [
      ...games.filter(({ outcome }) => outcome === 'playing'),
      ...games.filter(({ outcome }) => outcome !== 'playing').slice(0, RECENT_FINISHED),
    ].map((game) => (held.has(game.id) ? { ...game, openElsewhere: true } : game));
  }

  /** The game most recently moved in, finished or not. */
  latest(): Attempt | undefined {
    for (const { id } of this.#allGames()) {
      const attempt = this.#saves.has(id) ? this.#saves.attempt(id) : undefined;
      if (attempt) return attempt;
    }
    return undefined;
  }

  open(id: string, purpose: Purpose): Result<Attempt, string> {
    const waiting = this.#unsaved.get(id);
    if (waiting) return accept(waiting);
    if (purpose !== 'replay' && !this.#saves.claim(id)) return refuse('That game is open in another terminal');
    return this.#saves.read(id);
  }

  /** Claims the latest unfinished game that no other terminal has. */
  resume(): Attempt | undefined {
    return this.#resume(this.#unfinished(), () => true);
  }

  resumeDaily(seed: string, variant: Variant): Attempt | undefined {
    const { suits, relaxed = false, open = false, noUndo = false } = variant;
    const isThatDay = (game: SavedGame): boolean => game.daily && game.seed === seed && game.suits === suits;
    const sameRules = ({ game }: Attempt): boolean =>
      game.start.relaxed === relaxed && isOpen(game.start) === open && game.noUndo === noUndo;
    return this.#resume(this.#unfinished().filter(isThatDay), sameRules);
  }

  /** The games that are due for a grade, latest first. */
  ungraded(onBoard: string | undefined): string[] {
    return this.#dueGrades(onBoard).map(({ id }) => id);
  }

  /** One of those, with the line that is to be graded as its current one. */
  openToGrade(id: string): Attempt | undefined {
    const [due, attempt] = [this.#dueGrade(id), this.open(id, 'replay')];
    const game = due && attempt.ok && findDueLine(attempt.value.game, due);
    return game ? { ...attempt.value, game } : undefined;
  }

  /** Puts a review's mistakes into practice, and stores it as the game's grade if that is due. */
  keepReview(id: string, { fair, puzzles }: Grading, asked: boolean): void {
    // The mistakes that an earlier grade covered may have been solved since.
    const covered = asked ? 0 : (this.#grades.read().findLast((grade) => grade.id === id)?.moves ?? 0);
    const fresh = puzzles.flatMap(({ move, puzzle }) => (move > covered ? puzzle : []));
    this.practice.addPuzzles(fresh, asked);
    const due = this.#dueGrade(id);
    const grade = due && gradeFrom(fair, due);
    if (grade) this.#grades.add(grade);
    // A grade can be worked out again, so it is no reason to say that the game is not saved.
    tryTo(() => this.#grades.write());
  }

  save(attempt: Attempt): void {
    this.#unsaved.set(attempt.id, attempt);
  }

  record(result: GameResult): void {
    if (!this.#home.readOnly) this.#results.add(result);
  }

  remember(change: Partial<Settings>): void {
    this.#unremembered = { ...this.#unremembered, ...change };
  }

  /** The attempts that `flush` could not store. */
  unsaved(): Attempt[] {
    return this.#home.readOnly ? [] : [...this.#unsaved.values()];
  }

  /**
   * Writes what is waiting, and returns the cause if any of it could not be. The disk is synced a moment later. With
   * no game on the board this is the last flush, and waits for that.
   */
  flush(onBoard: string | undefined): string | undefined {
    if (this.#home.readOnly) return undefined;
    // The saves go first: a result can be made again from its save, but not the other way round.
    const writes = [
      ...this.unsaved().map((attempt) => () => this.#writeSave(attempt)),
      () => this.#results.write(),
      () => this.practice.write(),
      () => this.#writeSettings(),
    ];
    const causes = writes.flatMap((write) => {
      try {
        write();
        return [];
      } catch (error) {
        return [causeOfError(error)];
      }
    });
    if (onBoard === undefined) this.sync();
    this.#saves.locks.releaseAllBut(onBoard === undefined ? [] : [onBoard, ...this.#unsaved.keys()]);
    return causes[0];
  }

  /** Waits until all that was written is on the disk. A process that is about to be stopped cannot do it later. */
  sync(): void {
    this.#home.syncer.syncNow();
  }

  #dueGrades(onBoard: string | undefined): DueGrade[] {
    if (this.#home.readOnly) return [];
    const inPlay = new Set([...this.#saves.locks.heldElsewhere(), onBoard]);
    const due = findDueGrades(this.results(), inPlay, (id) => this.#saves.summary(id)?.moves);
    return due.filter(({ id }) => this.#saves.has(id));
  }

  #dueGrade(id: string): DueGrade | undefined {
    return this.#dueGrades(undefined).find((due) => due.id === id);
  }

  #isStuck({ id, outcome }: SavedGame): boolean {
    // Only a game that has used its stock can be stuck, and most are not worth replaying to find that out.
    const attempt = outcome !== 'won' && this.#saves.mayBeDealtOut(id) ? this.open(id, 'replay') : undefined;
    return attempt?.ok === true && isStuck(tableOf(attempt.value.game.position), STUCK_NODES);
  }

  #writeSave(attempt: Attempt): void {
    if (this.#saves.write(attempt)) markRecent(this.#home, attempt.id);
    this.#unsaved.delete(attempt.id);
  }

  #writeSettings(): void {
    try {
      if (this.#unremembered) rememberSettings(this.#folders, this.#unremembered, this.#home.syncer);
    } catch (error) {
      // Settings that are kept read-only on purpose are no reason to say that the game is not saved.
      if (!['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error) ?? '')) throw error;
      this.#faults.add(`${SETTINGS_FILE} cannot be written (${causeOfError(error)}), so changes last for this run`);
    }
    this.#unremembered = undefined;
  }

  /** Latest first. */
  #unfinished(): SavedGame[] {
    return latestFirst(this.#home, this.#saves.unfinished(readRecentIds(this.#home)));
  }

  /** Latest first. */
  #allGames(): SavedGame[] {
    const ended = this.#results.all(this.#unsaved.keys()).filter(({ outcome }) => outcome !== 'playing');
    const stored = this.#saves.unfinished(readRecentIds(this.#home));
    const waiting = [...this.#unsaved.values()].map(resultOf);
    // Later entries replace earlier ones: the log knows finished games, and a save knows better.
    const games = new Map([...ended, ...stored, ...waiting].map((game) => [game.id, game]));
    return latestFirst(this.#home, [...games.values()]);
  }

  #resume(games: readonly SavedGame[], wanted: (attempt: Attempt) => boolean): Attempt | undefined {
    for (const { id } of games) {
      const attempt = this.#unsaved.get(id) ?? (this.#saves.claim(id) ? this.#saves.attempt(id) : undefined);
      if (!attempt) continue;
      // A crash can leave a finished game among the unfinished. Saving it again moves it.
      if (outcomeOf(attempt) !== 'playing') this.save(attempt);
      else if (wanted(attempt)) return attempt;
    }
    return undefined;
  }
}
