import { copyFileSync, existsSync, linkSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Attempt, outcomeOf } from '../app/play/attempt.js';
import type { SavedGame } from '../app/records/results.js';
import { plural, printable } from '../notation/text.js';
import { accept, type Result, refuse } from '../rules/result.js';
import { causeOfError, discard, idsIn, inFolder, isAbsent, replaceFile, textIn, tryTo } from './files.js';
import { Locks } from './locks.js';
import { formatSave, type Glance, glanceAt, parseSave, salvageSave, summariseSave } from './save-file.js';
import type { Syncer } from './syncer.js';

/** Finished games lie apart, so that starting up never has to list them. */
const SHELVES = ['games', 'finished'] as const;
type Shelf = (typeof SHELVES)[number];

const SAVE = '.spider';
const BACKUP = '.bak';

const shelfOf = (attempt: Attempt): Shelf => (outcomeOf(attempt) === 'playing' ? 'games' : 'finished');

/** While this stays the same, so do the contents. */
function fingerprintOf(path: string): string | undefined {
  const stat = statSync(path, { throwIfNoEntry: false });
  return stat && `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}`;
}

/** A save as we last read or wrote it. */
interface OnDisk {
  readonly text: string;
  readonly fingerprint: string | undefined;
  readonly movedAt: number | undefined;
}

/** The saved games: a file each, which is replaced at every change, and a backup that is a moment older. */
export class Saves {
  readonly #folder: string;
  readonly #locks: Locks;
  readonly #syncer: Syncer | undefined;
  readonly #tell: (fault: string) => void;
  readonly #seen = new Map<string, OnDisk>();

  /** Without a `syncer` nothing is written, and a damaged save is recovered in memory only. */
  constructor(folder: string, syncer: Syncer | undefined, tell: (fault: string) => void) {
    this.#folder = folder;
    this.#locks = new Locks(join(folder, 'locks'));
    this.#syncer = syncer;
    this.#tell = tell;
  }

  /** The games on the shelf of unfinished ones. Any that is plainly damaged is recovered first. */
  unfinished(): (Glance & { readonly id: string })[] {
    const strays = idsIn(join(this.#folder, 'backups', 'games'), BACKUP);
    return [...new Set([...idsIn(join(this.#folder, 'games'), SAVE), ...strays])].flatMap((id) => {
      const text = textIn(this.#pathOf('games', id));
      const glance = text === undefined ? undefined : glanceAt(text);
      if (glance) return { id, ...glance };
      const attempt = this.attempt(id);
      return attempt ? { id, ...(glanceAt(formatSave(attempt)) as Glance) } : [];
    });
  }

  finishedIds(): string[] {
    return idsIn(join(this.#folder, 'finished'), SAVE);
  }

  /** Whether there is a save or a backup, sound or not. */
  has(id: string): boolean {
    return SHELVES.some((shelf) => existsSync(this.#pathOf(shelf, id)) || existsSync(this.#backupOf(shelf, id)));
  }

  read(id: string): Result<Attempt, string> {
    let path = this.#pathOf('games', id);
    const leave = (cause: string): Result<never, string> =>
      refuse(`${this.#nameOf(path)} cannot be opened, and is left as it is: ${cause}`);
    try {
      path = this.#find(id) ?? path;
      const fingerprint = fingerprintOf(path);
      const text = readFileSync(path, 'utf8');
      const attempt = parseSave(id, text);
      if (!attempt.ok)
        return attempt.reason.code === 'newer' ? leave(attempt.reason.cause) : this.#recover(id, path, text);
      // A look at the game on the board must not hide that its file has changed.
      if (!this.#seen.has(id)) this.#seen.set(id, { text, fingerprint, movedAt: attempt.value.movedAt });
      return attempt;
    } catch (error) {
      return isAbsent(error) ? this.#recover(id, path, undefined) : leave(causeOfError(error));
    }
  }

  /** As `read`, but a fault is told. */
  attempt(id: string): Attempt | undefined {
    const attempt = this.read(id);
    if (!attempt.ok) this.#tell(attempt.reason);
    return attempt.ok ? attempt.value : undefined;
  }

  /** The row of an unfinished game in the list. */
  summary(id: string): SavedGame | undefined {
    const summary = summariseSave(id, textIn(this.#pathOf('games', id)) ?? '');
    const attempt = summary ? undefined : this.attempt(id);
    return attempt ? summariseSave(id, formatSave(attempt)) : summary;
  }

  openElsewhere(): Set<string> {
    return this.#locks.heldElsewhere();
  }

  /** False if another terminal has the game. Where no lock can be written, `write` tries again. */
  claim(id: string): boolean {
    if (!this.#syncer) return !this.openElsewhere().has(id);
    // Another terminal may have played it since we did.
    if (!this.#locks.holds(id)) this.#seen.delete(id);
    try {
      return this.#locks.take(id);
    } catch {
      return true;
    }
  }

  releaseAllBut(ids: readonly string[]): void {
    this.#locks.releaseAllBut(ids);
  }

  /** Returns whether the attempt has been moved in since it was last stored. Throws if it cannot be stored. */
  write(attempt: Attempt): boolean {
    const { id } = attempt;
    if (!this.#locks.take(id)) throw new Error('the game is open in another terminal');
    const old = this.#find(id);
    const seen = this.#seen.get(id);
    const text = old && fingerprintOf(old) !== seen?.fingerprint ? readFileSync(old, 'utf8') : seen?.text;
    if (old && text !== undefined && text !== seen?.text) {
      const kept = this.#keepAside(id, old);
      this.#tell(`Something else changed the save of this game. You play on, and the other version is kept as ${kept}`);
      this.#seen.set(id, { text, fingerprint: undefined, movedAt: seen?.movedAt });
    } else if (old) this.#secure(id, old);
    this.#replace(attempt, old);
    return attempt.movedAt !== seen?.movedAt;
  }

  /** A save that has no backup yet becomes its own, since what replaces it is not on the disk at once. */
  #secure(id: string, path: string): void {
    const backups = SHELVES.map((shelf) => this.#backupOf(shelf, id));
    if (!backups.some(existsSync)) tryTo(() => inFolder(backups[0], () => linkSync(path, backups[0])));
  }

  /** The file is replaced where it lies and then moved, so that a game never has two. */
  #replace(attempt: Attempt, old: string | undefined): void {
    const { id, movedAt } = attempt;
    const text = formatSave(attempt);
    const shelf = shelfOf(attempt);
    const path = this.#pathOf(shelf, id);
    // One draft name for each save: the next write clears up what a killed one left.
    replaceFile(old ?? path, text, join(this.#folder, 'games', `${id}.draft`));
    try {
      if (old && old !== path) inFolder(path, () => renameSync(old, path));
    } finally {
      this.#seen.set(id, { text, fingerprint: fingerprintOf(path), movedAt });
      const replaces = this.#backupOf(shelf === 'games' ? 'finished' : 'games', id);
      this.#syncer?.changed(path, { path: this.#backupOf(shelf, id), text, replaces }, id);
    }
  }

  /** Takes the longest history that survives, in the backups or in what is left of the save. */
  #recover(id: string, path: string, remains: string | undefined): Result<Attempt, string> {
    const survivors = SHELVES.map((shelf) => parseSave(id, textIn(this.#backupOf(shelf, id)) ?? ''))
      .flatMap((backup) => (backup.ok ? backup.value : []))
      .concat((remains && salvageSave(id, remains, Math.floor(statSync(path).mtimeMs))) || []);
    const best = survivors.sort((a, b) => formatSave(b).length - formatSave(a).length).at(0);
    let kept: string | undefined;
    if (this.#syncer) {
      tryTo(() => {
        // The terminal that has the game will write all of it again.
        if (this.#seen.has(id) || !this.#locks.take(id)) return;
        if (remains !== undefined) kept = this.#keepAside(id, path);
        if (best) this.#replace(best, remains === undefined ? undefined : path);
        else for (const file of [path, ...SHELVES.map((shelf) => this.#backupOf(shelf, id))]) discard(file);
      });
    }
    const state = remains === undefined ? 'missing' : 'damaged';
    const fault = kept ? `its save was damaged, and is kept as ${kept}` : `${this.#nameOf(path)} was ${state}`;
    if (!best)
      return refuse(state === 'missing' ? 'That game is no longer stored' : `A game could not be recovered: ${fault}`);
    this.#tell(`A game was recovered with ${plural(best.game.moveCount, 'move')}: ${fault}`);
    return accept(best);
  }

  /** Returns the name of the copy. */
  #keepAside(id: string, path: string): string {
    for (let number = 1; ; number++) {
      const copy = join(this.#folder, 'aside', `${id}-${number}${SAVE}`);
      if (existsSync(copy)) continue;
      inFolder(copy, () => copyFileSync(path, copy));
      this.#syncer?.changed(copy);
      return this.#nameOf(copy);
    }
  }

  #nameOf(path: string): string {
    return printable(relative(this.#folder, path));
  }

  #find(id: string): string | undefined {
    return SHELVES.map((shelf) => this.#pathOf(shelf, id)).find(existsSync);
  }

  #pathOf(shelf: Shelf, id: string): string {
    return join(this.#folder, shelf, id + SAVE);
  }

  #backupOf(shelf: Shelf, id: string): string {
    return join(this.#folder, 'backups', shelf, id + BACKUP);
  }
}
