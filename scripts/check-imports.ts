// Fails if a folder of src/ imports from one that it may not, or if files import each other in a circle.
// docs/architecture.md gives the reasons.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

const ENGINE = ['course', 'notation', 'review', 'solver', 'coach', 'search', 'game', 'rules'];

const MAY_IMPORT: Readonly<Record<string, readonly string[]>> = {
  'index.ts': ['app', ...ENGINE],
  cli: ['..', 'tui', 'plain', 'storage', 'worker', 'terminal', 'app', ...ENGINE],
  tui: ['terminal', 'app', ...ENGINE],
  plain: ['app', ...ENGINE],
  storage: ['app', ...ENGINE],
  worker: ['app', ...ENGINE],
  terminal: [],
  app: ENGINE,
  course: ['notation', 'review', 'coach', 'search', 'game', 'rules'],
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

/** Imports of types and dynamic imports count too. */
const imports = new Map(
  files.map((file) => {
    const found = readFileSync(join('src', file), 'utf8').matchAll(/(?:\bfrom |\bimport ?\(?)'([^']+)'/g);
    return [file, [...found].map(([, specifier]) => specifier)];
  }),
);

const withoutEnding = (path: string): string => path.replace(/\.[jt]sx?$/, '');
const fileNamed = new Map(files.map((file) => [withoutEnding(file), file]));
const visited = new Set<string>();

/** A depth-first search, in which a file that is met again on the path to itself closes a circle. */
function circlesFrom(file: string, path: readonly string[] = []): string[] {
  if (path.includes(file)) return [`a circle of imports: ${[...path.slice(path.indexOf(file)), file].join(' > ')}`];
  if (visited.has(file)) return [];
  visited.add(file);
  return (imports.get(file) ?? [])
    .filter((specifier) => specifier.startsWith('.'))
    .flatMap((specifier) => fileNamed.get(withoutEnding(join(dirname(file), specifier))) ?? [])
    .flatMap((target) => circlesFrom(target, [...path, file]));
}

const faults = [...imports].flatMap(([file, specifiers]) => [
  ...specifiers.filter((name) => !mayImport(file, name)).map((name) => `src/${file} may not import ${name}`),
  ...circlesFrom(file),
]);
console.log(faults.join('\n') || `The imports of ${files.length} files run one way, with no circle.`);
process.exitCode = faults.length > 0 ? 1 : 0;
