// The small dialogs: the pause, the questions and the win.

import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { viewShown } from '../../app/modes/stack.js';
import { RESET_PROGRESS_QUESTION } from '../../app/words/course.js';
import {
  dealText,
  describeNextStep,
  describeRecords,
  describeWin,
  scoreFigures,
  shareLine,
} from '../../app/words/figures.js';
import { RESET_QUESTION } from '../../app/words/statistics.js';
import { control } from '../../app/words/voice.js';
import { suitLabel } from '../../notation/cards.js';
import { plural } from '../../notation/text.js';
import { Figures } from '../board/StatusBar.js';
import { BINDINGS, bindOffers } from '../commands.js';
import { useLook, useScreen } from '../hooks.js';
import { type Binding, closes, type Handler, opens, type Page } from '../state.js';
import { Dialog, Prose, Scroll, Sentence } from './Dialog.js';

const WIDTH = 56;
const WIN_WIDTH = 60;

function Pause(): ReactElement {
  const { model } = useScreen();
  const { attempt } = viewShown(model);
  const { game } = attempt;
  const { bar } = useLook();
  return (
    <Scroll>
      <Sentence text="The clock is stopped and the cards are hidden." />
      <Text {...bar.faint}>{`${plural(game.start.suits, 'suit')}, ${dealText(game)}`}</Text>
      {!model.settings.hideScore && <Figures figures={scoreFigures(attempt, model.settings)} />}
    </Scroll>
  );
}

export const PAUSE: Page = {
  title: 'Paused',
  width: WIDTH,
  Contents: Pause,
  closing: 'play on',
  commands: () => [{ keys: ['enter', ' '], run: closes() }, BINDINGS.quit],
};

const question = (title: string, text: string, yes: Binding, no: Handler): Page => ({
  title,
  width: WIDTH,
  Contents: () => <Sentence text={text} />,
  closing: 'no',
  commands: () => [yes, { keys: ['n', 'escape'], run: no }],
});

export const RESTART: Page = question(
  'Restart',
  `Restart this deal from its first move? This try counts as given up, and can still be resumed with ${control('games')}.`,
  { keys: ['y', 'enter'], label: 'restart', run: closes({ kind: 'restart' }) },
  closes(),
);

export const RESET: Page = question(
  'Start afresh',
  RESET_QUESTION,
  { keys: ['y'], label: 'start afresh', run: opens('statistics', { kind: 'reset-statistics' }) },
  opens('statistics'),
);

export const RESET_PROGRESS: Page = question(
  'Start afresh',
  RESET_PROGRESS_QUESTION,
  { keys: ['y'], label: 'start afresh', run: closes({ kind: 'reset-progress' }) },
  closes(),
);

/** `alone` is for when it has the window to itself, with no key bar. */
export function Win({ alone }: { readonly alone: boolean }): ReactElement {
  const { model, size } = useScreen();
  const { bar, glyphs } = useLook();
  const { attempt, standing } = model;
  const { panel } = viewShown(model);
  const suits = attempt.game.position.finished.map((suit) => (glyphs.ascii ? '*' : suitLabel(suit, false)));
  const records = describeRecords(model);
  const spacious = size.height >= 24 && size.width >= WIN_WIDTH + 6;
  const sentences = describeWin(model);
  // Blank rows must not push a result out of sight.
  const gap = spacious && size.height >= 20 + sentences.length + Number(Boolean(records)) ? 1 : 0;
  return (
    <Dialog
      title="Spider"
      width={WIN_WIDTH}
      commands={bindOffers({ ...(panel?.kind === 'win' && panel.offers), menu: alone })}
    >
      <Scroll>
        <Box flexDirection="column" alignItems="center">
          <Box columnGap={3} flexShrink={0} marginY={gap}>
            <Text {...bar.accent}>{suits.slice(0, 4).join(' ')}</Text>
            <Text {...bar.strong}>You won!</Text>
            <Text {...bar.accent}>{suits.slice(4).join(' ')}</Text>
          </Box>
          <Figures figures={scoreFigures(attempt, model.settings)} />
          {records && <Sentence text={records} style={bar.good} />}
          <Box flexDirection="column" alignItems="center" flexShrink={0} marginY={gap}>
            {(spacious ? sentences : [sentences.join(' ')]).map((text) => (
              <Sentence key={text} text={text} />
            ))}
          </Box>
          <Sentence text={describeNextStep(model)} style={bar.accent} />
          <Box flexShrink={0}>
            <Prose text={shareLine(attempt, standing)} style={bar.faint} />
          </Box>
        </Box>
      </Scroll>
    </Dialog>
  );
}
