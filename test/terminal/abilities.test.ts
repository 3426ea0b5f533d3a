import { expect, test } from 'vitest';
import { colourLevelOf, showsUnicode } from '../../src/terminal/abilities.js';

test.each([
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', CI: 'true' }, 3],
  [{ TERM: 'screen-256color' }, 2],
  [{ TERM: 'xterm' }, 1],
  [{ TERM: 'xterm', NO_COLOR: '' }, 1],
  [{ TERM: 'vt100' }, 0],
  [{ COLORTERM: 'truecolor', NO_COLOR: '1' }, 0],
])('%j has colour level %i', (env, level) => {
  expect(colourLevelOf(env, 'linux')).toBe(level);
});

test.each([
  [{ LANG: 'en_GB.UTF-8' }, true],
  [{}, true],
  [{ LANG: 'en_GB.UTF-8', LC_ALL: 'C' }, false],
  [{ LANG: 'de_DE.ISO-8859-1' }, false],
  [{ LANG: 'C.utf8', TERM: 'linux' }, false],
])('%j shows Unicode: %s', (env, shows) => {
  expect(showsUnicode(env, 'linux')).toBe(shows);
});
