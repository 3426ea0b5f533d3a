import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { DEFAULT_SETTINGS, SETTING_LIST, type Settings } from '../app/settings.js';
import { accept, type Result, refuse } from '../rules/result.js';
import { causeOfError, type Folders, isAbsent, readText, replaceFile, textIn } from './files.js';
import type { Syncer } from './syncer.js';

const FORMAT = 1;
export const SETTINGS_FILE = 'settings.json';

/** Keys that we do not know are kept, for whichever version wrote them. */
type Stored = Partial<Settings> & { readonly format: number; readonly ascii?: unknown; readonly unicode?: unknown };

const backupIn = ({ data }: Folders): string => join(data, 'backups', 'settings.bak');

/** The file's text. What a power cut leaves (nothing, zeros, or the start of the backup) stands for the backup. */
function textOfSettings(folders: Folders): string {
  const text = readText(join(folders.config, SETTINGS_FILE)).replace(/^\ufeff/, '');
  if (text.trimEnd().endsWith('}')) return text;
  const backup = textIn(backupIn(folders)) ?? `{"format":${FORMAT}}`;
  return backup.startsWith(text.replaceAll('\0', '')) ? backup : text;
}

function readStored(folders: Folders): Result<Stored, string> {
  const fault = (cause: string): Result<never, string> =>
    refuse(`${SETTINGS_FILE} ${cause}, and is left as it is: the default settings apply, and changes are not kept`);
  try {
    const stored: Stored = JSON.parse(textOfSettings(folders));
    if (stored.format > FORMAT) return fault('is from a newer version of Spider');
    const wrong = SETTING_LIST.find(
      ({ name, choices }) => stored[name] !== undefined && !choices.includes(stored[name]),
    );
    return stored.format === FORMAT && !wrong ? accept(stored) : fault(`is damaged (${wrong?.name ?? 'format'})`);
  } catch (error) {
    if (isAbsent(error)) return accept({ format: FORMAT });
    const malformed = error instanceof SyntaxError || error instanceof TypeError;
    return fault(malformed ? 'is damaged' : `cannot be read (${causeOfError(error)})`);
  }
}

export function readSettings(folders: Folders): Result<Settings, string> {
  const stored = readStored(folders);
  if (!stored.ok) return stored;
  // Earlier releases had a switch for each kind of characters.
  const { ascii, unicode } = stored.value;
  const characters = ascii === true ? 'ascii' : unicode === true ? 'unicode' : 'auto';
  const defaults = { ...DEFAULT_SETTINGS, characters };
  const entries = SETTING_LIST.map(({ name }) => [name, stored.value[name] ?? defaults[name]]);
  return accept(Object.fromEntries(entries) as Settings);
}

/** Where a chain of links ends, even if no file is there yet. */
const targetOf = (path: string): string =>
  lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    ? targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)))
    : path;

/** Stores only what changed, so neither a flag nor a second terminal's older settings are written back. */
export function rememberSettings(folders: Folders, change: Partial<Settings>, syncer: Syncer): void {
  const stored = readStored(folders);
  if (!stored.ok) return;
  const text = `${JSON.stringify({ ...stored.value, ...change }, undefined, 2)}\n`;
  const path = targetOf(join(folders.config, SETTINGS_FILE));
  replaceFile(path, text);
  syncer.replaced(path, { path: backupIn(folders), text });
}
