//! The numbers of an SVG path, as lines. A curve becomes several short, straight steps.

use crate::variant::{drawings::Point, json::Json};
use alloc::vec::Vec;

const STEPS_OF_A_CURVE: i64 = 8;

/// Wide enough that no run of relative moves overflows.
type Spot = [i64; 2];

struct Tokens<'a>(&'a str);

impl Tokens<'_> {
    fn peek(&mut self) -> Option<u8> {
        self.0 = self.0.trim_start_matches(|own: char| own == ',' || own.is_ascii_whitespace());
        self.0.bytes().next()
    }

    fn letter(&mut self) -> Option<u8> {
        let letter = self.peek().filter(u8::is_ascii_alphabetic)?;
        self.0 = self.0.get(1..)?;
        Some(letter)
    }

    /// In thousandths. A sign or a second point starts the next number, as in `1-2` and `.5.5`.
    fn number(&mut self) -> Option<i64> {
        self.peek()?;
        let (bytes, mut has_point) = (self.0.as_bytes(), false);
        let ends_before = |&place: &usize| match bytes[place] {
            b'-' | b'+' => place > 0 && !bytes[place - 1].eq_ignore_ascii_case(&b'e'),
            b'.' => core::mem::replace(&mut has_point, true),
            byte => !byte.is_ascii_digit() && !byte.eq_ignore_ascii_case(&b'e'),
        };
        let end = (0..bytes.len()).find(ends_before).unwrap_or(bytes.len());
        let number;
        (number, self.0) = self.0.split_at_checked(end)?;
        Json::text(number).thousandths().filter(|_| end > 0).map(i64::from)
    }

    fn spot(&mut self, origin: Spot) -> Option<Spot> {
        Some([origin[0] + self.number()?, origin[1] + self.number()?])
    }
}

/// The spot that lies so many steps along a Bézier curve, by de Casteljau's method.
fn along(controls: &[Spot], step: i64) -> Spot {
    let mut spots = controls.to_vec();
    for count in (1..spots.len()).rev() {
        for place in 0..count {
            let (from, to) = (spots[place], spots[place + 1]);
            spots[place] =
                [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * step / STEPS_OF_A_CURVE);
        }
    }
    spots[0]
}

/// A line for each stroke of the pen, where a cell is `pixels` wide. `None` if the path is damaged,
/// or has an arc.
pub fn lines_of(path: &str, pixels: i32) -> Option<Vec<Vec<Point>>> {
    let (mut tokens, mut lines) = (Tokens(path), Vec::<Vec<Spot>>::new());
    // A smooth curve's first control mirrors the last one of the curve before it.
    let (mut pen, mut mirrored, mut command) = ([0; 2], [0; 2], 0);
    while tokens.peek().is_some() {
        command = tokens.letter().unwrap_or(match command {
            b'M' => b'L',
            b'm' => b'l',
            b'Z' | b'z' => 0,
            same => same,
        });
        let origin = if command.is_ascii_lowercase() { pen } else { [0; 2] };
        let mut controls = Vec::from([pen]);
        match command.to_ascii_uppercase() {
            b'M' => {
                lines.push(Vec::new());
                controls.push(tokens.spot(origin)?);
            }
            b'H' => controls.push([origin[0] + tokens.number()?, pen[1]]),
            b'V' => controls.push([pen[0], origin[1] + tokens.number()?]),
            b'Z' => controls.push(*lines.last()?.first()?),
            letter => {
                let count = match letter {
                    b'L' | b'T' => 1,
                    b'Q' | b'S' => 2,
                    b'C' => 3,
                    _ => return None,
                };
                controls.extend(matches!(letter, b'S' | b'T').then_some(mirrored));
                for _ in 0..count {
                    controls.push(tokens.spot(origin)?);
                }
            }
        }
        let [.., last_control, end] = controls[..] else { return None };
        i32::try_from(end[0].abs().max(end[1].abs())).ok()?;
        let is_curve = controls.len() > 2;
        let first_step = if is_curve { 1 } else { STEPS_OF_A_CURVE };
        lines.last_mut()?.extend((first_step..=STEPS_OF_A_CURVE).map(|own| along(&controls, own)));
        pen = end;
        mirrored =
            if is_curve { [0, 1].map(|axis| 2 * end[axis] - last_control[axis]) } else { end };
    }
    let in_cells = |spot: &Spot| {
        spot.map(|own| (own / i64::from(pixels)).clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    };
    Some(lines.iter().map(|line| line.iter().map(in_cells).collect()).collect())
}
