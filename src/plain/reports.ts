import type { Model } from '../app/model.js';
import { routesFrom } from '../app/play/routes.js';
import { choiceLabel, choicesOf, OPTIONS } from '../app/settings.js';
import { describeDaily, FIGURES, OUTCOME_NAMES, seedText } from '../app/words/figures.js';
import { type Position, tableOf } from '../game/position.js';
import { dailySeed } from '../game/seed.js';
import { listed, plural } from '../notation/text.js';
import { SUIT_COUNTS } from '../rules/cards.js';
import { checkMove, DEAL, type Landing } from '../rules/moves.js';
import { cardsName, duration } from './speech.js';

const LANDING_NAMES: Readonly<Record<Landing, string>> = {
  suit: 'in suit',
  card: 'on another suit',
  empty: 'to the empty column',
};

export function listMoves(position: Position): string[] {
  const table = tableOf(position);
  const moves = table.columns.flatMap(({ up }, from) =>
    routesFrom(table, from).map(
      ({ move, landing }) =>
        `${from + 1} to ${move.to + 1}: ${cardsName(up.slice(-move.count))}, ${LANDING_NAMES[landing]}.`,
    ),
  );
  return [
    ...(moves.length > 0 ? moves : ['No card can move.']),
    ...(checkMove(table, DEAL).ok ? ['You can deal.'] : []),
  ];
}

export function listStatistics({ statistics }: Pick<Model, 'statistics'>): string[] {
  if (!statistics) return [];
  const lines = SUIT_COUNTS.flatMap((suits) => {
    const of = statistics.suits[suits];
    if (of.played + of.apart.played === 0) return [`${plural(suits, 'suit')}: no games yet.`];
    const figures = FIGURES.map(([label, figure]) => [label.toLowerCase(), figure(of, duration)]).filter(
      ([, value]) => value !== null,
    );
    const recent =
      of.recent.length > 0
        ? [`Recent games, latest last: ${of.recent.map((outcome) => OUTCOME_NAMES[outcome]).join(', ')}.`]
        : [];
    return [`${plural(suits, 'suit')}: ${figures.map((pair) => pair.join(' ')).join(', ')}.`, ...recent];
  });
  return [...lines, describeDaily(statistics)];
}

export function listGames({ savedGames, attempt }: Model): string[] {
  if (savedGames.length === 0) return ['No saved games yet. A game is saved from its first move.'];
  const lines = savedGames.map((game, i) => {
    const place = game.openElsewhere ? ['open in another terminal'] : game.id === attempt.id ? ['this game'] : [];
    const facts = [
      OUTCOME_NAMES[game.outcome],
      plural(game.suits, 'suit'),
      seedText(game.seed),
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
