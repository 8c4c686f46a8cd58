//! The two text forms of a 9×9 killer.

use super::parsed::{DIAGONALS, Parsed};
use crate::Reason;
use crate::variant::{
    error::{Error, Result},
    json::decimal,
    layout::{Layout, Step, groups},
    puzzle::Puzzle,
};
use alloc::vec::Vec;

const LAYOUT: Layout = Layout(9);
const POINTERS: [(u8, Step); 8] = [
    (b'<', (0, -1)),
    (b'>', (0, 1)),
    (b'^', (-1, 0)),
    (b'v', (1, 0)),
    (b'`', (-1, -1)),
    (b'\'', (-1, 1)),
    (b',', (1, -1)),
    (b'.', (1, 1)),
];

pub fn damaged(words: &str) -> Error {
    Error::new(Reason::DamagedPuzzle, words)
}

/// Each cage has its sum in one of its cells, and 0 in the rest.
pub fn add_cages(parsed: &mut Parsed, cages: &[(usize, Vec<usize>)], sums: &[usize]) -> Result<()> {
    for (_, cells) in cages {
        let mut own = cells.iter().map(|&cell| sums[cell]).filter(|&sum| sum > 0);
        let sum = own.next();
        if own.any(|other| Some(other) != sum) {
            let place = parsed.puzzle.layout().name(cells[0]);
            return Err(damaged(&format!("The cage at {place} has two sums.")));
        }
        parsed.add_cage(cells, sum)?;
    }
    Ok(())
}

/// A sum of 0 means that the cells are in no cage.
fn from_labels(labels: &[Option<usize>], sums: &[usize]) -> Result<Parsed> {
    let (mut parsed, mut cages) = (Parsed::new(Puzzle::new(9)?), groups(labels));
    cages.retain(|(_, cells)| cells.iter().any(|&cell| sums[cell] > 0));
    add_cages(&mut parsed, &cages, sums)?;
    Ok(parsed)
}

/// Each number is a sum times 256, plus the number of its cage.
fn long(text: &str, has_diagonals: bool) -> Result<Parsed> {
    let fields = text.split(':').map(str::trim_ascii).filter(|field| !field.is_empty());
    let numbers: Vec<_> = fields.map(decimal).collect();
    if numbers.len() != LAYOUT.count() || numbers.contains(&None) {
        let (found, count) = (numbers.iter().flatten().count(), numbers.len());
        let words =
            format!("Expected 81 numbers in this killer, but found {found} among {count} fields.");
        return Err(damaged(&words));
    }
    let sums: Vec<_> = numbers.iter().flatten().map(|number| number >> 8).collect();
    let mut parsed = from_labels(&numbers, &sums)?;
    parsed.add_to_board(if has_diagonals { &DIAGONALS } else { &[] })?;
    Ok(parsed)
}

/// A cage's head holds its sum, and its other cells point towards that.
fn short(symbols: &[u8]) -> Result<Parsed> {
    let (mut heads, mut sums) = (Vec::new(), Vec::new());
    for (cell, &symbol) in symbols.iter().enumerate() {
        let pointer = |cell: usize| {
            POINTERS.iter().find(|(own, _)| *own == symbols[cell]).map(|&(_, step)| step)
        };
        let path = core::iter::successors(Some(cell), |&cell| LAYOUT.step(cell, pointer(cell)?));
        let head = path.take(LAYOUT.count()).find(|&cell| pointer(cell).is_none());
        let sum = match symbol {
            b'0'..=b'9' => symbol - b'0',
            b'A'..=b'Z' => symbol - b'A' + 10,
            b'a'..=b'j' => symbol - b'a' + 36,
            _ if pointer(cell).and(head).is_some() => 0,
            _ => {
                let (place, fault) = (LAYOUT.name(cell), "neither holds a sum nor points to one");
                return Err(damaged(&format!("The cell at {place} of this killer {fault}.")));
            }
        };
        sums.push(sum.into());
        heads.push(head);
    }
    from_labels(&heads, &sums)
}

/// `None` if the text is in neither form.
pub fn read(text: &str) -> Option<Result<Parsed>> {
    for (start, has_diagonals) in [("3x3::k:", false), ("3x3:d:k:", true)] {
        if let Some(numbers) = text.strip_prefix(start) {
            return Some(long(numbers, has_diagonals));
        }
    }
    let symbols: Vec<u8> = text.bytes().filter(|&byte| byte > b' ').collect();
    let pointers = symbols.iter().filter(|byte| b"<>^`".contains(byte)).count();
    // Markup has angle brackets too, but no carets.
    let is_killer = pointers > 8 && symbols.contains(&b'^') && symbols.len() < 2 * LAYOUT.count();
    is_killer.then(|| match symbols.len() {
        81 => short(&symbols),
        length => Err(Error::new(
            Reason::CellCount,
            &format!("Expected 81 cells in this killer, but found {length}."),
        )),
    })
}
