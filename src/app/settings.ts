import { SCORINGS } from '../game/game.js';
import { SUIT_COUNTS } from '../rules/cards.js';

export const THEMES = ['felt', 'terminal', 'contrast'] as const;
export type Theme = (typeof THEMES)[number];

const SWITCH = [false, true] as const;

/** The values that each setting can take. */
export const CHOICES = {
  theme: THEMES,
  fourColours: SWITCH,
  characters: ['auto', 'ascii', 'unicode'],
  animation: SWITCH,
  scoring: SCORINGS,
  mouse: SWITCH,
  vimKeys: SWITCH,
  winnable: SWITCH,
  hideScore: SWITCH,
  singleClick: SWITCH,
  autoPause: SWITCH,
  tutor: SWITCH,
  showSeen: SWITCH,
  suits: SUIT_COUNTS,
  difficulty: ['any', 'easy', 'medium', 'hard'],
} as const;

export type SettingName = keyof typeof CHOICES;
export type Settings = { readonly [Name in SettingName]: (typeof CHOICES)[Name][number] };
export type Choice = Settings[SettingName];

export const DEFAULT_SETTINGS: Settings = {
  theme: 'felt',
  fourColours: false,
  characters: 'auto',
  animation: true,
  scoring: 'timed',
  mouse: true,
  vimKeys: false,
  winnable: false,
  hideScore: false,
  singleClick: false,
  autoPause: false,
  tutor: false,
  showSeen: false,
  suits: 1,
  difficulty: 'any',
};

export interface Option {
  readonly name: SettingName;
  readonly label: string;
  readonly help: string;
}

/** The settings that a player picks. `suits` and `difficulty` only remember the last game. */
export const OPTIONS: readonly Option[] = [
  { name: 'theme', label: 'Theme', help: "Green felt, the terminal's own colours, or high contrast." },
  { name: 'fourColours', label: 'Four colours', help: 'A colour for each suit.' },
  { name: 'characters', label: 'Characters', help: 'ASCII is for fonts without suits. Auto asks the terminal.' },
  { name: 'animation', label: 'Animation', help: 'Cards fly on a deal, a finished suit and a win.' },
  { name: 'scoring', label: 'Scoring', help: 'Timed: 20000 less 1 a second. Classic: 500 less 1 a move.' },
  { name: 'hideScore', label: 'Hide score', help: 'Hides the score and the clock until the game is won.' },
  { name: 'mouse', label: 'Mouse', help: 'Off lets the terminal select text as usual.' },
  { name: 'singleClick', label: 'Single click', help: 'One click sends a card to its best place.' },
  { name: 'vimKeys', label: 'Vim keys', help: 'h j k l move. Hint is on H, and learn on L.' },
  { name: 'winnable', label: 'Winnable deals', help: 'Random deals are those that the solver has won.' },
  { name: 'tutor', label: 'Tutor', help: 'Holds back a bad move, and says why. Counts as a hint.' },
  { name: 'showSeen', label: 'Seen cards', help: 'Shows face-down cards that you saw before an undo.' },
  { name: 'autoPause', label: 'Auto-pause', help: 'Pauses when the window loses focus.' },
];

export const choicesOf = (name: SettingName): readonly Choice[] => CHOICES[name];

export const choiceLabel = (choice: Choice): string =>
  typeof choice === 'boolean' ? (choice ? 'on' : 'off') : `${choice}`;
