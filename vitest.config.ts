import { defineConfig } from 'vitest/config';
import { bundledSource, bundleForTests } from './scripts/build/tests.js';

/** These start the built game, most of them in a pseudo-terminal. */
const END_TO_END = ['test/**/*.e2e.test.ts'];

const project = (name: string, include: string[], exclude: string[]) => ({
  extends: true as const,
  test: { name, include, exclude },
});

await bundleForTests();

export default defineConfig({
  plugins: [bundledSource()],
  test: {
    projects: [project('quick', ['test/**/*.test.{ts,tsx}'], END_TO_END), project('e2e', END_TO_END, [])],
    setupFiles: ['test/support/setup.ts'],
    // Ink is loaded, and the searches are compiled, once for each worker and not for each file.
    isolate: false,
    // The limits only catch a hang: no test passes or fails on speed.
    testTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 20 } },
  },
});
