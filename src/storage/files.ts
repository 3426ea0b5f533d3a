import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import envPaths from 'env-paths';
import { printable } from '../notation/text.js';

export interface Folders {
  readonly data: string;
  readonly config: string;
}

export function foldersOf(env: NodeJS.ProcessEnv): Folders {
  if (env.SPIDER_HOME) return { data: resolve(env.SPIDER_HOME), config: resolve(env.SPIDER_HOME) };
  const { data, config } = envPaths('spider', { suffix: '' });
  return { data, config };
}

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file is in the way of the folder',
  EEXIST: 'a file is in the way of the folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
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

/** A folder that cannot be listed holds nothing that we could use. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Runs `write`, making the file's folder first if it turns out to be missing. */
export function inFolder(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    makeFolder(dirname(path));
    write();
  }
}

/** Node's own `recursive` never returns where a parent exists but refuses children with ENOENT, as /proc does. */
function makeFolder(folder: string): void {
  const make = (): void => {
    try {
      mkdirSync(folder);
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  };
  if (dirname(folder) !== folder) inFolder(folder, make);
}

/** Tidying up is never worth an error. */
export function discard(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {}
}

/**
 * Readers see the old text or the new, never a part. Not write-file-atomic: it ignores a short write, so on a
 * nearly full disk it puts half a file in place of a whole one.
 */
export function replaceFile(path: string, text: string, draft: string, flush: boolean): void {
  try {
    inFolder(draft, () => writeFileSync(draft, text, { flush }));
    inFolder(path, () => renameSync(draft, path));
  } catch (error) {
    discard(draft);
    throw error;
  }
}
