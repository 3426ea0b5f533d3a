import { describe, expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { formatMove } from '../../src/notation/moves.js';
import { runPlain } from '../../src/plain/run.js';
import { describeColumn, keptApart } from '../../src/plain/speech.js';
import { playFair } from '../../src/review/fair-play.js';
import { gameOf, MIXED, OPEN_END, STUCK } from '../support/games.js';
import { position } from '../support/positions.js';
import { runtimeWith } from '../support/runtime.js';
import { wellFormed } from '../support/words.js';

/** What the game answers to these lines, without its opening. */
async function answers(lines, file, interactive = false) {
  const game = file ? gameOf(file) : dealGame({ seed: '42', suits: 4 });
  const host = runtimeWith({ kind: 'start', game, origin: file ? 'file' : 'deal' });
  let said = '';
  await runPlain(host, { lines, write: (text) => (said += text), interactive });
  expect(wellFormed(said)).toMatch(/^[\n -~]+$/);
  return said.slice(said.indexOf('Type help for the commands')).replace(/.*\n/, '');
}

test('a column is spoken in runs', () => {
  const { columns } = position(['2C 2C 2C 2C | 9S 8S 7S 6S', 'KH TD AC']);
  expect(columns.slice(0, 3).map(describeColumn)).toEqual([
    'Column 1: four face down, then nine to six of spades.',
    'Column 2: king of hearts, ten of diamonds, ace of clubs.',
    'Column 3: empty.',
  ]);
});

test('after a move it says only what changed', async () => {
  expect(
    await answers(['4 1', 'undo']),
  ).toBe(`Moved four of spades from column 4 to column 1. Column 4 turns over eight of hearts.
Column 1: five face down, then five of spades.
Column 4: five face down, then four of spades.
Undone.
`);
});

test.each([
  [['4-1', 'u', '4 to 1', 'U', 'move 4, 1', 'u', 'send 4', 'u', '4 1 1'], /(Moved four of spades[\s\S]*){5}/],
  [['moves'], /4 to 1: four of spades, in suit, turns a card\.[\s\S]*You can deal/],
  [['deal'], /^Dealt: .* on 10\.\nFour deals left\.\n$/],
  [
    ['1 2', '11 3', 'column x', 'dance\x1b[2J'],
    /does not go on[\s\S]*from 1 to 10[\s\S]*Give a column[\s\S]*I do not know "dance\?\[2J"/,
  ],
  [['pause', 'show', '4 1', 'resume', 'score'], /^(The game is paused.*\n){3}Playing on\.\nScore 20000\. Moves 0/],
  [
    ['hint', 'play', 'score'],
    /Hint: \d+ to \d+\. .* The coach wins \d+% from here\.\nType play, goal or more\.\nMoved [\s\S]*Moves 1/,
  ],
  [['can i still win?', 'show'], /Yes, you can still win[\s\S]*helped\. This deal is proven winnable/],
  [
    ['deal', 'back', 'hindsight', 'previous', 'take over', 'score'],
    /no need to go back[\s\S]*to move 1: winnable[\s\S]*play on from move 0/,
  ],
  [
    ['4 1', 'new 2 suits relaxed seed Web', 'games', 'resume 1', 'column 4'],
    /2 suits, seed web, relaxed[\s\S]*Game 1: unfinished, 4 suits[\s\S]*eight of hearts\.\n$/,
  ],
  [['set scoring classic', 'score', 'set theme pink'], /Score 500[\s\S]*Theme can be felt, terminal or contrast/],
  [
    ['help', 'rules', 'options', 'stats'],
    /column and a number[\s\S]*type learn rules[\s\S]*Mouse: on[\s\S]*no games yet[\s\S]*Puzzles: level 1, 0 solved/,
  ],
  [['tops', 'repeat'], /^(1: five of spades\. 2: queen of clubs\..* 10: ten of clubs\.\n)\1$/],
  [
    ['find sixes', 'find K', 'find 14'],
    /^six of hearts in 5, six of diamonds in 9\. Unseen: 6\.\nNo King.*\nGive a rank/i,
  ],
  [['unseen'], /^94 cards unseen\.\n.*\nQueen: 6 unseen, 2 of spades, 1 of hearts[\s\S]*Clubs: 4 of 13[\s\S]*53%/],
  [['4 1', 'deal', 'deal', 'undo 3', 'redo 2', 'undo x'], /Undone: 3 moves\.[\s\S]*Redone: 2 moves\.\nType undo, and/],
  [
    ['4 1', 'mark', 'deal', 'go mark 1', '8 10', 'lines', 'show line 1', 'go line 1', 'go line 9'],
    /Mark 1: move 1, 43 face down\.\nLine 1: move 2, 43 .*\nLine 2: move 2, 42 face down, you are here[\s\S]*Four deals[\s\S]*now at move 2\.\nThere is no such/,
  ],
  [
    ['analyse', 'plan 2', 'close', 'next'],
    /winning is \d+%\.\nPlan 1, \d+%: [\s\S]*Plan 2 of .*\n.*put away\.\nThere is no plan/,
  ],
  [
    ['deal', 'review', 'better', 'better', 'try again', 'deal', 'close', 'close', 'score'],
    /Accuracy \d+ of 100[\s\S]*Move 1 \(deal\).* What is better\?[\s\S]* Better: [\s\S]*step 1 of[\s\S]*Column 10: .*[\s\S]*Find the best plan[\s\S]*and the best plan.*\nBack to the review\.\n[\s\S]*Back to the game\.\n.*Moves 1/,
  ],
  [
    ['practice 1', 'hint', 'close'],
    /^Practice, puzzle \d+, level 1\.\n[\s\S]*Par \d.*\nType moves as usual.*\n.*Type hint again.*\nBack to the game\.\n$/,
  ],
  [
    ['learn', '3 5', 'play', 'lessons', 'learn 3', 'next', 'skip', 'close'],
    /Type 3 5\.\n[\s\S]*\nSolved\.[\s\S]*Type 2 7\.\n[\s\S]*The rules, 1 of 7[\s\S]*tempting[\s\S]*higher card first, 1 of 3[\s\S]*Back to the game/,
  ],
  [
    ['puzzle 0', 'learn nothing', 'puzzle 2020-02-29'],
    /^There is no such puzzle.*\nThere is no such lesson.*\nPractice, 2020-02-29, level/,
  ],
  [['set seen on', '4 1', 'undo', 'column 4'], /Seen face down in column 4, next first: eight of hearts\.\n$/],
  [
    ['calendar 2020-02', 'daily 2020-02-30', 'daily 2020-02-29 2 suits'],
    /Missed: 1, .* and 29\.[\s\S]*Type daily\.[\s\S]*2 suits, seed 2020-02-29, daily/,
  ],
  [['set hide score on', 'show'], /No suit finished\.\n$/],
  [
    ['deal', 'reset stats', 'no', 'yes', 'stats', 'reset stats', 'yes', 'stats'],
    /Nothing is changed\.\nI do not know[\s\S]*4 suits: played 1[\s\S]*start afresh[\s\S]*4 suits: no games/,
  ],
  [['practice 2 suits level 3'], /^Practice, puzzle \d+, level 3\.\n[\s\S]*\nLevel 1, 0 solved, best streak 0\./],
  [
    ['practice level 9', 'practice missed', 'streak', 'drop'],
    /^The levels are.*\nNo missed.*\nStreak 0[\s\S]*Only a mistake/,
  ],
  [
    ['puzzle 1', 'better', 'practice missed', 'reset course', 'yes', 'practice missed'],
    /The solution[\s\S]*puzzle 1,[\s\S]*The old progress is kept in .*\nNo missed/,
  ],
  [['quit', 'deal'], /^$/],
  [['hint', 'more', 'goal'], /\nThe moves: \d+ to \d+.*\n(Moved|Column) /],
  [
    ['set tutor on', 'deal', 'more', 'better', 'close', 'deal'],
    /\nHeld back\. .*\nBetter: \d.*\nThe better plan, step 1[\s\S]*\nDealt: /,
  ],
  [['deal', 'review', 'practice'], /\nFrom your own game\. /],
  [
    ['deal', 'give up', 'coach', 'give up'],
    /The coach (won|lost) .* Type coach to watch\.\n[\s\S]*A replay of \d+ moves[\s\S]*not for the coach's game/,
  ],
  [['4 1', 'new seed other', 'deal', 'games', 'replay 2', 'export'], /seed: 42\n[\s\S]*moves: 4-1x1\n$/],
  [
    ['4 1', 'new seed other', 'deal', 'games', 'replay 2', 'give up', 'games'],
    /unfinished, .*other.*\n.*given up, .*42/,
  ],
  [['deal', 'replay', 'restart', 'lines'], /(This is a replay\. Type take over to play\.\n){2}$/],
  [['deal', 'replay', 'help'], /^(?![\s\S]*\n(deal|undo|restart|hint):)[\s\S]*\nexport: /],
  [
    ['new seed "{accept} {use undo} {9s}"', 'export', '{undo}'],
    /seed \{accept\} \{use undo\} \{9s\}\.[\s\S]*seed: \{accept\} \{use undo\} \{9s\}\n[\s\S]*know "\{undo\}"/,
  ],
])('%j', async (lines, expected) => {
  expect(await answers(lines)).toMatch(expected);
});

test('it carries mixed suits, finishes, plays a line out and knows when it is stuck', async () => {
  expect(await answers(['1 2'], MIXED)).toContain('Carried over in 3 moves');
  expect(await answers(['finish', 'compare'], OPEN_END)).toMatch(
    /Type finish to finish it[\s\S]*You won[\s\S]*To share[\s\S]*the solver took 3/,
  );
  expect(await answers(['show me', 'play out'], OPEN_END)).toContain('You won');
  expect(await answers(['1 2'], STUCK)).toMatch(/You are stuck.*Type undo to undo/);
});

test("a person's lines take effect in the order typed, however fast they come", async () => {
  const lines = ['hint', 'hint', 'play', 'deal', 'review', 'go 1', 'take over', 'undo', 'redo', 'tops'];
  const ending = async (interactive) => (await answers(lines, undefined, interactive)).replace(/[\s\S]*Hint 2/, '');
  const typed = await ending(true);
  expect(typed).toMatch(/\nMoved .*\nDealt: [\s\S]*You play on from move 1/);
  expect(typed).toBe(keptApart(await ending(false)));
});

test("a person's line that was typed before the tutor's warning does not overrule it", async () => {
  const said = await answers(['set tutor on', 'deal', 'deal'], undefined, true);
  expect(said).toMatch(/Held back.*\nYou typed "deal" before that warning/);
  expect(said).not.toContain('Dealt');
});

describe('a person hears the short answer first', () => {
  const CROWDED = 'suits: 1\n1: KS QS JS TS 9S 8S 7S 6S | 5S\n2: 4S\n3: 3S\n4: 2S\n5: AS';
  const wordsIn = (text) => text.split(/\s+/).filter(Boolean).length;
  const linesOf = (text) => text.trimEnd().split('\n');

  test.each(['moves', 'unseen', 'help'])(
    '%s takes 80 words, more has the rest, and a script gets it all',
    async (line) => {
      const file = line === 'moves' ? CROWDED : undefined;
      const ask = async (lines, interactive) =>
        (await answers(lines, file, interactive)).replace(/^Every card is face up.*\n/m, '');
      const [short, all, whole] = [await ask([line], true), await ask([line, 'more'], true), await ask([line], false)];
      expect([wordsIn(short) <= 80, wordsIn(whole) > 80]).toEqual([true, true]);
      expect(short).toContain('Type more');
      expect(linesOf(all)).toEqual(expect.arrayContaining(linesOf(keptApart(whole))));
    },
  );

  test.each([
    ['hint', 50],
    ['analyse', 120],
  ])('%s takes at most %i words, all through a game', async (line, most) => {
    const moves = playFair(dealGame({ seed: '42', suits: 4 }), { width: 2 }).moves.slice(0, 120);
    const lines = moves.flatMap((move, i) => [...(i % 12 ? [] : [line, 'stock']), formatMove(move)]);
    const said = (await answers(lines, undefined, true)).match(/^(Thinking|Weighing|Hint)[\s\S]*?(?=^Score)/gm);
    expect(said).toHaveLength(10);
    expect(said.filter((text) => wordsIn(text) > most)).toEqual([]);
  });

  test('more has nothing to add once the answer is whole, and reads no card in a pause', async () => {
    expect(await answers(['unseen', 'more', 'more'], undefined, true)).toMatch(/no more to say\.\n$/);
    expect(await answers(['hint', 'pause', 'more'], undefined, true)).toMatch(/(The game is paused.*\n){2}$/);
  });

  test("runs reads what each column can move, and no column's number runs into a rank", async () => {
    const said = await answers(['4 1', 'runs', 'show', 'tops', 'moves', 'deal', 'find 6', 'hint'], undefined, true);
    expect(said).toContain('Column 1: the five to four of spades.\nColumn 2: the queen of clubs.\n');
    expect(said).toContain('Column 1: starts with five face down, then five to four of spades.');
    expect(said).not.toMatch(/\d\W* (ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king)\b/i);
  });
});
