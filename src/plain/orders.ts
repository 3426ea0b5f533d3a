import type { Action, Command, Purpose } from '../app/actions.js';
import type { Variant } from '../app/assist/queries.js';
import type { Model } from '../app/model.js';
import { choiceLabel, choicesOf, OPTIONS } from '../app/settings.js';
import type { Position } from '../game/position.js';
import { canonicalSeed } from '../game/seed.js';
import { parseSuits } from '../notation/game-file.js';
import { parseColumn, parseMove, tightenMoves } from '../notation/moves.js';
import { capitalised, listed } from '../notation/text.js';

/** What a typed line asks for. The report is made after the actions, from the model that they leave. */
export interface Instruction {
  readonly actions?: readonly Action[];
  readonly report?: (model: Model) => readonly string[];
  readonly quit?: boolean;
}

export const tell = (...lines: string[]): Instruction => ({ report: () => lines });
export const does = (kind: Command) => (): Instruction => ({ actions: [{ kind }] });

export const PAUSED = 'The game is paused. Type resume to play on.';

/** Cards are not read out while the clock is stopped. */
export const looking = (report: (position: Position, model: Model) => readonly string[]): Instruction => ({
  report: (model) =>
    model.away ? [PAUSED] : report(model.replay?.positions[model.replay.index] ?? model.attempt.game.position, model),
});

export function onColumn(text: string, order: (column: number) => Instruction): Instruction {
  const column = parseColumn(text);
  return column === undefined ? tell('Give a column from 1 to 10.') : order(column);
}

/** `new 4 suits seed hello`, `new 4 hello`, `new relaxed` or just `new`. */
export function dealOrder(rest: string, model: Model, daily: boolean): Instruction {
  const [, count, rules = '', text] =
    /^(?:([124]|one|two|four)(?: suits?)?(?: |$))?((?:(?:relaxed|open)(?: |$))*)(?:seed )?(.*)$/s.exec(rest) ?? [];
  const suits = parseSuits(count ?? '') ?? (text || daily ? 1 : model.attempt.game.start.suits);
  const variant: Variant = { suits, relaxed: rules.includes('relaxed'), open: rules.includes('open') };
  const wake: Action = { kind: 'away', away: false };
  if (daily)
    return text ? tell('Type daily, and 1, 2 or 4 for the suits.') : { actions: [wake, { kind: 'daily', variant }] };
  if (/^\d+ suits?\b/.test(text)) return tell('The suits are 1, 2 or 4.');
  const seed = text ? canonicalSeed(text) : undefined;
  return seed?.ok === false
    ? tell(`${capitalised(seed.reason)}.`)
    : { actions: [wake, { kind: 'new', variant, seed: seed?.value }] };
}

export const savedGame =
  (purpose: Purpose) =>
  (rest: string, model: Model): Instruction => {
    const id = rest ? model.savedGames[Number(rest.replace(/^game /, '')) - 1]?.id : model.attempt.id;
    if (!id) return tell('There is no such game in the list. Type games to hear it.');
    const actions: Action[] = [
      { kind: 'away', away: false },
      { kind: 'open', id, purpose },
    ];
    return purpose === 'resume' && id === model.attempt.id ? { ...tell('Playing on.'), actions } : { actions };
  };

export function setOrder(rest: string): Instruction {
  const value = rest.slice(rest.lastIndexOf(' ') + 1);
  const named = rest.slice(0, -value.length).trim();
  const option = OPTIONS.find(
    ({ label }) => named !== '' && label.toLowerCase().startsWith(named.replace('color', 'colour')),
  );
  if (!option) return tell('There is no such option. Type options to hear them.');
  const choices = choicesOf(option.name);
  const choice = choices.find((candidate) => choiceLabel(candidate) === value);
  if (choice === undefined) return tell(`${option.label} can be ${listed(choices.map(choiceLabel), 'or')}.`);
  return { ...tell(`${option.label}: ${value}.`), actions: [{ kind: 'set', change: { [option.name]: choice } }] };
}

export const inReplay =
  (order: (index: number, rest: string) => Instruction) =>
  (rest: string, { replay }: Model): Instruction =>
    replay ? order(replay.index, rest) : tell('That is for a replay. Type replay or review first.');

export const seek = (index: number): Instruction =>
  Number.isInteger(index) ? { actions: [{ kind: 'seek', index }] } : tell('Give a move number.');

export function playOut(_: string, { replay, insight }: Model): Instruction {
  if (replay) return does('play-replay')();
  return insight.suggestion?.by === 'solver'
    ? does('show')()
    : tell('There is no line to play out. Type show me first.');
}

export function moveOrder(text: string): Instruction | undefined {
  const spelled = text
    .replace(/^move /, '')
    .replace(/^(\d+)(?: to | |, ?)(\d+)/, '$1-$2')
    .replace(/^(\d+-\d+) (\d+)$/, '$1x$2');
  const move = parseMove(tightenMoves(spelled));
  if (move) return { actions: [{ kind: 'move', move }] };
  return /^\d/.test(spelled) ? tell('A move is two columns from 1 to 10, such as 3 7.') : undefined;
}
