// The solver's figures. Each section is bundled and run in a process of its own, as the product is.
//
//   npx tsx scripts/bench/solver.ts [SECTION [COUNT]] [--baseline FILE]
//
// For `speed`, FILE is a module whose `solve({ tableau, stock }, seconds)` returns `{ status, moves }`. For `versus` and
// `versus-cpu` it is the dist/index.js of another build.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';

const QUICK_RUN = [['speed', '100'], ['cold'], ['short', '5'], ['memory']];

const near = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const { positionals: asked, values } = parseArgs({ allowPositionals: true, options: { baseline: { type: 'string' } } });
const folder = mkdtempSync(join(tmpdir(), 'spider-bench-'));
const outfile = join(folder, 'sections.cjs');
try {
  buildSync({ entryPoints: [near('solver-sections.ts')], bundle: true, minifySyntax: true, platform: 'node', outfile });
  for (const section of asked.length > 0 ? [asked] : QUICK_RUN) {
    const { status } = spawnSync(process.execPath, [outfile, values.baseline ?? '', ...section], { stdio: 'inherit' });
    if (status !== 0) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
