import { Box } from 'ink';
import type { ReactElement } from 'react';
import { placeName } from '../../app/words/play.js';
import type { Place } from '../../game/places.js';
import { useLook, useScreen } from '../hooks.js';
import { closes, type Handler, type Page, placesIn } from '../state.js';
import type { Glyphs } from '../theme/glyphs.js';
import type { Style } from '../theme/look.js';
import { Cell, List } from './Dialog.js';

const jump: Handler = (state, key) => closes({ kind: 'jump', to: placesIn(state)[state.page?.row ?? 0] })(state, key);

function cellsOf(place: Place, { fresh }: Glyphs): (string | number)[] {
  const name = placeName(place) + (place.here ? ` ${fresh}` : '');
  return [name, place.moveCount, place.faceDown, place.emptyColumns, place.finished];
}

function Row({ cells, style }: { readonly cells: readonly (string | number)[]; readonly style: Style }): ReactElement {
  const [name, ...figures] = cells;
  const wide = useScreen().size.width >= 70;
  const widths = wide ? [7, 11, 15, 15] : [5, 5, 6, 6];
  return (
    <>
      <Cell width={wide ? 16 : 12} style={style} text={name} />
      {figures.map((figure, i) => (
        <Cell key={i} width={widths[i]} right style={style} text={figure} />
      ))}
    </>
  );
}

/** The board above shows the chosen place. */
function Explore(): ReactElement {
  const state = useScreen();
  const { bar, glyphs } = useLook();
  const { width, height } = state.size;
  const headings =
    width >= 70 ? ['Move', 'Face down', 'Empty columns', 'Suits finished'] : ['Move', 'Down', 'Empty', 'Suits'];
  return (
    <Box flexDirection="column" backgroundColor={bar.plain.backgroundColor}>
      <Box paddingLeft={2}>
        <Row cells={['Explore', ...headings]} style={bar.accent} />
      </Box>
      <List items={placesIn(state)} onUse={jump} mostRows={Math.floor((height - 6) / 3)}>
        {(place, style) => <Row cells={cellsOf(place, glyphs)} style={style} />}
      </List>
    </Box>
  );
}

export const EXPLORE: Page = {
  title: 'Explore',
  width: 0,
  showsBoard: true,
  Contents: Explore,
  rows: (state) => placesIn(state).length,
  commands: () => [{ keys: ['enter', ' '], label: 'jump there', run: jump }],
};
