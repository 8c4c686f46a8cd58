//! The last stage: events to boards, and boards to entries.

mod borders;
mod columns;
mod labels;
pub mod pairing;
mod runs;

use crate::text::{
    input::line::Line,
    recognise::{
        event::Event,
        one_line::{self, Found},
        role::Role,
    },
    rows::row::Shape,
};
use columns::Records;
use runs::Block;

#[derive(Debug, Default)]
pub struct Assembler {
    records: Records,
    pub block: Block,
    /// Whether bare numbers serve as titles in this text.
    has_numbered_titles: bool,
    pub link_without_board: Option<usize>,
}

impl Assembler {
    pub fn take(&mut self, line: &Line, event: Event) {
        match event {
            Event::Boards(found) => self.add_record(line, found),
            Event::Shape(shape) => self.add_shape(line, shape),
            Event::BlankLine => self.block.add_blank_line(),
            Event::ListedRow(row) => self.block.add_row(row),
            Event::Code => self.records.forget(),
            Event::Role(role) => self.block.start(role),
            Event::Brace => self.block.close_brace(),
        }
    }

    pub fn finish(&mut self) {
        self.block.end();
        self.block.entries.end_record();
    }

    fn add_record(&mut self, line: &Line, found: &[Found]) {
        let role = self.block.end();
        match found {
            [only] if role != Role::Unnamed => {
                self.block.entries.add(line.number, role, only.board)
            }
            _ => self.records.add(line, found, &mut self.block.entries),
        }
    }

    fn add_shape(&mut self, line: &Line, shape: Shape) {
        match shape {
            Shape::Gap => self.block.add_gap(),
            Shape::Row(row) if row.fault.is_none() && row.marks.len() == 9 => {
                self.records.forget();
                self.block.add_row(row);
            }
            Shape::Row(row)
                if !self.records.are_running
                    || matches!(row.marks.len(), 10 | 11) && row.fault.is_none() =>
            {
                self.block.add_row(row)
            }
            // Among records, each damaged line is a fault of its own.
            Shape::Row(row) => self.block.add_row(row.into_whole_board()),
            Shape::Number(row) if self.block.is_mid_grid() && !self.has_numbered_titles => {
                self.block.add_row(row)
            }
            shape => {
                self.has_numbered_titles |= matches!(shape, Shape::Number(_));
                self.read_text(line);
            }
        }
    }

    fn read_text(&mut self, line: &Line) {
        self.block.end();
        if let Some(error) = self.records.check_text(line) {
            self.block.entries.add(line.number, Role::Puzzle, Err(error));
        } else if one_line::is_link(line.bytes) {
            self.link_without_board.get_or_insert(line.number);
        }
    }
}
