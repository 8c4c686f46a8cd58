//! A cell's pencil marks. Each digit has an element, so that it keeps its place and can be lit.

use super::markup::set;
use crate::editor::{CellLook, Rules};
use alloc::vec::Vec;
use web_sys::Element;

/// The elements are made when the cell gets its first mark.
#[derive(Default)]
pub struct Notes(Vec<Element>);

/// Where marks are packed together, the style sheet sizes them by this class.
fn crowding(notes: u32) -> Option<&'static str> {
    match notes.count_ones() {
        0..=6 => None,
        7..=12 => Some("over-6"),
        13..=20 => Some("over-12"),
        _ => Some("over-20"),
    }
}

impl Notes {
    pub fn paint(
        &mut self,
        span: &Element,
        new: &CellLook,
        old: Option<&CellLook>,
        rules: &impl Rules,
    ) {
        let (notes, lit) = old.map_or((0, 0), |old| (old.notes, old.lit));
        if old.is_none() {
            span.set_text_content(None);
        }
        if old.is_none() || crowding(notes) != crowding(new.notes) {
            set(span, "class", crowding(new.notes));
        }
        if self.0.is_empty()
            && new.notes != 0
            && let Some(document) = span.owner_document()
        {
            self.0.extend((0..rules.size()).filter_map(|_| document.create_element("span").ok()));
            self.0.iter().for_each(|mark| _ = span.append_child(mark));
        }
        for (digit, mark) in (1..).zip(&self.0) {
            let has = |digits: u32| digits >> digit & 1 != 0;
            if has(notes) != has(new.notes) {
                mark.set_text_content(has(new.notes).then(|| rules.shown(digit)));
            }
            if has(lit) != has(new.lit) {
                set(mark, "part", has(new.lit).then_some("lit"));
            }
        }
    }
}
