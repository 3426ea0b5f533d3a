import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { keysShown } from './commands.js';
import { clickable } from './hooks/useLayout.js';
import { useLook, useScreen } from './hooks/useScreen.js';
import type { Command } from './state.js';

/** A command's key and label, which can also be clicked. */
export function Button({ command }: { readonly command: Command }): ReactElement {
  const { bar, glyphs } = useLook();
  const key = keysShown(command, useScreen(), glyphs);
  return (
    <Box ref={clickable({ kind: 'command', command })} flexShrink={0} columnGap={1}>
      {key && <Text {...bar.accent}>{key}</Text>}
      <Text {...(key ? bar.faint : bar.accent)}>{command.label}</Text>
    </Box>
  );
}
