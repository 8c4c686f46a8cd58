//! The third stage: what each line holds, as events.

mod arrays;
pub mod event;
pub mod found;
mod html;
mod list;
pub mod markup;
mod nesting;
pub mod one_line;
pub mod role;
pub mod saved;
mod sections;
mod spaced;
pub mod table;
pub mod text_field;

use crate::text::{
    error::Problem,
    input::{
        line::{Line, Signs},
        scan,
        split::Source,
        symbols,
    },
    rows::{
        classify,
        row::{Layout, Row, Shape},
    },
};
use alloc::vec::Vec;
use event::{Emit, Event};
use found::Found;
use table::{Joined, Unclosed};
use text_field::ReadLast;

/// Where the rules start in a link of our own page, which also spells its givens out.
pub const LINK_RULES: &str = "&rules=";

#[derive(Debug, Default)]
pub struct Recogniser {
    code: arrays::Code,
    html: html::Table,
    pub sections: sections::Sections,
    unclosed: Option<Unclosed>,
    /// The delimiter of the last header.
    header: Option<u8>,
    folded: Vec<u8>,
}

impl Recogniser {
    /// Without this, the text fields of records are not searched for grids.
    pub fn set_field_reader(&mut self, read_last: ReadLast) {
        self.code.read_last = Some(read_last);
    }

    pub fn read(&mut self, source: Source, emit: Emit) {
        if let Some(unclosed) = &mut self.unclosed {
            match unclosed.join(source.text) {
                Joined::Waiting => return,
                Joined::Closed(record) => return self.read_held(&record, true, emit),
                Joined::Abandoned(lines) => self.read_held(&lines, false, emit),
            }
        }
        let mut folded = core::mem::take(&mut self.folded);
        let line = Line::new(source, &mut folded);
        if line.has_odd_quotes && !self.code.is_structured(&line) {
            self.unclosed = Unclosed::start(source);
        }
        if self.unclosed.is_none() {
            self.read_parts(line, emit);
        }
        self.folded = folded;
    }

    pub fn finish(&mut self, emit: Emit) {
        if let Some(lines) = self.unclosed.take() {
            self.read_held(&lines, false, emit);
        }
        let mut folded = Vec::new();
        let end = Line::new(Source { number: usize::MAX, column: 0, text: "" }, &mut folded);
        self.html.end_row(&end, emit);
        self.code.finish(&end, emit);
    }

    /// Reads the lines as one record if they are one, and otherwise one by one.
    fn read_held(&mut self, held: &Unclosed, is_closed: bool, emit: Emit) {
        self.unclosed = None;
        let mut folded = Vec::new();
        let source = Source { number: held.number, column: 0, text: &held.text };
        if is_closed && self.read_with_text_fields(&Line::new(source, &mut folded), emit) {
            return;
        }
        for (text, number) in held.text.as_bytes().split(|&byte| byte == b'\n').zip(held.number..) {
            let text = str::from_utf8(text).unwrap_or_default();
            self.read_parts(Line::new(Source { number, column: 0, text }, &mut folded), emit);
        }
    }

    /// False unless the line is a record of a table.
    fn read_with_text_fields(&mut self, line: &Line, emit: Emit) -> bool {
        let fields = table::fields(line.bytes, &mut self.header.clone());
        let mut found = Vec::new();
        for field in &fields {
            match text_field::has_lines(field) {
                true => found.extend(text_field::find(
                    line,
                    symbols::unquote(field),
                    self.code.read_last,
                )),
                false => found.append(&mut one_line::find(line, field)),
            }
        }
        let has_plain_board = found.iter().any(|found| !found.is_in_text);
        let is_record =
            fields.len() > 1 && (has_plain_board || self.header.is_some() && !found.is_empty());
        if is_record {
            self.emit_record(line, &found, emit);
        }
        is_record
    }

    /// XML's empty elements and LaTeX's rows are read as if each had a line of its own.
    fn read_parts(&mut self, mut line: Line, emit: Emit) {
        if !line.may_have(const { Signs::of(b"[]{}<&") }) && !self.code.is_structured(&line) {
            return self.read_line(&line, emit);
        }
        if let Some(role) = self.sections.enter(line.bytes) {
            self.code.finish(&line, emit);
            return emit(&line, Event::Role(role));
        }
        if self.code.is_structured(&line) {
            self.code.read(&line, line.bytes, true, emit);
            return;
        }
        let mut rest = line.bytes;
        let end = match rest.trim_ascii_start() {
            [b'<', ..] if scan::contains(rest, "data=") => b"/>",
            _ if scan::contains(rest, "&") => b"\\\\",
            _ => b"\n\n",
        };
        loop {
            let length = scan::find(rest, end).map_or(rest.len(), |start| start + 2);
            (line.bytes, rest) = rest.split_at(length);
            self.read_line(&line, emit);
            if rest.trim_ascii().is_empty() {
                return;
            }
        }
    }

    fn read_line(&mut self, line: &Line, emit: Emit) {
        let text = line.bytes.trim_ascii();
        match *text {
            _ if self.sections.ignores(text) => return,
            // What a spreadsheet shows in place of a value: #N/A, #NUM!
            [b'#', b'A'..=b'Z', ..] if is_sheet_error(text) => {
                let holds_board = !one_line::find(line, text).is_empty();
                if !holds_board {
                    return emit(line, Event::Shape(Shape::Text));
                }
            }
            [b'#', ..] | [b'/', b'/', ..] if !markup::is_hash_frame(text) => {
                return emit(line, Event::Comment);
            }
            [symbol @ (b'-' | b'_' | b'*'), ..]
                if text.len() == 81 && text.iter().all(|&byte| byte == symbol) =>
            {
                return emit(line, Event::Rule(symbol));
            }
            _ => {}
        }
        if line.may_have(const { Signs::of(b"\\") })
            && text_field::has_lines(text)
            && self.read_with_text_fields(line, emit)
        {
            return;
        }
        let text = line.without_comment();
        let mut found = one_line::find(line, text);
        if found.is_empty() && text.len() < line.bytes.len() && symbols::cells(text) < 9 {
            // The "#" of "Puzzle #12: 53..7" starts no comment.
            found = one_line::find(line, line.bytes);
        }
        if line.may_have(const { Signs::of(b"&") }) && scan::contains(text, LINK_RULES) {
            found
                .iter_mut()
                .for_each(|own| own.board = Err(line.error_at(own.text, Problem::OtherRules)));
        }
        if found.iter().any(|found| found.board.is_ok()) {
            if found.len() == 1
                && text.len() > 2 * 81
                && let Some(partner) = spaced::find(line, text)
                && spaced::is_partner(&partner, &found[0])
            {
                let is_later = line.offset(partner.text) > line.offset(found[0].text);
                found.insert(usize::from(is_later), partner);
            }
            self.emit_record(line, &found, emit);
        } else if found.is_empty()
            && line.may_have(const { Signs::of(b"\0") })
            && scan::count(text, symbols::is_garbled) > 0
        {
            emit(line, Event::Shape(Shape::Text));
        } else if !(found.is_empty() && self.html.read(line, emit)) {
            if !line.may_have(markup::SIGNS) {
                return self.read_without_whole_board(line, line, &found, emit);
            }
            let mut stripped = line.whole().to_vec();
            let part = line.offset(line.bytes)..line.offset(line.bytes) + line.bytes.len();
            markup::strip(&mut stripped[part.clone()]);
            let mut bare = line.rewritten(&stripped);
            bare.bytes = &stripped[part];
            self.read_without_whole_board(line, &bare, &found, emit);
        }
    }

    fn read_without_whole_board(
        &mut self,
        line: &Line,
        bare: &Line,
        damaged: &[Found],
        emit: Emit,
    ) {
        let text = bare.without_comment();
        if damaged.is_empty() && self.code.read(bare, text, false, emit) {
            return;
        }
        // A damaged board's error wins over any board that the rest of its line might make.
        let takes_in_damage = |spaced: &Found| {
            let span = bare.offset(spaced.text)..bare.offset(spaced.text) + spaced.text.len();
            damaged
                .iter()
                .all(|found| span.contains(&line.offset(found.text)) || found.text.len() <= 81 / 2)
        };
        if let Some(spaced) = spaced::find(bare, text).filter(takes_in_damage) {
            return self.emit_record(bare, &[spaced], emit);
        }
        let cells = text.trim_ascii();
        let event = if cells.len() == 27 && symbols::all_cells(cells) {
            let band = Row::new(line.number(), Layout::Plain, cells.to_vec());
            Event::Shape(Shape::Row(Row { is_band: true, ..band }))
        } else if !damaged.is_empty() {
            return self.emit_record(line, damaged, emit);
        } else if let Some(event) = saved::simple_sudoku_move(text) {
            event
        } else {
            let shape = classify::read(bare, text);
            if let Shape::Text = shape
                && let Some((names, delimiter)) = table::header(line.bytes)
            {
                self.header = Some(delimiter);
                return emit(line, Event::Header(&names, delimiter));
            }
            match shape {
                Shape::Gap if line.bytes.trim_ascii().is_empty() => Event::BlankLine,
                shape => Event::Shape(shape),
            }
        };
        emit(line, event);
    }

    fn emit_record(&mut self, line: &Line, found: &[Found], emit: Emit) {
        self.html.end_row(line, emit);
        self.code.end_list(line, emit);
        emit(line, Event::Record(found));
    }
}

/// Whether the line starts with such as `#N/A` or `#REF!`.
fn is_sheet_error(text: &[u8]) -> bool {
    let word = scan::span(text, |byte| !b" ,;\t".contains(&byte)).0;
    word == b"#N/A"
        || word.len() < 9
            && matches!(word, [.., b'!' | b'?'])
            && !word.iter().any(u8::is_ascii_lowercase)
}
