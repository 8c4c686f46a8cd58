//! Rows whose bars give each cell its place, so that an empty cell needs no symbol.

use super::{
    fields,
    row::{Layout, Row},
};
use crate::text::input::{
    line::Line,
    scan,
    symbols::{UNWRITTEN, digits, is_bar},
};
use alloc::{vec, vec::Vec};

pub fn read(line: &Line, text: &[u8]) -> Option<Row> {
    let segments = scan::split(text, &mut is_bar);
    let [left, inner @ .., right] = &segments[..] else { return None };
    // Double bars leave segments of no width.
    let wide: Vec<&[u8]> = inner.iter().copied().filter(|segment| !segment.is_empty()).collect();
    let label = left.trim_ascii();
    let is_enclosed = label.len() <= 1 && [&[][..], label].contains(&right.trim_ascii())
        // LaTeX's sudoku package ends each row with a dot.
        || label.is_empty() && right.trim_ascii() == b"." && inner.len() == 9;
    let labelled = |cells: &[&[u8]]| {
        let fields = [&[label][..label.len()], cells].concat();
        fields::of_fields(line, Layout::Table, &fields)
    };

    // A short row between outer bars must not pass for one with its outer cells empty.
    let lacks_outer_bars = !(left.is_empty() && right.is_empty() && text.contains(&b' '));
    match (inner.len(), wide.len()) {
        (9 | 10, _) if is_enclosed => labelled(inner),
        (_, 9 | 10) if is_enclosed => labelled(&wide),
        (7, _) if lacks_outer_bars => {
            fields::of_fields(line, Layout::OpenTable, &segments).filter(|row| row.fault.is_none())
        }
        (_, 3) if is_enclosed && wide.iter().all(|segment| segment.len() == wide[0].len()) => {
            boxes(line, label, [wide[0], wide[1], wide[2]], true)
        }
        (1, 1) => {
            // Without outer bars, editors may have trimmed the spaces at either end.
            let width = wide[0].len();
            let spaces = vec![b' '; width];
            let (left, right) = ([&spaces, *left].concat(), [*right, &spaces].concat());
            let ((indent, left), (right, rest)) =
                (left.split_at(left.len() - width), right.split_at(width));
            let fits = indent.trim_ascii().is_empty() && rest.trim_ascii().is_empty();
            fits.then(|| boxes(line, b"", [left, wide[0], right], false))?
        }
        _ => None,
    }
}

/// Three boxes of one width that hold only digits and spaces.
fn boxes(line: &Line, label: &[u8], boxes: [&[u8]; 3], is_enclosed: bool) -> Option<Row> {
    let cells = [three_cells(boxes[0])?, three_cells(boxes[1])?, three_cells(boxes[2])?];
    let row = Row::new(line.number(), Layout::Boxes, [label, cells.as_flattened()].concat());
    let label_fault =
        matches!(label, [mark] if !mark.is_ascii_digit()).then(|| line.bad_character(label));
    let box_width = row.marks.contains(&UNWRITTEN).then_some((boxes[0].len(), is_enclosed));
    Some(Row { box_width, label_fault, ..row })
}

/// The cells of a box, if all the evenly spaced places that take in its digits agree on them.
fn three_cells(text: &[u8]) -> Option<[u8; 3]> {
    if !(3..14).contains(&text.len()) || !text.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' '))
    {
        return None;
    }
    let step = (text.len() + 1) / 3;
    let spread = (0..text.len() - 2 * step)
        .map(|start| [text[start], text[start + step], text[start + 2 * step]]);
    let padded = (text.len() == 5).then(|| [text[1], text[2], text[3]]);
    let mut readings = spread.chain(padded).filter(|cells| digits(cells) == digits(text));
    let first = readings.next()?;
    readings.all(|other| other == first).then_some(first)
}
