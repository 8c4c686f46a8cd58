//! Fixed and seeded boards.

use fastrand::Rng;
use valid_sudoku::{Board, CellSet};

pub const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

pub fn board(flat: impl AsRef<[u8]>) -> Board {
    str::from_utf8(flat.as_ref()).unwrap().parse().unwrap()
}

pub fn indexes(cells: CellSet) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

pub fn solved(rng: &mut Rng) -> [u8; 81] {
    let mut lines = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        rng.shuffle(&mut bands);
        bands.concat()
    };
    let (rows, columns) = (lines(), lines());
    let mut digits = *b"123456789";
    rng.shuffle(&mut digits);
    std::array::from_fn(|cell| {
        digits[usize::from(SOLVED.as_bytes()[rows[cell / 9] * 9 + columns[cell % 9]] - b'1')]
    })
}

/// A well-formed board of any density: solved, valid, or with a few cells overwritten.
pub fn any_board(rng: &mut Rng) -> [u8; 81] {
    let keep = if rng.u8(..4) == 0 { 81 } else { rng.u8(..81) };
    let mut flat =
        solved(rng).map(|digit| if rng.u8(..81) < keep { digit } else { b".0"[rng.usize(..2)] });
    for _ in 0..[0, 0, 0, 1, 2, 40][rng.usize(..6)] {
        flat[rng.usize(..81)] = rng.u8(b'1'..=b'9');
    }
    flat
}

/// As `any_board`, but one in eight has a random byte.
pub fn any_bytes(rng: &mut Rng) -> [u8; 81] {
    let mut flat = any_board(rng);
    if rng.u8(..8) == 0 {
        flat[rng.usize(..81)] = rng.u8(..);
    }
    flat
}
