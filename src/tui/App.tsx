import { Box } from 'ink';
import { type ReactElement, useContext, useMemo } from 'react';
import { marksOf } from '../app/words/figures.js';
import { COLUMNS } from '../rules/table.js';
import { DraggedCards, FlyingCards } from './board/Flights.js';
import { KeyBar, Message } from './board/Footer.js';
import { Foundations, Stock } from './board/Piles.js';
import { StatusBar } from './board/StatusBar.js';
import { Plans, Timeline } from './board/Study.js';
import { shownOf, showsWin } from './board/shown.js';
import { boardSizes, countsBeside, isTooSmall, SMALLEST } from './board/sizes.js';
import { Tableau } from './board/Tableau.js';
import { RootContext } from './hooks/useLayout.js';
import { LookContext, useLook, useScreen } from './hooks/useScreen.js';
import { CountingPanel } from './pages/Counting.js';
import { Cell, Prose } from './pages/Dialog.js';
import { Win } from './pages/Notes.js';
import { PAGES, PageContents } from './pages/pages.js';

import { lookOf } from './theme/look.js';

function FoundationsAndStock(): ReactElement {
  const state = useScreen();
  const { table, cursor } = useLook();
  const { attempt, standing, trouble, practice } = state.model;
  const { position, before, move } = shownOf(state);
  const { pile, width } = boardSizes(state);
  return (
    <Box columnGap={width < 50 ? 0 : 1} flexShrink={0}>
      <Foundations finished={position.finished} gap={width < 50 ? 0 : 1} {...pile} />
      {trouble ? (
        <Cell style={cursor} text="NOT SAVED" />
      ) : (
        <Cell style={table.faint} text={practice || width < 60 ? '' : marksOf(attempt, standing).join(', ')} />
      )}
      <Stock
        deals={position.stock.length / COLUMNS}
        suggested={move?.kind === 'deal'}
        fresh={before && before.stock.length < position.stock.length}
        terse={width < 52}
        {...pile}
      />
    </Box>
  );
}

/** What lies below the columns: the foundations and the stock, unless something is being studied. */
function Tray(): ReactElement {
  const state = useScreen();
  const { page, model } = state;
  const { width, margin, roomy } = boardSizes(state);
  const side = Math.min(margin + 1, 8);
  const { analysis } = model.insight;
  return (
    <Box flexDirection="column" flexShrink={0} paddingX={side} marginBottom={roomy ? 1 : 0}>
      {page ? (
        <PageContents page={page} />
      ) : model.replay ? (
        <Timeline replay={model.replay} width={width - 2 * side} />
      ) : analysis ? (
        <Plans analysis={analysis} />
      ) : (
        <FoundationsAndStock />
      )}
    </Box>
  );
}

function Board(): ReactElement {
  const state = useScreen();
  const { animation } = state;
  return (
    <>
      <StatusBar />
      <Box flexGrow={1} flexBasis={0} minHeight={6} overflowY="hidden">
        <Box flexGrow={1} flexBasis={0} flexDirection="column" paddingTop={boardSizes(state).roomy ? 1 : 0}>
          {showsWin(state) && !animation ? <Win /> : <Tableau />}
          {(!showsWin(state) || animation || state.size.height >= 22) && <Tray />}
        </Box>
        {countsBeside(state) && <CountingPanel />}
      </Box>
      <Message />
      <KeyBar />
      {animation && <FlyingCards animation={animation} />}
      <DraggedCards />
    </>
  );
}

function TooSmall(): ReactElement {
  const { width, height } = useScreen().size;
  return (
    <Prose
      style={useLook().table.plain}
      text={`Window too small: use --plain, or enlarge it from ${width}x${height} to ${SMALLEST.width}x${SMALLEST.height}. Your game is safe, and q quits.`}
    />
  );
}

export function App(): ReactElement {
  const { size, page } = useScreen();
  const { backgroundColor } = useLook().table.plain;
  return (
    <Box ref={useContext(RootContext)} {...size} flexDirection="column" backgroundColor={backgroundColor}>
      {isTooSmall(size) ? (
        <TooSmall />
      ) : page && !PAGES[page.name].showsBoard ? (
        <PageContents page={page} />
      ) : (
        <Board />
      )}
    </Box>
  );
}

/** Gives its children the look that the settings and the terminal call for. */
export function Themed({ children }: { readonly children: ReactElement }): ReactElement {
  const { model, abilities } = useScreen();
  const { theme, fourColours, ascii } = model.settings;
  const look = useMemo(() => lookOf({ theme, fourColours, ascii }, abilities), [theme, fourColours, ascii, abilities]);
  // The key makes the boxes anew, as Ink cannot restyle a border that lacks a side.
  return (
    <LookContext key={`${theme} ${fourColours} ${look.glyphs.ascii}`} value={look}>
      {children}
    </LookContext>
  );
}
