import { SCORINGS } from '../game/score.js';
import { SUIT_COUNTS } from '../rules/cards.js';

export const THEMES = ['felt', 'terminal', 'contrast'] as const;
export type Theme = (typeof THEMES)[number];

const SWITCH = [false, true] as const;

/** The values that each setting can take. */
export const CHOICES = {
  theme: THEMES,
  fourColours: SWITCH,
  ascii: SWITCH,
  animation: SWITCH,
  scoring: SCORINGS,
  mouse: SWITCH,
  vimKeys: SWITCH,
  winnable: SWITCH,
  suits: SUIT_COUNTS,
} as const;

export type SettingName = keyof typeof CHOICES;
export type Settings = { readonly [Name in SettingName]: (typeof CHOICES)[Name][number] };
export type Choice = Settings[SettingName];

export const DEFAULT_SETTINGS: Settings = {
  theme: 'felt',
  fourColours: false,
  ascii: false,
  animation: true,
  scoring: 'timed',
  mouse: true,
  vimKeys: false,
  winnable: false,
  suits: 1,
};

export interface Option {
  readonly name: SettingName;
  readonly label: string;
  readonly help: string;
}

/** The settings that a player picks. `suits` only remembers the last game. */
export const OPTIONS: readonly Option[] = [
  { name: 'theme', label: 'Theme', help: "Green felt, the terminal's own colours, or high contrast." },
  { name: 'fourColours', label: 'Four colours', help: 'A colour for each suit.' },
  { name: 'ascii', label: 'ASCII', help: 'Plain letters and lines, for fonts without suits.' },
  { name: 'animation', label: 'Animation', help: 'Cards fly on a deal, a finished suit and a win.' },
  { name: 'scoring', label: 'Scoring', help: 'Timed: 20000 less 1 a second. Classic: 500 less 1 a move.' },
  { name: 'mouse', label: 'Mouse', help: 'Off lets the terminal select text as usual.' },
  { name: 'vimKeys', label: 'Vim keys', help: 'h j k l move, and the hint is on H.' },
  { name: 'winnable', label: 'Winnable deals', help: 'Random deals are those that the solver has won.' },
];

export const choicesOf = (name: SettingName): readonly Choice[] => CHOICES[name];

export const choiceLabel = (choice: Choice): string =>
  typeof choice === 'boolean' ? (choice ? 'on' : 'off') : `${choice}`;
