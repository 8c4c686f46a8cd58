//! The few layouts that a grid reads without the rest of the reader.
#![allow(dead_code, reason = "only the light grid uses it")]

use crate::{
    Board,
    symbols::{fold, is_cell},
};
use alloc::vec::Vec;

/// A flat string, or nine rows that are spaced and framed alike. Anything else needs the reader.
pub fn read(text: &str) -> Option<Board> {
    let mut folded = Vec::new();
    for (symbol, times) in text.chars().map(fold) {
        folded.resize(folded.len() + times, symbol);
    }
    let lines = folded.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii);
    let (mut cells, mut first) = (Vec::new(), None);
    for line in lines.filter(|line| !line.is_empty() && !is_border(line)) {
        let groups: Vec<_> =
            line.split(|byte| b" |".contains(byte)).filter(|group| !group.is_empty()).collect();
        let is_even = groups
            .iter()
            .all(|group| group.len() == groups[0].len() && group.iter().copied().all(is_cell));
        let layout = (groups.len(), groups.first()?.len());
        let is_known = matches!(layout, (1, 81 | 9) | (3, 3) | (9, 1 | 9) | (81, 1));
        if !is_even || !is_known || *first.get_or_insert(layout) != layout {
            return None;
        }
        groups.iter().for_each(|group| cells.extend_from_slice(group));
    }
    (cells.len() == 81).then(|| Board::from_marks(&cells))
}

/// A row of nine dashes is empty cells, so a border needs a corner or more length.
fn is_border(line: &[u8]) -> bool {
    let strokes = line.iter().filter(|byte| b"-=+".contains(byte)).count();
    line.iter().all(|byte| b"-=+|*.:' ".contains(byte)) && (10..81).contains(&strokes)
}

#[cfg(test)]
mod tests {
    use super::read;
    use crate::text::{Style, format, parse};

    #[test]
    fn it_agrees_with_the_reader_or_gives_nothing() {
        let flat =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        let (board, mut rng) = (flat.parse().unwrap(), fastrand::Rng::with_seed(1));
        let rows = format(&board, Style::Rows);
        let spaced = rows.chars().flat_map(|cell| [cell, ' ']).collect();
        for text in [flat.into(), rows.replace('.', "-"), spaced, format(&board, Style::Boxed)] {
            assert_eq!(read(&text), Some(board), "{text}");
            for _ in 0..2000 {
                let (mut damaged, place) = (text.clone(), rng.usize(..text.len()));
                let patch = rng.choice(["", "", " ", "\n", "|", "5", "-", "a"]).unwrap();
                damaged.replace_range(place..place + rng.usize(..2), patch);
                if let (Some(light), Ok(whole)) = (read(&damaged), parse(&damaged)) {
                    assert_eq!(light, whole, "{damaged}");
                }
                let count =
                    |text: &str| text.bytes().filter(|byte| (b'1'..=b'9').contains(byte)).count();
                assert!(read(&damaged).is_none_or(|light| light.filled().len() == count(&damaged)));
            }
        }
    }
}
