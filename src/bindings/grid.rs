//! The exports behind `valid-sudoku/grid`.

use super::session::{Session, export_engine};
use crate::{editor::rules::Classic, text::plain_paste};
use alloc::{string::String, vec::Vec};
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

#[wasm_bindgen]
pub struct Grid(Session<Classic>);

#[wasm_bindgen]
impl Grid {
    #[wasm_bindgen(constructor)]
    pub fn new(root: &ShadowRoot, suspended: &[u32]) -> Result<Self, JsValue> {
        Session::new(root, Classic, suspended).map(Self)
    }
}

export_engine!(Grid);

#[wasm_bindgen(js_name = readPlainPaste)]
pub fn read_plain_paste(text: &str) -> Option<String> {
    plain_paste::read(text).map(|board| board.as_str().into())
}
