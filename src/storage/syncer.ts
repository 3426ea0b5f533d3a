import { closeSync, fsyncSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { discard, inFolder, onceFree, tryTo } from './files.js';

const DELAY_MS = 400;

/** A second copy of a file. It is only ever replaced by text that is on the disk, so a power cut leaves it whole. */
interface Backup {
  readonly path: string;
  readonly text: string;
  /** An earlier backup under another name, to be removed afterwards. */
  readonly replaces?: string;
}

/** What the parts of the storage share. */
export interface Home {
  readonly folder: string;
  /** Nothing is ever written, not even a lock. */
  readonly readOnly: boolean;
  readonly syncer: Syncer;
  /** Hears of what was found damaged or changed. */
  readonly tell: (fault: string) => void;
}

interface Changed {
  readonly path: string;
  readonly backup?: Backup;
  readonly isReplaced: boolean;
}

/** Windows syncs a file only if it is open for writing, and a folder cannot be opened so. */
type Syncable = readonly [path: string, flags: 'r' | 'r+'];

/** Gets changed files onto the disk soon after, on Node's thread pool, so that no key waits for it. */
export class Syncer {
  readonly #due = new Map<string, Changed>();
  /** The replaced files whose own contents wait for `syncNow`. */
  readonly #unsynced = new Set<string>();
  readonly #knownFolders = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #round: Generator<Syncable, void, boolean> | undefined;

  /** For a file that is written once, or added to. */
  changed(path: string): void {
    this.#due.set(path, { path, isReplaced: false });
    this.#schedule();
  }

  /**
   * For a file that is replaced by renaming. Windows refuses that while the file is open, so in the background only its
   * name and its backup are synced. A later change with the same `key` takes the place of this one.
   */
  replaced(path: string, backup?: Backup, key = path): void {
    this.#due.set(key, { path, backup, isReplaced: true });
    this.#unsynced.add(path);
    this.#schedule();
  }

  /** Waits for the disk. A round that is under way is dropped, and its files are done afresh. */
  syncNow(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#round = undefined;
    const round = this.#steps([...this.#unsynced]);
    this.#unsynced.clear();
    for (let step = round.next(); !step.done; ) {
      const [path, flags] = step.value;
      const synced = tryTo(() => {
        const file = openSync(path, flags);
        try {
          fsyncSync(file);
        } finally {
          closeSync(file);
        }
      });
      step = round.next(synced);
    }
  }

  #schedule(): void {
    if (this.#due.size > 0 && !this.#round) this.#timer ??= setTimeout(() => this.#syncSoon(), DELAY_MS).unref();
  }

  async #syncSoon(): Promise<void> {
    const { open } = process.getBuiltinModule('node:fs/promises');
    const round = this.#steps([]);
    this.#timer = undefined;
    this.#round = round;
    for (let step = round.next(); !step.done; ) {
      const synced = await open(...step.value)
        .then((file) => file.sync().finally(() => file.close()))
        .then(() => true)
        .catch(() => false);
      if (this.#round !== round) return;
      step = round.next(synced);
    }
    this.#round = undefined;
    this.#schedule();
  }

  /** The order of the work, for both ways of waiting. It yields what must be synced, and is told whether it was. */
  *#steps(first: readonly string[]): Generator<Syncable, void, boolean> {
    for (const path of first) yield [path, 'r+'];
    for (const [key, changed] of [...this.#due]) {
      const { path, backup, isReplaced } = changed;
      if (!isReplaced) yield [path, 'r+'];
      // The name goes first, or a power cut could leave an old save beside a newer backup.
      yield* this.#foldersOf(path);
      if (backup) yield* this.#backUp(backup);
      if (this.#due.get(key) === changed) this.#due.delete(key);
    }
  }

  *#backUp({ path, text, replaces }: Backup): Generator<Syncable, void, boolean> {
    const draft = `${path}.draft`;
    const written = tryTo(() => inFolder(draft, () => writeFileSync(draft, text)));
    if (written && (yield [draft, 'r+']) && tryTo(() => onceFree(path, () => renameSync(draft, path)))) {
      yield* this.#foldersOf(path);
      if (replaces) discard(replaces);
    } else discard(draft);
  }

  /** A name is on the disk once its folder is. That folder may be new too, and so may those above it. */
  *#foldersOf(path: string): Generator<Syncable, void, boolean> {
    for (let folder = dirname(path); ; folder = dirname(folder)) {
      yield [folder, 'r'];
      if (this.#knownFolders.has(folder)) return;
      this.#knownFolders.add(folder);
    }
  }
}
