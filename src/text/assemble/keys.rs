//! The roles of boards in XML, links and prose, which only the keys before them can tie together.

use crate::text::{
    input::{
        line::{Line, Signs},
        scan,
    },
    recognise::found::Found,
};

/// The key before a board, with its punctuation, as in `Puzzle: ` or `data="`.
pub fn lead<'a>(line: &Line<'a>, found: &Found) -> Option<&'a [u8]> {
    let before = line.before(found.text);
    let (rest, punctuation) = scan::span_back(before, |byte| b" \"'=:*".contains(&byte));
    let (rest, key) = scan::span_back(rest, |byte| byte.is_ascii_alphabetic() || byte == b'_');
    (!key.is_empty() && scan::has_any(punctuation, b"=:")).then(|| &before[rest.len()..])
}

/// Whether the boards are the strings of an array, or any has a key.
pub fn applies(line: &Line, found: &[Found]) -> bool {
    if !line.may_have(const { Signs::of(b"[=:") }) {
        return false;
    }
    let before = found.first().map_or(&[][..], |first| line.before(first.text).trim_ascii());
    matches!(before, [.., b'"' | b'\'']) && before.contains(&b'[')
        || found.iter().any(|found| lead(line, found).is_some())
}

pub fn ends_record(text: &[u8]) -> bool {
    scan::has_any(text, b"{}<>")
}
