// Other keyboards, read as the US keyboard that the game's keys are named for.

/** The characters of some keys, and what a US keyboard has on those keys. */
type Layout = readonly [typed: string, us: string];

const US_LETTERS = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";

/** With the letters that only Ukrainian or only Belarusian has. Both have an і, on different keys. */
const RUSSIAN: Layout = ['йцукенгшщзхъфывапролджэячсмитьбюїў', `${US_LETTERS}]o`];
const SERBIAN: Layout = ['љњертзуиопшђасдфгхјклчћѕџцвбнм', US_LETTERS];
const MACEDONIAN: Layout = ['љњертѕуиопшѓасдфгхјклчќзџцвбнм', US_LETTERS];
/** The digit row without Shift. Belgian keyboards and French Macs have their own 6 and 8. */
const AZERTY: Layout = ['&é"\'(-è_çà§!', '123456789068'];
/** The digit row without Shift. Slovak keyboards have their own 2 and 5. */
const CZECH: Layout = ['+ěščřžýáíéľť', '123456789025'];

/** The language settles a letter that several layouts have. Bulgarian and Mongolian keyboards are not known. */
const CYRILLIC = new Map<string | undefined, readonly Layout[]>([
  ['uk', [['і', 's'], RUSSIAN]],
  ['be', [['і', 'b'], RUSSIAN]],
  ['sr', [SERBIAN]],
  ['mk', [MACEDONIAN]],
  ['bg', []],
  ['mn', []],
]);

function layoutsFor(character: string, language: string | undefined): readonly Layout[] {
  const own = language === 'fr' ? [AZERTY] : language === 'cs' || language === 'sk' ? [CZECH] : [];
  // Every keyboard has the punctuation, so only the language can make a digit of it.
  return /\p{L}/u.test(character) ? [...own, AZERTY, CZECH, ...(CYRILLIC.get(language) ?? [RUSSIAN])] : own;
}

const DIGIT = /\p{Nd}/u;

/** What an input method for Chinese, Japanese or Korean types in place of ASCII. */
const FULL_WIDTH = /[\u3000\uff01-\uff5e]/;

/** Unicode keeps each script's digits in order from 0 to 9, though one set of ten may follow straight on another. */
function valueOfDigit(digit: string): number {
  const code = digit.codePointAt(0) as number;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** The US key that a character of another keyboard or script stands for. A capital letter stays a capital. */
export function usKeyOf(character: string, language?: string): string | undefined {
  if ([...character].length !== 1) return undefined;
  if (DIGIT.test(character)) return String(valueOfDigit(character));
  if (FULL_WIDTH.test(character)) return character.normalize('NFKC');
  const small = character.toLowerCase();
  const [typed, keys] = layoutsFor(small, language).find(([typed]) => typed.includes(small)) ?? [];
  const us = typed && keys?.[typed.indexOf(small)];
  return small === character ? us : us?.toUpperCase();
}
