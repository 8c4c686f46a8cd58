//! What the parser finds, in the order of the text.

use super::{
    grid::{Grid, Span},
    row::Row,
};
use alloc::vec::Vec;

pub enum Event<'a> {
    /// A grid in rows or in an array.
    Grid(Grid),
    /// The boards that one line spells out, and the text before the first.
    Boards(&'a [u8], Vec<Grid>),
    /// A row that is part of no grid. It may be a remark, or this damaged board.
    Scrap(&'a Row, Grid),
    /// The words before an array on its line.
    Title(&'a [u8]),
    /// A line with no grid, folded to ASCII.
    Words(&'a [u8], &'a Span),
}

pub type Sink<'a> = &'a mut dyn FnMut(Event);
