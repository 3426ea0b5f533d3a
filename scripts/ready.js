// Installs and builds whatever is missing or stale. Plain JavaScript, as it runs before anything is installed.
import '../bin/node-version.js';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Says nothing on standard output, which may be a game file or the JSON of `npm pack`. */
function run(doing, command, ...args) {
  console.error(`${doing}...`);
  const stdio = ['ignore', 2, 2];
  // On Windows npm is a batch file, which only a shell runs, and Node warns when a shell is given a list of arguments.
  const { status } =
    command === 'npm'
      ? spawnSync([command, ...args].join(' '), { stdio, shell: true })
      : spawnSync(command, args, { stdio });
  if (status === 0) return;
  console.error(`${doing} failed.`);
  process.exit(1);
}

const isInstalled = () =>
  Object.entries(readJson('package-lock.json').packages).every(([path, { version, optional }]) => {
    const manifest = join(path, 'package.json');
    return path === '' || optional || (existsSync(manifest) && readJson(manifest).version === version);
  });

function hashOfSources() {
  const inFolder = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.(tsx?|jsonl?)$/.test(name))
      .map((name) => join(folder, name));
  const paths = [
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    ...inFolder('src'),
    ...inFolder('scripts/build'),
  ];
  const hash = createHash('sha256');
  for (const path of paths.sort()) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

if (!isInstalled()) {
  // A global install from git runs this with npm's global settings, and without the development packages.
  const here = ['--global=false', '--location=project', '--prefix', '.', '--include=dev', '--dry-run=false'];
  run('Installing packages', 'npm', 'ci', ...here, '--ignore-scripts', '--no-audit', '--no-fund');
}

/** The built files are named too, so that a build which has lost one is made again. */
const stampOf = (sources) => [sources, ...readdirSync('dist').filter((name) => /\.js(onl)?$/.test(name))].join('\n');

const sources = hashOfSources();
if (!existsSync('dist/stamp') || readFileSync('dist/stamp', 'utf8') !== stampOf(sources)) {
  run('Building Spider', process.execPath, '--import', 'tsx', 'scripts/build/bundle.ts');
  writeFileSync('dist/stamp', stampOf(sources));
}

if (process.argv.includes('--types') && !existsSync('dist/types/index.d.ts')) {
  run(
    'Writing the types',
    process.execPath,
    'node_modules/typescript/bin/tsc',
    '-p',
    'scripts/build/tsconfig.types.json',
  );
}
