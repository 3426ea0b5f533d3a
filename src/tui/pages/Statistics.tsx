import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { OUTCOMES } from '../../app/play/attempt.js';
import type { Progress } from '../../app/records/progress.js';
import { describeDaily } from '../../app/words/figures.js';
import {
  CHART_SYMBOLS,
  describeBestGame,
  describeNextLesson,
  describePuzzles,
  describeStrength,
  RECENT_NAMES,
  type StatisticsTable,
  statisticsTables,
  strengthMarks,
} from '../../app/words/statistics.js';
import { summarisePuzzles } from '../../course/progress.js';
import { plural } from '../../notation/text.js';
import { SUIT_COUNTS } from '../../rules/cards.js';
import { useLook, useScreen } from '../hooks.js';
import { type Binding, closes, opens, type Page, type State } from '../state.js';
import { painted, type Style } from '../theme/look.js';
import { Cell, Entry, Notices, onClick, Scroll, Sentence } from './Dialog.js';

const WIDTH = 62;
const LABEL_WIDTH = 18;
const VALUE_WIDTH = 8;

/** A narrow window shows only the suit counts that have been played, in as many tables as that takes. */
function Table({ table }: { readonly table: StatisticsTable }): ReactElement {
  const { size } = useScreen();
  const { bar, glyphs } = useLook();
  const widths = table.rows.flatMap(({ values }) => values.map((value = '') => value.length + 1));
  const room = Math.floor((Math.min(size.width - 5, WIDTH - 1) - LABEL_WIDTH) / Math.max(VALUE_WIDTH, ...widths));
  const counts = room >= SUIT_COUNTS.length || table.played.length === 0 ? SUIT_COUNTS : table.played;
  const groups = counts.flatMap((_, i) => (i % room ? [] : [counts.slice(i, i + room)]));
  const symbols = CHART_SYMBOLS[glyphs.ascii ? 'ascii' : 'unicode'];
  const row = (label: string, values: readonly string[], style: Style): ReactElement => (
    <Box key={label}>
      <Cell width={LABEL_WIDTH} style={style} text={label} />
      {values.map((value, i) => (
        <Cell key={SUIT_COUNTS[i]} right style={style} text={value} />
      ))}
    </Box>
  );
  return (
    <>
      {groups.map((group) => (
        <Box key={group[0]} flexDirection="column" marginBottom={1}>
          {row(
            table.title,
            group.map((suits) => plural(suits, 'suit')),
            bar.accent,
          )}
          {table.rows.map(({ label, values }) =>
            row(
              label,
              group.map((suits) => values[SUIT_COUNTS.indexOf(suits)] ?? '-'),
              bar.plain,
            ),
          )}
        </Box>
      ))}
      {table.recent.map(({ suits, outcomes }) => (
        <Box key={suits} flexWrap="wrap">
          <Cell width={LABEL_WIDTH} style={bar.plain} text={`Recent, ${plural(suits, 'suit')}`} />
          <Text>
            {outcomes
              .map((outcome) => painted(symbols[outcome], outcome === 'won' ? bar.good : bar.plain))
              .join(size.width >= WIDTH + 2 ? ' ' : '')}
          </Text>
        </Box>
      ))}
      {table.recent.length > 0 && (
        <Box marginBottom={1}>
          <Text {...bar.faint}>
            {OUTCOMES.map((outcome) => `${symbols[outcome]} ${RECENT_NAMES[outcome]}`).join('  ')}
          </Text>
        </Box>
      )}
    </>
  );
}

/** The room for the scale at the graph's left, and for the names of the marks at its right. */
const [AXIS, MARKS] = [5, 11];

/** A bar for the strength after each game, with lines where the coach and the expert stand. */
function Graph({ strength }: { readonly strength: NonNullable<Progress['strength']> }): ReactElement {
  const { size } = useScreen();
  const { bar, glyphs } = useLook();
  const { history, suits } = strength;
  const marks = strengthMarks(suits);
  const height = size.height >= 36 ? 10 : size.height >= 22 ? 7 : 5;
  const cells = Math.min(size.width - 5, WIDTH - 1) - AXIS - MARKS;
  // The coach's line runs through the middle of the top row, unless the player is above it.
  const top = Math.min(1, Math.max(marks[0].rate * (height / (height - 0.5)), ...history));
  const steps = glyphs.levels.length - 1;
  const rowOf = (rate: number): number => Math.min(height - 1, Math.floor((rate / top) * height));
  const markRows = marks.map(({ rate }, i) => Math.min(rowOf(rate), rowOf(marks[0].rate) - i));
  const levels = Array.from({ length: cells }, (_, cell) =>
    Math.max(1, Math.round((history[Math.ceil(((cell + 1) * history.length) / cells) - 1] / top) * height * steps)),
  );
  const rows = Array.from({ length: height }, (_, i) => height - 1 - i).map((row) => {
    const mark = marks[markRows.indexOf(row)];
    const cellAt = (level: number): string => {
      const glyph = glyphs.levels[Math.max(0, Math.min(steps, level - row * steps))];
      return glyph === ' ' && mark ? painted(glyphs.outlines.slot[4], bar.faint) : painted(glyph, bar.good);
    };
    return (
      <Box key={row}>
        <Cell width={AXIS} style={bar.faint} text={row === 0 ? '0%' : ''} />
        <Text>{levels.map(cellAt).join('')}</Text>
        <Cell width={MARKS} style={bar.faint} text={mark ? ` ${mark.name} ${Math.round(100 * mark.rate)}%` : ''} />
      </Box>
    );
  });
  return (
    <Box flexDirection="column" marginY={size.height >= 22 ? 1 : 0}>
      {rows}
      <Box marginLeft={AXIS} width={cells} justifyContent="space-between">
        <Text {...bar.faint}>{history.length > 1 ? `${plural(history.length - 1, 'game')} ago` : ''}</Text>
        <Text {...bar.faint}>now</Text>
      </Box>
    </Box>
  );
}

const replays = ({ model }: State): Binding[] =>
  (model.statistics?.progress.bestGames ?? []).map((game, i) => ({
    keys: [`${i + 1}`],
    help: describeBestGame(game),
    run: closes({ kind: 'open', id: game.id, purpose: 'replay' }),
  }));

function Statistics(): ReactElement | undefined {
  const state = useScreen();
  const { bar } = useLook();
  const { statistics, puzzles } = state.model;
  if (!statistics) return undefined;
  const { strength } = statistics.progress;
  const lesson = describeNextLesson(statistics);
  return (
    <Scroll>
      <Notices />
      <Box flexDirection="column" marginBottom={1}>
        <Sentence text={describeStrength(statistics.progress)} style={strength ? bar.strong : bar.faint} />
        {strength && <Graph strength={strength} />}
        {lesson && <Sentence text={lesson} />}
      </Box>
      {statisticsTables(statistics).map((table) => (
        <Table key={table.title} table={table} />
      ))}
      <Sentence text={describeDaily(statistics)} />
      {puzzles && <Sentence text={describePuzzles(summarisePuzzles(puzzles))} />}
      {replays(state).map(({ keys: [key], help = '', run }, i) => (
        <Box key={key} flexDirection="column" marginTop={i === 0 ? 1 : 0}>
          {i === 0 && <Sentence text="Best games, to replay" style={bar.accent} />}
          <Box ref={onClick(run)} flexDirection="column">
            <Entry name={key} width={3} text={help} />
          </Box>
        </Box>
      ))}
    </Scroll>
  );
}

export const STATISTICS: Page = {
  title: 'Statistics',
  width: WIDTH,
  Contents: Statistics,
  commands(state) {
    const chapter = state.model.statistics?.lessons[0]?.lesson;
    return [
      ...(chapter ? [{ keys: ['l'], label: 'that lesson', run: closes({ kind: 'learn', chapter }) }] : []),
      ...replays(state),
      { keys: ['x'], label: 'start afresh', run: opens('reset-statistics') },
      { keys: ['enter', ' '], run: closes() },
    ];
  },
};
