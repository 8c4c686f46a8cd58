//! What the host of the grid can do to it. Unlike the user's actions, these work on a read-only grid.

use super::{
    Action, Editor, Notice, Rules,
    sheet::{Draft, Layers},
};

impl<R: Rules> Editor<R> {
    /// Does what a key of the keypad does. Such a digit never joins another to make a number.
    pub fn press(&mut self, action: Action) {
        self.first_digit = None;
        self.apply(action);
        self.first_digit = None;
    }

    pub fn refuse_paste(&mut self, reason: &str) {
        self.notice = Some(Notice { name: "pasteRefused", reason: reason.into() });
    }

    pub fn undo_or_redo(&mut self, is_redo: bool) {
        self.retrace(is_redo);
        self.forget_last_action();
    }

    pub fn clear(&mut self) {
        self.sheet.edit(0, &mut Draft::clear);
        self.forget_last_action();
    }

    pub fn set_notes_mode(&mut self, is_on: bool) {
        (self.notes_mode, self.notice) = (is_on, None);
    }

    /// A host's echo of an edit changes nothing, so it comes harmlessly between two quick digits.
    pub fn load(&mut self, layers: Layers) {
        let before = self.sheet.cells.clone();
        self.effects.changed_given = self.sheet.load(layers).err();
        if self.sheet.cells != before {
            self.forget_last_action();
        }
    }

    /// As [`Self::load`], and always ends the history.
    pub fn restart(&mut self, layers: Layers) {
        self.load(layers);
        (self.sheet.history, self.first_digit) = Default::default();
    }

    fn forget_last_action(&mut self) {
        (self.notice, self.first_digit) = (None, None);
    }
}
