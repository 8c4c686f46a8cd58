//! The keys that do something other than type. Digits arrive as text, from any layout or IME.

use super::{Action, Tool, Trail};
use crate::symbols;

/// Further than any grid is wide.
const FAR: isize = 99;

#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// What the key means in the user's layout.
    pub name: &'a str,
    /// Where it is, named after the US layout.
    pub code: &'a str,
    /// Ctrl or Cmd.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
    /// The grid is so large that N is a digit.
    pub types_n: bool,
    /// The user may select several cells.
    pub multiple: bool,
    /// Several are selected now.
    pub has_selection: bool,
    /// A key of the pad waits for a cell.
    pub has_chosen: bool,
}

impl Key<'_> {
    /// `None` leaves the key to the browser.
    pub fn action(self) -> Option<Action<'static>> {
        let trail = if self.multiple && self.shift { Trail::Extend } else { Trail::Drop };
        if let Some((rows, columns)) = self.arrow().filter(|_| !self.alt) {
            let trail = if self.command && !self.shift { Trail::Hold } else { trail };
            return (self.multiple || !self.command).then_some(Action::Move(rows, columns, trail));
        }
        Some(match (self.command, self.name) {
            _ if self.alt => return None,
            (false, "Home") => Action::Move(0, -FAR, trail),
            (false, "End") => Action::Move(0, FAR, trail),
            (true, "Home") => Action::Move(-FAR, -FAR, Trail::Drop),
            (true, "End") => Action::Move(FAR, FAR, Trail::Drop),
            (_, " ") if self.multiple && (self.command || self.shift) => Action::ToggleKept,
            (false, "Escape") if self.has_selection => Action::Deselect,
            (false, "Enter") if self.has_chosen => Action::Tap,
            (false, "Delete") => Action::Erase,
            (false, "Backspace") => Action::Backspace,
            (false, _) if self.shift && self.code.starts_with("Digit") => {
                Action::Mark(Tool::Note, self.shifted_digit()?)
            }
            (true, _) if self.code.starts_with("Digit") || self.code.starts_with("Numpad") => {
                Action::Mark(if self.shift { Tool::Color } else { Tool::Corner }, self.digit()?)
            }
            _ => match (self.command, self.letter()?) {
                (true, b'z') if !self.shift => Action::Undo,
                (true, b'z' | b'y') => Action::Redo,
                (true, b'a') if self.multiple => Action::SelectAll,
                (false, b'n') if !self.types_n => Action::Toggle(Tool::Note),
                (false, b'/') => Action::Toggle(Tool::Note),
                (false, b't') => Action::NextTool,
                _ => return None,
            },
        })
    }

    fn arrow(self) -> Option<(isize, isize)> {
        Some(match self.name {
            "ArrowUp" => (-1, 0),
            "ArrowDown" => (1, 0),
            "ArrowLeft" => (0, -1),
            "ArrowRight" => (0, 1),
            _ => return None,
        })
    }

    /// The digit on the key, unless this layout needs Shift to type it.
    fn shifted_digit(self) -> Option<u8> {
        let types_digit =
            self.name.chars().all(|character| symbols::fold(character).0.is_ascii_digit());
        self.digit().filter(|_| !types_digit)
    }

    /// The digit from 1 to 9 that the key's place is named after.
    fn digit(self) -> Option<u8> {
        self.code.bytes().last().filter(|last| matches!(last, b'1'..=b'9')).map(|last| last - b'0')
    }

    /// In a layout without Latin letters, shortcuts go by the key's place.
    fn letter(self) -> Option<u8> {
        match (self.name.as_bytes(), self.code.as_bytes()) {
            ([letter], _) | ([0x80..=0xff, ..], [b'K', b'e', b'y', letter]) => {
                Some(letter.to_ascii_lowercase())
            }
            _ => None,
        }
    }
}
