//! Lists of JSON that may be grids: of cells, of rows, or of an object for each cell.

use crate::{
    symbols::is_one_of,
    text::grids::grid::{FEWEST_CELLS, SIZES},
    variant::json::tape::{Kind, Value},
};
use alloc::{borrow::Cow, vec::Vec};

/// Whether it holds nothing but lists, and values that are too short to be boards.
pub fn are_short(list: Value) -> bool {
    list.all().all(|value| {
        value.kind() == Kind::List
            || value.kind() != Kind::Object && value.written().len() < FEWEST_CELLS + 2
    })
}

/// `None` for an object that is no cell, or that says where it stands: its list may be in any order.
fn write_cell(object: Value, text: &mut Vec<u8>) -> Option<()> {
    let member = |names| {
        let found = object.members().find(|(key, _)| is_one_of(&key.text(), names));
        found.map(|member| member.1.text())
    };
    if member("row r x").is_some() {
        return None;
    }
    let digit = member("cell value val digit").filter(|digit| digit.len() < 5)?;
    let is_placed =
        member("given fixed isgiven isfixed clue").is_some_and(|flag| *flag == *b"false");
    text.extend((is_placed && matches!(*digit, [b'1'..=b'9'])).then_some(b'u'));
    text.extend_from_slice(if digit.is_empty() { b"0" } else { &digit });
    Some(())
}

fn write(value: Value, text: &mut Vec<u8>) -> Option<()> {
    match value.kind() {
        Kind::Object => write_cell(value, text)?,
        Kind::List => {
            text.push(b'[');
            value.items().try_for_each(|item| write(item, text))?;
            text.push(b']');
        }
        _ => text.extend_from_slice(value.written()),
    }
    text.push(b',');
    Some(())
}

/// The text in which to look for a grid.
pub fn text_of(list: Value<'_>) -> Option<Cow<'_, [u8]>> {
    if are_short(list) {
        return Some(list.written().into());
    }
    let mut text = Vec::new();
    if list.items().all(|item| item.kind() == Kind::Text) {
        list.items().for_each(|row| text.extend([&row.text()[..], b"\n"].concat()));
        return SIZES.contains(&list.items().count()).then_some(text.into());
    }
    let has_cells = list.all().any(|value| value.kind() == Kind::Object);
    (has_cells && write(list, &mut text).is_some()).then_some(text.into())
}
