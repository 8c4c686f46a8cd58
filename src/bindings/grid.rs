//! The exports behind `valid-sudoku/grid`.

use super::{
    session::{HostSettings, Session},
    values::Record,
};
use crate::{editor::rules::Classic, text::plain_paste};
use alloc::{string::String, vec::Vec};
use wasm_bindgen::prelude::*;
use web_sys::{Event, ShadowRoot};

#[wasm_bindgen]
pub struct Grid(Session<Classic>);

#[wasm_bindgen]
impl Grid {
    #[wasm_bindgen(constructor)]
    pub fn new(root: &ShadowRoot, suspended: &[u32]) -> Result<Self, JsValue> {
        Session::new(root, Classic, suspended).map(Self)
    }

    /// Frees the grid, and returns what the constructor needs to bring it back.
    pub fn suspend(self) -> Vec<u32> {
        self.0.editor.suspend()
    }

    pub fn update(
        &mut self,
        settings: &HostSettings,
        command: &str,
        text: &str,
        event: Option<Event>,
    ) -> Option<Record> {
        self.0.update(settings, command, text, event)
    }
}

#[wasm_bindgen(js_name = readPlainPaste)]
pub fn read_plain_paste(text: &str) -> Option<String> {
    plain_paste::read(text).map(|board| board.as_str().into())
}
