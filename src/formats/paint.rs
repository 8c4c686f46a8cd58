//! The colours that other programs write. Anything else in their place is no colour.

use crate::variant::{drawings::Colour, json::Json};

/// SudokuPad sets its letters this much larger than it is told to.
pub const TEXT_GROWTH: i32 = 60;

const OPAQUE_FILLS: [Colour; 3] = [Colour::BLACK, Colour::WHITE, Colour([207, 207, 207, 255])];

const NAMED: [(&str, &str); 12] = [
    ("0", "000"),
    ("f", "fff"),
    ("black", "000"),
    ("white", "fff"),
    ("grey", "888"),
    ("gray", "888"),
    ("red", "f00"),
    ("green", "080"),
    ("blue", "00f"),
    ("yellow", "ff0"),
    ("orange", "fa0"),
    ("purple", "808"),
];

/// `None` for nothing, or for what is fully transparent. What cannot be read is grey, so that the
/// drawing is still seen.
pub fn colour(json: &Json) -> Option<Colour> {
    let mut text = json.shown().to_ascii_lowercase();
    // SudokuPad's shortened form leaves six bare digits, which were read as a number.
    while json.whole().is_some() && text.len() < 6 {
        text.insert(0, '0');
    }
    if matches!(text.trim_ascii(), "" | "none" | "transparent") {
        return None;
    }
    // In `color-mix(in oklab, #e16363, …)` the first colour is the setter's.
    let word = text.split('#').nth(1).unwrap_or(&text).split([' ', ',']).next()?;
    let digits = NAMED.iter().find(|(name, _)| *name == word).map_or(word, |own| own.1);
    let read = Colour::from_hex(digits);
    Some(read.unwrap_or(Colour([136, 136, 136, 255]))).filter(|colour| colour.0[3] > 0)
}

/// SudokuPad shows a fill at half strength, unless it has an opacity or is one of [`OPAQUE_FILLS`].
pub fn fill_colour(json: &Json) -> Option<Colour> {
    let has_opacity = [5, 9].contains(&json.shown().len());
    colour(json).map(|fill| {
        if has_opacity || OPAQUE_FILLS.contains(&fill) { fill } else { fill.with_opacity(128) }
    })
}
