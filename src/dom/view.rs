//! Bringing the elements in line with the editor, touching only what changed.

use super::{
    markup::{self, WORD_KEYS, set},
    notes::Notes,
};
use crate::editor::{Action, CellLook, Editor, Look, Rules};
use alloc::vec::Vec;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, ShadowRoot};

pub struct View {
    /// In document order: the table, each cell with its input and its span, the keypad, its keys, the status.
    elements: Vec<Element>,
    notes: Vec<Notes>,
    /// What the cells show. Empty at first, when that is unknown.
    painted: Vec<CellLook>,
    /// The settings that every cell shows, and the state that the rest does.
    settings: Option<[bool; 5]>,
    controls: Option<(u32, bool, [bool; 2])>,
}

/// Rewriting the same text would make a screen reader say it again.
fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

impl View {
    /// Takes hold of the root's elements, which it first builds if they are not there.
    pub fn attach(root: &ShadowRoot, rules: &impl Rules) -> Result<Self, JsValue> {
        let select =
            || root.query_selector_all("table,td,input,td>span,[part=keypad],button,[part=status]");
        if select()?.length() == 0
            && let Some(document) = root.owner_document()
        {
            markup::build(root, &document, rules)?;
        }
        let list = select()?;
        let elements = (0..list.length())
            .filter_map(|index| list.item(index))
            .map(JsCast::unchecked_into)
            .collect();
        let notes = (0..rules.cell_count()).map(|_| Notes::default()).collect();
        Ok(Self { elements, notes, painted: Vec::new(), settings: None, controls: None })
    }

    /// Makes the next paint write the texts of the table and the keypad again.
    pub fn forget_words(&mut self) {
        self.controls = None;
    }

    pub fn input(&self, cell: usize) -> Option<&Element> {
        self.elements.get(2 + 3 * cell)
    }

    pub fn paint(&mut self, editor: &Editor<impl Rules>, look: &mut Look) {
        let [table, rest @ .., status] = &self.elements[..] else { return };
        let Some((cells, [keypad, keys @ ..])) = rest.split_at_checked(3 * look.cells.len()) else {
            return;
        };
        let (own, words) = (&editor.settings, &editor.words);
        let settings = [own.readonly, own.disabled, own.required, own.has_keypad, own.multiple];
        let has_new_settings = self.settings.replace(settings) != Some(settings);

        for (cell, ([holder, input, span], new)) in
            cells.as_chunks().0.iter().zip(&look.cells).enumerate()
        {
            let old = self.painted.get(cell);
            if old != Some(new) {
                paint_cell(holder, input, new, old);
                self.notes[cell].paint(span, new, old, &editor.rules);
            }
            if has_new_settings {
                set(input, "readonly", own.readonly.then_some(""));
                set(input, "disabled", own.disabled.then_some(""));
                set(input, "aria-required", own.required.then_some("true"));
                // "none" keeps the system's keyboard away. Hardware keys still type.
                set(input, "inputmode", Some(if own.has_keypad { "none" } else { "numeric" }));
            }
        }
        let [can_undo, can_redo] = editor.can_retrace();
        let controls = (look.placed, editor.notes_mode, [can_undo, can_redo]);
        if self.controls.replace(controls) != Some(controls) || has_new_settings {
            set(table, "aria-label", Some(words.get("grid")));
            set(table, "class", editor.notes_mode.then_some("pencil"));
            set(table, "aria-readonly", own.readonly.then_some("true"));
            set(table, "aria-disabled", own.disabled.then_some("true"));
            set(table, "aria-multiselectable", own.multiple.then_some("true"));
            set(keypad, "aria-label", Some(words.get("keypad")));
            for (digit, key) in (1..).zip(keys) {
                let word = usize::from(digit)
                    .checked_sub(editor.rules.size() + 1)
                    .and_then(|place| WORD_KEYS.get(place));
                let is_placed = word.is_none() && look.placed >> digit & 1 != 0;
                set_text(key, word.map_or(editor.rules.shown(digit), |(name, _)| words.get(name)));
                set(key, "part", Some(if is_placed { "key placed" } else { "key" }));
                set(
                    key,
                    "aria-label",
                    is_placed
                        .then_some(&words.fill("placed", &[("digit", editor.rules.shown(digit))])),
                );
                set(key, "disabled", (own.readonly || own.disabled).then_some(""));
                let flag = |is_on| Some(if is_on { "true" } else { "false" });
                // A key that is truly disabled would take the focus from the cell when it is pressed.
                match word {
                    Some((_, Action::ToggleNotes)) => {
                        set(key, "aria-pressed", flag(editor.notes_mode))
                    }
                    Some((_, Action::Undo)) => set(key, "aria-disabled", flag(!can_undo)),
                    Some((_, Action::Redo)) => set(key, "aria-disabled", flag(!can_redo)),
                    _ => {}
                }
            }
        }
        set_text(status, &look.status);
        self.painted = core::mem::take(&mut look.cells);
    }
}

/// An input follows its `value` attribute until something is typed or set in it. The attribute is
/// the better way, as setting the property makes the browser lay the page out on the spot.
pub fn show_value_attribute(input: &Element) {
    let (digit, input) = (
        input.get_attribute("value").unwrap_or_default(),
        input.unchecked_ref::<HtmlInputElement>(),
    );
    if input.value() != digit {
        input.set_value(&digit);
    }
}

fn attributes(look: &CellLook) -> [(&str, Option<&str>); 7] {
    let classes = ["", "tinted", "same", "tinted same"];
    [
        ("value", (!look.digit.is_empty()).then_some(look.digit)),
        ("tabindex", Some(if look.current { "0" } else { "-1" })),
        ("part", Some(&look.parts)),
        ("class", Some(classes[usize::from(look.tinted) + 2 * usize::from(look.same)])),
        ("aria-label", Some(&look.label)),
        ("aria-invalid", look.conflict.then_some("true")),
        // A truly read-only input would close a phone's keyboard, and halt typing with `advance`.
        ("aria-readonly", look.given.then_some("true")),
    ]
}

fn paint_cell(holder: &Element, input: &Element, new: &CellLook, old: Option<&CellLook>) {
    if old.is_none_or(|old| old.selected != new.selected) {
        set(
            holder,
            "aria-selected",
            new.selected.map(|is_on| if is_on { "true" } else { "false" }),
        );
    }
    let before = old.map(attributes);
    for (index, &(name, value)) in attributes(new).iter().enumerate() {
        if before.as_ref().is_none_or(|before| before[index].1 != value) {
            set(input, name, value);
        }
    }
    // With the same digit as before, this would only cut short a composition.
    if old.is_none_or(|old| old.digit != new.digit) {
        show_value_attribute(input);
    }
}
