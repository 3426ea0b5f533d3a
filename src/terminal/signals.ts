import { constants } from 'node:os';

const ENDINGS = ['SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT'] as const;

/** Ends the process as the signal would have. After a hang-up, `process.exit` would abort Node 20 instead. */
export function dieOf(signal: NodeJS.Signals): void {
  process.removeAllListeners(signal);
  try {
    process.kill(process.pid, signal);
  } catch {
    // Windows can raise few signals.
    process.exit(128 + constants.signals[signal]);
  }
}

export function onEnding(end: (signal: NodeJS.Signals) => void): void {
  for (const signal of ENDINGS) process.on(signal, () => end(signal));
}

/**
 * Calls `leave` before the process is stopped and `enter` when it goes on. Returns what Ctrl-Z must call in raw mode,
 * where the terminal no longer sends the signal itself. Windows has no job control, so there it does nothing.
 */
export function onSuspend(leave: () => void, enter: () => void): () => void {
  if (process.platform === 'win32') return () => {};
  const stop = (target: number): void => {
    leave();
    process.off('SIGTSTP', stopSelf);
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', stopSelf);
  };
  const stopSelf = (): void => stop(process.pid);
  process.on('SIGTSTP', stopSelf);
  process.on('SIGCONT', enter);
  // The whole group, or a parent such as npm would keep the shell waiting.
  return () => stop(0);
}
