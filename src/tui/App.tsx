import { Box } from 'ink';
import { type ReactElement, useContext, useMemo } from 'react';
import { viewShown } from '../app/modes/stack.js';
import { DraggedCards, FlyingCards } from './board/Flights.js';
import { KeyBar, Message } from './board/Footer.js';
import { Piles } from './board/Piles.js';
import { StatusBar } from './board/StatusBar.js';
import { Plans, Timeline } from './board/Study.js';
import { boardSizes, countsBeside, GIVES_WAY, isTooSmall, SMALLEST } from './board/sizes.js';
import { Tableau } from './board/Tableau.js';
import { LookContext, RootContext, useLook, useScreen, useSelected } from './hooks.js';
import { CountingPanel } from './pages/Counting.js';
import { Prose } from './pages/Dialog.js';
import { Win } from './pages/Notes.js';
import { PAGES, PageContents } from './pages/pages.js';
import { showsWin } from './state.js';
import { lookOf } from './theme/look.js';

/** What lies below the columns: the foundations and the stock, unless something is being studied. */
function Tray(): ReactElement {
  const { page, panel, width, side, roomy } = useSelected((state) => {
    const { width, margin, roomy } = boardSizes(state);
    return { page: state.page, panel: viewShown(state.model).panel, width, side: Math.min(margin + 1, 8), roomy };
  });
  return (
    <Box flexDirection="column" flexShrink={0} paddingX={side} marginBottom={roomy ? 1 : 0}>
      {page ? (
        <PageContents page={page} />
      ) : panel?.kind === 'timeline' ? (
        <Timeline replay={panel.timeline} width={width - 2 * side} />
      ) : panel?.kind === 'plans' ? (
        <Plans plans={panel.plans} chosen={panel.chosen} width={width - 2 * side} />
      ) : (
        <Piles />
      )}
    </Box>
  );
}

function Board(): ReactElement {
  const { animation, won, tall, roomy, counting } = useSelected((state) => ({
    animation: state.animation,
    won: showsWin(state) && !state.animation,
    tall: state.size.height >= 22,
    roomy: boardSizes(state).roomy,
    counting: countsBeside(state),
  }));
  if (won && !tall) {
    return (
      <>
        <Win alone />
        <Message minHeight={0} />
      </>
    );
  }
  return (
    <>
      <StatusBar />
      <Box flexGrow={1} flexBasis={4} flexShrink={GIVES_WAY.board} overflowY="hidden">
        <Box flexGrow={1} flexBasis={0} flexDirection="column" paddingTop={roomy ? 1 : 0}>
          {won ? <Win alone={false} /> : <Tableau />}
          <Tray />
        </Box>
        {counting && <CountingPanel />}
      </Box>
      <Message minHeight={roomy ? 2 : 1} />
      <KeyBar />
      {animation && <FlyingCards animation={animation} />}
      <DraggedCards />
    </>
  );
}

function TooSmall(): ReactElement {
  const { width, height } = useScreen().size;
  const text = `Window too small: use --plain, or enlarge it from ${width}x${height} to ${SMALLEST.width}x${SMALLEST.height}. Your game is safe, and q quits.`;
  return <Prose style={useLook().table.plain} text={text} />;
}

function Screen(): ReactElement {
  const { size, page } = useSelected(({ size, page }) => ({ size, page }));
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

/** Gives the screen the look that the settings and the terminal call for. */
export function App(): ReactElement {
  const { settings, abilities } = useSelected(({ model, abilities }) => ({ settings: model.settings, abilities }));
  const { theme, fourColours, characters } = settings;
  const look = useMemo(
    () => lookOf({ theme, fourColours, characters }, abilities),
    [theme, fourColours, characters, abilities],
  );
  // The key makes the boxes anew, as Ink cannot restyle a border that lacks a side.
  return (
    <LookContext key={`${theme} ${fourColours} ${look.glyphs.ascii}`} value={look}>
      <Screen />
    </LookContext>
  );
}
