//! The elements of a grid. They are built one by one, which Trusted Types allow.

use crate::{
    editor::Rules,
    words::{numeral, symbol},
};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Node};

/// The `value` of the keypad's keys after the digits. Each gets its text from `strings`.
pub const WORD_KEYS: [&str; 6] =
    ["eraseKey", "notesKey", "cornersKey", "colorsKey", "undoKey", "redoKey"];

/// The attribute that gives the index of a cell's input.
pub const CELL_INDEX: &str = "data-cell";

/// `None` removes the attribute. Neither can fail, since the names are ours.
pub fn set(element: &Element, name: &str, value: Option<&str>) {
    _ = value
        .map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value));
}

pub fn build(root: &Node, document: &Document, rules: &impl Rules) -> Result<(), JsValue> {
    let add = |parent: &Node, tag: &str, attributes: &[(&str, &str)]| -> Result<Element, JsValue> {
        let element = document.create_element(tag)?;
        attributes.iter().try_for_each(|(name, value)| element.set_attribute(name, value))?;
        parent.append_child(&element)?;
        Ok(element)
    };
    let size = rules.size();
    // A table cannot be a container, by whose width the digits are sized.
    let board = add(root, "div", &[("class", "board")])?;
    let table = add(&board, "table", &[("part", "grid"), ("role", "grid")])?;
    let body = add(&table, "tbody", &[])?;
    for first in (0..size).map(|row| row * size) {
        let row = add(&body, "tr", &[])?;
        for cell in first..first + size {
            let is_edge =
                |next| next < rules.cell_count() && rules.region(next) != rules.region(cell);
            let edges = ["", "right", "bottom", "right bottom"]
                [usize::from(is_edge(cell + 1)) + 2 * usize::from(is_edge(cell + size))];
            let holder = add(&row, "td", &[("role", "gridcell"), ("class", edges)])?;
            for part in ["colors", "corners"] {
                add(&holder, "div", &[("part", part), ("aria-hidden", "true")])?;
            }
            // Plain text inputs keep the phone keyboard and the IME, which `type=number` would not.
            let index = numeral(cell);
            let attributes = [
                (CELL_INDEX, &*index),
                ("type", "text"),
                ("autocomplete", "off"),
                ("autocorrect", "off"),
                ("spellcheck", "false"),
            ];
            add(&holder, "input", &attributes)?;
            add(&holder, "span", &[("part", "note"), ("aria-hidden", "true")])?;
        }
    }
    // Each cell already says its row and its column to a screen reader.
    for lines in ["columns", "rows"] {
        let numbers = add(
            &board,
            "div",
            &[("part", "coordinates"), ("class", lines), ("aria-hidden", "true")],
        )?;
        for number in 1..=size {
            add(&numbers, "span", &[])?.set_text_content(Some(&numeral(number)));
        }
    }
    let keypad = add(root, "div", &[("part", "keypad"), ("role", "group")])?;
    for key in (1..=size as u8).map(symbol).chain(WORD_KEYS) {
        // Every key has a keyboard equivalent, so the grid stays one Tab stop.
        add(&keypad, "button", &[("type", "button"), ("tabindex", "-1"), ("value", key)])?;
    }
    add(
        root,
        "div",
        &[("part", "status"), ("role", "status"), ("aria-live", "polite"), ("dir", "auto")],
    )?;
    Ok(())
}
