import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { runSpider } from '../../scripts/support/command.js';
import { environment, SPIDER } from '../../scripts/support/pty.js';
import { COMMANDS, GROUPS } from '../../src/app/commands.js';
import { dealGame } from '../../src/app/play/deals.js';
import { createProgram } from '../../src/cli/main.js';
import { dailySeed, dealKpat, spellSeed } from '../../src/game/deal.js';
import { isWon } from '../../src/game/position.js';
import { formatGame } from '../../src/notation/game-file.js';
import { homeOfFixture } from '../storage/support.js';
import { after, gameOf, ONE_MOVE_LEFT, OPEN_END, STUCK } from '../support/games.js';
import { launch, newHome } from '../support/home.js';
import { FIXTURES } from '../support/positions.js';

const spider = (line, input) => runSpider(newHome(), Array.isArray(line) ? line : line.split(' '), input);
const jsonLines = (line, input) =>
  spider(`${line} --json`, input)
    .stdout.trim()
    .split('\n')
    .map((text) => JSON.parse(text));
const json = (line, input) => jsonLines(line, input)[0];

test.each([
  ['--suits 5', '--suits must be 1, 2'],
  [['--seed', ''], 'the seed is empty'],
  [['--seed', 'a\x1b[2J'], 'control character'],
  ['--seed pysol:x', 'a PySolFC seed is'],
  ['--seed', 'argument missing'],
  ['--sutis 2', "unknown option '--sutis' (Did you mean --suits?)"],
  [['--\x1b[2J\n'], 'unknown option'],
  ['--seed 1 --daily', 'cannot be used with'],
  ['--seed 1 deal --daily', '--seed cannot be used with --daily'],
  ['deal --kpat 1 --seed 1', '--seed cannot be used with --kpat'],
  ['solve --kpat 1 --seeds 1..2', '--seeds cannot be used with --kpat'],
  ['--kpat 0', 'from 1 to 2147483647'],
  ['--suits 3 --seed pysol:1', 'no three-suit deals'],
  ['solve --suits 3 --seeds pysol:1..2', 'no three-suit deals'],
  ['--difficulty brutal', 'easy, medium, hard'],
  ['--no-undo stats', '--no-undo does not go with "spider stats"'],
  ['practice 0', 'there is no puzzle "0"'],
  ['learn luck', 'there is no lesson "luck"'],
  ['practice 1 --daily', 'each names a puzzle'],
  ['practice --level 6', '--level must be from 1 to 5'],
  ['practice --streak --missed', '--missed cannot be used with --streak'],
  ['--seed 1 practice', '--seed does not go with "spider practice"'],
  ['--theme pink', 'felt, terminal, contrast'],
  ['slove', 'unknown command "slove"'],
  ['deal extra', 'too many arguments'],
  ['--seed 1 stats', '--seed does not go with "spider stats"'],
  ['play', "missing required argument 'file'"],
  [['play', 'no\x1bfile'], 'cannot read no?file: no such file'],
  ['check .', 'it is a folder'],
  ['check -', 'standard input: a game file needs a seed or a layout'],
  ['check /dev/zero', 'over 4 MB'],
  ['solve --seeds 9..1', 'runs backwards'],
  ['solve --seeds a..b', 'takes a range'],
  ['solve --seed 1 --time 0', '--time must be'],
  ['solve --seeds 1..2 --jobs 0', '--jobs must be'],
])('%j is one line and exit code 2', (line, cause) => {
  const { status, stdout, stderr } = spider(line);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^spider: \P{Cc}+\n$/u);
  expect(stderr).toContain(cause);
});

test('an endless line on standard input is refused, after the lines before it are played', () => {
  const { status, stdout, stderr } = spider('--seed 1', `deal\n${'\0'.repeat(3_000_000)}`);
  expect([status, stderr]).toEqual([2, 'spider: standard input: a line is over 1 MB\n']);
  expect(stdout).toMatch(/dealt/i);
});

test.each(["it's 4", '#1', "a\u202eb'\\1", '$(x) é'])('the parting line deals the seed %j again in a shell', (seed) => {
  const flags = ['--suits', '2', '--seed', `#${seed}`, '--open'];
  const [, line] = /^Deal this game again: spider (.*)$/m.exec(spider(flags).stdout);
  expect(line).not.toMatch(/\p{Cf}/u);
  expect(execFileSync('bash', ['-c', `printf '%s\\n' ${line}`], { encoding: 'utf8' }).split('\n')[3]).toBe(
    spellSeed(seed),
  );
});

test('export with nothing stored is a failure, in one line', () => {
  expect(spider('export')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^spider: there is no saved game.*\n$/),
  });
});

test('--version and --help work', () => {
  expect(spider('--version').stdout).toBe(`${manifest.version}\n`);
  expect(spider('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/review[\s\S]*Examples:/) });
  expect(spider('help solve').stdout).toContain('--jobs');
});

test.each(['docs/commands.md', 'docs/spider.1'])(
  '%s has every command, and the very flags that --help lists',
  async (path) => {
    const flagsIn = (text) => [...new Set(text.match(/--[a-z][a-z-]*/g))].sort();
    const page = readFileSync(path, 'utf8').replaceAll('\\-', '-');
    const program = await createProgram(['--help']);
    expect(flagsIn(page)).toEqual(
      flagsIn([program, ...program.commands].map((command) => command.helpInformation()).join()),
    );
    for (const command of program.commands)
      expect(page).toMatch(new RegExp(`^(\\| \`spider|\\.B[IR]?) ${command.name()}\\b`, 'm'));
  },
);

test('the table in docs/commands.md gives each command the flags of its own --help', async () => {
  const page = readFileSync('docs/commands.md', 'utf8');
  const flagsIn = (text) => text.match(/--[a-z][a-z-]*/g) ?? [];
  const under = (heading) =>
    flagsIn(
      page
        .split(`## ${heading} flags\n`)[1]
        .split('\n## ')[0]
        .match(/^\| `--[^|]*/gm)
        .join(),
    );
  const program = await createProgram(['--help']);
  for (const command of [program, ...program.commands]) {
    const start = command === program ? '| `spider` ' : `| \`spider ${command.name()}`;
    const cell = page
      .split('\n')
      .find((row) => row.startsWith(start))
      .split('|')
      .at(-2);
    const groups = cell.match(/\b(Deal|Look|Solve)\b/g) ?? [];
    const listed = command.options
      .filter(({ hidden, long }) => !hidden && long !== '--version')
      .map(({ long }) => long);
    expect([start, [...flagsIn(cell), ...groups.flatMap(under)].sort()]).toEqual([start, listed.sort()]);
  }
});

test("the manual page's keys include every character that runs a command on the board", () => {
  const [keys] = readFileSync('docs/spider.1', 'utf8').split('.SH KEYS')[1].split('.SH ');
  const named = keys
    .match(/^\.B .*/gm)
    .join(' ')
    .split(/[ ,]+/);
  const bound = GROUPS.flatMap(([, ...names]) => names.map((name) => COMMANDS[name].keys[0]));
  expect(bound.filter((key) => key.length === 1 && !named.includes(key))).toEqual([]);
});

test('deal prints the game file of its flags, wherever they stand', () => {
  const file = formatGame(dealGame({ seed: '42', suits: 4, relaxed: true, open: true }));
  expect(spider('deal --suits 4 --seed #042 --relaxed --open').stdout).toBe(file);
  expect(spider('--suits 4 --ascii deal --seed 42 --relaxed --open').stdout).toBe(file);
  expect(gameOf(spider('deal --daily').stdout)).toMatchObject({ seed: dailySeed(new Date()), start: { suits: 1 } });
  expect(gameOf(spider('deal --winnable').stdout).seed).toMatch(/^\d{1,9}$/);
});

test('--kpat deals that number, and a grade never swaps a deal that is named', () => {
  const kpat = formatGame(dealKpat({ kpat: 7, suits: 3 }));
  expect(spider('deal --kpat 7 --suits 3 --difficulty hard').stdout).toBe(kpat);
  expect(spider('deal --seed 42 --difficulty hard').stdout).toBe(formatGame(dealGame({ seed: '42', suits: 1 })));
});

test.each(['--suits 3 --seed 5 --relaxed --no-undo', '--suits 2 --kpat 7 --open'])(
  'the parting line repeats %s',
  (flags) => {
    expect(spider(flags).stdout).toContain(`Deal this game again: spider ${flags}\n`);
  },
);

test('check gives the status and the last position', () => {
  const { columns, stock } = after(dealGame({ seed: '1', suits: 1 }), 'deal').position;
  expect(json('check -', 'seed: 1\nmoves: d')).toEqual({ status: 'playing', moves: 1, tableau: columns, stock });
  expect([STUCK, `${ONE_MOVE_LEFT}moves: 8-3`].map((file) => json('check -', file).status)).toEqual(['stuck', 'won']);
});

test('practice --list gives each puzzle as a game file', () => {
  const puzzle = json('practice 1 --list');
  expect(Object.keys(puzzle)).toEqual([
    'id',
    'lesson',
    'level',
    'suits',
    'goal',
    'par',
    'solution',
    'steps',
    'game',
    'result',
  ]);
  expect(json('check -', `${puzzle.game}moves: ${puzzle.solution.join(' ')}`).moves).toBe(puzzle.par);
});

test('the lists and the statistics tell what came of each first go', () => {
  const home = homeOfFixture('third-release');
  const linesOf = (line) =>
    runSpider(home, line.split(' '))
      .stdout.trim()
      .split('\n')
      .map((each) => JSON.parse(each));
  const results = linesOf('practice --list --json --level 1 --lesson turn-cards').map(({ result }) => result);
  expect(results.slice(0, 4)).toEqual(['solved', 'mended', 'missed', null]);
  expect(linesOf('practice --list --json --missed')).toMatchObject([{ id: '3' }]);
  expect(linesOf('stats --json')[0].puzzles).toEqual({ solved: 2, level: 1, bestStreak: 0 });
});

test('hint gives a move and a reason, or null', () => {
  expect(json('hint -', ONE_MOVE_LEFT)).toEqual({
    move: '8-3',
    reason: expect.stringMatching(/^Finish the \w+ and win/),
    steps: [{ moves: 1, manoeuvre: null, text: 'Put 4♥ on 5♥, from column 8 to 3' }],
    chance: 1,
    plan: ['8-3x4'],
    lesson: 'finish-suit',
    goals: [{ after: 1, finishes: true, empty: 10, text: expect.stringContaining('and win') }],
  });
  const none = {
    move: null,
    reason: expect.stringContaining('stuck'),
    chance: 0,
    plan: [],
    lesson: null,
    goals: [],
    steps: [],
  };
  expect(json('hint -', STUCK)).toEqual(none);
});

test('review gives the timeline and a line that wins', () => {
  const review = json('review -', `${OPEN_END}moves: 1-3`);
  expect(review).toMatchObject({
    status: 'won',
    lastWinnable: 1,
    turningPoint: null,
    timeline: [{ from: 0, to: 1, status: 'won' }],
  });
  expect(isWon(after(gameOf(OPEN_END), `1-3 ${review.winningLine.join(' ')}`).position)).toBe(true);
  expect(spider('review -', STUCK).stdout).toContain('proven lost before its first move');
});

describe('solve', () => {
  test('says when a win is proven shortest', () => {
    expect(spider('solve - --shortest', OPEN_END).stdout).toMatch(/won in \d+ moves?, proven shortest/);
    expect(json('solve - --shortest', OPEN_END).provenShortest).toBe(true);
    expect(json('solve - --shortest', STUCK).provenShortest).toBe(false);
  });

  test('goes on from the last position, and proves a loss', () => {
    expect(json('solve -', `${OPEN_END}moves: 1-6 6-4`)).toMatchObject({
      seed: null,
      suits: 1,
      status: 'won',
      moves: ['4-2x10'],
    });
    expect(json('solve -', STUCK)).toMatchObject({ status: 'lost', moves: [] });
    expect(spider('solve --seed 5').stdout).toMatch(/^seed 5, 1 suit: won in \d+ moves .*\nmoves: /);
  });

  test.each(['', ' --fair'])('streams a range in order from several threads%s', (fair) => {
    const lines = jsonLines(`solve --seeds pysol:9..11 --jobs 2${fair}`);
    expect(lines.map(({ seed }) => seed)).toEqual(['pysol:9', 'pysol:10', 'pysol:11']);
    for (const { seed, status, moves } of lines) {
      expect(isWon(after(dealGame({ seed, suits: 1 }), moves.join(' ')).position)).toBe(status === 'won');
    }
  });

  test('shows progress on a terminal, and Ctrl-C ends it with the summary', async () => {
    const pty = await launch(['solve', '--seeds', '1..99999999'], { shows: /seed 2,[\s\S]*\[-+\] \d+ of 99999999/ });
    pty.send('\x03');
    expect((await pty.exited).exitCode).toBe(130);
    expect(pty.text.trim()).toMatch(/Stopped\. Won \d+ of \d+[^[]*$/);
  });

  test.each([[['solve', '--seeds', '1..99999999']], [['--seed', '1']]])(
    'a closed pipe ends %j quietly',
    async (args) => {
      const child = spawn(process.execPath, [SPIDER, ...args], { env: environment(newHome()) });
      await once(child.stdout, 'data');
      child.stdout.destroy();
      child.stdin.write('help\n');
      const [errors, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
      expect([errors, code]).toEqual([[], 0]);
    },
  );
});

test('the reference positions get the answers that their notes give', () => {
  const on = (command, name) => json(`${command} ${FIXTURES}positions/${name}.spider`);
  expect(['check', 'solve'].map((command) => on(command, 'only-shuffling').status)).toEqual(['stuck', 'lost']);
  expect(on('hint', 'only-shuffling').move).toBeNull();
  expect(on('check', 'gap-blocks-deal').status).toBe('playing');
  expect(on('hint', 'gap-blocks-deal').move).toMatch(/-10/);
  expect(on('solve', 'under-ten-cards').status).toBe('won');
});
