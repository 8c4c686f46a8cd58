use crate::{
    check,
    naive_solver::naive_count,
    oracle,
    samples::{self, PUZZLE, SOLVED, board, indexes},
};
use fastrand::Rng;
use valid_sudoku::{
    Board, Verdict,
    solve::{
        Analysis, PuzzleError, analyze, count_solutions, explain_unsolvable, find_mistakes,
        redundant_givens,
    },
};

/// Dense enough for the naive solver. About half have a wrong digit, usually with no duplicate.
fn any_puzzle(rng: &mut Rng) -> [u8; 81] {
    let keep = rng.u8(28..50);
    let mut flat = samples::solved(rng).map(|digit| if rng.u8(..81) < keep { digit } else { b'.' });
    for _ in 0..rng.usize(..2) * 8 {
        let mut changed = flat;
        changed[rng.usize(..81)] = rng.u8(b'1'..=b'9');
        if oracle::verdict(&changed).is_valid() || rng.u8(..30) == 0 {
            flat = changed;
        }
    }
    flat
}

fn assert_solves(solution: &Board, flat: &[u8; 81]) {
    assert_eq!(oracle::verdict(solution.as_ascii()), Verdict::Solved);
    assert!(
        flat.iter()
            .zip(solution.as_ascii())
            .all(|(&given, &digit)| given == b'.' || given == digit)
    );
}

fn only(flat: &[u8; 81], cells: &[usize]) -> [u8; 81] {
    std::array::from_fn(|cell| if cells.contains(&cell) { flat[cell] } else { b'.' })
}

/// A solution is its own proof, so the solver can vouch for the solvable side.
fn assert_each_cell_is_needed(flat: &[u8; 81], cells: &[usize]) {
    for &dropped in cells {
        let mut rest = only(flat, cells);
        rest[dropped] = b'.';
        match analyze(&board(rest)) {
            Analysis::Unique(solution) | Analysis::Multiple([solution, _]) => {
                assert_solves(&solution, &rest)
            }
            other => panic!("{other:?} without cell {dropped} of {}", flat.escape_ascii()),
        }
    }
}

#[check]
fn statuses_and_counts_match_a_naive_solver() {
    let mut rng = Rng::with_seed(6);
    let mut seen = [0; 4];
    for _ in 0..1500 {
        let flat = any_puzzle(&mut rng);
        let expected = naive_count(&mut flat.clone(), 60);
        assert_eq!(count_solutions(&board(flat), 60), expected, "{}", flat.escape_ascii());
        let has_conflict = oracle::verdict(&flat) == Verdict::Conflict;
        let status = match analyze(&board(flat)) {
            Analysis::Conflict(report) if has_conflict && !report.is_valid() => 0,
            Analysis::Unsolvable if !has_conflict && expected == 0 => 1,
            Analysis::Unique(solution) if expected == 1 => {
                assert_solves(&solution, &flat);
                2
            }
            Analysis::Multiple([a, b]) if expected > 1 && a != b => {
                [a, b].iter().for_each(|solution| assert_solves(solution, &flat));
                3
            }
            other => panic!("{other:?} for {expected} solutions of {}", flat.escape_ascii()),
        };
        seen[status] += 1;
    }
    assert!(seen.iter().all(|&count| count > 30), "{seen:?}");
}

#[check]
fn explanations_are_unsolvable_and_minimal() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..300 {
        let flat = any_puzzle(&mut rng);
        let cells = indexes(explain_unsolvable(&board(flat)));
        assert_eq!(cells.is_empty(), naive_count(&mut flat.clone(), 1) == 1);
        if !cells.is_empty() {
            assert!(!oracle::has_solution(&only(&flat, &cells)), "{}", flat.escape_ascii());
            assert_each_cell_is_needed(&flat, &cells);
        }
    }
}

#[check]
fn sparse_traps_are_answered() {
    let trap =
        board(".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
    assert_eq!(analyze(&trap), Analysis::Unsolvable);
    assert_each_cell_is_needed(trap.as_ascii(), &indexes(explain_unsolvable(&trap)));
    for flat in [
        ".....5....8.6.1.73..........1.5...2.7..1.6...3.......553.....61........4.........",
        ".....5...2..6.1.7........8....5...2.7..1.6.493.........3.9....18........4........",
    ] {
        assert_eq!(analyze(&board(flat)), Analysis::Unsolvable);
    }
    for flat in [
        "9.....7........1..8.....3............8..37...........................2.....2..8..",
        ".....6....59.....82....8....45........3........6..3.54...325..6..................",
    ] {
        assert_eq!(count_solutions(&board(flat), 500), 500);
    }
}

#[check]
fn the_ends_of_the_range() {
    assert_eq!(analyze(&board(PUZZLE)), Analysis::Unique(board(SOLVED)));
    assert_eq!(analyze(&board(SOLVED)), Analysis::Unique(board(SOLVED)));
    assert_eq!(indexes(explain_unsolvable(&board("1".repeat(81)))), [0, 1]);
    assert_eq!([0, 1, 1000].map(|limit| count_solutions(&Board::EMPTY, limit)), [0, 1, 1000]);
}

#[check]
fn mistakes_are_just_what_must_go_and_spare_givens_are_spare() {
    let mut rng = Rng::with_seed(14);
    for _ in 0..200 {
        let puzzle = any_puzzle(&mut rng);
        let attempt = puzzle
            .map(|cell| if cell == b'.' && rng.u8(..4) == 0 { rng.u8(b'1'..=b'9') } else { cell });
        let count = |mut flat: [u8; 81]| naive_count(&mut flat, 2);
        let without = |flat: [u8; 81], cells: &[usize]| {
            std::array::from_fn(|cell| if cells.contains(&cell) { b'.' } else { flat[cell] })
        };
        let (mistakes, spare) =
            (find_mistakes(&board(puzzle), &board(attempt)), redundant_givens(&board(puzzle)));
        if count(puzzle) == 0 {
            assert_eq!([mistakes, spare], [Err(PuzzleError::Unsolvable); 2]);
            continue;
        }
        let wrong = indexes(mistakes.unwrap());
        assert!(
            count(without(attempt, &wrong)) > 0 && wrong.iter().all(|&cell| puzzle[cell] == b'.')
        );
        for place in 0..wrong.len() {
            assert_eq!(
                count(without(attempt, &[&wrong[..place], &wrong[place + 1..]].concat())),
                0
            );
        }
        let is_spare = |&cell: &usize| puzzle[cell] != b'.' && count(without(puzzle, &[cell])) == 1;
        let expected = if count(puzzle) == 1 {
            Ok((0..81).filter(is_spare).collect())
        } else {
            Err(PuzzleError::NotUnique)
        };
        assert_eq!(spare.map(indexes), expected);
    }
}
