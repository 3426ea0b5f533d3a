import { build } from 'esbuild';
import { defineConfig, type Plugin } from 'vitest/config';

/** These start the built game, most of them in a pseudo-terminal. */
const END_TO_END = ['test/**/*.e2e.test.ts'];

/**
 * Vitest turns every use of an import into a call of a getter, which makes a search ten times slower. So these modules,
 * behind which the searches run, are bundled with all that they import.
 */
const SEARCHES = /\/src\/(coach\/planning\/(planner|short-plans)|coach\/explaining\/reach|solver\/solve)\.ts$/;

const bundleSearches: Plugin = {
  name: 'bundle-searches',
  async load(file) {
    if (!SEARCHES.test(file)) return;
    const { outputFiles } = await build({ entryPoints: [file], bundle: true, format: 'esm', write: false });
    return outputFiles[0].text;
  },
};

const project = (name: string, include: string[], exclude: string[]) => ({
  extends: true as const,
  test: { name, include, exclude },
});

export default defineConfig({
  plugins: [bundleSearches],
  test: {
    projects: [project('quick', ['test/**/*.test.{ts,tsx}'], END_TO_END), project('e2e', END_TO_END, [])],
    setupFiles: ['test/support/setup.ts'],
    // The limits only catch a hang: no test passes or fails on speed.
    testTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 20 } },
  },
});
