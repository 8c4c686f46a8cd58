//! Plain grids of any size: givens, regions, or the givens or sums with a second grid below.

use super::alphabet;
use crate::{
    Reason,
    formats::{Alphabet, Parsed, killer::add_cages},
    text::grids::grid::{Grid, value_of},
    variant::{
        error::{Error, Result},
        layout::{Layout, groups},
        puzzle::Puzzle,
    },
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

impl Options {
    /// Whether a plain 9×9 is a classic board.
    pub(crate) fn reads_classic(self) -> bool {
        let is_other_box =
            self.box_shape.is_some_and(|(rows, columns)| rows * columns == 9 && rows != 3);
        self.size.is_none_or(|size| size == 9)
            && self.alphabet.is_none_or(|own| own == Alphabet::FromOne)
            && !is_other_box
    }
}

/// With fewer repeats in the usual boxes, they are a player's mistakes and no sign of other boxes.
const TELLING_REPEATS: usize = 3;

/// Givens, or givens with their regions, or a killer's sums with its cages, or only regions.
pub fn read(grid: &Grid, labels: Option<&Grid>, options: Options) -> Result<Parsed> {
    let size = options.size.unwrap_or(grid.size);
    let fault = grid.fault_at(size).map(|fault| fault.at_size(size));
    let is_whole = grid.cells.len() == size * size;
    let labels_of =
        |grid: &Grid| grid.cells.iter().map(|&label| Some(label.into())).collect::<Vec<_>>();
    let labelled =
        labels.or(Some(grid).filter(|grid| grid.is_labels())).map(labels_of).unwrap_or_default();
    let areas = groups(&labelled);
    let is_jigsaw = areas.len() == size
        && (labels.is_some() || areas.iter().all(|(_, cells)| cells.len() == size));
    let has_givens = is_jigsaw == labels.is_some();
    if let Some(fault) = fault.filter(|_| has_givens || !is_whole) {
        return Err(fault);
    }

    let mut parsed = Parsed::new(Puzzle::new(size)?);
    if has_givens {
        let alphabet = options.alphabet.map_or_else(|| alphabet::of(&grid.cells, size), Ok)?;
        let givens = alphabet::digits(alphabet, &grid.cells, size);
        parsed.puzzle.check_digits("The grid", &givens)?;
        parsed.puzzle.set_givens(&givens)?;
        parsed.alphabet = Some(alphabet);
    } else if !is_jigsaw {
        let sums: Vec<_> = grid.cells.iter().map(|&symbol| value_of(symbol)).collect();
        let is_cage = |(_, cells): &(_, Vec<usize>)| {
            Layout(size).patch(cells[0], cells).len() == cells.len()
                && cells.iter().any(|&cell| sums[cell] > 0)
        };
        if !areas.iter().all(is_cage) {
            let words = "The second grid is neither a solution, nor jigsaw pieces, nor cages with their sums.";
            return Err(Error::new(Reason::UnclearLayout, words));
        }
        add_cages(&mut parsed, &areas, &sums)?;
    }
    if is_jigsaw {
        parsed.set_pieces(&labelled)?
    } else {
        set_boxes(grid, options, &mut parsed.puzzle)?
    }
    Ok(parsed)
}

fn set_boxes(grid: &Grid, options: Options, puzzle: &mut Puzzle) -> Result<()> {
    let (size, layout) = (grid.size, puzzle.layout());
    let (height, width) = (grid.frame.0.map(usize::from), grid.frame.1.map(usize::from));
    let repeats = |height| {
        let placed = layout.boxes(height).into_iter().flatten().zip(puzzle.givens());
        let mut seen = [[0_usize; 26]; 25];
        placed.for_each(|(region, &digit)| seen[region][usize::from(digit)] += 1);
        seen.iter()
            .flat_map(|counts| &counts[1..])
            .map(|count| count.saturating_sub(1))
            .sum::<usize>()
    };
    let usual = layout.box_height();
    let is_unclear = match (options.box_shape, height, width) {
        (Some((rows, columns)), ..) => return puzzle.set_box(rows, columns),
        (_, Some(rows), Some(columns)) => rows * columns != size,
        (_, None, None) => {
            repeats(usual) >= TELLING_REPEATS
                && (2..size).any(|height| size.is_multiple_of(height) && repeats(height) == 0)
        }
        _ => false,
    };
    if is_unclear {
        let words = "It is unclear what shape the boxes have. Say so with the option `box`.";
        return Err(Error::new(Reason::UnclearBoxes, words));
    }
    let rows = height.or(width.map(|columns| size / columns)).unwrap_or(usual);
    puzzle.set_box(rows, size / rows)
}
