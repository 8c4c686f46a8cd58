//! The third stage: what each line holds, as events.

mod arrays;
pub mod event;
pub mod one_line;
pub mod role;
mod sections;
mod spaced;

use crate::text::{
    input::{line::Line, symbols},
    rows::{classify, row::Shape},
};
use arrays::Lists;
use event::{Emit, Event};
use one_line::Found;
use sections::Section;

#[derive(Debug, Default)]
pub struct Recogniser {
    lists: Lists,
    section: Section,
}

impl Recogniser {
    pub fn read(&mut self, line: &Line, emit: Emit) {
        if let Some(role) = self.section.enter(line.bytes) {
            self.lists.close(emit);
            return emit(Event::Role(role));
        }
        if self.section == Section::Other {
            return;
        }
        if matches!(line.bytes.trim_ascii_start(), [b'#', ..] | [b'/', b'/', ..]) {
            return emit(Event::Shape(Shape::Gap));
        }
        let text = line.without_comment();
        let mut found = one_line::find(line, text);
        if found.is_empty() && text.len() < line.bytes.len() && symbols::cells(text) < 9 {
            // The "#" of "Puzzle #12: 53..7" starts no comment.
            found = one_line::find(line, line.bytes);
        }
        if found.iter().any(|found| found.board.is_ok()) {
            if found.len() == 1
                && text.len() > 2 * 81
                && let Some(partner) = spaced::find(line, text)
            {
                let is_later = line.offset(partner.text) > line.offset(found[0].text);
                found.insert(usize::from(is_later), partner);
            }
            self.emit_boards(emit, &found);
        } else if found.is_empty() && self.lists.read(line, text, emit) {
            emit(Event::Code);
        } else if let Some(spaced) = spaced::find(line, text) {
            self.emit_boards(emit, &[spaced]);
        } else if !found.is_empty() {
            self.emit_boards(emit, &found);
        } else {
            emit(match classify::read(line, text) {
                Shape::Gap if text.trim_ascii().is_empty() => Event::BlankLine,
                shape => Event::Shape(shape),
            });
        }
        if found.is_empty() && text.contains(&b'}') {
            emit(Event::Brace);
        }
    }

    fn emit_boards(&mut self, emit: Emit, found: &[Found]) {
        self.lists.close(emit);
        emit(Event::Boards(found));
    }

    pub fn finish(&mut self, emit: Emit) {
        self.lists.close(emit);
    }
}
