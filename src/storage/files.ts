import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { printable } from '../notation/text.js';

export interface Folders {
  readonly data: string;
  readonly config: string;
}

/** Not env-paths, which asks for the home folder as it loads, and so fails without one even when none is needed. */
export function foldersOf(env: NodeJS.ProcessEnv): Folders {
  if (env.SPIDER_HOME) return { data: resolve(env.SPIDER_HOME), config: resolve(env.SPIDER_HOME) };
  // A relative variable is invalid, and would scatter saves over every working folder.
  const under = (variable: string | undefined, usual: string, name = 'spider'): string =>
    join(variable && isAbsolute(variable) ? variable : join(homedir(), usual), name);
  if (process.platform === 'darwin')
    return { data: under('', 'Library/Application Support'), config: under('', 'Library/Preferences') };
  if (process.platform !== 'win32')
    return { data: under(env.XDG_DATA_HOME, '.local/share'), config: under(env.XDG_CONFIG_HOME, '.config') };
  return {
    data: under(env.LOCALAPPDATA, 'AppData/Local', 'spider/Data'),
    config: under(env.APPDATA, 'AppData/Roaming', 'spider/Config'),
  };
}

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file is in the way of the folder',
  EEXIST: 'a file is in the way of the folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'another program has the file open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'its links go round in a loop',
};

/** One short line for any error. */
export const causeOfError = (error: unknown): string =>
  CAUSES[codeOf(error) ?? ''] ?? printable(String(error instanceof Error ? error.message : error).split('\n')[0]);

export const isAbsent = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '');

/** Whether text is fit to name a file of ours. */
export const isId = (text: unknown): boolean => typeof text === 'string' && /^[\w-]{1,100}$/.test(text);

export const pause = (milliseconds: number): void =>
  void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

const BUSY_TRIES = 50;
const BUSY_PAUSE_MS = 20;

/** The files that stayed busy for a whole wait. Waiting for them at every move would freeze the game. */
const stillBusy = new Set<string>();

/** Windows refuses a file that a virus scanner or a sync tool has open. They soon let go, so this waits a second. */
export function onceFree<Value>(path: string, work: () => Value): Value {
  for (let tries = 1; ; tries++) {
    try {
      const value = work();
      stillBusy.delete(path);
      return value;
    } catch (error) {
      if (process.platform !== 'win32' || !['EPERM', 'EBUSY'].includes(codeOf(error) ?? '')) throw error;
      if (tries === BUSY_TRIES) stillBusy.add(path);
      if (stillBusy.has(path)) throw error;
      pause(BUSY_PAUSE_MS);
    }
  }
}

export const readText = (path: string): string => onceFree(path, () => readFileSync(path, 'utf8'));

/** For work that is never worth an error. Gives nothing if it fails. */
export function quietly<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The same, for work that gives nothing, such as tidying up. Returns whether it was done. */
export const tryTo = (work: () => void): boolean => quietly(() => [work()]) !== undefined;

/** For files that we can do without. */
export const textIn = (path: string): string | undefined => quietly(() => readText(path));

/** A folder that cannot be listed holds nothing that we could use. */
export const namesIn = (folder: string): string[] => quietly(() => readdirSync(folder)) ?? [];

/** The names of the files with this ending, without it. */
export const idsIn = (folder: string, ending: string): string[] =>
  namesIn(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => name.slice(0, -ending.length))
    .filter(isId);

/** Runs `write`, making the file's folder first if it turns out to be missing. */
export function inFolder(path: string, write: () => void): void {
  try {
    onceFree(path, write);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    makeFolder(dirname(path));
    onceFree(path, write);
  }
}

/** Node's own `recursive` never returns where a parent exists but refuses children with ENOENT, as /proc does. */
export function makeFolder(folder: string): void {
  const make = (): void => {
    try {
      mkdirSync(folder, 0o700);
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  };
  if (dirname(folder) !== folder) inFolder(folder, make);
}

export const discard = (path: string): void => void tryTo(() => rmSync(path, { force: true }));

/**
 * Readers see the old text or the new, never a part. Not write-file-atomic: it ignores a short write, so on a
 * nearly full disk it puts half a file in place of a whole one.
 */
export function replaceFile(path: string, text: string, draft = `${path}.${process.pid}.draft`): void {
  try {
    inFolder(draft, () => writeFileSync(draft, text));
    inFolder(path, () => renameSync(draft, path));
  } catch (error) {
    discard(draft);
    throw error;
  }
}
