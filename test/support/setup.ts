import { beforeEach } from 'vitest';
import { reseed } from './seeded-random.cjs';

beforeEach(reseed);
