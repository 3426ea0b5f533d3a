import type { Command } from 'commander';
import { describeReview, describeTimeline, stretchesOf } from '../../app/words/review.js';
import { lineOf, positionsAlong } from '../../game/game.js';
import { formatMove } from '../../notation/moves.js';
import { hindsightOf } from '../../review/hindsight.js';
import { print } from '../failure.js';
import { gameInFile, latestGame } from '../games.js';
import { typedFlags } from '../options.js';
import { showProgress, wipeProgress } from '../progress.js';
import { FILE_HELP, type ReportFlags, reportCommand, written } from '../reporting.js';

export function addReview(program: Command): void {
  const command = reportCommand(program, 'review', 'find where a game was decided (the latest, by default)');
  command.argument('[file]', FILE_HELP).action(async (file: string | undefined) => {
    const flags = typedFlags<ReportFlags>(command);
    const game = file === undefined ? latestGame() : await gameInFile(file);
    const moves = lineOf(game);
    const onProgress = (fraction: number): void => showProgress(fraction, 'reviewing, hidden cards included');
    const review = hindsightOf(game.start, moves, { onProgress: flags.plain ? undefined : onProgress });
    wipeProgress();
    const summary = written(describeReview({ moves, positions: positionsAlong(game.start, moves) }, review), flags);
    const { lastWinnable: last, verdicts, line } = review;
    const winningLine = line.map(formatMove);
    if (!flags.json) {
      print(
        ...describeTimeline(review),
        summary,
        ...(line.length > 0 ? [`The winning line: ${winningLine.join(' ')}`] : []),
      );
      return;
    }
    const turningPoint =
      last !== undefined && last < moves.length
        ? { move: last + 1, played: formatMove(moves[last]), better: winningLine[0], status: verdicts[last + 1] }
        : null;
    const timeline = stretchesOf(review);
    print(
      JSON.stringify({
        status: verdicts.at(-1),
        moves: moves.length,
        timeline,
        lastWinnable: last ?? null,
        turningPoint,
        winningLine,
        summary,
      }),
    );
  });
}
