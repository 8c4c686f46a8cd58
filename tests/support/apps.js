// Drawing screenshots that vary as Sudoku apps do. Each seed is another style. It runs in the page.
import { seededRandom } from '/www/race/workloads.js';
import { canvasOf } from './pictures.js';

const SCREENS = [
  [1080, 2000],
  [750, 1334],
  [1600, 900],
  [1280, 800],
  [540, 640],
  [390, 664],
];
const RULINGS = ['lines', 'lines', 'frameless', 'open', 'tiles', 'boxes', 'coloured'];
const hsl = (hue, saturation, lightness) => `hsl(${hue} ${saturation}% ${lightness}%)`;

function styleOf(seed, fonts) {
  const random = seededRandom(seed);
  const between = (low, high) => low + ((high - low) * random(1001)) / 1000;
  const pick = (list) => list[random(list.length)];
  const [isDark, hue, ruling] = [random(3) === 0, random(360), RULINGS[seed % RULINGS.length]];
  const paper = isDark ? between(5, 22) : Math.min(between(90, 106), 100);
  /** A colour whose lightness is so far from the paper's. */
  const shade = (distance, saturation = 12, own = hue) =>
    hsl(own, saturation, paper + (isDark ? distance : -distance));
  const [setApartBy, weight] = [
    pick(['colour', 'colour', 'colour', 'weight', 'grey', 'none']),
    pick([400, 400, 700]),
  ];
  const clue = {
    colour: shade(between(70, 78), between(0, 25)),
    weight: setApartBy === 'weight' ? 700 : weight,
  };
  const entry = {
    colour: { ...clue, colour: shade(between(48, 58), between(60, 95), pick([210, 220, 200, 130, 270, 30])) },
    weight: { ...clue, weight: 400 },
    grey: { ...clue, colour: shade(between(42, 50), 0) },
  }[setApartBy];
  const colours = {
    page: ruling === 'tiles' ? shade(between(7, 25), between(0, 50)) : shade(pick([0, 0, 4])),
    cell: shade(0),
    thin: shade(between(9, 45)),
    thick: shade(between(35, 78), between(0, 60)),
    peer: shade(between(4, 10), 50),
    cursor: shade(between(12, 25), 80, pick([hue, 50, 210])),
    clueCell: random(5) === 0 && shade(between(7, 14), 0),
    note: shade(between(40, 70)),
  };
  // These three are about as bright as each other.
  if (ruling === 'coloured')
    Object.assign(
      colours,
      isDark
        ? { cell: '#303030', thin: '#781818', thick: '#1818e0' }
        : { cell: '#dcdcdc', thin: '#90f8f0', thick: '#ffe050' },
    );
  return {
    random,
    between,
    ruling,
    colours,
    clue,
    entry,
    screen: pick(SCREENS),
    family: pick(fonts),
    size: between(0.42, 0.88),
    notes: pick(['none', 'placed', 'placed', 'centred']),
    cursorShape: pick(['fill', 'fill', 'frame', 'disc']),
  };
}

function drawRuling({ fill }, { ruling, colours, between }, { left, top, side, offset }) {
  const thin = Math.max(1, Math.round(side / between(35, 80)));
  const [thick, short] = [
    Math.round(thin * between(2, 3)),
    ruling === 'open' ? side * between(0.1, 0.25) : 0,
  ];
  const rule = (colour, at, width, from, length) => {
    fill(colour, left + at - (width >> 1), top + from, width, length);
    fill(colour, left + from, top + at - (width >> 1), length, width);
  };
  for (const line of [1, 2, 4, 5, 7, 8])
    for (let cell = 0; cell < 9; cell++)
      rule(colours.thin, offset(line), thin, offset(cell) + short, side - 2 * short);
  if (ruling === 'boxes') {
    for (const line of [0, 3, 6])
      for (const from of [0, 3, 6])
        for (const at of [offset(line), offset(line) + 3 * side])
          rule(colours.thin, at, thin, offset(from), 3 * side);
  } else {
    for (const line of ['frameless', 'open'].includes(ruling) ? [3, 6] : [0, 3, 6, 9])
      rule(colours.thick, offset(line), thick, -thin, 9 * side + 2 * thin);
  }
}

/** A killer's cages of two cells each, or lines through the middles of cells. */
function drawVariant({ pen, write }, { random, between, clue, family }, { side, middleOf }, variant) {
  pen.save();
  if (variant === 'cages') {
    Object.assign(pen, { strokeStyle: clue.colour, lineWidth: Math.max(1, side / 50) }).setLineDash([
      side / 12,
      side / 16,
    ]);
    for (let cell = 0; cell < 81; cell++) {
      if (cell % 9 === 8 || (cell % 9) % 2 || random(3) === 0) continue;
      const [x, y] = middleOf(cell);
      pen.strokeRect(x - 0.41 * side, y - 0.41 * side, 1.82 * side, 0.82 * side);
      write(clue.colour, `${side * 0.22}px ${family}`, 3 + random(15), x - 0.26 * side, y - 0.29 * side);
    }
  } else {
    const strokeStyle = hsl(random(360), random(2) * 70, between(50, 70));
    Object.assign(pen, {
      strokeStyle,
      lineWidth: side * between(0.1, 0.28),
      lineCap: 'round',
      lineJoin: 'round',
    });
    for (const row of [1, 4, 7]) {
      pen.beginPath();
      for (let column = random(3); column < 7; column++)
        pen.lineTo(...middleOf(9 * (row - random(2)) + column));
      pen.stroke();
    }
  }
  pen.restore();
}

/**
 * Gives the picture, and what a scan of it should say. Digits are random, since a reader must not go by the rules.
 * `variant` is `cages` or `lines`, if any.
 */
export function appScreenshot(seed, fonts, variant) {
  const style = styleOf(seed, fonts);
  const {
    random,
    between,
    ruling,
    colours,
    screen: [width, height],
  } = style;
  const canvas = canvasOf(width, height, colours.page);
  const { pen, fill, write } = canvas;
  const side = Math.floor(Math.min(width * between(0.88, 0.96), height * between(0.55, 0.72)) / 9.4);
  const boxGap = ['tiles', 'boxes'].includes(ruling) ? Math.round(side * between(0.06, 0.18)) : 0;
  const offset = (line) => line * side + Math.floor(line / 3) * boxGap;
  const [left, top] = [Math.round((width - offset(9)) / between(2, 3)), Math.round(height / 8)];
  const middleOf = (cell) => [
    left + offset(cell % 9) + side / 2,
    top + offset(Math.floor(cell / 9)) + side / 2,
  ];
  const layout = { left, top, side, middleOf, offset };
  const font = (weight, share) => `${weight} ${side * share}px ${style.family}`;

  const [clueShare, entryShare, cursor] = [between(28, 45), style.entry ? between(5, 50) : 0, random(81)];
  const cells = Array.from({ length: 81 }, (_, cell) => {
    const pick = random(100);
    const ink = pick < clueShare ? style.clue : pick < clueShare + entryShare && style.entry;
    const hasNotes = !ink && !variant && style.notes !== 'none' && random(2);
    const notes = hasNotes ? [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(() => random(4) === 0) : [];
    return { cell, ink, notes, digit: ink ? 1 + random(9) : '.' };
  });

  const [inset, radius] =
    ruling === 'tiles' ? [side * between(0.025, 0.07), side * between(0.05, 0.3)] : [0, 0];
  for (const { cell, ink } of cells) {
    const [[x, y], half] = [middleOf(cell), side / 2 - inset];
    const isPeer = cell % 9 === cursor % 9 || Math.floor(cell / 9) === Math.floor(cursor / 9);
    const tile = (colour, round) => {
      Object.assign(pen, { fillStyle: colour }).beginPath();
      pen.roundRect(x - half, y - half, 2 * half, 2 * half, round);
      pen.fill();
    };
    tile(
      isPeer && seed % 2 ? colours.peer : (ink === style.clue && colours.clueCell) || colours.cell,
      radius,
    );
    if (cell !== cursor) continue;
    if (style.cursorShape === 'frame')
      Object.assign(pen, { strokeStyle: '#2979ff', lineWidth: side / 14 }).stroke();
    else tile(colours.cursor, style.cursorShape === 'disc' ? half : radius);
  }
  if (ruling !== 'tiles') drawRuling(canvas, style, layout);
  if (variant) drawVariant(canvas, style, layout, variant);
  for (const { cell, ink, notes, digit } of cells) {
    const [x, y] = middleOf(cell);
    if (ink) write(ink.colour, font(ink.weight, style.size), digit, x, y);
    const small = font(400, Math.min(0.29, style.size * 0.45));
    if (style.notes === 'centred') write(colours.note, small, notes.slice(0, 5).join(''), x, y);
    else
      for (const note of notes)
        write(
          colours.note,
          small,
          note,
          x + side * 0.28 * (((note - 1) % 3) - 1),
          y + side * 0.28 * (Math.floor((note - 1) / 3) - 1),
        );
  }
  write(
    style.clue.colour,
    font(400, 0.4),
    'Hard    Mistakes: 1/3    07:21',
    left + 4.5 * side,
    top - 0.7 * side,
  );
  const pad = top + offset(9) + side * between(0.3, 1);
  for (let key = 0; key < 9; key++) {
    if (seed % 3) fill(colours.peer, left + offset(key) + 0.05 * side, pad, side * 0.9, side);
    write(style.clue.colour, font(400, 0.7), key + 1, left + offset(key) + side / 2, pad + side / 2);
  }

  const where = (test) => cells.filter(test).map(({ cell }) => cell);
  return {
    board: cells.map(({ digit }) => digit).join(''),
    entered: where(({ ink }) => ink && ink === style.entry),
    noted: where(({ notes }) => notes.length > 0),
    unchecked: variant ? [variant] : [],
    image: pen.getImageData(0, 0, width, height),
    canvas: pen.canvas,
  };
}

/** The pixels of a picture after a messenger has shrunk it and saved it as a JPEG. */
export async function asSent(picture) {
  const scale = Math.min(0.87, 1000 / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * scale));
  const { pen } = canvasOf(width, height, '#fff');
  Object.assign(pen, { imageSmoothingQuality: 'high' }).drawImage(picture, 0, 0, width, height);
  const jpeg = await new Promise((resolve) => pen.canvas.toBlob(resolve, 'image/jpeg', 0.8));
  pen.drawImage(await createImageBitmap(jpeg), 0, 0);
  return pen.getImageData(0, 0, width, height);
}

/** A real puzzle with some entries, in a style that the seeded ones lack. `face` gives the paint of each cell. */
export function plainApp(givens, board, style) {
  const { clue = '#000', entry = '#14c', face = () => '#fff', bold = 3, hasKeypad, redCell } = style;
  const [{ pen, fill, write }, side, start] = [canvasOf(560, 700, '#fff'), 54, 37];
  for (let cell = 0; cell < 81; cell++) {
    const [x, y] = [start + side * (cell % 9), start + side * Math.floor(cell / 9)];
    fill(face(cell, pen.createLinearGradient(0, y, 0, y + side)), x, y, side, side);
    const ink = cell === redCell ? '#e02020' : givens[cell] === '.' ? entry : clue;
    if (board[cell] !== '.') write(ink, '30px sans-serif', board[cell], x + side / 2, y + side / 2);
  }
  for (let line = 0; line < 10; line++) {
    const [at, end] = [start + side * line + 0.5, start + 9 * side];
    Object.assign(pen, { strokeStyle: '#555', lineWidth: line % 3 ? 1 : bold });
    pen.stroke(new Path2D(`M${at} ${start}V${end}M${start} ${at}H${end}`));
  }
  for (let key = 0; key < 9 && hasKeypad; key++) {
    const [x, y] = [start + 18 + (side - 4) * key, start + 9 * side + 12];
    fill('#777', x + 2, y, side - 8, side);
    fill('#eee', x + 3, y + 1, side - 10, side - 2);
    write('#000', '30px sans-serif', key + 1, x + side / 2, y + side / 2);
  }
  return pen.getImageData(0, 0, 560, 700);
}

const isInOddBox = (cell) => (Math.floor(cell / 27) + Math.floor((cell % 9) / 3)) % 2;

export const PLAIN_STYLES = {
  'clues that are paler than the entries': { clue: '#8a8a8a', entry: '#000' },
  'clues in red, and entries in black': { clue: '#c00', entry: '#000' },
  'boxes that only their shade sets apart, above a keypad': {
    face: (cell) => (isInOddBox(cell) ? '#dde6f0' : '#fff'),
    bold: 1,
    hasKeypad: true,
  },
  'buttons that are shaded from top to bottom': {
    face(_, gradient) {
      gradient.addColorStop(0, '#fff');
      gradient.addColorStop(1, '#a8bcd5');
      return gradient;
    },
  },
};
