import type { Command } from 'commander';
import { explainHint } from '../../app/words/hint.js';
import { mention } from '../../app/words/voice.js';
import { hintsFor } from '../../coach/hints.js';
import { isStuck } from '../../coach/stuck.js';
import { isWon, type Position, play, tableOf } from '../../game/position.js';
import { formatMove } from '../../notation/moves.js';
import { viewOf } from '../../review/fair-play.js';
import { isSameMove, type Move } from '../../rules/moves.js';
import { print } from '../failure.js';
import { gameInFile } from '../games.js';
import { typedFlags } from '../options.js';
import { FILE_HELP, type ReportFlags, reportCommand, written } from '../reporting.js';

/** `3-7`, with a count only where that alone would mean other cards. */
function shortest(position: Position, move: Move): string {
  const bare = move.kind === 'deal' ? move : { ...move, count: undefined };
  const played = play(position, bare);
  return formatMove(played.ok && isSameMove(played.value.move, move) ? bare : move);
}

function whyNone(position: Position): string {
  if (isWon(position)) return 'The game is won';
  return isStuck(tableOf(position))
    ? 'The game is stuck: no moves turn over a card or finish a suit'
    : 'No move that gains anything was found';
}

export function addHint(program: Command): void {
  const command = reportCommand(program, 'hint', 'the best move from what a player can see');
  command.argument('<file>', FILE_HELP).action(async (file: string) => {
    const flags = typedFlags<ReportFlags>(command);
    const game = await gameInFile(file);
    const [hint] = hintsFor(viewOf(game), 1);
    const move = hint ? shortest(game.position, hint.move) : null;
    const reason = hint ? written(explainHint(hint, mention), flags) : whyNone(game.position);
    print(flags.json ? JSON.stringify({ move, reason }) : `${move ?? 'No hint'}: ${reason}`);
  });
}
