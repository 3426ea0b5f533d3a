import { viewShown } from '../app/modes/stack.js';
import { printable } from '../notation/text.js';
import { usKeyOf } from '../terminal/layouts.js';
import { boardBindings } from './board/bindings.js';
import { BINDINGS, VIM_KEYS } from './commands.js';
import { PAGES, pageCommands } from './pages/pages.js';
import { type Binding, type Reaction, runBinding, type State } from './state.js';

const isTyping = (state: State): boolean => Boolean(state.page && PAGES[state.page.name].isTyping?.(state));

/** What a key may stand for, likeliest first: itself, and itself without Caps Lock or on a US keyboard. */
function readingsOf(key: string, state: State): string[] {
  const us = usKeyOf(key, state.abilities.language) ?? key;
  const readings = [us, us.toLowerCase()];
  const vim = state.model.settings.vimKeys && !isTyping(state);
  return vim ? readings.map((reading) => VIM_KEYS.get(reading) ?? reading) : readings;
}

function answer(state: State, commands: readonly Binding[], pressed: string): Reaction | undefined {
  for (const key of readingsOf(pressed, state)) {
    const command = commands.find(({ keys }) => keys.includes(key));
    if (command) return runBinding(state, command, key);
  }
  return undefined;
}

/** These are meant to be held down, as each repeat is one more step that can be taken back. */
const REPEATING = ['left', 'right', 'up', 'down', 'page-up', 'page-down', 'backspace', 'u', 'z', 'r', '[', ']'];

/** Whether holding the key down must count as one press. */
export function actsOnce(state: State, pressed: string): boolean {
  if (isTyping(state) && [...pressed].length === 1) return false;
  const [key] = readingsOf(pressed, state);
  const { attempt, unsaved } = viewShown(state.model);
  // A wrong move can be undone, except where it is final or would spoil the first go at a puzzle.
  return /^\d$/.test(key) ? attempt.game.noUndo || unsaved === true : !REPEATING.includes(key);
}

/** Whether Esc would close a puzzle or a lesson, or lay open a game in which the next keys are final. */
export function isEscapeCostly({ model, page, held }: State): boolean {
  const { unsaved, terse } = viewShown(model);
  return !held && (page ? model.attempt.game.noUndo : unsaved === true || (model.attempt.game.noUndo && !terse));
}

/** What a key means, on whichever screen is showing. */
export function press(state: State, key: string): Reaction {
  const { page, model } = state;
  const isCharacter = [...key].length === 1;
  if (page) {
    const typed = isCharacter ? PAGES[page.name].type?.(state, key) : undefined;
    if (typed && isTyping(state)) return typed;
    return answer(state, pageCommands(state, page), key) ?? typed ?? { state };
  }
  if (model.mode.playout) return answer(state, [BINDINGS.quit], key) ?? { state, actions: [{ kind: 'cancel' }] };
  const remark = isCharacter ? `"${printable(key)}" does nothing here. Press ? for the keys.` : undefined;
  return answer(state, boardBindings(state), key) ?? { state: { ...state, remark } };
}
