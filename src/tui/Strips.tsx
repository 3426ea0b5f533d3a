import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Line } from '../screen/picture.js';

/** Ends each line, as Ink would otherwise trim the spaces that a strip ends with. */
export const END_MARK = '|';

/** One row of a card, of the stock or of a panel, or the felt between them. */
function Strip({ line }: { readonly line: Line }): ReactElement {
  return (
    <Text>
      {line.map(({ text, style }, place) => (
        <Text key={place} {...style}>
          {text}
        </Text>
      ))}
      {END_MARK}
    </Text>
  );
}

export function Strips({ lines }: { readonly lines: readonly Line[] }): ReactElement {
  return (
    <Box flexDirection="column">
      {lines.map((line, place) => (
        <Strip key={place} line={line} />
      ))}
    </Box>
  );
}
