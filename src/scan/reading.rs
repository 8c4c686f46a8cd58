//! From the cells of a grid to a board: what only all of them together can show.

use super::{
    cells::{self, Seen, by_hand},
    drawing,
    entries::{Entries, entries, marked_red},
    find::Grid,
    glyph::{Contents, Glyph, contents, usual_height},
    median::median,
    network::{BLANK, NOTED, OTHER, WRITTEN},
    picture::{Colour, Picture},
    point::{Point, encloses},
    result::Scan,
    view::contrast_in,
};
use crate::{Board, Cell, CellSet, solve::count_solutions, validate};

/// A cell whose middle varies more than this has ink in it.
const INKED: f32 = 7.0;
/// Lower figures fall apart, and a digit then looks like another.
const LEGIBLE: Height = Height { pixels: 6.5, share: 0.125 };
/// Lower digits are as small as pencil marks, and may be taken for them.
const ABOVE_MARKS: Height = Height { pixels: 9.5, share: 0.25 };
/// A photo's blur makes a small figure measure so many times its height.
const BLUR: f32 = 1.25;
/// A written pencil mark is lower than these shares of the written digits, and of the printed ones.
const SMALL_BY_HAND: f32 = 0.55;
const SMALL_BESIDE_PRINT: f32 = 0.8;
/// A lone figure above this share of the written digits' height is one of them.
const DIGIT_BY_HAND: f32 = 0.72;
/// A digit is so many times likelier to be written if it has the pen's colour. Where the pen's tint is no further than
/// the second from the print's, the same goes for a digit whose height is off the print's by the third.
const ODD_WEIGHT: f32 = 80.0;
const OTHER_INK: f32 = 12.0;
const ODD_HEIGHT: f32 = 0.18;
/// A trace of a digit has less than this share of the usual contrast, or the second if it is also hard to read.
const TRACE: f32 = 0.15;
const DOUBTFUL_TRACE: f32 = 0.3;
const FEW_DOUBTS: usize = 3;
/// A grid that slips onto a keypad gains so many digits, and is no better for it.
const KEYS: isize = 9;

/// A height in pixels or as a share of a cell, whichever is more.
struct Height {
    pixels: f32,
    share: f32,
}

pub struct Reading {
    pub scan: Scan,
    /// Those of the upright grid, in the picture.
    corners: [Point; 4],
    pub is_board: bool,
    /// Whether it has boxes, and so few cells in doubt that no other grid is worth reading.
    pub is_clear: bool,
    merit: isize,
}

impl Reading {
    /// Whether it is in the same place as another, and lies better on the cells there.
    pub fn improves_on(&self, other: &Self) -> bool {
        let [corner, _, opposite, _] = self.corners;
        self.merit > other.merit + KEYS && encloses(other.corners, corner.towards(opposite, 0.5))
    }
}

fn cells_where(test: impl Fn(usize) -> bool) -> CellSet {
    (0..81).filter(|&cell| test(cell)).filter_map(Cell::new).collect()
}

fn board_of(digits: &[usize; 81]) -> Board {
    Board::from_marks(&digits.map(|digit| b'0' + digit as u8))
}

/// A crossword or a table has lines too. With next to no digits, only its boxes show a Sudoku.
fn is_board(cells: &[Seen], has_boxes: bool, is_drawn_on: bool) -> bool {
    let count = |test: &dyn Fn(&Seen) -> bool| cells.iter().filter(|cell| test(cell)).count();
    // In boxes, a figure belongs to a Sudoku whether it is a digit or a pencil mark.
    let may_be_mark = |cell: &Seen| cell.is_noted() || cell.odds[NOTED] > 0.1;
    let doubtful = count(&|cell| cell.is_doubtful() && !(has_boxes && may_be_mark(cell)));
    let sure = count(&|cell| cell.digit() != 0).saturating_sub(doubtful);
    let needed = if has_boxes { 0 } else { 8 };
    let excused = if has_boxes && is_drawn_on { 20 } else { 2 };
    sure >= needed
        && doubtful <= sure + excused
        && 4 * count(&|cell| cell.odds[OTHER] > 0.5) <= sure
}

fn merit(digits: &[usize; 81], is_doubtful: &dyn Fn(usize) -> bool, has_boxes: bool) -> isize {
    let of = |cell: usize| if is_doubtful(cell) { -1 } else { isize::from(digits[cell] != 0) };
    (0..81).map(of).sum::<isize>() + 2 * KEYS * isize::from(has_boxes)
}

/// Whether each side runs along the picture's rows or columns, as in no photo that was taken by hand.
fn is_level(corners: [Point; 4]) -> bool {
    (0..4).all(|side| {
        let Point(right, down) = corners[(side + 1) % 4] - corners[side];
        right.abs().min(down.abs()) < 0.012 * right.abs().max(down.abs())
    })
}

/// The digit of each cell if it is printed, or else 0.
fn printed(cells: &[Seen], contents: &[Contents]) -> [usize; 81] {
    // Where nearly nothing looks written, what does is likely odd print. Where much does, print is the less varied.
    let written: f32 = cells.iter().map(|cell| by_hand(&cell.odds)).sum();
    let weight = (written / 16.0).powi(3).min(5.0);
    let glyphs = |all: Vec<usize>| all.into_iter().filter_map(|cell| contents[cell].glyph.as_ref());
    let [by_pen, in_print] = <[_; 2]>::from(written_and_print(cells)).map(glyphs);
    let usual = median(in_print.clone().map(|glyph| glyph.height));
    let [pen, ink] = [by_pen, in_print].map(|all| Colour::median(all.map(|glyph| glyph.colour)));
    let looks_written = |glyph: &Glyph| {
        if pen.tint_distance(ink) > OTHER_INK {
            let is_pen = glyph.colour.tint_distance(pen) < glyph.colour.tint_distance(ink);
            if is_pen { ODD_WEIGHT } else { 0.2 }
        } else if (glyph.height - usual).abs() > ODD_HEIGHT * usual {
            ODD_WEIGHT
        } else {
            1.0
        }
    };
    core::array::from_fn(|cell| {
        let (digit, odds) = (cells[cell].digit(), &cells[cell].odds);
        let glyph = contents[cell].glyph.as_ref().filter(|_| written > 8.0);
        let weight = weight * glyph.map_or(1.0, looks_written);
        if odds[digit] >= weight * odds[WRITTEN + digit] { digit } else { 0 }
    })
}

/// The cells that hold either kind of digit.
fn written_and_print(cells: &[Seen]) -> (Vec<usize>, Vec<usize>) {
    let filled = (0..81).filter(|&cell| cells[cell].digit() != 0);
    filled.partition(|&cell| by_hand(&cells[cell].odds) > 0.5)
}

/// On a screen, the digits of a board are all about as high.
fn weigh_sizes(cells: &mut [Seen], contents: &[Contents]) {
    let usual = usual_height(contents);
    for (cell, own) in cells.iter_mut().zip(contents) {
        if let (Some(glyph), Some(usual)) = (&own.glyph, usual) {
            cell.weigh_size(glyph, usual);
        } else if own.is_bare {
            cell.weigh_bareness();
        }
    }
}

/// On paper, a lone figure is a pencil mark if the print and the player's other digits are far larger, and a digit if
/// the player writes no larger.
fn weigh_written_sizes(
    cells: &mut [Seen],
    contents: &[Contents],
    look_closer: &dyn Fn(usize) -> Seen,
) {
    let height = |cell: usize| {
        contents[cell].glyph.as_ref().filter(|own| own.is_roughly_single).map(|own| own.height)
    };
    let (written, print) = written_and_print(cells);
    let [written_height, print_height] =
        [&written, &print].map(|all| median(all.iter().copied().filter_map(height)));
    let lowest = (SMALL_BY_HAND * written_height).min(SMALL_BESIDE_PRINT * print_height);
    let writes_small = written.len() >= 8 && written_height > 0.0 && written_height < print_height;
    for (cell, height) in (0..81).filter_map(|cell| Some((cell, height(cell)?))) {
        if written.contains(&cell) && height < lowest {
            cells[cell].take_for(NOTED, true);
        } else if writes_small && cells[cell].is_noted() && height > DIGIT_BY_HAND * written_height
        {
            cells[cell] = look_closer(cell);
        }
    }
    // Nobody makes a pencil mark in the last empty cell.
    if written.len() + print.len() == 80
        && let Some(last) = cells.iter().position(Seen::is_noted)
    {
        cells[last] = look_closer(last);
        cells[last].is_disputed = true;
    }
}

/// A digit that is far fainter than the board's others has been rubbed out, or shows through from the next page.
fn drop_traces(cells: &mut [Seen], contrast: &dyn Fn(usize) -> f32) {
    let (written, print) = written_and_print(cells);
    let kinds = [&written, &print].into_iter().filter(|all| all.len() > 2);
    let usual = kinds.map(|all| median(all.iter().copied().map(contrast))).reduce(f32::min);
    for cell in written.into_iter().chain(print) {
        let share = if cells[cell].is_doubtful() { DOUBTFUL_TRACE } else { TRACE };
        if usual.is_some_and(|usual| contrast(cell) < share * usual) {
            cells[cell].take_for(BLANK, true);
        }
    }
}

/// Some apps give the clues the paler or the brighter ink. That shows when only the supposed entries make a puzzle.
fn swap_if_reversed(entries: &mut Entries, digits: &[usize; 81]) {
    let is_puzzle = |cells: &[usize]| {
        let own = core::array::from_fn(|cell| if cells.contains(&cell) { digits[cell] } else { 0 });
        count_solutions(&board_of(&own), 2) == 1
    };
    let clues: Vec<_> =
        (0..81).filter(|cell| digits[*cell] != 0 && !entries.cells.contains(cell)).collect();
    if is_puzzle(&entries.cells) && !is_puzzle(&clues) {
        entries.cells = clues;
    }
}

pub fn read(picture: &Picture, Grid { mut mesh, is_ink_dark, has_boxes, .. }: Grid) -> Reading {
    let mut cells = cells::read(picture, &mut mesh, is_ink_dark);
    let corners = |cell: usize| mesh.cell(cell / 9, cell % 9);
    let contrast = |cell: usize| {
        let planes = picture.planes().into_iter();
        planes.map(|plane| contrast_in(plane, corners(cell))).fold(0.0, f32::max)
    };
    // A scanned page is as flat as a screen, but its handwriting has no one size or weight.
    let written = cells.iter().filter(|cell| by_hand(&cell.odds) > 0.98).count();
    let is_screen = is_level(mesh.corners()) && picture.is_flat(mesh.corners()) && written < 5;
    let contents: Vec<Contents> =
        (0..81).map(|cell| contents(picture, corners(cell), is_screen)).collect();
    if is_screen {
        weigh_sizes(&mut cells, &contents);
    } else {
        weigh_written_sizes(&mut cells, &contents, &|cell| {
            Seen::as_written(picture, corners(cell), is_ink_dark)
        });
        drop_traces(&mut cells, &|cell| contrast(cell) / contents[cell].paper.0[0].max(1.0));
    }
    let (digits, printed) =
        (core::array::from_fn(|cell| cells[cell].digit()), printed(&cells, &contents));
    let drawings =
        drawing::seen(&cells.iter().map(|cell| cell.drawings).collect::<Vec<_>>(), is_screen);
    // A red digit has been marked as wrong. It is an entry, and must not spoil the puzzle that the others make.
    let red = marked_red(&contents, &printed);
    let unmarked = core::array::from_fn(|cell| if red.contains(&cell) { 0 } else { printed[cell] });
    let mut entries = entries(&contents, &printed, is_screen);
    entries.cells.retain(|cell| !red.contains(cell));
    // A variant's clues need make no puzzle by themselves.
    if !drawings.contains(&true) {
        swap_if_reversed(&mut entries, &unmarked);
    }
    entries.cells.extend(red);

    // If no digit was read, or only illegible ones, any other ink may be a digit that was missed.
    let filled = (0..81).filter(|&cell| digits[cell] != 0);
    let heights = filled.filter_map(|cell| Some(contents[cell].glyph.as_ref()?.height));
    let tallest =
        heights.reduce(f32::max).map(|height| if is_screen { height } else { height / BLUR });
    let [top_left, top_right, ..] = corners(40);
    let is_below = |Height { pixels, share }| {
        tallest.is_some_and(|own| own < pixels.max(share * (top_right - top_left).length()))
    };
    let is_unexplained = (digits == [0; 81] || is_below(LEGIBLE)) && !drawings.contains(&true);
    // A tiny figure can lie between the points that the contrast is taken from.
    let has_speck = |cell: usize| is_screen && !contents[cell].is_bare;
    let has_ink = |cell: usize| cells[cell].is_noted() || contrast(cell) > INKED || has_speck(cell);
    let is_doubtful = |cell: usize| {
        cells[cell].is_doubtful()
            || entries.doubtful.contains(&cell)
            || (is_unexplained && has_ink(cell))
            || (is_below(ABOVE_MARKS) && digits[cell] == 0 && has_ink(cell))
    };
    let board = board_of(&digits);
    let scan = Scan {
        board,
        givens: board_of(&printed),
        entered: cells_where(|cell| digits[cell] != printed[cell] || entries.cells.contains(&cell)),
        noted: cells_where(|cell| cells[cell].is_noted()),
        uncertain: cells_where(is_doubtful) | validate(&board).conflict_cells(),
        corners: mesh.corners().map(|Point(x, y)| [x * picture.scale, y * picture.scale]),
        drawings,
    };
    Reading {
        scan,
        corners: mesh.corners(),
        is_board: is_board(&cells, has_boxes, drawings.contains(&true)),
        is_clear: has_boxes && (0..81).filter(|&cell| is_doubtful(cell)).count() <= FEW_DOUBTS,
        merit: merit(&digits, &is_doubtful, has_boxes),
    }
}
