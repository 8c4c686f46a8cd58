//! The exports behind `valid-sudoku/grid`.

use super::{
    scratch,
    values::{self, Record},
};
use crate::{
    Board, Cell,
    dom::{Presentation, View, events, markup},
    editor::{Editor, Notice, Options, Refusal, Sheet, Words},
    validate,
};
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;
use web_sys::{Document, DocumentFragment, Event, ShadowRoot};

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Unreadable(error) => error.into(),
            Refusal::ChangedGiven(cell) => {
                values::error("changed-given", &refusal.message(), &[("cell", Some(cell.index()))])
            }
        }
    }
}

#[wasm_bindgen(js_name = buildMarkup)]
pub fn build_markup(document: &Document) -> Result<DocumentFragment, JsValue> {
    markup::build(document)
}

#[wasm_bindgen(js_name = eventTypes)]
pub fn event_types() -> Array {
    events::TYPES.into_iter().map(JsValue::from).collect()
}

/// Methods that take a board read the one last passed through the scratch buffer.
#[wasm_bindgen]
pub struct Grid {
    editor: Editor,
    words: Words,
    presentation: Presentation,
    view: Option<View>,
}

#[wasm_bindgen]
impl Grid {
    #[wasm_bindgen(constructor)]
    pub fn new(suspended: &[u32]) -> Self {
        Self {
            editor: Editor::resume(suspended),
            words: Words::default(),
            presentation: Presentation::default(),
            view: None,
        }
    }

    /// Frees the grid, and returns what the constructor needs to bring it back.
    pub fn suspend(self) -> Vec<u32> {
        self.editor.suspend()
    }

    pub fn configure(
        &mut self,
        readonly: bool,
        disabled: bool,
        advance: bool,
        keypad_shows: bool,
        highlighted: &[u8],
    ) {
        let highlighted = highlighted.iter().filter_map(|&cell| Cell::new(cell.into())).collect();
        self.editor.options = Options { locked: readonly || disabled, advance, highlighted };
        self.presentation = Presentation { readonly, disabled, keypad_shows };
    }

    #[wasm_bindgen(js_name = setStrings)]
    pub fn set_strings(&mut self, strings: &Object) {
        self.view.iter_mut().for_each(View::forget_words);
        let text = |value: JsValue| value.as_string().unwrap_or_default();
        let (names, texts) = (Object::keys(strings), Object::values(strings));
        self.words = Words::new(
            (0..names.length())
                .map(|index| (text(names.get(index)), text(texts.get(index))))
                .collect(),
        );
    }

    pub fn paint(&mut self, root: &ShadowRoot) -> Result<(), JsValue> {
        let view = match &mut self.view {
            Some(view) => view,
            none => none.insert(View::attach(root)?),
        };
        view.paint(&self.editor, &self.words, self.presentation)
    }

    /// Acts on an event. If it meant anything, says what the element still has to do.
    pub fn handle(&mut self, event: &Event) -> Option<Record> {
        let (before, notice_before) = (self.editor.sheet.value(), self.editor.notice.take());
        let Some(handled) = events::handle(event, &mut self.editor) else {
            self.editor.notice = notice_before;
            return None;
        };
        if let (Some(view), Some(cell)) = (&self.view, handled.dirty) {
            view.restore(cell);
        }
        let after = self.editor.sheet.value();
        let outcome = Record::new();
        outcome.set("edited", &handled.edited.into());
        outcome.set("solved", &(after != before && validate(&after).is_solved()).into());
        outcome.set("wantsFocus", &handled.wants_focus.into());
        if let Some(Notice::Refused(refusal)) = self.editor.notice {
            outcome.set("error", &refusal.into());
        }
        Some(outcome)
    }

    pub fn givens(&self) -> JsValue {
        self.editor.sheet.givens().as_str().into()
    }

    #[wasm_bindgen(js_name = setGivens)]
    pub fn set_givens(&mut self) {
        *self.sheet() = Sheet::new(scratch::board());
    }

    pub fn value(&self) -> JsValue {
        self.editor.sheet.value().as_str().into()
    }

    #[wasm_bindgen(js_name = setValue)]
    pub fn set_value(&mut self) -> Result<(), JsValue> {
        Ok(self.sheet().set_value(&scratch::board()).map_err(Refusal::ChangedGiven)?)
    }

    pub fn notes(&self) -> Array {
        let digits = |cell| {
            self.editor.sheet.notes(cell).map(|digit| JsValue::from(digit.get())).collect::<Array>()
        };
        Cell::all().map(digits).collect()
    }

    #[wasm_bindgen(js_name = setNotes)]
    pub fn set_notes(&mut self, masks: &[u16]) {
        self.sheet().set_notes(masks);
    }

    pub fn report(&self) -> Record {
        values::report(&validate(&self.editor.sheet.value()))
    }

    /// The conflicts in words, or nothing if there are none.
    pub fn conflicts(&self) -> Option<String> {
        let report = validate(&self.editor.sheet.value());
        (!report.is_valid()).then(|| self.words.verdict(&report))
    }

    pub fn undo(&mut self) {
        self.sheet().undo();
    }

    pub fn redo(&mut self) {
        self.sheet().redo();
    }

    pub fn clear(&mut self) {
        // The empty board contradicts no given.
        _ = self.sheet().replace(&Board::EMPTY);
    }

    /// For changes by the host, after which feedback on the user's last action is out of date.
    fn sheet(&mut self) -> &mut Sheet {
        self.editor.notice = None;
        &mut self.editor.sheet
    }
}
