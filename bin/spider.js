#!/usr/bin/env node
// An old Node must be able to parse this file, to reach the line that says so. That rules out a top-level await.
import './node-version.js';

// Ink takes this for a wish for its developer tools.
delete process.env.DEV;
// Given fetch, Ink's layout engine loads a whole HTTP client to read its own inline WebAssembly.
delete globalThis.fetch;

import('../dist/spider.js').then(
  ({ main }) => main(process.argv),
  (error) => {
    const cause = error.code === 'ERR_MODULE_NOT_FOUND' ? 'is not built yet' : `cannot be loaded (${error.name})`;
    console.error(`spider: the game ${cause}; run "npm run build" in its folder`);
    process.exitCode = 1;
  },
);
