// A file report as a spreadsheet.

/** @import { Checked } from '../lib/batch.js' */

/** The byte order mark tells a spreadsheet that this is UTF-8. */
export const CSV_HEADER = '\ufeffrecord,line,end line,puzzle verdict,solution verdict,reason,text\r\n';

/** The apostrophe keeps a spreadsheet from running text as a formula, or rounding it as a number. */
const asText = (text = '') => text && `"'${text.trimEnd().replaceAll('"', '""')}"`;

/** @param {Checked} checked */
export function csvRow({ record, line, endLine, puzzleVerdict, attemptVerdict, message = '', text }) {
  const reason = /^\w|^$/.test(message) ? `"${message.replaceAll('"', '""')}"` : asText(message);
  return `${[record, line, endLine, puzzleVerdict, attemptVerdict, reason, asText(text)].join()}\r\n`;
}
