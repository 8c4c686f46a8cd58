//! Bringing the elements in line with the editor, touching only what changed.

use super::{
    marks::Marks,
    markup::{self, WORD_KEYS, set},
};
use crate::editor::{Action, CellLook, Editor, Look, Rules, Tool};
use crate::words::numeral;
use alloc::vec::Vec;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, ShadowRoot};

pub struct View {
    /// In document order: the table, each cell with its four children, the keypad, its keys, the status.
    elements: Vec<Element>,
    marks: Vec<[Marks; 3]>,
    /// What the cells show. Empty at first, when that is unknown.
    painted: Vec<CellLook>,
    /// The settings that every cell shows, and the state that the rest does.
    settings: Option<[bool; 6]>,
    controls: Option<(u32, Tool, Option<u8>, [bool; 2])>,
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
        let select = || root.query_selector_all("table,td,td>*,[part=keypad],button,[part=status]");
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
        let marks = (0..rules.cell_count()).map(|_| Default::default()).collect();
        Ok(Self { elements, marks, painted: Vec::new(), settings: None, controls: None })
    }

    /// Makes the next paint write the texts of the table and the keypad again.
    pub fn forget_words(&mut self) {
        self.controls = None;
    }

    pub fn input(&self, cell: usize) -> Option<&Element> {
        self.elements.get(4 + 5 * cell)
    }

    pub fn paint(&mut self, editor: &Editor<impl Rules>, look: &mut Look) {
        let [table, rest @ .., status] = &self.elements[..] else { return };
        let Some((cells, [keypad, keys @ ..])) = rest.split_at_checked(5 * look.cells.len()) else {
            return;
        };
        let (own, words) = (&editor.settings, &editor.words);
        let settings = [
            own.readonly,
            own.disabled,
            own.required,
            own.has_keypad,
            own.multiple,
            own.digit_first,
        ];
        let has_new_settings = self.settings.replace(settings) != Some(settings);

        for (cell, ([holder, colors, corners, input, notes], new)) in
            cells.as_chunks().0.iter().zip(&look.cells).enumerate()
        {
            let old = self.painted.get(cell);
            if old != Some(new) {
                paint_cell(holder, input, new, old);
                let layers = [(notes, new.lit), (corners, new.lit), (colors, 0)];
                for (place, (holder, lit)) in layers.into_iter().enumerate() {
                    self.marks[cell][place].paint(holder, new.marks[place], lit, &editor.rules);
                }
            }
            if has_new_settings {
                set(input, "readonly", own.readonly.then_some(""));
                set(input, "disabled", own.disabled.then_some(""));
                set(input, "aria-required", own.required.then_some("true"));
                // "none" keeps the system's keyboard away. Hardware keys still type.
                set(input, "inputmode", Some(if own.has_keypad { "none" } else { "numeric" }));
            }
        }
        let controls = (look.placed, editor.tool, editor.chosen, editor.can_retrace());
        if self.controls.replace(controls) != Some(controls) || has_new_settings {
            set(table, "aria-label", Some(words.get("grid")));
            set(table, "class", (editor.tool != Tool::Digit).then_some("pencil"));
            set(table, "aria-readonly", own.readonly.then_some("true"));
            set(table, "aria-disabled", own.disabled.then_some("true"));
            set(table, "aria-multiselectable", own.multiple.then_some("true"));
            set(keypad, "aria-label", Some(words.get("keypad")));
            set(keypad, "class", Some(editor.tool.name()));
            for (number, key) in (1..).zip(keys) {
                paint_key(key, number, editor, look.placed);
            }
        }
        set_text(status, &look.status);
        self.painted = core::mem::take(&mut look.cells);
    }
}

fn flag(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

/// The keys are numbered from 1, so the first ones by their digits.
fn paint_key(key: &Element, number: u8, editor: &Editor<impl Rules>, placed: u32) {
    let Editor { settings, words, rules, tool, .. } = editor;
    let word = WORD_KEYS.get(usize::from(number).wrapping_sub(rules.size() + 1));
    let is_digit = word.is_none() && usize::from(number) <= editor.last_digit(*tool);
    let color = (is_digit && *tool == Tool::Color)
        .then(|| numeral(number.into()) + " " + editor.name_of(*tool, number));
    let is_placed = is_digit && color.is_none() && placed >> number & 1 != 0;
    let placed = is_placed.then(|| words.fill("placed", &[("digit", rules.shown(number))]));
    let is_chosen = |digit| settings.digit_first.then_some(editor.chosen == Some(digit));
    let [can_undo, can_redo] = editor.can_retrace();
    let (is_pressed, works) = match word.map(|word| Action::of_key(word)) {
        None => (is_chosen(number), is_digit),
        Some(Action::Toggle(its)) => (Some(its == *tool), true),
        Some(Action::Undo) => (None, can_undo),
        Some(Action::Redo) => (None, can_redo),
        Some(_) => (is_chosen(0), true),
    };
    set_text(key, word.map_or(rules.shown(number), |name| words.get(name)));
    set(key, "part", Some(if is_placed { "key placed" } else { "key" }));
    set(key, "aria-label", color.or(placed).as_deref());
    set(key, "aria-pressed", is_pressed.map(flag));
    // A key that is truly disabled would take the focus from the cell when it is pressed.
    set(key, "aria-disabled", Some(flag(!works)));
    set(key, "disabled", (settings.readonly || settings.disabled).then_some(""));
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
        set(holder, "aria-selected", new.selected.map(flag));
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
