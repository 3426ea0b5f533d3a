import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { keysShown } from './commands.js';
import { clickable } from './hooks/useLayout.js';
import { isShallowEqual, useLook, useSelected } from './hooks/useScreen.js';
import type { Binding } from './state.js';

/** A command's key and label, which can also be clicked. */
export const Button = memo(
  function Button({ command }: { readonly command: Binding }): ReactElement {
    const { bar, glyphs } = useLook();
    const { key } = useSelected((state) => ({ key: keysShown(command, state, glyphs) }));
    return (
      <Box ref={clickable({ kind: 'command', command })} flexShrink={0} columnGap={1}>
        {key && <Text {...bar.accent}>{key}</Text>}
        <Text {...(key ? bar.faint : bar.accent)}>{command.label}</Text>
      </Box>
    );
  },
  // A command is copied to give it a label, and the copy is the same button.
  (before, after) => isShallowEqual(before.command, after.command),
);
