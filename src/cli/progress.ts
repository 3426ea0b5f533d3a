const CELLS = 24;

/** One line on standard error, when that is a terminal. It is wiped before anything else is printed. */
export function showProgress(fraction: number, label: string): void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
  const bar = '#'.repeat(Math.floor(Math.min(1, fraction) * CELLS)).padEnd(CELLS, '-');
  process.stderr.write(`\r${`[${bar}] ${label}`.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
}

export function wipeProgress(): void {
  if (process.stderr.isTTY && process.env.TERM !== 'dumb') process.stderr.write('\r\x1b[K');
}
