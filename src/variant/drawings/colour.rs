//! A colour as four numbers, so that nothing else of a source's styles can pass for one.

use alloc::{string::String, vec::Vec};

/// Red, green, blue and opacity, each from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub(crate) const BLACK: Self = Self([0, 0, 0, 255]);
    pub(crate) const WHITE: Self = Self([255; 4]);

    /// From 3, 4, 6 or 8 hexadecimal digits.
    pub(crate) fn from_hex(digits: &str) -> Option<Self> {
        let digits: Vec<u8> =
            digits.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<_>>()?;
        let each = match digits.len() {
            3 | 4 => 1,
            6 | 8 => 2,
            _ => return None,
        };
        let mut channels = [255; 4];
        for (channel, digits) in channels.iter_mut().zip(digits.chunks(each)) {
            *channel = digits[0] << 4 | digits[each - 1];
        }
        Some(Self(channels))
    }

    /// `#rrggbb`, or `#rrggbbaa` unless it is opaque.
    pub(crate) fn hex(self) -> String {
        let all = u32::from_be_bytes(self.0);
        if self.0[3] == u8::MAX { format!("#{:06x}", all >> 8) } else { format!("#{all:08x}") }
    }

    pub(crate) fn with_opacity(self, opacity: u8) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, opacity])
    }

    /// Red, green and blue, as they look on white paper.
    pub(crate) fn on_paper(self) -> [i32; 3] {
        let [red, green, blue, opacity] = self.0.map(i32::from);
        [red, green, blue].map(|channel| 255 - (255 - channel) * opacity / 255)
    }

    pub(crate) fn is_white(self) -> bool {
        self.on_paper().iter().all(|&channel| channel >= 248)
    }
}
