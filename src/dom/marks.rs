//! One layer of a cell's marks. Each digit has an element, so that it can keep its place and be lit.

use super::markup::set;
use crate::{editor::Rules, words::numeral};
use alloc::{string::String, vec::Vec};
use web_sys::Element;

/// The elements are made when the layer gets its first mark.
#[derive(Default)]
pub struct Marks {
    elements: Vec<Element>,
    /// The marks that show, and those that are lit. It is unknown at first.
    painted: Option<[u32; 2]>,
}

/// The style sheet makes room for marks by these classes, such as "over-0 over-3" for four.
fn crowding(marks: u32) -> String {
    let steps = [0, 3, 5, 6, 12, 20].into_iter().filter(|&step| step < marks.count_ones() as usize);
    steps.fold(String::new(), |classes, step| classes + " over-" + &numeral(step))
}

impl Marks {
    /// Bit `d` of `marks` and of `lit` stands for the digit `d`.
    pub fn paint(&mut self, holder: &Element, marks: u32, lit: u32, rules: &impl Rules) {
        let old = self.painted.replace([marks, lit]);
        // An earlier view may have left its elements.
        if old.is_none() {
            holder.set_text_content(None);
        }
        let [old_marks, old_lit] = old.unwrap_or_default();
        if old.is_none() || old_marks != marks {
            set(holder, "class", (marks != 0).then_some(&crowding(marks)));
        }
        // A small board has more colours than digits.
        let needed = marks.checked_ilog2().map_or(0, |last| rules.size().max(last as usize));
        while self.elements.len() < needed
            && let Some(Ok(mark)) = holder.owner_document().map(|page| page.create_element("span"))
        {
            _ = holder.append_child(&mark);
            self.elements.push(mark);
        }
        for (digit, mark) in (1..).zip(&self.elements) {
            let has = |digits: u32| digits >> digit & 1 != 0;
            if has(old_marks) != has(marks) {
                mark.set_text_content(has(marks).then(|| rules.shown(digit)));
            }
            if has(old_lit & old_marks) != has(lit & marks) {
                set(mark, "part", has(lit & marks).then_some("lit"));
            }
        }
    }
}
