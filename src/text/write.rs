//! Writing a board out.

use crate::Board;
use alloc::string::String;

/// A form that [`format`](fn@format) writes and [`parse`](super::parse) reads back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// The flat form.
    #[default]
    Line,
    /// Nine lines of nine characters.
    Rows,
    /// A grid framed in ASCII.
    Boxed,
    /// Tab-separated, with empty fields as blanks, for spreadsheets.
    Tsv,
}

const BORDER: &str = "+-------+-------+-------+";

/// The board as text, with LF between lines and none at the end.
pub fn format(board: &Board, style: Style) -> String {
    let mut text = String::new();
    for (cell, &symbol) in board.as_ascii().iter().enumerate() {
        let before: &[&str] = match (style, cell % 9) {
            (Style::Boxed, _) if cell == 0 => &[BORDER, "\n| "],
            (Style::Boxed, _) if cell % 27 == 0 => &[" |\n", BORDER, "\n| "],
            (Style::Boxed, 0) => &[" |\n| "],
            (Style::Boxed, 3 | 6) => &[" | "],
            (Style::Boxed, _) => &[" "],
            (Style::Rows | Style::Tsv, 0) if cell > 0 => &["\n"],
            (Style::Tsv, 1..) => &["\t"],
            _ => &[],
        };
        before.iter().for_each(|piece| text += piece);
        if style != Style::Tsv || symbol != b'.' {
            text.push(char::from(symbol));
        }
    }
    if style == Style::Boxed { text + " |\n" + BORDER } else { text }
}
