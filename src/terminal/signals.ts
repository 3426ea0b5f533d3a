import { constants } from 'node:os';

/**
 * The signals that end a process unless it listens; a name that the platform lacks is never raised. SIGSEGV, SIGBUS,
 * SIGFPE and SIGILL are left out: after a real one no JavaScript can run, and a listener would turn the crash into a hang.
 */
const ENDINGS: readonly NodeJS.Signals[] = [
  'SIGTERM',
  'SIGHUP',
  'SIGINT',
  'SIGQUIT',
  'SIGBREAK',
  'SIGUSR2',
  'SIGALRM',
  'SIGVTALRM',
  'SIGXCPU',
  'SIGABRT',
  'SIGTRAP',
  'SIGSYS',
  'SIGIO',
  'SIGPWR',
  'SIGSTKFLT',
  // V8's profiler takes its samples with this one.
  ...(process.execArgv.some((flag) => /^--(cpu-prof|prof|inspect)/.test(flag)) ? [] : (['SIGPROF'] as const)),
];

const HOW_TO_RETURN = 'Spider is suspended. Type fg to come back (or Enter, if there is no prompt).\n';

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
  // A file that grows past its limit is a failed save, but Ink makes this signal fatal unless someone else listens.
  process.on('SIGXFSZ', () => {});
}

/**
 * Calls `leave` before the process is stopped and `enter` when it goes on. Returns what Ctrl-Z must call in raw mode,
 * where the terminal no longer sends the signal itself. Windows has no job control, so there it does nothing.
 */
export function onSuspend(leave: () => void, enter: () => void): () => void {
  if (process.platform === 'win32') return () => {};
  const stop = (target: number): void => {
    leave();
    if (process.stderr.isTTY) process.stderr.write(HOW_TO_RETURN);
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
