import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { environment, SPIDER } from '../../scripts/support/pty.js';
import { fileIn, newHome } from '../support/home.js';

const ROOT = join(SPIDER, '../..');

/** Runs a script as if on another version of Node, which has no `getBuiltinModule`. */
function runOn(version, ...args) {
  const home = newHome();
  const pretence = `Object.defineProperty(process.versions, 'node', { value: '${version}' }); delete process.getBuiltinModule;`;
  const options = { env: environment(home), encoding: 'utf8', input: 'hint\n' };
  return spawnSync(process.execPath, ['-r', fileIn(home, pretence, 'node.cjs'), ...args], options);
}

test.each([
  ['18.20.4', SPIDER],
  ['20.18.3', SPIDER],
  ['18.20.4', join(ROOT, 'scripts/ready.js')],
])('Node %s gets one line that names 20.19 (%#)', (version, script) => {
  expect(runOn(version, script)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^.*20\.19.*\n$/),
  });
});

test('Node 21 plays, and no bundle needs what it lacks', () => {
  expect(runOn('21.0.0', SPIDER, '--seed', '42')).toMatchObject({ status: 0, stderr: '' });
  const bundles = readdirSync(join(ROOT, 'dist')).filter((name) => name.endsWith('.js'));
  expect(bundles.filter((name) => readFileSync(join(ROOT, 'dist', name)).includes('getBuiltinModule'))).toEqual([]);
});

test('tools that ignore `exports` are pointed to the same library and types', () => {
  const { main, types, exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect([{ default: main, types }, existsSync(join(ROOT, main))]).toEqual([exports['.'], true]);
});

test('a change to the bank of puzzles alone makes a new build', () => {
  const project = newHome();
  for (const name of ['scripts/ready.js', 'bin/node-version.js', 'package.json', 'tsconfig.json'])
    cpSync(join(ROOT, name), join(project, name));
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'), 'junction');
  for (const folder of ['src', 'scripts/build']) mkdirSync(join(project, folder));
  fileIn(project, '{"packages":{}}', 'package-lock.json');
  fileIn(
    project,
    "import fs from 'node:fs'; fs.cpSync('src', 'dist', { recursive: true });",
    'scripts/build/bundle.ts',
  );
  for (const bank of ['old', 'new']) {
    fileIn(project, bank, 'src/puzzles.jsonl');
    spawnSync(process.execPath, [join(project, 'scripts/ready.js')], { env: environment(project) });
    expect(readFileSync(join(project, 'dist/puzzles.jsonl'), 'utf8')).toBe(bank);
  }
});

test.each([
  ['with SPIDER_HOME', {}, { status: 0, stderr: '' }],
  [
    'without it',
    { SPIDER_HOME: '' },
    { status: 1, stderr: expect.stringMatching(/^.*no home folder.*SPIDER_HOME.*\n$/) },
  ],
])('a user who has no home folder, %s', (_, more, expected) => {
  const home = newHome();
  const homeless = `require('os').homedir = () => { throw Object.assign(new Error('ENOENT'), { code: 'ERR_SYSTEM_ERROR', syscall: 'uv_os_homedir' }); };`;
  const args = ['-r', fileIn(home, homeless, 'homeless.cjs'), SPIDER, 'stats'];
  expect(spawnSync(process.execPath, args, { env: environment(home, more), encoding: 'utf8' })).toMatchObject(expected);
});

test("the screen starts without loading the coach's weights, which only the worker needs", () => {
  const textOf = (name) => readFileSync(join(ROOT, 'dist', name), 'utf8');
  const holding = (text) =>
    readdirSync(join(ROOT, 'dist')).filter((name) => name.startsWith('spider') && textOf(name).includes(text));
  const { features } = JSON.parse(readFileSync(join(ROOT, 'src/coach/evaluation/weights.json'), 'utf8'));
  const [[screen], [weights]] = [holding('getComputedLayout'), holding(`[${features[0].slice(0, 3)},`)];
  const loaded = new Set(['spider.js', screen]);
  for (const chunk of loaded) {
    for (const [, name] of textOf(chunk).matchAll(/(?:from|import)"\.\/(spider-\w+\.js)"/g)) loaded.add(name);
  }
  expect(weights).toBeDefined();
  expect(loaded.size).toBeGreaterThan(2);
  expect(loaded).not.toContain(weights);
});
