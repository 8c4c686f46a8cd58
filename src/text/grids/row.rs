//! Reading a piece of a line as a row of cells, of any length.

use super::{
    cell::{Cell, UNWRITTEN, is_symbol, symbol_of, unquoted},
    grid::{SEVERAL, STRAY, Span, TEN, size_of, value_of},
    line::Line,
};
use crate::{
    symbols::{FOREIGN, UNDECODED, is_one_of, run_length},
    text::error::{Problem, ReadError},
};
use alloc::vec::Vec;

/// The gap above a row that surely starts a grid.
pub const WIDEST_GAP: u8 = 9;
/// This is three rows of a 9×9, and a longer row is a whole board.
pub const LONGEST_ROW: usize = 27;
/// The sign of a row in which each character is a cell.
pub const SPELT: u8 = 0;
/// The word for a row may label one. "Box 1" and "Column 1" may not.
const ROW_WORDS: &str = "row r line zeile reihe fila ligne riga rij";

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub cells: Vec<Cell>,
    pub span: Span,
    /// The number or the letter that it is labelled with.
    pub label: Option<usize>,
    /// What stands between its cells.
    pub sign: u8,
    /// How many cells stand together between bars or gaps.
    pub group: usize,
    /// How far it is set off from the row above.
    pub gap: u8,
    /// A Markdown rule stands below it.
    pub is_heading: bool,
    /// Words stand before it on its line.
    pub is_titled: bool,
    /// As it was written. Spaces may yet turn out to be blanks, or the row to be a remark.
    pub text: Vec<u8>,
    pub fault: Option<ReadError>,
}

fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'!' | b':' | b'/' | b';' | b'[' | b']')
}

fn is_space(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t'..=b'\r' | b'\x1a' | b',' | b'"' | b'\'' | b'`' | b'(' | b')' | b'{' | b'}'
    )
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_space(byte)).filter(|word| !word.is_empty())
}

/// In `1. 0. 12. 3.` and in `1. .. 3.`, the first word is cells like the others, and no label.
fn is_like_others(length: usize, rest: &[u8]) -> bool {
    let is_number =
        |word: &[u8]| matches!(word, [b'0'..=b'9', b'.'] | [b'1' | b'2', b'0'..=b'9', b'.']);
    words(rest).all(|word| word.len() == length) || words(rest).all(is_number)
}

/// Takes off a label such as `- **Row 1:**`, `r1`, `1.` or R's `[1,]`, and gives its number.
fn without_label(text: &[u8]) -> Option<(usize, &[u8])> {
    let rest = &text[run_length(text, |byte| b" -*[".contains(&byte))..];
    let (word, rest) =
        rest.split_at(run_length(rest, |byte| byte.is_ascii_alphabetic() || byte == FOREIGN));
    let rest = rest.trim_ascii_start();
    let (number, rest) = rest.split_at(run_length(rest, |byte| byte.is_ascii_digit()));
    let is_named = !word.is_empty();
    if !(1..3).contains(&number.len())
        || is_named && word[0] != FOREIGN && !is_one_of(word, ROW_WORDS)
    {
        return None;
    }
    let rest = match &rest[run_length(rest, |byte| byte == FOREIGN)..] {
        [b'*', b'*', b':', rest @ ..] | [b':', b'*', b'*', b' ', rest @ ..] => rest,
        [b',', b']', rest @ ..] | [b')', rest @ ..] => rest,
        [b':', rest @ ..] if is_named || !rest.contains(&b':') => rest,
        [b' ' | b'\t' | b'|' | b',', rest @ ..] if is_named => rest,
        [b'.', b' ', rest @ ..] if !is_like_others(number.len() + 1, rest) => rest,
        _ => return None,
    };
    Some(without_label(rest).unwrap_or((value_of(symbol_of(number)), rest)))
}

pub fn is_label(text: &[u8]) -> bool {
    without_label(text).is_some()
}

/// Whether a text has nothing in it that could be a digit: it is a border, or a row of blanks.
pub fn has_no_digits(text: &[u8]) -> bool {
    !text.iter().any(|&byte| is_symbol(byte) && !b" .-_*?".contains(&byte) || byte == FOREIGN)
}

/// Whether symbols count up, from 0, 1 or A.
pub fn counts_up(mut symbols: impl Iterator<Item = u8>) -> bool {
    let Some(first @ (b'0' | b'1' | b'A' | b'a')) = symbols.next() else { return false };
    symbols.zip(value_of(first) + 1..).all(|(symbol, value)| value_of(symbol) == value)
}

impl Row {
    /// `None` if it is words. `is_item` for what a pair of brackets holds.
    pub fn read(line: &Line, text: &[u8], is_item: bool) -> Option<Self> {
        let (label, text) = without_label(text)
            .filter(|_| !is_item)
            .map_or((None, text), |(label, rest)| (Some(label), rest));
        if is_wordy(text) {
            return None;
        }
        let mut signs = b"\t;&|,".iter();
        let row = signs
            .find_map(|&sign| of_fields(line, text, sign, is_item))
            .or_else(|| of_words(line, text, is_item))?;
        row.is_cells().then(|| Self { label: row.label.or(label), span: line.span.clone(), ..row })
    }

    pub fn layout(&self) -> (u8, usize) {
        (self.sign, self.group)
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Cell::is_blank)
    }

    pub fn has_blank(&self) -> bool {
        self.cells.iter().any(Cell::is_blank)
    }

    pub fn is_lettered(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_blank() || cell.symbol.is_ascii_alphabetic())
    }

    /// Whether all its cells are one of these signs.
    pub fn is_all(&self, signs: &[u8]) -> bool {
        signs.iter().any(|&sign| self.cells.iter().all(|cell| cell.symbol == sign))
    }

    pub fn symbols(&self) -> impl Iterator<Item = u8> {
        self.cells.iter().map(|cell| cell.symbol)
    }

    /// Whether it counts up after any empty corner, as headings of columns do.
    pub fn is_counting(&self) -> bool {
        let corner = self.cells.first().is_some_and(|cell| cell.symbol == UNWRITTEN);
        self.cells.len() > 3 && counts_up(self.symbols().skip(corner.into()))
    }

    /// A row may have a stray symbol or two. Words have more.
    fn is_cells(&self) -> bool {
        let count = |test: &dyn Fn(u8) -> bool| self.symbols().filter(|&sign| test(sign)).count();
        let length = self.cells.len();
        let size = if length >= LONGEST_ROW { length.isqrt().max(9) } else { length };
        let is_digit = |symbol: u8| matches!(symbol, b'1'..=b'9' | SEVERAL | TEN..);
        let has_digits = count(&is_digit) > 0;
        // Letters may count from A, even after a number that labels the row.
        let has_numbers = self.symbols().skip(usize::from(self.sign != SPELT)).any(is_digit);
        let highest = if has_numbers { size } else { size + 9 };
        let strays = count(&|symbol| match symbol {
            UNDECODED => !has_digits,
            _ => symbol == STRAY || symbol.is_ascii_alphabetic() && value_of(symbol) > highest,
        });
        let has_blanks = length > 3 && count(&|symbol| b".0_-*".contains(&symbol)) + 1 == length;
        strays == 0 || (has_digits || has_blanks) && strays <= (length / 12).clamp(1, 2)
    }
}

/// Whether a text has two words that no cell is, and so needs no closer look. Most lines of prose have.
fn is_wordy(text: &[u8]) -> bool {
    let is_word = |word: &&[u8]| word.len() > 1 && word.iter().any(|byte| b"rstwy".contains(byte));
    text.split(|byte| !byte.is_ascii_lowercase()).filter(is_word).nth(2).is_some()
}

/// The fields between bars. Those at the ends close the row, and doubled ones are thick lines if cells are padded.
fn barred_fields(text: &[u8]) -> Vec<&[u8]> {
    let bare = text.trim_ascii();
    let inner = bare.strip_prefix(b"|").and_then(|rest| rest.strip_suffix(b"|")).unwrap_or(text);
    let is_field = |field: &&[u8]| !field.is_empty() || !bare.contains(&b' ');
    inner.split(|&byte| byte == b'|').filter(is_field).collect()
}

/// Cells between tabs, commas and the like, where a field may be empty.
fn of_fields(line: &Line, text: &[u8], sign: u8, is_item: bool) -> Option<Row> {
    memchr::memchr_iter(sign, text).nth(2)?;
    let mut fields =
        if sign == b'|' { barred_fields(text) } else { text.split(|&byte| byte == sign).collect() };
    fields.pop_if(|last| is_item && last.trim_ascii().is_empty());
    let cells: Vec<_> = fields.iter().map(|field| Cell::of_word(line, field)).collect();
    let is_group = |(field, cell): (&&[u8], &Cell)| {
        cell.symbol == STRAY
            && unquoted(field).iter().any(|&byte| is_space(byte) || b"|;".contains(&byte))
    };
    let singles = cells.iter().filter(|cell| !matches!(cell.symbol, STRAY | SEVERAL)).count();
    let are_boxes = sign == b'|'
        && cells.len() < 7
        && fields.iter().all(|field| field.trim_ascii().len() > 1 && !field.contains(&b' '));
    if cells.len() < 4
        || 2 * singles <= cells.len()
        || are_boxes
        || fields.iter().zip(&cells).any(is_group)
    {
        return None;
    }
    // An array has a word for each blank, though that be an empty string.
    let has_hole =
        is_item && sign == b',' && fields.iter().any(|field| field.trim_ascii().is_empty());
    let fault = has_hole.then(|| Problem::MissingCell.on_line(line.span.line));
    // A row that is cut off has lost its last bar.
    let is_cut_off =
        sign == b'|' && text.trim_ascii().starts_with(b"| ") && !text.trim_ascii().ends_with(b"|");
    Some(Row { cells, sign, group: usize::from(!is_cut_off), fault, ..Row::default() })
}

/// Whether each character of these words is a cell, and not each word.
fn is_spelt(words: &[&[u8]], is_item: bool) -> bool {
    let count =
        |symbol: u8| words.iter().filter(|word| symbol_of(unquoted(word)) == symbol).count();
    let (strays, marks) = (count(STRAY), count(SEVERAL));
    // A label may stand at either end of a few groups.
    let is_label = |word: &&[u8]| word.len() == 1 && words.len() < 8;
    let groups = &words[usize::from(words.first().is_some_and(is_label))..];
    let groups = &groups
        [..groups.len() - usize::from(groups.len() > 2 && groups.last().is_some_and(is_label))];
    let length = groups.first().map(|first| first.len());
    match length.filter(|&length| groups.iter().all(|group| group.len() == length)) {
        Some(1) => false,
        // A grid with numbers of two digits has too many cells to be taken for pairs.
        Some(2) => groups.len() < 7 && !is_item && !groups.contains(&&b"-1"[..]),
        Some(_) => groups.len() < 4 || strays + marks > 1,
        None if words.len() < 4 => true,
        None => {
            2 * (strays + marks) >= words.len()
                && !(strays == 0 && words.iter().any(|word| word.len() == 1))
        }
    }
}

/// Takes a label off the first group, and its repetition off the end.
fn take_label(groups: &mut &[Vec<Cell>], is_spelt: bool) -> Option<usize> {
    let label_of = |group: &[Cell]| match group {
        [label] => Some(value_of(label.symbol)),
        [tens, ones] if is_spelt && groups.len() == 2 => {
            Some(10 * value_of(tens.symbol) + value_of(ones.symbol))
        }
        _ => None,
    };
    let (first, rest) = groups.split_first()?;
    let (label, length) = (label_of(first)?, rest.first()?.len());
    let boxes = &rest[..rest.len() - usize::from(label_of(rest.last()?) == Some(label))];
    if length <= first.len()
        || boxes.iter().any(|group| group.len() != length)
        || boxes.len() * length > LONGEST_ROW
    {
        return None;
    }
    *groups = boxes;
    Some(label)
}

/// Cells as words, or as the characters of words, in groups between bars.
fn of_words(line: &Line, text: &[u8], is_item: bool) -> Option<Row> {
    // Most rows of a prompt or a reply are single symbols between single spaces.
    let pairs = text.trim_ascii().chunks(2);
    if pairs.clone().all(
        |pair| matches!(pair, [symbol] | [symbol, b' '] if is_symbol(*symbol) && *symbol != b' '),
    ) {
        let cells: Vec<_> = pairs.map(|pair| Cell::of_character(line, pair)).collect();
        return Some(Row { sign: b' ', group: cells.len(), cells, ..Row::default() });
    }
    let all: Vec<_> = text.split(|&byte| is_bar(byte)).flat_map(words).collect();
    let is_spelt = is_spelt(&all, is_item);
    let are_boards = all.len() > 1
        && all.iter().all(|word| size_of(word.len()).is_some() && word.len() != all.len());
    if is_spelt && are_boards {
        return None;
    }
    let spelt = |word: &&[u8]| {
        word.chunks(1).map(|character| Cell::of_character(line, character)).collect()
    };
    let worded = |group: &[u8]| words(group).map(|word| Cell::of_word(line, word)).collect();
    let mut groups: Vec<Vec<Cell>> = if is_spelt {
        all.iter().map(spelt).collect()
    } else {
        text.split(|&byte| is_bar(byte)).map(worded).collect()
    };
    groups.retain(|group| !group.is_empty());
    let mut groups = &groups[..];
    let label = take_label(&mut groups, is_spelt);
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && !b"xX".contains(byte);
    if !is_even(groups) && all.iter().any(|word| word.len() > 2 && word.iter().all(is_letter)) {
        return None;
    }
    Some(Row {
        cells: groups.concat(),
        label,
        sign: if is_spelt { SPELT } else { b' ' },
        group: groups.first().map_or(0, Vec::len),
        fault: (!is_even(groups)).then(|| Problem::UnevenGroups.on_line(line.span.line)),
        ..Row::default()
    })
}

/// A whole board may be broken anywhere, but not near its ends, where a number may stand beside it.
fn is_even(groups: &[Vec<Cell>]) -> bool {
    let [first, .., last] = groups else { return true };
    let like = |group: &Vec<Cell>| groups.iter().filter(|other| other.len() == group.len()).count();
    let is_board = size_of(groups.iter().map(Vec::len).sum()).is_some_and(|size| size >= 9);
    let is_broken_anyhow = || {
        first.len().min(last.len()) > 12
            && groups.iter().all(|group| 2 * like(group) <= groups.len())
    };
    like(first) == groups.len() || is_board && (3..9).contains(&groups.len()) && is_broken_anyhow()
}
