//! The elements of a grid. They are built one by one, which Trusted Types allow.

use crate::Cell;
use wasm_bindgen::JsValue;
use web_sys::{Document, DocumentFragment, Element, Node};

/// The `value` of each key of the keypad. Those that are words get their text from `strings`.
pub const KEYS: [&str; 12] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "eraseKey", "notesKey", "undoKey"];

/// The attribute that gives the index of a cell's input.
pub const CELL_INDEX: &str = "data-cell";

pub fn build(document: &Document) -> Result<DocumentFragment, JsValue> {
    let add = |parent: &Node, tag: &str, attributes: &[(&str, &str)]| -> Result<Element, JsValue> {
        let element = document.create_element(tag)?;
        attributes.iter().try_for_each(|(name, value)| element.set_attribute(name, value))?;
        parent.append_child(&element)?;
        Ok(element)
    };
    let fragment = document.create_document_fragment();
    let table = add(&fragment, "table", &[("part", "grid"), ("role", "grid")])?;
    let body = add(&table, "tbody", &[])?;
    let mut row = body.clone();
    for cell in Cell::all() {
        if cell.column() == 0 {
            row = add(&body, "tr", &[])?;
        }
        let holder = add(&row, "td", &[("role", "gridcell")])?;
        // Plain text inputs keep the phone keyboard and the IME, which `type=number` would not.
        let index = cell.index().to_string();
        let attributes = [
            ("part", "cell"),
            (CELL_INDEX, &index),
            ("type", "text"),
            ("autocomplete", "off"),
            ("autocorrect", "off"),
            ("spellcheck", "false"),
        ];
        add(&holder, "input", &attributes)?;
        add(&holder, "span", &[("aria-hidden", "true")])?;
    }
    let keypad = add(&fragment, "div", &[("part", "keypad"), ("role", "group")])?;
    for key in KEYS {
        // Every key has a keyboard equivalent, so the grid stays one Tab stop.
        add(&keypad, "button", &[("type", "button"), ("tabindex", "-1"), ("value", key)])?;
    }
    add(
        &fragment,
        "div",
        &[("part", "status"), ("role", "status"), ("aria-live", "polite"), ("dir", "auto")],
    )?;
    Ok(fragment)
}
