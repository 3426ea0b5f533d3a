import { Box, Text } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import { cardLabel } from '../../notation/cards.js';
import { type Card as PlayingCard, suitOf } from '../../rules/cards.js';
import type { Size } from '../../terminal/terminal.js';
import { clickable, useLook } from '../hooks.js';
import type { Target } from '../state.js';
import type { CardState } from '../theme/glyphs.js';
import type { Look, Style } from '../theme/look.js';
import { faceOf } from './faces.js';

interface OutlineProps extends Size {
  readonly frame: keyof Look['frames'];
  /** Whether the bottom edge shows, and the top edge. */
  readonly whole?: boolean;
  readonly top?: boolean;
  /** Written over the first row. A long label takes the corners' places. */
  readonly label?: string;
  readonly ink?: Style;
  /** What a click on it means. */
  readonly target?: Target;
  readonly children?: ReactNode;
}

/** The shape that faces, backs and empty places share. */
export function Outline(props: OutlineProps): ReactElement {
  const { frame, width, height, whole, top = true, label, ink, target, children } = props;
  const look = useLook();
  const bottom = Boolean(whole) && (height > 1 || !top);
  return (
    <Box
      // Ink lays a border out rightly only when its box is made, so another border needs another box.
      key={`${frame} ${top} ${bottom}`}
      ref={target && clickable(target)}
      {...look.frames[frame]}
      width={width}
      height={height}
      flexShrink={0}
      borderTop={top}
      borderBottom={bottom}
    >
      {children}
      {label && (
        <Box
          position="absolute"
          marginTop={top ? -1 : 0}
          marginLeft={label.length < width ? 0 : -1}
          width={label.length}
        >
          <Text {...ink}>{label}</Text>
        </Box>
      )}
    </Box>
  );
}

interface CardProps extends Size {
  readonly card: PlayingCard;
  readonly state?: CardState;
  /** Nothing lies on it. */
  readonly open?: boolean;
  /** It continues the run above it, and so has no top edge: a run reads as one tall card. */
  readonly joined?: boolean;
  /** Cards of its run are left out before it. */
  readonly skips?: boolean;
  /** It has just arrived or turned over. */
  readonly fresh?: boolean;
  /** Its column, if it lies in one, and how many cards a click on it takes. */
  readonly column?: number;
  readonly count?: number;
}

export const Card = memo(function Card(props: CardProps): ReactElement {
  const { card, width, height, state = 'movable', open = true, joined, skips, fresh, column, count } = props;
  const look = useLook();
  const { glyphs } = look;
  const ink = look.cards[state][suitOf(card)];
  const name = (skips ? glyphs.skipped : '') + cardLabel(card, glyphs.ascii);
  const label = fresh && name.length + 1 < width ? name + glyphs.fresh : name;
  const face = open ? faceOf(card, { width: width - 2, height: height - 2 }, ink, look) : [];
  return (
    <Outline
      frame={state}
      width={width}
      height={height}
      whole={open && height > 1}
      top={!joined}
      label={label}
      ink={ink}
      target={column === undefined ? undefined : { kind: 'column', column, count }}
    >
      {face.length > 0 && (
        <Box flexGrow={1} marginTop={joined ? 1 : 0} flexDirection="column" alignItems="center" justifyContent="center">
          {face.map((picture) => (
            <Text key={picture} {...ink} bold={false}>
              {picture}
            </Text>
          ))}
        </Box>
      )}
    </Outline>
  );
});

interface BackProps extends Size {
  readonly whole?: boolean;
  /** How many face-down cards share this edge. */
  readonly count?: number;
  /** The top one of them, if the player has seen it. */
  readonly seen?: PlayingCard;
}

export const Back = memo(function Back({ width, height, whole, count = 1, seen }: BackProps): ReactElement {
  const { back, glyphs } = useLook();
  const weave = Array.from({ length: height - 2 }, () => glyphs.weave.repeat(width - 2)).join('\n');
  const labels = [count > 1 && `x${count}`, seen && cardLabel(seen, glyphs.ascii)].filter(Boolean);
  const label = labels.join(' ').length <= width ? labels.join(' ') : `${labels.at(-1)}`;
  return (
    <Outline frame="back" width={width} height={height} whole={whole} label={label} ink={back}>
      {weave && <Text {...back}>{weave}</Text>}
    </Outline>
  );
});
