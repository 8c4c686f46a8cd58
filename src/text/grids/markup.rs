//! Taking HTML, XML, LaTeX and comments off a line. What is left keeps its place, and a line feed
//! stands wherever a row may end.

use super::{grid::Span, line::Line};
use crate::symbols::{contains, is_one_of, run_length};
use alloc::vec::Vec;

/// A table ends as an array does, so that no grid goes on below it.
const END: &[u8] = b"\n]\n";

/// The row of an HTML table that is being read. Tabs part its cells.
#[derive(Debug, Default)]
pub struct Tags {
    row: Option<Line>,
}

fn blank(text: &mut [u8]) {
    text.fill(b' ');
}

/// Where the next tag starts and ends. One that the line cuts off ends with it.
fn next_tag(text: &[u8], from: usize) -> Option<(usize, usize)> {
    let is_start = |pair: &[u8]| {
        pair[0] == b'<' && (pair[1].is_ascii_alphabetic() || b"/?!".contains(&pair[1]))
    };
    let start = from + text[from..].windows(2).position(is_start)?;
    let end = text[start..].iter().position(|&byte| byte == b'>').map(|length| start + length + 1);
    end.or(text[start..].contains(&b'"').then_some(text.len())).map(|end| (start, end))
}

/// Leaves only the values of attributes that are long enough to be boards.
fn keep_long_values(tag: &mut [u8]) {
    for (place, piece) in tag.split_inclusive_mut(|byte| b"\"'".contains(byte)).enumerate() {
        let kept = if place % 2 == 1 && piece.len() > 16 { piece.len() - 1 } else { 0 };
        blank(&mut piece[kept..]);
    }
}

impl Tags {
    /// Gives whether the line had tags, and the rows of a table that it completes.
    pub fn remove(&mut self, line: &mut Line) -> (bool, Vec<Line>) {
        let (mut rows, mut place) = (Vec::new(), 0);
        while let Some(start) = line.text[place..].windows(6).position(|part| part == b"&nbsp;") {
            place += start;
            blank(&mut line.text[place..place + 6]);
        }
        place = 0;
        while let Some((start, end)) = next_tag(&line.text, place) {
            self.add_text(&mut line.text[place..start]);
            let tag = &mut line.text[start..end];
            let name = tag
                [1..=run_length(&tag[1..], |byte| byte.is_ascii_alphanumeric() || byte == b'/')]
                .to_vec();
            if is_one_of(&name, "td th") {
                let is_first = self.row.is_none();
                let row = self.row.get_or_insert_default();
                row.span =
                    if is_first { line.span.clone() } else { Span::through(&row.span, &line.span) };
                row.text.extend((!is_first).then_some(b'\t'));
            } else if is_one_of(&name, "tr /tr /table") {
                rows.extend(self.row.take());
            } else if let Some(value) = tag.windows(7).position(|part| part == b"value=\"") {
                let length = run_length(&tag[value + 7..], |byte| byte != b'"');
                self.add_text(&mut tag[value + 7..][..length]);
            }
            keep_long_values(tag);
            if !is_one_of(&name, "b /b i /i em /em strong /strong span /span") {
                (tag[0], tag[end - start - 1]) = (b'\n', b'\n');
            }
            if is_one_of(&name, "/table") {
                tag[..END.len()].copy_from_slice(END);
            }
            place = end;
        }
        self.add_text(&mut line.text[place..]);
        (place > 0 || self.row.is_some(), rows)
    }

    pub fn is_in_row(&self) -> bool {
        self.row.is_some()
    }

    /// The row that the text ends in. Its last cell may have been cut off.
    pub fn finish(&mut self) -> Option<Line> {
        self.row.as_mut()?.text.pop_if(|last| *last == b'\t');
        self.row.take()
    }

    fn add_text(&mut self, text: &mut [u8]) {
        // The limit ends a row that is never closed.
        if let Some(row) = self.row.as_mut().filter(|row| row.text.len() < 1 << 12) {
            row.text.extend_from_slice(text.trim_ascii());
            blank(text);
        }
    }
}

/// Gives whether the line had any LaTeX.
pub fn remove_latex(text: &mut [u8]) -> bool {
    let mut place = 0;
    while let Some(start) = memchr::memchr(b'\\', &text[place..]) {
        let command = &mut text[place + start..];
        let name = &command[1..=run_length(&command[1..], |byte| byte.is_ascii_alphabetic())];
        // A program that prints a string writes its line feeds as `\n`.
        let is_break = name == b"n" || command.starts_with(b"\\\\") || is_one_of(name, "begin end");
        let is_end = name == b"end";
        let has_sign = matches!(command.get(1), Some(b'\\' | b'[' | b']' | b'(' | b')'));
        let mut length = 1 + name.len() + usize::from(has_sign);
        let has_arguments = is_one_of(name, "begin end cline color textcolor multicolumn");
        let is_table =
            command.starts_with(b"\\begin{array}") || command.starts_with(b"\\begin{tabular}");
        for _ in 0..usize::from(has_arguments) + usize::from(is_table) {
            if command.get(length) == Some(&b'{') {
                length += run_length(&command[length..command.len() - 1], |byte| byte != b'}') + 1;
            }
        }
        blank(&mut command[..length]);
        command[0] = if is_break { b'\n' } else { b' ' };
        if is_end {
            command[..END.len()].copy_from_slice(END);
        }
        place += start + length;
    }
    if place > 0 {
        text.iter_mut().filter(|byte| b"{}$".contains(byte)).for_each(|byte| *byte = b' ');
    }
    place > 0
}

/// Where a comment starts. A spreadsheet's `#REF!` is a fault, and `#12` is a number.
pub fn comment_start(text: &[u8]) -> Option<usize> {
    memchr::memchr2_iter(b'#', b'/', text).find(|&place| {
        let is_after_space = place == 0 || text[place - 1].is_ascii_whitespace();
        is_after_space
            && match &text[place..] {
                [b'#', b'A'..=b'Z', rest @ ..] => {
                    !rest.iter().take(5).any(|byte| b"!?".contains(byte)) && !contains(text, "#N/A")
                }
                [b'#', b'0'..=b'9', ..] => false,
                [b'#', ..] | [b'/', b'/', ..] => true,
                _ => false,
            }
    })
}

/// Makes bars of a frame of hashes, and takes off what stands around a row in mail, Markdown and code.
pub fn remove_decoration(text: &mut [u8]) {
    let (start, bare) = (run_length(text, |byte| byte.is_ascii_whitespace()), text.trim_ascii());
    let (end, hashes) = (start + bare.len(), bare.iter().filter(|&&byte| byte == b'#').count());
    let is_spaced = |text: &[u8]| text.iter().take(3).any(|&byte| byte == b' ' || byte == b',');
    match bare {
        [b'#', .., b'#'] if hashes > 2 && !contains(bare, "##") => {
            text.iter_mut().filter(|byte| **byte == b'#').for_each(|byte| *byte = b'|');
        }
        // Stars may also be empty cells, but these would be joined to a spaced one.
        [b'*', b'*', inner @ .., b'*', b'*'] if is_spaced(inner) && !inner.contains(&b'*') => {
            blank(&mut text[start..start + 2]);
            blank(&mut text[end - 2..end]);
        }
        [b'>', ..] => {
            let length = run_length(text, |byte| b" >".contains(&byte));
            blank(&mut text[..length]);
        }
        _ => {}
    }
    for start in 0..text.len() {
        let rest = &mut text[start..];
        let length = match rest {
            [b'[', ..] if rest.starts_with(b"[code]") => 6,
            [b'[', ..] if rest.starts_with(b"[/code]") => 7,
            // numpy prints each cell as `np.int64(5)`.
            [b'n', b'p', b'.', b'i' | b'u' | b'f', ..] => {
                let closing = rest.iter_mut().take(20).find(|byte| **byte == b')');
                closing.into_iter().for_each(|byte| *byte = b' ');
                rest.iter().take(12).position(|&byte| byte == b'(').map_or(0, |place| place + 1)
            }
            _ => continue,
        };
        blank(&mut rest[..length]);
    }
}
