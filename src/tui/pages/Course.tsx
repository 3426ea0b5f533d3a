import { Box } from 'ink';
import type { ReactElement } from 'react';
import { describeChapter, describeProgress } from '../../app/words/course.js';
import { CHAPTERS, type Chapter, chapterTitle, TOUR } from '../../course/chapters.js';
import { BINDINGS } from '../commands.js';
import { useLook, useScreen } from '../hooks/useScreen.js';
import { closes, type Handler, type Page, type State } from '../state.js';
import { Cell, List, Sentence } from './Dialog.js';

const WIDTH = 56;

const chosenIn = ({ page }: State): Chapter => CHAPTERS[page?.row ?? 0] ?? TOUR;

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
            <Cell width={3} style={style} text={chapter === TOUR ? '' : CHAPTERS.indexOf(chapter)} />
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
  opener: BINDINGS.course,
  rows: () => CHAPTERS.length,
  commands(state) {
    const lesson = chosenIn(state);
    const more =
      lesson === TOUR ? [] : [{ keys: ['i'], label: 'more puzzles', run: closes({ kind: 'practice', lesson }) }];
    return [{ keys: ['enter', ' '], label: 'start', run: open }, ...more];
  },
};
