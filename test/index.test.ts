import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../src/index.js';

const example = (page, language) => readFileSync(page, 'utf8').split(`\`\`\`${language}\n`)[1].split('```')[0];

test('the example in the docs runs against the built library, and wins', () => {
  const output = execFileSync(process.execPath, ['--input-type=module'], { input: example('docs/library.md', 'js') });
  expect(library.isWon(library.parseGame(output).value)).toBe(true);
});

test('the game file in the docs opens and can be won', () => {
  expect(library.solve(library.parseGame(example('docs/files.md', '')).value).status).toBe('won');
});

test('the exports are those promised, and Ink is not among what they load', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'deal formatGame formatMove hint isWon legalMoves parseGame parseMove reduce solve visibleTable',
  );
  expect(readFileSync('dist/index.js', 'utf8')).not.toMatch(/node_modules\/(ink|react)\//);
});

test('deal takes a seed as the command does, and refuses a bad one', () => {
  expect(library.deal({ seed: ' #042', suits: 2 })).toEqual(library.deal({ seed: '42', suits: 2 }));
  expect(() => library.deal({ seed: '', suits: 2 })).toThrow(RangeError);
  expect(() => library.deal({ seed: '1', suits: 3 })).toThrow(RangeError);
});
