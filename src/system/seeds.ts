import { randomInt } from 'node:crypto';

export const randomSeed = (): string => String(randomInt(1, 1_000_000_000));
