import { playoutOf } from '../app/mode.js';
import { attemptShown } from '../app/model.js';
import { printable } from '../notation/text.js';
import { usKeyOf } from '../terminal/layouts.js';
import { boardCommands } from './board/bindings.js';
import { COMMANDS, VIM_KEYS } from './commands.js';
import { PAGES, pageCommands } from './pages/pages.js';
import { type Command, type Reaction, runCommand, type State } from './state.js';

/** What a key may stand for, likeliest first: itself, and itself without Caps Lock or on a US keyboard. */
function readingsOf(key: string, state: State): string[] {
  const { model, page } = state;
  const us = usKeyOf(key, state.abilities.language) ?? key;
  const readings = [us, us.toLowerCase()];
  const vim = model.settings.vimKeys && !(page && PAGES[page.name].isTyping?.(state));
  return vim ? readings.map((reading) => VIM_KEYS.get(reading) ?? reading) : readings;
}

function commandFor(state: State, commands: readonly Command[], pressed: string): [Command, string] | undefined {
  for (const key of readingsOf(pressed, state)) {
    const command = commands.find(({ keys }) => keys.includes(key));
    if (command) return [command, key];
  }
  return undefined;
}

function answer(state: State, commands: readonly Command[], pressed: string): Reaction | undefined {
  const [command, key] = commandFor(state, commands, pressed) ?? [];
  return command && key ? runCommand(state, command, key) : undefined;
}

/** Whether holding the key down must count as one press, because its repeats would do harm. */
export function actsOnce(state: State, key: string): boolean {
  const { page } = state;
  const [command] = commandFor(state, page ? pageCommands(state, page) : boardCommands(state), key) ?? [];
  return command?.once === 'always' || (command?.once === 'without-undo' && attemptShown(state.model).game.noUndo);
}

/** What a key means, on whichever screen is showing. */
export function press(state: State, key: string): Reaction {
  const { page, model } = state;
  const isCharacter = [...key].length === 1;
  if (page) {
    const { type, isTyping } = PAGES[page.name];
    const typed = isCharacter ? type?.(state, key) : undefined;
    return (
      (isTyping?.(state) ? typed : undefined) ?? answer(state, pageCommands(state, page), key) ?? typed ?? { state }
    );
  }
  if (playoutOf(model.mode)) return answer(state, [COMMANDS.quit], key) ?? { state, actions: [{ kind: 'cancel' }] };
  const name = isCharacter
    ? `"${printable(key)}"`
    : key.startsWith('alt-')
      ? `Alt+${printable(key.slice(4))}`
      : undefined;
  const remark = name && `${name} does nothing here. Press ? for the keys.`;
  return answer(state, boardCommands(state), key) ?? { state: { ...state, remark } };
}
