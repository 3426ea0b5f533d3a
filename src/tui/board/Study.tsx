// What stands below the columns while a game or a position is being studied.

import { Box, Text, Transform } from 'ink';
import type { ReactElement } from 'react';
import { describeToldPlan } from '../../app/words/hint.js';
import {
  mistakeAsked,
  mistakeShown,
  type Timeline as Replay,
  tabulateNextCard,
  VERDICTS,
} from '../../app/words/replay.js';
import { percent } from '../../app/words/review.js';
import { withCards } from '../../app/words/voice.js';
import type { ToldPlan } from '../../coach/hints.js';
import { cardLabel } from '../../notation/cards.js';
import { formatMove } from '../../notation/moves.js';
import type { FairReview } from '../../review/fair.js';
import type { Mistake, Tip } from '../../review/mistakes.js';
import { clickable, useLook, useSelected } from '../hooks.js';
import { Cell, onClick, Prose } from '../pages/Dialog.js';
import { asks, hasMoreGraph } from '../state.js';
import { type Look, painted, type Style } from '../theme/look.js';
import { isExpanded } from './sizes.js';

type Inked = readonly [glyph: string, style: Style];

/** The room at the left of a chart for the figure of the position on show. */
const AXIS = 5;

/** Of the strip of ranks: its labels, and thirteen cells. */
const STRIP_WIDTH = 20 + 13 * 4;

const SYMBOLS = { tip: 't', inaccuracy: '?', mistake: '!', blunder: 'X', 'hard to see': '~' } as const;
type Label = keyof typeof SYMBOLS;

const labelOf = (stop: Mistake | Tip): Label => ('grade' in stop ? (stop.hard ? 'hard to see' : stop.grade) : 'tip');

const symbolStyles = ({ table }: Look): Record<Label, Style> => ({
  tip: table.hint,
  inaccuracy: table.accent,
  mistake: table.bad,
  blunder: table.bad,
  'hard to see': table.faint,
});

/** Only the symbols that this game has. */
function chanceLegend({ mistakes, tips }: FairReview, look: Look): Inked[] {
  const used = [...mistakes, ...tips].map(labelOf);
  const labels = (Object.keys(SYMBOLS) as Label[]).filter((label) => used.includes(label));
  const symbols = labels.map((label): Inked => [`${SYMBOLS[label]} ${label}`, symbolStyles(look)[label]]);
  return [["The coach's chance to win", look.table.faint], ['d deal', look.table.plain], ...symbols];
}

const cellOf = ({ moves }: Replay, index: number, cells: number): number =>
  Math.round((index * (cells - 1)) / Math.max(1, moves.length));

const indexAt = ({ moves }: Replay, part: number): number => Math.round(part * moves.length);

/** A bar for the chance at each cell, and under them the deals, the mistakes and the position on show. */
function chanceRows(replay: Replay, fair: FairReview, cells: number, height: number, look: Look): Inked[][] {
  const { table, glyphs, cursor } = look;
  const symbols = Array<Inked>(cells).fill([glyphs.outlines.movable[4], table.faint]);
  const inks = Array<Style>(cells).fill(table.good);
  for (const [i, { kind }] of replay.moves.entries()) {
    if (kind === 'deal') symbols[cellOf(replay, i + 1, cells)] = ['d', table.plain];
  }
  const styles = symbolStyles(look);
  for (const stop of [...fair.tips, ...fair.mistakes.toSorted((a, b) => a.cost - b.cost)]) {
    const cell = cellOf(replay, stop.move - 1, cells);
    inks[cell] = styles[labelOf(stop)];
    symbols[cell] = [SYMBOLS[labelOf(stop)], inks[cell]];
  }
  const here = cellOf(replay, replay.index, cells);
  symbols[here] = [glyphs.above, cursor];
  const steps = glyphs.levels.length - 1;
  const bars = Array.from({ length: height }, (_, row) =>
    inks.map((ink, cell): Inked => {
      const level = Math.ceil(fair.chances[indexAt(replay, cell / (cells - 1))] * height * steps);
      return [glyphs.levels[Math.max(0, Math.min(steps, level - (height - 1 - row) * steps))], ink];
    }),
  );
  return [...bars, symbols];
}

const VERDICT_LEVELS = { won: 7, unknown: 4, lost: 1 } as const;

function verdictSymbol(verdict: keyof typeof VERDICTS, { table, glyphs }: Look): Inked {
  return [glyphs.levels[VERDICT_LEVELS[verdict]], { won: table.good, unknown: table.accent, lost: table.bad }[verdict]];
}

/** The whole game as one bar, shaded in hindsight by where it could be won. */
function timelineRow(replay: Replay, cells: number, look: Look): Inked[] {
  const { table, glyphs, cursor } = look;
  const here = cellOf(replay, replay.index, cells);
  return Array.from({ length: cells }, (_, cell): Inked => {
    if (cell === here) return [glyphs.below, cursor];
    const verdict = replay.hindsight?.verdicts[indexAt(replay, cell / (cells - 1))];
    if (verdict) return verdictSymbol(verdict, look);
    return cell < here ? [glyphs.outlines.held[4], table.accent] : [glyphs.outlines.movable[4], table.faint];
  });
}

interface TimelineProps {
  readonly replay: Replay;
  readonly width: number;
}

/** The chance after each of two lines, for each rank that could turn. Those that gain most by the better line stand out. */
function NextCard({ rows }: { readonly rows: readonly (readonly string[])[] }): ReactElement[] {
  const { table } = useLook();
  const [played, better] = rows.slice(-2);
  const gains = better.slice(1).map((cell, i) => Number(cell) - Number(played[i + 1]));
  const mean = gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
  return rows.map(([label, ...cells]) => (
    <Box key={label}>
      <Cell width={20} style={table.faint} text={label} />
      {cells.map((cell, i) => (
        <Cell key={i} width={4} right style={gains[i] > mean ? table.accent : table.plain} text={cell} />
      ))}
    </Box>
  ));
}

/** The game from its first move to its last. A click goes to that move. */
export function Timeline({ replay, width }: TimelineProps): ReactElement {
  const look = useLook();
  const { height, whole } = useSelected((state) => ({
    height: state.size.height,
    whole: isExpanded(state) || !hasMoreGraph(replay),
  }));
  const { table } = look;
  const strip =
    mistakeAsked(replay) || width < STRIP_WIDTH || height < 20 ? [] : tabulateNextCard(mistakeShown(replay));
  const fair = replay.hindsight ? undefined : replay.fair;
  const cells = width - (fair ? AXIS : 0);
  const bars = whole ? Math.min(strip.length > 0 ? 3 : 8, Math.floor((height - 12) / 4)) : 0;
  const rows = fair ? chanceRows(replay, fair, cells, bars, look) : [timelineRow(replay, cells, look)];
  const legend: Inked[] = fair
    ? chanceLegend(fair, look)
    : (['won', 'unknown', 'lost'] as const).map((verdict) => {
        const [glyph, style] = verdictSymbol(verdict, look);
        return [`${glyph} ${VERDICTS[verdict]}`, style];
      });
  const seek = clickable({
    kind: 'scale',
    run: (state, part) => asks({ kind: 'seek', index: indexAt(replay, part) })(state, ''),
  });
  // With few rows, the strip stands in place of the graph.
  if (strip.length > 0 && !whole) return <NextCard rows={strip.toSpliced(1, 1)} />;
  return (
    <Box flexDirection="column" flexShrink={0}>
      {strip.length > 0 && height >= 36 && <NextCard rows={strip} />}
      {(fair ?? replay.hindsight) && whole && height >= 24 && (
        <Box columnGap={2} height={1} flexWrap="wrap" overflowY="hidden">
          {legend.map(([text, style]) => (
            <Text key={text} {...style}>
              {text}
            </Text>
          ))}
        </Box>
      )}
      <Box>
        {fair && <Cell width={AXIS} style={table.strong} text={percent(fair.chances[replay.index])} />}
        <Box ref={seek} width={cells} height={rows.length}>
          {/* Painted after the layout, as Ink keeps every text that it measures. */}
          <Transform transform={(_, y) => rows[y].map(([glyph, style]) => painted(glyph, style)).join('')}>
            {rows.map(() => '.').join('\n')}
          </Transform>
        </Box>
      </Box>
    </Box>
  );
}

interface PlansProps {
  readonly plans: readonly ToldPlan[];
  readonly chosen: number;
  readonly width: number;
}

/** The best plans, each with the chance that the coach wins after it. */
export function Plans({ plans, chosen, width }: PlansProps): ReactElement {
  const { table, cursor, glyphs } = useLook();
  const { height } = useSelected(({ size }) => size);
  const row = width - 2 - AXIS;
  // Plans differ in their goals, so each may take a second row where there is one to spare. Wrapping wastes a word.
  const room = height >= 24 ? 2 * row - 10 : row;
  return (
    <Box flexDirection="column" flexShrink={0}>
      {plans.map((plan, index) => {
        const { chance, moves } = plan;
        const text = withCards(describeToldPlan(plan, room), (card) => cardLabel(card, glyphs.ascii));
        const style = index === chosen ? cursor : table.plain;
        return (
          <Box
            key={moves.map(formatMove).join()}
            ref={onClick(asks({ kind: 'choose-plan', index }))}
            backgroundColor={style.backgroundColor}
          >
            <Cell width={2} style={style} text={index === chosen ? glyphs.pointer : ''} />
            <Cell width={AXIS} style={style} text={percent(chance)} />
            <Box flexGrow={1} flexBasis={0}>
              <Prose style={style} text={text} />
            </Box>
          </Box>
        );
      })}
    </Box>
  );
}
