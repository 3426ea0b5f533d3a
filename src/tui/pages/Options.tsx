import { Box } from 'ink';
import type { ReactElement } from 'react';
import { choiceLabel, choicesOf, OPTIONS } from '../../app/settings.js';
import { BINDINGS } from '../commands.js';
import { useLook, useScreen } from '../hooks/useScreen.js';
import type { Handler, OpenPage, Page } from '../state.js';
import { Choice, List, Sentence, turned } from './Dialog.js';

const change: Handler = (state, key) => {
  const { name } = OPTIONS[state.page?.row ?? 0];
  const choice = turned(choicesOf(name), state.model.settings[name], key === 'left' ? -1 : 1);
  return { state, actions: [{ kind: 'set', change: { [name]: choice } }] };
};

function Options({ page }: { readonly page: OpenPage }): ReactElement {
  const { model, size } = useScreen();
  const { bar } = useLook();
  return (
    <>
      <List items={OPTIONS} onUse={change}>
        {({ name, label }, style, chosen) => (
          <Choice label={label} value={choiceLabel(model.settings[name])} style={style} arrows={chosen} />
        )}
      </List>
      <Box marginTop={1} minHeight={size.width < 64 ? 2 : 1} flexShrink={0} flexDirection="column">
        <Sentence text={OPTIONS[page.row].help} style={bar.faint} />
      </Box>
    </>
  );
}

export const OPTIONS_PAGE: Page = {
  title: 'Options',
  width: 58,
  Contents: Options,
  opener: BINDINGS.options,
  rows: () => OPTIONS.length,
  commands: () => [{ keys: ['enter', ' ', 'left', 'right'], label: 'change', run: change }],
};
