//! An editor with its view, as both elements run it. js/grid/core.ts is the other end.

use super::values::{Record, number};
use crate::{
    dom::View,
    editor::{Action, Editor, Rules, Settings, Words},
};
use alloc::{string::String, vec::Vec};
use js_sys::{Array, Uint32Array};
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

#[wasm_bindgen]
extern "C" {
    pub type HostSettings;

    #[wasm_bindgen(method, getter)]
    fn readonly(this: &HostSettings) -> bool;
    #[wasm_bindgen(method, getter)]
    fn disabled(this: &HostSettings) -> bool;
    #[wasm_bindgen(method, getter)]
    fn required(this: &HostSettings) -> bool;
    #[wasm_bindgen(method, getter)]
    fn advance(this: &HostSettings) -> bool;
    #[wasm_bindgen(method, getter)]
    fn multiple(this: &HostSettings) -> bool;
    #[wasm_bindgen(method, getter, js_name = tidyNotes)]
    fn tidy_notes(this: &HostSettings) -> bool;
    #[wasm_bindgen(method, getter, js_name = isSilent)]
    fn is_silent(this: &HostSettings) -> bool;
    #[wasm_bindgen(method, getter, js_name = hasKeypad)]
    fn has_keypad(this: &HostSettings) -> bool;
    #[wasm_bindgen(method, getter)]
    fn history(this: &HostSettings) -> Option<HostHistory>;

    type HostHistory;

    #[wasm_bindgen(method, getter, js_name = canUndo)]
    fn can_undo(this: &HostHistory) -> bool;
    #[wasm_bindgen(method, getter, js_name = canRedo)]
    fn can_redo(this: &HostHistory) -> bool;
}

/// What `press` takes besides a digit.
#[wasm_bindgen]
pub enum WordKey {
    Erase = "erase",
    Notes = "notes",
    Undo = "undo",
    Redo = "redo",
    Clear = "clear",
    FillNotes = "fill-notes",
}

impl WordKey {
    pub fn action(self) -> Option<Action<'static>> {
        Some(match self {
            Self::Erase => Action::Erase,
            Self::Notes => Action::ToggleNotes,
            Self::Undo => Action::Undo,
            Self::Redo => Action::Redo,
            Self::Clear => Action::Clear,
            Self::FillNotes => Action::FillNotes,
            _ => return None,
        })
    }
}

pub struct Session<R> {
    pub editor: Editor<R>,
    view: View,
}

fn numbers(list: &[usize]) -> Array {
    list.iter().copied().map(number).collect()
}

impl<R: Rules> Session<R> {
    pub fn new(root: &ShadowRoot, rules: R, suspended: &[u32]) -> Result<Self, JsValue> {
        Ok(Self { view: View::attach(root, &rules)?, editor: Editor::resume(rules, suspended) })
    }

    pub fn configure(&mut self, settings: &HostSettings) {
        self.editor.settings = Settings {
            readonly: settings.readonly(),
            disabled: settings.disabled(),
            required: settings.required(),
            advance: settings.advance(),
            tidy_notes: settings.tidy_notes(),
            is_silent: settings.is_silent(),
            has_keypad: settings.has_keypad(),
            multiple: settings.multiple(),
            host_history: settings.history().map(|own| [own.can_undo(), own.can_redo()]),
        };
    }

    pub fn set_words(&mut self, items: Vec<String>, clues: &[String]) {
        self.editor.set_words(Words { items }, clues);
        self.view.forget_words();
    }

    /// Brings the elements up to date, and returns an `Outcome`.
    pub fn paint(&mut self) -> Record {
        let Self { editor, view } = self;
        let mut look = editor.look();
        view.paint(editor, &mut look);

        let (effects, sheet) = (core::mem::take(&mut editor.effects), &editor.sheet);
        let notes: Vec<_> = (0..sheet.cells.len()).map(|cell| sheet.notes(cell)).collect();
        let input = |cell: Option<usize>| cell.and_then(|cell| view.input(cell)).cloned();
        let [can_undo, can_redo] = editor.can_retrace();
        Record::new()
            .with("givens", sheet.flat(true))
            .with("value", sheet.flat(false))
            .with("notes", Uint32Array::from(&notes[..]))
            .with("cursor", number(editor.cursor))
            .with("selection", numbers(&editor.selection()))
            .with("notesMode", editor.notes_mode)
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
}

/// Gives a struct around a [`Session`] the methods of `Engine` in js/grid/core.ts. wasm-bindgen
/// cannot export a generic type, so each element has its own copy.
macro_rules! export_engine {
    ($engine:ident) => {
        use super::session::{HostSettings, WordKey};
        use crate::editor::{Action, Layers};

        #[wasm_bindgen]
        impl $engine {
            /// Frees the engine, and returns what the constructor needs to bring it back.
            pub fn suspend(self) -> Vec<u32> {
                self.0.editor.suspend()
            }

            pub fn configure(&mut self, settings: &HostSettings) {
                self.0.configure(settings);
            }

            #[wasm_bindgen(js_name = setWords)]
            pub fn set_words(&mut self, items: Vec<String>, clues: Vec<String>) {
                self.0.set_words(items, &clues);
            }

            #[wasm_bindgen(js_name = setMarks)]
            pub fn set_marks(&mut self, marks: Vec<String>) {
                self.0.editor.marks = marks;
            }

            pub fn paint(&mut self) -> super::values::Record {
                self.0.paint()
            }

            pub fn handle(&mut self, event: &web_sys::Event) -> bool {
                crate::dom::events::handle(event, &mut self.0.editor)
            }

            #[wasm_bindgen(js_name = pressDigit)]
            pub fn press_digit(&mut self, digit: u8) {
                self.0.editor.press(Action::Type(crate::words::symbol(digit)));
            }

            #[wasm_bindgen(js_name = pressWord)]
            pub fn press_word(&mut self, key: WordKey) {
                key.action().into_iter().for_each(|action| self.0.editor.press(action));
            }

            pub fn paste(&mut self, board: &str) {
                self.0.editor.apply(Action::Fill(board));
            }

            #[wasm_bindgen(js_name = refusePaste)]
            pub fn refuse_paste(&mut self, reason: &str) {
                self.0.editor.refuse_paste(reason);
            }

            pub fn undo(&mut self) {
                self.0.editor.undo_or_redo(false);
            }

            pub fn redo(&mut self) {
                self.0.editor.undo_or_redo(true);
            }

            pub fn clear(&mut self) {
                self.0.editor.clear();
            }

            #[wasm_bindgen(js_name = setNotesMode)]
            pub fn set_notes_mode(&mut self, is_on: bool) {
                self.0.editor.set_notes_mode(is_on);
            }

            pub fn select(&mut self, cells: &[usize]) {
                self.0.editor.select(cells);
            }

            #[wasm_bindgen(js_name = extendTo)]
            pub fn extend_to(&mut self, cell: usize) {
                self.0.editor.extend_to(cell);
            }

            pub fn toggle(&mut self, cell: usize) {
                self.0.editor.toggle(cell);
            }

            pub fn load(&mut self, givens: &str, value: &str, notes: &[u32]) {
                self.0.editor.load(Layers { givens, value, notes });
            }

            pub fn restart(&mut self, givens: &str, value: &str) {
                self.0.editor.restart(Layers { givens, value, notes: &[] });
            }
        }
    };
}

pub(super) use export_engine;
