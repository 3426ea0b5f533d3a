import { type Command, Option } from 'commander';
import { type Deal, type DealRequest, interpretDeal } from '../app/play/deals.js';
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from '../app/settings.js';
import { canonicalSeed, dailySeed, parseKpatNumber } from '../game/deal.js';
import { parseSuits } from '../notation/game-file.js';
import { excerpt, listed } from '../notation/text.js';
import { SUIT_COUNTS, type SuitCount } from '../rules/cards.js';
import type { Result } from '../rules/result.js';
import { misuse, type TextFlags } from './output.js';

export interface DealFlags extends Omit<DealRequest, 'noUndo'> {
  readonly winnable?: boolean;
  readonly undo?: false;
}

/** The flags that name a deal, of which only one can count. */
const NAMING = ['seeds', 'seed', 'daily', 'kpat'] as const;
const DEALING = [...NAMING, 'winnable', 'difficulty', 'relaxed', 'open', 'undo', 'suits'] as const;

/** The flags among these that ask for a new deal, as they are typed. */
export const dealFlagsIn = (flags: DealFlags): string[] =>
  DEALING.filter((name) => name in flags).map((name) => (name === 'undo' ? '--no-undo' : `--${name}`));

export interface LookFlags
  extends Omit<TextFlags, 'json'>,
    Partial<Pick<Settings, 'mouse' | 'animation' | 'theme' | 'scoring' | 'tutor'>> {
  readonly color?: boolean;
}

export type ReportFlags = LookFlags & TextFlags;

export const FILE_HELP = 'a game file, or - for standard input';

/** Not a list of choices, as it takes `four` and `4 suits` like a game file. */
function suitsFlag(text: string): SuitCount {
  const suits = parseSuits(text);
  if (!suits) throw misuse(`--suits must be ${listed(SUIT_COUNTS, 'or')}, not "${excerpt(text)}"`);
  return suits;
}

function argument<Value>(read: Result<Value, string>): Value {
  if (!read.ok) throw misuse(read.reason);
  return read.value;
}

export const seedFlag = (text: string): string => argument(canonicalSeed(text));

export const withSuitsFlag = (command: Command): Command =>
  command.option('--suits <n>', listed(SUIT_COUNTS, 'or'), suitsFlag);

export const withUndoFlag = (command: Command): Command => command.option('--no-undo', 'make every move final');

const kpatFlag = (text: string): number => argument(parseKpatNumber(text));

export const withDealFlags = (command: Command): Command =>
  withUndoFlag(
    withSuitsFlag(command)
      .option('--seed <seed>', "the deal's name: any word or number, or pysol:N", seedFlag)
      .option('--daily', "today's deal")
      .option('--kpat <n>', "KPat's deal of that number, under the relaxed rule", kpatFlag)
      .option('--winnable', 'pick a random deal that the solver has won')
      .addOption(
        new Option('--difficulty <grade>', 'pick a winnable deal of that grade').choices(SETTINGS.difficulty.choices),
      )
      .option('--relaxed', 'allow a deal onto empty columns')
      .option('--open', 'deal every column face up'),
  );

/** Every command takes these, so that an alias can carry them. Only those that draw list them. */
export function withLookFlags(command: Command, listedInHelp: boolean): Command {
  const options = [
    new Option('--ascii', 'draw with ASCII only'),
    new Option('--unicode', 'draw with Unicode, even if the terminal seems to lack it'),
    new Option('--no-color', 'draw without colour (so does NO_COLOR)'),
    new Option('--no-mouse', 'leave the mouse to the terminal'),
    new Option('--no-animation', 'move cards at once'),
    new Option('--theme <theme>', 'the colours').choices(SETTINGS.theme.choices),
    new Option('--scoring <scoring>', 'how points are counted').choices(SETTINGS.scoring.choices),
    new Option('--tutor', 'hold back a bad move, and say why'),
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
  const strayOption = stray && command.parent?.options.find((option) => option.attributeName() === stray[0]);
  if (strayOption) throw misuse(`${strayOption.long} does not go with "spider ${command.name()}"`);
  const flags = Object.fromEntries(typed);
  // Not left to commander, which sees no conflict across the command's name.
  const [first, second] = NAMING.filter((name) => name in flags);
  if (second) throw misuse(`--${first} cannot be used with --${second}: each names a deal`);
  if (flags.ascii && flags.unicode) throw misuse('--ascii cannot be used with --unicode');
  return flags as Typed;
}

export const overridden = (settings: Settings, flags: LookFlags & DealFlags): Settings => ({
  ...settings,
  characters: flags.ascii ? 'ascii' : flags.unicode ? 'unicode' : settings.characters,
  mouse: flags.mouse ?? settings.mouse,
  animation: flags.animation ?? settings.animation,
  theme: flags.theme ?? settings.theme,
  scoring: flags.scoring ?? settings.scoring,
  tutor: flags.tutor ?? settings.tutor,
  winnable: flags.winnable ?? settings.winnable,
});

/** The deal that the flags ask for. The settings fill in what they leave open. */
export function dealOf({ undo, ...flags }: DealFlags, { suits, difficulty }: Settings = DEFAULT_SETTINGS): Deal {
  const request = { ...flags, noUndo: undo === false };
  return argument(interpretDeal(request, { variant: { suits }, difficulty }, dailySeed(new Date())));
}
