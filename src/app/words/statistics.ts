import { LESSONS } from '../../coach/explaining/lessons.js';
import { plural } from '../../notation/text.js';
import { SUIT_COUNTS, type SuitCount } from '../../rules/cards.js';
import type { Outcome } from '../play/attempt.js';
import type { Statistics, SuitStatistics } from '../records/statistics.js';
import { clockText, describeDaily, OUTCOME_NAMES } from './figures.js';
import { percent } from './review.js';

/** How often the coach, which never undoes, wins a random deal. docs/coach.md has the method. */
const COACH_RATES: Readonly<Record<SuitCount, number>> = { 1: 0.97, 2: 0.88, 3: 0.78, 4: 0.62 };

const LESSONS_SHOWN = 3;

export const RESET_QUESTION = 'Start the statistics afresh? The old ones are kept in a file.';

type Time = (seconds: number) => string;
type Figure = readonly [label: string, value: (of: SuitStatistics, time: Time) => string | number | null];

const TALLIES: readonly Figure[] = [
  ['Played', (of) => of.played],
  ['Won', (of) => of.won],
  ['In hand', (of) => of.inHand || null],
  ['Win rate', (of) => (of.played > of.inHand ? percent(of.won / (of.played - of.inHand)) : null)],
];

const FIGURES: readonly Figure[] = [
  ['Streak', (of) => of.streak],
  ['Best streak', (of) => of.bestStreak],
  ['Best time', (of, time) => (of.bestSeconds === null ? null : time(of.bestSeconds))],
  ['Fewest moves', (of) => of.fewestMoves],
  ['Best timed score', (of) => of.bestTimedScore],
  ['Best classic score', (of) => of.bestClassicScore],
  ['Wins without undo', (of) => of.winsWithoutUndo],
  ['Wins with hints', (of) => of.winsWithHints || null],
  ['Recent accuracy', (of) => of.accuracy],
  ['Kept apart, won', (of) => (of.apart.played > 0 ? `${of.apart.won} of ${of.apart.played}` : null)],
];

interface StatisticsRow {
  readonly label: string;
  /** One for each of `SUIT_COUNTS`, undefined where there is nothing to say. */
  readonly values: readonly (string | undefined)[];
}

export interface StatisticsTable {
  readonly title: string;
  /** The suit counts at which a game has been played. */
  readonly played: readonly SuitCount[];
  readonly rows: readonly StatisticsRow[];
  /** Oldest first. */
  readonly recent: readonly { readonly suits: SuitCount; readonly outcomes: readonly Outcome[] }[];
}

function tableOf(title: string, series: Statistics['suits'], time: Time, beside: StatisticsRow[]): StatisticsTable {
  const rowsOf = (figures: readonly Figure[]): StatisticsRow[] =>
    figures.map(([label, value]) => ({
      label,
      values: SUIT_COUNTS.map((suits) => value(series[suits], time)?.toString()),
    }));
  const played = SUIT_COUNTS.filter((suits) => series[suits].played + series[suits].apart.played > 0);
  return {
    title,
    played,
    rows: [...rowsOf(TALLIES), ...beside, ...rowsOf(FIGURES)].filter(({ values }) => values.some(Boolean)),
    recent: played
      .map((suits) => ({ suits, outcomes: series[suits].recent }))
      .filter(({ outcomes }) => outcomes.length),
  };
}

/** The ordinary games, and those with no undo once there are any. A row with nothing to say is left out. */
export function statisticsTables(statistics: Statistics, time: Time = clockText): StatisticsTable[] {
  const values = SUIT_COUNTS.map((suits) => percent(COACH_RATES[suits]));
  const noUndo = tableOf('No undo', statistics.noUndo, time, [{ label: "The coach's rate", values }]);
  const rows = noUndo.rows.filter(({ label }) => label !== 'Wins without undo');
  return [tableOf('Games', statistics.suits, time, []), ...(noUndo.played.length > 0 ? [{ ...noUndo, rows }] : [])];
}

/** The sentences that follow the tables. */
export function statisticsNotes(statistics: Statistics): string[] {
  const costliest = statistics.lessons
    .slice(0, LESSONS_SHOWN)
    .map(({ lesson, cost }) => `${LESSONS[lesson].title.toLowerCase()} (${(cost * 100).toFixed(1)}%)`);
  const mistakes = `Lessons to work on, with the chance that each costs you a game: ${costliest.join(', ')}.`;
  return [describeDaily(statistics), ...(costliest.length > 0 ? [mistakes] : [])];
}

/** All of the statistics in sentences, for the line mode. */
export function describeStatistics(statistics: Statistics, time: Time): string[] {
  const lines = statisticsTables(statistics, time).flatMap(({ title, played, rows, recent }, table) =>
    SUIT_COUNTS.flatMap((suits, column) => {
      const name = `${plural(suits, 'suit')}${table > 0 ? `, ${title.toLowerCase()}` : ''}`;
      if (!played.includes(suits)) return table > 0 ? [] : [`${name}: no games yet.`];
      const figures = rows.flatMap(({ label, values }) =>
        values[column] ? `${label.toLowerCase()} ${values[column]}` : [],
      );
      const outcomes = recent.find((row) => row.suits === suits)?.outcomes.map((outcome) => OUTCOME_NAMES[outcome]);
      return [
        `${name}: ${figures.join(', ')}.`,
        ...(outcomes ? [`Recent games, latest last: ${outcomes.join(', ')}.`] : []),
      ];
    }),
  );
  return [...lines, ...statisticsNotes(statistics)];
}

const LABEL_WIDTH = 20;
const VALUE_WIDTH = 13;

/** The statistics as padded lines to print, with a chart of the recent games in the marks given. */
export function formatStatistics(statistics: Statistics, marks: Readonly<Record<Outcome, string>>): string[] {
  const line = ({ label, values }: StatisticsRow): string =>
    label.padEnd(LABEL_WIDTH) + values.map((value) => (value ?? '-').padStart(VALUE_WIDTH)).join('');
  const key = `${marks.won} won   ${marks.playing} unfinished   ${marks['given-up']} given up`;
  const lines = statisticsTables(statistics).flatMap(({ title, rows, recent }) => {
    const chart = recent.map(
      ({ suits, outcomes }) =>
        `Recent, ${plural(suits, 'suit')}`.padEnd(LABEL_WIDTH) + outcomes.map((outcome) => marks[outcome]).join(' '),
    );
    return [
      line({ label: title, values: SUIT_COUNTS.map((suits) => plural(suits, 'suit')) }),
      ...rows.map(line),
      '',
      ...(chart.length > 0 ? [...chart, ''.padEnd(LABEL_WIDTH) + key, ''] : []),
    ];
  });
  return [...lines, ...statisticsNotes(statistics)];
}

export const CHART_SYMBOLS = {
  unicode: { won: '▇', playing: '▃', 'given-up': '▁' },
  ascii: { won: '#', playing: '-', 'given-up': '_' },
} as const;
