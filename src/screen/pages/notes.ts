import { scoreIn, secondsOf } from '../../app/play/attempt.js';
import { clockText, describeRecords, describeWin, seedText, shareLine } from '../../app/words/figures.js';
import { suitLabel } from '../../notation/cards.js';
import { plural } from '../../notation/text.js';
import { type Line, lineWidth, type Style, span } from '../picture.js';
import type { Stage } from '../view.js';
import { type Panel, paragraph } from './panel.js';

const WIDTH = 56;

const middle = ({ look }: Stage, line: Line): Line => [
  span(' '.repeat(Math.max(0, (WIDTH - lineWidth(line)) >> 1)), look.bar.plain),
  ...line,
];

const centredText = (stage: Stage, text: string, style?: Style): Line[] =>
  paragraph(stage, text, WIDTH, style).map((line) => middle(stage, line));

function figures(stage: Stage): Line {
  const { attempt, settings } = stage.model;
  const { faint, strong } = stage.look.bar;
  return middle(stage, [
    ...[span('Score ', faint), span(`${scoreIn(attempt, settings.scoring)}`, strong)],
    ...[span('    Moves ', faint), span(`${attempt.game.moveCount}`, strong)],
    ...[span('    Time ', faint), span(clockText(secondsOf(attempt)), strong)],
  ]);
}

export function pausePanel(stage: Stage): Panel {
  const { seed, start } = stage.model.attempt.game;
  const deal = centredText(stage, `${plural(start.suits, 'suit')}, ${seedText(seed)}`, stage.look.bar.faint);
  const lines = [...centredText(stage, 'The clock is stopped and the cards are hidden.'), [], figures(stage), ...deal];
  return {
    title: 'Paused',
    width: WIDTH,
    lines,
    keys: [
      ['p', 'play on'],
      ['q', 'quit'],
    ],
  };
}

export function restartPanel(stage: Stage): Panel {
  const text =
    'Restart this deal from its first move? This try counts as given up, and can still be resumed with {games}.';
  return {
    title: 'Restart',
    width: WIDTH,
    lines: paragraph(stage, text, WIDTH),
    keys: [
      ['y', 'restart'],
      ['Esc', 'play on'],
    ],
  };
}

export function winPanel(stage: Stage): Panel {
  const { model, look } = stage;
  const suits = model.attempt.game.position.finished.map((suit) => suitLabel(suit, look.glyphs.ascii));
  const flank = (half: readonly string[]): string => (look.glyphs.ascii ? '* * * *' : half.join(' '));
  const banner = [
    span(flank(suits.slice(0, 4)), look.bar.accent),
    span('   You won!   ', look.bar.strong),
    span(flank(suits.slice(4)), look.bar.accent),
  ];
  const records = describeRecords(model);
  return {
    title: 'Spider',
    width: WIDTH,
    lines: [
      middle(stage, banner),
      [],
      figures(stage),
      ...(records ? centredText(stage, records, look.bar.good) : []),
      [],
      ...describeWin(model).flatMap((text) => centredText(stage, text)),
      [],
      ...centredText(stage, shareLine(model.attempt), look.bar.faint),
    ],
    keys: [['Enter', 'new game']],
  };
}
