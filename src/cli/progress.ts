const CELLS = 24;

const canRedraw = (): boolean => process.stderr.isTTY && process.env.TERM !== 'dumb';

/** One line on standard error, when that is a terminal. It is wiped before anything else is printed. */
export function showProgress(fraction: number, label: string): void {
  if (!canRedraw()) return;
  const bar = '#'.repeat(Math.floor(Math.min(1, fraction) * CELLS)).padEnd(CELLS, '-');
  process.stderr.write(`\r${`[${bar}] ${label}`.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
}

export function wipeProgress(): void {
  if (canRedraw()) process.stderr.write('\r\x1b[K');
}
