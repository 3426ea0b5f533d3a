import { RULES, TIPS } from '../../app/words/rules.js';
import { bindingsOn } from '../keys.js';
import { type Line, span } from '../picture.js';
import type { Stage } from '../view.js';
import { type Panel, paragraph } from './panel.js';

const WIDTH = 74;
const LETTER_ROWS = 6;

export function helpPanel(stage: Stage): Panel {
  const { glyphs, bar } = stage.look;
  const entry = (key: string, help: string, keyWidth: number, width: number): Line => [
    span(key.padEnd(keyWidth), bar.accent),
    span(help.padEnd(width - keyWidth), bar.plain),
  ];
  const moving = [
    [glyphs.ascii ? 'Arrows' : `${glyphs.sideways} ${glyphs.upDown}`, 'choose a column; take more or fewer cards'],
    ['Enter Space', 'pick up, put down; twice: to the best place. Esc puts back'],
    ['1-9 0', 'the same on that column: 3 7 moves from column 3 to 7'],
    ['Mouse', 'click and click, drag, double-click, or click the stock'],
    ['+ ++', 'marks a column that takes the held cards; in their suit'],
  ];
  const letters = bindingsOn(stage);
  const letterRows = Array.from({ length: LETTER_ROWS }, (_, row) =>
    letters.filter((_, i) => i % LETTER_ROWS === row).flatMap(({ key, help }) => entry(key, help, 3, 24)),
  );
  return {
    title: 'How to play',
    width: WIDTH,
    lines: [
      ...RULES.flatMap((rule) => paragraph(stage, rule, WIDTH)),
      [],
      ...moving.map(([key, help]) => entry(key, help, 13, WIDTH)),
      [],
      ...letterRows,
      [span('* sees the hidden cards, and marks the game as helped', bar.faint)],
      [],
      ...TIPS.map((tip): Line => [span('Tip  ', bar.good), span(tip, bar.plain)]),
    ],
    keys: [
      ['Esc', 'close'],
      ['Ctrl-Z', 'suspend'],
      ['Ctrl-L', 'redraw'],
    ],
  };
}
