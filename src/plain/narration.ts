// What the line mode says of the view, and of each event.
import type { Change, Event } from '../app/actions.js';
import { isOver, type Model } from '../app/model.js';
import type { View } from '../app/modes/mode.js';
import { viewShown } from '../app/modes/stack.js';
import { scoreIn, secondsOf } from '../app/play/attempt.js';
import { awaitedRow } from '../app/topics.js';
import { noticesDue } from '../app/update.js';
import { offerCoachGame } from '../app/words/assist.js';
import { describeNextStep, describeRecords, describeWin, shareLine } from '../app/words/figures.js';
import { describeSeen } from '../app/words/play.js';
import { control, use } from '../app/words/voice.js';
import type { Game } from '../game/game.js';
import { fewestFaceDown, placesOf } from '../game/places.js';
import { type Column, isWon } from '../game/position.js';
import { plural } from '../notation/text.js';
import { runLength } from '../rules/cards.js';
import { cardsName, describeColumn, describeStock, describeTable, duration, runName } from './speech.js';

export function describeScore(model: Model): string {
  const { attempt } = viewShown(model);
  const score = scoreIn(attempt, model.settings.scoring);
  return `Score ${score}. Moves ${attempt.game.moveCount}. Time ${duration(secondsOf(attempt))}.`;
}

/** For each column, what the option for seen cards adds to it. */
export function seenCards({ showsSeen, attempt, position }: View): string[][] {
  const fewest = showsSeen ? fewestFaceDown(placesOf(attempt.game)) : [];
  return position.columns.map(({ down }, i) => describeSeen(down, fewest[i] ?? Infinity, i));
}

/** The whole of what is on show. Only the game in play, which has no title, has a score. */
export function describeBoard(model: Model): string[] {
  const view = viewShown(model);
  const { title, facts, tags = [], winnable, position, aside } = view;
  const names = [...(title ? [title] : ['Spider', plural(position.suits, 'suit')]), ...facts, ...tags];
  return [
    `${names.join(', ')}.${winnable ? ' This deal is proven winnable.' : ''}`,
    ...describeTable(position),
    ...seenCards(view).flat(),
    ...(title || model.settings.hideScore ? [] : [describeScore(model)]),
    ...(aside ? [aside] : []),
  ];
}

/** What lies open where cards have left. */
function describeUncovered(before: Column, after: Column, index: number): string {
  if (after.up.length === 0) return `Column ${index + 1} is empty.`;
  const turned = after.down.length < before.down.length;
  return `Column ${index + 1} ${turned ? 'turns over' : 'ends with'} ${runName(after.up.slice(-runLength(after.up)))}.`;
}

/** Only what changed. */
function describeTurn({ before, kind }: Change, { position, past }: Game): string[] {
  const changed = position.columns.flatMap((column, i) =>
    String([column.down, column.up]) === String([before.columns[i].down, before.columns[i].up]) ? [] : [i],
  );
  const height = ({ down, up }: Column): number => down.length + up.length;
  const shrunk = changed.filter((i) => height(position.columns[i]) < height(before.columns[i]));
  const uncovered = shrunk.map((i) => describeUncovered(before.columns[i], position.columns[i], i));
  const [move, ...more] = past?.top.moves ?? [];
  if (kind === 'deal') {
    const dealt = before.stock.slice(0, before.columns.length).map((card, i) => `${cardsName([card])} on ${i + 1}`);
    return [`Dealt: ${dealt.join(', ')}.`, ...uncovered, describeStock(position)];
  }
  if (kind === 'move' && move.kind === 'cards' && more.length === 0) {
    const cards = cardsName(before.columns[move.from].up.slice(-move.count));
    return [[`Moved ${cards} from column ${move.from + 1} to column ${move.to + 1}.`, ...uncovered].join(' ')];
  }
  const stock = before.stock.length === position.stock.length ? [] : [describeStock(position)];
  return [...changed.map((i) => describeColumn(position.columns[i], i)), ...stock];
}

function sumUp(model: Model): string[] {
  const records = describeRecords(model);
  return [
    ...(records ? [records] : []),
    ...describeWin({ ...model, coachGame: undefined }),
    describeNextStep(model),
    `To share: ${shareLine(model.attempt, model.standing)}`,
    `${use('new')} for a new game, ${control('restart')} for this deal again, ${control('review')} to review it or ${control('compare')} for the solver's moves.`,
  ];
}

const quarters = (fraction: number): number => Math.floor(fraction * 4);

/** What to say of one action's events. They are told in this order, whichever came first. */
export function narrate(model: Model, events: readonly Event[]): string[] {
  const view = viewShown(model);
  const all = <Kind extends Event['kind']>(kind: Kind): Extract<Event, { kind: Kind }>[] =>
    events.filter((event): event is Extract<Event, { kind: Kind }> => event.kind === kind);
  const has = (kind: Event['kind']): boolean => all(kind).length > 0;
  const lines = [
    all('closed').map(({ text }) => text ?? `Back to ${view.name}.`),
    has('laid-out') && describeBoard(model),
    all('moved').flatMap(({ change, game }) => (isWon(game.position) ? [] : describeTurn(change, game))),
    all('noticed').map(({ text }) => text),
    has('replied') && model.reply?.text,
    has('entered') && view.summary,
    has('shown') && (view.message?.whole ?? view.message?.text),
    (has('shown') && view.prompt) || (has('entered') && view.help),
    has('waiting') && awaitedRow(model)?.waiting,
    all('progressed').flatMap(({ from, to }) =>
      quarters(to) > quarters(from) && to < 1 ? `${quarters(to) * 25} percent done.` : [],
    ),
    has('won') && `You won! ${describeScore(model)}`,
    has('counted') && view.panel?.kind === 'win' && sumUp(model),
    has('coach-played') &&
      model.coachGame &&
      isOver(model) &&
      view.attempt === model.attempt &&
      offerCoachGame(model.coachGame),
  ];
  return lines.flatMap((line) => line || []);
}

/** What a run says first: all that has happened before anyone was listening. */
export function narrateOpening(model: Model): string[] {
  const { title, summary, panel } = viewShown(model);
  const kinds = [
    !summary && 'laid-out',
    'replied',
    title && 'entered',
    'shown',
    panel?.kind === 'win' && 'won',
    'counted',
  ] as const;
  const notices = noticesDue(model).map(({ text }): Event => ({ kind: 'noticed', text }));
  return [
    ...narrate(model, [...kinds.flatMap((kind) => (kind ? { kind } : [])), ...notices]),
    `Type help for the commands${model.firstLaunch && !title ? ', or learn if you are new to Spider' : ''}.`,
  ];
}
