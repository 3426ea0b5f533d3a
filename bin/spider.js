#!/usr/bin/env node
const bundle = new URL('../dist/spider.js', import.meta.url);

// Ink takes this for a wish for its developer tools.
delete process.env.DEV;
// Given fetch, Ink's layout engine loads a whole HTTP client to read its own inline WebAssembly.
delete globalThis.fetch;

if (process.getBuiltinModule('node:fs').existsSync(bundle)) {
  const { main } = await import(bundle.href);
  main(process.argv);
} else {
  console.error('spider: the game is not built yet; run "npm run build" in its folder');
  process.exitCode = 1;
}
