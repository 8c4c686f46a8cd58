//! Finding square grids in lines of text, under each way in which cells may be written.

use super::alphabet::Symbol;
use crate::text::input::symbols::{self, is_bar, is_separator};
use crate::variant::{json::decimal, puzzle::LARGEST_SIZE};
use alloc::vec::Vec;

/// The cells of the smallest board.
pub const LEAST_CELLS: usize = 16;

/// How a line divides into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// At this sign, with empty cells between two of them.
    At(u8),
    Words,
    Characters,
    /// Only the words that are as long as a board, as in a record or a sentence.
    Boards,
}

pub const SPLITS: [Split; 8] = [
    Split::At(b','),
    Split::At(b';'),
    Split::At(b'\t'),
    Split::At(b'|'),
    Split::At(b'&'),
    Split::Words,
    Split::Characters,
    Split::Boards,
];

#[derive(Clone, Default)]
pub struct Row {
    /// From 1.
    pub line: usize,
    pub cells: Vec<Symbol>,
    /// How many cells stand before the first bar or gap within it.
    pub box_width: Option<usize>,
    /// Whether a rule or an empty line stands above it.
    pub is_set_off: bool,
    /// Its one field that is no cell, if it has one.
    pub damage: Option<Vec<u8>>,
}

impl Row {
    /// `None` for a second field that is no cell.
    fn push(&mut self, field: &[u8]) -> Option<()> {
        let cell = symbol(field);
        if cell.is_none() {
            self.damage.replace(field.trim_ascii().to_vec()).is_none().then_some(())?;
        }
        self.cells.push(cell.unwrap_or(Symbol::Blank));
        Some(())
    }
}

/// A whole number as programs write it: `12`, `12.`, `12.00` or `1.20e+01`.
fn number(field: &[u8]) -> Option<usize> {
    let (digits, places) = match field {
        [digits @ .., b'e' | b'E', b'+', b'0', power @ (b'0' | b'1')] => {
            (digits, usize::from(power - b'0'))
        }
        _ => (field, 0),
    };
    let point = digits.iter().position(|&byte| byte == b'.').unwrap_or(digits.len());
    let (whole, rest) = (&digits[..point], digits.get(point + 1..).unwrap_or_default());
    let (shifted, zeros) = rest.split_at_checked(places)?;
    let is_number = digits.len() == point && point < 4
        || matches!(whole, [_] | [b'1'..=b'9', _]) && zeros.iter().all(|&byte| byte == b'0');
    decimal(str::from_utf8(&[whole, shifted].concat()).ok().filter(|_| is_number)?)
}

fn symbol(field: &[u8]) -> Option<Symbol> {
    let field = symbols::unquote(field);
    match (field, number(field)) {
        (_, Some(number)) => Some(Symbol::Number(number)),
        ([b'*', b'*', bold @ .., b'*', b'*'], _) if bold.len() == 2 => symbol(bold),
        (&[letter], _) if letter.is_ascii_alphabetic() => Some(Symbol::Letter(letter)),
        ([b'?'] | [b'.', b'.'] | [b'-', b'-'] | [b'_', b'_'], _) => Some(Symbol::Blank),
        // What is left of the classic reader's cells are its blanks.
        _ => symbols::value(field)
            .filter(|value| !(b'1'..=b'9').contains(value))
            .map(|_| Symbol::Blank),
    }
}

/// Three small letters in a row, none of which is the blank x.
pub fn is_wordy(cells: &[Symbol]) -> bool {
    cells.windows(3).any(|three| {
        three.iter().all(|cell| matches!(cell, Symbol::Letter(b'a'..=b'w' | b'y' | b'z')))
    })
}

/// The dots that lead from a heading to its page, with the number at their end.
pub fn is_leader(word: &[u8]) -> bool {
    let number = word.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    word.len() > 8 && number <= 3 && word[..word.len() - number].iter().all(|&byte| byte == b'.')
}

impl Split {
    /// `None` if something in the line is no cell.
    pub fn row(self, line: &[u8]) -> Option<Row> {
        self.damaged_row(line).filter(|row| row.damage.is_none())
    }

    /// `None` if more than one thing in the line is no cell.
    pub fn damaged_row(self, line: &[u8]) -> Option<Row> {
        let mut row = Row::default();
        if let Self::At(sign) = self {
            line.contains(&sign).then_some(())?;
            let inner = match line.trim_ascii().strip_prefix(b"|") {
                Some(rest) if sign == b'|' => rest.strip_suffix(b"|")?,
                _ => line,
            };
            for field in inner.split(|&byte| byte == sign) {
                row.push(field)?;
            }
            return Some(row);
        }
        if self == Self::Boards {
            let is_in_markup = line.iter().any(|byte| b"<{".contains(byte));
            let words = line.split(|&byte| is_separator(byte) || byte == b'=' || byte == b'&');
            for word in words.filter(|word| {
                word.len() >= LEAST_CELLS
                    && !is_in_markup
                    && (word.len() == line.trim_ascii().len() || !is_leader(word))
            }) {
                let mut cells = Self::Characters.row(word).map(|row| row.cells).unwrap_or_default();
                let ends_sentence = word.len() < line.trim_ascii().len()
                    && word.iter().position(|&byte| byte == b'.')
                        == Some(word.len().isqrt().pow(2));
                cells.truncate(word.len() - usize::from(ends_sentence));
                let first_blank = cells.iter().position(|&cell| cell == Symbol::Blank);
                // A word, or digits that end in what may be a full stop.
                row.cells.extend(
                    if first_blank.map_or(is_wordy(&cells), |place| place + 1 == cells.len()) {
                        Vec::new()
                    } else {
                        cells
                    },
                );
            }
            return Some(row);
        }
        // A gap counts only once a cell follows it.
        let (mut gap, mut group) = (None, None);
        for piece in line.split_inclusive(|&byte| is_separator(byte)) {
            let (field, end) = piece.split_at(
                piece.len() - usize::from(piece.last().copied().is_some_and(is_separator)),
            );
            // Groups of characters are all as long, but for a row's label.
            if self == Self::Characters
                && !field.is_empty()
                && (field.len() > 2 || !row.cells.is_empty())
            {
                (*group.get_or_insert(field.len()) == field.len()).then_some(())?;
            }
            for cell in field.chunks(if self == Self::Words { field.len().max(1) } else { 1 }) {
                row.push(cell)?;
                row.box_width = gap;
            }
            if !row.cells.is_empty()
                && end.iter().any(|&byte| is_bar(byte) || self == Self::Characters)
            {
                gap = gap.or(Some(row.cells.len()));
            }
        }
        Some(row)
    }
}

/// A line with no digit, letter or lone dot: a rule between boxes, or a row of dashes for blanks.
fn may_be_rule(line: &[u8]) -> bool {
    let has = |signs: &[u8]| line.iter().any(|byte| signs.contains(byte));
    !line.iter().any(u8::is_ascii_alphanumeric)
        && (has(b"-=+")
            || !has(b".,;\t_*?") && line.iter().filter(|&&byte| byte == b'|').count() < 5)
}

/// The rows of a text. With `dashes_are_cells`, a line of dashes as long as the others is one.
pub fn rows(lines: &[Vec<u8>], split: Split, dashes_are_cells: bool) -> Vec<Row> {
    let width = lines
        .iter()
        .filter(|line| !may_be_rule(line))
        .filter_map(|line| split.row(line))
        .map(|row| row.cells.len())
        .max();
    let (mut rows, mut is_set_off) = (Vec::new(), false);
    for (place, line) in lines.iter().enumerate() {
        let is_row = |row: &Row| {
            if may_be_rule(line) {
                dashes_are_cells && Some(row.cells.len()) == width
            } else {
                !row.cells.is_empty()
            }
        };
        match split.row(line).filter(is_row) {
            Some(row) => rows.push(Row {
                line: place + 1,
                is_set_off: core::mem::take(&mut is_set_off),
                ..row
            }),
            None => is_set_off = true,
        }
    }
    rows
}

/// Whether the symbols count up, from 0, 1 or A.
pub fn are_labels(symbols: impl Iterator<Item = Symbol>) -> bool {
    let mut before = None;
    for symbol in symbols {
        match (before.replace(symbol), symbol) {
            (None, Symbol::Number(0 | 1) | Symbol::Letter(b'A' | b'a')) => {}
            (Some(Symbol::Number(last)), Symbol::Number(own)) if own == last + 1 => {}
            (Some(Symbol::Letter(last)), Symbol::Letter(own)) if own == last + 1 => {}
            _ => return false,
        }
    }
    true
}

/// Takes off a heading for each column and a label for each row, unless they could be cells.
pub fn strip_labels(rows: &mut Vec<Row>) {
    let [top, rest @ ..] = &rows[..] else { return };
    let Some(width) = rest.first().map(|row| row.cells.len()).filter(|_| rest.len() > 3) else {
        return;
    };
    let headings = top.cells.strip_prefix(&[Symbol::Blank]).unwrap_or(&top.cells);
    let labels = |rows: &[Row]| are_labels(rows.iter().map(|row| row.cells[0]));
    // A data frame counts its columns from 0. That is no row where empty cells have another symbol.
    let has = |symbol| rest.iter().any(|row| row.cells.contains(&symbol));
    let is_of_frame =
        top.cells[0] == Symbol::Number(0) && has(Symbol::Blank) && !has(Symbol::Number(0));
    if are_labels(headings.iter().copied())
        && (headings.len() + 1 == width && labels(rest)
            || headings.len() == width && (rest.len() == width || is_of_frame))
    {
        rows.remove(0);
    }
    if rows.len() + 1 == width && labels(rows) {
        for row in rows {
            row.cells.remove(0);
            row.box_width = None;
        }
    }
}

/// Takes off a spreadsheet's empty rows or last column, if the rest is a board and they cannot be part of it.
pub fn strip_margins(rows: &mut Vec<Row>) {
    let Some(width) = rows.first().map(|row| row.cells.len()) else { return };
    let has_boxes = |size: usize| (2..size).any(|side| size.is_multiple_of(side));
    let is_filled = |row: &Row| row.cells.iter().any(|&cell| cell != Symbol::Blank);
    let (first, last) = (rows.iter().position(is_filled), rows.iter().rposition(is_filled));
    let (Some(first), Some(last), count) = (first, last, rows.len()) else { return };
    if count + 1 == width && has_boxes(count) {
        if rows.iter().all(|row| row.cells.get(count..) == Some(&[Symbol::Blank])) {
            rows.iter_mut().for_each(|row| row.cells.truncate(count));
        }
    } else if count > width && count != 2 * width && has_boxes(width) {
        if last + 1 == count && first + width >= count {
            rows.drain(..count - width);
        } else if last < width && first == 0 || last + 1 == first + width {
            rows.drain(..first);
            rows.truncate(width);
        }
    }
}

/// One or two grids of one size, with the shape of the boxes if their frames show it.
pub struct Grids {
    pub size: usize,
    pub cells: Vec<Symbol>,
    pub box_height: Option<usize>,
    pub box_width: Option<usize>,
    /// The line of each row, where each has its own.
    pub lines: Vec<usize>,
    /// A second grid on the same line belongs to the first, whatever it holds.
    pub is_one_record: bool,
}

pub fn is_size(size: usize) -> bool {
    (4..=LARGEST_SIZE).contains(&size)
}

/// The longest run of rows of one length.
pub fn longest_run(rows: &[Row]) -> &[Row] {
    let runs = rows.chunk_by(|one, other| one.cells.len() == other.cells.len());
    runs.filter(|run| is_size(run[0].cells.len())).max_by_key(|run| run.len()).unwrap_or_default()
}

/// Rows of one length, as many or twice as many.
pub fn stacked(run: &[Row]) -> Option<Grids> {
    let size = run.first()?.cells.len();
    (run.len() == size || run.len() == 2 * size).then_some(())?;
    let is_side = |side: &usize| (2..size).contains(side) && size.is_multiple_of(*side);
    let box_height = (1..size).find(|&row| run[row].is_set_off).filter(is_side);
    Some(Grids {
        size,
        cells: run.iter().flat_map(|row| row.cells.iter().copied()).collect(),
        box_height: box_height
            .filter(|height| (1..size).all(|row| run[row].is_set_off == (row % height == 0))),
        box_width: run[0]
            .box_width
            .filter(is_side)
            .filter(|&width| run[..size].iter().all(|row| row.box_width == Some(width))),
        lines: run.iter().map(|row| row.line).collect(),
        is_one_record: false,
    })
}

/// The cells of one grid or two, in a single list.
pub fn flat(rows: &[Row], wanted: Option<usize>) -> Option<Grids> {
    let cells: Vec<_> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    let fits = |size: &usize| {
        wanted.is_none_or(|wanted| wanted == *size)
            && (size * size == cells.len() || 2 * size * size == cells.len())
    };
    let size = (4..=LARGEST_SIZE).find(fits)?;
    // Two lines are two boards, and never two halves of one.
    (rows.len() != 2 || cells.len() > size * size).then_some(())?;
    Some(Grids {
        size,
        cells,
        box_height: None,
        box_width: None,
        lines: Vec::new(),
        is_one_record: rows.len() == 1,
    })
}
