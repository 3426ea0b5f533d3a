import type { Request } from '../../app/actions.js';
import { isOpenDeal } from '../../app/play/attempt.js';
import { isUnfinished } from '../../app/play/starting.js';
import { choiceLabel } from '../../app/settings.js';
import { canonicalSeed, LONGEST_SEED } from '../../game/seed.js';
import { parseSuits } from '../../notation/game-file.js';
import { capitalised, plural, printable } from '../../notation/text.js';
import { SUIT_COUNTS } from '../../rules/cards.js';
import { shortened } from '../text.js';
import type { NewGameForm, Reaction, Stage } from '../view.js';
import { choiceRow, closed, listRow, type Panel, paragraph, rowAfter, turned } from './panel.js';

const WIDTH = 62;
const ROWS = ['suits', 'seed', 'daily', 'relaxed', 'open'] as const;
const SEED_ROW = ROWS.indexOf('seed');

const HELP = {
  suits: 'One suit is gentle, two take care, and four is the full game.',
  seed: 'Any word or number names a deal. Leave it empty for a random one.',
  daily: "Today's deal, the same for everyone.",
  relaxed: 'Deal even onto empty columns. Kept apart from the records.',
  open: 'Every column is dealt face up. Kept apart from the records.',
};

export function newGameForm({ model }: Stage): NewGameForm {
  const { game, origin } = model.attempt;
  const [relaxed, open] = origin === 'file' ? [false, false] : [game.start.relaxed, isOpenDeal(game)];
  return { kind: 'new', row: 0, suits: game.start.suits, seed: '', daily: false, relaxed, open };
}

export const isTyping = (form: NewGameForm): boolean => form.row === SEED_ROW;

/** Typed or pasted text goes into the seed. More than a seed can hold is kept, to be refused rather than cut. */
export const withText = (form: NewGameForm, text: string): NewGameForm => ({
  ...form,
  row: SEED_ROW,
  daily: false,
  seed: [...(form.seed + text)].slice(0, 2 * LONGEST_SEED).join(''),
});

function start(stage: Stage, form: NewGameForm): Reaction {
  const variant = { suits: form.suits, relaxed: form.relaxed, open: form.open };
  const go = (request: Request): Reaction => ({ view: closed(stage), actions: [request] });
  if (form.daily) return go({ kind: 'daily', variant });
  if (form.seed.trim() === '') return go({ kind: 'new', variant });
  const seed = canonicalSeed(form.seed);
  return seed.ok
    ? go({ kind: 'new', variant, seed: seed.value })
    : { view: { ...stage.view, page: { ...form, fault: seed.reason } } };
}

function edited(form: NewGameForm, key: string): NewGameForm {
  const row = rowAfter(key, form.row, ROWS.length);
  if (row !== undefined) return { ...form, row };
  if (key === 'backspace') return { ...form, seed: [...form.seed].slice(0, -1).join('') };
  if (key === 'ctrl-u') return { ...form, seed: '' };
  const name = ROWS[form.row];
  const by = { left: -1, right: 1, ' ': isTyping(form) ? 0 : 1 }[key];
  if (by)
    return name === 'suits' || name === 'seed'
      ? { ...form, suits: turned(SUIT_COUNTS, form.suits, by) }
      : { ...form, [name]: !form[name] };
  const suits = name === 'suits' && parseSuits(key);
  if (suits) return { ...form, suits };
  return [...key].length === 1 ? withText(form, key) : form;
}

export function pressInNewGame(stage: Stage, form: NewGameForm, key: string): Reaction {
  if (key === 'enter') return start(stage, form);
  return { view: { ...stage.view, page: edited({ ...form, fault: undefined }, key) } };
}

export function newGamePanel(stage: Stage, form: NewGameForm): Panel {
  const { bar } = stage.look;
  const random = stage.model.settings.winnable ? 'random, winnable' : 'random';
  const typed = shortened(printable(form.seed), WIDTH - 22) + (isTyping(form) ? '_' : '');
  const rows = ROWS.map((name, row) => {
    const label = capitalised(name);
    if (name === 'seed')
      return listRow(stage, label.padEnd(18) + (form.daily ? "today's date" : typed || random), WIDTH, isTyping(form));
    return choiceRow(
      stage,
      label,
      name === 'suits' ? plural(form.suits, 'suit') : choiceLabel(form[name]),
      WIDTH,
      form.row === row,
    );
  });
  const note = form.fault ? `${capitalised(form.fault)}.` : HELP[ROWS[form.row]];
  const help = [...paragraph(stage, note, WIDTH, form.fault ? bar.bad : bar.faint), []].slice(0, 2);
  const kept = isUnfinished(stage.model.attempt)
    ? paragraph(stage, 'The game in hand is kept: {games} lists it.', WIDTH, bar.faint)
    : [];
  return {
    title: 'New game',
    width: WIDTH,
    lines: [...rows, [], ...help, ...kept],
    rows: { line: 0, first: 0, count: ROWS.length },
    keys: [
      ['Enter', 'deal'],
      ['Esc', 'cancel'],
      [stage.look.glyphs.upDown, 'row'],
      [stage.look.glyphs.sideways, 'change'],
    ],
  };
}
