//! What recognisers tell the assembler.

use super::{one_line::Found, role::Role};
use crate::text::rows::row::{Row, Shape};

pub enum Event<'a> {
    /// Boards that stand whole in the line.
    Boards(&'a [Found<'a>]),
    /// A line that holds no whole board and no array.
    Shape(Shape),
    BlankLine,
    /// The innermost list of an array.
    ListedRow(Row),
    /// The line is part of an array.
    Code,
    /// The next board has this role.
    Role(Role),
    /// A `}`, which may end a record.
    Brace,
}

pub type Emit<'e> = &'e mut dyn FnMut(Event);
