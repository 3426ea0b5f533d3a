import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Attempt, outcomeOf } from '../app/play/attempt.js';
import { printable } from '../notation/text.js';
import { idsIn } from './files.js';

/** Finished games have a folder of their own, so that starting up never has to list them. */
const FOLDERS = ['games', 'finished'] as const;
type Folder = (typeof FOLDERS)[number];

const SAVE = '.spider';
const BACKUP = '.bak';

export const folderOf = (attempt: Attempt): Folder => (outcomeOf(attempt) === 'playing' ? 'games' : 'finished');

/** Where the files of each game lie. */
export class SavePaths {
  readonly #home: string;

  constructor(home: string) {
    this.#home = home;
  }

  save(folder: Folder, id: string): string {
    return join(this.#home, folder, id + SAVE);
  }

  backup(folder: Folder, id: string): string {
    return join(this.#home, 'backups', folder, id + BACKUP);
  }

  /** The saves that exist. A game has one, unless something else has put back another. */
  saves(id: string): string[] {
    return FOLDERS.map((folder) => this.save(folder, id)).filter(existsSync);
  }

  /** The backups that exist. */
  backups(id: string): string[] {
    return FOLDERS.map((folder) => this.backup(folder, id)).filter(existsSync);
  }

  /** One name for each game, so that the next write clears up what a killed one left. */
  draft(id: string): string {
    return join(this.#home, 'games', `${id}.draft`);
  }

  /** A name in `aside/` that is not taken yet. */
  aside(id: string): string {
    for (let number = 1; ; number++) {
      const path = join(this.#home, 'aside', `${id}-${number}${SAVE}`);
      if (!existsSync(path)) return path;
    }
  }

  savedIds(folder: Folder): string[] {
    return idsIn(join(this.#home, folder), SAVE);
  }

  backedUpIds(folder: Folder): string[] {
    return idsIn(join(this.#home, 'backups', folder), BACKUP);
  }

  /** A path as the player is told it. */
  nameOf(path: string): string {
    return printable(relative(this.#home, path));
  }
}
