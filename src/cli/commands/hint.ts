import type { Command } from 'commander';
import { reportHint } from '../../app/words/hint.js';
import { percent } from '../../app/words/review.js';
import { describeStep } from '../../app/words/steps.js';
import { hintsFor } from '../../coach/hints.js';
import { formatMove } from '../../notation/moves.js';
import { viewOf } from '../../review/seen.js';
import { checkMove, isSameMove, type Move } from '../../rules/moves.js';
import { cardsInColumns, type Table } from '../../rules/table.js';
import { isStuck } from '../../search/stuck.js';
import { gameOrTableInFile } from '../games.js';
import { FILE_HELP, type ReportFlags, reportCommand, typedFlags } from '../options.js';
import { abridged, print, written } from '../output.js';

/** `3-7`, with a count only where that alone would mean other cards. */
function shortest(table: Table, move: Move): string {
  const bare = move.kind === 'deal' ? move : { ...move, count: undefined };
  const meant = checkMove(table, bare);
  return formatMove(meant.ok && isSameMove(meant.value, move) ? bare : move);
}

function describeNone(table: Table, { json }: ReportFlags): string {
  const won = cardsInColumns(table) + table.dealsLeft === 0;
  const stuck = 'The game is stuck: no moves turn over a card or finish a suit';
  const reason = won ? 'The game is won' : isStuck(table) ? stuck : 'No move that gains anything was found';
  if (!json) return `No hint: ${reason}`;
  return JSON.stringify({ move: null, reason, chance: Number(won), plan: [], lesson: null, goals: [], steps: [] });
}

export function addHint(program: Command): void {
  const command = reportCommand(program, 'hint', 'the best move and plan from what a player can see');
  command.argument('<file>', `${FILE_HELP}; ?? stands for an unseen card`).action(async (file: string) => {
    const flags = typedFlags<ReportFlags>(command);
    const view = viewOf(await gameOrTableInFile(file));
    const [hint] = hintsFor(view, 1);
    if (!hint) return print(describeNone(view.table, flags));
    const move = shortest(view.table, hint.move);
    const { reason, ...told } = reportHint(hint, (text) => written(text, flags));
    const plan = hint.plan.map(formatMove);
    if (flags.json)
      return print(JSON.stringify({ move, reason, chance: Number(hint.chance.toFixed(3)), plan, ...told }));
    const steps = hint.steps.map((step, i) => `  ${i + 1}. ${written(describeStep(step), flags)}`);
    print(
      `${move}: ${reason}`,
      `Plan: ${abridged(hint.plan)}`,
      ...(steps.length > 1 || hint.steps[0].manoeuvre ? steps : []),
      `The coach's chance of winning: ${percent(hint.chance)}`,
    );
  });
}
