import { readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Attempt, outcomeOf } from '../app/play/attempt.js';
import type { SavedGame } from '../app/records/results.js';
import { printable } from '../notation/text.js';
import { type Result, refuse } from '../rules/result.js';
import { causeOfError, inFolder, isAbsent, namesIn, replaceFile } from './files.js';
import { Locks } from './locks.js';
import { formatSave, movedAtOf, parseSave, summariseSave } from './save-file.js';

/** Finished games lie apart, so that starting up never has to list them. */
const SHELVES = ['games', 'finished'] as const;
type Shelf = (typeof SHELVES)[number];

const SUFFIX = '.spider';

export const isId = (text: string): boolean => /^[\w-]{1,100}$/.test(text);

/** Tells whether a file is still the one that we last read or wrote. */
function fingerprintOf(path: string): string | undefined {
  const stat = statSync(path, { throwIfNoEntry: false });
  return stat && `${stat.ino} ${stat.size} ${stat.mtimeMs}`;
}

/** The saved games, one file each. */
export class Saves {
  readonly #folder: string;
  readonly #locks: Locks;
  readonly #fingerprints = new Map<string, string | undefined>();
  /** Where an attempt is saved instead, because its own file turned out not to be ours any more. */
  readonly #copies = new Map<string, string>();

  constructor(folder: string) {
    this.#folder = folder;
    this.#locks = new Locks(join(folder, 'locks'));
  }

  /** The ids on the shelf of unfinished games, latest first. Files that give no date come first, to be noticed. */
  unfinishedIds(): string[] {
    const ids = namesIn(join(this.#folder, 'games'))
      .filter((name) => name.endsWith(SUFFIX))
      .map((name) => name.slice(0, -SUFFIX.length))
      .filter(isId);
    const dateOf = (id: string): number => {
      try {
        return movedAtOf(readFileSync(this.#pathOf('games', id), 'latin1')) || Number.MAX_SAFE_INTEGER;
      } catch {
        return Number.MAX_SAFE_INTEGER;
      }
    };
    return ids
      .map((id) => ({ id, date: dateOf(id) }))
      .sort((a, b) => b.date - a.date)
      .map(({ id }) => id);
  }

  read(id: string): Result<Attempt, string> {
    return this.#open(id, (bytes, fingerprint) => {
      const attempt = parseSave(id, bytes);
      if (attempt.ok) this.#fingerprints.set(id, fingerprint);
      return attempt;
    });
  }

  summary(id: string): Result<SavedGame, string> {
    return this.#open(id, (bytes) => summariseSave(id, bytes));
  }

  openElsewhere(): Set<string> {
    return this.#locks.heldElsewhere();
  }

  /** False if another terminal has the game. Where no lock can be written, `write` tries again. */
  claim(id: string): boolean {
    try {
      return this.#locks.take(id);
    } catch {
      return true;
    }
  }

  releaseAllBut(ids: readonly string[]): void {
    this.#locks.releaseAllBut(ids.map((id) => this.#copies.get(id) ?? id));
  }

  /** Throws if the attempt cannot be stored. `flush` also waits for the disk, which is too slow for every move. */
  write(attempt: Attempt, flush: boolean): void {
    const id = this.#ownId(attempt.id);
    const path = this.#pathOf(outcomeOf(attempt) === 'playing' ? 'games' : 'finished', id);
    const old = this.#find(id);
    // One draft name for each save: the next write clears up what a killed one left.
    replaceFile(old ?? path, formatSave(attempt), join(this.#folder, 'games', `${id}.draft`), flush);
    this.#fingerprints.set(id, fingerprintOf(old ?? path));
    if (old && old !== path) inFolder(path, () => renameSync(old, path));
  }

  #ownId(original: string): string {
    for (
      let id = this.#copies.get(original) ?? original;
      ;
      id = `${original.slice(0, 80)}-${Date.now().toString(36)}`
    ) {
      if (!this.#locks.take(id)) continue;
      const path = this.#find(id);
      if (path && fingerprintOf(path) !== this.#fingerprints.get(id)) continue;
      if (id !== original) this.#copies.set(original, id);
      return id;
    }
  }

  #open<Value>(
    id: string,
    read: (bytes: Uint8Array, fingerprint?: string) => Result<Value, string>,
  ): Result<Value, string> {
    let path = this.#pathOf('games', id);
    const fault = (cause: string): Result<never, string> =>
      refuse(`${printable(path.slice(this.#folder.length + 1))} cannot be opened, and is left as it is: ${cause}`);
    try {
      path = this.#find(id) ?? path;
      const fingerprint = fingerprintOf(path);
      const value = read(readFileSync(path), fingerprint);
      if (value.ok) return value;
      return fault(value.reason.includes('newer version') ? value.reason : `it is damaged (${value.reason})`);
    } catch (error) {
      return isAbsent(error) ? refuse('That game is no longer stored') : fault(causeOfError(error));
    }
  }

  #find(id: string): string | undefined {
    return SHELVES.map((shelf) => this.#pathOf(shelf, id)).find(fingerprintOf);
  }

  #pathOf(shelf: Shelf, id: string): string {
    return join(this.#folder, shelf, id + SUFFIX);
  }
}
