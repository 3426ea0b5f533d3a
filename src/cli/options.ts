import { type Command, Option } from 'commander';
import type { Variant } from '../app/assist/queries.js';
import { type Settings, THEMES, type Theme } from '../app/settings.js';
import { SCORINGS, type Scoring } from '../game/score.js';
import { canonicalSeed, dailySeed } from '../game/seed.js';
import { parseSuits } from '../notation/game-file.js';
import { excerpt, listed } from '../notation/text.js';
import { SUIT_COUNTS, type SuitCount } from '../rules/cards.js';
import { misuse } from './output.js';

export interface DealFlags {
  readonly suits?: SuitCount;
  readonly seed?: string;
  readonly daily?: boolean;
  readonly winnable?: boolean;
  readonly relaxed?: boolean;
  readonly open?: boolean;
}

export interface LookFlags {
  readonly ascii?: boolean;
  readonly color?: boolean;
  readonly mouse?: boolean;
  readonly animation?: boolean;
  readonly theme?: Theme;
  readonly scoring?: Scoring;
  readonly plain?: boolean;
}

export interface ReportFlags extends LookFlags {
  readonly json?: boolean;
}

export const FILE_HELP = 'a game file, or - for standard input';

/** Not a list of choices, as it takes `four` and `4 suits` like a game file. */
function suitsFlag(text: string): SuitCount {
  const suits = parseSuits(text);
  if (!suits) throw misuse(`--suits must be ${listed(SUIT_COUNTS, 'or')}, not "${excerpt(text)}"`);
  return suits;
}

export function seedFlag(text: string): string {
  const seed = canonicalSeed(text);
  if (!seed.ok) throw misuse(seed.reason);
  return seed.value;
}

export const withDealFlags = (command: Command): Command =>
  command
    .option('--suits <n>', listed(SUIT_COUNTS, 'or'), suitsFlag)
    .option('--seed <seed>', "the deal's name: any word or number, or pysol:N", seedFlag)
    .addOption(new Option('--daily', "today's deal").conflicts('seed'))
    .option('--winnable', 'pick a random deal that the solver has won')
    .option('--relaxed', 'allow a deal onto empty columns')
    .option('--open', 'deal every column face up');

/** Every command takes these, so that an alias can carry them. Only those that draw list them. */
export function withLookFlags(command: Command, listedInHelp: boolean): Command {
  const options = [
    new Option('--ascii', 'draw with ASCII only'),
    new Option('--no-color', 'draw without colour (so does NO_COLOR)'),
    new Option('--no-mouse', 'leave the mouse to the terminal'),
    new Option('--no-animation', 'move cards at once'),
    new Option('--theme <theme>', 'the colours').choices(THEMES),
    new Option('--scoring <scoring>', 'how points are counted').choices(SCORINGS),
    new Option('--plain', 'the line mode, for screen readers and scripts'),
  ];
  for (const option of options) command.addOption(option.hideHelp(!listedInHelp));
  return command;
}

/** A command that prints an answer, as text or as JSON. */
export const reportCommand = (program: Command, name: string, description: string): Command =>
  withLookFlags(program.command(name).description(description).option('--json', 'print JSON'), false);

/** The flags that were typed, before or after the command's name. Defaults are left out, as settings supply them. */
export function typedFlags<Typed>(command: Command): Typed {
  const commands = command.parent ? [command.parent, command] : [command];
  const typed = commands.flatMap((owner) =>
    Object.entries(owner.opts()).filter(([name]) => owner.getOptionValueSource(name) === 'cli'),
  );
  const stray = typed.find(([name]) => !command.options.some((option) => option.attributeName() === name));
  if (stray) throw misuse(`--${stray[0]} does not go with "spider ${command.name()}"`);
  return Object.fromEntries(typed) as Typed;
}

export const overridden = (settings: Settings, flags: LookFlags & DealFlags): Settings => ({
  ...settings,
  ascii: flags.ascii ?? settings.ascii,
  mouse: flags.mouse ?? settings.mouse,
  animation: flags.animation ?? settings.animation,
  theme: flags.theme ?? settings.theme,
  scoring: flags.scoring ?? settings.scoring,
  winnable: flags.winnable ?? settings.winnable,
});

export const namedSeed = (flags: DealFlags): string | undefined => (flags.daily ? dailySeed(new Date()) : flags.seed);

/** A named deal has 1 suit unless the flags say otherwise, so that it is the same deal for everyone. */
export const variantOf = (flags: DealFlags, usualSuits: SuitCount = 1): Variant => ({
  suits: flags.suits ?? (namedSeed(flags) === undefined ? usualSuits : 1),
  relaxed: flags.relaxed ?? false,
  open: flags.open ?? false,
});
