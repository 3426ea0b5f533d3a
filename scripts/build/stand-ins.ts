import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';

/** Each module that the bundle replaces: how it is imported, and by whom. Its stand-in says why. */
const REPLACED: Readonly<Record<string, readonly [specifier: RegExp, importer: RegExp]>> = {
  'ansi-tokenize': [/^@alcalzone\/ansi-tokenize$/, /[\\/]ink[\\/]build[\\/]output\.js$/],
  'string-width': [/^string-width$/, /node_modules/],
};

export const STAND_INS = Object.keys(REPLACED);

/** These rely on Ink's exact version, which is pinned. The build fails if one of them replaces nothing. */
export const standIns = (names: readonly string[]): Plugin => ({
  name: 'stand-ins',
  setup(build) {
    const unmatched = new Set(names);
    for (const name of names) {
      const [filter, importers] = REPLACED[name];
      build.onResolve({ filter }, ({ importer }) => {
        if (!importers.test(importer)) return undefined;
        unmatched.delete(name);
        return { path: fileURLToPath(new URL(`stand-ins/${name}.ts`, import.meta.url)) };
      });
    }
    build.onEnd(() => ({ errors: [...unmatched].map((name) => ({ text: `the stand-in ${name} replaces nothing` })) }));
  },
});
