import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { viewShown } from '../../app/modes/stack.js';
import { plural } from '../../notation/text.js';
import { cardOf, KING, SETS } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import { clickable, useLook, useSelected } from '../hooks.js';
import { Cell } from '../pages/Dialog.js';
import { shownOf } from '../state.js';
import { Back, Card, Outline } from './Card.js';
import { GOAL_SYMBOL } from './Column.js';
import { boardSizes } from './sizes.js';

const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/** The King of each finished suit, and a place for each that is still to come. */
const Foundations = memo(function Foundations({ gap }: { readonly gap: number }): ReactElement {
  const { finished, ...size } = useSelected((state) => ({
    ...boardSizes(state).pile,
    finished: shownOf(state).position.finished,
  }));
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

/** One back for each deal that is left, fanned out. When it is `terse`, there is no room for the word "deals". */
const Stock = memo(function Stock({ terse }: { readonly terse: boolean }): ReactElement {
  const { table, glyphs } = useLook();
  const { deals, marked, isGoal, fresh, ...size } = useSelected((state) => {
    const { position, before, mark } = shownOf(state);
    return {
      ...boardSizes(state).pile,
      deals: position.stock.length / COLUMNS,
      marked: mark?.move.kind === 'deal' ? mark.meaning : undefined,
      isGoal: mark?.goal === 'stock',
      // An undo has just put a deal back.
      fresh: before && before.stock.length < position.stock.length,
    };
  });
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

/** The foundations and the stock, with what is unusual about the game between them. */
export function Piles(): ReactElement {
  const { table, cursor } = useLook();
  const { trouble, tags, room } = useSelected((state) => ({
    trouble: state.model.trouble,
    tags: viewShown(state.model).tags?.join(', ') ?? '',
    room: boardSizes(state).width,
  }));
  const gap = room < 50 ? 0 : 1;
  return (
    <Box columnGap={gap} flexShrink={0}>
      {!(trouble && room < 60) && <Foundations gap={gap} />}
      <Cell style={trouble ? cursor : table.faint} text={trouble ? 'NOT SAVED' : room < 60 ? '' : tags} />
      <Stock terse={room < 52} />
    </Box>
  );
}
