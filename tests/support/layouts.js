// Ways to write one board down. Each takes nine rows of nine symbols.

const threes = (items) => [items.slice(0, 3), items.slice(3, 6), items.slice(6)];
const boxes = (row, within, between) =>
  threes(row)
    .map((box) => box.join(within))
    .join(between);
const lines = (rows, write) => rows.map(write).join('\n');
const flat = (rows) => rows.flat().join('');
const LETTERS = [...'ABCDEFGHI'];
const NUMBERS = [...'123456789'];

function framed(rows, write, middle, top = middle, bottom = top) {
  const bands = threes(rows.map(write)).map((band) => band.join('\n'));
  return [top, bands.join(`\n${middle}\n`), bottom].filter(Boolean).join('\n');
}

const PLUS = '+-------+-------+-------+';
const barred = (row) => `| ${boxes(row, ' ', ' | ')} |`;
const table = (row) => `| ${row.join(' | ')} |`;
const list = (row) => `[${row.join(', ')}]`;

/** These work with any symbol for a blank. */
const WITH_SYMBOLS = {
  line: flat,
  'quoted line': (rows) => `"${flat(rows)}"`,
  'line with a title and a rating': (rows) => `Puzzle #12: ${flat(rows)} (rated 7.2)`,
  'line between prose': (rows) => `Try this, from 3 May 2025:\n\n${flat(rows)}\n\nGood luck! 4.5/5`,
  'line of spaced cells': (rows) => rows.flat().join(' '),
  'line of spaced rows': (rows) => `Hard 3: ${rows.map((row) => row.join('')).join(' ')} # 2`,
  'line of rows with bars': (rows) => rows.map((row) => row.join('')).join('|'),
  'line of threes': (rows) => rows.map((row) => boxes(row, '', ' ')).join('  '),
  'line of bands': (rows) => threes(rows).map(flat).join(' '),
  'line of commas': (rows) => rows.flat().join(),
  'line spaced anyhow': (rows) => flat(rows).replace(/^(.{14})(.{5})(.{30})(.{2})/u, '$1 $2  $3\t$4 '),
  rows: (rows) => lines(rows, (row) => row.join('')),
  'indented rows': (rows) => lines(rows, (row) => `\t  ${row.join(' ')}  `),
  'double-spaced rows': (rows) => lines(rows, (row) => `${row.join('')}\n`),
  'rows in quoted mail': (rows) => lines(rows, (row) => `> ${row.join(' ')}`),
  'rows with comments': (rows) => lines(rows, (row, index) => `${row.join('')} # row ${index + 1}`),
  'rows under a date': (rows) => `25.12.2026\n${lines(rows, (row) => row.join(''))}\n\n7.2`,
  'rows under a number': (rows) => `214\n${lines(rows, (row) => row.join(''))}\nDifficulty: 3`,
  'rows under a ruled title': (rows) => `Easy one\n========\n${lines(rows, (row) => row.join(''))}`,
  'rows in a fence': (rows) => `\`\`\`text\n${lines(rows, (row) => row.join(''))}\n\`\`\``,
  'rows in forum tags': (rows) => `[code]${lines(rows, (row) => row.join(''))}[/code]`,
  'bands apart': (rows) =>
    threes(rows)
      .map((band) => lines(band, (row) => boxes(row, ' ', '  ')))
      .join('\n\n'),
  'plus frame': (rows) => framed(rows, barred, PLUS),
  'dotted frame': (rows) =>
    framed(
      rows,
      barred,
      ':-------+-------+-------:',
      '.-------.-------.-------.',
      "'-------'-------'-------'",
    ),
  'frame of dots alone': (rows) => framed(rows, (row) => `: ${boxes(row, ' ', ' : ')} :`, '.'.repeat(25)),
  'frame with dots for sides': (rows) =>
    framed(rows, (row) => `. ${boxes(row, ' ', ' . ')} .`, '. '.repeat(13)),
  'frame of stars': (rows) => framed(rows, (row) => `* ${boxes(row, ' ', ' * ')} *`, '*'.repeat(25)),
  'rows under a timestamp': (rows) => `2026-12-25T09:30:00Z\n${lines(rows, (row) => row.join(''))}`,
  'double-line frame': (rows) =>
    `╔═══╤═══╤═══╦═══╗\n${rows.map((row) => `║ ${boxes(row, ' │ ', ' ║ ')} ║`).join('\n╟───┼───╢\n')}\n╚═══╝`,
  'qqwing readable': (rows) =>
    `${framed(rows, (row) => ` ${boxes(row, ' ', ' | ')}`, '-------|-------|-------', '')}\n\nNumber of Givens: 25`,
  'qqwing csv': (rows) => `Puzzle,Givens,Difficulty,\n${flat(rows)},25,Easy,`,
  'Simple Sudoku': (rows) =>
    framed(rows, (row) => `|${boxes(row, '', '|')}|`, '|---+---+---|', '*-----------*'),
  'Simple Sudoku with bangs': (rows) => framed(rows, (row) => boxes(row, '', '!'), '---!---!---', ''),
  'frame that looks like blanks': (rows) =>
    framed(rows, (row) => `|${boxes(row, '', '|')}|`, '|---|---|---|'),
  'lettered frame': (rows) =>
    `    1 2 3   4 5 6   7 8 9\n${framed(rows, (row, index) => `${LETTERS[index]} ${barred(row)}`, `  ${PLUS}`)}`,
  'frame numbered on both sides': (rows) =>
    `    A B C   D E F   G H I\n${framed(rows, (row, index) => `${index + 1} ${barred(row)} ${index + 1}`, `  ${PLUS}`)}`,
  'named rows': (rows) => lines(rows, (row, index) => `Row ${index + 1}: ${row.join(' ')}`),
  'r1c1 labels': (rows) =>
    `   ${NUMBERS.map((n) => `c${n}`).join(' ')}\n${lines(rows, (row, index) => `r${index + 1}  ${row.join('  ')}`)}`,
  'numbered list': (rows) => lines(rows, (row, index) => `${index + 1}. ${row.join('')}`),
  SadMan: (rows) =>
    `#A Ann\n[Puzzle]\n${lines(rows, (row) => row.join(''))}\n[Colours]\n${'.1.......\n'.repeat(9)}`,
  OpenSudoku: (rows) => `<opensudoku><name>1</name><game data="${flat(rows)}"/></opensudoku>`,
  link: (rows) => `https://example.org/play?level=3&bd=${flat(rows)}#top`,
  'JSON record': (rows) => JSON.stringify({ id: 7, date: '2026-12-25', puzzle: flat(rows) }, null, 2),
  'JSON of rows': (rows) => JSON.stringify(rows.map((row) => row.join(''))),
  'Python rows': (rows) => `board = [${rows.map((row) => `'${row.join('')}'`).join(',\n  ')}]`,
  'bold line': (rows) => `Here: **${flat(rows)}**.`,
  'line in code marks': (rows) => `Is \`${flat(rows)}\` right?`,
  'line in a greeting': (rows) => `Hello, ${flat(rows)}\nThanks, everyone`,
  'three lines': (rows) => lines(threes(rows), flat),
  'rows in tags': (rows) => `<answer>${lines(rows, (row) => row.join(' '))}</answer>`,
  'rows with line breaks': (rows) => `<p>${rows.map((row) => row.join(' ')).join('<br>\n')}</p>`,
  'rows as XML': (rows) => `<grid>\n${lines(rows, (row) => `  <row>${row.join('')}</row>`)}\n</grid>`,
  'bold labels': (rows) => lines(rows, (row, index) => `- **Row ${index + 1}:** ${row.join(', ')}`),
  'numbered labels': (rows) =>
    lines(rows, (row, index) => `${index + 1}. **Row ${index + 1}**: ${row.join(' ')}`),
  bullets: (rows) => lines(rows, (row) => `- ${row.join(' ')}`),
  'frame of hashes': (rows) => framed(rows, (row) => `# ${boxes(row, ' ', ' # ')} #`, '#'.repeat(25)),
  'Python long string': (rows) => `board = """${lines(rows, (row) => row.join(''))}"""`,
};

/** These also work with nothing at all for a blank. */
const WITH_FIELDS = {
  tabs: (rows) => lines(rows, (row) => row.join('\t')),
  commas: (rows) => lines(rows, (row) => row.join()),
  'commas and spaces': (rows) => lines(rows, (row) => row.join(', ')),
  'quoted semicolons': (rows) => `sep=;\n${lines(rows, (row) => row.map((cell) => `"${cell}"`).join(';'))}`,
  'titled sheet': (rows) => `Puzzle 3,,,,,,,,\n${lines(rows, (row) => row.join())}`,
  'lettered sheet': (rows) =>
    `\t${LETTERS.join('\t')}\n${lines(rows, (row, index) => [LETTERS[index], ...row].join('\t'))}`,
  'pandas csv': (rows) => `,0,1,2,3,4,5,6,7,8\n${lines(rows, (row, index) => [index, ...row].join())}`,
  'csv under numbers': (rows) => `${NUMBERS.join()}\n${lines(rows, (row) => row.join())}`,
  'one csv row': (rows) => rows.flat().join(),
  'one csv row under its header': (rows) => `${[...Array(81).keys()]}\n${rows.flat()}`,
  'Markdown in bold': (rows) => lines(rows, table).replace(/\b[1-9]\b/g, '**$&**'),
  Markdown: (rows) => [table(rows[0]), table(Array(9).fill(':-:')), ...rows.slice(1).map(table)].join('\n'),
  'Markdown with an empty header': (rows) =>
    `${'|   '.repeat(9)}|\n${'|---'.repeat(9)}|\n${lines(rows, table)}`,
  'labelled Markdown': (rows) =>
    `${table(['', ...NUMBERS])}\n${'|---'.repeat(10)}|\n${lines(rows, (row, index) => table([LETTERS[index], ...row]))}`,
  'csv under 0 to 8': (rows) => `0,1,2,3,4,5,6,7,8\n${lines(rows, (row) => row.join())}`,
  'Markdown with a short rule': (rows) =>
    [table(rows[0]), `${'|-'.repeat(9)}|`, ...rows.slice(1).map(table)].join('\n'),
  LaTeX: (rows) =>
    `$$\n\\begin{array}{|ccc|ccc|ccc|}\n${framed(rows, (row) => `${row.join(' & ')} \\\\`, '\\hline')}\n\\end{array}\n$$`,
  'LaTeX on a line': (rows) =>
    `\\boxed{\\begin{bmatrix}${rows.map((row) => row.join('&')).join('\\\\')}\\end{bmatrix}}`,
  'LaTeX in bold': (rows) =>
    lines(rows, (row) => `${row.join(' & ')} \\\\ \\hline`).replace(/[1-4]/g, '\\textbf{$&}'),
  HTML: (rows) =>
    `<table class="s9">\n${lines(rows, (row) => `<tr>${row.map((cell) => `<td>${cell || '&nbsp;'}</td>`).join('')}</tr>`)}\n</table>`,
  'HTML with a cell a line': (rows) =>
    `<table>\n${lines(rows, (row) => `<tr>\n${lines(row, (cell) => `  <td class="c1"><b>${cell}</b></td>`)}\n</tr>`)}\n</table>`,
  'HTML form': (rows) =>
    `<TABLE>${rows.map((row) => `<TR>${row.map((cell) => `<TD><input size=1 value="${cell}">`).join('')}`).join('')}</TABLE>`,
  'JSON of characters': (rows) => JSON.stringify(rows),
};

/** A blank is a space here. */
const WITH_SPACES = {
  narrow: (rows) => framed(rows, (row) => `|${boxes(row, '', '|')}|`, '+---+---+---+'),
  medium: (rows) => framed(rows, (row) => `|${boxes(row, ' ', '|')}|`, '+-----+-----+-----+'),
  padded: (rows) => framed(rows, barred, PLUS),
  wide: (rows) => framed(rows, (row) => `│ ${boxes(row, '  ', ' │ ')} │`, '├─────────┼─────────┼─────────┤'),
  'open and trimmed': (rows) =>
    framed(rows, (row) => boxes(row, ' ', ' | ').trimEnd(), '------+-------+------', ''),
  labelled: (rows) =>
    `    1 2 3   4 5 6   7 8 9\n${framed(rows, (row, index) => `${index + 1} ${barred(row)}`, `  ${PLUS}`)}`,
  'every cell framed': (rows) =>
    rows.map((row) => `|| ${boxes(row, ' | ', ' || ')} ||`).join('\n++---+---++\n'),
};

/** A blank is 0 here. */
const WITH_NUMBERS = {
  'pretty JSON': (rows) =>
    JSON.stringify({ size: [9, 9], board: rows.map((row) => row.map(Number)) }, null, 2),
  'flat JSON with nulls': (rows) => JSON.stringify(rows.flat().map((cell) => Number(cell) || null)),
  'Python with None': (rows) =>
    `grid = [\n${lines(rows, (row) => `  ${list(row)},  # row`)}\n]`.replaceAll('0', 'None'),
  'Python tuples': (rows) => `(${rows.map((row) => `(${row.join(', ')})`).join(', ')})`,
  'printed lists': (rows) => lines(rows, list),
  'numpy scalars': (rows) => list(rows.map((row) => list(row.map((cell) => `np.int64(${cell})`)))),
  'numpy wrapped': (rows) =>
    `array(${list(rows.flat()).replace(/((?:\d, ){22})/g, '$1\n   ')}, shape=(81,), dtype=uint8)`,
  'numpy savetxt': (rows) =>
    lines(rows, (row) => row.map((cell) => `${cell}.000000000000000000e+00`).join(' ')),
  pandas: (rows) =>
    `   0 1 2 3 4 5 6 7 8\n${lines(rows, (row, index) => [index, ...row.map((cell) => (+cell ? `${cell}.0` : 'NaN'))].join('  '))}`,
  C: (rows) => `int grid[9][9] = {\n${lines(rows, (row) => `  {${row.join()}},`)}\n};`,
  Java: (rows) =>
    `int[][] board = new int[][] {${rows.map((row) => `new int[] {${row.join()}}`).join(',\n')}};`,
  Rust: (rows) => `let board: [[u8; 9]; 9] = ${list(rows.map(list))};`,
  MATLAB: (rows) => `B = [${rows.map((row) => row.join(' ')).join('; ')}];`,
  R: (rows) =>
    `  ${NUMBERS.map((n) => `[,${n}]`).join(' ')}\n${lines(rows, (row, index) => ` [${index + 1},] ${row.join('  ')}`)}`,
  sentence: (rows) => `Today's puzzle is ${flat(rows)}. Enjoy!`,
  'minus ones': (rows) => lines(rows, (row) => row.join(' ')).replaceAll('0', '-1'),
  exponents: (rows) => lines(rows, (row) => row.map((cell) => `${cell}.00E+00`).join()),
  'JSON with flags': (rows) =>
    `{"solved":false,"cells":${JSON.stringify(rows).replaceAll('"', '')},"answer":null}`,
  'ipuz with styled cells': (rows) =>
    `{"puzzle":${list(rows.map((row) => list(row.map((cell) => (cell > 5 ? `{"cell":${cell},"style":{"color":1}}` : cell)))))}}`,
  'link to a file': (rows) => `See https://example.org/puzzle-${flat(rows)}.html.`,
};

const SYMBOLS = [...'.0_-*xX·•□'];

/** Every layout, with the blanks that it can have. */
export const LAYOUTS = [
  [WITH_SYMBOLS, SYMBOLS],
  [WITH_FIELDS, [...SYMBOLS, '']],
  [WITH_SPACES, [' ']],
  [WITH_NUMBERS, ['0']],
].flatMap(([layouts, blanks]) => Object.entries(layouts).map(([name, write]) => ({ name, write, blanks })));

export const cellsOf = (board, blank) =>
  board.match(/.{9}/g).map((row) => [...row].map((cell) => (cell === '.' ? blank : cell)));
