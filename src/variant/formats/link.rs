//! Links of f-puzzles and SudokuPad, however a chat program or a query parser has respelt them.

use super::{
    fpuzzles, lz,
    parsed::Parsed,
    prose::{after, mentions},
    sudokupad,
};
use crate::Reason;
use crate::variant::{
    error::{Error, Result},
    json::Json,
};
use alloc::vec::Vec;

/// How every packed JSON object starts.
const PACKED_JSON: &str = "N4Ig";
const SITES: [&str; 6] = [
    "sudokupad.",
    "f-puzzles.com",
    "crackingthecryptic.com",
    "tinyurl.com",
    "bit.ly",
    "sudokumaker.app",
];

/// The six-bit values at the start of a text. A space was a plus sign, and line breaks are a mail program's.
fn values_of(text: &str) -> Vec<u8> {
    let (mut values, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, tail @ ..] = rest {
        let mut symbol = *first;
        rest = tail;
        // A link within a link is encoded twice.
        while let (b'%', [high, low, tail @ ..]) = (symbol, rest) {
            let hex = |byte: &u8| char::from(*byte).to_digit(16).unwrap_or(0) as u8;
            (symbol, rest) = (hex(high) << 4 | hex(low), tail);
        }
        match lz::value_of(if symbol == b' ' { b'+' } else { symbol }) {
            Some(value) => values.push(value),
            None if matches!(symbol, b'\n' | b'\\') => {}
            None => break,
        }
    }
    values
}

fn unpacked(payload: &str, is_shortened: bool) -> Result<Json> {
    let mut values = values_of(payload);
    let read = |values: &[u8]| {
        Ok::<_, Error>(lz::unpack(values)?.and_then(|text| Json::parse(&text, is_shortened).ok()))
    };
    // Trimming a text takes the plus signs that ended it, once they are spaces.
    values.extend([62; 2]);
    let mut json = read(&values)?;
    // Some servers turn two slashes into one.
    for place in (0..values.len())
        .filter(|&place| values[place] == 63)
        .take(if values.len() < 20_000 { 200 } else { 0 })
    {
        if json.is_none() {
            json = read(&[&values[..=place], &values[place..]].concat())?;
        }
    }
    json.ok_or_else(|| {
        Error::new(
            Reason::DamagedLink,
            &["This link is damaged or cut short. Copy the whole of it."],
        )
    })
}

/// Where a payload starts that has this prefix, as a path or a query's value.
fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let within =
        ["/", "=", "%2F", "%3D"].iter().find_map(|sign| after(text, &[sign, prefix].concat()));
    text.strip_prefix(prefix).or_else(|| text.get(within?..))
}

/// `None` if there is no link.
pub fn read(text: &str) -> Option<Result<Parsed>> {
    // No short name is as long as the least payload.
    let is_payload =
        |rest: &&str| values_of(rest).len() > 40 && rest.bytes().take(20).all(|byte| byte != b'\n');
    let is_site = SITES.iter().any(|site| mentions(text, site));
    if let Some(payload) =
        ["scl", "ctc"].iter().find_map(|prefix| after_prefix(text, prefix).filter(is_payload))
        && (is_site || text.starts_with("scl") || text.starts_with("ctc"))
    {
        return Some(unpacked(payload, true).and_then(|json| sudokupad::read(&json)));
    }
    if let Some(start) = text.as_bytes().windows(4).position(|own| own == PACKED_JSON.as_bytes()) {
        let read = |json: Json| match json.has("grid") {
            true => fpuzzles::read(&json),
            false if json.has("cells") => sudokupad::read(&json),
            false => Err(Error::new(
                Reason::OtherFormat,
                &["This link holds no puzzle of f-puzzles or SudokuPad."],
            )),
        };
        return Some(unpacked(text.get(start..)?, false).and_then(read));
    }
    let advice = "This link only names a puzzle on a server, or packs it in another way. Open it, and paste a link that holds the whole puzzle: one with \"fpuzzles\", \"scl\" or \"?load=\" in it.";
    (is_site && text.bytes().filter(|&byte| byte == b'\n').count() < 3)
        .then(|| Err(Error::new(Reason::ShortLink, &[advice])))
}
