/** The module is fetched here, as it is slow to load and most starts resume a game. */
export const randomSeed = (): string => String(process.getBuiltinModule('node:crypto').randomInt(1, 1_000_000_000));
