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

fn names(flags: &[(bool, &str)]) -> String {
    flags.iter().filter(|(applies, _)| *applies).fold(String::new(), |list, (_, name)| list + name)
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
        set(&self.table, "aria-label", Some(words.get("grid")))?;
        set(&self.table, "class", editor.pencil.then_some("pencil"))?;
        set(&self.keypad, "aria-label", Some(words.get("keypad")))?;
        for (button, key) in self.keys.iter().zip(KEYS) {
            set_text(button, if key.len() == 1 { key } else { words.get(key) });
            if key == "notesKey" {
                set(button, "aria-pressed", Some(if editor.pencil { "true" } else { "false" }))?;
            }
        }
        set_text(&self.status, &look.status);
        self.painted = look;
        Ok(())
    }

    /// Takes back whatever the browser itself has put into a cell's input.
    pub fn restore(&self, cell: Cell) {
        if let (Some(input), Some(look)) =
            (self.inputs.get(cell.index()), self.painted.cells.get(cell.index()))
        {
            show_digit(input, look);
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

fn show_digit(input: &HtmlInputElement, look: &CellLook) {
    input.set_value(look.digit.map_or("", |digit| KEYS[digit.index()]));
}

fn paint_cell(
    input: &HtmlInputElement,
    notes: &Element,
    new: &CellLook,
    old: Option<&CellLook>,
) -> Result<(), JsValue> {
    // Setting the value would cut short a composition in this cell.
    if old.is_none_or(|old| old.digit != new.digit) {
        show_digit(input, new);
    }
    if old.is_none_or(|old| old.notes != new.notes) {
        notes.set_text_content(Some(&new.notes));
    }
    let parts = [
        (true, "cell"),
        (new.given, " given"),
        (new.conflict, " conflict"),
        (new.highlighted, " highlighted"),
    ];
    set(input, "part", Some(&names(&parts)))?;
    set(input, "class", Some(&names(&[(new.tinted, "tinted "), (new.same, "same")])))?;
    set(input, "tabindex", Some(if new.current { "0" } else { "-1" }))?;
    set(input, "aria-label", Some(&new.label))?;
    set(input, "aria-invalid", new.conflict.then_some("true"))?;
    // A truly read-only input would close a phone's keyboard, and halt typing with `advance`.
    set(input, "aria-readonly", new.given.then_some("true"))
}
