//! Taking the comments and the markup off the lines of a plain grid, and writing out its empty cells.

use crate::text::{
    input::symbols::{self, fold, is_one_of},
    markup,
};
use alloc::vec::Vec;

/// Each line as ASCII, with no more than cells and what stands between them.
pub fn lines_of(text: &str) -> Vec<Vec<u8>> {
    let mut lines: Vec<_> = text.split('\n').map(bare_line).collect();
    fill_frames(&mut lines);
    lines
}

pub fn bare_line(text: &str) -> Vec<u8> {
    let mut line = Vec::with_capacity(text.len());
    text.chars().map(fold).for_each(|(byte, times)| line.resize(line.len() + times, byte));
    // `#12.#..3#` is a row, though it starts like a comment.
    if matches!(line.trim_ascii(), [b'#', inner @ .., b'#'] if inner.contains(&b'#') && inner[0] != b'#')
    {
        line.iter_mut().filter(|byte| **byte == b'#').for_each(|byte| *byte = b'|');
    }
    let starts_comment = |place: &usize| match &line[*place..] {
        // A spreadsheet's `#N/A` or `#REF!` is a damaged cell.
        [b'#', b'N', b'/', b'A', ..] => false,
        [b'#', b'A'..=b'Z', rest @ ..] => !rest.iter().take(5).any(|byte| b"!?".contains(byte)),
        [b'/', b'/', ..] => !line[..*place].ends_with(b":"),
        [b'#', ..] | [b'`', b'`', b'`', ..] => true,
        _ => false,
    };
    line.truncate((0..line.len()).find(starts_comment).unwrap_or(line.len()));
    // A table's cells then stand as in LaTeX.
    for place in 0..line.len() {
        if let [b'<', b'/', b't', b'd', b'>', rest @ ..] = &line[place..]
            && rest.trim_ascii_start().starts_with(b"<td")
        {
            line[place..place + 5].copy_from_slice(b"  &  ");
        }
    }
    markup::tags(&mut line);
    markup::latex(&mut line);
    unwrapped(&line).to_vec()
}

/// Without the code around an array, a label such as `- **Row 1:**`, or the stars of bold type.
fn unwrapped(line: &[u8]) -> &[u8] {
    let start = line.windows(2).position(|pair| pair == b"[[").unwrap_or(0);
    let end = line.windows(2).rposition(|pair| pair == b"]]").map_or(line.len(), |end| end + 2);
    let line = line.get(start..end).unwrap_or(line);
    let (label, cells) = line.split_at(line.iter().position(|&byte| byte == b':').unwrap_or(0));
    let mut words = label.split(|byte| !byte.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    if words.next().is_some_and(|word| is_one_of(word, markup::ROW_WORDS))
        && (1..3).contains(&symbols::digits(label))
    {
        return cells[1..].strip_prefix(b"** ").unwrap_or(&cells[1..]);
    }
    match line.trim_ascii() {
        // Stars may also be empty cells, but not around so many, nor joined to spaced ones.
        [b'*', b'*', inner @ .., b'*', b'*']
            if !inner.contains(&b'*')
                && (inner.len() > 25
                    || inner.get(1..3).is_some_and(|next| next.contains(&b' '))) =>
        {
            inner
        }
        _ => line,
    }
}

/// Where bars frame the boxes and no empty cell has a symbol, gives each a dot, if only one spacing fits.
fn fill_frames(lines: &mut [Vec<u8>]) -> Option<()> {
    let mut boxes: Vec<&mut [u8]> = Vec::new();
    let mut size = 0;
    for line in lines {
        let bare = line.trim_ascii();
        if matches!(bare, [b'|', .., b'|']) && !bare.iter().any(|byte| b"-=+".contains(byte)) {
            let (start, length) = (line.len() - line.trim_ascii_start().len(), bare.len());
            boxes.extend(line[start + 1..start + length - 1].split_mut(|&byte| byte == b'|'));
            size += 1;
        }
    }
    let (width, cells) = (boxes.first()?.len(), size * size / boxes.len());
    let is_plain = |byte: &u8| matches!(byte, b' ' | b'0'..=b'9' | b'A'..=b'P');
    let are_alike = boxes.iter().all(|own| {
        let has_zero = own.split(|&byte| byte == b' ').any(|word| word.starts_with(b"0"));
        own.len() == width && own.iter().all(is_plain) && !has_zero
    });
    (are_alike && cells > 1 && cells * boxes.len() == size * size).then_some(())?;
    // A number of two digits ends at its place.
    let fits = |&(first, step): &(usize, usize)| {
        let is_place = |place: usize| place >= first && (place - first).is_multiple_of(step);
        boxes.iter().all(|own| {
            (0..width).all(|place| {
                own[place] == b' '
                    || is_place(place)
                    || step > 2 && is_place(place + 1) && own.get(place + 1) > Some(&b' ')
            })
        })
    };
    // The last cell stands at the bar, or a space before it.
    let spacings = (2..10).map(|way| (way % 2, way / 2));
    let mut spacings = spacings
        .filter_map(|(margin, step)| {
            Some((width.checked_sub(margin + 1 + (cells - 1) * step)?, step))
        })
        .filter(|spacing| spacing.0 <= spacing.1 && fits(spacing));
    let (first, step) = spacings.next().filter(|_| spacings.next().is_none())?;
    for own in boxes {
        let places = own[first..].iter_mut().step_by(step).take(cells);
        places.filter(|byte| **byte == b' ').for_each(|byte| *byte = b'.');
    }
    Some(())
}
