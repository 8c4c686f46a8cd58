//! Turning the events inside the shadow root into actions.

use super::markup::CELL_INDEX;
use crate::{
    Cell,
    editor::{Action, Editor, Key},
};
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, CompositionEvent, Element, Event, HtmlInputElement, InputEvent, KeyboardEvent,
};

/// The events to pass to [`handle`].
pub const TYPES: [&str; 10] = [
    "keydown",
    "beforeinput",
    "input",
    "compositionend",
    "paste",
    "copy",
    "cut",
    "focusin",
    "mousedown",
    "click",
];

#[derive(Clone, Copy, Debug, Default)]
pub struct Handled {
    pub edited: bool,
    pub wants_focus: bool,
    /// A cell whose input the browser has written into.
    pub dirty: Option<Cell>,
}

/// `None` if the event means nothing to the grid.
pub fn handle(event: &Event, editor: &mut Editor) -> Option<Handled> {
    let target: Element = event.target()?.unchecked_into();
    let kind = event.type_();
    if kind == "copy" || kind == "cut" {
        let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
        clipboard.set_data("text/plain", editor.sheet.value().as_str()).ok()?;
        event.prevent_default();
        return None;
    }
    let Some(index) = target.get_attribute(CELL_INDEX) else {
        return on_keypad(event, &kind, &target.get_attribute("value")?, editor);
    };
    let cell = Cell::new(index.parse().ok()?)?;
    let mut act = |action: Action| {
        editor.cursor = cell;
        event.prevent_default();
        let edited = editor.apply(action);
        Handled { edited, wants_focus: editor.cursor != cell, dirty: Some(cell) }
    };
    match kind.as_str() {
        "keydown" => Some(act(key_action(event)?)),
        // Cancelling here means that no native `input` follows, even for capturing listeners.
        "beforeinput" if event.cancelable() => on_input(event.dyn_ref()?, act),
        "input" => {
            event.stop_propagation();
            match event.dyn_ref::<InputEvent>() {
                Some(event) if event.is_composing() => None,
                Some(event) if !event.input_type().is_empty() => on_input(event, act)
                    .or(Some(Handled { dirty: Some(cell), ..Handled::default() })),
                // Autofill and testing tools set the value and say no more.
                _ => match target.unchecked_ref::<HtmlInputElement>().value().as_str() {
                    "" => Some(act(Action::Erase)),
                    text => Some(act(Action::Type(text))),
                },
            }
        }
        "compositionend" => Some(act(Action::Type(
            &event.dyn_ref::<CompositionEvent>()?.data().unwrap_or_default(),
        ))),
        "paste" => Some(act(Action::Paste(
            &event
                .unchecked_ref::<ClipboardEvent>()
                .clipboard_data()?
                .get_data("text/plain")
                .ok()?,
        ))),
        "focusin" if editor.cursor != cell => {
            (editor.cursor, editor.notice) = (cell, None);
            Some(Handled::default())
        }
        _ => None,
    }
}

fn key_action(event: &Event) -> Option<Action<'static>> {
    // Chromium's autofill sends a `keydown` that is a plain event.
    let event = event.dyn_ref::<KeyboardEvent>().filter(|event| !event.is_composing())?;
    let command = event.ctrl_key() || event.meta_key();
    Key {
        name: &event.key(),
        code: &event.code(),
        command,
        shift: event.shift_key(),
        alt: event.alt_key(),
    }
    .action()
}

fn on_input(event: &InputEvent, mut act: impl FnMut(Action) -> Handled) -> Option<Handled> {
    let (kind, text) = (event.input_type(), event.data());
    Some(act(match kind.as_str() {
        // One composed digit fires several events. It is taken once, from `compositionend`.
        "insertCompositionText"
        | "deleteCompositionText"
        | "insertFromComposition"
        | "deleteByComposition" => return None,
        "historyUndo" => Action::Undo,
        "historyRedo" => Action::Redo,
        "deleteContentBackward" => Action::Backspace,
        "insertFromPaste" | "insertFromDrop" => Action::Paste(text.as_deref()?),
        _ if kind.starts_with("delete") => Action::Erase,
        _ => Action::Type(text.as_deref()?),
    }))
}

fn on_keypad(event: &Event, kind: &str, key: &str, editor: &mut Editor) -> Option<Handled> {
    if kind == "mousedown" {
        // Keeps the focus in the cell.
        event.prevent_default();
    }
    let action = match key {
        _ if kind != "click" => return None,
        "eraseKey" => Action::Erase,
        "notesKey" => Action::TogglePencil,
        "undoKey" => Action::Undo,
        digit => Action::Type(digit),
    };
    Some(Handled { edited: editor.apply(action), wants_focus: true, dirty: None })
}
