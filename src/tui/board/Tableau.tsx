import { Box } from 'ink';
import type { ReactElement } from 'react';
import { viewShown } from '../../app/modes/stack.js';
import { routesFrom } from '../../app/play/routes.js';
import { fewestFaceDown } from '../../game/places.js';
import { tableOf } from '../../game/position.js';
import { useHeight } from '../hooks/useLayout.js';
import { useScreen, useStore } from '../hooks/useScreen.js';
import { landed } from './animation.js';
import { Column } from './Column.js';
import { chosenIn } from './cursor.js';
import { placesIn, shownOf } from './shown.js';
import { boardSizes } from './sizes.js';

/** The ten columns, in all the height that the rest of the board leaves. */
export function Tableau(): ReactElement {
  const store = useStore();
  const state = useScreen();
  const { model, held, grab, cursor, measures } = state;
  // The first row holds the columns' numbers.
  const ref = useHeight((height) => store.measure({ depth: height - 1 }));
  const { position, before, mark, movable } = shownOf(state);
  const { showsSeen, suggests } = viewShown(model);
  const { card, pitch, margin } = boardSizes(state);
  const hinted = mark?.move.kind === 'cards' ? mark.move : undefined;
  const routes = held ? routesFrom(tableOf(position), held.column, held.count) : [];
  const fewest = showsSeen ? fewestFaceDown(placesIn(state)) : undefined;
  const choosing = movable && !grab?.pointer && (held || !suggests);
  return (
    <Box ref={ref} flexGrow={1} flexBasis={0} minHeight={3} paddingLeft={margin} overflowY="hidden">
      {position.columns.map((column, index) => (
        <Column
          key={index}
          index={index}
          cards={landed(state, column, index)}
          before={before?.columns[index]}
          cardWidth={card.width}
          cardHeight={card.height}
          pitch={pitch}
          depth={measures.depth}
          atCursor={movable && !hinted && cursor === index}
          chosen={choosing ? chosenIn(state, index, column) : 0}
          held={held?.column === index}
          suggested={hinted?.from === index ? hinted.count : 0}
          targeted={hinted?.to === index}
          isGoal={mark?.goal === index}
          landing={routes.find((route) => route.move.to === index)?.landing}
          seenFrom={fewest?.[index]}
          litRank={model.litRank}
        />
      ))}
    </Box>
  );
}
