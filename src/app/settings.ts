import { SCORINGS } from '../game/game.js';
import { SUIT_COUNTS } from '../rules/cards.js';

interface Setting<Value> {
  readonly choices: readonly Value[];
  readonly initial: Value;
  /** One that only remembers the last game has none, and is no option. */
  readonly label: string;
  readonly help: string;
}

function oneOf<const Value>(choices: readonly Value[], label = '', help = ''): Setting<Value> {
  return { choices, initial: choices[0], label, help };
}

function onOff(label: string, help: string, initial = false): Setting<boolean> {
  return { choices: [false, true], initial, label, help };
}

export const SETTINGS = {
  theme: oneOf(['felt', 'terminal', 'contrast'], 'Theme', "Green felt, the terminal's own colours, or high contrast."),
  fourColours: onOff('Four colours', 'A colour for each suit.'),
  characters: oneOf(
    ['auto', 'ascii', 'unicode'],
    'Characters',
    'ASCII is for fonts without suits. Auto asks the terminal.',
  ),
  animation: onOff('Animation', 'Cards fly on a deal, a finished suit and a win.', true),
  scoring: oneOf(SCORINGS, 'Scoring', 'Timed: 20000 less 1 a second. Classic: 500 less 1 a move.'),
  hideScore: onOff('Hide score', 'Hides the score and the clock until the game is won.'),
  mouse: onOff('Mouse', 'Off lets the terminal select text as usual.', true),
  singleClick: onOff('Single click', 'One click sends a card to its best place.'),
  vimKeys: onOff('Vim keys', 'h j k l move. Hint is on H, and learn on L.'),
  winnable: onOff('Winnable deals', 'Random deals are those that the solver has won.'),
  tutor: onOff('Tutor', 'Holds back a bad move, and says why. Counts as a hint.'),
  showSeen: onOff('Seen cards', 'Shows face-down cards that you saw before an undo.'),
  autoPause: onOff('Auto-pause', 'Pauses when the window loses focus.'),
  suits: oneOf(SUIT_COUNTS),
  difficulty: oneOf(['any', 'easy', 'medium', 'hard']),
};

export type Settings = { readonly [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]['initial'] };
type Choice = Settings[keyof Settings];

export const SETTING_LIST: readonly (Setting<Choice> & { readonly name: keyof Settings })[] = Object.entries(
  SETTINGS,
).map(([name, setting]) => ({ ...setting, name: name as keyof Settings }));

export const DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_LIST.map(({ name, initial }) => [name, initial]),
) as Settings;

/** The settings that a player picks. */
export const OPTIONS = SETTING_LIST.filter(({ label }) => label);

export const choiceLabel = (choice: Choice): string =>
  typeof choice === 'boolean' ? (choice ? 'on' : 'off') : `${choice}`;
