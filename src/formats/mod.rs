//! One puzzle in another program's notation, or in our JSON.

// Each imports only earlier ones.
pub(crate) mod notation;
mod parsed;

mod curve;
pub(crate) mod lz;
mod paint;
mod prose;

mod drawn;
mod sketch;

mod account;

pub(crate) mod fpuzzles;
mod ipuz;
pub(crate) mod killer;
mod ours;
mod scf;
mod solo;
mod sudokumaker;
mod sudokupad;

mod program;

mod link;
mod page_link;

pub use parsed::{Alphabet, Parsed, Reading};
pub(crate) use {
    account::says_only_classic, ours::read as read_ours, parsed::quoted_rule,
    program::read as read_json,
};

use crate::variant::error::Result;

/// `None` unless the text is a link, a game ID or a killer.
pub(crate) fn read_named(text: &str) -> Option<Result<Parsed>> {
    page_link::read(text)
        .or_else(|| link::read(text))
        .or_else(|| solo::read(text))
        .or_else(|| killer::read(text))
}
