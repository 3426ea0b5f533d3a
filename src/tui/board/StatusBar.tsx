import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { type Base, baseOf, COACH_GAME_ID } from '../../app/mode.js';
import { attemptShown, type Model } from '../../app/model.js';
import { scoreIn, secondsOf } from '../../app/play/attempt.js';
import { factsOf, nameOf } from '../../app/words/course.js';
import { clockText, dealText } from '../../app/words/figures.js';
import { CHAPTERS, type Chapter, chapterTitle, TOUR } from '../../course/chapters.js';
import { plural } from '../../notation/text.js';
import { useLook, useSelected } from '../hooks/useScreen.js';
import type { State } from '../state.js';

type NamedFigure = readonly [name: string, value: string | number];

export function scoreFigures(model: Model): NamedFigure[] {
  const attempt = attemptShown(model);
  return [
    ['Score', scoreIn(attempt, model.settings.scoring)],
    ['Moves', attempt.game.moveCount],
    ['', clockText(secondsOf(attempt))],
  ];
}

function figuresOf(model: Model, narrow: boolean): NamedFigure[] {
  const mode = baseOf(model.mode);
  if (mode.kind === 'example') return [['Step', `${mode.index + 1} of ${mode.frames.length}`]];
  if (mode.kind === 'practice') {
    const { goal, task, solution } = mode.puzzle;
    const moves = mode.attempt.game.moveCount;
    return task ? [] : [['Moves', moves], ...(goal && !narrow ? [['Par', solution.length] as const] : [])];
  }
  if (mode.kind === 'replay') {
    const accuracy: NamedFigure[] = mode.fair && !mode.hindsight ? [['Accuracy', mode.fair.accuracy]] : [];
    return [...accuracy, ['Moves', `${mode.index} of ${mode.moves.length}`]];
  }
  const [score, moves, time] = scoreFigures(model);
  if (model.settings.hideScore) return [moves];
  return narrow ? [score, moves] : [score, moves, time];
}

const Figure = memo(function Figure({ name, value }: { name: string; value: string | number }): ReactElement {
  const { faint, strong } = useLook().bar;
  return (
    <Box columnGap={1}>
      {name && <Text {...faint}>{name}</Text>}
      <Text {...strong}>{value}</Text>
    </Box>
  );
});

export function Figures({ figures }: { readonly figures: readonly NamedFigure[] }): ReactElement {
  return (
    <Box columnGap={2} flexShrink={0}>
      {figures.map(([name, value]) => (
        <Figure key={name} name={name} value={value} />
      ))}
    </Box>
  );
}

/** Some lessons' titles are too long for a narrow window. */
const lessonName = (lesson: Chapter, narrow: boolean): string =>
  narrow && lesson !== TOUR ? `Lesson ${CHAPTERS.indexOf(lesson)}` : chapterTitle(lesson);

function titleOf(mode: Base, narrow: boolean): string {
  if (mode.kind === 'play') return 'Spider';
  if (mode.kind === 'example') return lessonName(mode.lesson, narrow);
  if (mode.kind === 'practice')
    return mode.series.kind === 'chapter' ? lessonName(mode.series.chapter, narrow) : nameOf(mode);
  if (mode.other?.id === COACH_GAME_ID) return "Coach's game";
  return mode.hindsight ? 'Hindsight' : mode.fair ? 'Review' : 'Replay';
}

function namesOf({ model, size }: State): Record<'title' | 'deal' | 'suits' | 'proven', string> {
  const mode = baseOf(model.mode);
  const { game } = attemptShown(model);
  const name = [
    ...(mode.kind === 'practice'
      ? factsOf(mode)
          .slice(0, size.width < 60 ? 1 : 2)
          .join(', ')
      : mode.kind === 'example'
        ? 'example'
        : dealText(game)),
  ];
  // Ink would end a long seed with a character that ASCII lacks, or move all of it out of sight.
  const room = size.width - (size.width < 45 ? 25 : 31);
  const deal = name.length > room ? `${name.slice(0, room - 3).join('')}...` : name.join('');
  const title = titleOf(mode, size.width < 76);
  return {
    title: title !== 'Spider' || size.width - deal.length >= 70 ? title : '',
    deal,
    suits: plural(game.start.suits, 'suit'),
    proven: model.proof && mode.kind === 'play' ? 'winnable deal' : '',
  };
}

/** What does not fit wraps to a second row, which is hidden. So the seed, which comes early, is the last to give way. */
function Names(): ReactElement {
  const { title, deal, suits, proven } = useSelected(namesOf);
  const { bar, glyphs } = useLook();
  const parts = [
    { text: title, style: bar.accent },
    { text: deal, style: bar.plain },
    { text: suits, style: bar.plain },
    { text: proven, style: bar.good },
  ].filter(({ text }) => text);
  return (
    <Box flexGrow={1} flexBasis={0} flexWrap="wrap" columnGap={1} overflowY="hidden">
      {parts.map(({ text, style }, i) => (
        <Text key={text} {...style}>
          {i > 0 ? `${glyphs.dot} ${text}` : text}
        </Text>
      ))}
    </Box>
  );
}

function LiveFigures(): ReactElement {
  const { model, size } = useSelected(({ model, size }) => ({ model, size }));
  return <Figures figures={figuresOf(model, size.width < 45)} />;
}

export function StatusBar(): ReactElement {
  return (
    <Box height={1} flexShrink={0} paddingX={1} columnGap={1} backgroundColor={useLook().bar.plain.backgroundColor}>
      <Names />
      <LiveFigures />
    </Box>
  );
}
