//! An editor with its view, as both elements run it. js/grid/core.ts is the other end.

use super::values::{Record, number};
use crate::{
    dom::View,
    editor::{Action, Editor, Layers, Settings, Tool, Words},
};
use alloc::{string::String, vec::Vec};
use js_sys::{Array, Uint32Array};
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

#[wasm_bindgen]
extern "C" {
    pub type HostSettings;

    #[wasm_bindgen(method, indexing_getter)]
    fn is(this: &HostSettings, name: &str) -> bool;
    /// It has flags of its own.
    #[wasm_bindgen(method, getter)]
    fn history(this: &HostSettings) -> Option<HostSettings>;
}

/// wasm-bindgen cannot export a generic type, and each element has a build of its own.
#[cfg(feature = "js-variant-grid")]
type Kind = crate::editor::variant::Variant;
#[cfg(not(feature = "js-variant-grid"))]
type Kind = crate::editor::rules::Classic;

#[wasm_bindgen]
pub struct Session {
    editor: Editor<Kind>,
    view: View,
}

fn numbers(list: &[usize]) -> Array {
    list.iter().copied().map(number).collect()
}

impl Session {
    pub fn new(root: &ShadowRoot, rules: Kind, suspended: &[u32]) -> Result<Self, JsValue> {
        Ok(Self { view: View::attach(root, &rules)?, editor: Editor::resume(rules, suspended) })
    }
}

#[wasm_bindgen]
impl Session {
    pub fn configure(&mut self, settings: &HostSettings) {
        self.editor.settings = Settings {
            readonly: settings.is("readonly"),
            disabled: settings.is("disabled"),
            required: settings.is("required"),
            advance: settings.is("advance"),
            tidy_notes: settings.is("tidyNotes"),
            is_silent: settings.is("isSilent"),
            has_keypad: settings.is("hasKeypad"),
            multiple: settings.is("multiple"),
            digit_first: settings.is("digitFirst"),
            host_history: settings.history().map(|host| [host.is("canUndo"), host.is("canRedo")]),
        };
        self.editor.chosen.take_if(|_| !self.editor.settings.digit_first);
    }

    #[wasm_bindgen(js_name = setWords)]
    pub fn set_words(&mut self, items: Vec<String>, clues: Vec<String>) {
        self.editor.set_words(Words { items }, &clues);
        self.view.forget_words();
    }

    /// Brings the elements up to date, and returns an `Outcome`.
    pub fn paint(&mut self) -> Record {
        let Self { editor, view } = self;
        let mut look = editor.look();
        view.paint(editor, &mut look);

        let (effects, sheet) = (core::mem::take(&mut editor.effects), &editor.sheet);
        let input = |cell: Option<usize>| cell.and_then(|cell| view.input(cell)).cloned();
        let [can_undo, can_redo] = editor.can_retrace();
        Record::new()
            .with("value", sheet.flat(false))
            .with("notes", Uint32Array::from(sheet.layer(Tool::Note)))
            .with("corners", Uint32Array::from(sheet.layer(Tool::Corner)))
            .with("colors", Uint32Array::from(sheet.layer(Tool::Color)))
            .with("cursor", number(editor.cursor))
            .with("selection", numbers(&editor.selection()))
            .with("tool", editor.tool.name())
            .with("chosen", editor.chosen.map(|digit| number(digit.into())))
            .with("canUndo", can_undo)
            .with("canRedo", can_redo)
            .with("solved", look.is_solved)
            .with("conflicts", look.conflicts)
            .with("broken", numbers(&look.broken))
            .with("cursorInput", input(Some(editor.cursor)))
            .with("faultInput", input(look.fault))
            .with("edited", effects.edited)
            .with("wantsFocus", effects.wants_focus)
            .with("hostRedoes", effects.host_redoes)
            .with("pasted", effects.pasted)
            .with("changedGiven", effects.changed_given.map(number))
    }

    /// Frees it, and returns what opening one needs to bring it back.
    pub fn suspend(self) -> Vec<u32> {
        self.editor.suspend()
    }

    #[wasm_bindgen(js_name = setMarks)]
    pub fn set_marks(&mut self, marks: Vec<String>) {
        self.editor.marks = marks;
    }

    pub fn handle(&mut self, event: &web_sys::Event) -> bool {
        crate::dom::events::handle(event, &mut self.editor)
    }

    pub fn press(&mut self, key: &str) {
        self.editor.press(Action::of_key(key));
    }

    pub fn tap(&mut self) {
        self.editor.apply(Action::Tap);
    }

    pub fn paste(&mut self, board: &str) {
        self.editor.apply(Action::Fill(board));
    }

    #[wasm_bindgen(js_name = refusePaste)]
    pub fn refuse_paste(&mut self, reason: &str) {
        self.editor.refuse_paste(reason);
    }

    pub fn retrace(&mut self, is_redo: bool) {
        self.editor.undo_or_redo(is_redo);
    }

    pub fn clear(&mut self) {
        self.editor.clear();
    }

    #[wasm_bindgen(js_name = setTool)]
    pub fn set_tool(&mut self, number: usize) {
        self.editor.set_tool(Tool::numbered(number));
    }

    pub fn select(&mut self, cells: &[usize]) {
        self.editor.select(cells);
    }

    #[wasm_bindgen(js_name = extendTo)]
    pub fn extend_to(&mut self, cell: usize) {
        self.editor.extend_to(cell);
    }

    pub fn toggle(&mut self, cell: usize) {
        self.editor.toggle(cell);
    }

    pub fn load(
        &mut self,
        givens: &str,
        value: &str,
        notes: &[u32],
        corners: &[u32],
        colors: &[u32],
    ) {
        self.editor.load(Layers { givens, value, marks: [notes, corners, colors] });
    }

    pub fn restart(&mut self, givens: &str, value: &str) {
        self.editor.restart(Layers { givens, value, ..Layers::default() });
    }
}
