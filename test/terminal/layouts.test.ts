import { expect, test } from 'vitest';
import { usKeyOf } from '../../src/terminal/layouts.js';

const read = (typed, language) => [...typed].map((character) => usKeyOf(character, language) ?? '?').join('');

test.each([
  ['вгкрацимытзпещйьусфяхъ', 'ru', 'durhfwbvsnpgtoqmecaz[]'],
  ['КВХі', 'en', 'RD[?'],
  ['ів', 'uk', 'sd'],
  ['ів', 'be', 'bd'],
  ['вдухз', 'sr', 'vduhy'],
  ['вдухз', 'mk', 'vduhz'],
  ['вд', 'bg', '??'],
  ['&é"\'(-è_çà', 'fr', '1234567890'],
  ['§!', 'fr', '68'],
  ['É\'-!&"(_+', 'en', '2????????'],
  ['+ěščřžýáíé', 'cs', '1234567890'],
  ['+ľščťžýáíé', 'sk', '1234567890'],
  ['ĚÉ-§!', 'cs', '20???'],
  ['ěščřžýáíé', 'en', '234567892'],
  ['４１ｄＲ［\u3000', 'ja', '41dR[ '],
  ['²½四Ⅳ④', 'en', '?????'],
])('%s, in the language %s, lies where a US keyboard has %s', (typed, language, us) => {
  expect(read(typed, language)).toBe(us);
});

test('the decimal digits of every script are read by their value', () => {
  const spelt = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) => (9876543210).toLocaleString('en', { numberingSystem, useGrouping: false }))
    .filter((digits) => /^\p{Nd}+$/u.test(digits));
  expect(spelt.length).toBeGreaterThan(50);
  expect(new Set(spelt.map((digits) => read(digits)))).toEqual(new Set(['9876543210']));
});

test('other keys have no US key', () => {
  expect(['d', 'ß', 'left', 'f1', 'йц', ''].filter((key) => usKeyOf(key))).toEqual([]);
});
