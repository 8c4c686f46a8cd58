//! What recognisers tell the assembler.

use super::{found::Found, role::Role};
use crate::{
    Cell, Digit,
    text::{
        error::ReadError,
        input::line::Line,
        rows::row::{Row, Shape},
    },
};

pub enum Event<'a> {
    /// Boards that stand whole in the line, whose columns or keys say what they are.
    Record(&'a [Found<'a>]),
    /// One board within JSON.
    Board(&'a Found<'a>),
    /// The names of a table's columns, and their delimiter.
    Header(&'a [&'a [u8]], u8),
    /// A line that holds no whole board and no array.
    Shape(Shape),
    BlankLine,
    Comment,
    /// 81 of one symbol: a rule across the page, or an empty board.
    Rule(u8),
    /// A row of an array or of an HTML table.
    Row(Row),
    /// An array opens or closes.
    Bracket,
    /// The next board has this role.
    Role(Role),
    /// Nothing that follows belongs with what came before.
    EndOfRecord,
    /// A record without its board.
    Lost(ReadError),
    /// The open record has a list of rules.
    Rules(ReadError),
    /// A value under the key of a solution that is nothing like one.
    Remnant(ReadError),
    /// What stands where a board should, but may be a remark.
    Doubt(ReadError),
    /// A move of a saved game, unless the line is damaged.
    Move(Option<(Cell, Option<Digit>)>),
}

pub type Emit<'e> = &'e mut dyn FnMut(&Line, Event);
