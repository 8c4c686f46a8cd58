//! Taking a text line by line, and handing each piece of it to the part that reads its kind.

use super::{
    arrays::Arrays,
    cell::UNWRITTEN,
    collector::Collector,
    event::{Event, Sink},
    flat,
    grid::{BLANK, Grid, STRAY, Span},
    line::Line,
    markup::{self, Tags},
    row::{LONGEST_ROW, Row, SPELT, has_no_digits},
    saved,
};
use crate::symbols::contains;
use alloc::vec::Vec;

/// The gap that a blank line makes. A border makes half as much.
const BLANK_LINE: u8 = 2;

#[derive(Debug, Default)]
pub struct Finder {
    line: Line,
    /// The line before its tags were taken off, if it had any.
    tagged: Vec<u8>,
    tags: Tags,
    arrays: Arrays,
    rows: Collector,
    /// Whether the last line had tags or LaTeX.
    pub is_markup: bool,
}

/// A date has the length of a row. But no row has both dots and zeros for blanks.
fn is_date(text: &[u8]) -> bool {
    let is_number =
        |part: &[u8]| (1..5).contains(&part.len()) && part.iter().all(u8::is_ascii_digit);
    let mut parts = text.split(|byte| b"./-".contains(byte));
    parts.clone().count() == 3
        && parts.clone().all(is_number)
        && parts.any(|part| matches!(part, [b'2', b'0', _, _]))
}

fn is_spaces(text: &[u8]) -> bool {
    text.iter().all(|byte| b" \n".contains(byte))
}

fn count_bars(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'|').count()
}

impl Finder {
    /// Where rows leave a choice, `wanted` is the size to take.
    pub fn new(wanted: Option<usize>, is_one_value: bool) -> Self {
        let mut finder = Self::default();
        finder.rows.run.wanted = wanted;
        finder.rows.run.is_one_value = is_one_value;
        finder
    }

    /// Where the rows start that are not yet given out.
    pub fn held_from(&self) -> Option<u64> {
        self.rows.run.rows.first().or(self.arrays.open.as_ref()).map(|row| row.span.bytes.start)
    }

    /// Whether the next line goes on with an array.
    pub fn is_within_array(&self) -> bool {
        self.arrays.open.is_some()
    }

    pub fn read(&mut self, bytes: &[u8], span: Span, columns_before: usize, sink: Sink) {
        self.is_markup = false;
        if let Some(size) = flat::plain_size(bytes).filter(|_| !self.tags.is_in_row()) {
            self.end(sink);
            return self.rows.add_boards(&[], [Grid::plain(size, bytes, span)].into(), sink);
        }
        let mut line = core::mem::take(&mut self.line);
        line.set(bytes, span, columns_before);
        if is_spaces(&line.text) {
            self.rows.widen_gap(BLANK_LINE);
        } else if !self.read_line(&mut line, sink) {
            self.end(sink);
            line.set(bytes, line.span.clone(), columns_before);
            sink(Event::Words(&line.text, &line.span));
        }
        self.line = line;
    }

    /// Ends the text, or a part of it that no grid goes on from.
    pub fn finish(&mut self, sink: Sink) {
        if let Some(row) = self.tags.finish() {
            self.read_piece(&row, &row.text, sink);
        }
        self.end(sink);
    }

    fn end(&mut self, sink: Sink) {
        self.arrays.end(&mut self.rows, sink);
        self.rows.end(sink);
    }

    /// False if the line is words.
    fn read_line(&mut self, line: &mut Line, sink: Sink) -> bool {
        if saved::is_move(line.text.trim_ascii()) {
            return self.rows.add_move(line.text.trim_ascii(), &line.span);
        }
        self.tagged.clear();
        self.tagged.extend_from_slice(if line.text.contains(&b'<') { &line.text } else { &[] });
        markup::remove_decoration(&mut line.text);
        let (has_tags, table_rows) = self.tags.remove(line);
        self.is_markup = markup::remove_latex(&mut line.text) || has_tags;
        let comment = markup::comment_start(&line.text);
        let (text, remark) = line.text.split_at(comment.unwrap_or(line.text.len()));

        let pieces = text.split(|&byte| byte == b'\n').filter(|piece| !is_spaces(piece));
        let pieces = pieces.map(|piece| (&*line, piece));
        let mut is_read = false;
        for (line, piece) in table_rows.iter().map(|row| (row, &row.text[..])).chain(pieces) {
            if self.read_piece(line, piece, sink) { is_read = true } else { self.end(sink) }
        }
        if is_spaces(text) && table_rows.is_empty() {
            let is_heading =
                remark.iter().any(u8::is_ascii_alphanumeric) && !self.is_within_array();
            self.rows.widen_gap(if is_heading { BLANK_LINE } else { comment.is_some().into() });
            // In a list, a tag without a board may be a record that has lost it.
            return !(has_tags && self.rows.run.is_in_list && !self.tags.is_in_row());
        }
        // The "#" of "Puzzle # 12: 53..7" starts no comment.
        is_read || comment.is_some() && self.read_words(line, &line.text, sink)
    }

    fn read_piece(&mut self, line: &Line, text: &[u8], sink: Sink) -> bool {
        if let Some(game) = saved::open_sudoku(line, text) {
            self.rows.add_boards(&[], [game].into(), sink);
            return true;
        }
        if is_date(text.trim_ascii()) {
            return false;
        }
        if self.arrays.read(line, text, &mut self.rows, sink) {
            return true;
        }
        self.arrays.end(&mut self.rows, sink);
        let row = Row::read(line, text, false);
        let is_sound = |row: &&Row| row.fault.is_none() && row.symbols().all(|sign| sign != STRAY);
        let sound = row.as_ref().filter(is_sound);
        if has_no_digits(text) && !sound.is_some_and(|row| self.is_blank_row(row, text)) {
            self.rows.add_border(text);
            // In a list, mere punctuation may be what is left of a record.
            let is_in_list = self.rows.run.is_in_list && self.rows.run.rows.is_empty();
            return !is_in_list || text.iter().any(|byte| b"-=+_*#`$[]{}~".contains(byte));
        }
        if sound.is_none_or(|row| row.sign == SPELT && row.group > LONGEST_ROW)
            && self.read_words(line, text, sink)
        {
            return true;
        }
        let row = if sound.is_some() { row } else { titled_row(line, text).or(row) };
        let Some(row) = row.filter(|row| self.is_long_enough(row, text)) else { return false };
        self.rows.add_row(Row { text: text.into(), ..row }, sink);
        true
    }

    fn read_words(&mut self, line: &Line, text: &[u8], sink: Sink) -> bool {
        let (Some(start), boards) = flat::find(line, text, self.rows.run.wanted) else {
            return false;
        };
        let start = text.as_ptr().addr() - line.text.as_ptr().addr() + start;
        let before = match self.tagged.get(..start) {
            Some(tagged) => &tagged[tagged.iter().rposition(|&byte| byte == b'<').unwrap_or(0)..],
            None => &line.text[..start],
        };
        self.rows.add_boards(before, boards, sink);
        true
    }

    /// Where spaces may be blanks, a row has any number of cells. And one of a 4×4 may have lost a cell.
    fn is_long_enough(&self, row: &Row, text: &[u8]) -> bool {
        let is_gapped =
            contains(text, "  ") && text.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' '));
        let is_below_four = self.rows.gap == 0
            && self.rows.run.rows.last().is_some_and(|above| above.cells.len() == 4);
        row.cells.len() + usize::from(is_below_four) > 3
            || !row.is_titled && (count_bars(text) > 1 || is_gapped && row.cells.len() > 1)
    }

    /// Whether a line without digits is a row of blanks, and no border.
    fn is_blank_row(&self, row: &Row, text: &[u8]) -> bool {
        let Some(first) = row.cells.first().filter(|_| row.cells.len() > 3) else {
            return count_bars(text) > 1 && !text.contains(&b'-');
        };
        let is_alike = row.sign == b' '
            || row.cells.iter().all(|cell| [first.symbol, UNWRITTEN].contains(&cell.symbol));
        let is_long_rule =
            row.sign == SPELT && row.cells.len() > LONGEST_ROW && first.symbol != BLANK;
        let is_padded = |above: &Row| above.sign == b'|' && above.text.contains(&b' ');
        let is_markdown_rule = first.symbol == b'-'
            && self.rows.run.rows.last().is_some_and(is_padded)
            && (text.contains(&b':')
                || row.sign == SPELT
                || contains(text, "--")
                || !text.trim_ascii().contains(&b' '));
        is_alike && !is_long_rule && !is_markdown_rule
    }
}

/// A title may stand before a board, or before the first row of a grid.
fn titled_row(line: &Line, text: &[u8]) -> Option<Row> {
    let start = text.iter().position(|byte| b":=".contains(byte))? + 1;
    let row = Row::read(line, &text[start..], false)?;
    (row.fault.is_none() || row.cells.len() > LONGEST_ROW).then_some(Row { is_titled: true, ..row })
}
