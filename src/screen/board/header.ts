import { scoreIn, secondsOf } from '../../app/play/attempt.js';
import { clockText, seedText } from '../../app/words/figures.js';
import { plural } from '../../notation/text.js';
import { type Line, lineWidth, span, spriteOf } from '../picture.js';
import { shortened, widthOf } from '../text.js';
import type { Scene, Stage } from '../view.js';

function figuresOf({ model, look }: Stage): Line {
  const { attempt, replay, settings } = model;
  const { faint, strong, good } = look.bar;
  const figure = (name: string, value: string | number): Line => [span(`  ${name}`, faint), span(`${value}`, strong)];
  if (replay) return figure('Moves ', `${replay.index} of ${replay.moves.length}`);
  return [
    ...(model.proof ? [span(`  winnable${look.glyphs.tick}`, good)] : []),
    ...figure('Score ', scoreIn(attempt, settings.scoring)),
    ...figure('Moves ', attempt.game.moveCount),
    ...figure('', clockText(secondsOf(attempt))),
  ];
}

/** The seed is the last thing to give way when the line is short of room. */
export function drawHeader(stage: Stage): Scene {
  const { model, look, size } = stage;
  const { seed, start } = model.replay?.game ?? model.attempt.game;
  const figures = figuresOf(stage);
  const room = size.width - 2 - lineWidth(figures);
  const dot = ` ${look.glyphs.dot} `;
  const title = model.replay ? (model.replay.review ? 'Review' : 'Replay') : 'Spider';
  const deal = plural(start.suits, 'suit') + dot + seedText(seed);
  const name =
    widthOf(title + dot + deal) <= room
      ? [span(title, look.bar.accent), span(dot + deal, look.bar.plain)]
      : [span(shortened(widthOf(deal) <= room ? deal : seedText(seed), room), look.bar.plain)];
  const filler = span(' '.repeat(room - lineWidth(name)), look.bar.plain);
  return {
    sprites: [spriteOf(0, 0, span(' ', look.bar.plain), ...name, filler, ...figures, span(' ', look.bar.plain))],
  };
}
