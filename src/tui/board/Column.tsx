import { Box, Text } from 'ink';
import { Fragment, memo, type ReactElement } from 'react';
import type { Column as ColumnCards } from '../../game/position.js';
import { joins, rankOf, runLength, sequenceLength } from '../../rules/cards.js';
import type { Landing } from '../../rules/moves.js';
import { clickable, useLook } from '../hooks.js';
import type { CardState } from '../theme/glyphs.js';
import { Back, Card, Outline } from './Card.js';
import { foldColumn, type Slice } from './fold.js';

interface ColumnProps {
  readonly index: number;
  readonly cards: ColumnCards;
  /** The same column before the last move, to mark what has changed. */
  readonly before?: ColumnCards;
  readonly cardWidth: number;
  readonly cardHeight: number;
  readonly pitch: number;
  readonly depth: number;
  readonly atCursor?: boolean;
  /** How many cards the cursor has chosen, and whether they are in hand. */
  readonly chosen?: number;
  readonly held?: boolean;
  /** How many cards the marked move takes from here, whether it brings cards here, and whether it is a bad one. */
  readonly marked?: number;
  readonly targeted?: boolean;
  readonly isFault?: boolean;
  /** The plan on show is working towards this column. */
  readonly isGoal?: boolean;
  /** What the held cards would land on, if this column takes them. */
  readonly landing?: Landing;
  readonly litRank?: number;
  /** The face-down cards from this one on have shown before an undo. */
  readonly seenFrom?: number;
}

export const GOAL_SYMBOL = '*';

const LANDING_SYMBOLS: Readonly<Record<Landing, string>> = { suit: '++', card: '+', empty: '+' };

function Heading({ index, pitch, atCursor, targeted, isFault, isGoal, landing }: ColumnProps): ReactElement {
  const { table, cursor, glyphs } = useLook();
  const arrow = isFault ? glyphs.outlines.faulted[0] : glyphs.below;
  const symbol = landing ? LANDING_SYMBOLS[landing] : (targeted ? arrow : '') + (isGoal ? GOAL_SYMBOL : '');
  const marked = landing ? table.accent : targeted || isGoal ? table[isFault ? 'bad' : 'hint'] : table.faint;
  const bracketed = `[${index + 1}]`;
  const name = atCursor && bracketed.length + symbol.length <= pitch ? bracketed : `${index + 1}`;
  return (
    <Box justifyContent="center" height={1} flexShrink={0}>
      <Text {...(atCursor ? cursor : marked)}>{name}</Text>
      {symbol && <Text {...marked}>{symbol}</Text>}
    </Box>
  );
}

function stateOf({ cards: { up }, chosen = 0, held, marked = 0, isFault, litRank }: ColumnProps, i: number): CardState {
  const fromEnd = up.length - i;
  if (held && fromEnd <= chosen) return 'held';
  if (fromEnd <= marked) return isFault ? 'faulted' : 'suggested';
  if (rankOf(up[i]) === litRank) return 'lit';
  if (fromEnd <= runLength(up)) return 'movable';
  return (i > 0 && joins(up[i], up[i - 1])) || joins(up[i + 1], up[i]) ? 'buried' : 'covered';
}

interface CardsProps {
  readonly column: ColumnProps;
  readonly slice: Slice;
  readonly row: number;
}

function Cards({ column, slice, row }: CardsProps): ReactElement {
  const look = useLook();
  const { index, cards, before, cardWidth: width, litRank } = column;
  const { down, up } = cards;
  const { kind, start, count, height } = slice;
  if (kind === 'backs') {
    const last = row + count - 1;
    const seen = last >= (column.seenFrom ?? Infinity) ? down[last] : undefined;
    return <Back width={width} height={1} count={count} seen={seen} />;
  }
  const hidesLit = up.slice(start, start + count).some((card) => rankOf(card) === litRank);
  if (kind === 'gap') {
    const state = hidesLit ? 'lit' : 'covered';
    const target = { kind: 'column', column: index, count: up.length - start - count + 1, reads: true } as const;
    return (
      <Outline frame={state} width={width} height={1} label={`+${count}`} ink={look.cards[state].S} target={target} />
    );
  }
  const card = (i: number, cardWidth: number): ReactElement => {
    const state = stateOf(column, i);
    return (
      <Card
        key={i}
        column={index}
        count={up.length - i}
        card={up[i]}
        width={cardWidth}
        height={height}
        state={kind === 'skip' && hidesLit ? 'lit' : state}
        open={i === up.length - 1}
        joined={
          i > 0 && joins(up[i], up[i - 1]) && (kind === 'skip' || (state !== 'lit' && state === stateOf(column, i - 1)))
        }
        skips={kind === 'skip'}
        fresh={before !== undefined && before.up[down.length + i - before.down.length] !== up[i]}
      />
    );
  };
  if (kind !== 'pair') return card(start + count - 1, width);
  const half = width >> 1;
  return <Box>{[card(start, half), card(start + 1, width - half)]}</Box>;
}

export const Column = memo(function Column(props: ColumnProps): ReactElement {
  const { index, cards, cardWidth, cardHeight, pitch, depth, atCursor, chosen = 0, marked = 0, targeted } = props;
  const { table, glyphs } = useLook();
  const { down, up } = cards;
  const focus = chosen + marked > 0 ? up.length - (chosen || marked) : -1;
  const slices = foldColumn({ hiddenCount: down.length, up }, depth, { width: cardWidth, height: cardHeight }, focus);
  const pointed = chosen > 0 ? slices.findLastIndex(({ start }) => start <= focus) : -1;
  return (
    <Box ref={clickable({ kind: 'column', column: index })} width={pitch} flexShrink={0} flexDirection="column">
      <Heading {...props} />
      <Box marginLeft={Math.ceil((pitch - cardWidth) / 2)} width={cardWidth} flexShrink={0} flexDirection="column">
        {slices.map((slice, row) => (
          <Fragment key={row}>
            {row === pointed && (
              <Box height={1} marginBottom={-1} marginLeft={-1} width={1}>
                <Text {...(chosen > sequenceLength(up) ? table.plain : table.accent)}>{glyphs.pointer}</Text>
              </Box>
            )}
            <Cards column={props} slice={slice} row={row} />
          </Fragment>
        ))}
        {(targeted || up.length === 0) && (
          <Outline
            frame={!targeted ? 'slot' : props.isFault ? 'faultedTarget' : 'target'}
            width={cardWidth}
            height={up.length === 0 ? cardHeight : 1}
            top={up.length === 0}
            whole
            label={targeted && !props.isFault && cardWidth > 5 ? 'here' : ''}
            ink={table.hint}
          />
        )}
        {props.isGoal && (
          <Box justifyContent="center">
            <Text {...table.hint}>{cardWidth > 3 ? 'goal' : GOAL_SYMBOL}</Text>
          </Box>
        )}
        {atCursor && !targeted && (
          <Box justifyContent="center">
            <Text {...table.accent}>{glyphs.above}</Text>
          </Box>
        )}
      </Box>
    </Box>
  );
});
