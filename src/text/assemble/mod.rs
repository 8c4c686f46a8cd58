//! The last stage: events to boards, and boards to entries.

mod borders;
mod columns;
mod keys;
mod labels;
mod ledger;
mod list;
pub mod pairing;
mod runs;
mod step;

use crate::{
    Board,
    text::{
        error::{Problem, ReadError},
        input::{
            line::{Line, Signs},
            scan, symbols,
        },
        recognise::{event::Event, found::Found, one_line, role::Role},
        rows::row::{Row, Shape},
    },
};
use alloc::{string::String, vec::Vec};
use borders::BLANK_LINE;
use columns::Columns;
use ledger::{Ledger, add_layers};
use list::Suspicion;
use pairing::Entry;
use runs::Run;

/// The shortest run of letters and digits in a link that could be a packed board.
const SHORTEST_PACKING: usize = 16;

/// A line of words that gave no entry, such as a heading.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Its number, from 1.
    pub line: usize,
    /// The line as it was written.
    pub text: String,
}

#[derive(Debug, Default)]
pub struct Assembler {
    run: Run,
    ledger: Ledger,
    /// Whether bare numbers serve as titles in this text, and whether lines such as `I024` do.
    has_numbered_titles: bool,
    has_lettered_titles: bool,
    /// Whether there has been anything but records.
    has_prose: bool,
    /// The line and symbol of a rule that is an empty board if records follow.
    rule: Option<(usize, u8)>,
    /// The line of a link that may hold a board, and whether it plainly holds something.
    link: Option<(usize, bool)>,
    /// Whether words have come since the last grid.
    is_interrupted: bool,
    /// `None` unless they are wanted.
    pub skipped: Option<Vec<Skipped>>,
}

impl Assembler {
    pub fn take(&mut self, line: &Line, event: Event) {
        if self.rule.is_some() && !matches!(event, Event::BlankLine) {
            self.settle_rule(&event);
        }
        match event {
            Event::BlankLine => self.run.add_gap(BLANK_LINE),
            Event::Comment | Event::Bracket => self.run.add_gap(1),
            Event::Shape(shape) => self.add_shape(line, shape),
            Event::Row(row) => self.add_row(row),
            Event::Rule(symbol) => self.add_rule(line.number(), symbol),
            event => {
                self.run.end(&mut self.ledger);
                self.take_between_grids(line, event);
            }
        }
    }

    fn take_between_grids(&mut self, line: &Line, event: Event) {
        let ledger = &mut self.ledger;
        let has_line_ends = line.may_have(const { Signs::of(b"\n") });
        ledger.pairing.reach = line.number()
            + if has_line_ends { scan::count(line.bytes, |byte| byte == b'\n') } else { 0 };
        match event {
            Event::Remnant(error) => ledger.pairing.open.remnant = Some(error),
            Event::Rules(error) => ledger.pairing.open.rules = Some(error),
            Event::Record(found) => self.add_record(line, found),
            Event::Board(found) => {
                ledger.is_after_grid = false;
                ledger.add(line.number(), found);
            }
            Event::Header(names, delimiter) => {
                let columns = Columns::from_header(names, delimiter);
                // "ERROR,could not generate puzzle" names no column.
                if columns.is_table() || !ledger.list.is_running() {
                    ledger.columns = columns;
                    if ledger.columns.is_table() {
                        return;
                    }
                }
                self.add_text(line, false);
            }
            Event::Role(role) => ledger.role = role,
            Event::EndOfRecord => {
                ledger.role = Role::Unnamed;
                ledger.pairing.end_record();
            }
            Event::Lost(error) => ledger.add_fault(line.number(), error),
            Event::Doubt(error) if ledger.list.doubt(error, &ledger.pairing) => {
                ledger.add_fault(line.number(), error)
            }
            Event::Move(step) if ledger.is_after_grid && !self.has_lettered_titles => {
                ledger.pairing.play(line.number(), step.filter(|_| !self.is_interrupted));
            }
            Event::Move(_) => {
                self.has_lettered_titles = true;
                self.add_text(line, false);
            }
            _ => {}
        }
    }

    pub fn finish(&mut self) {
        self.settle_rule(&Event::Record(&[]));
        self.run.end(&mut self.ledger);
        self.ledger.pairing.end_record();
        self.ledger.end_list();
    }

    pub fn hold_place(&mut self, line: usize, is_grid: bool) {
        self.settle_rule(&Event::EndOfRecord);
        self.run.end(&mut self.ledger);
        let ledger = &mut self.ledger;
        (ledger.role, ledger.is_after_grid) = (Role::Unnamed, false);
        ledger.pairing.end_record();
        if is_grid {
            ledger.end_list();
        }
        ledger.pairing.open.is_placeholder = true;
        ledger.add_fault(line, Problem::MissingBoard.on_line(line));
        ledger.pairing.end_record();
        if !is_grid {
            ledger.list.add_record(&mut ledger.pairing);
        }
    }

    /// Enters a fault of the whole text.
    pub fn refuse(&mut self, error: ReadError) {
        self.ledger.pairing.insert(0, error);
    }

    /// The entries that are sure.
    pub fn take_entries(&mut self) -> Vec<Result<Entry, ReadError>> {
        if self.ledger.list.has_doubts() {
            Vec::new()
        } else {
            core::mem::take(&mut self.ledger.pairing.ready)
        }
    }

    pub fn pairing(&mut self) -> &mut pairing::Pairing {
        &mut self.ledger.pairing
    }

    /// Why a text gave no entry.
    pub fn why_empty(&self) -> ReadError {
        match self.link {
            Some((line, _)) => Problem::PackedLink.on_line(line),
            None => Problem::NoBoard.into(),
        }
    }

    fn add_record(&mut self, line: &Line, found: &[Found]) {
        let (ledger, number) = (&mut self.ledger, line.number());
        let [first, ..] = found else { return self.add_text(line, false) };
        ledger.is_after_grid = false;
        ledger.list.learn(line, first.text);
        if found.len() == 1 && ledger.role > Role::Unnamed {
            ledger.add(number, first);
        } else if keys::applies(line, found) {
            let mut earlier = &line.bytes[..0];
            for found in found {
                if keys::ends_record(line.between(earlier, found.text)) {
                    ledger.pairing.end_record();
                }
                ledger.role = keys::lead(line, found).map_or(Role::Unnamed, Role::named);
                ledger.add(number, found);
                earlier = found.text;
            }
            if keys::ends_record(line.after(earlier)) {
                ledger.pairing.end_record();
            }
            ledger.columns = Columns::default();
        } else {
            let pairing = &mut ledger.pairing;
            pairing.end_record();
            let unused = ledger
                .columns
                .add(line, found, &mut |role, found| add_layers(pairing, number, role, found));
            if let Some(field) = unused {
                pairing.open.promises_solutions = true;
                pairing.open.remnant = one_line::remnant(line, field);
            }
            pairing.end_record();
            ledger.list.add_record(pairing);
        }
        ledger.role = Role::Unnamed;
    }

    fn add_shape(&mut self, line: &Line, shape: Shape) {
        match shape {
            Shape::TableRule => self.run.add_table_rule(),
            Shape::Gap => self.add_text(line, true),
            Shape::Row(mut row) => {
                if let Some(error) = row.fault.and_then(|_| list::cut_after_hash(line)) {
                    self.run.end(&mut self.ledger);
                    return self.ledger.add_fault(line.number(), error);
                }
                let could_start_grid = row.is_pencilled
                    || row.is_band
                    || row.fault.is_none() && matches!(row.marks.len(), 9..=11);
                // Among records, each damaged line is a fault of its own.
                row.is_whole_board |=
                    self.ledger.list.is_running() && self.run.is_empty() && !could_start_grid;
                if row.is_whole_board {
                    self.ledger.list.learn(line, line.bytes);
                }
                self.add_row(row);
            }
            Shape::Number(row) if self.run.is_mid_grid() && !self.has_numbered_titles => {
                self.add_row(row)
            }
            Shape::Number(row) => {
                self.has_numbered_titles = true;
                self.run.end(&mut self.ledger);
                if self.ledger.list.counts_on(&row.marks) {
                    self.skip(line)
                } else {
                    self.add_text(line, false)
                }
            }
            Shape::Text => self.add_text(line, false),
        }
    }

    fn add_row(&mut self, row: Row) {
        self.is_interrupted = false;
        if row.is_whole_board {
            self.run.end(&mut self.ledger);
            self.ledger.add_grid(core::slice::from_ref(&row), labels::whole_board(&row));
        } else {
            self.has_prose = true;
            self.run.add_row(row, &mut self.ledger);
        }
    }

    /// Takes in a line without cells. It may be a record that has lost its board.
    fn add_text(&mut self, line: &Line, is_border: bool) {
        if !is_border {
            self.run.end(&mut self.ledger);
            self.ledger.role = Role::Unnamed;
        }
        let ledger = &mut self.ledger;
        let fault = match ledger.list.suspect(line, is_border) {
            Suspicion::Strong(error) => Some(error),
            _ if !is_border && ledger.columns.has_row(line) => {
                Some(Problem::MissingBoard.on_line(line.number()))
            }
            Suspicion::Weak(error) if self.run.is_empty() => (ledger.columns.is_table()
                && ledger.columns.is_headed()
                || ledger.list.doubt(error, &ledger.pairing))
            .then_some(error),
            _ => None,
        };
        match fault {
            Some(error) => {
                self.run.end(ledger);
                ledger.add_fault(line.number(), error);
            }
            None if is_border => self.run.add_gap(1),
            None => self.skip(line),
        }
    }

    fn skip(&mut self, line: &Line) {
        let text = line.bytes.trim_ascii();
        // A link among other words is only a mention, unless it plainly has something packed in it.
        self.link.take_if(|link| !link.1);
        if self.link.is_none() && one_line::is_link(text) {
            let runs = scan::tokens(text, |byte| !byte.is_ascii_alphanumeric());
            let is_packed =
                runs.iter().any(|run| run.len() >= SHORTEST_PACKING && symbols::digits(run) > 0);
            let is_alone = !self.has_prose && !text.contains(&b' ');
            self.link = (is_packed || is_alone).then_some((line.number(), is_packed));
        }
        (self.has_prose, self.is_interrupted) = (true, true);
        if let Some(skipped) = &mut self.skipped {
            let text = line.source.text.strip_prefix('\u{feff}').unwrap_or(line.source.text);
            if skipped.last().is_none_or(|last| last.line != line.number()) {
                skipped.push(Skipped { line: line.number(), text: text.into() });
            }
        }
    }

    /// 81 dashes are an empty board only where dashes could be the blanks of a list.
    fn add_rule(&mut self, line: usize, symbol: u8) {
        let list = &self.ledger.list;
        self.run.add_gap(1);
        if self.run.is_empty() && list.blank.map_or(!self.has_prose, |blank| blank == symbol) {
            self.rule = Some((line, symbol));
        }
    }

    fn settle_rule(&mut self, next: &Event) {
        let Some((line, symbol)) = self.rule.take() else { return };
        let is_board = match next {
            _ if self.ledger.list.blank == Some(symbol) => true,
            Event::Record([found, ..]) => {
                found.text.iter().all(|&byte| byte == symbol || matches!(byte, b'1'..=b'9'))
            }
            Event::Record([]) | Event::Rule(_) => true,
            _ => false,
        };
        if is_board {
            self.ledger.is_after_grid = false;
            self.ledger.add(line, &Found::new(&[], Ok(Board::EMPTY)));
        }
    }
}
