//! The exports behind `valid-sudoku/grid`.

use crate::text::plain_paste;
use alloc::string::String;
use wasm_bindgen::prelude::*;

/// A session has the variants' rules if those are built too, as they are for Clippy.
#[cfg(not(feature = "js-variant-grid"))]
#[wasm_bindgen]
pub fn open(
    root: &web_sys::ShadowRoot,
    suspended: &[u32],
) -> Result<super::session::Session, JsValue> {
    super::session::Session::new(root, crate::editor::rules::Classic, suspended)
}

#[wasm_bindgen(js_name = readPlainPaste)]
pub fn read_plain_paste(text: &str) -> Option<String> {
    plain_paste::read(text).map(|board| board.as_str().into())
}
