import { CHART_MARKS, statisticsTable } from '../../app/words/statistics.js';
import { type Line, span } from '../picture.js';
import type { Stage } from '../view.js';
import { type Panel, paragraph } from './panel.js';

const WIDTH = 60;

export function statisticsPanel(stage: Stage): Panel {
  const { statistics, notice } = stage.model;
  const { bar, glyphs } = stage.look;
  const marks = CHART_MARKS[glyphs.ascii ? 'ascii' : 'unicode'];
  const lines = (statistics ? statisticsTable(statistics, marks) : []).map(
    (text, i): Line =>
      i === 0
        ? [span(text, bar.accent)]
        : text.split(marks.won).flatMap((part, n) => [span(n > 0 ? marks.won : '', bar.good), span(part, bar.plain)]),
  );
  const note = notice ? paragraph(stage, notice.text, WIDTH, bar[notice.tone]) : [];
  return { title: 'Statistics', width: WIDTH, lines: [...lines, ...note], keys: [['Esc', 'close']] };
}
