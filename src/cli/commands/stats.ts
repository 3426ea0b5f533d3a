import type { Command } from 'commander';
import { statisticsOf } from '../../app/records/statistics.js';
import { CHART_MARKS, statisticsTable } from '../../app/words/statistics.js';
import { listStatistics } from '../../plain/reports.js';
import { print } from '../failure.js';
import { fromStorage } from '../games.js';
import { typedFlags } from '../options.js';
import { type ReportFlags, reportCommand, wantsAscii } from '../reporting.js';

export function addStats(program: Command): void {
  const command = reportCommand(program, 'stats', 'print your statistics');
  command.action(() => {
    const flags = typedFlags<ReportFlags>(command);
    const statistics = statisticsOf(
      fromStorage((storage) => storage.results()),
      Date.now(),
    );
    if (flags.json) print(JSON.stringify(statistics));
    else if (flags.plain) print(...listStatistics({ statistics }));
    else print(...statisticsTable(statistics, CHART_MARKS[wantsAscii(flags) ? 'ascii' : 'unicode']));
  });
}
