//! The links with rules that our own page writes. docs/page.md has their format.

use super::{lz, notation::LINK_RULES, ours, parsed::Parsed};
use crate::variant::{error::Result, json::Json};
use alloc::{string::String, vec::Vec};

/// A field ends at the first sign that none of them has, such as the full stop of a sentence.
fn field<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    let is_end = |own: char| !own.is_ascii_alphanumeric() && !matches!(own, '-' | '_');
    link.split_once(key)?.1.split(is_end).next()
}

/// The JSON in URL-safe base64.
fn unpacked(text: &str) -> Option<Json> {
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0_u32, 0);
    for symbol in text.replace('-', "+").replace('_', "/").bytes() {
        (bits, count) = (bits << 6 | u32::from(lz::value_of(symbol)?), count + 6);
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    Json::parse(&String::from_utf8(bytes).ok()?, false).ok().filter(|json| json.has("size"))
}

/// `None` unless the text is one line with such a link.
pub fn read(text: &str) -> Option<Result<Parsed>> {
    let rules = field(text, LINK_RULES).filter(|_| !text.contains('\n'))?;
    let Some((mut json, givens)) = unpacked(rules).zip(field(text, "&puzzle=")) else {
        return Some(Err(lz::damaged()));
    };
    json.set("givens", Json::Text(givens.into()));
    for (name, key) in [("attempt", "&state="), ("solution", "&solution=")] {
        field(text, key).into_iter().for_each(|cells| json.set(name, Json::Text(cells.into())));
    }
    Some(ours::read(&json))
}
