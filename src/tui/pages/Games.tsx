import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Purpose } from '../../app/actions.js';
import type { SavedGame } from '../../app/records/results.js';
import { clockText, dealText, standingText } from '../../app/words/figures.js';
import { dailySeed } from '../../game/deal.js';
import { printable } from '../../notation/text.js';
import { useLook, useScreen } from '../hooks.js';
import { closes, type Handler, type Page, type State } from '../state.js';
import type { Style } from '../theme/look.js';
import { Cell, List, Notices, Sentence } from './Dialog.js';

const open =
  (purpose: Purpose): Handler =>
  (state, key) => {
    const game = state.model.savedGames[state.page?.row ?? 0];
    if (!game) return { state };
    const request = { kind: 'open', id: game.id, purpose } as const;
    return purpose === 'give-up' ? { state, actions: [request, { kind: 'games' }] } : closes(request)(state, key);
  };

const HEADINGS = ['Date', 'Suits', 'Seed', 'Moves', 'Time', ''];

function cellsOf({ model }: State, game: SavedGame): string[] {
  const here = game.id === model.attempt.id && game.outcome === 'playing';
  const standing = standingText(game, model);
  return [
    dailySeed(new Date(game.movedAt)),
    `${game.suits}`,
    game.kpat === undefined ? printable(game.seed ?? '-') : dealText(game),
    `${game.moves}`,
    clockText(game.seconds),
    game.openElsewhere ? 'in use' : here && standing !== 'stuck' ? 'in play' : standing,
  ];
}

/** A narrower window has no columns for the date and the time. A line below gives them, and a long seed in full. */
const WIDE = 70;
const SEED_ROOM = 24;

function Row({ cells, style }: { readonly cells: readonly string[]; readonly style: Style }): ReactElement {
  const wide = useScreen().size.width >= WIDE;
  const [date, suits, seed, moves, time, standing] = cells;
  return (
    <Box flexGrow={1} flexBasis={0} columnGap={1}>
      {wide && <Cell width={11} style={style} text={date} />}
      <Cell width={5} style={style} text={suits} />
      <Cell style={style} text={seed} />
      <Cell width={5} right style={style} text={moves} />
      {wide && <Cell width={9} right style={style} text={`${time} `} />}
      <Cell width={10} style={style} text={standing} />
    </Box>
  );
}

function GameList(): ReactElement {
  const state = useScreen();
  const { bar } = useLook();
  const { savedGames } = state.model;
  if (savedGames.length === 0) return <Sentence text="None yet. A game is saved from its first move." />;
  const chosen = savedGames[state.page?.row ?? 0];
  return (
    <>
      <Box paddingLeft={2} flexShrink={0}>
        <Row cells={HEADINGS} style={bar.faint} />
      </Box>
      <List items={savedGames} onUse={open('resume')}>
        {(game, style) => <Row cells={cellsOf(state, game)} style={style} />}
      </List>
      {chosen && (state.size.width < WIDE || dealText(chosen).length > SEED_ROOM) && (
        <Sentence
          text={`${dailySeed(new Date(chosen.movedAt))}, time ${clockText(chosen.seconds)}, ${dealText(chosen)}`}
          style={bar.faint}
        />
      )}
    </>
  );
}

export const GAMES: Page = {
  title: 'Saved games',
  width: 70,
  Contents: () => (
    <>
      <GameList />
      <Notices />
    </>
  ),
  rows: ({ model }) => model.savedGames.length,
  commands: () => [
    { keys: ['enter', ' '], label: 'resume', run: open('resume') },
    { keys: ['r', 'v'], label: 'replay', run: open('replay') },
    { keys: ['x'], label: 'give up', run: open('give-up') },
  ],
};
