import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Patch } from '../screen/patches.js';

/** A stretch of one row: part of a card, a column, the stock or a panel. */
function Stretch({ patch }: { readonly patch: Patch }): ReactElement {
  return (
    <Box height={1} flexShrink={0}>
      <Text>
        {patch.line.map(({ text, style }, place) => (
          <Text key={place} {...style}>
            {text}
          </Text>
        ))}
      </Text>
    </Box>
  );
}

/**
 * The parts of the table that have changed, one to a line. Ink rebuilds every cell that it is given, so handing it
 * the whole window for each key would make keys slower the larger the window is.
 */
export function Patches({ patches }: { readonly patches: readonly Patch[] }): ReactElement {
  return (
    <Box flexDirection="column">
      {patches.map((patch, place) => (
        <Stretch key={place} patch={patch} />
      ))}
    </Box>
  );
}
