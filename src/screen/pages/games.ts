import type { Purpose } from '../../app/actions.js';
import type { SavedGame } from '../../app/records/results.js';
import { clockText, OUTCOME_NAMES } from '../../app/words/figures.js';
import { dailySeed } from '../../game/seed.js';
import { printable } from '../../notation/text.js';
import { span } from '../picture.js';
import { padded, shortened } from '../text.js';
import type { Reaction, Stage } from '../view.js';
import { closed, listRow, type Panel, paragraph, rowAfter } from './panel.js';

const WIDTH = 70;
const PURPOSES: Readonly<Record<string, Purpose>> = {
  enter: 'resume',
  ' ': 'resume',
  r: 'replay',
  v: 'replay',
  x: 'give-up',
};

export function pressInGames(stage: Stage, row: number, key: string): Reaction {
  const { view, model } = stage;
  const next = rowAfter(key, row, model.savedGames.length);
  if (next !== undefined) return { view: { ...view, page: { kind: 'games', row: next } } };
  const game = model.savedGames[row];
  const purpose = PURPOSES[key];
  if (!game || !purpose) return { view };
  const open = { kind: 'open', id: game.id, purpose } as const;
  return purpose === 'give-up'
    ? { view, actions: [open, { kind: 'saved-games' }] }
    : { view: closed(stage), actions: [open] };
}

const columns = (date: string, suits: string, seed: string, moves: string, time: string, state: string): string =>
  `${date.padEnd(12)}${suits.padEnd(7)}${padded(shortened(seed, 18), 19)}${moves.padStart(6)}${time.padStart(9)}  ${state}`;

function describe({ model }: Stage, game: SavedGame): string {
  const here = game.id === model.attempt.id && game.outcome === 'playing';
  const state = game.openElsewhere ? 'in use' : here ? 'on the board' : OUTCOME_NAMES[game.outcome];
  return columns(
    dailySeed(new Date(game.movedAt)),
    `${game.suits}`,
    printable(game.seed ?? '-'),
    `${game.moves}`,
    clockText(game.seconds),
    state,
  );
}

export function gamesPanel(stage: Stage, row: number): Panel {
  const { model, look, size } = stage;
  const { savedGames, notice } = model;
  const note = notice ? [[], ...paragraph(stage, notice.text, WIDTH, look.bar[notice.tone]).slice(0, 3)] : [];
  const room = size.height - 10;
  const first = row - (row % room);
  const rows = savedGames
    .slice(first, first + room)
    .map((game, i) => listRow(stage, describe(stage, game), WIDTH, first + i === row));
  const heading = [span(`  ${columns('Date', 'Suits', 'Seed', 'Moves', 'Time', '')}`, look.bar.faint)];
  return {
    title: savedGames.length > room ? `Saved games, ${row + 1} of ${savedGames.length}` : 'Saved games',
    width: WIDTH,
    lines: [
      ...(rows.length > 0
        ? [heading, ...rows]
        : paragraph(stage, 'None yet. A game is saved from its first move.', WIDTH)),
      ...note,
    ],
    rows: { line: 1, first, count: rows.length },
    keys: [
      ['Enter', 'resume'],
      ['r', 'replay'],
      ['x', 'give up'],
      ['Esc', 'close'],
    ],
  };
}
