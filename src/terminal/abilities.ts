/** None, 16, 256 or true colour, numbered as chalk does. */
export type ColourLevel = 0 | 1 | 2 | 3;

const TRUE_COLOUR_PROGRAMS = ['iTerm.app', 'WezTerm', 'vscode', 'ghostty'];

/** Decided here, as chalk ignores NO_COLOR and drops all colour when CI is set. */
export function colourLevelOf(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): ColourLevel {
  const { TERM = '', COLORTERM = '', FORCE_COLOR = '' } = env;
  if (env.NO_COLOR || ['0', 'false'].includes(FORCE_COLOR)) return 0;
  if (/^[123]$/.test(FORCE_COLOR)) return Number(FORCE_COLOR) as ColourLevel;
  if (/^(dumb|vt\d+)$|-(m|mono)$/.test(TERM)) return 0;
  if (/^(truecolor|24bit)$/i.test(COLORTERM) || /direct|truecolor|kitty|ghostty|alacritty/.test(TERM)) return 3;
  if (TRUE_COLOUR_PROGRAMS.includes(env.TERM_PROGRAM ?? '') || platform === 'win32') return 3;
  return TERM.includes('256') ? 2 : 1;
}

export function showsUnicode(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): boolean {
  if (platform === 'win32') return Boolean(env.WT_SESSION || env.TERM_PROGRAM);
  // The Linux console's fonts lack rounded corners.
  if (/^(dumb|linux|vt\d+)$/.test(env.TERM ?? '')) return false;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return !locale || /utf-?8/i.test(locale);
}
