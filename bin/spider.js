#!/usr/bin/env node
// CommonJS (see package.json beside this file): starting Node's module loader would slow every start.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const bundle = join(__dirname, '..', 'dist', 'spider.cjs');
const cache = join(__dirname, '..', 'dist', 'spider.cache');

if (existsSync(bundle)) {
  // The build leaves V8's compiled code beside the bundle. Another version of Node ignores it, and compiles as usual.
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const load = new Script(readFileSync(bundle, 'latin1'), { filename: bundle, cachedData }).runInThisContext();
  load(require, bundle).main(process.argv);
} else {
  console.error('spider: the game is not built yet; run "npm run build" in its folder');
  process.exitCode = 1;
}
