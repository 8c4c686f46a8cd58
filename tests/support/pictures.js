// Drawing screenshots of Sudoku apps, and pictures of other things. It runs in the page.
import { seededRandom } from '/www/race/workloads.js';

const THEMES = [
  {
    page: '#fff',
    cell: '#fff',
    thin: '#bec6d4',
    thick: '#344861',
    ink: ['#344861', '#0072e3'],
    tints: ['#e2ebf3', '#bbdefb'],
  },
  {
    page: '#f5f5f0',
    cell: '#fff',
    thin: '#999',
    thick: '#000',
    ink: ['#000', '#c62828'],
    tints: ['#dfdfdf', '#ffda00'],
  },
  {
    page: '#121212',
    cell: '#1e1e24',
    thin: '#3c3c46',
    thick: '#8a8a99',
    ink: ['#e6e6e6', '#7fb4ff'],
    tints: ['#2a2f3d', '#3a5590'],
  },
  {
    page: '#1b1d27',
    cell: '#2c3040',
    thin: '#1b1d27',
    thick: '#1b1d27',
    ink: ['#dde', '#f6b26b'],
    tints: ['#383e55', '#55608a'],
  },
  {
    page: '#e9dcc3',
    cell: '#faf3e3',
    thin: '#d3c3a3',
    thick: '#e9dcc3',
    ink: ['#4a3b22', '#2e7d32'],
    tints: ['#f1e6cb', '#e8c98a'],
  },
  {
    page: '#3d5afe',
    cell: '#fff',
    thin: '#d8dcf0',
    thick: '#3d5afe',
    ink: ['#223', '#8e24aa'],
    tints: ['#eef0ff', '#c5cdfa'],
  },
];
const SCREENS = [
  [1170, 2532],
  [750, 1334],
  [1920, 1080],
  [1280, 800],
  [540, 600],
  [2560, 1440],
];

export function canvasOf(width, height, colour) {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
  const fill = (style, ...box) => Object.assign(pen, { fillStyle: style }).fillRect(...box);
  function write(style, font, text, x, y) {
    Object.assign(pen, { fillStyle: style, font, textAlign: 'center' });
    const { actualBoundingBoxAscent, actualBoundingBoxDescent } = pen.measureText('8');
    pen.fillText(text, x, y + (actualBoundingBoxAscent - actualBoundingBoxDescent) / 2);
  }
  fill(colour, 0, 0, width, height);
  return { pen, fill, write };
}

/** Digits are random, duplicates and all, since a reader must not go by the rules. */
export function screenshot(seed, fonts, colours = {}) {
  const random = seededRandom(seed);
  const [theme, [width, height], family] = [
    { ...THEMES[seed % THEMES.length], ...colours },
    SCREENS[random(SCREENS.length)],
    fonts[random(fonts.length)],
  ];
  const { pen, fill, write } = canvasOf(width, height, theme.page);
  const side = Math.floor(
    Math.min(width * (0.86 + random(10) / 100), height * (0.45 + random(25) / 100)) / 9.5,
  );
  const thin = Math.max(1, Math.round(side / (30 + random(40))));
  const thick =
    theme.thick === theme.page ? Math.round(side * (0.07 + random(10) / 100)) + thin : thin * 2 + random(2);
  const offset = (line) => line * side + Math.floor(line / 3) * (thick - thin) + thick;
  const [left, top, whole] = [
    Math.round((width - offset(9)) / (2 + random(2))),
    Math.round(height / 9),
    offset(9),
  ];
  const [cursor, share, hasNotes, weight, size] = [
    random(81),
    30 + random(65),
    random(2),
    [300, 400, 500, 700][random(4)],
    0.55 + random(25) / 100,
  ];
  const font = (part) => `${weight} ${side * part}px ${family}`;
  fill(theme.thick, left, top, whole, whole);
  let board = '';
  for (let cell = 0; cell < 81; cell++) {
    const [row, column, digit] = [Math.floor(cell / 9), cell % 9, random(100) < share ? 1 + random(9) : 0];
    const [x, y, inner] = [left + offset(column), top + offset(row), side - thin];
    const isPeer = row === Math.floor(cursor / 9) || column === cursor % 9;
    fill(theme.thin, x, y, column % 3 < 2 ? side : inner, row % 3 < 2 ? side : inner);
    fill(cell === cursor ? theme.tints[1] : isPeer ? theme.tints[0] : theme.cell, x, y, inner, inner);
    if (digit) write(theme.ink[+(random(3) === 0)], font(size), digit, x + inner / 2, y + inner / 2);
    for (let mark = 0; mark < 9 && hasNotes && !digit; mark++)
      if (random(4) === 0)
        write(
          theme.ink[0],
          font(0.27),
          mark + 1,
          x + inner * (0.2 + 0.3 * (mark % 3)),
          y + inner * (0.2 + 0.3 * Math.floor(mark / 3)),
        );
    board += digit || '.';
  }
  write(theme.ink[0], font(0.4), 'Medium    Mistakes: 0/3    12:45', left + whole / 2, top - side / 2);
  const pad = top + whole + side * (0.25 + random(8) / 10);
  for (let key = 0; key < 9; key++) {
    fill(theme.cell, left + offset(key), pad, side * 0.9, side);
    write(theme.ink[1], font(0.7), key + 1, left + offset(key) + side * 0.45, pad + side / 2);
  }
  return { board, image: pen.getImageData(0, 0, width, height), canvas: pen.canvas };
}

/** Lines and marks that are no 9×9 Sudoku, by name. */
export function otherPictures() {
  const random = seededRandom(1);
  function ruled(count, box, mark) {
    const [{ pen, fill, write }, side] = [canvasOf(700, 700, '#f4f1ea'), 600 / count];
    for (let cell = 0; cell < count * count; cell++) {
      const [x, y, own] = [50 + (cell % count) * side, 50 + Math.floor(cell / count) * side, mark(cell)];
      if (own === '#') fill('#111', x, y, side, side);
      else write('#111', `${side * 0.65}px sans-serif`, own, x + side / 2, y + side / 2);
    }
    for (let line = 0; line <= count; line++) {
      const [place, thickness] = [49 + line * side, line % box === 0 ? 4 : 1.5];
      fill('#111', place, 49, thickness, 603);
      fill('#111', 49, place, 603, thickness);
    }
    return pen.getImageData(0, 0, 700, 700);
  }
  const digits = (most) => () => (random(2) ? 1 + random(most) : '');
  const noise = canvasOf(640, 480, '#000').pen.getImageData(0, 0, 640, 480);
  noise.data.set(noise.data.map((value, place) => (place % 4 < 3 ? random(256) : value)));
  const prose = canvasOf(700, 700, '#fff');
  for (let line = 0; line < 24; line++)
    prose.write(
      '#000',
      '22px monospace',
      Array.from({ length: 50 }, () => 'abdeo 148'[random(9)]).join(''),
      350,
      20 + 28 * line,
    );
  return {
    'a blank page': canvasOf(640, 480, '#eee').pen.getImageData(0, 0, 640, 480),
    noise,
    prose: prose.pen.getImageData(0, 0, 700, 700),
    'a 9×9 crossword': ruled(9, 9, () => (random(5) ? '' : '#')),
    'a filled crossword': ruled(9, 9, () => (random(5) ? 'AEHKMNRTWOSI'[random(12)] : '#')),
    'a 15×15 crossword': ruled(15, 15, () => (random(5) ? '' : '#')),
    'a chessboard': ruled(8, 8, (cell) => ((cell + (cell >> 3)) % 2 ? '#' : '')),
    'graph paper': ruled(20, 20, () => ''),
    'a 6×6': ruled(6, 3, digits(6)),
    'a 10×10 table': ruled(10, 10, digits(9)),
    'a 12×12': ruled(12, 4, digits(9)),
    'a 16×16': ruled(16, 4, digits(9)),
  };
}
