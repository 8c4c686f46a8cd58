//! The JSON of other programs.

use super::{fpuzzles, ipuz, notation::Program, parsed::Parsed, sudokumaker, sudokupad};
use crate::variant::{
    error::Result,
    json::{Json, tape::Tape},
};

/// `None` unless the text is the JSON of one of them.
pub fn read(text: &str, is_shortened: bool) -> Option<Result<Parsed>> {
    let mut tape = Tape::default();
    tape.read(text.as_bytes(), is_shortened).ok()?;
    let root = tape.root(text.as_bytes())?;
    let json = &Json::of(root);
    Some(match Program::of(root)? {
        Program::Ipuz => ipuz::read(json),
        Program::Fpuzzles => fpuzzles::read(json),
        Program::SudokuMaker => sudokumaker::read(json),
        Program::SudokuPad => sudokupad::read(json),
    })
}
