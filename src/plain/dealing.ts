// The words that may follow `new` and `daily`, in any order.
import type { DealRequest } from '../app/play/deals.js';
import { SETTINGS, type Settings } from '../app/settings.js';
import { canonicalSeed, parseKpatNumber } from '../game/deal.js';
import { parseSuits } from '../notation/game-file.js';
import { listed } from '../notation/text.js';
import { SUIT_COUNTS } from '../rules/cards.js';
import { accept, type Result, refuse } from '../rules/result.js';

const COUNT = '\\d+|one|two|three|four';

/** Each named group is one thing that can be said of a deal. The last takes any word that is left. */
const PHRASE = new RegExp(
  `(?:(?:with|and|at) (?=seed|kpat|relaxed|open|no.?undo|(?:${COUNT}).?suit))?(?:${[
    '(?:seed:? )?"(?<quoted>[^"]*)"',
    'seed:? (?<seed>\\S+?)',
    'kpat:? (?<kpat>\\S+?)',
    `(?<suits>${COUNT})[ -]?suits?`,
    `suits?:? (?<count>${COUNT})`,
    `(?:difficulty:? )?(?<difficulty>${SETTINGS.difficulty.choices.join('|')})`,
    '(?<rule>relaxed|open|no[ -]?undo|standard)',
    '(?<word>\\S+?)',
  ].join('|')}),?(?: |$)`,
  'g',
);

const FILLER = /^(?:a|an|game|deal|random|please)$/;
const KEYWORD = /^(?:seed|suits?|kpat|difficulty):?$/;

/** By the names of the groups in `PHRASE`. */
type Phrase = Partial<Record<string, string>>;

/** A word that means nothing else is a seed, or carries on the seed just before it. */
function findSuitsAndSeeds(phrases: readonly Phrase[]): { counts: string[]; seeds: string[] } {
  const counts = phrases.flatMap(({ suits, count }) => suits ?? count ?? []);
  const namesSuits = counts.length > 0;
  const seeds: string[] = [];
  let inSeed = false;
  for (const { quoted, seed = quoted, word } of phrases) {
    const before = seeds.length;
    if (seed !== undefined) seeds.push(seed);
    if (word && inSeed) seeds.push(`${seeds.pop()} ${word}`);
    else if (word && !namesSuits && parseSuits(word)) counts.push(word);
    else if (word && !FILLER.test(word)) seeds.push(word);
    const grew: boolean = seeds.length > before || (inSeed && word !== undefined);
    // A number or a quotation is a whole seed.
    inSeed = grew && quoted === undefined && !/^(?:pysol:\S*|[\d-]+)$/.test(seeds[seeds.length - 1]);
  }
  return { counts, seeds };
}

/** What the words say of a deal. The app decides what that means. */
export function parseDeal(text: string, daily = false): Result<DealRequest, string> {
  const phrases = [...text.matchAll(PHRASE)].map(({ groups }): Phrase => groups ?? {});
  const said = (group: string): string[] => phrases.flatMap((phrase) => phrase[group] ?? []);
  const [rules, difficulties, kpats] = ['rule', 'difficulty', 'kpat'].map(said);
  const { counts, seeds } = findSuitsAndSeeds(phrases);
  const names = seeds.length + kpats.length;
  if (names > 1) return refuse('that names more than one deal. Put a seed of several words in quotes');
  if (counts.length > 1 || difficulties.length > 1) return refuse('give the suits and the difficulty once each');
  if (seeds.some((seed) => KEYWORD.test(seed))) return refuse(`a value must follow ${seeds[0]}`);
  const difficulty = difficulties[0] as Settings['difficulty'] | undefined;
  if ((daily || names > 0) && difficulty)
    return refuse('only a random deal has a difficulty. Put a seed of several words in quotes');
  const suits = counts.length > 0 ? parseSuits(counts[0]) : undefined;
  if (counts.length > 0 && !suits) return refuse(`the suits are ${listed(SUIT_COUNTS, 'or')}`);
  const has = (rule: string): boolean | undefined =>
    rules.length > 0 ? rules.some((each) => each.endsWith(rule)) : undefined;
  const request = { suits, relaxed: has('relaxed'), open: has('open'), noUndo: has('undo'), daily, difficulty };
  if (kpats.length > 0) {
    const kpat = parseKpatNumber(kpats[0]);
    return kpat.ok ? accept({ ...request, kpat: kpat.value }) : kpat;
  }
  if (seeds.length === 0) return accept(request);
  const seed = canonicalSeed(seeds[0]);
  return seed.ok ? accept({ ...request, seed: seed.value }) : seed;
}
