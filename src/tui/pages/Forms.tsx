// The two pages that are forms: a new game, and the options.
import type { ReactElement } from 'react';
import { isUnfinished } from '../../app/play/attempt.js';
import { type DealRequest, interpretDeal, variantOf } from '../../app/play/deals.js';
import { usualDeal } from '../../app/play/starting.js';
import { choiceLabel, OPTIONS, SETTINGS } from '../../app/settings.js';
import { control } from '../../app/words/voice.js';
import { canonicalSeed, LONGEST_SEED, parseKpatNumber } from '../../game/deal.js';
import { capitalised, plural, printable } from '../../notation/text.js';
import { SUIT_COUNTS } from '../../rules/cards.js';
import { accept, type Result } from '../../rules/result.js';
import { useLook, useScreen } from '../hooks.js';
import { closes, type DealForm, type Handler, type OpenPage, type Page, type Reaction, type State } from '../state.js';
import type { Style } from '../theme/look.js';
import { Cell, List, Sentence } from './Dialog.js';

/** The next or the previous of some choices, going round. */
export const turned = <Value,>(choices: readonly Value[], current: Value, by: number): Value =>
  choices[(choices.indexOf(current) + by + choices.length) % choices.length];

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly style: Style;
  /** Whether to show that the arrow keys change the value. */
  readonly arrows: boolean;
}

function Choice({ label, value, style, arrows }: ChoiceProps): ReactElement {
  const { chooser } = useLook().glyphs;
  const [less, more] = arrows ? chooser : [' ', ' '];
  return (
    <>
      <Cell width={16} style={style} text={label} />
      <Cell style={style} text={`${less} ${value} ${more}`} />
    </>
  );
}

type Row = readonly [name: keyof DealForm | 'more', label: string, help: string];

const USUAL_ROWS: readonly Row[] = [
  ['suits', 'Suits', 'One suit is gentle, two take care, and four is the full game.'],
  ['seed', 'Seed', 'Any word or number names a deal. Leave it empty for a random one.'],
  ['difficulty', 'Difficulty', 'A random deal of that grade, proven winnable. Easy ones set no records.'],
];
const SEED_ROW = 1;

const OTHER_ROWS: readonly Row[] = [
  ['daily', 'Daily', "Today's deal, the same for everyone."],
  ['relaxed', 'Relaxed', 'Deal even onto empty columns. Kept apart from the records.'],
  ['open', 'Open', 'Every column is dealt face up. Kept apart from the records.'],
  ['noUndo', 'No undo', 'Every move is final. These games have their own statistics.'],
  ['kpat', 'KPat number', "Take the seed as the number of one of KPat's deals."],
];

const MORE: Row = ['more', 'More...', 'The daily deal, other rules, and deals from KPat.'];

/** The other rows are folded away, unless the last game had one of their rules. */
function rowsIn({ model, page }: State): readonly Row[] {
  const { relaxed, open, noUndo } = variantOf(model.attempt);
  return [...USUAL_ROWS, ...(page?.edits?.unfolded || relaxed || open || noUndo ? OTHER_ROWS : [MORE])];
}

const isOnMore = (state: State): boolean => rowsIn(state)[state.page?.row ?? 0] === MORE;

export function formOf({ model, page }: State): DealForm {
  const { suits, relaxed = false, open = false, noUndo = false } = variantOf(model.attempt);
  const { difficulty } = model.settings;
  return { suits, seed: '', daily: false, relaxed, open, difficulty, noUndo, kpat: false, ...page?.edits };
}

export const edited = (state: State, edits: OpenPage['edits'], row = state.page?.row ?? 0): Reaction => ({
  state: {
    ...state,
    page: state.page && { ...state.page, row, edits: { ...state.page.edits, fault: undefined, ...edits } },
  },
});

/** The form's text read as a number or a seed. */
function requestOf({ seed: text, kpat: isNumber, ...form }: DealForm): Result<DealRequest, string> {
  if (form.daily || (!isNumber && text.trim() === '')) return accept(form);
  const name = isNumber ? parseKpatNumber(text) : canonicalSeed(text);
  return name.ok ? accept({ ...form, [isNumber ? 'kpat' : 'seed']: name.value }) : name;
}

/** A request that would be refused is refused in the form, where it can be mended. */
const start: Handler = (state, key) => {
  const request = requestOf(formOf(state));
  if (!request.ok) return edited(state, { fault: request.reason });
  const deal = interpretDeal(request.value, usualDeal(state.model), state.today);
  return deal.ok ? closes({ kind: 'new', ...request.value })(state, key) : edited(state, { fault: deal.reason });
};

const change: Handler = (state, key) => {
  const form = formOf(state);
  const [name] = rowsIn(state)[state.page?.row ?? 0];
  if (name === 'more') return edited(state, { unfolded: true });
  const by = key === 'left' ? -1 : 1;
  if (name === 'suits' || name === 'seed') return edited(state, { suits: turned(SUIT_COUNTS, form.suits, by) });
  return edited(state, {
    [name]: name === 'difficulty' ? turned(SETTINGS.difficulty.choices, form.difficulty, by) : !form[name],
  });
};

const isTyping = ({ page }: State): boolean => page?.row === SEED_ROW;

/** More than a seed can hold is kept, to be refused rather than cut. */
function type(state: State, text: string): Reaction {
  const suits = state.page?.row === 0 && SUIT_COUNTS.find((count) => `${count}` === text);
  if (suits) return edited(state, { suits });
  const seed = [...(formOf(state).seed + text)].slice(0, 2 * LONGEST_SEED).join('');
  return edited(state, { seed, daily: false }, SEED_ROW);
}

function shownFor(state: State, name: Row[0]): string {
  const form = formOf(state);
  if (name === 'more') return '';
  if (name === 'suits') return plural(form.suits, 'suit');
  if (name !== 'seed') return choiceLabel(form[name]);
  if (form.daily) return "today's date";
  // The end of a long seed is what is being typed.
  const room = Math.min(36, state.size.width - 28);
  const typed = [...printable(form.seed)].slice(-room).join('') + (isTyping(state) ? '_' : '');
  return typed || (state.model.settings.winnable ? 'random, winnable' : 'random');
}

function NewGame({ page }: { readonly page: OpenPage }): ReactElement {
  const state = useScreen();
  const { bar } = useLook();
  const fault = page.edits?.fault;
  const help = fault ? `${capitalised(fault)}.` : rowsIn(state)[page.row][2];
  return (
    <>
      <List items={rowsIn(state)} onUse={(now, key) => (isTyping(now) ? { state: now } : change(now, key))}>
        {([name, label], style, chosen) => (
          <Choice
            label={label}
            value={shownFor(state, name)}
            style={style}
            arrows={chosen && name !== 'seed' && name !== 'more'}
          />
        )}
      </List>
      <Sentence
        text={help}
        style={bar[fault ? 'bad' : 'faint']}
        marginTop={state.size.height >= 16 ? 1 : 0}
        minHeight={2}
      />
      {isUnfinished(state.model.attempt) && (
        <Sentence text={`This game is kept: ${control('games')} lists it.`} style={bar.faint} />
      )}
    </>
  );
}

export const NEW_GAME: Page = {
  title: 'New game',
  width: 62,
  Contents: NewGame,
  closing: 'cancel',
  rows: (state) => rowsIn(state).length,
  type,
  isTyping,
  commands: (state) => [
    isOnMore(state) ? { keys: ['enter'], label: 'show', run: change } : { keys: ['enter'], label: 'deal', run: start },
    { keys: ['right', 'left'], run: change },
    { keys: [' '], label: 'change', run: change },
    { keys: ['backspace'], run: (state) => edited(state, { seed: [...formOf(state).seed].slice(0, -1).join('') }) },
    { keys: ['ctrl-u'], run: (state) => edited(state, { seed: '' }) },
  ],
};

const changeOption: Handler = (state, key) => {
  const { name, choices } = OPTIONS[state.page?.row ?? 0];
  const choice = turned(choices, state.model.settings[name], key === 'left' ? -1 : 1);
  return { state, actions: [{ kind: 'set', change: { [name]: choice } }] };
};

function Options({ page }: { readonly page: OpenPage }): ReactElement {
  const { model, size } = useScreen();
  const { bar } = useLook();
  return (
    <>
      <List items={OPTIONS} onUse={changeOption}>
        {({ name, label }, style, chosen) => (
          <Choice label={label} value={choiceLabel(model.settings[name])} style={style} arrows={chosen} />
        )}
      </List>
      <Sentence text={OPTIONS[page.row].help} style={bar.faint} marginTop={1} minHeight={size.width < 64 ? 2 : 1} />
    </>
  );
}

export const OPTIONS_PAGE: Page = {
  title: 'Options',
  width: 58,
  Contents: Options,
  rows: () => OPTIONS.length,
  commands: () => [{ keys: ['enter', ' ', 'left', 'right'], label: 'change', run: changeOption }],
};
