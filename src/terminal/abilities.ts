/** None, 16, 256 or true colour, numbered as chalk does. */
type ColourLevel = 0 | 1 | 2 | 3;

export interface Abilities {
  readonly colours: ColourLevel;
  readonly unicode: boolean;
  /** It settles a character that two keyboard layouts have on different keys. */
  readonly language?: string;
}

const TRUE_COLOUR_TERMS = /direct|truecolor|kitty|ghostty|alacritty|wezterm|contour|^foot/;
const TRUE_COLOUR_PROGRAMS = ['iTerm.app', 'WezTerm', 'vscode', 'ghostty'];

/** tmux may call itself screen too, but it turns true colour into whatever the terminal outside can show. */
const inGnuScreen = ({ TERM = '', STY, TMUX }: NodeJS.ProcessEnv): boolean =>
  STY ? !TERM.startsWith('tmux') : TERM.startsWith('screen') && !TMUX;

/** Decided here, as chalk ignores NO_COLOR and drops all colour when CI is set. */
export function colourLevelOf(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): ColourLevel {
  const { TERM = '', COLORTERM = '', FORCE_COLOR = '' } = env;
  if (env.NO_COLOR || ['0', 'false'].includes(FORCE_COLOR)) return 0;
  if (/^[123]$/.test(FORCE_COLOR)) return Number(FORCE_COLOR) as ColourLevel;
  if (/^(dumb|vt\d+)$|-(m|mono)$/.test(TERM)) return 0;
  const indexed = TERM.includes('256') ? 2 : 1;
  // GNU screen garbles true colour, yet passes on the variables of the terminal that it was started from.
  if (inGnuScreen(env)) return indexed;
  if (/^(truecolor|24bit)$/i.test(COLORTERM) || TRUE_COLOUR_TERMS.test(TERM)) return 3;
  if (TRUE_COLOUR_PROGRAMS.includes(env.TERM_PROGRAM ?? '') || platform === 'win32') return 3;
  return indexed;
}

/** The locale that decides how text is encoded, such as `cs_CZ.UTF-8`. */
const localeOf = (env: NodeJS.ProcessEnv): string => env.LC_ALL || env.LC_CTYPE || env.LANG || '';

/** A first guess. Where it is yes, the terminal is then asked how wide it draws a suit, which a wrong encoding gives away. */
export function showsUnicode(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): boolean {
  // Node writes to any Windows console in Unicode, whatever its code page.
  if (platform === 'win32') return true;
  // The Linux console's fonts lack rounded corners.
  if (/^(dumb|linux|vt\d+)$/.test(env.TERM ?? '')) return false;
  // Many locales that name no encoding, such as en_IN, are UTF-8.
  return /utf-?8|^[a-z]{2,3}_[a-z]{2}(@(?!euro)\w+)?$/i.test(localeOf(env));
}

/** The player's language, such as `cs`. Windows does not put it in the environment, and Intl is slow to start. */
export const languageOf = (env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string =>
  (platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : localeOf(env)).split(/[-_.]/)[0];

/** Consoles have no alternate screen, and GNU screen has it turned off at first. */
export const mayLackAlternateScreen = (env: NodeJS.ProcessEnv): boolean =>
  inGnuScreen(env) || /^(linux|vt\d|ansi|cons|sun)/.test(env.TERM ?? '');
