//! The least board among those that are the same puzzle in disguise.
//!
//! The result is found row by row. Only the arrangements that tie for the least rows so far go on
//! to the next row. Digits are labelled in the order in which they appear. Columns that have been
//! empty so far are interchangeable, or "loose", so their order waits until a digit needs it.

use super::PuzzleError;
use crate::{Board, verdict};
use alloc::{vec, vec::Vec};

/// The least equivalent board, read row by row with an empty cell below 1: the "minlex" form.
///
/// Two boards are equivalent if relabelling digits, transposing, and reordering bands, stacks and
/// the lines within them turns one into the other. A board with a duplicate is
/// [`PuzzleError::Unsolvable`].
///
/// ```
/// use valid_sudoku::{Board, solve::canonical};
///
/// let board: Board = format!("{:.<81}", "7..4").parse()?;
/// assert_eq!(canonical(&board)?.to_string(), format!("{:.>81}", "1..2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn canonical(board: &Board) -> Result<Board, PuzzleError> {
    if !verdict(board.as_ascii()).is_valid() {
        return Err(PuzzleError::Unsolvable);
    }
    let digit = |row: usize, column: usize| board.as_ascii()[row * 9 + column].saturating_sub(b'0');
    let upright = core::array::from_fn(|row| Row::new(|column| digit(row, column)));
    let transposed = core::array::from_fn(|column| Row::new(|row| digit(row, column)));
    let views: [[Row; 9]; 2] = [upright, transposed];

    let mut marks = [0; 81];
    let mut ties = vec![Arrangement::new(false), Arrangement::new(true)];
    let mut next = NextRow { least: [UNKNOWN; 9], ties: Vec::new() };
    for marks in marks.chunks_exact_mut(9) {
        for so_far in &ties {
            next.try_rows(so_far, &views[usize::from(so_far.is_transposed)]);
        }
        marks.copy_from_slice(&next.least.map(|label| b'0' + label));
        core::mem::swap(&mut ties, &mut next.ties);
        next.least = [UNKNOWN; 9];
    }
    Ok(Board::from_marks(&marks))
}

struct Row {
    /// 0 is an empty cell.
    digits: [u8; 9],
    /// A bit for each column with a digit.
    filled: u16,
}

impl Row {
    fn new(digit: impl Fn(usize) -> u8) -> Self {
        let digits: [u8; 9] = core::array::from_fn(digit);
        let filled = digits.iter().rfold(0, |bits, &digit| bits << 1 | u16::from(digit != 0));
        Self { digits, filled }
    }
}

/// The bits of the band or stack that a line belongs to.
const fn trio(line: usize) -> u16 {
    const TRIOS: [u16; 9] = [0o7, 0o7, 0o7, 0o70, 0o70, 0o70, 0o700, 0o700, 0o700];
    TRIOS[line]
}

/// Removes the lowest bit of a set that is not empty, and returns its number.
const fn take_lowest(bits: &mut u16) -> usize {
    let lowest = bits.trailing_zeros() as usize;
    *bits &= *bits - 1;
    lowest
}

/// The choices that led to the first rows of a result.
#[derive(Clone, Copy, Default)]
struct Arrangement {
    is_transposed: bool,
    /// A bit for each of the board's rows that has been written, and for those left in its band.
    used_rows: u16,
    rest_of_band: u16,
    /// The board's column at each place.
    columns: [u8; 9],
    /// A bit for each column with a digit in a finished row. These can no longer move.
    fixed_columns: u16,
    /// The label of each digit, or 0 until it appears.
    labels: [u8; 10],
    last_label: u8,
}

impl Arrangement {
    fn new(is_transposed: bool) -> Self {
        Self { is_transposed, columns: [0, 1, 2, 3, 4, 5, 6, 7, 8], ..Self::default() }
    }

    fn column(&self, place: usize) -> usize {
        usize::from(self.columns[place])
    }

    fn is_loose(&self, place: usize) -> bool {
        self.fixed_columns >> self.column(place) & 1 == 0
    }

    fn is_in_loose_stack(&self, place: usize) -> bool {
        self.fixed_columns & trio(self.column(place)) == 0
    }

    /// The places whose column is worth trying at this loose one, a bit for each. Where a loose
    /// stack starts, they lie in the loose stacks that have the fewest digits in the row.
    fn rivals(&self, place: usize, row: &Row) -> u16 {
        if !place.is_multiple_of(3) || !self.is_in_loose_stack(place) {
            return self.rivals_in_stack(place, row);
        }
        let (mut rivals, mut fewest) = (0, u32::MAX);
        for stack in (place..9).step_by(3).take_while(|&stack| self.is_in_loose_stack(stack)) {
            let digits = (row.filled & trio(self.column(stack))).count_ones();
            if digits < fewest {
                (rivals, fewest) = (0, digits);
            }
            if digits == fewest {
                rivals |= self.rivals_in_stack(stack, row);
            }
            // Empty stacks stay loose, so one stands for all.
            if digits == 0 {
                break;
            }
        }
        rivals
    }

    /// One loose column that is empty in the row, or else all the loose ones.
    fn rivals_in_stack(&self, start: usize, row: &Row) -> u16 {
        let mut rivals = 0;
        for place in (start..start / 3 * 3 + 3).take_while(|&place| self.is_loose(place)) {
            if row.digits[self.column(place)] == 0 {
                return 1 << place;
            }
            rivals |= 1 << place;
        }
        rivals
    }

    /// Brings the column at `from` to `place`, with its stack if that is another one.
    fn bring(&mut self, from: usize, place: usize) {
        let stack = from / 3 * 3;
        if stack > place {
            (0..3).for_each(|offset| self.columns.swap(place + offset, stack + offset));
            self.columns.swap(place, place + from - stack);
        } else {
            self.columns.swap(place, from);
        }
    }

    fn label(&mut self, digit: u8) -> u8 {
        let label = &mut self.labels[usize::from(digit)];
        let is_new = u8::from(*label == 0) & u8::from(digit != 0);
        self.last_label += is_new;
        *label += is_new * self.last_label;
        *label
    }
}

/// Greater than every label.
const UNKNOWN: u8 = 10;

/// The least next row so far, and the arrangements that give it.
struct NextRow {
    least: [u8; 9],
    ties: Vec<Arrangement>,
}

impl NextRow {
    /// Tries each row that may come next: the rest of the band, or else any unused one.
    fn try_rows(&mut self, so_far: &Arrangement, rows: &[Row; 9]) {
        let unused = 0x1ff & !so_far.used_rows;
        let mut options = if so_far.rest_of_band == 0 { unused } else { so_far.rest_of_band };
        let mut bands_with_empty_row = 0;
        while options != 0 {
            let row = take_lowest(&mut options);
            // The empty rows of a band are interchangeable, so one stands for all.
            if rows[row].filled == 0 {
                if bands_with_empty_row & trio(row) != 0 {
                    continue;
                }
                bands_with_empty_row |= trio(row);
            }
            let mut next = *so_far;
            next.used_rows |= 1 << row;
            next.rest_of_band = trio(row) & !next.used_rows;
            self.write_from(0, &rows[row], &mut next);
        }
    }

    /// Writes the row from this place on, in every order of its loose columns that may be least.
    fn write_from(&mut self, start: usize, row: &Row, so_far: &mut Arrangement) {
        for place in start..9 {
            if so_far.is_loose(place) {
                let mut rivals = so_far.rivals(place, row);
                let first = take_lowest(&mut rivals);
                while rivals != 0 {
                    let mut other = *so_far;
                    other.bring(take_lowest(&mut rivals), place);
                    if self.write(place, row, &mut other) {
                        self.write_from(place + 1, row, &mut other);
                    }
                }
                so_far.bring(first, place);
            }
            if !self.write(place, row, so_far) {
                return;
            }
        }
        so_far.fixed_columns |= row.filled;
        self.ties.push(*so_far);
    }

    /// Writes one cell of an arrangement that ties up to here. False if that makes it greater.
    #[inline(always)]
    fn write(&mut self, place: usize, row: &Row, so_far: &mut Arrangement) -> bool {
        let label = so_far.label(row.digits[so_far.column(place)]);
        if label < self.least[place] {
            self.least[place] = label;
            if let Some(following) = self.least.get_mut(place + 1) {
                *following = UNKNOWN;
            }
            self.ties.clear();
        }
        label == self.least[place]
    }
}
