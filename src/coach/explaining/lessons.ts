// The ideas of good play. Hints, the review, the tutor and the statistics all name their reasons from this table.
// docs/strategy.md has the evidence for each.

import { joins } from '../../rules/cards.js';
import {
  covers,
  type Deed,
  delays,
  digsDeeper,
  type Fault,
  type Finder,
  freesMore,
  idles,
  type Loss,
  leavesAsMuch,
  losesJoin,
  losesOrder,
  losesSuit,
  losesTurns,
  losesWayOn,
  mainDeed,
  mainLoss,
  missesColumn,
  spendsColumn,
  strays,
  takes,
  turningIn,
  turns,
} from './faults.js';
import { cutIntoSteps, MANOEUVRE_IDS, MANOEUVRES, type ManoeuvreId } from './manoeuvres.js';
import { emptyCount, misfitCount, neededFor, type Outline, runCount } from './outline.js';

interface Lesson {
  readonly title: string;
  readonly rule: string;
  /** How `worse` breaks the rule, if it does and `better` keeps it. Both start from one table, with different moves. */
  readonly test: Finder<Fault>;
}

/** A rule that is about what is lost, whatever the move does to lose it. */
const byLoss =
  (find: Finder<Loss>): Lesson['test'] =>
  (better, worse) => {
    const loss = find(better, worse);
    return loss && { deed: mainDeed(better, worse), loss };
  };

/** A rule that is about what the move does. Where nothing is surely lost by that, it must pass a further test. */
const byDeed =
  (find: Finder<Deed>, isWorse: Finder<boolean> = () => true): Lesson['test'] =>
  (better, worse) => {
    const deed = find(better, worse);
    const loss = deed && mainLoss(better, worse);
    return deed && (loss || isWorse(better, worse)) ? { deed, loss } : undefined;
  };

/** A manoeuvre is a lesson too: one line makes it, and the other goes without. */
const manoeuvreLessons = Object.fromEntries(
  MANOEUVRE_IDS.map((id) => {
    const makes = ({ start, moves }: Outline): boolean =>
      cutIntoSteps(start, moves).some((step) => step.manoeuvre === id);
    const test: Lesson['test'] = (better, worse) => {
      if (!makes(better) || makes(worse)) return undefined;
      const loss = spendsColumn(better, worse) ?? missesColumn(better, worse) ?? mainLoss(better, worse);
      return { deed: mainDeed(better, worse), loss };
    };
    return [id, { ...MANOEUVRES[id], test }];
  }),
) as Record<ManoeuvreId, Lesson>;

/** Easiest first. Files store the ids, so none may ever change its meaning. */
export const LESSONS = {
  'turn-cards': {
    title: 'Turn cards before you deal',
    rule: 'Turn every face-down card that you can before you deal.',
    test: byLoss((better, worse) => {
      const loss = worse.ending === 'deal' ? losesTurns(better, worse) : undefined;
      return loss?.all ? loss : undefined;
    }),
  },
  'build-in-suit': {
    title: 'Build in suit',
    rule: 'Put a card on its own suit when you have the choice.',
    test: (better, worse) => {
      const [deed, taken] = [strays(better, worse), takes(better, worse)];
      if (!deed || runCount(better.end) >= runCount(worse.end)) return undefined;
      const loss = losesJoin(better, worse);
      if (deed.home) return { deed, loss };
      if (taken && joins(taken.card, taken.onto)) return { deed: taken, loss };
      return loss && better.steps[0].landing === 'suit' ? { deed: taken ?? deed, loss } : undefined;
    },
  },
  'high-first': {
    title: 'Move the higher card first',
    rule: 'Before you cover a card with another suit, move that card if it has a place.',
    test: byDeed(covers, leavesAsMuch),
  },
  'shallow-column': {
    title: 'Dig where the column is shallow',
    rule: 'Other things being equal, dig where the fewest cards are face down.',
    test: digsDeeper,
  },
  'empty-column': {
    title: 'Win an empty column',
    rule: 'Empty a column when you can, even if you soon fill it again.',
    test: byLoss(missesColumn),
  },
  'keep-column': {
    title: 'Keep your empty column',
    rule: 'Fill an empty column for good only when nothing else makes progress.',
    test: byLoss(spendsColumn),
  },
  'tidy-for-deal': {
    title: 'Tidy up before you deal',
    rule: 'Before you deal, join what you can and put loose cards in order.',
    test: byLoss((better, worse) => {
      if (better.ending !== 'deal' || worse.ending !== 'deal') return undefined;
      const [ours, theirs] = [better, worse].map(({ end }) => runCount(end) + misfitCount(end));
      return ours < theirs ? (losesJoin(better, worse) ?? losesOrder(better, worse)) : undefined;
    }),
  },
  'tidy-first': {
    title: 'Join before you turn',
    rule: 'Before you turn a card, make the joins in suit that turning it would spoil.',
    test: byLoss((better, worse) => {
      const isSameTurn = turns(better, worse) && turningIn(better) === turningIn(worse);
      return isSameTurn && better.moves.length > 1 ? losesJoin(better, worse) : undefined;
    }),
  },
  'keep-a-place': {
    title: 'Save a place for the card that needs it',
    rule: 'When two cards want one place, give it to the one that frees more.',
    test: byDeed(takes, freesMore),
  },
  'next-turn': {
    title: 'Look one turn ahead',
    rule: 'Choose the move that leaves you more cards to turn afterwards.',
    test: byLoss((better, worse) => (worse.ending === 'turn' ? losesTurns(better, worse) : undefined)),
  },
  'let-it-wait': {
    title: 'Let idle moves wait',
    rule: 'Put off a move out of suit until you need it, because the next card may want that place.',
    test: (better, worse) => {
      const { steps } = worse;
      const isIdle = steps[0]?.landing === 'card' && neededFor(steps, steps.length - 1)[0] !== steps[0];
      return isIdle ? byDeed(idles)(better, worse) : undefined;
    },
  },
  'use-column': {
    title: 'Sort with an empty column',
    rule: 'Before you spend an empty column, use it to sort cards into their suits.',
    test: byLoss((better, worse) =>
      emptyCount(better.start) > 0 && better.steps.some(({ onto }) => !onto) ? losesJoin(better, worse) : undefined,
    ),
  },
  'finish-suit': {
    title: 'Gather a whole suit',
    rule: 'When all thirteen cards of a suit show, look for the way to gather them.',
    test: (better, worse) => {
      const deed = delays(better, worse);
      return byLoss(losesSuit)(better, worse) ?? (deed && { deed });
    },
  },
  'way-on': {
    title: 'Keep a way on',
    rule: 'After the last deal, check before each move that you can still turn a card.',
    test: byLoss(losesWayOn),
  },
  ...manoeuvreLessons,
} as const satisfies Record<string, Lesson>;

export type LessonId = keyof typeof LESSONS;

export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];

/** A rule that one line breaks and another keeps. */
export interface Breach extends Fault {
  readonly lesson: LessonId;
}

/** Where several rules are broken, the first of these is the reason: the gravest losses, and then the plainest causes. */
const PRECEDENCE: readonly LessonId[] = [
  'finish-suit',
  'empty-column',
  'way-on',
  'keep-column',
  'use-column',
  'tidy-first',
  'high-first',
  'build-in-suit',
  'keep-a-place',
  'turn-cards',
  'tidy-for-deal',
  'next-turn',
  'let-it-wait',
  'shallow-column',
];

/** The lesson that best says why `worse` falls short of `better`. One that shows what is lost comes before all others. */
export function breachOf(better: Outline, worse: Outline): Breach | undefined {
  const breaches = PRECEDENCE.flatMap((lesson): Breach[] => {
    const fault = LESSONS[lesson].test(better, worse);
    return fault ? [{ lesson, ...fault }] : [];
  });
  return breaches.find(({ loss }) => loss) ?? breaches[0];
}
