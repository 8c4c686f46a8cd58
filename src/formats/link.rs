//! Links of f-puzzles, SudokuPad and SudokuMaker, however a chat program or a query parser has respelt them.

use super::{
    lz,
    notation::{OTHER_SITES, PACKED_JSON, SUDOKUPAD, UNREAD_PROGRAMS},
    parsed::Parsed,
    program,
    prose::{after, mentions},
    scf,
};
use crate::Reason;
use crate::variant::{
    error::{Error, Result},
    json::Json,
};
use alloc::{string::String, vec::Vec};

type Reader = fn(&str) -> Result<Parsed>;

/// The bytes of a text, with its percent signs undone. A link within a link has them twice.
fn unescaped(text: &str) -> impl Iterator<Item = u8> {
    let mut rest = text.as_bytes();
    core::iter::from_fn(move || {
        let mut symbol = *rest.split_off_first()?;
        while let (b'%', [high, low, tail @ ..]) = (symbol, rest) {
            let hex = |byte: &u8| char::from(*byte).to_digit(16).unwrap_or(0) as u8;
            (symbol, rest) = (hex(high) << 4 | hex(low), tail);
        }
        Some(symbol)
    })
}

/// The six-bit values at the start of a text. A space was a plus sign, and line breaks are a mail program's.
fn values_of(text: &str) -> Vec<u8> {
    let mut values = Vec::new();
    for symbol in unescaped(text) {
        match lz::value_of(if symbol == b' ' { b'+' } else { symbol }) {
            Some(value) => values.push(value),
            None if matches!(symbol, b'\n' | b'\\') => {}
            None => break,
        }
    }
    values
}

/// Where a payload starts that has this prefix, as a path or a query's value.
fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let signs = ["/", "=", "%2F", "%3D"].iter();
    let within = signs.filter_map(|sign| after(text, &[sign, prefix].concat())).min();
    text.strip_prefix(prefix).or_else(|| text.get(within?..))
}

fn read_packed(payload: &str, is_shortened: bool) -> Result<Parsed> {
    // Trimming a text takes the plus signs that ended it, once they are spaces.
    let text = lz::unpack(&[values_of(payload), [62; 2].into()].concat())?;
    Json::parse(&text, is_shortened).map_err(|_| lz::damaged())?;
    let words = "This link holds no puzzle of f-puzzles, SudokuPad or SudokuMaker.";
    program::read(&text, is_shortened).ok_or(Error::new(Reason::OtherFormat, words))?
}

fn read_scf(payload: &str) -> Result<Parsed> {
    let end = payload.find(['?', '&', '#', '\n']).unwrap_or(payload.len());
    scf::read(&String::from_utf8_lossy(&unescaped(&payload[..end]).collect::<Vec<_>>()))
}

/// Where SudokuPad's server shows the payload of a short link.
fn payload_address(text: &str) -> Option<String> {
    let link = text.get(SUDOKUPAD.iter().find_map(|site| after(text, site))?..)?;
    let starts = ["puzzleid=", "/api/puzzle/", "/sudoku/", "/webapp/", "/"];
    let rest = link.get(starts.iter().find_map(|start| after(link, start))?..)?;
    let is_end = |sign: char| !sign.is_ascii_alphanumeric() && !"-_/".contains(sign);
    let name = rest.split(is_end).next()?.trim_matches('/');
    (1..200).contains(&name.len()).then(|| format!("https://sudokupad.app/api/puzzle/{name}"))
}

fn short_link(text: &str) -> Error {
    let address = payload_address(text);
    let advice = match &address {
        Some(address) => format!("Open {address} and paste the text that it shows, or"),
        None => "Open it, and".into(),
    };
    let words = format!(
        "This link only names a puzzle on a server. {advice} paste a link that holds the whole puzzle: one with \"fpuzzles\", \"scl\" or \"?load=\" in it."
    );
    Error { address: address.map(Into::into), ..Error::new(Reason::ShortLink, &words) }
}

/// `None` if there is no link, nor a payload as SudokuPad's server shows it.
pub fn read(text: &str) -> Option<Result<Parsed>> {
    let is_brief = text.bytes().filter(|&byte| byte == b'\n').count() < 3;
    let is_site = SUDOKUPAD.iter().chain(&OTHER_SITES).any(|site| mentions(text, site));
    let payload = |prefix: &str, least: usize| {
        let is_payload = |rest: &&str| {
            values_of(rest).len() > least && rest.bytes().take(20).all(|byte| byte != b'\n')
        };
        after_prefix(text, prefix)
            .filter(is_payload)
            .filter(|_| is_site || text.starts_with(prefix))
    };
    let packed = text.as_bytes().windows(4).position(|own| own == PACKED_JSON.as_bytes());
    let payloads: [(Reader, _); 4] = [
        // No short name is as long as the least payload.
        (|payload| read_packed(payload, true), payload("scl", 40)),
        (|payload| read_packed(payload, true), payload("ctc", 40)),
        // Fewer symbols could not hold 81 cells.
        (read_scf, payload("scf", 13)),
        (|payload| read_packed(payload, false), packed.and_then(|start| text.get(start..))),
    ];
    // A payload may have another's prefix in it by chance, so the one that starts first is taken.
    let found = payloads.into_iter().filter_map(|(read, payload)| Some((read, payload?)));
    let first = found.min_by_key(|(_, payload)| text.len() - payload.len());
    let address = &text[..text.len() - first.map_or(0, |(_, payload)| payload.len())];
    if let Some((_, name)) =
        UNREAD_PROGRAMS.iter().find(|(sign, _)| is_brief && !is_site && mentions(address, sign))
    {
        let words = format!(
            "This is a link of {name}. Only those of f-puzzles, SudokuPad and SudokuMaker are read."
        );
        return Some(Err(Error::new(Reason::OtherFormat, &words)));
    }
    match first {
        Some((read, payload)) => Some(read(payload)),
        None => (is_site && is_brief).then(|| Err(short_link(text))),
    }
}
