//! Why a puzzle cannot be used, or a question has no answer.

use crate::Reason;
use alloc::{boxed::Box, string::String};
use core::{fmt, num::NonZeroU32};

/// A failure, with a message that names its cause and its place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The `code` of the matching `SudokuError` in JavaScript, such as `bad-puzzle`.
    pub code: &'static str,
    /// What is wrong.
    pub message: String,
    /// The cell at fault, from 0.
    pub cell: Option<usize>,
    /// The line of text at fault, from 1.
    pub line: Option<usize>,
    pub(crate) reason: Reason,
    pub(crate) field: Option<String>,
    pub(crate) address: Option<Box<str>>,
    pub(crate) column: Option<NonZeroU32>,
}

pub type Result<Value> = core::result::Result<Value, Error>;

/// Someone else's text, short enough for a message.
pub fn quoted(text: &str) -> String {
    quoted_up_to(text, 40)
}

pub fn quoted_up_to(text: &str, characters: usize) -> String {
    let end = text.char_indices().nth(characters).map_or(text.len(), |(place, _)| place);
    let (shown, rest) = text.split_at(end);
    ["\"", shown, if rest.is_empty() { "\"" } else { "…\"" }].concat()
}

impl Error {
    /// The cause, which is finer than `code`.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The field of the puzzle that is at fault, such as `rules[0].sum`.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }

    /// For a short link of SudokuPad: where a person can open the puzzle's text, to copy it.
    pub fn address(&self) -> Option<&str> {
        self.address.as_deref()
    }

    #[inline(never)]
    pub(crate) fn new(reason: Reason, message: &str) -> Self {
        Self {
            code: reason.code(),
            message: message.into(),
            cell: None,
            line: None,
            reason,
            field: None,
            address: None,
            column: None,
        }
    }

    /// The words follow the name of the field.
    #[inline(never)]
    pub(crate) fn in_field(field: &str, words: &str) -> Self {
        let error = Self::new(Reason::BadField, &[field, " ", words, "."].concat());
        Self { field: Some(field.into()), ..error }
    }

    /// The end of the message.
    fn place(&self) -> String {
        match (self.line, self.column) {
            (None, _) => ".".into(),
            (Some(line), None) => format!(" (line {line})."),
            (Some(line), Some(column)) => format!(" (line {line}, column {column})."),
        }
    }

    /// Says in the message that it is at this place, instead of any other.
    pub(crate) fn at(mut self, line: usize, column: Option<usize>) -> Self {
        let words = self.message.strip_suffix(&self.place()).or(self.message.strip_suffix('.'));
        self.message.truncate(words.unwrap_or(&self.message).len());
        self.line = Some(line);
        self.column = column.and_then(|column| NonZeroU32::new(column as u32));
        Self { message: self.message.clone() + &self.place(), ..self }
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        self.at(line, None)
    }

    /// Puts the name of what holds the field before it.
    pub(crate) fn within(self, holder: &str) -> Self {
        let field = self.field.map(|field| [holder, ".", &field].concat());
        Self { message: [holder, ".", &self.message].concat(), field, ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl core::error::Error for Error {}
