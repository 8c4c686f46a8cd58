//! Bringing the elements in line with the editor, touching only what changed.

use super::markup::KEYS;
use crate::{
    Cell,
    editor::{CellLook, Editor, Look, Words},
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlInputElement, ShadowRoot};

/// The settings that only the view needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presentation {
    pub readonly: bool,
    pub disabled: bool,
    pub keypad_shows: bool,
}

pub struct View {
    table: Element,
    inputs: Vec<HtmlInputElement>,
    notes: Vec<Element>,
    keypad: Element,
    keys: Vec<Element>,
    status: Element,
    /// What the cells show. Empty at first, when that is unknown.
    painted: Look,
    presentation: Option<Presentation>,
    /// The pencil mode that the table and the keypad show.
    labelled: Option<bool>,
}

fn select<Found: JsCast>(root: &ShadowRoot, selector: &str) -> Result<Vec<Found>, JsValue> {
    let list = root.query_selector_all(selector)?;
    Ok((0..list.length())
        .filter_map(|index| list.item(index))
        .map(JsCast::unchecked_into)
        .collect())
}

/// `None` removes the attribute.
fn set(element: &Element, name: &str, value: Option<&str>) -> Result<(), JsValue> {
    value.map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value))
}

/// Rewriting the same text would make a screen reader say it again.
fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

impl View {
    /// Takes hold of the elements that `markup::build` made.
    pub fn attach(root: &ShadowRoot) -> Result<Self, JsValue> {
        let one = |selector| {
            root.query_selector(selector)?.ok_or_else(|| {
                JsValue::from(js_sys::Error::new("The grid's shadow root was altered."))
            })
        };
        Ok(Self {
            table: one("table")?,
            inputs: select(root, "input")?,
            notes: select(root, "td > span")?,
            keypad: one("[part=keypad]")?,
            keys: select(root, "button")?,
            status: one("[part=status]")?,
            painted: Look::default(),
            presentation: None,
            labelled: None,
        })
    }

    pub fn paint(
        &mut self,
        editor: &Editor,
        words: &Words,
        presentation: Presentation,
    ) -> Result<(), JsValue> {
        if self.presentation.replace(presentation) != Some(presentation) {
            self.present(presentation)?;
        }
        let look = editor.look(words);
        for (index, (input, notes)) in self.inputs.iter().zip(&self.notes).enumerate() {
            let (new, old) = (look.cells.get(index), self.painted.cells.get(index));
            if let Some(new) = new.filter(|_| new != old) {
                paint_cell(input, notes, new, old)?;
            }
        }
        if self.labelled.replace(editor.pencil) != Some(editor.pencil) {
            self.label(words, editor.pencil)?;
        }
        set_text(&self.status, &look.status);
        self.painted = look;
        Ok(())
    }

    /// Makes the next paint write the texts of the table and the keypad again.
    pub fn forget_words(&mut self) {
        self.labelled = None;
    }

    fn label(&self, words: &Words, pencil: bool) -> Result<(), JsValue> {
        set(&self.table, "aria-label", Some(words.get("grid")))?;
        set(&self.table, "class", pencil.then_some("pencil"))?;
        set(&self.keypad, "aria-label", Some(words.get("keypad")))?;
        for (button, key) in self.keys.iter().zip(KEYS) {
            set_text(button, if key.len() == 1 { key } else { words.get(key) });
            if key == "notesKey" {
                set(button, "aria-pressed", Some(if pencil { "true" } else { "false" }))?;
            }
        }
        Ok(())
    }

    /// Takes back whatever the browser itself has put into a cell's input.
    pub fn restore(&self, cell: Cell) {
        if let Some(input) = self.inputs.get(cell.index()) {
            show_value_attribute(input);
        }
    }

    fn present(
        &self,
        Presentation { readonly, disabled, keypad_shows }: Presentation,
    ) -> Result<(), JsValue> {
        set(&self.table, "aria-readonly", readonly.then_some("true"))?;
        set(&self.table, "aria-disabled", disabled.then_some("true"))?;
        for input in &self.inputs {
            input.set_read_only(readonly);
            input.set_disabled(disabled);
            // "none" keeps the system's keyboard away. Hardware keys still type.
            set(input, "inputmode", Some(if keypad_shows { "none" } else { "numeric" }))?;
        }
        self.keys
            .iter()
            .try_for_each(|key| set(key, "disabled", (readonly || disabled).then_some("")))
    }
}

/// An input follows its `value` attribute until something is typed or set in it. The attribute is
/// the better way, as setting the property makes the browser lay the page out on the spot.
fn show_value_attribute(input: &HtmlInputElement) {
    let digit = input.get_attribute("value").unwrap_or_default();
    if input.value() != digit {
        input.set_value(&digit);
    }
}

fn attributes(look: &CellLook) -> [(&str, Option<&str>); 7] {
    let parts = [
        "cell",
        "cell given",
        "cell conflict",
        "cell given conflict",
        "cell highlighted",
        "cell given highlighted",
        "cell conflict highlighted",
        "cell given conflict highlighted",
    ];
    let classes = ["", "tinted", "same", "tinted same"];
    let bits = |low: bool, middle: bool, high: bool| {
        usize::from(low) | usize::from(middle) << 1 | usize::from(high) << 2
    };
    [
        ("value", look.digit.map(|digit| KEYS[digit.index()])),
        ("tabindex", Some(if look.current { "0" } else { "-1" })),
        ("part", Some(parts[bits(look.given, look.conflict, look.highlighted)])),
        ("class", Some(classes[bits(look.tinted, look.same, false)])),
        ("aria-label", Some(&look.label)),
        ("aria-invalid", look.conflict.then_some("true")),
        // A truly read-only input would close a phone's keyboard, and halt typing with `advance`.
        ("aria-readonly", look.given.then_some("true")),
    ]
}

fn paint_cell(
    input: &HtmlInputElement,
    notes: &Element,
    new: &CellLook,
    old: Option<&CellLook>,
) -> Result<(), JsValue> {
    if old.is_none_or(|old| old.notes != new.notes) {
        notes.set_text_content(Some(&new.notes));
    }
    let before = old.map(attributes);
    for (index, (name, value)) in attributes(new).into_iter().enumerate() {
        if before.is_none_or(|before| before[index].1 != value) {
            set(input, name, value)?;
        }
    }
    // With the same digit as before, this would only cut short a composition.
    if old.is_none_or(|old| old.digit != new.digit) {
        show_value_attribute(input);
    }
    Ok(())
}
