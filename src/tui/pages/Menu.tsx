// The two pages that list the commands.
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { RULES, TIPS } from '../../app/words/play.js';
import { COMMANDS, keyName, SEES_HIDDEN } from '../commands.js';
import { useLook } from '../hooks/useLook.js';
import { useScreen } from '../hooks/useStore.js';
import { type Command, closed, closes, type Handler, type Page, type State } from '../state.js';
import { Cell, List, Scroll, Sentence, withRow } from './Dialog.js';

const LISTED: readonly Command[] = Object.values<Command>(COMMANDS).filter(({ help }) => help);

const ENTRY_WIDTH = 30;

const columnsIn = ({ size }: State): number => (size.width >= 2 * ENTRY_WIDTH + 6 ? 2 : 1);

const fromMenu =
  ({ run }: Command): Handler =>
  (state, key) =>
    run(closed(state), key);

const runChosen: Handler = (state, key) => fromMenu(LISTED[state.page?.row ?? 0])(state, key);

const crossOver: Handler = (state) => {
  const rows = Math.ceil(LISTED.length / columnsIn(state));
  const row = state.page?.row ?? 0;
  return { state: withRow(state, row >= rows ? row - rows : row + rows < LISTED.length ? row + rows : row) };
};

function Menu(): ReactElement {
  const state = useScreen();
  const { bar, glyphs } = useLook();
  return (
    <>
      <List items={LISTED} columns={columnsIn(state)} onUse={runChosen} direct>
        {({ keys, help = '' }, style, chosen) => (
          <>
            <Cell width={3} style={chosen ? style : bar.accent} text={keyName(keys[0], state, glyphs)} />
            <Cell style={style} text={help} />
          </>
        )}
      </List>
      <Cell width={Math.min(SEES_HIDDEN.length, state.size.width - 6)} style={bar.faint} text={SEES_HIDDEN} />
    </>
  );
}

export const MENU: Page = {
  title: 'Menu',
  width: 2 * ENTRY_WIDTH,
  Contents: Menu,
  opener: COMMANDS.menu,
  rows: () => LISTED.length,
  commands: () => [
    { keys: ['enter', ' '], label: 'choose', run: runChosen },
    { keys: ['left', 'right'], run: crossOver },
    // A page key would move the choice in any other list.
    ...LISTED.map((command) => ({
      keys: command.keys.filter((key) => !key.startsWith('page-')),
      run: fromMenu(command),
    })),
  ],
};

const MOVING = [
  ['Arrows', 'choose a column; take more or fewer cards, or read it'],
  ['Enter Space', 'pick up, put down; twice: to the best place. Esc puts back'],
  ['1-9 0', 'the same on that column: 3 7 moves from column 3 to 7'],
  ['Mouse', 'click and click, drag, double-click, or click the stock'],
  ['+ ++', 'marks a column that takes the held cards; in their suit'],
  ['Tab', 'a menu of every command'],
];

const TERMINAL_KEYS = [
  ['Ctrl-Z', 'suspend'],
  ['Ctrl-L', 'redraw'],
];

function Entry({ name, text, width = 13 }: { name: string; text: string; width?: number }): ReactElement {
  const { bar } = useLook();
  return (
    <Box flexShrink={0}>
      <Cell width={width} style={bar.accent} text={name} />
      <Box flexGrow={1} flexBasis={0}>
        <Text {...bar.plain}>{text}</Text>
      </Box>
    </Box>
  );
}

function Help(): ReactElement {
  const state = useScreen();
  const { bar, glyphs } = useLook();
  const columns = state.size.width >= 80 ? 2 : 1;
  const rows = Math.ceil(LISTED.length / columns);
  const entries = LISTED.map(({ keys, help = '' }) => (
    <Entry
      key={help}
      name={keys
        .slice(0, 2)
        .map((key) => keyName(key, state, glyphs))
        .join(' ')}
      text={help}
      width={8}
    />
  ));
  return (
    <Scroll>
      {RULES.map((rule) => (
        <Sentence key={rule} text={rule} />
      ))}
      <Box marginY={1} flexDirection="column">
        {MOVING.map(([name, text]) => (
          <Entry key={name} name={name} text={text} />
        ))}
      </Box>
      <Box>
        {[entries.slice(0, rows), entries.slice(rows)].slice(0, columns).map((column) => (
          <Box key={column[0].key} flexGrow={1} flexBasis={0} flexDirection="column">
            {column}
          </Box>
        ))}
      </Box>
      {TERMINAL_KEYS.map(([name, text]) => (
        <Entry key={name} name={name} text={text} width={8} />
      ))}
      <Sentence text={SEES_HIDDEN} style={bar.faint} />
      <Box marginTop={1} flexDirection="column">
        {TIPS.map((tip) => (
          <Entry key={tip} name="Tip" text={tip} width={5} />
        ))}
      </Box>
    </Scroll>
  );
}

export const HELP: Page = {
  title: 'How to play',
  width: 74,
  Contents: Help,
  opener: COMMANDS.help,
  commands: () => [
    { keys: ['enter', ' '], run: closes() },
    { ...COMMANDS.menu, label: undefined },
  ],
};
