// The parts that pages are made of.
import { Box, type BoxProps, Text, Transform } from 'ink';
import { memo, type ReactElement, type ReactNode, useState } from 'react';
import { hasTokens, spoken } from '../../app/words/voice.js';
import { keysShown, voiceOf } from '../commands.js';
import { clickable, isShallowEqual, useHeight, useLook, useScreen, useSelected, useStore } from '../hooks.js';
import type { Binding, Handler, State } from '../state.js';
import { painted, type Style } from '../theme/look.js';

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

interface DialogProps {
  readonly title: string;
  /** Of the contents, where the window allows. */
  readonly width: number;
  readonly commands: readonly Binding[];
  readonly children: ReactNode;
}

/** A framed box in the middle of the space that it is given, with its buttons below. */
export function Dialog({ title, width, commands, children }: DialogProps): ReactElement {
  const { frames, bar } = useLook();
  const { size } = useScreen();
  const side = size.width >= width + 6 ? 2 : 1;
  const air = size.height >= 28 ? 1 : 0;
  return (
    <Box
      flexGrow={1}
      flexBasis={0}
      flexDirection="column"
      justifyContent="center"
      paddingX={Math.max(0, (size.width - width - 2 * side - 2) >> 1)}
    >
      <Box flexDirection="column">
        <Box {...frames.dialog} flexDirection="column" paddingX={side} paddingY={air}>
          {children}
          <Box flexWrap="wrap" columnGap={2} flexShrink={0} marginTop={size.height >= 20 ? 1 : 0}>
            {commands.map((command) => command.label && <Button key={command.label} command={command} />)}
          </Box>
        </Box>
        <Box position="absolute" marginLeft={2}>
          <Text {...bar.accent}>{` ${title} `}</Text>
        </Box>
      </Box>
    </Box>
  );
}

/** Wrapped text. Ink starts a line with a space when the one before it is full, and that space is dropped here. */
export function Prose({ text, style }: { readonly text: string; readonly style: Style }): ReactElement {
  return <Transform transform={(line) => painted(line.replace(/^ /, ''), style)}>{text}</Transform>;
}

/** A sentence of the app's, with its cards and keys filled in. It takes a `<Box>`'s props for the room around it. */
export function Sentence({ text, style, ...room }: { text: string; style?: Style } & BoxProps): ReactElement {
  const { bar, glyphs } = useLook();
  const { words } = useSelected((state) => ({
    words: hasTokens(text) ? spoken(text, voiceOf(state, glyphs)) : text,
  }));
  return (
    <Box flexShrink={0} {...room}>
      <Prose text={words} style={style ?? bar.plain} />
    </Box>
  );
}

/** What the app has to say, such as that a file is damaged. */
export function Notices(): ReactElement[] {
  const { model } = useScreen();
  const { bar } = useLook();
  const lines = [...model.notices.filter(({ tone }) => tone === 'bad'), ...(model.reply ? [model.reply] : [])];
  return lines.map(({ text, tone }, i) => <Sentence key={i} text={text} style={bar[tone]} />);
}

export const withRow = (state: State, row: number): State =>
  state.page ? { ...state, page: { ...state.page, row } } : { ...state, scrolled: row };

export const onClick = (run: Handler): ReturnType<typeof clickable> =>
  clickable({ kind: 'command', command: { keys: [''], run } });

interface ScrollbarProps {
  /** The rows that a click on each arrow goes to, where there is more that way. */
  readonly above: number | undefined;
  readonly below: number | undefined;
}

function Scrollbar({ above, below }: ScrollbarProps): ReactElement {
  const { bar, glyphs } = useLook();
  const arrow = (row: number | undefined, glyph: string): ReactElement => (
    <Box
      ref={onClick((state) => ({ state: row === undefined ? state : withRow(state, row) }))}
      flexGrow={1}
      alignItems={glyph === glyphs.below ? 'flex-end' : 'flex-start'}
    >
      <Text {...bar.accent}>{row === undefined ? ' ' : glyph}</Text>
    </Box>
  );
  return (
    <Box flexDirection="column" flexShrink={0} width={1}>
      {arrow(above, glyphs.above)}
      {arrow(below, glyphs.below)}
    </Box>
  );
}

/** Contents of any height, which scroll where they do not fit. */
export function Scroll({ children }: { readonly children: ReactNode }): ReactElement {
  const store = useStore();
  const { page, scrolled, measures } = useScreen();
  const [whole, setWhole] = useState(1);
  const contents = useHeight(setWhole);
  const window = useHeight((height) => store.measure({ overflow: Math.max(0, whole - height) }));
  const top = Math.min(page?.row ?? scrolled ?? 0, measures.overflow);
  const stride = Math.max(1, whole - measures.overflow - 1);
  return (
    <Box ref={window} height={whole} minHeight={1} overflowY="hidden">
      <Box flexGrow={1} flexBasis={0} flexDirection="column">
        <Box ref={contents} marginTop={-top} flexShrink={0} flexDirection="column">
          {children}
        </Box>
      </Box>
      <Scrollbar
        above={top > 0 ? Math.max(0, top - stride) : undefined}
        below={top < measures.overflow ? Math.min(measures.overflow, top + stride) : undefined}
      />
    </Box>
  );
}

interface ListProps<Item> {
  readonly items: readonly Item[];
  /** The cells of one row. */
  readonly children: (item: Item, style: Style, chosen: boolean) => ReactNode;
  /** What a click on a row does, once the row is chosen. A first click only chooses, unless the list is `direct`. */
  readonly onUse: Handler;
  readonly direct?: boolean;
  readonly columns?: number;
  readonly mostRows?: number;
  /** A heading cannot be chosen, and has no room for the pointer. */
  readonly isHeading?: (item: Item) => boolean;
}

/** Rows of which the page's `row` is chosen. Only those that fit are made, so a list may be of any length. */
export function List<Item>(props: ListProps<Item>): ReactElement {
  const { items, children, onUse, direct, columns = 1, mostRows, isHeading } = props;
  const { bar, cursor, glyphs } = useLook();
  const { page, size } = useScreen();
  const rows = Math.ceil(items.length / columns);
  const [room, setRoom] = useState(size.height);
  const ref = useHeight((height) => setRoom(Math.max(1, height)));
  const chosen = Math.max(0, Math.min(page?.row ?? 0, items.length - 1));
  const line = chosen % rows;
  const top = Math.max(0, Math.min(line - (line % room), rows - room));
  const row = (index: number): ReactElement => {
    if (isHeading?.(items[index]))
      return (
        <Box key={index} height={1} flexShrink={0}>
          {children(items[index], bar.faint, false)}
        </Box>
      );
    const style = index === chosen ? cursor : bar.plain;
    const click: Handler = (state) =>
      direct || index === chosen ? onUse(withRow(state, index), 'enter') : { state: withRow(state, index) };
    return (
      <Box key={index} ref={onClick(click)} height={1} flexShrink={0} backgroundColor={style.backgroundColor}>
        <Cell width={2} style={style} text={index === chosen ? glyphs.pointer : ''} />
        {children(items[index], style, index === chosen)}
      </Box>
    );
  };
  const column = (first: number): ReactElement => (
    <Box key={first} flexGrow={1} flexBasis={0} flexDirection="column">
      {Array.from({ length: Math.min(room, rows, items.length - first - top) }, (_, i) => row(first + top + i))}
    </Box>
  );
  return (
    <Box ref={ref} height={Math.min(rows, mostRows ?? rows)} minHeight={1} overflowY="hidden">
      {Array.from({ length: columns }, (_, i) => column(i * rows))}
      {room < rows && (
        <Scrollbar above={top > 0 ? top - 1 : undefined} below={top + room < rows ? top + room : undefined} />
      )}
    </Box>
  );
}

interface CellProps {
  readonly text: string | number;
  readonly style: Style;
  /** Without a width, it takes the room that the others leave. */
  readonly width?: number;
  readonly right?: boolean;
}

/** One line of text in a row. What does not fit is dropped, not clipped: in Ink an inner clip cancels the outer one. */
export const Cell = memo(function Cell({ text, style, width, right }: CellProps): ReactElement {
  return (
    <Box
      height={1}
      justifyContent={right ? 'flex-end' : 'flex-start'}
      {...(width === undefined ? { flexGrow: 1, flexBasis: 0 } : { width, flexShrink: 0 })}
    >
      <Transform transform={(line, index) => (index === 0 ? painted(line, style) : '')}>{text}</Transform>
    </Box>
  );
});

interface EntryProps {
  readonly name: string;
  /** Of the name. */
  readonly width: number;
  readonly text: string;
  readonly style?: Style;
}

/** A name, such as a key's, with wrapped text beside it. */
export function Entry({ name, width, text, style }: EntryProps): ReactElement {
  const { bar } = useLook();
  return (
    <Box flexShrink={0}>
      <Cell width={width} style={bar.accent} text={name} />
      <Box flexGrow={1} flexBasis={0}>
        <Prose text={text} style={style ?? bar.plain} />
      </Box>
    </Box>
  );
}
