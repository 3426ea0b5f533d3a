// The count of the unseen cards, as a page and as a panel beside the board, and the choice of a rank to light up.
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { countOf, type SuitTally } from '../../app/assist/counting.js';
import { describePlaceChance } from '../../app/words/assist.js';
import { tableOf } from '../../game/position.js';
import { rankLabel, suitLabel } from '../../notation/cards.js';
import { KING, RANKS, rankOf, setOf } from '../../rules/cards.js';
import { COUNTING_WIDTH } from '../board/sizes.js';
import { BINDINGS } from '../commands.js';
import { useLook, useSelected } from '../hooks.js';
import { type Binding, closes, type Handler, type Page, shownOf } from '../state.js';
import type { Style } from '../theme/look.js';
import { Cell, Entry, onClick, Scroll, Sentence } from './Dialog.js';

const RANK_CARDS = setOf('S');

/** The same rank again puts the lights out. */
const light =
  (rank: number): Handler =>
  (state, key) =>
    closes({ kind: 'find', rank: rank === state.model.litRank ? undefined : rank })(state, key);

const RANK_KEYS: readonly Binding[] = RANKS.map((letter, i) => ({
  keys: letter === 'T' ? ['0', 't'] : letter === 'A' ? ['a', '1'] : [letter.toLowerCase()],
  run: light(i + 1),
}));

interface RankRowProps {
  readonly name: string;
  readonly values: readonly (string | number)[];
  readonly style: Style;
}

function RankRow({ name, values, style }: RankRowProps): ReactElement {
  const { litRank } = useSelected(({ model }) => ({ litRank: model.litRank }));
  const { cursor } = useLook();
  return (
    <Box flexShrink={0}>
      <Cell width={4} style={style} text={name} />
      {RANK_CARDS.map((card, i) => (
        <Box key={card} ref={onClick(light(rankOf(card)))}>
          <Cell width={rankLabel(card).length + 1} right style={i + 1 === litRank ? cursor : style} text={values[i]} />
        </Box>
      ))}
    </Box>
  );
}

/** The ranks that a suit lacks are worth naming once they are few. */
function briefly({ missing, longestRun }: SuitTally): string {
  const lacks = missing.length <= 4 ? missing.map((rank) => rankLabel(RANK_CARDS[rank - 1])).join(' ') : '';
  return `${KING - missing.length} of ${KING} face up, run of ${longestRun}${lacks && `; lacks ${lacks}`}`;
}

function Count({ gap }: { readonly gap: number }): ReactElement {
  const { position } = useSelected((state) => ({ position: shownOf(state).position }));
  const { bar, glyphs } = useLook();
  const count = countOf(tableOf(position));
  const dotted = (counts: readonly number[]): (string | number)[] => counts.map((cards) => cards || glyphs.dot);
  return (
    <>
      <Sentence text={`${count.total} cards are unseen.`} />
      <RankRow name="" values={RANK_CARDS.map(rankLabel)} style={bar.accent} />
      {count.suits.map(({ suit, unseen }) => (
        <RankRow key={suit} name={suitLabel(suit, glyphs.ascii)} values={dotted(unseen)} style={bar.plain} />
      ))}
      {count.suits.length > 1 && <RankRow name="All" values={dotted(count.byRank)} style={bar.strong} />}
      <Sentence text={describePlaceChance(count)} marginY={gap} />
      {count.suits.map((tally) => (
        <Entry
          key={tally.suit}
          name={suitLabel(tally.suit, glyphs.ascii)}
          width={2}
          text={briefly(tally)}
          style={bar.faint}
        />
      ))}
    </>
  );
}

export function CountingPanel(): ReactElement {
  const { height } = useSelected(({ size }) => size);
  const { bar } = useLook();
  const gap = height >= 28 ? 1 : 0;
  return (
    <Box
      width={COUNTING_WIDTH}
      flexShrink={0}
      flexDirection="column"
      paddingX={1}
      paddingTop={gap}
      backgroundColor={bar.plain.backgroundColor}
    >
      <Count gap={gap} />
      <Sentence text="Click a rank, or press /, to light it up. c closes this." style={bar.faint} marginTop={gap} />
    </Box>
  );
}

export const COUNTING: Page = {
  title: 'Unseen cards',
  width: 60,
  Contents: () => (
    <Scroll>
      <Count gap={1} />
    </Scroll>
  ),
  commands: () => [
    { ...BINDINGS.find, label: 'light up a rank' },
    { keys: ['enter', ' '], run: closes() },
  ],
};

function Find(): ReactElement {
  const { table } = useLook();
  return (
    <Box justifyContent="space-around">
      {RANK_CARDS.map((card) => (
        <Box key={card} ref={onClick(light(rankOf(card)))} flexGrow={1} justifyContent="center">
          <Text {...table.accent}>{rankLabel(card)}</Text>
        </Box>
      ))}
    </Box>
  );
}

export const FIND: Page = {
  title: 'Light up a rank',
  width: 0,
  showsBoard: true,
  Contents: Find,
  isTyping: () => true,
  commands: () => RANK_KEYS,
};
