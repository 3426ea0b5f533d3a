// The two pages that list the commands.
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { RULES, TIPS } from '../../app/words/play.js';
import { capitalised } from '../../notation/text.js';
import { foremost } from '../board/bindings.js';
import { COMMANDS, keyName, SEES_HIDDEN } from '../commands.js';
import { useLook, useScreen } from '../hooks/useScreen.js';
import { type Command, closed, closes, type Handler, isOffered, type Page, type State } from '../state.js';
import { Cell, List, Prose, Scroll, Sentence, withRow } from './Dialog.js';

const LISTED: readonly Command[] = Object.values<Command>(COMMANDS).filter(({ help }) => help);

const ENTRY_WIDTH = 34;

const columnsIn = ({ size }: State): number => (size.width >= 2 * ENTRY_WIDTH + 6 ? 2 : 1);

/** The commands that belong to this moment come first, as a narrow key bar cannot show them all. */
function entriesIn(state: State): Command[] {
  const isOwn = ({ request, help }: Command): boolean => state.model.mode.kind !== 'play' || Boolean(request && !help);
  const own = foremost(closed(state)).filter((command) => command.label && isOwn(command));
  const taken = own.flatMap(({ keys }) => keys);
  return [
    ...own.map((command) => ({ ...command, help: capitalised(command.label ?? '') })),
    ...LISTED.filter((command) => isOffered(state, command) && !taken.includes(command.keys[0])),
  ];
}

const fromMenu =
  ({ run, keys }: Command): Handler =>
  (state) =>
    run(closed(state), keys[0]);

const runChosen: Handler = (state, key) =>
  fromMenu(entriesIn(state)[state.page?.row ?? 0] ?? COMMANDS.menu)(state, key);

const crossOver: Handler = (state) => {
  const { length } = entriesIn(state);
  const rows = Math.ceil(length / columnsIn(state));
  const row = state.page?.row ?? 0;
  return { state: withRow(state, row >= rows ? row - rows : row + rows < length ? row + rows : row) };
};

function Menu(): ReactElement {
  const state = useScreen();
  const { bar, glyphs } = useLook();
  const entries = entriesIn(state);
  const nameOf = ({ keys }: Command): string => keyName(keys[0], state, glyphs);
  const keyWidth = 2 + Math.max(...entries.map((command) => nameOf(command).length));
  return (
    <>
      <List items={entries} columns={columnsIn(state)} onUse={runChosen} direct>
        {(command, style, chosen) => (
          <>
            <Cell width={keyWidth} style={chosen ? style : bar.accent} text={nameOf(command)} />
            <Cell style={style} text={command.help ?? ''} />
          </>
        )}
      </List>
      <Sentence text={SEES_HIDDEN} style={bar.faint} />
    </>
  );
}

/** These move about the menu, whatever they do outside it. */
const MENU_KEYS = ['escape', 'up', 'down', 'page-up', 'page-down'];

export const MENU: Page = {
  title: 'Menu',
  width: 2 * ENTRY_WIDTH,
  Contents: Menu,
  opener: COMMANDS.menu,
  rows: (state) => entriesIn(state).length,
  commands: (state) => [
    { keys: ['enter', ' '], label: 'choose', run: runChosen },
    { keys: ['left', 'right'], run: crossOver },
    ...entriesIn(state).map((command) => ({
      keys: command.keys.filter((key) => !MENU_KEYS.includes(key)),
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
        <Prose text={text} style={bar.plain} />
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
