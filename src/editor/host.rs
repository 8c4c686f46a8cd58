//! What the host of the grid can do to it. Unlike the user's actions, these work on a read-only grid.

use super::{Action, Editor, Layers, Rules, Tool};
use crate::words::digit_of;

impl<R: Rules> Editor<R> {
    /// Does what a key of the keypad does. Such a digit never joins another to make a number.
    pub fn press(&mut self, action: Action) {
        self.first_digit = None;
        self.apply(match (self.settings.digit_first, action) {
            (true, Action::Erase) => Action::Choose(0),
            (true, Action::Type(key)) => Action::Choose(key.bytes().next().map_or(0, digit_of)),
            _ => action,
        });
        self.first_digit = None;
    }

    pub fn refuse_paste(&mut self, reason: &str) {
        self.notice = Some(("pasteRefused", reason.into()));
    }

    pub fn undo_or_redo(&mut self, is_redo: bool) {
        self.retrace(is_redo);
        self.forget_last_action();
    }

    pub fn clear(&mut self) {
        self.change(0, &|sheet, _| sheet.clear());
        self.forget_last_action();
    }

    pub fn set_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.forget_last_action();
    }

    /// Frameworks echo each edit back, so only a real change ends the history, or parts two quick digits.
    pub fn load(&mut self, layers: Layers) {
        match self.sheet.loaded(layers) {
            Err(cell) => self.effects.changed_given = Some(cell),
            Ok(sheet) if sheet.is_like(&self.sheet) => {}
            Ok(sheet) => {
                (self.sheet, self.history) = (sheet, Default::default());
                self.forget_last_action();
            }
        }
    }

    /// As [`Self::load`], and always ends the history.
    pub fn restart(&mut self, layers: Layers) {
        self.load(layers);
        (self.history, self.first_digit) = Default::default();
    }

    fn forget_last_action(&mut self) {
        (self.notice, self.first_digit) = (None, None);
    }
}
