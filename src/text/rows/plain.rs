//! The general kind of row, in which each symbol is one cell however they are spaced.

use super::{
    fields::bad_field,
    row::{Layout, Row, Shape},
};
use crate::text::{
    error::{Problem, ReadError},
    input::{
        line::Line,
        scan,
        symbols::{self, is_bar, is_letter, is_separator},
    },
};
use alloc::{vec, vec::Vec};

/// Where the bars of a row stand: a bit for each cell that follows one.
const BETWEEN_BOXES: u32 = 1 << 3 | 1 << 6;
const BETWEEN_CELLS: u32 = 0x1fe;

/// With fewer cells than this and anything else, a line is a title.
const LEAST_CELLS: usize = 7;
/// With more cells than this, a line is a damaged board whatever words it has.
const MOST_CELLS_IN_PROSE: usize = 60;

#[derive(Default)]
struct Gathered {
    marks: Vec<u8>,
    bars: u32,
    /// How many marks are neither cells nor a label.
    strays: usize,
    fault: Option<ReadError>,
    label_fault: Option<ReadError>,
}

pub fn read(line: &Line, text: &[u8]) -> Shape {
    let tokens = scan::tokens(text, is_separator);
    let Some(gathered) = gather(line, text, &tokens) else { return Shape::Text };
    let Gathered { marks, strays, .. } = &gathered;
    let (cells, digits) = (symbols::cells(marks), symbols::digits(marks));
    if digits == 0 && scan::count(marks, is_letter) == 0 {
        // A border, unless it could be a row of blanks. Its grid settles that.
        let is_miscounted =
            matches!(cells, 8 | 10) && marks.iter().all(|mark| b".xX".contains(mark));
        let is_bulleted = cells == 10 && matches!(tokens[..], [[b'-' | b'*' | b'.'], _, ..]);
        if *strays > 0 || !(cells == 9 || is_miscounted || is_bulleted) {
            return Shape::Gap;
        }
    } else if cells < 3 * strays
        || (cells < LEAST_CELLS && cells < marks.len())
        || (cells != 9 && !text.contains(&b'|') && is_date_or_decimal(&tokens))
    {
        return Shape::Text;
    }
    let is_number = matches!(tokens[..], [[b'0'..=b'9', ..]])
        && cells < LEAST_CELLS
        && marks.len() <= digits + 1;
    let row = into_row(line, &tokens, gathered);
    if is_number { Shape::Number(row) } else { Shape::Row(row) }
}

/// The marks of a line, or `None` if it is prose.
fn gather(line: &Line, text: &[u8], tokens: &[&[u8]]) -> Option<Gathered> {
    let is_word =
        |token: &[u8]| token.windows(2).any(|pair| is_letter(pair[0]) && is_letter(pair[1]));
    let cells = symbols::cells(text);
    let mut found = Gathered::default();
    let mut earlier = &text[..0];
    for (place, &token) in tokens.iter().enumerate() {
        let marks = &found.marks;
        let after_bar = scan::count(line.between(earlier, token), is_bar) > 0;
        earlier = token;
        let is_remark =
            marks.len() == 9 && is_word(token) && is_letter(token[0]) && symbols::digits(marks) > 0;
        let repeats_label =
            marks.len() == 10 && after_bar && token == &marks[..1] && place + 1 == tokens.len();
        if is_remark || repeats_label {
            break;
        }
        if is_word(token) && cells <= MOST_CELLS_IN_PROSE {
            return None;
        }
        found.bars |= u32::from(after_bar) << marks.len().min(31);
        let mut kept = token;
        match *token {
            [letter] if place == 0 && is_letter(letter) => {
                found.label_fault = Some(line.bad_character(token))
            }
            // An item of a numbered list.
            [b'0'..=b'9', b'.'] if place == 0 && matches!(cells, 10..=12) => kept = &token[..1],
            _ if symbols::all_cells(token) => {}
            _ => {
                found.strays += token.len() - symbols::cells(token);
                found.fault.get_or_insert_with(|| line.bad_character(token));
            }
        }
        found.marks.extend_from_slice(kept);
    }

    // A frame whose sides are dots or stars.
    if let [side @ (b'.' | b'*'), a, b, c, left, d, e, f, right, g, h, i, end] = found.marks[..]
        && [left, right, end] == [side; 3]
    {
        (found.marks, found.bars) = (vec![a, b, c, d, e, f, g, h, i], BETWEEN_BOXES);
    }
    Some(found)
}

fn into_row(line: &Line, tokens: &[&[u8]], gathered: Gathered) -> Row {
    let Gathered { marks, bars, mut fault, label_fault, .. } = gathered;
    let layout = match bars >> marks.len().saturating_sub(9).min(31) & BETWEEN_CELLS {
        0 => Some(Layout::Plain),
        BETWEEN_BOXES => Some(Layout::Boxes),
        BETWEEN_CELLS => Some(Layout::Table),
        _ => None,
    };
    // A board on one line has had its turn as a record, so 81 cells here are badly grouped.
    if marks.len() == 81 || matches!(marks.len(), 9 | 10) && layout.is_none() {
        fault = fault.or(Some(Problem::UnevenGroups.on_line(line.number())));
    }
    if tokens.len() == 9 && marks.len() > 10 {
        fault = fault
            .or(tokens.iter().find(|token| token.len() > 1).map(|token| bad_field(line, token)));
    }
    // With a cell lost, the "-" and the "1" of a blank written as -1 would make up the count.
    if tokens.len() == 8 && tokens.contains(&&b"-1"[..]) {
        fault = fault.or(Some(Problem::RowLength { found: 8 }.on_line(line.number())));
    }
    Row {
        label_fault,
        ..Row::new(line.number(), layout.unwrap_or(Layout::Boxes), marks).with_fault(fault)
    }
}

/// Such as `7.2`, `25.12.2026`, `2026-12-25 09:30` or `7.1/1.2/1.2`: cell symbols, but no cells.
fn is_date_or_decimal(tokens: &[&[u8]]) -> bool {
    let is_numeric = |token: &&[u8]| {
        let mut parts =
            token.strip_suffix(b"Z").unwrap_or(token).split(|byte| b".-T".contains(byte));
        let is_short_number =
            |part: &[u8]| matches!(part.len(), 1..=4) && part.iter().all(u8::is_ascii_digit);
        parts.clone().count() <= 3 + usize::from(token.contains(&b'T'))
            && parts.all(is_short_number)
    };
    let is_bare_number = matches!(tokens, [only] if only.iter().all(u8::is_ascii_digit));
    tokens.len() <= 6 && !is_bare_number && tokens.iter().all(is_numeric)
}

/// Such as `2026-12-25` or `25.12.2026`, with anything after it.
pub fn is_date(token: &[u8]) -> bool {
    let is_shaped = |shape: &[u8]| {
        let fits = |(&byte, &wanted): (&u8, &u8)| {
            if wanted == b'0' { byte.is_ascii_digit() } else { byte == wanted }
        };
        matches!(token.get(shape.len()), None | Some(b'T' | b' '))
            && token.len() >= shape.len()
            && token.iter().zip(shape).all(fits)
    };
    is_shaped(b"0000-00-00") || is_shaped(b"00.00.0000")
}
