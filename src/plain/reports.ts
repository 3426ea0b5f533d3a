import { countOf } from '../app/assist/counting.js';
import type { Model } from '../app/model.js';
import { type Route, routesFrom } from '../app/play/routes.js';
import { addDays, calendarOf } from '../app/records/daily.js';
import { choiceLabel, OPTIONS } from '../app/settings.js';
import { describePlaceChance, describeSuitTally } from '../app/words/assist.js';
import { describeProgress } from '../app/words/course.js';
import { dealText, describeDaily, standingText } from '../app/words/figures.js';
import { describePlace } from '../app/words/play.js';
import { describeStatistics } from '../app/words/statistics.js';
import { CHAPTERS, chapterNumber, chapterTitle } from '../course/chapters.js';
import { isDayDone, summarisePuzzles } from '../course/progress.js';
import { dailySeed } from '../game/deal.js';
import { placesOf } from '../game/places.js';
import { type Position, tableOf } from '../game/position.js';
import { suitName } from '../notation/cards.js';
import { capitalised, listed, plural } from '../notation/text.js';
import { checkMove, DEAL, LANDINGS, type Landing } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { type Brief, cardsName, duration, keptApart, rankWord } from './speech.js';

const LANDING_NAMES: Readonly<Record<Landing, string>> = {
  suit: 'in suit',
  card: 'on another suit',
  empty: 'to the empty column',
};

/** What a move uncovers, and no more: the card that it turns stays unnamed. */
function baredBy({ columns }: Table, { move, landing }: Route): string[] {
  const { hiddenCount, up } = columns[move.from];
  if (move.count < up.length) return [];
  return hiddenCount > 0 ? ['turns a card'] : landing === 'empty' ? [] : ['empties the column'];
}

function describeRoute(table: Table, route: Route): string {
  const { from, to, count } = route.move;
  const cards = cardsName(table.columns[from].up.slice(-count));
  return `${from + 1} to ${to + 1}: ${[cards, LANDING_NAMES[route.landing], ...baredBy(table, route)].join(', ')}.`;
}

const routesOn = (table: Table): Route[] => table.columns.flatMap((_, from) => routesFrom(table, from));

const dealOffer = (table: Table): string[] => (checkMove(table, DEAL).ok ? ['You can deal.'] : []);

export function listMoves(position: Position): string[] {
  const table = tableOf(position);
  const moves = routesOn(table).map((route) => describeRoute(table, route));
  return [...(moves.length > 0 ? moves : ['No card can move.']), ...dealOffer(table)];
}

/** With the words that offer the deal and the rest, this keeps the short list of moves within 80. */
const BRIEF_MOVE_WORDS = 64;

/** The moves that turn a card or empty a column come first, and then those in suit. */
export function listMovesBriefly(position: Position): Brief {
  const table = tableOf(position);
  const merit = (route: Route): number =>
    LANDINGS.length * baredBy(table, route).length - LANDINGS.indexOf(route.landing);
  const moves = routesOn(table)
    .sort((a, b) => merit(b) - merit(a))
    .map((route) => describeRoute(table, route));
  if (moves.length === 0) return { first: listMoves(position), rest: [] };
  const fitting = moves.filter(
    (_, i) => keptApart(moves.slice(0, i + 1).join(' ')).split(' ').length <= BRIEF_MOVE_WORDS,
  );
  const rest = moves.slice(fitting.length);
  const offer = rest.length > 0 ? [`Type more for ${plural(rest.length, 'other move')}.`] : [];
  return { first: [...fitting, ...dealOffer(table), ...offer], rest };
}

export function listUnseen(position: Position): string[] {
  const count = countOf(tableOf(position));
  const ranks = count.byRank.map((total, i) => {
    const bySuit = count.suits.flatMap(({ suit, unseen }) =>
      unseen[i] > 0 ? `${unseen[i]} of ${suitName(suit)}` : [],
    );
    const detail = total > 0 && count.suits.length > 1 ? `, ${listed(bySuit)}` : '';
    return `${capitalised(rankWord(i + 1))}: ${total} unseen${detail}.`;
  });
  return [
    `${plural(count.total, 'card')} unseen.`,
    ...(count.total > 0 ? ranks.reverse() : []),
    ...count.suits.map((tally) => `${capitalised(suitName(tally.suit))}: ${describeSuitTally(tally)}.`),
    describePlaceChance(count),
  ];
}

export function listUnseenBriefly(position: Position): Brief {
  const count = countOf(tableOf(position));
  const ranks = count.byRank.flatMap((total, i) => (total > 0 ? `${capitalised(rankWord(i + 1))} has ${total}` : []));
  const [total, ...rest] = listUnseen(position);
  const byRank = ranks.length > 0 ? [`${ranks.reverse().join('. ')}.`] : [];
  return { first: [total, ...byRank, describePlaceChance(count), 'Type more for the suits.'], rest: rest.slice(0, -1) };
}

export const listPlaces = ({ attempt: { game } }: Model): string[] => [
  ...placesOf(game).map(describePlace),
  `Type show${game.noUndo ? '' : ' or go'}, and one of these names, such as: ${game.noUndo ? 'show' : 'go'} start.`,
];

export const listStatistics = ({ statistics, puzzles }: Model): string[] =>
  statistics
    ? [
        ...describeStatistics(statistics, duration, puzzles && summarisePuzzles(puzzles)),
        ...(statistics.progress.bestGames.length > 0 ? ['To watch one, type replay best and its number.'] : []),
      ]
    : [];

export const listCourse = ({ puzzles }: Model): string[] => [
  ...CHAPTERS.map((chapter) => {
    const progress = puzzles && describeProgress(puzzles, chapter);
    const number = chapterNumber(chapter);
    return `${number ? `Lesson ${number}: ` : ''}${chapterTitle(chapter)}${progress ? `, ${progress}` : ''}.`;
  }),
  'Type learn and a number or a title.',
];

const DAY_NAMES = { won: 'Won', 'caught-up': 'Caught up', missed: 'Missed', today: 'Still to win today' } as const;

export function listCalendar({ statistics, puzzles }: Model, month: string, today: string): string[] {
  if (!statistics) return [];
  const days = calendarOf(statistics.daily, month, today).flat();
  const lines = Object.entries(DAY_NAMES).flatMap(([status, name]) => {
    const numbers = days.flatMap((day) => (day?.status === status ? Number(day.date.slice(-2)) : []));
    return numbers.length > 0 ? `${name}: ${listed(numbers)}.` : [];
  });
  const solved = days.flatMap((day) =>
    day && puzzles && isDayDone(puzzles.tries, day.date) ? Number(day.date.slice(-2)) : [],
  );
  return [
    `Daily deals of ${month}.`,
    ...lines,
    `${solved.length > 0 ? `Daily puzzles solved: ${listed(solved)}. ` : ''}Type puzzle for today's.`,
    describeDaily(statistics),
    `To catch up, type daily and a date, such as: daily ${addDays(today, -1)}.`,
  ];
}

export function listGames(model: Model): string[] {
  const { savedGames, attempt } = model;
  if (savedGames.length === 0) return ['No saved games yet. A game is saved from its first move.'];
  const lines = savedGames.map((game, i) => {
    const place = game.openElsewhere ? ['open in another terminal'] : game.id === attempt.id ? ['this game'] : [];
    const deal = [plural(game.suits, 'suit'), dealText(game)];
    const play = [plural(game.moves, 'move'), duration(game.seconds), dailySeed(new Date(game.movedAt))];
    return `Game ${i + 1}: ${[standingText(game, model), ...deal, ...play, ...place].join(', ')}.`;
  });
  return [...lines, "Type resume, replay or give up, and a game's number."];
}

export const listOptions = ({ settings }: Model): string[] => [
  ...OPTIONS.map(
    ({ name, label, choices }) =>
      `${label}: ${choiceLabel(settings[name])}. It can be ${listed(choices.map(choiceLabel), 'or')}.`,
  ),
  'To change one, type set, its name and a value, such as: set scoring classic.',
];
