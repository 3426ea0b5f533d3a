import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { viewShown } from '../../app/modes/stack.js';
import type { Figure as NamedFigure } from '../../app/words/figures.js';
import { plural } from '../../notation/text.js';
import { useLook, useSelected } from '../hooks.js';
import type { State } from '../state.js';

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

function namesOf({ model, size }: State): Record<'title' | 'deal' | 'suits' | 'proven', string> {
  const { title, shortTitle = title, facts, position, winnable } = viewShown(model);
  const name = [...facts.slice(0, size.width < 60 ? 1 : undefined).join(', ')];
  // Ink would end a long seed with a character that ASCII lacks, or move all of it out of sight.
  const room = size.width - (size.width < 45 ? 25 : 31);
  const deal = name.length > room ? `${name.slice(0, room - 3).join('')}...` : name.join('');
  return {
    title: (size.width < 76 ? shortTitle : title) ?? (size.width - deal.length >= 70 ? 'Spider' : ''),
    deal,
    suits: plural(position.suits, 'suit'),
    proven: winnable ? 'winnable deal' : '',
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
  return <Figures figures={viewShown(model).figures.filter(([, , minor]) => !minor || size.width >= 45)} />;
}

export function StatusBar(): ReactElement {
  return (
    <Box height={1} flexShrink={0} paddingX={1} columnGap={1} backgroundColor={useLook().bar.plain.backgroundColor}>
      <Names />
      <LiveFigures />
    </Box>
  );
}
