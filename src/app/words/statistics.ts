import { LESSONS } from '../../coach/explaining/lessons.js';
import type { PuzzleStatistics } from '../../course/progress.js';
import { capitalised, inWords, plural } from '../../notation/text.js';
import { COACH_RATES } from '../../review/strength.js';
import { SUIT_COUNTS, type SuitCount } from '../../rules/cards.js';
import type { Outcome } from '../play/attempt.js';
import type { Progress } from '../records/progress.js';
import type { GameResult } from '../records/results.js';
import type { Statistics, SuitStatistics } from '../records/statistics.js';
import { describeStanding } from './course.js';
import { clockText, dealText, describeDaily, OUTCOME_NAMES } from './figures.js';
import { percent } from './review.js';

/** Steve Brown's published rate at four suits, without undo. */
const EXPERT_RATE = 0.487;

export const RESET_QUESTION = 'Start the statistics afresh? The old ones are kept in a file.';

/** The results know no more of a game that was neither won nor given up. */
export const RECENT_NAMES: Readonly<Record<Outcome, string>> = { ...OUTCOME_NAMES, playing: 'stuck or unfinished' };

type Time = (seconds: number) => string;
type Figure = readonly [label: string, value: (of: SuitStatistics, time: Time) => string | number | null];

/** Unlike a chance, a strength may read 0% without being a certainty. */
const wholePercent = (rate: number): string => `${Math.round(100 * rate)}%`;

const TALLIES: readonly Figure[] = [
  ['Played', (of) => of.played],
  ['Won', (of) => of.won],
  ['In hand', (of) => of.inHand || null],
  ['Win rate', (of) => (of.played > of.inHand ? percent(of.won / (of.played - of.inHand)) : null)],
];

const FIGURES: readonly Figure[] = [
  ['Strength', (of) => (of.strength === null || of.strengthNeeds ? null : wholePercent(of.strength))],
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

/** The rates to compare a strength with. */
export const strengthMarks = (suits: SuitCount): { readonly name: string; readonly rate: number }[] => [
  { name: 'coach', rate: COACH_RATES[suits] },
  ...(suits === 4 ? [{ name: 'expert', rate: EXPERT_RATE }] : []),
];

const nameSuits = (suits: SuitCount): string => `${inWords(suits)} suit${suits > 1 ? 's' : ''}`;

export function describeStrength({ strength, awaited }: Progress): string {
  if (!strength && awaited) {
    const series = `${nameSuits(awaited.suits)}${awaited.noUndo ? ' with no undo' : ''}`;
    return `Your strength shows here after about ${plural(awaited.gamesNeeded, 'more game')} at ${series}.`;
  }
  if (!strength) return 'Your strength shows here after a dozen or so games at the same number of suits.';
  const { rate, margin, suits, games, aided } = strength;
  const claim = `You play like someone who wins ${wholePercent(rate)} at ${nameSuits(suits)}`;
  const flattery = aided > 0 ? ` Undo or hints in ${aided} of these ${games} games flatter it.` : '';
  return `${claim}, give or take ${Math.round(100 * margin)}.${flattery}`;
}

/** In words, the graph of the strength. */
function describeTrend({ strength }: Progress): string[] {
  if (!strength) return [];
  const { history, suits } = strength;
  const marks = strengthMarks(suits).map(({ name, rate }) => `The ${name} wins ${wholePercent(rate)}.`);
  const ago = Math.min(history.length - 1, TREND_GAMES);
  const past = ago > 0 ? [`It was ${wholePercent(history[history.length - 1 - ago])} ${plural(ago, 'game')} ago.`] : [];
  return [[...past, ...marks].join(' ')];
}

const TREND_GAMES = 20;

export function describeNextLesson({ lessons: [first] }: Statistics): string | undefined {
  if (!first) return undefined;
  const harm = first.cost < 1 ? `takes ${percent(first.cost)} off the coach's chance` : 'costs you most';
  return `Work on next: ${LESSONS[first.lesson].title.toLowerCase()}. Breaking this ${harm} in an average game.`;
}

export const describeBestGame = (game: GameResult): string =>
  `${capitalised(OUTCOME_NAMES[game.outcome])} at ${plural(game.suits, 'suit')}, accuracy ${game.grade?.accuracy}, ${dealText(game)}`;

export const describePuzzles = (puzzles: PuzzleStatistics): string =>
  `Puzzles: ${describeStanding(puzzles).toLowerCase()}`;

/** What comes before the tables, and what after, where there is no graph. */
const openingOf = (statistics: Statistics): string[] => [
  describeStrength(statistics.progress),
  ...describeTrend(statistics.progress),
  ...[describeNextLesson(statistics)].filter((line) => line !== undefined),
];

const closingOf = (statistics: Statistics, puzzles: PuzzleStatistics | undefined): string[] => [
  describeDaily(statistics),
  ...(puzzles ? [describePuzzles(puzzles)] : []),
  ...statistics.progress.bestGames.map((game, i) => `Best game ${i + 1}: ${describeBestGame(game)}.`),
];

/** All of the statistics in sentences, for the line mode. */
export function describeStatistics(statistics: Statistics, time: Time, puzzles?: PuzzleStatistics): string[] {
  const lines = statisticsTables(statistics, time).flatMap(({ title, played, rows, recent }, table) =>
    SUIT_COUNTS.flatMap((suits, column) => {
      const name = `${plural(suits, 'suit')}${table > 0 ? `, ${title.toLowerCase()}` : ''}`;
      if (!played.includes(suits)) return table > 0 ? [] : [`${name}: no games yet.`];
      const figures = rows.flatMap(({ label, values }) =>
        values[column] ? `${label.toLowerCase()} ${values[column]}` : [],
      );
      const outcomes = recent.find((row) => row.suits === suits)?.outcomes.map((outcome) => RECENT_NAMES[outcome]);
      return [
        `${name}: ${figures.join(', ')}.`,
        ...(outcomes ? [`Recent games, latest last: ${outcomes.join(', ')}.`] : []),
      ];
    }),
  );
  return [...openingOf(statistics), ...lines, ...closingOf(statistics, puzzles)];
}

const LABEL_WIDTH = 20;
const VALUE_WIDTH = 13;

/** The statistics as padded lines to print, with a chart of the recent games in the marks given. */
export function formatStatistics(
  statistics: Statistics,
  marks: Readonly<Record<Outcome, string>>,
  puzzles?: PuzzleStatistics,
): string[] {
  const line = ({ label, values }: StatisticsRow): string =>
    label.padEnd(LABEL_WIDTH) + values.map((value) => (value ?? '-').padStart(VALUE_WIDTH)).join('');
  const key = (['won', 'playing', 'given-up'] as const)
    .map((outcome) => `${marks[outcome]} ${RECENT_NAMES[outcome]}`)
    .join('   ');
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
  return [...openingOf(statistics), '', ...lines, ...closingOf(statistics, puzzles)];
}

export const CHART_SYMBOLS = {
  unicode: { won: '▇', playing: '▃', 'given-up': '▁' },
  ascii: { won: '#', playing: '-', 'given-up': '_' },
} as const;
