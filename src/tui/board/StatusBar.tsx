import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Model } from '../../app/model.js';
import { scoreIn, secondsOf } from '../../app/play/attempt.js';
import { clockText, dealText } from '../../app/words/figures.js';
import { plural } from '../../notation/text.js';
import { useLook, useScreen } from '../hooks/useScreen.js';

export type NamedFigure = readonly [name: string, value: string | number];

export const scoreFigures = ({ attempt, settings }: Model): NamedFigure[] => [
  ['Score', scoreIn(attempt, settings.scoring)],
  ['Moves', attempt.game.moveCount],
  ['', clockText(secondsOf(attempt))],
];

function figuresOf(model: Model, narrow: boolean): NamedFigure[] {
  const { replay, practice, settings } = model;
  if (practice) return [['Solved', `${practice.solved} of ${practice.tried}`]];
  if (replay) {
    const accuracy: NamedFigure[] = replay.fair && !replay.review ? [['Accuracy', replay.fair.accuracy]] : [];
    return [...accuracy, ['Moves', `${replay.index} of ${replay.moves.length}`]];
  }
  const [score, moves, time] = scoreFigures(model);
  if (settings.hideScore) return [moves];
  return narrow ? [score, moves] : [score, moves, time];
}

export function Figures({ figures }: { readonly figures: readonly NamedFigure[] }): ReactElement {
  const { faint, strong } = useLook().bar;
  return (
    <Box columnGap={2} flexShrink={0}>
      {figures.map(([name, value]) => (
        <Box key={name} columnGap={1}>
          {name && <Text {...faint}>{name}</Text>}
          <Text {...strong}>{value}</Text>
        </Box>
      ))}
    </Box>
  );
}

function titleOf({ replay, practice }: Model): string {
  if (practice) return 'Practice';
  if (!replay) return 'Spider';
  return replay.review ? 'Hindsight' : replay.fair ? 'Review' : 'Replay';
}

/** What does not fit wraps to a second row, which is hidden. So the seed, which comes early, is the last to give way. */
export function StatusBar(): ReactElement {
  const { model, size } = useScreen();
  const { bar, glyphs } = useLook();
  const { replay, practice, attempt, proof } = model;
  const game = replay?.game ?? attempt.game;
  const name = [...(practice ? '' : dealText(game))];
  // Ink would end a long seed with a character that ASCII lacks, or move all of it out of sight.
  const room = size.width - (size.width < 45 ? 25 : 31);
  const deal = name.length > room ? `${name.slice(0, room - 3).join('')}...` : name.join('');
  const title = titleOf(model);
  const titled = title !== 'Spider' || size.width - deal.length >= 70;
  const parts = [
    { text: titled && title, style: bar.accent },
    { text: deal, style: bar.plain },
    { text: plural(game.start.suits, 'suit'), style: bar.plain },
    { text: proof && !replay && 'winnable deal', style: bar.good },
  ].filter(({ text }) => text);
  return (
    <Box height={1} flexShrink={0} paddingX={1} columnGap={1} backgroundColor={bar.plain.backgroundColor}>
      <Box flexGrow={1} flexBasis={0} flexWrap="wrap" columnGap={1} overflowY="hidden">
        {parts.map(({ text, style }, i) => (
          <Text key={`${text}`} {...style}>
            {i > 0 ? `${glyphs.dot} ${text}` : text}
          </Text>
        ))}
      </Box>
      <Figures figures={figuresOf(model, size.width < 45)} />
    </Box>
  );
}
