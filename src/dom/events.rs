//! Turning the events inside the shadow root into actions.
//!
//! An event from an iframe is no `instanceof` this window's classes, so its fields tell its kind.

use super::{markup::CELL_INDEX, view::show_value_attribute};
use crate::{
    editor::{Action, Editor, Key, Rules},
    words::{digit_of, number},
};
use alloc::string::String;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, Element, Event, HtmlInputElement, KeyboardEvent};

#[wasm_bindgen]
extern "C" {
    type Fields;

    /// A text field of an event, if it has one.
    #[wasm_bindgen(method, indexing_getter)]
    fn text(this: &Fields, name: &str) -> Option<String>;
}

/// False if the event means nothing to the grid.
pub fn handle(event: &Event, editor: &mut Editor<impl Rules>) -> bool {
    act_on(event, editor).is_some()
}

fn act_on(event: &Event, editor: &mut Editor<impl Rules>) -> Option<()> {
    let target: Element = event.target()?.unchecked_into();
    let field = |name| event.unchecked_ref::<Fields>().text(name);
    let (keys, kind) = (event.unchecked_ref::<KeyboardEvent>(), field("type")?);
    let clipboard = || event.unchecked_ref::<ClipboardEvent>().clipboard_data();
    if kind == "copy" || kind == "cut" {
        clipboard()?.set_data("text/plain", &editor.sheet.flat(false)).ok()?;
        event.prevent_default();
        return None;
    }
    let Some(index) = target.get_attribute(CELL_INDEX) else {
        return on_keypad(event, &kind, &target.get_attribute("value")?, editor);
    };
    let cell = number(&index).min(editor.rules.cell_count() - 1);
    if kind == "input" {
        event.stop_propagation();
    }

    let (input_type, text);
    let action = match kind.as_str() {
        // Where several cells can be selected, js/grid/pointer.ts moves the cursor and the focus.
        "mousedown" if editor.settings.multiple => {
            event.prevent_default();
            return None;
        }
        "focusin" if editor.cursor == cell => return None,
        "focusin" | "mousedown" => {
            editor.select(&[cell]);
            return Some(());
        }
        "compositionend" => {
            text = field("data").unwrap_or_default();
            Action::Type(&text)
        }
        _ if keys.is_composing() => return None,
        // Chromium's autofill sends a `keydown` that is a plain event, with no key.
        "keydown" => {
            let command = keys.ctrl_key() || keys.meta_key();
            let (name, code) = (&field("key")?, &field("code")?);
            Key {
                name,
                code,
                command,
                shift: keys.shift_key(),
                alt: keys.alt_key(),
                types_n: editor.rules.size() >= digit_of(b'N').into(),
                multiple: editor.settings.multiple,
                has_selection: editor.selection().len() > 1,
                has_chosen: editor.chosen.is_some(),
            }
            .action()?
        }
        "paste" => {
            text = clipboard()?.get_data("text/plain").ok()?;
            Action::Paste(&text)
        }
        // Cancelling `beforeinput` means that no native `input` follows, even for capturing listeners.
        "beforeinput" | "input" if kind == "input" || event.cancelable() => {
            input_type = field("inputType").unwrap_or_default();
            // Autofill and testing tools set the value and say no more.
            let written = || Some(target.unchecked_ref::<HtmlInputElement>().value());
            text = if input_type.is_empty() && kind == "input" { written() } else { field("data") }
                .unwrap_or_default();
            let action = of_input(&input_type, &text, kind == "input");
            if action.is_none() && kind == "input" {
                show_value_attribute(&target);
            }
            action?
        }
        _ => return None,
    };
    event.prevent_default();
    show_value_attribute(&target);
    if editor.cursor != cell {
        editor.select(&[cell]);
    }
    editor.type_at(event.time_stamp());
    editor.apply(action);
    editor.effects.wants_focus = editor.cursor != cell;
    Some(())
}

fn of_input<'a>(kind: &str, text: &'a str, is_done: bool) -> Option<Action<'a>> {
    Some(match kind {
        // One composed digit fires several events. It is taken once, from `compositionend`.
        "insertCompositionText"
        | "deleteCompositionText"
        | "insertFromComposition"
        | "deleteByComposition" => return None,
        "historyUndo" => Action::Undo,
        "historyRedo" => Action::Redo,
        "deleteContentBackward" => Action::Backspace,
        _ if kind.starts_with("delete") || kind.is_empty() && text.is_empty() && is_done => {
            Action::Erase
        }
        _ if text.is_empty() => return None,
        "insertFromPaste" | "insertFromDrop" => Action::Paste(text),
        _ => Action::Type(text),
    })
}

fn on_keypad(event: &Event, kind: &str, key: &str, editor: &mut Editor<impl Rules>) -> Option<()> {
    if kind == "mousedown" {
        // Keeps the focus in the cell.
        event.prevent_default();
    }
    (kind == "click").then(|| {
        editor.press(Action::of_key(key));
        editor.effects.wants_focus = true;
    })
}
