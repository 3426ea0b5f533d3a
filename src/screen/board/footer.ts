import type { Notice } from '../../app/model.js';
import { routesFrom } from '../../app/play/routes.js';
import { describeTrouble } from '../../app/words/figures.js';
import { STUCK } from '../../app/words/play.js';
import { describeStep } from '../../app/words/review.js';
import { mention, spoken } from '../../app/words/voice.js';
import { isWon, tableOf } from '../../game/position.js';
import { listed } from '../../notation/text.js';
import { type KeyHint, keyFor, keyLine, voiceOn } from '../keys.js';
import { span } from '../picture.js';
import { padded, shortened, wrapped } from '../text.js';
import { type Hold, type Scene, type Stage, together } from '../view.js';
import type { Geometry } from './geometry.js';
import { chosenIn } from './marks.js';
import { stripsOf } from './tableau.js';

const MOST_LINES = 3;
const WELCOME = 'Build down from King to Ace. Move with the arrows and Enter, or two digits.';

const plainly = (text: string): Notice => ({ text, tone: 'plain' });

function describeHold({ model }: Stage, { column, count }: Hold): string {
  const table = tableOf(model.attempt.game.position);
  const cards = table.columns[column].up.slice(-count).map(mention);
  const holding = `Holding ${cards.length > 3 ? `${cards[0]} to ${cards.at(-1)}` : cards.join(' ')}.`;
  const routes = routesFrom(table, column, count);
  if (routes.length === 0) return `${holding} No column has a place. Esc puts back.`;
  const whole = routes.filter(({ move }) => move.count >= count);
  const inSuit = whole.filter(({ landing }) => landing === 'suit');
  const [verb, best] =
    inSuit.length > 0
      ? ['Put down in suit', inSuit]
      : whole.length > 0
        ? ['Put down', whole]
        : ['Some of them fit', routes];
  const places = best.map(({ move }) => move.to + 1);
  return `${holding} ${verb} on column ${listed(places, 'or')}.`;
}

/** The cards that the cursor's column is too tall to show. */
function describeGap({ model, view }: Stage, geometry: Geometry): string | undefined {
  const column = model.attempt.game.position.columns[view.cursor];
  const gap = stripsOf(column, geometry, chosenIn(view, view.cursor, column)).find((strip) => strip.kind === 'gap');
  return (
    gap &&
    `The +${gap.count} in column ${view.cursor + 1}: ${column.up
      .slice(gap.start, gap.start + gap.count)
      .map(mention)
      .join(' ')}`
  );
}

function messageOf(stage: Stage, geometry: Geometry): Notice {
  const { model, view } = stage;
  const { replay, notice, insight, attempt, trouble } = model;
  if (view.typed) return plainly(`Go to move ${view.typed}, then press Enter.`);
  if (replay) return plainly(describeStep(replay));
  if (view.held) return plainly(describeHold(stage, view.held));
  if (notice) return insight.progress ? plainly(`${notice.text} ${Math.round(insight.progress * 100)}%`) : notice;
  if (trouble) return { text: describeTrouble(trouble), tone: 'bad' };
  if (insight.stuck) return { text: STUCK, tone: 'bad' };
  const untouched = attempt.movedAt === undefined && !isWon(attempt.game.position);
  return plainly(describeGap(stage, geometry) ?? (untouched ? WELCOME : ''));
}

function keysOf(stage: Stage): KeyHint[] {
  const { model, view, look } = stage;
  const { sideways, upDown, ascii } = look.glyphs;
  const hint = keyFor('h', stage);
  const arrows: KeyHint = [ascii ? 'Arrows' : sideways, 'choose'];
  const always: KeyHint[] = [
    ['?', 'help'],
    ['q', 'quit'],
  ];
  if (model.replay) {
    const decided: KeyHint[] = model.replay.review ? [['w', 'last win']] : [];
    return [
      [ascii ? 'Arrows' : sideways, 'step'],
      ['Space', 'play'],
      ['0-9', 'jump'],
      ...decided,
      ['Enter', 'take over'],
      ['Esc', 'close'],
      [upDown, 'ten moves'],
    ];
  }
  if (isWon(model.attempt.game.position))
    return [['n', 'new game'], ['v', 'review'], ['t', 'statistics'], ['u', 'undo'], ...always];
  if (view.held)
    return [arrows, ['Enter', 'put down (here: best place)'], [upDown, 'cards'], ['Esc', 'put back'], ...always];
  if (model.insight.query) return [['Esc', 'stop searching'], ...always];
  const { suggestion } = model.insight;
  if (suggestion)
    return [
      ['Enter', 'play it'],
      suggestion.by === 'coach' ? [hint, 'next best'] : ['s', 'play it all'],
      ['Esc', 'no thanks'],
      ...always,
    ];
  return [
    arrows,
    ['Enter', 'pick up'],
    ['d', 'deal'],
    ['u', 'undo'],
    [hint, 'hint'],
    ['n', 'new'],
    ...always,
    ['r', 'redo'],
    ['w', 'can I win?'],
    ['g', 'games'],
    ['o', 'options'],
  ];
}

/** The message and the keys. A long message takes the keys' row, and then grows upward. */
export function drawFooter(stage: Stage, geometry: Geometry): Scene {
  const { look, size } = stage;
  const { text, tone } = messageOf(stage, geometry);
  const width = size.width - 2;
  const all = wrapped(spoken(text, voiceOn(stage)), width);
  const message = all
    .slice(0, MOST_LINES)
    .map((line, i) => (i === MOST_LINES - 1 ? shortened(all.slice(i).join(' '), width) : line));
  const rows = Math.max(message.length, size.height - geometry.footerTop);
  const lines = Array.from({ length: rows }, (_, i) => [span(` ${padded(message[i] ?? '', width)} `, look.bar[tone])]);
  const bar = { sprites: [{ x: 0, y: size.height - rows, lines }] };
  return message.length < rows ? together(bar, keyLine(stage, keysOf(stage), 0, size.height - 1, size.width)) : bar;
}
