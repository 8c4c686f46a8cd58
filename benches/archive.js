// How many published SudokuPad puzzles open and are checked in full, and how often a rule is misread.
// The reader was tuned on four fifths of them. The figures that count are those of the other fifth.
import { createHash } from 'node:crypto';
import lz from 'lz-string';
import { analyze, parsePuzzle, validate } from 'valid-sudoku/variants';
import { hasPublicVariants, publicVariants } from '../scripts/public-puzzles.js';
import { figure, printTable, timed } from './report.js';

const isHeldOut = ({ text }) => createHash('sha256').update(text).digest()[0] % 5 === 0;
const share = (part, whole) =>
  `${figure((100 * part.length) / whole.length)}% (${part.length} of ${whole.length})`;

function tried(task) {
  try {
    return task();
  } catch (error) {
    if (error.name !== 'SudokuError') throw error;
  }
}

/** The same puzzle, with its solution under a name that says nothing to the reader. */
function withoutSolution(text) {
  const [, prefix, payload] = /^(https:\S+?\/(?:scl|ctc|fpuzzles|fpuz))(.*)/s.exec(text) ?? [];
  const unpacked = prefix ? lz.decompressFromBase64(decodeURIComponent(payload)) : text;
  const hidden = unpacked.replace(/(?<=[{,"'])solution(?=["']?:)/gi, 'msgsolution');
  return prefix ? prefix + lz.compressToBase64(hidden) : hidden;
}

const violations = (parsed, digits) =>
  (parsed && tried(() => validate(parsed.puzzle, digits))?.violations) ?? [];

function measure({ text, solution }) {
  const parsed = tried(() => parsePuzzle(text));
  const time = Math.min(...[1, 2, 3].map(() => timed(() => tried(() => parsePuzzle(text)))));
  const status = parsed?.unchecked.length === 0 && analyze(parsed.puzzle).status;
  if (!solution) return { parsed, time, status };
  const [digits, blind] = [solution.split(' ').map(Number), tried(() => parsePuzzle(withoutSolution(text)))];
  if (blind?.solution) throw new Error('The solution was not hidden.');
  const isMisread = violations(blind, digits).some(({ rule }) => !/^(row|column|box|region)$/.test(rule));
  return {
    parsed,
    time,
    status,
    blind,
    isStored: true,
    isAccused: violations(parsed, digits).length > 0,
    isMisread,
  };
}

function column(results) {
  const where = (test, list = results) => list.filter(test);
  const [full, stored] = [where((own) => own.status), where((own) => own.isStored)];
  const [blindRuled, blindFull] = [
    where((own) => own.blind?.puzzle.rules.length > 0),
    where((own) => own.blind?.unchecked.length === 0),
  ];
  const times = results.map((own) => own.time).sort((a, b) => a - b);
  return {
    opens: share(
      where((own) => own.parsed),
      results,
    ),
    'checked in full, and proved unique': share(
      where((own) => own.status === 'unique'),
      results,
    ),
    'checked in full, yet with no or several solutions': share(
      where((own) => own.status !== 'unique' && own.status !== 'undecided', full),
      full,
    ),
    'checked in full, yet undecided after 10 s': share(
      where((own) => own.status === 'undecided', full),
      full,
    ),
    'stored solution accused': share(
      where((own) => own.isAccused),
      stored,
    ),
    'solution hidden: a rule is misread, of those with a rule': share(
      where((own) => own.isMisread),
      blindRuled,
    ),
    'solution hidden: the same, of those checked in full': share(
      where((own) => own.isMisread, blindFull),
      blindFull,
    ),
    'reading, median ms': figure(times[times.length >> 1]),
    'reading, slowest ms': figure(times.at(-1)),
  };
}

if (hasPublicVariants) {
  const cases = publicVariants('sudokupad');
  const parts = { 'held out': cases.filter(isHeldOut) };
  if (process.argv.includes('--tuned')) parts['tuned on'] = cases.filter((own) => !isHeldOut(own));
  const columns = Object.values(parts).map((part) => column(part.map(measure)));
  printTable(
    'Published SudokuPad puzzles',
    ['', ...Object.keys(parts)],
    Object.keys(columns[0]).map((name) => [name, ...columns.map((own) => own[name])]),
  );
}
