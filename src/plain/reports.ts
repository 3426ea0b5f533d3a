import { countOf } from '../app/assist/counting.js';
import type { Model } from '../app/model.js';
import { type Route, routesFrom } from '../app/play/routes.js';
import { addDays, calendarOf } from '../app/records/daily.js';
import { choiceLabel, choicesOf, OPTIONS } from '../app/settings.js';
import { describePlaceChance, describeSuitTally } from '../app/words/assist.js';
import { dealText, describeDaily, OUTCOME_NAMES } from '../app/words/figures.js';
import { describePlace } from '../app/words/play.js';
import { describeStatistics } from '../app/words/statistics.js';
import { placesOf } from '../game/places.js';
import { type Position, tableOf } from '../game/position.js';
import { dailySeed } from '../game/seed.js';
import { capitalised, listed, plural } from '../notation/text.js';
import { checkMove, DEAL, type Landing } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { cardsName, duration, rankWord, SUIT_NAMES } from './speech.js';

const LANDING_NAMES: Readonly<Record<Landing, string>> = {
  suit: 'in suit',
  card: 'on another suit',
  empty: 'to the empty column',
};

/** What a move would show, and no more: the card that it turns stays unnamed. */
function describeRoute({ columns }: Table, { move, landing }: Route): string {
  const { hiddenCount, up } = columns[move.from];
  const bares =
    move.count === up.length && (hiddenCount > 0 ? 'turns a card' : landing !== 'empty' && 'empties the column');
  const facts = [cardsName(up.slice(-move.count)), LANDING_NAMES[landing], ...(bares ? [bares] : [])];
  return `${move.from + 1} to ${move.to + 1}: ${facts.join(', ')}.`;
}

export function listMoves(position: Position): string[] {
  const table = tableOf(position);
  const moves = table.columns.flatMap((_, from) => routesFrom(table, from).map((route) => describeRoute(table, route)));
  return [
    ...(moves.length > 0 ? moves : ['No card can move.']),
    ...(checkMove(table, DEAL).ok ? ['You can deal.'] : []),
  ];
}

export function listUnseen(position: Position): string[] {
  const count = countOf(tableOf(position));
  const ranks = count.byRank.map((total, i) => {
    const bySuit = count.suits.flatMap(({ suit, unseen }) =>
      unseen[i] > 0 ? `${unseen[i]} of ${SUIT_NAMES[suit]}` : [],
    );
    const detail = total > 0 && count.suits.length > 1 ? `, ${listed(bySuit)}` : '';
    return `${capitalised(rankWord(i + 1))}: ${total} unseen${detail}.`;
  });
  return [
    `${plural(count.total, 'card')} unseen.`,
    ...(count.total > 0 ? ranks.reverse() : []),
    ...count.suits.map((tally) => `${capitalised(SUIT_NAMES[tally.suit])}: ${describeSuitTally(tally)}.`),
    describePlaceChance(count),
  ];
}

export const listPlaces = ({ attempt: { game } }: Model): string[] => [
  ...placesOf(game).map(describePlace),
  `Type show${game.noUndo ? '' : ' or go'}, and one of these names, such as: ${game.noUndo ? 'show' : 'go'} start.`,
];

export const listStatistics = ({ statistics }: Pick<Model, 'statistics'>): string[] =>
  statistics ? describeStatistics(statistics, duration) : [];

const DAY_NAMES = { won: 'Won', 'caught-up': 'Caught up', missed: 'Missed', today: 'Still to win today' } as const;

export function listCalendar({ statistics }: Model, month: string, today: string): string[] {
  if (!statistics) return [];
  const days = calendarOf(statistics.daily, month, today).flat();
  const lines = Object.entries(DAY_NAMES).flatMap(([status, name]) => {
    const numbers = days.flatMap((day) => (day?.status === status ? Number(day.date.slice(-2)) : []));
    return numbers.length > 0 ? `${name}: ${listed(numbers)}.` : [];
  });
  return [
    `Daily deals of ${month}.`,
    ...lines,
    describeDaily(statistics),
    `To catch up, type daily and a date, such as: daily ${addDays(today, -1)}.`,
  ];
}

export function listGames({ savedGames, attempt }: Model): string[] {
  if (savedGames.length === 0) return ['No saved games yet. A game is saved from its first move.'];
  const lines = savedGames.map((game, i) => {
    const place = game.openElsewhere ? ['open in another terminal'] : game.id === attempt.id ? ['this game'] : [];
    const facts = [
      OUTCOME_NAMES[game.outcome],
      plural(game.suits, 'suit'),
      dealText(game),
      plural(game.moves, 'move'),
      duration(game.seconds),
    ];
    return `Game ${i + 1}: ${[...facts, dailySeed(new Date(game.movedAt)), ...place].join(', ')}.`;
  });
  return [...lines, "Type resume, replay or give up, and a game's number."];
}

export const listOptions = ({ settings }: Model): string[] => [
  ...OPTIONS.map(
    ({ name, label }) =>
      `${label}: ${choiceLabel(settings[name])}. It can be ${listed(choicesOf(name).map(choiceLabel), 'or')}.`,
  ),
  'To change one, type set, its name and a value, such as: set scoring classic.',
];
