import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { OUTCOMES } from '../../app/play/attempt.js';
import { OUTCOME_NAMES } from '../../app/words/figures.js';
import { CHART_SYMBOLS, type StatisticsTable, statisticsNotes, statisticsTables } from '../../app/words/statistics.js';
import { plural } from '../../notation/text.js';
import { SUIT_COUNTS } from '../../rules/cards.js';
import { COMMANDS } from '../commands.js';
import { useLook, useScreen } from '../hooks/useScreen.js';
import { closes, opens, type Page } from '../state.js';
import { painted, type Style } from '../theme/look.js';
import { Cell, Notice, Scroll, Sentence } from './Dialog.js';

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
            {OUTCOMES.map((outcome) => `${symbols[outcome]} ${OUTCOME_NAMES[outcome]}`).join('  ')}
          </Text>
        </Box>
      )}
    </>
  );
}

function Statistics(): ReactElement {
  const { statistics } = useScreen().model;
  return (
    <Scroll>
      <Notice />
      {statistics && statisticsTables(statistics).map((table) => <Table key={table.title} table={table} />)}
      {statistics && statisticsNotes(statistics).map((note) => <Sentence key={note} text={note} />)}
    </Scroll>
  );
}

export const STATISTICS: Page = {
  title: 'Statistics',
  width: WIDTH,
  Contents: Statistics,
  opener: COMMANDS.statistics,
  commands: () => [
    { keys: ['x'], label: 'start afresh', run: opens('reset') },
    { keys: ['enter', ' '], run: closes() },
  ],
};
