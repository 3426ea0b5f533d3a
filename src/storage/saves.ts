import { copyFileSync, existsSync, linkSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Attempt } from '../app/play/attempt.js';
import { NewerFormat } from '../notation/fields.js';
import { plural } from '../notation/text.js';
import { accept, type Result, refuse } from '../rules/result.js';
import {
  causeOfError,
  discard,
  inFolder,
  isAbsent,
  makeFolder,
  quietly,
  readText,
  replaceFile,
  textIn,
  tryTo,
} from './files.js';
import { Locks } from './locks.js';
import { formatSave, holdsMore, parseSave, type Summary, salvageSave, summariseSave } from './save-file.js';
import { folderOf, SavePaths } from './save-folder.js';
import type { Home, Syncer } from './syncer.js';

/** While this stays the same, so do the contents. */
function fingerprintOf(path: string): string {
  const { ino, size, mtimeMs, ctimeMs } = statSync(path);
  return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}

/** A save as we last read or wrote it. */
interface OnDisk {
  readonly text: string;
  readonly fingerprint?: string;
  readonly movedAt: number | undefined;
  /** It is damaged, and has still to be copied to `aside/`. */
  readonly damaged?: boolean;
}

/** The saved games: a file each, which is replaced at every change, and a backup that is a moment older. */
export class Saves {
  readonly locks: Locks;
  readonly #paths: SavePaths;
  readonly #syncer: Syncer | undefined;
  readonly #tell: (fault: string) => void;
  readonly #seen = new Map<string, OnDisk>();
  readonly #summarised = new Map<string, { readonly text: string; readonly summary: Summary | undefined }>();
  #summaries: Map<string, Summary> | undefined;

  /** In a read-only home, a damaged save is recovered in memory only. */
  constructor({ folder, readOnly, syncer, tell }: Home) {
    this.#paths = new SavePaths(folder);
    this.locks = new Locks(join(folder, 'locks'));
    this.#syncer = readOnly ? undefined : syncer;
    this.#tell = tell;
  }

  /**
   * The unfinished games. Any that is missing or plainly damaged is recovered first. There may be thousands, so each
   * is read once a run, and again only if we have opened it or it is among the `changed`.
   */
  unfinished(changed: readonly string[] = []): Summary[] {
    const known = this.#summaries;
    for (const id of changed) known?.delete(id);
    const saved = this.#paths.ids('save', 'games');
    const summaries = new Map<string, Summary>();
    for (const id of known ? saved : new Set([...saved, ...this.#paths.ids('backup', 'games')])) {
      const summary = known?.get(id) ?? this.summary(id);
      if (summary) summaries.set(id, summary);
    }
    // Where nothing is repaired, a game may have only its backup, which must be found again next time.
    if (this.#syncer) this.#summaries = summaries;
    return [...summaries.values()];
  }

  /** The finished games that have a save or a backup. An id may come twice. */
  finishedIds(): string[] {
    return this.#paths.ids('save', 'finished').concat(this.#paths.ids('backup', 'finished'));
  }

  /** Whether there is a save or a backup, sound or not. */
  has(id: string): boolean {
    return this.#paths.existing('save', id).length > 0 || this.#paths.existing('backup', id).length > 0;
  }

  read(id: string): Result<Attempt, string> {
    const [path = this.#paths.file('save', 'games', id), second] = this.#paths.existing('save', id);
    const leave = (cause: string): Result<never, string> =>
      refuse(`${this.#paths.nameOf(path)} cannot be opened, and is left as it is: ${cause}`);
    this.#summaries?.delete(id);
    try {
      const fingerprint = fingerprintOf(path);
      const text = readText(path);
      const attempt = parseSave(id, text);
      if (!attempt.ok && attempt.reason instanceof NewerFormat) return leave(attempt.reason.message);
      if (!attempt.ok) return this.#recover(id, path, text);
      // Reading the game on the board again must not hide from `write` that its file has changed.
      if (this.#seen.has(id)) return attempt;
      const finished = second && this.#chooseSave(attempt.value, path, second);
      if (finished) return accept(finished);
      this.#keepNewerBackups(attempt.value, text);
      this.#seen.set(id, { text, fingerprint, movedAt: attempt.value.movedAt });
      return attempt;
    } catch (error) {
      return isAbsent(error) && !existsSync(path) ? this.#recover(id, path, undefined) : leave(causeOfError(error));
    }
  }

  /** As `read`, but a fault is told. */
  attempt(id: string): Attempt | undefined {
    const attempt = this.read(id);
    if (!attempt.ok) this.#tell(attempt.reason);
    return attempt.ok ? attempt.value : undefined;
  }

  /** The row of an unfinished game in the list. */
  summary(id: string): Summary | undefined {
    const summary = this.#summariseFile(id, this.#paths.file('save', 'games', id));
    const attempt = summary ? undefined : this.attempt(id);
    return attempt ? summariseSave(id, formatSave(attempt)) : summary;
  }

  /** Whether a save holds as many deals as its stock allows. */
  mayBeDealtOut(id: string): boolean {
    return this.#paths.existing('save', id).some((path) => this.#summariseFile(id, path)?.dealtOut);
  }

  /**
   * Takes a game that is about to be read. False if another terminal has it. Where no lock can be written, `write`
   * tries again.
   */
  claim(id: string): boolean {
    if (!this.#syncer) return !this.locks.heldElsewhere().has(id);
    // Another terminal may have played it since we did.
    if (!this.locks.holds(id)) this.#seen.delete(id);
    return quietly(() => this.locks.take(id)) ?? true;
  }

  /** Returns whether the attempt has been moved in since it was last stored. Throws if it cannot be stored. */
  write(attempt: Attempt): boolean {
    const { id } = attempt;
    if (!this.locks.take(id)) throw new Error('the game is open in another terminal');
    const [old] = this.#paths.existing('save', id);
    const seen = this.#seen.get(id);
    if (old) {
      const text = fingerprintOf(old) === seen?.fingerprint ? seen.text : readText(old);
      const changed = text !== seen?.text;
      const kept = (changed || seen?.damaged) && this.#keepAside(id, old);
      const cause = 'Something else changed the save of this game';
      if (changed) this.#tell(`${cause}. You play on, and the other version is kept as ${kept}`);
      if (kept) this.#seen.set(id, { text, movedAt: seen?.movedAt });
      else this.#linkAsBackup(id, old);
    }
    this.#replace(attempt, old);
    return attempt.movedAt !== seen?.movedAt;
  }

  /** The recent saves are read again for every list, and have seldom changed. */
  #summariseFile(id: string, path: string): Summary | undefined {
    const text = textIn(path) ?? '';
    if (this.#summarised.get(id)?.text !== text) this.#summarised.set(id, { text, summary: summariseSave(id, text) });
    return this.#summarised.get(id)?.summary;
  }

  /** A save that has no backup yet becomes its own, since what replaces it is not on the disk at once. */
  #linkAsBackup(id: string, path: string): void {
    const backup = this.#paths.file('backup', 'games', id);
    // Not waited for when it is refused: a disk without hard links, such as FAT, answers as a busy file does.
    if (this.#paths.existing('backup', id).length === 0 && tryTo(() => makeFolder(dirname(backup))))
      tryTo(() => linkSync(path, backup));
  }

  /** The file is replaced where it lies and then moved, so that a game never has two. */
  #replace(attempt: Attempt, old: string | undefined): void {
    const { id, movedAt } = attempt;
    const text = formatSave(attempt);
    const folder = folderOf(attempt);
    const path = this.#paths.file('save', folder, id);
    const replaces = this.#paths.file('backup', folder === 'games' ? 'finished' : 'games', id);
    replaceFile(old ?? path, text, this.#paths.draft(id));
    // Noted before the move, which can fail too.
    this.#seen.set(id, { text, movedAt });
    this.#summaries?.delete(id);
    this.#syncer?.replaced(path, { path: this.#paths.file('backup', folder, id), text, replaces }, id);
    if (old && old !== path) inFolder(path, () => renameSync(old, path));
    this.#seen.set(id, { text, fingerprint: fingerprintOf(path), movedAt });
  }

  /** Of two saves of one game, the one with less play goes aside. Returns the finished game, if that is what stays. */
  #chooseSave(unfinished: Attempt, path: string, finishedPath: string): Attempt | undefined {
    const { id } = unfinished;
    const text = readText(finishedPath);
    const finished = parseSave(id, text);
    const stays = finished.ok && !holdsMore(unfinished.game, finished.value.game);
    this.#tell(`A game had two saves. The one with less play is ${this.#moveAside(id, stays ? path : finishedPath)}`);
    if (!stays) return undefined;
    this.#seen.set(id, { text, movedAt: finished.value.movedAt });
    return finished.value;
  }

  /** A backup is never ahead of its save, unless a sync tool or a restore has put an older save back. */
  #keepNewerBackups({ id, game }: Attempt, text: string): void {
    for (const path of this.#paths.existing('backup', id)) {
      const copy = textIn(path) ?? '';
      const backup = copy === text ? undefined : parseSave(id, copy);
      if (!backup?.ok || !holdsMore(backup.value.game, game) || this.locks.heldElsewhere().has(id)) continue;
      const moves = plural(backup.value.game.moveCount, 'move');
      this.#tell(`An older copy of a save was put back. Your version, with ${moves}, is ${this.#moveAside(id, path)}`);
    }
  }

  /** Takes the longest history that survives, in the backups or in what is left of the save. */
  #recover(id: string, path: string, remains: string | undefined): Result<Attempt, string> {
    const backups = this.#paths.existing('backup', id);
    const survivors = backups
      .map((backup) => parseSave(id, textIn(backup) ?? ''))
      .flatMap((backup) => (backup.ok ? backup.value : []))
      .concat((remains && salvageSave(id, remains, Math.floor(statSync(path).mtimeMs))) || []);
    const best = survivors.sort((a, b) => formatSave(b).length - formatSave(a).length).at(0);
    let kept: string | undefined;
    // A game that is open, here or in another terminal, will be written again whole.
    if (this.#syncer && !this.#seen.has(id)) {
      const repaired = tryTo(() => {
        if (!this.locks.take(id)) return;
        if (remains !== undefined) kept = this.#keepAside(id, path);
        if (best) this.#replace(best, remains === undefined ? undefined : path);
        else for (const file of [path, ...backups]) discard(file);
      });
      if (!repaired && remains !== undefined && !this.#seen.has(id))
        this.#seen.set(id, { text: remains, movedAt: best?.movedAt, damaged: !kept });
    }
    const state = remains === undefined ? 'missing' : 'damaged';
    const fault = kept ? `its save was damaged, and is kept as ${kept}` : `${this.#paths.nameOf(path)} was ${state}`;
    if (!best)
      return refuse(state === 'missing' ? 'That game is no longer stored' : `A game could not be recovered: ${fault}`);
    this.#tell(`A game was recovered with ${plural(best.game.moveCount, 'move')}: ${fault}`);
    return accept(best);
  }

  /** Returns the name of the copy. */
  #keepAside(id: string, path: string, put: (from: string, to: string) => void = copyFileSync): string {
    const copy = this.#paths.aside(id);
    inFolder(copy, () => put(path, copy));
    this.#syncer?.changed(copy);
    return this.#paths.nameOf(copy);
  }

  /** Returns the words for where the file now is. If it cannot be moved this throws, as play would overwrite it. */
  #moveAside(id: string, path: string): string {
    return this.#syncer ? `kept as ${this.#keepAside(id, path, renameSync)}` : this.#paths.nameOf(path);
  }
}
