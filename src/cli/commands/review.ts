import type { Command } from 'commander';
import { describeReview, describeTimeline, stretchesOf, tabulateNextCard } from '../../app/words/replay.js';
import {
  describeAccount,
  describeLesson,
  describeMistake,
  describeOpening,
  describeWayOn,
  percent,
  reportOf,
} from '../../app/words/review.js';
import { lineOf, positionsAlong } from '../../game/game.js';
import type { Position } from '../../game/position.js';
import { formatMove } from '../../notation/moves.js';
import { type FairReview, fairReviewOf } from '../../review/fair.js';
import { type Hindsight, hindsightOf } from '../../review/hindsight.js';
import type { Mistake, Tip } from '../../review/mistakes.js';
import { positionAfter, seenGame } from '../../review/seen.js';
import type { Move } from '../../rules/moves.js';
import { gameInFile, latestGame } from '../games.js';
import { FILE_HELP, type ReportFlags, reportCommand, typedFlags } from '../options.js';
import { abridged, print, showProgress, wipeProgress, written } from '../output.js';

interface ReviewFlags extends ReportFlags {
  readonly fair?: boolean;
}

function fairLines(start: Position, moves: readonly Move[], fair: FairReview): string[] {
  const section = (heading: string, mistakes: readonly (Mistake | Tip)[]): string[] => {
    let [position, played] = [start, 0];
    const lines = mistakes.flatMap((mistake) => {
      [position, played] = [positionAfter(position, moves.slice(played, mistake.move - 1)), mistake.move - 1];
      const { lesson, better } = mistake;
      const isHard = 'hard' in mistake && mistake.hard;
      return [
        describeMistake(position, mistake),
        ...(isHard ? [] : [`  Its moves: ${abridged(better)}`]),
        ...tabulateNextCard(mistake).map(
          ([label, ...cells]) => `  ${label.padEnd(20)}${cells.map((cell) => cell.padStart(4)).join('')}`,
        ),
        ...(lesson ? [`  ${describeLesson(lesson)}`] : []),
      ];
    });
    return lines.length > 0 ? ['', heading, ...lines] : [];
  };
  const { mistakes, tips, wayOn } = fair;
  const [plain, hard] = [false, true].map((isHard) => mistakes.filter((mistake) => mistake.hard === isHard));
  const last = fair.chances[moves.length];
  const standing = moves.length > 0 && last > 0 && last < 1 && !wayOn ? ` It now stands at ${percent(last)}.` : '';
  return [
    describeOpening(fair),
    `Accuracy ${fair.accuracy}, judged by what you could see.`,
    describeAccount(fair) + standing,
    ...(mistakes.length === 0 && moves.length > 0 ? ['No mistakes.'] : []),
    ...section('Mistakes:', plain),
    ...section('Tips:', tips),
    ...section('Hard to see:', hard),
    ...(wayOn && moves.length > 0 ? ['', describeWayOn(wayOn)] : []),
  ];
}

const hindsightLines = (hindsight: Hindsight, summary: string): string[] => [
  '',
  'In hindsight, with the hidden cards in view:',
  ...describeTimeline(hindsight),
  summary,
  ...(hindsight.line.length > 0 ? [`The winning line: ${abridged(hindsight.line)}`] : []),
];

function hindsightFields(moves: readonly Move[], hindsight: Hindsight, summary: string): object {
  const { lastWinnable: last, verdicts } = hindsight;
  const winningLine = hindsight.line.map(formatMove);
  const turningPoint =
    last !== undefined && last < moves.length
      ? { move: last + 1, played: formatMove(moves[last]), better: winningLine[0], status: verdicts[last + 1] }
      : null;
  return {
    status: verdicts.at(-1),
    timeline: stretchesOf(hindsight),
    lastWinnable: last ?? null,
    turningPoint,
    winningLine,
    summary,
  };
}

export function addReview(program: Command): void {
  const command = reportCommand(
    program,
    'review',
    'grade a game, and find where it was decided (the latest, by default)',
  );
  command.option('--fair', 'only grade the play, and look at no hidden card');
  command.argument('[file]', FILE_HELP).action(async (file: string | undefined) => {
    const flags = typedFlags<ReviewFlags>(command);
    const game = file === undefined ? latestGame() : await gameInFile(file);
    const moves = lineOf(game);
    const write = (text: string): string => written(text, flags);
    const progress = (label: string): { onProgress?: (fraction: number) => void } =>
      flags.plain ? {} : { onProgress: (fraction) => showProgress(fraction, label) };

    const fair = fairReviewOf(seenGame(game.start, moves), progress('reviewing'));
    wipeProgress();
    const fields = { moves: moves.length, fair: reportOf(fair, write) };
    if (!flags.json) print(...fairLines(game.start, moves, fair).map(write));
    else if (flags.fair) print(JSON.stringify(fields));
    if (flags.fair) return;

    const hindsight = hindsightOf(game.start, moves, progress('looking back, hidden cards included'));
    wipeProgress();
    const summary = write(describeReview({ moves, positions: positionsAlong(game.start, moves) }, hindsight));
    if (flags.json) print(JSON.stringify({ ...hindsightFields(moves, hindsight, summary), ...fields }));
    else print(...hindsightLines(hindsight, summary));
  });
}
