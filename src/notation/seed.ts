// The value of a `seed` field. Any text can be a seed, so punctuation that is part of one is written inside quotes.
import { canonicalSeed, spellSeed } from '../game/seed.js';
import { type Result, refuse } from '../rules/result.js';
import { excerpt, withoutInvisibles } from './text.js';

/** Far longer than any seed with its comment, and short enough for these patterns to be quick. */
const LONGEST_VALUE = 2000;

const QUOTED = /^(?:"((?:[^"\\]|\\.)*)"|['‘`]([^'’`]*)['’`]|[“„«]([^“”»]*)[“”»])[\s,;.]*(?:#.*|\/\/.*)?$/;

/** A # straight after a number starts a comment too, but not one inside a word such as `c#`. */
const COMMENT = /\s(?:#|\/\/).*$|(?<=^#?\d+)#.*$/;

/** A note or another field on the seed's line: `42 (hard)`, `42, suits: 4`, `42 4 suits`, or a quote left open. */
const MORE_THAN_A_SEED =
  /^\d+[\s,;]*(\(|relaxed$|open$)|[\s,;](suits?|rules?|moves?)\s?[:=\d]|[\s,;]([1-4]|one|two|three|four)[ -]?suits?\b|^["“]|["”]$/i;

/** The seed that a typed value means, without the quotes, the comment or the punctuation around it. */
export function readSeed(value: string): Result<string, string> {
  if (value.length > LONGEST_VALUE) return canonicalSeed(value);
  const visible = withoutInvisibles(value).trim();
  const [quoted, escaped, single, curly] = QUOTED.exec(value) ?? QUOTED.exec(visible) ?? [];
  if (quoted) return canonicalSeed(escaped?.replace(/\\(["\\])/g, '$1') ?? single ?? curly);
  const bare = visible.replace(COMMENT, '').replace(/^[\s,;]+|[\s,;]+$|(?<=^#?\d+)\.$/g, '');
  if (!MORE_THAN_A_SEED.test(bare)) return canonicalSeed(bare);
  return refuse(`${excerpt(bare)} looks like more than a seed: give each key a line, or put the seed in quotes`);
}

/** The value that `readSeed` turns back into this seed. */
export function formatSeed(seed: string): string {
  const spelled = spellSeed(seed);
  const read = readSeed(spelled);
  return read.ok && read.value === seed ? spelled : JSON.stringify(spelled);
}
