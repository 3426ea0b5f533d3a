// Where the saves lie, and in which order they were played.
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Attempt, outcomeOf } from '../app/play/attempt.js';
import type { SavedGame } from '../app/records/results.js';
import { printable } from '../notation/text.js';
import { idsIn, isId, replaceFile, textIn, tryTo } from './files.js';
import type { Home } from './syncer.js';

/** Finished games have a folder of their own, so that starting up never has to list them. */
const FOLDERS = ['games', 'finished'] as const;
type Folder = (typeof FOLDERS)[number];

/** A game has a save and a backup. */
const KINDS = { save: { under: '', ending: '.spider' }, backup: { under: 'backups', ending: '.bak' } };
type Kind = keyof typeof KINDS;

export const folderOf = (attempt: Attempt): Folder => (outcomeOf(attempt) === 'playing' ? 'games' : 'finished');

/** Where the files of each game lie. */
export class SavePaths {
  readonly #home: string;

  constructor(home: string) {
    this.#home = home;
  }

  file(kind: Kind, folder: Folder, id: string): string {
    return join(this.#home, KINDS[kind].under, folder, id + KINDS[kind].ending);
  }

  /** A game has one file of a kind, unless something else has put back another. */
  existing(kind: Kind, id: string): string[] {
    return FOLDERS.map((folder) => this.file(kind, folder, id)).filter(existsSync);
  }

  ids(kind: Kind, folder: Folder): string[] {
    return idsIn(join(this.#home, KINDS[kind].under, folder), KINDS[kind].ending);
  }

  /** One name for each game, so that the next write clears up what a killed one left. */
  draft(id: string): string {
    return join(this.#home, 'games', `${id}.draft`);
  }

  /** A name in `aside/` that is not taken yet. */
  aside(id: string): string {
    for (let number = 1; ; number++) {
      const path = join(this.#home, 'aside', `${id}-${number}${KINDS.save.ending}`);
      if (!existsSync(path)) return path;
    }
  }

  /** A path as the player is told it. */
  nameOf(path: string): string {
    return printable(relative(this.#home, path));
  }
}

const REMEMBERED = 100;

/** The order in which games were last moved in. Their dates cannot tell, since a clock can be wrong by years. */
const RECENT_FILE = 'recent.txt';

/** The games last moved in, by any terminal, latest first. */
export const readRecentIds = ({ folder }: Home): string[] =>
  textIn(join(folder, RECENT_FILE))?.split('\n').filter(isId) ?? [];

/** If this fails, the dates are still there to go by. */
export function markRecent(home: Home, id: string): void {
  const before = readRecentIds(home);
  if (before[0] === id) return;
  const path = join(home.folder, RECENT_FILE);
  const ids = [id, ...before.filter((other) => other !== id)].slice(0, REMEMBERED);
  if (tryTo(() => replaceFile(path, `${ids.join('\n')}\n`))) home.syncer.replaced(path);
}

/** Games that were not moved in here, such as those copied in, take their place by date. */
export function latestFirst(home: Home, games: readonly SavedGame[]): SavedGame[] {
  const dates = new Map(games.map(({ id, movedAt }) => [id, movedAt]));
  const corrected = new Map<string, number>();
  const now = Date.now();
  let earliest = now + 1;
  for (const id of readRecentIds(home)) {
    const date = dates.get(id);
    if (date === undefined) continue;
    earliest = Math.min(date, earliest - 1);
    corrected.set(id, earliest);
  }
  const dateOf = ({ id, movedAt }: SavedGame): number => corrected.get(id) ?? (movedAt > now ? earliest - 1 : movedAt);
  return games.toSorted((a, b) => dateOf(b) - dateOf(a) || b.movedAt - a.movedAt);
}
