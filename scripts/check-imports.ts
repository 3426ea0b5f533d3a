// Fails if a folder of src/ imports from one that it may not. docs/architecture.md gives the reasons.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

const ENGINE = ['notation', 'review', 'solver', 'coach', 'search', 'game', 'rules'];

const MAY_IMPORT: Readonly<Record<string, readonly string[]>> = {
  'index.ts': ['app', ...ENGINE],
  cli: ['..', 'tui', 'plain', 'storage', 'worker', 'terminal', 'app', ...ENGINE],
  tui: ['terminal', 'app', ...ENGINE],
  plain: ['app', ...ENGINE],
  storage: ['app', ...ENGINE],
  worker: ['app', ...ENGINE],
  terminal: [],
  app: ENGINE,
  notation: ['game', 'rules'],
  review: ['solver', 'coach', 'search', 'game', 'rules'],
  solver: ['search', 'game', 'rules'],
  coach: ['search', 'rules'],
  search: ['rules'],
  game: ['rules'],
  rules: [],
};

/** Who may use what lies outside. Any other package is free to all. */
const KEPT_FOR: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^node:/, ['cli', 'tui', 'storage', 'worker', 'terminal']],
  [/^(ink|react|chalk)$/, ['tui']],
  [/^commander$/, ['cli']],
];

function mayImport(file: string, specifier: string): boolean {
  const [folder] = file.split(sep);
  if (!specifier.startsWith('.'))
    return KEPT_FOR.every(([pattern, users]) => !pattern.test(specifier) || users.includes(folder));
  const [target] = join(dirname(file), specifier).split(sep);
  return target === folder || MAY_IMPORT[folder]?.includes(target);
}

const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => /\.tsx?$/.test(name));
const faults = files.flatMap((file) =>
  [...readFileSync(join('src', file), 'utf8').matchAll(/(?:\bfrom |\bimport ?\(?)'([^']+)'/g)]
    .filter(([, specifier]) => !mayImport(file, specifier))
    .map(([, specifier]) => `src/${file} may not import ${specifier}`),
);
console.log(faults.join('\n') || `The imports of ${files.length} files run one way.`);
process.exitCode = faults.length > 0 ? 1 : 0;
