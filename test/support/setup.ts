import chalk from 'chalk';
import { beforeEach } from 'vitest';
import { reseed } from './seeded-random.cjs';

beforeEach(reseed);

// Test files share a worker, so the colours of one test's screen would reach the next test.
beforeEach(() => {
  chalk.level = 0;
});
