use crate::{
    check,
    samples::{self, PUZZLE, SOLVED, board},
};
use fastrand::Rng;
use valid_sudoku::{
    Board,
    solve::{PuzzleError, canonical},
};

/// The 1,296 orders of nine lines that keep each band together.
fn line_orders() -> Vec<[usize; 9]> {
    const TRIOS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |number: usize| {
        let [bands, within @ ..] = [1, 6, 36, 216].map(|unit| TRIOS[number / unit % 6]);
        std::array::from_fn(|line| bands[line / 3] * 3 + within[line / 3][line % 3])
    };
    (0..1296).map(order).collect()
}

fn transpose(flat: &[u8; 81]) -> [u8; 81] {
    std::array::from_fn(|cell| flat[cell % 9 * 9 + cell / 9])
}

/// The cells in this order, with the least labels for their digits.
fn relabelled(
    flat: &[u8; 81],
    rows: &[usize; 9],
    columns: &[usize; 9],
) -> impl Iterator<Item = u8> {
    let (mut labels, mut last) = ([b'.'; 10], b'0');
    (0..81).map(move |cell| {
        let digit = usize::from(flat[rows[cell / 9] * 9 + columns[cell % 9]].saturating_sub(b'0'));
        if digit > 0 && labels[digit] == b'.' {
            last += 1;
            labels[digit] = last;
        }
        labels[digit]
    })
}

/// The least of all 3,359,232 arrangements.
fn brute_force(flat: &[u8; 81]) -> Board {
    let (orders, mut least) = (line_orders(), vec![b'9'; 81]);
    for flat in [flat, &transpose(flat)] {
        for rows in &orders {
            for columns in &orders {
                if relabelled(flat, rows, columns).lt(least.iter().copied()) {
                    least = relabelled(flat, rows, columns).collect();
                }
            }
        }
    }
    board(least)
}

/// A grid with 648 symmetries, where the most arrangements tie.
fn symmetric_grid() -> [u8; 81] {
    std::array::from_fn(|cell| {
        b'1' + ((cell / 9 * 3 + cell % 9) / 3 % 3 * 3 + (cell / 27 + cell) % 3) as u8
    })
}

/// About this many digits of a grid. Whole lines are often emptied, since those tie.
fn thinned(clues: u8, rng: &mut Rng) -> [u8; 81] {
    let grid = if rng.u8(..3) == 0 { symmetric_grid() } else { samples::solved(rng) };
    let lines = if clues < 81 && rng.bool() { rng.u32(..) | rng.u32(..) } else { u32::MAX };
    std::array::from_fn(|cell| {
        let is_kept = lines >> (cell / 9) & lines >> (9 + cell % 9) & 1 == 1;
        if is_kept && rng.u8(..81) < clues { grid[cell] } else { b'.' }
    })
}

#[check]
fn the_canonical_form_is_the_least_of_all_arrangements() {
    let mut rng = Rng::with_seed(1);
    let fixed = [PUZZLE, SOLVED].map(|flat| *board(flat).as_ascii());
    let random = [5, 12, 20, 60].map(|clues| thinned(clues, &mut rng));
    for flat in fixed.into_iter().chain([symmetric_grid()]).chain(random) {
        assert_eq!(canonical(&board(flat)), Ok(brute_force(&flat)), "{}", board(flat));
    }
}

#[check]
fn no_disguise_changes_the_canonical_form() {
    let (mut rng, orders) = (Rng::with_seed(2), line_orders());
    for clues in (0..=81).chain((0..1500).map(|round| (round % 30) as u8)) {
        let flat = thinned(clues, &mut rng);
        let turned = if rng.bool() { transpose(&flat) } else { flat };
        let [rows, columns] = [(); 2].map(|()| &orders[rng.usize(..1296)]);
        let mut digits = *b".123456789";
        rng.shuffle(&mut digits[1..]);
        let disguised: Vec<u8> = relabelled(&turned, rows, columns)
            .map(|label| digits[usize::from(label.saturating_sub(b'0'))])
            .collect();

        let least = canonical(&board(flat)).unwrap();
        assert_eq!(canonical(&board(&disguised)), Ok(least), "{}", board(flat));
        assert_eq!(canonical(&least), Ok(least));
        assert!(least.as_ascii()[..] <= disguised[..]);
    }
}

#[check]
fn a_board_with_a_duplicate_has_no_canonical_form() {
    assert_eq!(canonical(&board(format!("{:.<81}", "11"))), Err(PuzzleError::Unsolvable));
}
