// The two pages that list the commands.
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { GROUPS, SEES_HIDDEN } from '../../app/commands.js';
import { viewShown } from '../../app/modes/stack.js';
import { RULES } from '../../app/words/play.js';
import { capitalised } from '../../notation/text.js';
import { foremost } from '../board/bindings.js';
import { BINDINGS, keyName } from '../commands.js';
import { useLook, useScreen } from '../hooks.js';
import { type Binding, closed, closes, type Handler, isOffered, type Page, type State } from '../state.js';
import { Cell, Entry, List, Scroll, Sentence, withRow } from './Dialog.js';

const LISTED: readonly Binding[] = GROUPS.flatMap(([, ...names]) => names.map((name) => BINDINGS[name]));

const ENTRY_WIDTH = 34;

const columnsIn = ({ size }: State): number => (size.width >= 2 * ENTRY_WIDTH + 6 ? 2 : 1);

/** A row of the menu is a command or a heading. */
type Row = Binding | string;

const isHeading = (row: Row | undefined): row is string => typeof row === 'string';

/** The commands that belong to this moment come first, as a narrow key bar cannot show them all. */
function groupsIn(state: State): Row[][] {
  const isOwn = ({ name, help }: Binding): boolean =>
    !viewShown(state.model).terse || !(help || !name || ['choose', 'pick-up', 'dismiss'].includes(name));
  const own = foremost(closed(state)).filter((command) => command.label && isOwn(command));
  const taken = own.flatMap(({ keys }) => keys);
  return GROUPS.map(([heading, ...names]): Row[] => {
    const all = names.map((name): Binding => BINDINGS[name]);
    const offered = all.filter((command) => isOffered(state, command) && !taken.includes(command.keys[0]));
    if (heading) return offered.length > 0 ? [heading, ...offered] : [];
    return [...own.map((command) => ({ ...command, help: capitalised(command.label ?? '') })), ...offered];
  });
}

/** In two columns, the second starts with a group. Blank rows fill the first up to its height. */
function rowsIn(state: State): Row[] {
  const groups = groupsIn(state);
  if (columnsIn(state) === 1) return groups.flat();
  const splits = groups.map((_, i) => [groups.slice(0, i + 1).flat(), groups.slice(i + 1).flat()]);
  const heightOf = (columns: Row[][]): number => Math.max(...columns.map(({ length }) => length));
  const [columns] = splits.sort((one, other) => heightOf(one) - heightOf(other));
  return columns.flatMap((rows) => [...rows, ...Array<Row>(heightOf(columns) - rows.length).fill('')]);
}

const commandsIn = (state: State): Binding[] => rowsIn(state).flatMap((row) => (isHeading(row) ? [] : row));

const fromMenu =
  ({ run, keys }: Binding): Handler =>
  (state) =>
    run(closed(state), keys[0]);

const runChosen: Handler = (state, key) => {
  const row = rowsIn(state)[state.page?.row ?? 0];
  return fromMenu(!row || isHeading(row) ? BINDINGS.menu : row)(state, key);
};

/** To the nearest command in the other column. */
const crossOver: Handler = (state) => {
  const rows = rowsIn(state);
  if (columnsIn(state) === 1) return { state };
  const height = rows.length / 2;
  const across = ((state.page?.row ?? 0) + height) % rows.length;
  const others = [...rows.keys()].filter((i) => i < height === across < height && !isHeading(rows[i]));
  const [nearest] = others.sort((one, other) => Math.abs(one - across) - Math.abs(other - across) || other - one);
  return { state: nearest === undefined ? state : withRow(state, nearest) };
};

function Menu(): ReactElement {
  const state = useScreen();
  const { bar, glyphs } = useLook();
  const nameOf = ({ keys }: Binding): string => keyName(keys[0], state, glyphs);
  const keyWidth = 2 + Math.max(...commandsIn(state).map((command) => nameOf(command).length));
  return (
    <>
      <List items={rowsIn(state)} columns={columnsIn(state)} onUse={runChosen} isHeading={isHeading} direct>
        {(row, style, chosen) =>
          isHeading(row) ? (
            <Cell style={style} text={` ${row}`} />
          ) : (
            <>
              <Cell width={keyWidth} style={chosen ? style : bar.accent} text={nameOf(row)} />
              <Cell style={style} text={row.help ?? ''} />
            </>
          )
        }
      </List>
      <Sentence text={`* ${SEES_HIDDEN}`} style={bar.faint} />
    </>
  );
}

/** These move about the menu, whatever they do outside it. */
const MENU_KEYS = ['escape', 'up', 'down', 'page-up', 'page-down'];

export const MENU: Page = {
  title: 'Menu',
  width: 2 * ENTRY_WIDTH,
  Contents: Menu,
  rows: (state) => rowsIn(state).length,
  isHeading: (state, row) => isHeading(rowsIn(state)[row]),
  commands: (state) => [
    { keys: ['enter', ' '], label: 'choose', run: runChosen },
    { keys: ['left', 'right'], run: crossOver },
    ...commandsIn(state).map((command) => ({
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

function Help(): ReactElement {
  const state = useScreen();
  const { bar, glyphs } = useLook();
  const columns = state.size.width >= 80 ? 2 : 1;
  const rows = Math.ceil(LISTED.length / columns);
  const entries = LISTED.map(({ keys, help = '' }) => {
    const names = keys.slice(0, 2).map((key) => keyName(key, state, glyphs));
    return <Entry key={help} name={names.join(' ')} text={help} width={8} />;
  });
  return (
    <Scroll>
      {RULES.map((rule) => (
        <Sentence key={rule} text={rule} />
      ))}
      <Box marginY={1} flexDirection="column">
        {MOVING.map(([name, text]) => (
          <Entry key={name} name={name} text={text} width={13} />
        ))}
      </Box>
      <Box>
        {[entries.slice(0, rows), entries.slice(rows)].slice(0, columns).map((column) => (
          <Box key={column[0].key} flexGrow={1} flexBasis={0} flexDirection="column">
            {column}
          </Box>
        ))}
      </Box>
      <Entry name="Ctrl-Z" text="suspend" width={8} />
      <Entry name="Ctrl-L" text="redraw" width={8} />
      <Sentence text={`* ${SEES_HIDDEN}`} style={bar.faint} />
    </Scroll>
  );
}

export const HELP: Page = {
  title: 'How to play',
  width: 74,
  Contents: Help,
  commands: () => [
    { keys: ['enter', ' '], run: closes() },
    { ...BINDINGS.menu, label: undefined },
  ],
};
