import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHOICES, choicesOf, DEFAULT_SETTINGS, type SettingName, type Settings } from '../app/settings.js';
import { accept, type Result, refuse } from '../rules/result.js';
import { causeOfError, isAbsent, replaceFile } from './files.js';

const FORMAT = 1;
const NAME = 'settings.json';
const SETTING_NAMES = Object.keys(CHOICES) as SettingName[];

/** Keys that we do not know are kept, for whichever version wrote them. */
type Stored = Partial<Settings> & { readonly format: number };

function readStored(folder: string): Result<Stored, string> {
  const fault = (cause: string): Result<never, string> =>
    refuse(`${NAME} ${cause}, and is left as it is: the default settings apply, and changes are not kept`);
  try {
    const stored: Stored = JSON.parse(readFileSync(join(folder, NAME), 'utf8').replace(/^\ufeff/, ''));
    if (stored.format > FORMAT) return fault('is from a newer version of Spider');
    const wrong = SETTING_NAMES.find((name) => stored[name] !== undefined && !choicesOf(name).includes(stored[name]));
    return stored.format === FORMAT && !wrong ? accept(stored) : fault(`is damaged (${wrong ?? 'format'})`);
  } catch (error) {
    if (isAbsent(error)) return accept({ format: FORMAT });
    const malformed = error instanceof SyntaxError || error instanceof TypeError;
    return fault(malformed ? 'is damaged' : `cannot be read (${causeOfError(error)})`);
  }
}

export function readSettings(folder: string): Result<Settings, string> {
  const stored = readStored(folder);
  if (!stored.ok) return stored;
  const entries = SETTING_NAMES.map((name) => [name, stored.value[name] ?? DEFAULT_SETTINGS[name]]);
  return accept(Object.fromEntries(entries) as Settings);
}

/** Stores only what changed, so neither a flag nor a second terminal's older settings are written back. */
export function rememberSettings(folder: string, change: Partial<Settings>): void {
  const stored = readStored(folder);
  if (!stored.ok) return;
  const text = `${JSON.stringify({ ...stored.value, ...change }, undefined, 2)}\n`;
  replaceFile(join(folder, NAME), text, join(folder, `settings.${process.pid}.draft`), false);
}
