//! Plain grids of any size: givens, regions, or the givens or sums with a second grid below.

use super::{
    alphabet::{Alphabet, Symbol},
    killer::add_cages,
    locate::{bad_cell, find, wrong_count},
    parsed::Parsed,
    shape::{Grids, Split, flat},
};
use crate::variant::{
    error::{Error, Result},
    layout::{Layout, SIDES, groups},
    puzzle::Puzzle,
};
use crate::{Board, Reason, text::input::scan};
use alloc::vec::Vec;

/// What a plain grid may leave unclear. Other formats say it themselves.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// How many rows the grid has.
    pub size: Option<usize>,
    /// The rows and the columns of a box.
    pub box_shape: Option<(usize, usize)>,
    /// Which symbol is the lowest digit.
    pub alphabet: Option<Alphabet>,
}

impl Options {
    /// Whether a plain 9×9 is what the classic reader takes it for.
    pub(super) fn reads_classic(self) -> bool {
        let is_other_box =
            self.box_shape.is_some_and(|(rows, columns)| rows * columns == 9 && rows != 3);
        self.size.is_none_or(|size| size == 9)
            && self.alphabet.is_none_or(|own| own == Alphabet::FromOne)
            && !is_other_box
    }
}

/// Twice what two 25×25 grids take in the widest frames. Each way of reading is tried on the whole text.
pub const MOST_BYTES: usize = 1 << 16;
/// With fewer repeats in the usual boxes, they are a player's mistakes and no sign of other boxes.
const TELLING_REPEATS: usize = 3;

/// A label for each cell, if none is blank and equal ones mostly lie together, as in no solution.
fn pieces(symbols: &[Symbol], size: usize) -> Option<Vec<Option<usize>>> {
    let label = |symbol: &Symbol| match *symbol {
        Symbol::Blank => None,
        Symbol::Number(number) => Some(number),
        Symbol::Letter(letter) => Some(1000 + usize::from(letter)),
    };
    let labels: Vec<_> = symbols.iter().map(label).collect();
    let joins = (0..labels.len())
        .filter(|&cell| [1, size].iter().any(|step| labels.get(cell + step) == Some(&labels[cell])))
        .count();
    let is_sparse = groups(&labels).iter().any(|(_, cells)| cells.len() > size + size / 2);
    // Cages are smaller than regions, so fewer of their cells touch.
    let share = if groups(&labels).len() > size { 5 } else { 2 };
    (!labels.contains(&None) && share * joins >= labels.len() && !is_sparse).then_some(labels)
}

pub fn read(text: &str, options: Options) -> Result<Parsed> {
    if text.len() > MOST_BYTES {
        return Err(Error::new(
            Reason::TooLarge,
            &["A plain grid may have 64 KiB, and this text has more."],
        ));
    }
    let mut parsed = of_grids(&find(text, options.size)?, options)?;
    parsed.note_prose(text);
    Ok(parsed)
}

/// One board, or two, with a symbol for each cell and nothing else.
pub fn read_word(word: &[u8], options: Options) -> Result<Parsed> {
    let row = Split::Characters.damaged_row(word).filter(|row| row.cells.len() == word.len());
    let stray = || {
        word.chunks(1)
            .find(|cell| Split::Characters.row(cell).is_none_or(|row| row.cells.is_empty()))
    };
    match row.filter(|row| row.damage.is_none()) {
        Some(row) => of_grids(
            &flat(&[row], options.size).ok_or_else(|| wrong_count(word.len(), options.size))?,
            options,
        ),
        None => Err(bad_cell(stray().unwrap_or_default())),
    }
}

/// A board that the classic reader has read, under options that it does not know.
pub fn reread(board: &Board, options: Options) -> Result<Parsed> {
    if options.alphabet.is_some_and(|own| own != Alphabet::FromOne) {
        return Err(Error::new(
            Reason::UnclearAlphabet,
            &["This layout can only be read with 1 as the lowest digit."],
        ));
    }
    read_word(board.as_ascii(), options)
}

/// An array that was cut short may have lost cells, and yet have a square number of them.
pub fn check_brackets(text: &[u8]) -> Result<()> {
    let is_cut = text.trim_ascii_start().starts_with(b"[")
        && scan::count(text, |byte| byte == b'[') > scan::count(text, |byte| byte == b']');
    if is_cut {
        Err(Error::new(
            Reason::DamagedJson,
            &["This array is cut short: its last bracket is missing."],
        ))
    } else {
        Ok(())
    }
}

/// Whether cells that touch make up the whole of an area.
fn is_connected(cells: &[usize], layout: Layout) -> bool {
    let (mut reached, mut place) = (alloc::vec![cells[0]], 0);
    while let Some(&cell) = reached.get(place) {
        for next in SIDES.iter().filter_map(|&(_, step)| layout.step(cell, step)) {
            reached.extend((cells.contains(&next) && !reached.contains(&next)).then_some(next));
        }
        place += 1;
    }
    reached.len() == cells.len()
}

/// Whether the outer cells are clues around a smaller grid, on all sides or on two.
fn has_ring(grids: &Grids) -> bool {
    let (size, layout) = (grids.size, Layout(grids.size));
    let number = |cell: usize| {
        if let Symbol::Number(number) = grids.cells[cell] {
            number
        } else {
            usize::from(grids.cells[cell] != Symbol::Blank) * 10
        }
    };
    let is_ring = |width: usize| {
        let (inner, last) = (size - width, size - 1);
        let corners = [0, last, last * size, last * size + last];
        let within = (0..layout.count()).filter(|cell| {
            (1..=inner).contains(&(cell / size)) && (1..=inner).contains(&(cell % size))
        });
        let is_faulty = |line: Vec<usize>| {
            (0..size).any(|place| {
                number(line[place]) > size
                    || number(line[place]) > 0
                        && line[..place].iter().any(|&cell| number(cell) == number(line[place]))
            })
        };
        // A prime size has no boxes, so it is far less likely meant.
        let is_odd = width == 2
            && layout.box_height() == 1
            && layout.row(0).iter().any(|&cell| number(cell) > 0);
        Layout(inner).box_height() > 1
            && corners[..width * width].iter().all(|&cell| number(cell) == 0)
            && within.into_iter().all(|cell| number(cell) <= inner)
            && (is_odd
                || [layout.row(0), layout.column(0)]
                    .into_iter()
                    .chain(
                        (width == 2)
                            .then(|| [layout.row(last), layout.column(last)])
                            .into_iter()
                            .flatten(),
                    )
                    .filter(|line| is_faulty(line.clone()))
                    .count()
                    > usize::from(layout.box_height() > 1))
    };
    !grids.lines.is_empty()
        && size > 4
        && size != 9
        && grids.cells.len() == layout.count()
        && (is_ring(2) || is_ring(1))
}

fn of_grids(grids: &Grids, options: Options) -> Result<Parsed> {
    let unclear = |words| Err(Error::new(Reason::UnclearLayout, &[words]));
    if options.size.is_none() && has_ring(grids) {
        return unclear(
            "This looks like a grid with clues around it, and a plain grid cannot say what they are.",
        );
    }
    let (size, mut parsed) = (grids.size, Parsed::new(Puzzle::new(grids.size)?));
    let (first, second) = grids.cells.split_at(size * size);
    let labels = pieces(if second.is_empty() { first } else { second }, size).unwrap_or_default();
    let areas = groups(&labels);
    let is_jigsaw = areas.len() == size
        && (!second.is_empty() || areas.iter().all(|(_, cells)| cells.len() == size));
    if is_jigsaw {
        parsed.set_pieces(&labels)?;
    }
    if !is_jigsaw && !second.is_empty() && !areas.is_empty() {
        let sums: Vec<_> = first
            .iter()
            .map(|symbol| if let Symbol::Number(sum) = symbol { *sum } else { 0 })
            .collect();
        let is_cage = |(_, cells): &(_, Vec<usize>)| {
            is_connected(cells, parsed.puzzle.layout()) && cells.iter().any(|&cell| sums[cell] > 0)
        };
        if !areas.iter().all(is_cage) {
            return unclear(
                "The second grid is neither a solution, nor jigsaw pieces, nor cages with their sums.",
            );
        }
        add_cages(&mut parsed, &areas, &sums)?;
    } else if !is_jigsaw || !second.is_empty() {
        read_digits(
            grids,
            if is_jigsaw { &grids.cells[..first.len()] } else { &grids.cells },
            options,
            &mut parsed,
        )?;
    }
    if !is_jigsaw {
        set_boxes(grids, options, &mut parsed.puzzle)?;
    }
    Ok(parsed)
}

/// The givens, and an attempt at them if there are more.
fn read_digits(
    grids: &Grids,
    symbols: &[Symbol],
    options: Options,
    parsed: &mut Parsed,
) -> Result<()> {
    let (size, count) = (grids.size, grids.size * grids.size);
    let alphabet = options.alphabet.map_or_else(|| Alphabet::of(&symbols[..count], size), Ok)?;
    let digits = alphabet.digits(symbols, size);
    let (givens, attempt) = digits.split_at(count);
    let line_of = |error: Error| match error.cell.and_then(|cell| grids.lines.get(cell / size)) {
        Some(&line) => error.at_line(line),
        None => error,
    };
    parsed.puzzle.check_digits("The grid", givens).map_err(line_of)?;
    let is_of_small_boards = size == 16
        && options.size.is_none()
        && symbols.len() == grids.cells.len()
        && digits.iter().all(|&digit| digit <= 4)
        && digits.iter().filter(|&&digit| digit > 0).count() > 2 * size;
    if is_of_small_boards && !grids.lines.is_empty() {
        return Err(Error::new(
            Reason::UnclearSize,
            &["This may be one 16×16 or sixteen 4×4 boards. Say so with the option `size`."],
        ));
    }
    parsed.puzzle.set_givens(givens)?;
    parsed.alphabet = Some(alphabet);
    if !grids.is_one_record
        && givens.iter().zip(attempt).any(|(&given, &digit)| given != 0 && given != digit)
    {
        return Err(Error::new(Reason::MultipleBoards, &["Expected one board, but found 2."]));
    }
    if attempt.is_empty() { Ok(()) } else { parsed.set_attempt(attempt) }
}

fn set_boxes(grids: &Grids, options: Options, puzzle: &mut Puzzle) -> Result<()> {
    let (size, layout) = (grids.size, puzzle.layout());
    let repeats = |height| {
        let mut seen = [0_u32; 25];
        let mut is_repeat = |region: usize, digit: u8| {
            let before = seen[region];
            seen[region] |= 1 << digit;
            seen[region] == before
        };
        layout
            .boxes(height)
            .iter()
            .flatten()
            .zip(puzzle.givens())
            .filter(|&(&region, &digit)| digit != 0 && is_repeat(region, digit))
            .count()
    };
    let usual = layout.box_height();
    let is_unclear = match (options.box_shape, grids.box_height, grids.box_width) {
        (Some((rows, columns)), ..) => return puzzle.set_box(rows, columns),
        (_, Some(rows), Some(columns)) => rows * columns != size,
        (_, None, None) => {
            repeats(usual) >= TELLING_REPEATS
                && (2..size).any(|height| size.is_multiple_of(height) && repeats(height) == 0)
        }
        _ => false,
    };
    if is_unclear {
        return Err(Error::new(
            Reason::UnclearBoxes,
            &["It is unclear what shape the boxes have. Say so with the option `box`."],
        ));
    }
    let rows = grids.box_height.or(grids.box_width.map(|columns| size / columns)).unwrap_or(usual);
    puzzle.set_box(rows, size / rows)
}
