import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Message as Line } from '../../app/actions.js';
import { plainly } from '../../app/modes/mode.js';
import { viewShown } from '../../app/modes/stack.js';
import { type Route, routesFrom } from '../../app/play/routes.js';
import { messagesOf } from '../../app/update.js';
import { describePlace } from '../../app/words/play.js';
import { mention } from '../../app/words/voice.js';
import { isChapterDone } from '../../course/chapters.js';
import { RULES_TOUR } from '../../course/tour.js';
import { tableOf } from '../../game/position.js';
import { listed, plural } from '../../notation/text.js';
import { sequenceLength } from '../../rules/cards.js';
import { BINDINGS } from '../commands.js';
import { useLook, useScreen } from '../hooks.js';
import { Button, Sentence } from '../pages/Dialog.js';
import { pageCommands } from '../pages/pages.js';
import { asks, type Binding, type Hold, placesIn, type State, showsWin } from '../state.js';
import { foremost } from './bindings.js';
import { GIVES_WAY, isCramped, isExpanded } from './sizes.js';

const WELCOME = 'Build down from King to Ace. Move with two digits, the arrows or the mouse.';

function describeHold({ model }: State, { column, count }: Hold): string {
  const { position } = viewShown(model);
  const table = tableOf(position);
  const cards = table.columns[column].up.slice(-count).map(mention);
  const holding = `Holding ${cards.length > 3 ? `${cards[0]} to ${cards.at(-1)}` : cards.join(' ')}.`;
  const routes = routesFrom(table, column, count);
  if (routes.length === 0) return `${holding} No column has a place.`;
  const exact = routes.filter(({ move }) => move.count === count);
  const advice: [string, Route[]][] = [
    ['Put down in suit', exact.filter(({ landing }) => landing === 'suit' && position.suits > 1)],
    ['Put down', exact],
    ['With more cards, put down', routes.filter(({ move }) => move.count > count)],
  ];
  const [verb, best] = advice.find(([, some]) => some.length > 0) ?? ['Some of them fit', routes];
  const places = best.map(({ move }) => move.to + 1);
  return `${holding} ${verb} on column ${listed(places, 'or')}.`;
}

/** The buried card that the cursor has climbed to. */
function describeReading({ model, cursor, count = 0 }: State): string | undefined {
  const { up } = viewShown(model).position.columns[cursor];
  if (count <= sequenceLength(up) || count > up.length) return undefined;
  return `Column ${cursor + 1}: ${mention(up[up.length - count])}, under ${plural(count - 1, 'card')}.`;
}

/** What the screen has to say of itself comes before the app's messages, and hides them while it lasts. */
function linesOf(state: State): Line[] {
  const { model, remark, typed, held, page, size, animation, question } = state;
  if (question) return [{ text: `${question.text} Press y for yes.`, tone: 'bad' }];
  if (page?.name === 'jump') return [plainly(describePlace(placesIn(state)[page.row]))];
  if (page) return [plainly('Which rank? Press its key: A, 2 to 9, 0 for ten, J, Q or K.')];
  const passing =
    remark ??
    (typed ? `Go to move ${typed}, then press Enter.` : held ? describeHold(state, held) : describeReading(state));
  if (passing) return [plainly(passing)];
  if (showsWin(state) && animation) return [{ text: 'You won!', tone: 'good' }];
  const { message, aside, isFresh } = viewShown(model);
  const text = isExpanded(state) ? message?.whole : isCramped(size) ? message?.brief : undefined;
  const own = message && { ...message, text: text ?? message.text };
  const lines = [...messagesOf(model, own), ...(aside ? [{ text: aside, tone: 'faint' } as const] : [])];
  return lines.length === 0 && isFresh ? [plainly(WELCOME)] : lines;
}

const FIRST_OFFERS: readonly (readonly [text: string, ...buttons: Binding[]])[] = [
  ['New to Spider?', { ...BINDINGS.course, label: 'learn it in 3 minutes' }],
  [
    'Harder:',
    ...([2, 4] as const).map(
      (suits): Binding => ({ keys: [], label: `[${suits} suits]`, run: asks({ kind: 'new', suits }) }),
    ),
  ],
];

/** As tall as its words need. The board gives up the rows. */
export function Message({ minHeight }: { readonly minHeight: number }): ReactElement {
  const { bar } = useLook();
  const state = useScreen();
  const { firstLaunch, attempt, puzzles } = state.model;
  const lines = linesOf(state);
  const offers = firstLaunch && attempt.game.start.suits === 1 && lines[0]?.text === WELCOME;
  // On a first launch there is no progress until the course has been opened, so none is read for this.
  const knowsRules = offers && puzzles && isChapterDone(puzzles, RULES_TOUR);
  return (
    <Box
      minHeight={minHeight}
      paddingX={1}
      flexDirection="column"
      overflowY="hidden"
      backgroundColor={bar.plain.backgroundColor}
    >
      {lines.map(({ text, tone }, i) => (
        <Sentence key={i} text={text} style={bar[tone]} />
      ))}
      {offers && (
        <Box columnGap={3} flexWrap="wrap" flexShrink={0}>
          {FIRST_OFFERS.slice(knowsRules ? 1 : 0).map(([offer, ...buttons]) => (
            <Box key={offer} columnGap={1} flexShrink={0}>
              <Sentence text={offer} />
              {buttons.map((command) => (
                <Button key={command.label} command={command} />
              ))}
            </Box>
          ))}
        </Box>
      )}
    </Box>
  );
}

/**
 * In play it is one row, and the buttons that do not fit are left to the menu. The keys of the other modes are
 * unfamiliar, so they all show, unless a long message would leave no room for the cards.
 */
export function KeyBar(): ReactElement {
  const state = useScreen();
  const { backgroundColor } = useLook().bar.plain;
  const { page, model } = state;
  const commands = page ? pageCommands(state, page) : foremost(state);
  const buttons = commands.map((command) => command.label && <Button key={command.label} command={command} />);
  const menu = !page && <Button command={BINDINGS.menu} />;
  const { terse } = viewShown(model);
  if (terse) {
    return (
      <Box flexShrink={0} paddingX={1} columnGap={2} backgroundColor={backgroundColor}>
        <Box flexGrow={1} flexBasis={0} height={1} flexWrap="wrap" columnGap={2} overflowY="hidden">
          {buttons}
        </Box>
        {menu}
      </Box>
    );
  }
  return (
    <Box
      flexShrink={GIVES_WAY.keys}
      minHeight={1}
      paddingX={1}
      flexWrap="wrap"
      columnGap={2}
      overflowY="hidden"
      backgroundColor={backgroundColor}
    >
      {buttons}
      <Box flexGrow={1} flexShrink={0} justifyContent="flex-end">
        {menu}
      </Box>
    </Box>
  );
}
