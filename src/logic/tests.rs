//! Hints show only some steps. These tests check every step that the engine sees.

use super::grid::Grid;
use super::techniques::{NESTED, easiest};
use super::{Level, Symmetry, generate};
use crate::{Board, solve::only_solution};

fn check_steps(puzzle: &Board, free: u8, below: u8) -> Grid {
    let solution = only_solution(puzzle).unwrap();
    let is_right = |(cell, digit)| solution.get(cell) == Some(digit);
    let mut grid = Grid::new(puzzle);
    loop {
        let steps = easiest(&grid, free, below);
        if steps.is_empty() {
            return grid;
        }
        for step in &steps {
            assert!(
                !step.removes().any(is_right) && step.places().is_none_or(is_right),
                "{puzzle}: {step:?}"
            );
            grid.apply(step);
        }
    }
}

#[test]
fn steps_solve_new_puzzles_and_remove_no_digit_of_the_solution() {
    for seed in 0..12 {
        let made = generate(Level::Diabolical, Symmetry::None, seed);
        assert_eq!(check_steps(&made.puzzle, u8::MAX, u8::MAX).empty, 0);
    }
}

#[test]
#[ignore = "needs the public puzzles; npm test runs it if PUBLIC_DATA names them"]
fn no_step_removes_a_digit_of_any_public_puzzle() {
    let mut count = 0;
    for file in std::fs::read_dir(std::env::var("PUBLIC_DATA").unwrap() + "/puzzles").unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap_or_default();
        let boards =
            text.split([' ', ':', '\n', '\r']).filter_map(|word| word.parse::<Board>().ok());
        for puzzle in boards.filter(|puzzle| only_solution(puzzle).is_ok()) {
            check_steps(&puzzle, NESTED - 1, NESTED);
            count += 1;
        }
    }
    assert!(count > 0);
}
