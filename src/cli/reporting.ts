export { FILE_HELP, type ReportFlags, reportCommand } from './options.js';
export { wantsAscii, written } from './output.js';
