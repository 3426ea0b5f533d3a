import { plural, printable } from '../../notation/text.js';
import type { Model } from '../model.js';
import { type Attempt, isOpenDeal, type Outcome, secondsOf } from '../play/attempt.js';
import { type Category, categoryOf } from '../records/results.js';
import type { RecordName, Statistics, SuitStatistics } from '../records/statistics.js';

const twoDigits = (n: number): string => String(n).padStart(2, '0');

/** `2:06`, or `1:02:06`. */
export function clockText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

export const OUTCOME_NAMES: Readonly<Record<Outcome, string>> = {
  playing: 'unfinished',
  won: 'won',
  'given-up': 'given up',
};

export const seedText = (seed: string | undefined): string =>
  seed === undefined ? 'no seed' : `seed ${printable(seed)}`;

/** What sets this attempt apart from a plain game. */
export const marksOf = ({ game, origin, helped, givenUp }: Attempt): string[] =>
  [
    origin === 'daily' && 'daily',
    origin === 'file' && 'from a file',
    game.start.relaxed && 'relaxed',
    origin !== 'file' && isOpenDeal(game) && 'open',
    helped && 'helped',
    givenUp && 'given up',
  ].filter((mark) => mark !== false);

/** Names the deal and the result, and no card. */
export function shareLine(attempt: Attempt): string {
  const { game } = attempt;
  const deal =
    game.seed === undefined ? '' : ` ${attempt.origin === 'daily' ? 'daily' : 'seed'} ${printable(game.seed)}`;
  const marks = marksOf(attempt).filter((mark) => mark !== 'daily');
  const result = `won in ${clockText(secondsOf(attempt))}, ${plural(game.moveCount, 'move')}`;
  return [
    `Spider${deal}, ${plural(game.start.suits, 'suit')}: ${result}`,
    ...(game.undos === 0 ? ['no undo'] : []),
    ...marks,
  ].join(', ');
}

const RECORD_NAMES: Readonly<Record<RecordName, string>> = {
  seconds: 'time',
  moves: 'moves',
  timed: 'timed score',
  classic: 'classic score',
};

const APART: Readonly<Record<Exclude<Category, 'standard'>, string>> = {
  file: 'Games from files',
  variant: 'Relaxed and open games',
  helped: 'Games helped by the solver',
};

const percent = (rate: number): string => `${Math.round(rate * 100)}%`;

export const describeDaily = ({ daily }: Statistics): string =>
  `Daily deals: ${daily.won} won, streak ${plural(daily.streak, 'day')}, best ${daily.bestStreak}.`;

function describeStanding({ attempt, statistics }: Model): string[] {
  const category = categoryOf(attempt);
  if (category !== 'standard') return [`${APART[category]} are kept apart from the records.`];
  const { suits } = attempt.game.start;
  if (!statistics?.suits[suits].played) return [];
  const { won, played, rate, streak } = statistics.suits[suits];
  const tally = `Won ${won} of ${played} at ${plural(suits, 'suit')} (${percent(rate)}), streak ${streak}.`;
  return attempt.origin === 'daily' ? [tally, describeDaily(statistics)] : [tally];
}

export const describeRecords = ({ records }: Model): string | undefined =>
  records.length === 0
    ? undefined
    : `New record${records.length > 1 ? 's' : ''}: ${records.map((name) => RECORD_NAMES[name]).join(', ')}.`;

/** What there is to say of a win, beside its score, moves, time and records. */
export function describeWin(model: Model): string[] {
  const { proof, attempt } = model;
  const compared = proof
    ? [`You took ${plural(attempt.game.moveCount, 'move')}; the solver took ${proof.length}.`]
    : [];
  return [...compared, ...describeStanding(model)];
}

type Figure = (statistics: SuitStatistics, time: (seconds: number) => string) => string | number | null;

/** The rows of the statistics, for every front end. */
export const FIGURES: readonly (readonly [string, Figure])[] = [
  ['Played', (s) => s.played],
  ['Won', (s) => s.won],
  ['Win rate', (s) => (s.played > 0 ? percent(s.rate) : null)],
  ['Streak', (s) => s.streak],
  ['Best streak', (s) => s.bestStreak],
  ['Best time', (s, time) => (s.bestSeconds === null ? null : time(s.bestSeconds))],
  ['Fewest moves', (s) => s.fewestMoves],
  ['Best timed score', (s) => s.bestTimedScore],
  ['Best classic score', (s) => s.bestClassicScore],
  ['Wins without undo', (s) => s.winsWithoutUndo],
  ['Kept apart, won', (s) => (s.apart.played > 0 ? `${s.apart.won} of ${s.apart.played}` : null)],
];

export const describeTrouble = (trouble: string): string =>
  `Not saved: ${trouble}. Play goes on, and saving resumes when it can.`;
