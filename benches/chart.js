import { geometricMean } from '../www/race/measure.js';
import { figure } from './report.js';

const COLOURS = ['#1d55c4', '#d98a00'];
const [LEFT, DECADE, ROW] = [150, 130, 34];

/** An SVG bar chart of the time a board takes, on a log scale, with one bar for each host. */
export function drawChart(resultsByHost) {
  const hosts = Object.entries(resultsByHost);
  const time = (result) => geometricMean(result.nanoseconds);
  const names = hosts[0][1].toSorted((a, b) => time(a) - time(b)).map(({ name }) => name);
  const text = (x, y, words, more = '') => `<text x="${x}" y="${y}"${more}>${words}</text>`;
  const rows = names.flatMap((name, row) => [
    text(LEFT - 8, 58 + row * ROW, name, ' text-anchor="end"'),
    ...hosts.flatMap(([, results], host) => {
      const value = time(results.find((result) => result.name === name));
      const [width, y] = [Math.round(Math.max(1, Math.log10(value) * DECADE)), 40 + row * ROW + host * 14];
      return [
        `<rect x="${LEFT}" y="${y}" width="${width}" height="12" fill="${COLOURS[host]}"/>`,
        text(LEFT + width + 5, y + 11, figure(value)),
      ];
    }),
  ]);
  const legend = hosts.flatMap(([name], host) => [
    `<rect x="${520 + host * 80}" y="11" width="12" height="12" fill="${COLOURS[host]}"/>`,
    text(537 + host * 80, 22, name),
  ]);
  const title = 'Nanoseconds a board, on a log scale from 1';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 740 ${48 + names.length * ROW}" font-family="sans-serif" font-size="12">`,
    `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>`,
    text(LEFT, 22, title, ' font-weight="bold"'),
    ...legend,
    ...rows,
    '</svg>\n',
  ].join('\n');
}
