import { choiceLabel, choicesOf, OPTIONS } from '../../app/settings.js';
import type { Reaction, Stage } from '../view.js';
import { choiceRow, type Panel, paragraph, rowAfter, turned } from './panel.js';

const WIDTH = 58;

export function pressInOptions({ view, model }: Stage, row: number, key: string): Reaction {
  const next = rowAfter(key, row, OPTIONS.length);
  if (next !== undefined) return { view: { ...view, page: { kind: 'options', row: next } } };
  const by = { left: -1, right: 1, ' ': 1, enter: 1 }[key];
  const { name } = OPTIONS[row];
  return {
    view,
    actions: by ? [{ kind: 'set', change: { [name]: turned(choicesOf(name), model.settings[name], by) } }] : [],
  };
}

export function optionsPanel(stage: Stage, row: number): Panel {
  const { glyphs, bar } = stage.look;
  const rows = OPTIONS.map(({ name, label }, i) =>
    choiceRow(stage, label, choiceLabel(stage.model.settings[name]), WIDTH, i === row),
  );
  return {
    title: 'Options',
    width: WIDTH,
    lines: [...rows, [], ...paragraph(stage, OPTIONS[row].help, WIDTH, bar.faint)],
    rows: { line: 0, first: 0, count: OPTIONS.length },
    keys: [
      ['Esc', 'close'],
      [glyphs.upDown, 'row'],
      [glyphs.sideways, 'change'],
    ],
  };
}
