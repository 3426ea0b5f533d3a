// Installs the package outside the checkout, from `npm pack` and from the committed git history, and plays it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { environment, freshFolder, Pty } from './support/pty.js';

const ROOT = resolve(import.meta.dirname, '..');
const folder = freshFolder();
const npm = (cwd: string, ...args: string[]): string =>
  execFileSync('npm', [...args, '--no-audit', '--no-fund'], { cwd, encoding: 'utf8' });

async function checkInstall(name: string, ...source: string[]): Promise<void> {
  const prefix = join(folder, name);
  const home = join(prefix, 'home');
  const spider = join(prefix, 'bin/spider');
  const run = (...args: string[]): string =>
    execFileSync(spider, args, { env: environment(home), encoding: 'utf8', cwd: folder });
  npm(folder, 'install', '--global', '--prefix', prefix, ...source);
  const pty = new Pty(['--seed', '42'], { home, command: [spider] });
  // Only the worker thread can put this word in the header.
  await pty.shows('winnable');
  pty.send('dq');
  assert.equal((await pty.exited).exitCode, 0);
  assert.match(run('export'), /^moves: deal$/m);
  assert.match(run('solve', '--seeds', '1..2', '--jobs', '2'), /Won 2 of 2/);
  // npm 12 links no manual pages.
  if (Number.parseInt(npm(folder, '--version'), 10) < 12)
    assert.ok(existsSync(join(prefix, 'share/man/man1/spider.1')));
  console.log(`Installed from ${name}, it plays, saves and solves.`);
}

/** A bot's project must get the library and its types with nothing else installed. */
function checkLibrary(tarball: string): void {
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  writeFileSync(
    join(folder, 'bot.ts'),
    "import { deal, type Move, solve } from 'spider-solitaire-tui';\nconst line: readonly Move[] = solve(deal({ seed: '1', suits: 1 })).moves;\nconsole.log(line.length);\n",
  );
  npm(folder, 'install', tarball);
  const node = (...args: string[]): string => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  node(join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'bot.ts');
  // This older way of finding a package ignores `exports`.
  const node10 = ['--module', 'es2022', '--moduleResolution', 'node10', '--ignoreDeprecations', '6.0'];
  node(join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--noEmit', ...node10, 'bot.ts');
  assert.ok(Number.parseInt(node('bot.js'), 10) > 0);
  console.log('A strict TypeScript project compiles and runs against the library.');
}

// A list up to npm 11, and an object since.
const [{ filename, files }] = Object.values<{ filename: string; files: { path: string }[] }>(
  JSON.parse(npm(ROOT, 'pack', '--json', '--pack-destination', folder)),
);
const paths = files.map(({ path }) => path);
assert.deepEqual(
  paths.filter((path) => !/^(bin\/|dist\/|docs\/spider\.1$|README\.md$|LICENSE$|package\.json$)/.test(path)),
  [],
);
assert.ok(paths.includes('dist/NOTICES.txt') && paths.includes('LICENSE'));
await checkInstall('tarball', join(folder, filename));
await checkInstall('git', '--install-links', '--allow-git=all', `git+${pathToFileURL(ROOT)}`);
checkLibrary(join(folder, filename));
rmSync(folder, { recursive: true });
