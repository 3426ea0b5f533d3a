import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limits only catch a hang: no test passes or fails on speed.
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    testTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 20 } },
  },
});
