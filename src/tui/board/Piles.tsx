import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { plural } from '../../notation/text.js';
import { cardOf, KING, SETS, type Suit } from '../../rules/cards.js';
import type { Size } from '../../terminal/terminal.js';
import { clickable } from '../hooks/useLayout.js';
import { useLook } from '../hooks/useScreen.js';
import { Back, Card, Outline } from './Card.js';
import { GOAL_SYMBOL } from './Column.js';

const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

interface FoundationsProps extends Size {
  readonly finished: readonly Suit[];
  readonly gap: number;
}

/** The King of each finished suit, and a place for each that is still to come. */
export const Foundations = memo(function Foundations({ finished, gap, ...size }: FoundationsProps): ReactElement {
  return (
    <Box columnGap={gap} flexShrink={0}>
      {upTo(SETS).map((index) => (
        <Box key={index} ref={clickable({ kind: 'foundation', index })}>
          {finished[index] ? (
            <Card card={cardOf(KING, finished[index])} {...size} />
          ) : (
            <Outline frame="slot" whole {...size} />
          )}
        </Box>
      ))}
    </Box>
  );
});

interface StockProps extends Size {
  readonly deals: number;
  /** What the deal is marked as, if it is the marked move. */
  readonly marked?: 'suggestion' | 'fault';
  /** The plan on show leads up to a deal. */
  readonly isGoal?: boolean;
  /** An undo has just put a deal back. */
  readonly fresh?: boolean;
  /** There is no room for the word "deals". */
  readonly terse?: boolean;
}

/** One back for each deal that is left, fanned out. */
export const Stock = memo(function Stock({ deals, marked, isGoal, fresh, terse, ...size }: StockProps): ReactElement {
  const { table, glyphs } = useLook();
  const pointer = marked === 'fault' ? glyphs.outlines.faulted[0] : glyphs.pointer;
  const symbol = marked ? pointer : isGoal ? (terse ? GOAL_SYMBOL : 'goal: ') : fresh ? glyphs.fresh : '';
  return (
    <Box ref={clickable({ kind: 'stock' })} alignItems="flex-end" flexShrink={0}>
      <Box marginRight={1}>
        <Text {...(marked === 'fault' ? table.bad : marked || isGoal ? table.hint : table.plain)}>
          {symbol + (terse ? deals : plural(deals, 'deal'))}
        </Text>
      </Box>
      {deals === 0 && <Outline frame="slot" whole {...size} />}
      {upTo(deals).map((deal) => (
        <Box key={deal} marginLeft={deal === 0 ? 0 : 1 - size.width}>
          <Back whole {...size} />
        </Box>
      ))}
    </Box>
  );
});
