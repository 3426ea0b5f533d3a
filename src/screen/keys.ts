import type { Command } from '../app/actions.js';
import type { Control, Voice } from '../app/words/voice.js';
import { cardLabel } from '../notation/cards.js';
import { type Line, lineWidth, span } from './picture.js';
import type { Page, Scene, Stage } from './view.js';

type Does = { readonly command: Command } | { readonly page: Page['kind'] } | 'deal' | 'quit';

interface Binding {
  readonly key: string;
  readonly does: Does;
  readonly help: string;
}

const BINDINGS: readonly Binding[] = [
  { key: 'd', does: 'deal', help: 'deal' },
  { key: 'u', does: { command: 'undo' }, help: 'undo' },
  { key: 'r', does: { command: 'redo' }, help: 'redo' },
  { key: 'h', does: { command: 'hint' }, help: 'hint; again: next' },
  { key: 'f', does: { command: 'finish' }, help: 'finish the game' },
  { key: 'p', does: { page: 'pause' }, help: 'pause' },
  { key: 'w', does: { command: 'can-win' }, help: 'can I still win? *' },
  { key: 'b', does: { command: 'back' }, help: 'back to a win *' },
  { key: 's', does: { command: 'show' }, help: 'show me the win *' },
  { key: 'v', does: { command: 'review' }, help: 'review the game *' },
  { key: 'n', does: { page: 'new' }, help: 'new game' },
  { key: 'R', does: { page: 'restart' }, help: 'restart' },
  { key: 'g', does: { page: 'games' }, help: 'saved games' },
  { key: 't', does: { page: 'statistics' }, help: 'statistics' },
  { key: 'o', does: { page: 'options' }, help: 'options' },
  { key: '?', does: { page: 'help' }, help: 'help' },
  { key: 'q', does: 'quit', help: 'save and quit' },
];

const VIM_KEYS: Readonly<Record<string, string>> = { h: 'left', j: 'down', k: 'up', l: 'right', H: 'h' };

/** The key that a press stands for. */
export const meaningOf = (key: string, { model }: Stage): string =>
  model.settings.vimKeys && Object.hasOwn(VIM_KEYS, key) ? VIM_KEYS[key] : key;

/** The key to press, which differs where vim has taken the usual one. */
export const keyFor = (key: string, { model }: Stage): string => (model.settings.vimKeys && key === 'h' ? 'H' : key);

/** The one table that both binds the letter keys and lists them in the help. */
export const bindingsOn = (stage: Stage): Binding[] =>
  BINDINGS.map((binding) => ({ ...binding, key: keyFor(binding.key, stage) }));

export const bindingOf = (key: string): Binding | undefined => BINDINGS.find((binding) => binding.key === key);

export function voiceOn(stage: Stage): Voice {
  const controls: Record<Control, string> = {
    undo: 'u',
    redo: 'r',
    deal: 'd',
    hint: keyFor('h', stage),
    accept: 'Enter',
    finish: 'f',
    back: 'b',
    show: 's',
    review: 'v',
    restart: 'R',
    new: 'n',
    games: 'g',
    'take-over': 'Enter',
  };
  return {
    card: (card) => cardLabel(card, stage.look.glyphs.ascii),
    verb: 'press',
    controls,
    stop: 'any key stops it',
  };
}

/** A key's name, and what it does here. */
export type KeyHint = readonly [name: string, does: string];

const NAMED_KEYS: Readonly<Record<string, string>> = { Enter: 'enter', Esc: 'escape', Space: ' ' };

/** A line of keys, each of which can also be clicked. Those that do not fit are left out, from the end. */
export function keyLine({ look }: Stage, hints: readonly KeyHint[], x: number, y: number, width: number): Scene {
  const parts = hints.map(
    ([name, does]): Line => [span(` ${name}`, look.bar.accent), span(` ${does} `, look.bar.faint)],
  );
  const placed = parts
    .map((line, i) => ({ line, name: hints[i][0], x: x + lineWidth(parts.slice(0, i).flat()), width: lineWidth(line) }))
    .filter((part) => part.x + part.width <= x + width);
  return {
    sprites: placed.map((part) => ({ x: part.x, y, lines: [part.line] })),
    zones: placed
      .filter(({ name }) => NAMED_KEYS[name] || /^\D$/.test(name))
      .map(({ name, ...place }) => ({
        x: place.x,
        y,
        width: place.width,
        height: 1,
        target: { kind: 'key', key: NAMED_KEYS[name] ?? name },
      })),
  };
}
