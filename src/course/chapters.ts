// The course: each lesson with an example and three puzzles, between the tours.

import { LESSON_IDS, LESSONS, type LessonId } from '../coach/explaining/lessons.js';
import { isDone, type Puzzles } from './progress.js';
import { type BankPuzzle, inCourse, type Puzzle } from './puzzle.js';
import { isTour, RULES_TOUR, TOURS, type TourId, tourPuzzles } from './tour.js';

export type Chapter = TourId | LessonId;

export const CHAPTERS: readonly Chapter[] = [RULES_TOUR, 'two-suits', ...LESSON_IDS, 'whole-game'];

export const chapterTitle = (chapter: Chapter): string => (isTour(chapter) ? TOURS[chapter] : LESSONS[chapter]).title;

/** Only the lessons are numbered, so that a new tour shifts no number. */
export const chapterNumber = (chapter: Chapter): number | undefined =>
  isTour(chapter) ? undefined : LESSON_IDS.indexOf(chapter) + 1;

/** By its id, its title or its number. The rules are number 0. */
export function chapterNamed(text: string): Chapter | undefined {
  const name = text.trim().toLowerCase().replace(/\s+/g, '-');
  if (/^\d+$/.test(name)) return ([RULES_TOUR, ...LESSON_IDS] as const)[Number(name)];
  return CHAPTERS.find((chapter) => [chapter, chapterTitle(chapter).toLowerCase().replaceAll(' ', '-')].includes(name));
}

/** Why each rule holds. A word that the tours and the earlier lessons have not shown is explained where it first comes. */
export const REASONS: Readonly<Record<LessonId, string>> = {
  'turn-cards': 'A deal covers every column, so the chance may not come back.',
  'build-in-suit':
    'A card goes on any suit, but only its own makes a run that moves together. Such a move is called a join.',
  'high-first': 'Once it is covered, both cards are stuck. Move it first, and the lower card can still follow.',
  'shallow-column': 'To dig is to turn the cards of one column. The fewer are left, the sooner it is empty.',
  'empty-column': 'It takes any card, so it gets you out of most trouble. It is often worth more than a turned card.',
  'keep-column': 'Often you can borrow it for a move or two, turn a card, and have it empty again.',
  'tidy-for-deal': 'The deal covers every card. A long run is dug out in one move, but loose cards take one each.',
  'tidy-first': 'The move that turns a card may cover one that you still need. Look at the order first.',
  'keep-a-place': 'The first card to go there shuts the other out. See what lies under each before you choose.',
  'next-turn': 'Two moves may each turn a card, while only one leaves a place for the move after it.',
  'let-it-wait': 'A move that turns nothing and joins nothing can usually be made later, when you know more.',
  'use-column': 'Park a card there, join what lay under it, and bring the card back. That costs you nothing.',
  'finish-suit': 'Its thirteen cards leave the table, which makes room for everything else.',
  'way-on': 'No new cards will come, so one careless move can end the game.',
  carry: 'To park is to put cards down for a move or two. One empty column carries two runs, and two carry four.',
  trade: 'You end with as many empty columns as before, and the cards have moved to where you want them.',
  swap: 'Both runs end up on their own suit, and the empty column is yours again.',
  dig: 'The cards that you dig out often make the very place that the parked run needs.',
  insert: 'If the missing cards lie open, you can even park the run on them, and bring both back as one.',
  extract: 'The two that fit close up, and the run between them was only in their way.',
};

export const exampleOf = (bank: readonly BankPuzzle[], lesson: LessonId): BankPuzzle => inCourse(bank, lesson)[0];

export const puzzlesOf = (bank: readonly BankPuzzle[], chapter: Chapter): Puzzle[] =>
  isTour(chapter) ? tourPuzzles(chapter) : inCourse(bank, chapter).slice(1);

export function progressIn({ bank, tries }: Puzzles, chapter: Chapter): { done: number; of: number } {
  const puzzles = puzzlesOf(bank, chapter);
  // A chapter may once have set other puzzles, and those that were solved in it still count.
  const ids = new Set([...puzzles, ...tries.filter((each) => each.chapter === chapter)].map(({ id }) => id));
  return { done: Math.min(puzzles.length, [...ids].filter((id) => isDone(tries, id)).length), of: puzzles.length };
}

export function isChapterDone(puzzles: Puzzles, chapter: Chapter): boolean {
  const { done, of } = progressIn(puzzles, chapter);
  return done === of;
}

/** The chapter last worked on, or if that is complete, the next one that is not. */
export function chapterLeftAt(puzzles: Puzzles): Chapter {
  const latest = Math.max(0, CHAPTERS.indexOf(puzzles.tries.findLast((each) => each.chapter)?.chapter as Chapter));
  return [...CHAPTERS.slice(latest), ...CHAPTERS].find((each) => !isChapterDone(puzzles, each)) ?? CHAPTERS[latest];
}
