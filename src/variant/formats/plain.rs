//! Plain grids of any size: givens, regions, or the givens or sums with a second grid below.

use super::{
    alphabet::{Alphabet, Symbol},
    killer::add_cages,
    locate::find,
    parsed::Parsed,
    shape::Grids,
};
use crate::Reason;
use crate::variant::{
    error::{Error, Result},
    layout::groups,
    puzzle::Puzzle,
};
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

/// Twice what two 25×25 grids take in the widest frames. Each way of reading is tried on the whole text.
const MOST_BYTES: usize = 1 << 16;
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
    let grids = find(text, options.size)?;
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
        add_cages(&mut parsed, &areas, &sums)?;
    } else if !is_jigsaw || !second.is_empty() {
        read_digits(
            &grids,
            if is_jigsaw { &grids.cells[..first.len()] } else { &grids.cells },
            options,
            &mut parsed,
        )?;
    }
    if !is_jigsaw {
        set_boxes(&grids, options, &mut parsed.puzzle)?;
    }
    parsed.note_prose(text);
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
    let line_of = |error: Error| Error {
        line: error.cell.and_then(|cell| grids.lines.get(cell / size).copied()),
        ..error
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
