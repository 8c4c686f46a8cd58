//! JSON as a tree of values.

pub mod tape;

use super::error::{Error, Result, quoted};
use crate::Reason;
use crate::words::{number, numeral};
use alloc::{string::String, vec::Vec};
use tape::{Kind, Tape, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Json {
    Null,
    Flag(bool),
    Whole(usize),
    /// Any other number, as it was written.
    Bare(String),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub const OBJECT: Self = Self::Object(Vec::new());

    /// The shortened form has bare keys and words, single quotes, and leaves out empty objects.
    pub fn parse(text: &str, is_shortened: bool) -> Result<Self> {
        let mut tape = Tape::default();
        let (Ok(end) | Err(end)) = tape.read(text.as_bytes(), is_shortened);
        let is_all = text.as_bytes()[end.min(text.len())..].trim_ascii().is_empty();
        match tape.root(text.as_bytes()) {
            Some(root) if is_all => Ok(Self::of(root)),
            _ => Err(damaged(text.as_bytes(), end, 1)),
        }
    }

    /// A copy of a value that is still in its text.
    pub fn of(value: Value) -> Self {
        let text_of = |value: Value| String::from_utf8_lossy(&value.text()).into_owned();
        match value.kind() {
            Kind::Text => Self::Text(text_of(value)),
            Kind::List => Self::List(value.items().map(Self::of).collect()),
            Kind::Object => Self::Object(
                value.members().map(|(key, member)| (text_of(key), Self::of(member))).collect(),
            ),
            Kind::Word => match &*String::from_utf8_lossy(&value.text()) {
                "" => Self::OBJECT,
                "null" | "None" | "NaN" => Self::Null,
                "true" | "True" | "t" => Self::Flag(true),
                "false" | "False" | "f" => Self::Flag(false),
                word => match decimal(word.strip_suffix(".0").unwrap_or(word)) {
                    Some(whole) => Self::Whole(whole),
                    None if is_number(word) => Self::Bare(word.into()),
                    None => Self::text(word),
                },
            },
        }
    }

    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    #[inline(never)]
    pub fn list(count: usize, item: &dyn Fn(usize) -> Self) -> Self {
        Self::List((0..count).map(item).collect())
    }

    pub fn numbers<Number: Copy + Into<usize>>(numbers: &[Number]) -> Self {
        Self::list(numbers.len(), &|place| Self::Whole(numbers[place].into()))
    }

    /// `Null` if there is no such field.
    #[inline(never)]
    pub fn get(&self, name: &str) -> &Self {
        self.fields().iter().find(|(key, _)| key == name).map_or(&Self::Null, |(_, value)| value)
    }

    /// The first of these fields that it has.
    pub fn first_of(&self, names: &[&str]) -> Option<&Self> {
        names.iter().map(|name| self.get(name)).find(|value| !value.is_null())
    }

    pub fn has(&self, name: &str) -> bool {
        !self.get(name).is_null()
    }

    /// Adds a field to an object, unless the value is `Null`.
    pub fn set(&mut self, name: &str, value: impl Into<Self>) {
        let value = value.into();
        if let Self::Object(fields) = self
            && !value.is_null()
        {
            fields.push((name.into(), value));
        }
    }

    #[inline(never)]
    pub fn with(mut self, name: &str, value: impl Into<Self>) -> Self {
        self.set(name, value);
        self
    }

    /// `Null` in place of false, or of an empty text or list, which leaves its field out.
    pub fn if_any(value: impl Into<Self>) -> Self {
        let value = value.into();
        if value.is_blank() && value.as_str().is_empty() { Self::Null } else { value }
    }

    /// Adds an item to the list in a field.
    pub fn push_to(&mut self, name: &str, item: Self) {
        if !self.has(name) {
            self.set(name, Self::List(Vec::new()));
        }
        if let Self::Object(fields) = self
            && let Some((_, Self::List(items))) = fields.iter_mut().find(|(key, _)| key == name)
        {
            items.push(item);
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Flag(true) | Self::Whole(1))
    }

    /// Whether it says nothing: null, false, or empty.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Null | Self::Flag(false) => true,
            Self::Text(text) => text.trim_ascii().is_empty(),
            Self::List(_) | Self::Object(_) => self.items().len() + self.fields().len() == 0,
            _ => false,
        }
    }

    pub fn fields(&self) -> &[(String, Self)] {
        if let Self::Object(fields) = self { fields } else { &[] }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// The items of a list, or else the value alone.
    pub fn one_or_more(&self) -> &[Self] {
        if self.items().is_empty() { core::slice::from_ref(self) } else { self.items() }
    }

    /// Empty unless it is a text.
    pub fn as_str(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    pub fn whole(&self) -> Option<usize> {
        if let Self::Whole(whole) = self { Some(*whole) } else { None }
    }

    /// A whole number, which other programs may write as a text.
    pub fn number(&self) -> Option<usize> {
        self.whole().or_else(|| decimal(self.as_str().trim_ascii()))
    }

    /// Any number, in thousandths, which other programs may write as a text. `None` from a million.
    pub fn thousandths(&self) -> Option<i32> {
        let text = self.shown().to_ascii_lowercase();
        let (sign, text) =
            text.trim_ascii().strip_prefix("-").map_or((1, text.trim_ascii()), |rest| (-1, rest));
        let (digits, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let exponent: i16 = exponent.parse().ok()?;
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let figures = [whole.as_bytes(), fraction.as_bytes()].concat();
        (!figures.is_empty() && figures.iter().all(u8::is_ascii_digit)).then_some(())?;
        // One figure more than is kept, to round by.
        let mut tenths = 0_i64;
        for place in 0..(whole.len() as isize + exponent as isize + 4).max(0) as usize {
            tenths = tenths * 10 + figures.get(place).map_or(0, |figure| i64::from(figure & 15));
            (tenths < 9_999_999_995).then_some(())?;
        }
        Some(sign * ((tenths + 5) / 10) as i32)
    }

    pub fn from_thousandths(number: i32) -> Self {
        Self::Bare(fraction(number, 3))
    }

    /// A text or a number as a person would see it. Empty for anything else.
    pub fn shown(&self) -> String {
        match self {
            Self::Text(text) | Self::Bare(text) => text.clone(),
            Self::Whole(whole) => numeral(*whole),
            _ => String::new(),
        }
    }

    /// A text as it is, and anything else as JSON.
    pub fn plainly(&self) -> String {
        if let Self::Text(text) = self { text.clone() } else { self.written() }
    }

    pub fn written(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }

    fn write(&self, out: &mut String) {
        match self {
            Self::Null => *out += "null",
            Self::Flag(flag) => *out += if *flag { "true" } else { "false" },
            Self::Whole(whole) => *out += &numeral(*whole),
            Self::Bare(text) => *out += text,
            Self::Text(text) => write_text(text, out),
            Self::List(items) => write_all(items, ['[', ']'], out, Self::write),
            Self::Object(fields) => write_all(fields, ['{', '}'], out, |(name, value), out| {
                write_text(name, out);
                out.push(':');
                value.write(out);
            }),
        }
    }
}

fn write_all<Item>(
    items: &[Item],
    ends: [char; 2],
    out: &mut String,
    write: fn(&Item, &mut String),
) {
    out.push(ends[0]);
    for (place, item) in items.iter().enumerate() {
        out.extend((place > 0).then_some(','));
        write(item, out);
    }
    out.push(ends[1]);
}

macro_rules! conversions {
    ($($source:ty => $convert:expr,)+) => {
        $(impl From<$source> for Json {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        })+
    };
}

conversions! {
    bool => Self::Flag,
    usize => Self::Whole,
    &str => Self::text,
    String => Self::Text,
    &[String] => |texts: &[String]| texts.iter().cloned().collect(),
}

impl<Value: Into<Json>> From<Option<Value>> for Json {
    fn from(value: Option<Value>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<Item: Into<Json>> FromIterator<Item> for Json {
    fn from_iter<Items: IntoIterator<Item = Item>>(items: Items) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

/// Whether any reader of JSON takes it for one. Any other bare word is a text.
fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
    let is_plain = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    is_plain(whole) && is_plain(fraction) && (whole == "0" || !whole.starts_with('0'))
}

/// The error for a text that stops being JSON at `place`, and that starts on `first_line`.
pub fn damaged(text: &[u8], place: usize, first_line: usize) -> Error {
    let text = text.trim_ascii_end();
    let place = place.min(text.len());
    let line = first_line + text[..place].iter().filter(|&&byte| byte == b'\n').count();
    let near = String::from_utf8_lossy(&text[place.saturating_sub(20)..text.len().min(place + 60)]);
    let near: Vec<_> = near.split_ascii_whitespace().take(6).collect();
    let fault = if place < text.len() { "damaged near " } else { "cut short after " };
    let words = format!("The JSON is {fault}{}.", quoted(&near.join(" ")));
    Error::new(Reason::DamagedJson, &words).at_line(line)
}

/// A number that counts in so many decimal places, without zeros at its end.
pub fn fraction(number: i32, places: usize) -> String {
    let (size, unit) = (number.unsigned_abs(), 10_u32.pow(places as u32));
    let sign = if number < 0 { "-" } else { "" };
    let text = format!("{sign}{}.{:0places$}", size / unit, size % unit);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

/// Up to nine decimal digits.
pub fn decimal(text: &str) -> Option<usize> {
    ((1..=9).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| number(text))
}

fn write_text(text: &str, out: &mut String) {
    *out += "\"";
    for character in text.chars() {
        match character {
            '"' | '\\' => out.extend(['\\', character]),
            '\n' => *out += "\\n",
            '\0'..' ' => *out += &format!("\\u{:04x}", character as u8),
            _ => out.push(character),
        }
    }
    *out += "\"";
}
