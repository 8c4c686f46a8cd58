/** Prints a Markdown table. */
export function printTable(title, head, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const rule = head.map((_, column) => (column ? '---:' : '---'));
  console.log(['', title, '', line(head), line(rule), ...rows.map(line)].join('\n'));
}

/** Three significant digits, or a whole number. */
export const figure = (value) =>
  value >= 100 ? Math.round(value).toLocaleString('en') : value.toPrecision(3);

/** The milliseconds that a task takes. */
export function timed(task) {
  const start = performance.now();
  task();
  return performance.now() - start;
}
