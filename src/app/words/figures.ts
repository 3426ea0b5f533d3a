import { LESSONS } from '../../coach/explaining/lessons.js';
import { isOpen } from '../../game/position.js';
import { inWords, plural, printable } from '../../notation/text.js';
import type { Model } from '../model.js';
import { type Attempt, isStarted, type Outcome, scoreIn, secondsOf } from '../play/attempt.js';
import type { Category, SavedGame } from '../records/results.js';
import type { RecordName, Standing, Statistics } from '../records/statistics.js';
import type { Settings } from '../settings.js';
import { describeCoachGame } from './assist.js';
import { percent } from './review.js';
import { use } from './voice.js';

const twoDigits = (n: number): string => String(n).padStart(2, '0');

/** `2:06`, or `1:02:06`. */
export function clockText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/** `minor` ones give way in the narrowest windows. */
export type Figure = readonly [name: string, value: string | number, minor?: boolean];

export const scoreFigures = (attempt: Attempt, { scoring }: Settings): Figure[] => [
  ['Score', scoreIn(attempt, scoring)],
  ['Moves', attempt.game.moveCount],
  ['', clockText(secondsOf(attempt)), true],
];

export const OUTCOME_NAMES: Readonly<Record<Outcome, string>> = {
  playing: 'unfinished',
  won: 'won',
  'given-up': 'given up',
};

/** How a game stands, in the list of games. The board may have proven more of the one in play. */
export const standingText = (game: SavedGame, { attempt, known }: Model): string =>
  game.stuck || (game.id === attempt.id && known.stuck) ? 'stuck' : OUTCOME_NAMES[game.outcome];

const seedText = (seed: string | undefined): string => (seed === undefined ? 'no seed' : `seed ${printable(seed)}`);

/** How a deal is known: by its seed, or by KPat's number. */
export const dealText = ({ seed, kpat }: { readonly seed?: string; readonly kpat?: number }): string =>
  kpat === undefined ? seedText(seed) : `KPat ${kpat}`;

/** What sets this attempt apart from a plain game. Its standing adds what comes of other tries at the deal. */
export function tagsOf(attempt: Attempt, standing?: Standing): string[] {
  const { game, origin, difficulty } = attempt;
  const helped = attempt.helped || standing?.category === 'helped';
  return [
    origin === 'daily' && 'daily',
    standing?.catchUp && 'catching up',
    origin === 'file' && 'from a file',
    difficulty,
    game.start.relaxed && 'relaxed',
    origin !== 'file' && isOpen(game.start) && 'open',
    game.noUndo && 'no undo',
    helped && 'helped',
    !helped && (standing?.category === 'repeat' || standing?.wonLate) && 'known deal',
    attempt.givenUp && 'given up',
  ].filter((tag) => typeof tag === 'string');
}

/** Names the deal and the result, and no card. */
export function shareLine(attempt: Attempt, standing?: Standing): string {
  const { game } = attempt;
  const name = attempt.origin === 'daily' ? `daily ${printable(game.seed ?? '')}` : dealText(game);
  const deal = name === seedText(undefined) ? '' : ` ${name}`;
  const tags = tagsOf(attempt, standing).filter((tag) => tag !== 'daily' && tag !== 'no undo');
  const result = `won in ${clockText(secondsOf(attempt))}, ${plural(game.moveCount, 'move')}`;
  return [
    `Spider${deal}, ${plural(game.start.suits, 'suit')}: ${result}`,
    ...(game.undos === 0 ? ['no undo'] : []),
    ...(attempt.hinted || standing?.hinted ? ['with hints'] : []),
    ...tags,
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
  easy: 'Easy deals',
  helped: 'Games helped by the solver',
  repeat: 'Later tries at a known deal',
};

export const describeDailyTally = ({ won, streak, bestStreak }: Statistics['daily']): string =>
  `${won} won, streak ${plural(streak, 'day')}, best ${bestStreak}.`;

export const describeDaily = ({ daily }: Statistics): string => `Daily deals: ${describeDailyTally(daily)}`;

const describeBest = ({ best }: Standing): string[] =>
  best ? [`Your best on this deal: ${clockText(best.seconds)}, ${plural(best.moves, 'move')}.`] : [];

/** What to say when a game opens, if earlier games bear on it. */
export function describeGreeting({ attempt, statistics, standing }: Model, today: string): string | undefined {
  const isToday = attempt.origin === 'daily' && attempt.game.seed === today;
  const seenOpen = standing?.playedOpen && !isOpen(attempt.game.start);
  if (standing && (standing.wonBefore || standing.category === 'repeat' || seenOpen)) {
    const won = isToday ? "You have already won today's deal" : 'You have already won this deal';
    const shown = seenOpen ? 'You have played this deal face up' : 'The solver has been asked about this deal';
    const known = standing.wonBefore ? won : shown;
    return [`${known}, so this try sets no record.`, ...describeBest(standing)].join(' ');
  }
  const isNewToSuits = ([2, 3, 4] as const).every((suits) =>
    [statistics?.suits[suits], statistics?.noUndo[suits]].every((of) => of && of.played + of.apart.played === 0),
  );
  if (attempt.game.start.suits === 2 && !isStarted(attempt) && isNewToSuits)
    return 'New at two suits: a card goes on either suit, but only one suit moves as a run.';
  return isToday && statistics?.daily.days[today]
    ? "You have already won today's deal at another suit count."
    : undefined;
}

/** On a live streak, a reminder of the deal that would carry it on. */
export const describeLiveStreak = ({ daily }: Statistics, today: string): string | undefined =>
  daily.streak > 0 && !daily.days[today]
    ? `Today's daily deal is waiting: your streak is ${plural(daily.streak, 'day')}.`
    : undefined;

function describeStanding({ attempt, statistics, standing }: Model): string[] {
  if (!standing || !statistics) return [];
  const best = standing.wonBefore || standing.category === 'repeat' ? describeBest(standing) : [];
  if (standing.wonLate) return ['This game was left before the deal became known, so it stays a loss.', ...best];
  if (standing.category !== 'standard')
    return [`${APART[standing.category]} are kept apart from the records.`, ...best];
  const { noUndo } = attempt.game;
  const { suits } = attempt.game.start;
  const { won, played, inHand, streak } = statistics[noUndo ? 'noUndo' : 'suits'][suits];
  const decided = played - inHand;
  const series = `${plural(suits, 'suit')}${noUndo ? ' with no undo' : ''}`;
  return [
    decided > 0 && `Won ${won} of ${decided} at ${series} (${percent(won / decided)}), streak ${streak}.`,
    standing.hinted && 'A win with hints counts, but sets no record.',
    attempt.origin === 'daily' && describeDaily(statistics),
    standing.catchUp && 'Catching up does not mend the daily streak.',
  ].filter((line) => line !== false);
}

export function describeRecords({ standing }: Model): string | undefined {
  const names = (standing?.records ?? []).map((name) => RECORD_NAMES[name]);
  return names.length === 0 ? undefined : `New record${names.length > 1 ? 's' : ''}: ${names.join(', ')}.`;
}

/** What there is to say of a win, beside its score, moves, time and records. */
export const describeWin = (model: Model): string[] => [
  ...(model.coachGame ? [describeCoachGame(model.coachGame)] : []),
  ...describeStanding(model),
];

/** The one thing to do after a win. */
export function describeNextStep({ attempt, statistics }: Model): string {
  const { suits } = attempt.game.start;
  const harder = suits === 1 ? 2 : 4;
  const [costliest] = statistics?.lessons ?? [];
  // The course's last chapter gives the same advice, and docs/learning.md the evidence.
  const wins = statistics?.suits[suits].recent.slice(-10).filter((outcome) => outcome === 'won').length ?? 0;
  if (suits < 4 && wins >= (suits === 1 ? 9 : 8) && statistics?.suits[harder].played === 0)
    return `Next: you are ready for ${inWords(harder)} suits. ${use('new')}.`;
  if (costliest) return `Next: practise "${LESSONS[costliest.lesson].title}". ${use('practice')}.`;
  return `Next: see what you could do better. ${use('review')}.`;
}

export const describeTrouble = (trouble: string): string =>
  `Not saved: ${trouble}. Play goes on, and saving resumes when it can.`;
