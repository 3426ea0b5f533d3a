import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { RequestOf } from '../../app/actions.js';
import { describeChapter, describeProgress, describeStanding } from '../../app/words/course.js';
import { CHAPTERS, type Chapter, chapterNumber, chapterTitle } from '../../course/chapters.js';
import { summarisePuzzles } from '../../course/progress.js';
import { LEVELS } from '../../course/puzzle.js';
import { isTour } from '../../course/tour.js';
import { useLook, useScreen } from '../hooks.js';
import { type Binding, closes, type Handler, opens, type Page, type State } from '../state.js';
import { Cell, List, Sentence } from './Dialog.js';

const WIDTH = 56;

const AFRESH: Binding = { keys: ['x'], label: 'start afresh', run: opens('reset-progress') };

const chosenIn = ({ page }: State): Chapter => CHAPTERS[page?.row ?? 0] ?? CHAPTERS[0];

const open: Handler = (state, key) => closes({ kind: 'learn', chapter: chosenIn(state) })(state, key);

/** A narrow window may cut a title short, so there it stands whole under the list. */
function Course(): ReactElement {
  const state = useScreen();
  const { bar, glyphs } = useLook();
  const { puzzles } = state.model;
  const chosen = chosenIn(state);
  const narrow = state.size.width < WIDTH + 4;
  const progressOf = (chapter: Chapter): string => (puzzles ? describeProgress(puzzles, chapter) : '');
  return (
    <>
      <List items={CHAPTERS} onUse={open}>
        {(chapter, style, isChosen) => (
          <>
            <Cell width={3} style={style} text={chapterNumber(chapter) ?? ''} />
            <Cell style={style} text={chapterTitle(chapter)} />
            <Cell
              width={7}
              right
              style={isChosen ? style : bar.good}
              text={progressOf(chapter).replace('done', `${glyphs.tick} done`)}
            />
          </>
        )}
      </List>
      <Box marginTop={state.size.height >= 20 ? 1 : 0} minHeight={narrow ? 4 : 2} flexShrink={0} flexDirection="column">
        <Sentence text={`${narrow ? `${chapterTitle(chosen)}. ` : ''}${describeChapter(chosen)}`} style={bar.faint} />
      </Box>
    </>
  );
}

export const COURSE: Page = {
  title: 'Learn Spider',
  width: WIDTH,
  Contents: Course,
  rows: () => CHAPTERS.length,
  commands(state) {
    const lesson = chosenIn(state);
    const more = isTour(lesson)
      ? []
      : [{ keys: ['i'], label: 'more puzzles', run: closes({ kind: 'practice', lesson }) }];
    return [{ keys: ['enter', ' '], label: 'start', run: open }, ...more, AFRESH];
  },
};

const KINDS: readonly (readonly [name: string, request: RequestOf<'practice'>])[] = [
  ['What you need most', { kind: 'practice' }],
  ['A streak: harder until you miss', { kind: 'practice', streak: true }],
  ['The ones that you missed', { kind: 'practice', missed: true }],
  ...LEVELS.map((level) => [`Level ${level}`, { kind: 'practice', level }] as const),
];

const practise: Handler = (state, key) => closes(KINDS[state.page?.row ?? 0][1])(state, key);

function Puzzles(): ReactElement {
  const { puzzles } = useScreen().model;
  return (
    <>
      <List items={KINDS} onUse={practise} direct>
        {([name], style) => <Cell style={style} text={name} />}
      </List>
      <Sentence text={puzzles ? describeStanding(summarisePuzzles(puzzles)) : ''} style={useLook().bar.faint} />
    </>
  );
}

export const PUZZLES: Page = {
  title: 'Puzzles',
  width: 42,
  Contents: Puzzles,
  rows: () => KINDS.length,
  commands: () => [{ keys: ['enter', ' '], label: 'start', run: practise }, AFRESH],
};
