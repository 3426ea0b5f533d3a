import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const inFolder = (folder) => readdirSync(folder, { recursive: true }).map((name) => `/${folder}/${name}`);
const FILES = [
  ...readdirSync('.').map((name) => `/${name}`),
  ...'.ci bin dist docs scripts src test'.split(' ').flatMap(inFolder),
];

/** What the game stores in the player's home is not part of the project. */
const STORED = /^(settings\.json|(games|finished|backups|aside|practice|locks)\/)/;

/** The project's files and folders that a page names in code. A page may leave out the start of a path. */
function pathsIn(text) {
  const code = [...text.matchAll(/```[\s\S]*?```|`[^`]+`/g)].flatMap(([span]) => span.split(/[\s`]+/));
  const isPath = (word) => /^[\w.][\w./-]*(\.(tsx?|js|json|md)|\/)$|^(src|scripts|test|docs|bin)\/[\w./-]+$/.test(word);
  return code.filter((word) => isPath(word) && !STORED.test(word)).map((word) => word.replace(/\/$/, ''));
}

test.each(PAGES)('every path and link in %s exists', (page) => {
  const text = readFileSync(page, 'utf8');
  const links = [...text.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) => join(dirname(page), link));
  expect(links.filter((link) => !existsSync(link))).toEqual([]);
  expect(pathsIn(text).filter((path) => !FILES.some((file) => file.endsWith(`/${path}`)))).toEqual([]);
});

test('paths are found in spans and in blocks of code', () => {
  expect(pathsIn('`app/effects.ts`, `tui/`, `3 7` and\n```sh\nnpx tsx scripts/gone --all\n```')).toEqual([
    'app/effects.ts',
    'tui',
    'scripts/gone',
  ]);
});
