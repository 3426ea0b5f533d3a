// The folder in which a run keeps its work, so that it can go on after a stop.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';

/** A stop in the middle of the write leaves the old file whole. */
export function save(file: string, value: unknown): void {
  writeFileSync(`${file}.part`, serialize(value));
  renameSync(`${file}.part`, file);
}

export const load = <Value>(file: string): Value | undefined =>
  existsSync(file) ? deserialize(readFileSync(file)) : undefined;

/** The value in the file, which is made and stored only if an earlier run has not done so. */
export async function remembered<Value>(file: string, make: () => Promise<Value>): Promise<Value> {
  const value = load<Value>(file) ?? (await make());
  if (!existsSync(file)) save(file, value);
  return value;
}

/** A short name for anything that JSON can hold. */
export const hashOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
