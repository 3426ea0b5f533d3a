import { Box } from 'ink';
import type { ReactElement } from 'react';
import { viewShown } from '../../app/modes/stack.js';
import { routesFrom } from '../../app/play/routes.js';
import { fewestFaceDown } from '../../game/places.js';
import { tableOf } from '../../game/position.js';
import type { Move } from '../../rules/moves.js';
import { useHeight, useScreen, useStore } from '../hooks.js';
import { placesIn, shownOf } from '../state.js';
import { Column } from './Column.js';
import { chosenIn } from './cursor.js';
import { landed } from './Flights.js';
import { boardSizes } from './sizes.js';

/** How many of the cards that a column has now are taken from it by these moves. */
function countMoved(moves: readonly Move[], column: number): number {
  let [taken, most] = [0, 0];
  for (const move of moves) {
    if (move.kind === 'cards') taken += move.count * (Number(move.from === column) - Number(move.to === column));
    most = Math.max(most, taken);
  }
  return most;
}

/** The ten columns, in all the height that the rest of the board leaves. */
export function Tableau(): ReactElement {
  const store = useStore();
  const state = useScreen();
  const { model, held, grab, cursor, measures } = state;
  // The first row holds the columns' numbers.
  const ref = useHeight((height) => store.measure({ depth: height - 1 }));
  const { position, before, mark: marked, movable } = shownOf(state);
  const mark = held ? undefined : marked;
  const { showsSeen, suggests, panel } = viewShown(model);
  const { card, pitch, margin } = boardSizes(state);
  // An example's move is for the player to make, so the cursor stays, and so does its target while cards are held.
  const toMake = suggests || panel ? undefined : marked;
  const { move } = mark ?? toMake ?? {};
  const target = move?.kind === 'cards' ? move.to : undefined;
  const routes = held ? routesFrom(tableOf(position), held.column, held.count) : [];
  const fewest = showsSeen ? fewestFaceDown(placesIn(state)) : undefined;
  const choosing = movable && !grab?.pointer && (held || !(suggests || mark));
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
          atCursor={movable && (!mark || mark === toMake) && cursor === index}
          chosen={choosing ? chosenIn(state, index, column) : 0}
          held={held?.column === index}
          marked={mark ? countMoved([mark.move, ...(mark.rest ?? [])], index) : 0}
          targeted={target === index}
          isFault={mark?.meaning === 'fault'}
          isGoal={mark?.goal === index}
          landing={routes.find((route) => route.move.to === index)?.landing}
          seenFrom={fewest?.[index]}
          litRank={model.litRank}
        />
      ))}
    </Box>
  );
}
