//! The one parser of JSON. It notes where each value stands, and copies nothing.
//!
//! serde_json would need a second parser beside it: it gives no places, refuses a file for one byte
//! that is not UTF-8, and reads neither Python's quotes nor SudokuPad's shortened form.

use crate::symbols::{is_one_of, run_length};
use alloc::{borrow::Cow, string::String, vec::Vec};

/// No puzzle nests a third as deep. The limit keeps the stack safe.
pub const DEEPEST: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Object,
    List,
    Text,
    /// A number, or a word such as `null`.
    Word,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    kind: Kind,
    has_escapes: bool,
    start: usize,
    end: usize,
    /// How many nodes it takes, with all that it holds.
    length: usize,
}

/// The values of a text in the order in which they start. An object's keys and values take turns.
#[derive(Debug, Default)]
pub struct Tape(Vec<Node>);

#[derive(Clone, Copy)]
pub struct Value<'a> {
    source: &'a [u8],
    nodes: &'a [Node],
}

impl Tape {
    /// Reads the value that the text starts with. Gives where it ends, or else where it went wrong.
    pub fn read(&mut self, text: &[u8], is_shortened: bool) -> Result<usize, usize> {
        self.0.clear();
        let mut parser = Parser { text, place: 0, is_shortened, nodes: &mut self.0 };
        let (read, place) = (parser.value(0), parser.place);
        read.map(|()| place).ok_or_else(|| {
            self.0.clear();
            place
        })
    }

    /// The value that was just read from this text.
    pub fn root<'a>(&'a self, source: &'a [u8]) -> Option<Value<'a>> {
        (!self.0.is_empty()).then_some(Value { source, nodes: &self.0 })
    }
}

impl<'a> Value<'a> {
    pub fn kind(self) -> Kind {
        self.nodes[0].kind
    }

    /// Where it starts in the text.
    pub fn start(self) -> usize {
        self.nodes[0].start
    }

    /// As it is written, with its quotes or brackets.
    pub fn written(self) -> &'a [u8] {
        &self.source[self.nodes[0].start..self.nodes[0].end]
    }

    /// What a string says. Any other value is given as it is written.
    pub fn text(self) -> Cow<'a, [u8]> {
        match self.written() {
            [_, inner @ .., _] if self.nodes[0].has_escapes => unescaped(inner).into(),
            [_, inner @ .., _] if self.kind() == Kind::Text => inner.into(),
            written => written.into(),
        }
    }

    pub fn items(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = &self.nodes[1..];
        core::iter::from_fn(move || {
            Some(Self { nodes: rest.split_off(..rest.first()?.length)?, ..self })
        })
    }

    /// The keys and values of an object, and nothing for any other value.
    pub fn members(self) -> impl Iterator<Item = (Self, Self)> + Clone {
        let mut items = self.items().filter(move |_| self.kind() == Kind::Object);
        core::iter::from_fn(move || Some((items.next()?, items.next()?)))
    }

    pub fn get(self, name: &str) -> Option<Self> {
        self.members().find(|(key, _)| *key.text() == *name.as_bytes()).map(|(_, value)| value)
    }

    /// Itself and all that it holds, however deep.
    pub fn all(self) -> impl Iterator<Item = Self> {
        (0..self.nodes.len()).map(move |first| Self {
            nodes: &self.nodes[first..first + self.nodes[first].length],
            ..self
        })
    }
}

/// How much white space a text starts with.
pub fn space_length(text: &[u8]) -> usize {
    let mut rest = text;
    // The second pattern is Unicode's separators of lines.
    while let [b' ' | b'\t' | b'\n' | b'\r', later @ ..] | [0xe2, 0x80, 0xa8 | 0xa9, later @ ..] =
        rest
    {
        rest = later;
    }
    text.len() - rest.len()
}

/// An escape that JSON does not have stays as it is written.
fn unescaped(mut rest: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(rest.len());
    while let Some(place) = memchr::memchr(b'\\', rest) {
        text.extend_from_slice(&rest[..place]);
        rest = &rest[place..];
        let mut units = Vec::new();
        while let [b'\\', b'u', later @ ..] = rest
            && let Some(hex) = later.get(..4).and_then(|hex| str::from_utf8(hex).ok())
            && let Ok(unit) = u16::from_str_radix(hex, 16)
        {
            units.push(unit);
            rest = &later[4..];
        }
        if !units.is_empty() {
            text.extend_from_slice(String::from_utf16_lossy(&units).as_bytes());
            continue;
        }
        let (byte, length) = match rest.get(1) {
            Some(&sign @ (b'"' | b'\'' | b'\\' | b'/')) => (sign, 2),
            Some(b'n') => (b'\n', 2),
            Some(b'r') => (b'\r', 2),
            Some(b't') => (b'\t', 2),
            Some(b'b') => (b'\x08', 2),
            Some(b'f') => (b'\x0c', 2),
            _ => (b'\\', 1),
        };
        text.push(byte);
        rest = &rest[length..];
    }
    text.extend_from_slice(rest);
    text
}

struct Parser<'a> {
    text: &'a [u8],
    place: usize,
    /// The shortened form has bare keys and words, and leaves out empty objects.
    is_shortened: bool,
    nodes: &'a mut Vec<Node>,
}

impl Parser<'_> {
    fn peek(&mut self) -> Option<u8> {
        self.place += space_length(self.text.get(self.place..)?);
        self.text.get(self.place).copied()
    }

    fn take(&mut self, byte: u8) -> bool {
        let is_there = self.peek() == Some(byte);
        self.place += usize::from(is_there);
        is_there
    }

    fn value(&mut self, depth: usize) -> Option<()> {
        let first = self.peek()?;
        let index = self.nodes.len();
        let mut node =
            Node { kind: Kind::Word, has_escapes: false, start: self.place, end: 0, length: 1 };
        self.nodes.push(node);
        node.kind = match first {
            b'[' if depth < DEEPEST => self.items(b']', depth).map(|()| Kind::List)?,
            b'{' if depth < DEEPEST => self.items(b'}', depth).map(|()| Kind::Object)?,
            b'"' | b'\'' => {
                node.has_escapes = self.string(first)?;
                Kind::Text
            }
            b',' | b']' if self.is_shortened => Kind::Word,
            _ => self.word().map(|()| Kind::Word)?,
        };
        self.nodes[index] = Node { end: self.place, length: self.nodes.len() - index, ..node };
        Some(())
    }

    fn items(&mut self, closing: u8, depth: usize) -> Option<()> {
        self.place += 1;
        if self.take(closing) {
            return Some(());
        }
        loop {
            if closing == b'}' {
                // A key is never a list or an object.
                self.value(DEEPEST)?;
                if !self.take(b':') {
                    return None;
                }
            }
            self.value(depth + 1)?;
            if !self.take(b',') {
                return self.take(closing).then_some(());
            }
        }
    }

    fn word(&mut self) -> Option<()> {
        let rest = &self.text[self.place..];
        let is_part = |byte: u8| byte.is_ascii_alphanumeric() || b"+-.#_".contains(&byte);
        let word = &rest[..run_length(rest, is_part)];
        self.place += word.len();
        let is_number = matches!(word.first()?, b'0'..=b'9' | b'-');
        (is_number || self.is_shortened || is_one_of(word, "null true false none nan infinity"))
            .then_some(())
    }

    /// Gives whether the string has escapes.
    fn string(&mut self, quote: u8) -> Option<bool> {
        let mut has_escapes = false;
        self.place += 1;
        loop {
            let rest = self.text.get(self.place..)?;
            // Only the shortened form lets a string go on over the end of its line.
            let line_end = if self.is_shortened { quote } else { b'\n' };
            self.place += memchr::memchr3(quote, b'\\', line_end, rest).unwrap_or(rest.len());
            match *self.text.get(self.place)? {
                b'\\' => (has_escapes, self.place) = (true, self.place + 2),
                b'\n' => return None,
                _ => {
                    self.place += 1;
                    return Some(has_escapes);
                }
            }
        }
    }
}
