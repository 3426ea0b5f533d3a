import { expect, test } from 'vitest';
import { colourLevelOf, languageOf, showsUnicode } from '../../src/terminal/abilities.js';

test.each([
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', CI: 'true' }, 3],
  [{ TERM: 'screen-256color' }, 2],
  [{ TERM: 'screen.xterm-256color', COLORTERM: 'truecolor', STY: '1.pts' }, 2],
  [{ TERM: 'screen', COLORTERM: 'truecolor', TERM_PROGRAM: 'WezTerm' }, 1],
  [{ TERM: 'screen-256color', COLORTERM: 'truecolor', STY: '1.pts', TMUX: 'outside' }, 2],
  [{ TERM: 'screen-256color', COLORTERM: 'truecolor', TMUX: 'inside' }, 3],
  [{ TERM: 'foot' }, 3],
  [{ TERM: 'wezterm' }, 3],
  [{ TERM: 'xterm' }, 1],
  [{ TERM: 'xterm', NO_COLOR: '' }, 1],
  [{ TERM: 'vt100' }, 0],
  [{ COLORTERM: 'truecolor', NO_COLOR: '1' }, 0],
])('%j has colour level %i', (env, level) => {
  expect(colourLevelOf(env, 'linux')).toBe(level);
});

test.each([
  [{ LANG: 'en_GB.UTF-8' }, true],
  [{}, false],
  [{ LANG: 'en_IN' }, true],
  [{ LANG: 'sr_RS@latin' }, true],
  [{ LANG: 'de_DE@euro' }, false],
  [{ LANG: 'POSIX' }, false],
  [{ LANG: 'en_GB.UTF-8', LC_ALL: 'C' }, false],
  [{ LANG: 'de_DE.ISO-8859-1' }, false],
  [{ LANG: 'C.utf8', TERM: 'linux' }, false],
])('%j shows Unicode: %s', (env, shows) => {
  expect(showsUnicode(env, 'linux')).toBe(shows);
});

test('Windows shows Unicode, though no variable names the terminal', () => {
  expect(showsUnicode({}, 'win32')).toBe(true);
});

test('the language is that of the locale', () => {
  const languages = [{ LANG: 'cs_CZ.UTF-8' }, { LANG: 'cs_CZ', LC_ALL: 'fr_FR' }, {}].map((env) =>
    languageOf(env, 'linux'),
  );
  expect(languages).toEqual(['cs', 'fr', '']);
  expect(languageOf({}, 'win32')).toMatch(/^[a-z]{2,3}$/);
});
