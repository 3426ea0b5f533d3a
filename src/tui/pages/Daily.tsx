import { Box } from 'ink';
import type { ReactElement } from 'react';
import { addDays, type CalendarDay, calendarOf, dayNumber } from '../../app/records/daily.js';
import { describeDailyTally } from '../../app/words/figures.js';
import { isDayDone } from '../../course/progress.js';
import { plural } from '../../notation/text.js';
import { SUIT_COUNTS } from '../../rules/cards.js';
import { useLook, useScreen } from '../hooks.js';
import { closes, type Handler, type OpenPage, type Page, type State } from '../state.js';
import type { Glyphs } from '../theme/glyphs.js';
import { Cell, onClick, Sentence, withRow } from './Dialog.js';
import { edited, formOf, turned } from './Forms.js';

const DAY_WIDTH = 5;
const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const MONTHS = 'January February March April May June July August September October November December'.split(' ');

/** Ten years. */
const FURTHEST_BACK = 3653;

const STATUS_WORDS: Readonly<Record<CalendarDay['status'], string>> = {
  won: 'Won on its day.',
  'caught-up': 'Won after its day.',
  missed: 'Missed.',
  today: 'Still to win today.',
  future: '',
};

const chosenDate = ({ today, page }: State): string => addDays(today, -(page?.row ?? 0));

const goTo = (state: State, date: string): State =>
  withRow(state, Math.max(0, Math.min(FURTHEST_BACK, dayNumber(state.today) - dayNumber(date))));

const STRIDES: Readonly<Record<string, number>> = { left: -1, right: 1, up: -7, down: 7 };

const step: Handler = (state, key) => ({ state: goTo(state, addDays(chosenDate(state), STRIDES[key])) });

/** To the last day of the month before, or the first of the month after. */
const turnMonth =
  (by: 1 | -1): Handler =>
  (state) => {
    const first = `${chosenDate(state).slice(0, 7)}-01`;
    return { state: goTo(state, by < 0 ? addDays(first, -1) : `${addDays(first, 31).slice(0, 7)}-01`) };
  };

const play: Handler = (state, key) =>
  closes({ kind: 'new', daily: true, suits: formOf(state).suits, seed: chosenDate(state) })(state, key);

const isSolved = ({ model }: State, date: string): boolean => isDayDone(model.puzzles?.tries ?? [], date);

const puzzleSymbol = ({ ascii, fresh }: Glyphs): string => (ascii ? 'p' : fresh);

function Day({ day }: { readonly day: CalendarDay | undefined }): ReactElement {
  const state = useScreen();
  const { bar, cursor, glyphs } = useLook();
  if (!day) return <Box width={DAY_WIDTH} />;
  const { date, status } = day;
  const chosen = date === chosenDate(state);
  const styles = { won: bar.good, 'caught-up': bar.hint, missed: bar.plain, today: bar.accent, future: bar.faint };
  const symbol = status === 'won' ? glyphs.tick : status === 'caught-up' ? '+' : ' ';
  const number = `${chosen ? glyphs.pointer : ''}${Number(date.slice(-2))}`;
  const text = number + symbol + (isSolved(state, date) ? puzzleSymbol(glyphs) : ' ');
  return (
    <Box ref={onClick(chosen ? play : (now) => ({ state: goTo(now, date) }))}>
      <Cell width={DAY_WIDTH} right style={chosen ? cursor : styles[status]} text={text} />
    </Box>
  );
}

function Daily({ page }: { readonly page: OpenPage }): ReactElement | undefined {
  const state = useScreen();
  const { bar, glyphs } = useLook();
  const { statistics } = state.model;
  if (!statistics) return undefined;
  const date = chosenDate(state);
  const weeks = calendarOf(statistics.daily, date.slice(0, 7), state.today);
  const status = weeks.flat().find((day) => day?.date === date)?.status ?? 'future';
  const solved = isSolved(state, date) ? `Puzzle solved ${puzzleSymbol(glyphs)}` : '';
  const [earlier, later] = glyphs.chooser;
  return (
    <Box flexDirection="column" overflowY="hidden">
      <Box justifyContent="space-between" flexShrink={0} width={7 * DAY_WIDTH}>
        <Box ref={onClick(turnMonth(-1))}>
          <Cell width={3} right style={bar.accent} text={earlier} />
        </Box>
        <Sentence text={`${MONTHS[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`} style={bar.strong} />
        <Box ref={onClick(turnMonth(1))}>
          <Cell width={3} style={bar.accent} text={page.row > 0 ? later : ''} />
        </Box>
      </Box>
      <Box flexShrink={0}>
        {WEEKDAYS.map((name) => (
          <Cell key={name} width={DAY_WIDTH} right style={bar.faint} text={`${name}  `} />
        ))}
      </Box>
      {weeks.map((week) => (
        <Box key={week.find(Boolean)?.date} flexShrink={0}>
          {week.map((day, i) => (
            <Day key={WEEKDAYS[i]} day={day} />
          ))}
        </Box>
      ))}
      <Sentence text={`${STATUS_WORDS[status]} ${solved}`.trim()} marginTop={state.size.height >= 20 ? 1 : 0} />
      <Sentence text={describeDailyTally(statistics.daily)} style={bar.faint} />
    </Box>
  );
}

export const DAILY: Page = {
  title: 'Daily deals and puzzles',
  width: 7 * DAY_WIDTH + 1,
  Contents: Daily,
  commands: (state) => [
    { keys: ['enter', ' '], label: 'deal', run: play },
    { keys: ['i'], label: 'puzzle', run: (now, key) => closes({ kind: 'practice', day: chosenDate(now) })(now, key) },
    {
      keys: ['s'],
      label: plural(formOf(state).suits, 'suit'),
      run: (now) => edited(now, { suits: turned(SUIT_COUNTS, formOf(now).suits, 1) }),
    },
    { keys: Object.keys(STRIDES), run: step },
    { keys: ['page-up'], run: turnMonth(-1) },
    { keys: ['page-down'], run: turnMonth(1) },
  ],
};
