import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { codeOf, discard, inFolder, namesIn, pause, quietly } from './files.js';

const TRIES = 4;
const UNKNOWN = '0';

/** On Linux, the tick at which a process started. It sets apart two processes that had one pid. */
function birthOf(pid: number): string {
  const stat = quietly(() => readFileSync(`/proc/${pid}/stat`, 'latin1'));
  if (stat === undefined) return UNKNOWN;
  const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return state === 'Z' ? 'dead' : fields[18];
}

/** Start times are given in whole seconds, and some disks date a file only to two. */
const SLACK_MS = 3000;

const startTimes = new Map<number, number>();

/** When a process started, asked of the system's own tool. That is slow, so it is asked once. NaN if it does not tell. */
function startTimeOf(pid: number): number {
  const creation = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CreationDate`;
  // Given a bare name, Windows would run a program of that name in the current folder.
  const powerShell = `${process.env.SystemRoot || 'C:\\Windows'}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
  const [tool, ...args] =
    process.platform === 'win32'
      ? [powerShell, '-NoProfile', '-Command', `${creation}.ToUniversalTime().ToString('r')`]
      : ['ps', '-o', 'lstart=', '-p', `${pid}`];
  if (!startTimes.has(pid)) {
    const { spawnSync } = process.getBuiltinModule('node:child_process');
    const env = { ...process.env, LC_ALL: 'C', TZ: 'UTC' };
    const { stdout } = spawnSync(tool, args, { env, encoding: 'utf8', timeout: 5000, windowsHide: true });
    startTimes.set(pid, stdout ? Date.parse(stdout.replace(/( GMT)?\s*$/, ' GMT')) : Number.NaN);
  }
  return startTimes.get(pid) as number;
}

function isHeld(path: string, pid: number, birth: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return false;
  }
  const current = birthOf(pid);
  if (current !== UNKNOWN) return current === birth;
  // A process that started after the lock was made has only been given its owner's old id.
  const madeAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return madeAt > Date.now() - uptime() * 1000 && !(startTimeOf(pid) > madeAt + SLACK_MS);
}

/**
 * Which process plays which save. Each writes an empty file named `id.pid.birth.lock`, then looks for rivals.
 * Nobody ever takes over another's file, so two that find a stale lock at once cannot both win.
 */
export class Locks {
  readonly #folder: string;
  readonly #owner = `${process.pid}.${birthOf(process.pid)}`;
  readonly #held = new Set<string>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** The ids that other, living processes hold. */
  heldElsewhere(removeStale = false): Set<string> {
    const ids = new Set<string>();
    for (const name of namesIn(this.#folder)) {
      const [, id, pid, birth] = /^([\w-]+)\.([1-9]\d*)\.(\d+)\.lock$/.exec(name) ?? [];
      if (!id || `${pid}.${birth}` === this.#owner) continue;
      const path = join(this.#folder, name);
      if (isHeld(path, Number(pid), birth)) ids.add(id);
      else if (removeStale) discard(path);
    }
    return ids;
  }

  /** False if another process has the save. Throws if the lock cannot be written. */
  take(id: string): boolean {
    const path = this.#pathOf(id);
    for (let tries = 0; tries < TRIES && !this.#held.has(id); tries++) {
      if (tries > 0) pause(1 + Math.random() * 10);
      if (this.heldElsewhere(true).has(id)) continue;
      inFolder(path, () => writeFileSync(path, ''));
      if (this.heldElsewhere().has(id)) discard(path);
      else this.#held.add(id);
    }
    return this.#held.has(id);
  }

  holds(id: string): boolean {
    return this.#held.has(id);
  }

  releaseAllBut(kept: readonly string[]): void {
    for (const id of this.#held) {
      if (kept.includes(id)) continue;
      discard(this.#pathOf(id));
      this.#held.delete(id);
    }
  }

  #pathOf(id: string): string {
    return join(this.#folder, `${id}.${this.#owner}.lock`);
  }
}
