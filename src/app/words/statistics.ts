import { plural } from '../../notation/text.js';
import { SUIT_COUNTS } from '../../rules/cards.js';
import type { Outcome } from '../play/attempt.js';
import type { Statistics } from '../records/statistics.js';
import { clockText, describeDaily, FIGURES } from './figures.js';

/** The statistics as lines of a table, with a chart of the recent games in the marks given. */
export function statisticsTable(statistics: Statistics, marks: Readonly<Record<Outcome, string>>): string[] {
  const row = (label: string, values: readonly unknown[]): string =>
    label.padEnd(20) + values.map((value) => String(value ?? '-').padStart(13)).join('');
  const chart = SUIT_COUNTS.map((suits) => {
    const games = statistics.suits[suits].recent.map((outcome) => marks[outcome]).join(' ');
    return `Recent, ${plural(suits, 'suit')}`.padEnd(20) + (games || 'no games yet');
  });
  return [
    row(
      '',
      SUIT_COUNTS.map((suits) => plural(suits, 'suit')),
    ),
    ...FIGURES.map(([label, figure]) =>
      row(
        label,
        SUIT_COUNTS.map((suits) => figure(statistics.suits[suits], clockText)),
      ),
    ),
    '',
    ...chart,
    `${''.padEnd(20)}${marks.won} won   ${marks.playing} unfinished   ${marks['given-up']} given up`,
    '',
    describeDaily(statistics),
  ];
}

export const CHART_MARKS = {
  unicode: { won: '▇', playing: '▃', 'given-up': '▁' },
  ascii: { won: '#', playing: '-', 'given-up': '_' },
} as const;
