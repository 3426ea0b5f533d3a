// The one table of commands. It feeds the keys, the key bar, the menu, the help and the line mode.
// A command makes the request of its own name, unless a front end needs a page or more words for it.

export interface Command {
  /** The first is the one that is shown. */
  readonly keys: readonly string[];
  /** Its line in the menu and in the help page. */
  readonly menu: string;
  /** What may be typed for it in the line mode. The first also labels its button. */
  readonly names: readonly string[];
  /** Its line in the line mode's help. Those without one are offered when they are of use. */
  readonly help: string;
}

const row = (keys: readonly string[], menu = '', names = '', help = ''): Command => ({
  keys,
  menu,
  names: names ? names.split(', ') : [],
  help,
});

const typed = (names: string, help = ''): Command => row([], '', names, help);

/** A star marks those that see the hidden cards. */
export const COMMANDS = {
  choose: row(['left', 'right']),
  'pick-up': row(['enter', ' ']),
  send: typed('send', 'and a column: move its run to the best place'),
  deal: row(['d'], 'Deal ten cards', 'deal, d', 'deal a card onto each column'),
  undo: row(['u', 'z', 'backspace'], 'Undo', 'undo, u, z', 'take back a move; undo 3 takes back three'),
  redo: row(['r'], 'Redo', 'redo, r', 'bring it back'),
  'undo-to-reveal': row(['[', 'page-up'], 'Undo to a turned card', 'rewind, [', 'undo to a turned card or a deal'),
  'redo-to-reveal': row([']', 'page-down'], 'Redo to a turned card', 'forward, ]', 'redo to just after the next'),
  mark: row(['m'], 'Mark this position', 'mark', 'mark this position, or remove its mark'),
  jump: row(['e'], 'Explore marks and lines', 'lines, marks, explore, e', 'list the marks, deals and lines tried'),
  go: typed('go, go to, jump, jump to'),

  board: typed('show, board, look', 'read the whole table'),
  tops: typed('tops, top', 'read the ten open cards'),
  runs: typed('runs', 'read the run that each column can move'),
  column: typed('column, col, c', 'and a number: read one column'),
  moves: typed('moves, m', 'list the possible moves'),
  find: row(['/'], 'Light up a rank', 'find', 'and a rank: where its cards are'),
  count: row(['c'], 'Count the unseen cards', 'unseen, count', 'count the cards that have not shown yet'),
  score: typed('score, time, stock', 'the score, moves, time and deals left'),
  repeat: typed('repeat, again', 'say the last answer again'),
  more: row(['x'], '', 'more', 'the rest of a short answer'),

  hint: row(['h'], 'Hint; again for the next', 'hint, h', 'the best move from what you see; again for the next best'),
  accept: row(['enter', ' '], '', 'play, ok', 'make the suggested move'),
  'to-goal': row(['G'], '', 'goal, step', "play the hint's manoeuvre, or else up to its goal"),
  analyse: row(['a'], 'Chance and best plans', 'analyse, analyze, analysis, a, plans, chance', 'the best plans'),
  'choose-plan': typed('plan'),
  'next-plan': row(['down']),
  'previous-plan': row(['up']),
  finish: row(['f'], 'Finish an open game', 'finish, f', 'finish when every card is face up'),
  review: row(['v'], 'Review the game', 'review, v', 'how well the game was played, and its mistakes'),
  'coach-game': row(['C'], '', 'coach', "once the game is over, replay the coach's game on this deal"),
  learn: typed('learn, lesson, l', 'the course, where you left it. A lesson may follow'),
  course: row(['l'], 'Learn: the course', 'lessons, course', 'list the lessons'),
  lesson: row(['l']),
  practice: row(
    ['i'],
    'Practise with puzzles',
    'practice, practise',
    'puzzles. Suits, a lesson, level 3 or missed may follow',
  ),
  puzzle: typed('puzzle', "today's puzzle. A number or a date may follow"),
  streak: typed('streak', 'ever harder puzzles, until the first miss'),
  'choose-puzzles': row(['I'], 'Streak, levels, misses'),
  drop: row(['x'], '', 'drop'),
  'reset-progress': typed('reset course, reset progress, reset puzzles', 'start the course and the puzzles afresh'),
  skip: row(['s'], '', 'skip'),
  'can-win': row(['w'], 'Can I still win? *', 'winnable, w, can i win, can i still win', 'can I still win? *'),
  back: row(['b'], 'Back to the last win *', 'back, b', 'go back to the last position with a known win *'),
  show: row(['s'], 'Show me the win *', 'show me, s, solve', 'the next winning move; again to play the line out *'),
  hindsight: typed('hindsight', 'until when the game could still be won *'),
  compare: row(['s'], '', 'compare'),
  'last-win': row(['w'], '', 'last win'),
  'play-out': row([' ', 'p'], '', 'play out'),
  next: row(['right'], '', 'next'),
  previous: row(['left'], '', 'previous, prev'),
  'next-mistake': row(['m'], '', 'mistake, next mistake'),
  'previous-mistake': row(['M'], '', 'previous mistake, prev mistake'),
  summary: row(['end'], '', 'summary'),
  better: row(['b'], '', 'better, best'),
  'try-again': row(['t'], '', 'try again, retry'),
  'take-over': row(['enter'], '', 'take over'),
  /** Leaves the mode. */
  close: row(['escape'], '', 'close'),
  /** Puts away what was said, suggested or asked for. */
  cancel: row(['escape']),
  /** Does that, and puts out a lit rank. */
  dismiss: row(['escape']),

  new: row(['n', 'f2'], 'New game', 'new, n', 'a new game. The suits, rules, a seed or a difficulty may follow'),
  'play-again': row(['enter']),
  copy: row(['c']),
  daily: row(['y'], 'Daily deal and puzzle', 'daily', "today's deal. The suits may follow"),
  calendar: typed('calendar', 'the daily deals won and missed. A month may follow'),
  restart: row(['R'], 'Restart this deal', 'restart', 'this deal from the start; the last try is kept'),
  pause: row(['p'], 'Pause', 'pause, p', 'stop the clock, until resume'),
  games: row(['g'], 'Saved games', 'games, g', 'list the saved games, to resume, replay or give up'),
  resume: typed('resume, continue'),
  replay: typed('replay'),
  'give-up': typed('give up'),
  statistics: row(['t'], 'Statistics', 'stats, statistics, t', 'your statistics'),
  'reset-statistics': typed('reset stats, reset statistics, stats reset', 'start them afresh, after a question'),
  options: row(['o'], 'Options', 'options, o', 'list the settings'),
  set: typed('set'),
  export: typed('export', 'print this game as a game file'),
  rules: typed('rules', 'the rules'),
  menu: row(['tab']),
  help: row(['?', 'f1'], 'How to play', 'help, ?'),
  quit: row(['q'], 'Save and quit', 'quit, q, exit', 'save and quit'),
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

/**
 * The menu and the help page list these groups, of which the first holds the few that a newcomer needs. Their keys
 * work in every mode. Any other command has its key only while a mode's view offers it.
 */
export const GROUPS: readonly (readonly [heading: string, ...commands: CommandName[]])[] = [
  ['', 'hint', 'undo', 'deal', 'new', 'help', 'quit'],
  ['Play', 'redo', 'undo-to-reveal', 'redo-to-reveal', 'finish', 'restart', 'pause'],
  ['Learn', 'course', 'practice', 'choose-puzzles', 'review'],
  ['Look closer', 'analyse', 'count', 'find', 'mark', 'jump', 'can-win', 'back', 'show'],
  ['Games', 'games', 'daily', 'statistics'],
  ['Settings', 'options'],
];

export const SEES_HIDDEN = 'sees the hidden cards, and marks the game as helped';
