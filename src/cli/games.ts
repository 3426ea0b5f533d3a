import { createReadStream } from 'node:fs';
import type { Variant } from '../app/assist/queries.js';
import { dealGame } from '../app/play/starting.js';
import { DEFAULT_SETTINGS, type Settings } from '../app/settings.js';
import { dealKpat } from '../game/deal.js';
import type { Game } from '../game/game.js';
import { randomSeed } from '../game/seed.js';
import { MOST_BYTES } from '../notation/game-file.js';
import { printable } from '../notation/text.js';
import type { Move } from '../rules/moves.js';
import { causeOfError, foldersOf } from '../storage/files.js';
import { Storage } from '../storage/storage.js';
import { type DealFlags, namedSeed, variantOf } from './options.js';
import { Failure, misuse, warn } from './output.js';

/** Stops just past the limit, so that an endless file is refused as quickly as a large one. */
async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_BYTES) break;
  }
  return Buffer.concat(chunks);
}

export async function gameInFile(file: string): Promise<Game> {
  const name = file === '-' ? 'standard input' : printable(file);
  const bytes = await readBytes(file).catch((error: unknown) => {
    throw misuse(`cannot read ${name}: ${causeOfError(error)}`);
  });
  // The readers of other encodings and of XML are large.
  const { parseGame } = await import('../notation/read-file.js');
  const game = parseGame(bytes);
  if (!game.ok) throw misuse(`${name}: ${game.reason}`);
  return game.value;
}

/** Reads what is stored without changing it, and names any file that is damaged. */
export function fromStorage<Value>(read: (storage: Storage) => Value): Value {
  const storage = new Storage(foldersOf(process.env), true);
  const value = read(storage);
  for (const fault of storage.takeFaults()) warn(fault);
  return value;
}

export function latestGame(): Game {
  const attempt = fromStorage((storage) => storage.latest());
  if (!attempt) throw new Failure('there is no saved game yet: a game is saved from its first move', 1);
  return attempt.game;
}

interface NewDeal {
  readonly game: Game;
  readonly proof?: readonly Move[];
  /** What the seed was drawn for, unless the deal was named. */
  readonly difficulty?: Settings['difficulty'];
}

/** The deal that the flags ask for. The settings fill in what they leave open, but never swap a deal that is named. */
export async function dealFor(flags: DealFlags, settings: Settings = DEFAULT_SETTINGS): Promise<NewDeal> {
  const variant = variantOf(flags, settings.suits);
  if (flags.kpat) return { game: dealKpat({ ...variant, kpat: flags.kpat }) };
  const seed = namedSeed(flags);
  if (seed !== undefined) return { game: dealGame({ ...variant, seed }) };
  const { difficulty = settings.difficulty, winnable = settings.winnable } = flags;
  if (difficulty === 'any' && !winnable)
    return { game: dealGame({ ...variant, seed: randomSeed() }), difficulty: flags.difficulty };
  const { drawDeal } = await import('../worker/tasks.js');
  const { deal, proof } = drawDeal({ variant, difficulty });
  return { game: dealGame(deal), proof, difficulty };
}

export const newDeal = (variant: Variant, seed: string | undefined, winnable?: boolean): Promise<NewDeal> =>
  dealFor({ ...variant, seed, winnable });
