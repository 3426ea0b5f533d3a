import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

/** Some packages keep their licence in the README, or only in the heads of their source files. */
function licenceIn(folder: string, source: string): string | undefined {
  const names = readdirSync(folder);
  const file = names.find((name) => /^licen[cs]e/i.test(name));
  if (file) return readFileSync(join(folder, file), 'utf8');
  const readme = names.find((name) => /^readme/i.test(name));
  const section = readme && /^Copyright[\s\S]*/m.exec(readFileSync(join(folder, readme), 'utf8'));
  const head = /\/\*[\s\S]*?Copyright[\s\S]*?\*\//.exec(readFileSync(source, 'utf8'));
  return (section || head)?.[0];
}

/** The licence notice of each package that has code in the bundles. */
export function noticesFor(metafiles: readonly Metafile[]): string {
  const inputs = metafiles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap((output) => Object.entries(output.inputs)),
  );
  const sources = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
  const packages = new Map(
    sources.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.map((folder) => [folder, path]) ?? []),
  );
  const notices = [...packages].map(([folder, source]) => {
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    // One that ships no notice at all still names its licence and its author.
    const notice = licenceIn(folder, source) ?? (license && author && `Copyright ${author.name ?? author}`);
    if (!notice) throw new Error(`no licence notice found in ${folder}`);
    return `${name} ${version} (${license})\n\n${notice.trim()}\n`;
  });
  return ['Spider bundles these packages.\n', ...new Set(notices.sort())].join(`\n${'-'.repeat(72)}\n`);
}
