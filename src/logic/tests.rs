//! Hints show only some steps. This checks every step that the engine can see.

use super::grid::Grid;
use super::techniques::easiest;
use super::{Level, Symmetry, generate};

#[test]
fn no_step_removes_a_digit_of_the_solution() {
    for seed in 0..12 {
        let made = generate(Level::Diabolical, Symmetry::None, seed);
        let is_right = |(cell, digit)| made.solution.get(cell) == Some(digit);
        let mut grid = Grid::new(&made.puzzle);
        while grid.empty != 0 {
            let steps = easiest(&grid, u8::MAX, u8::MAX);
            assert!(!steps.is_empty());
            for step in &steps {
                assert!(
                    !step.removes().any(is_right) && step.places().is_none_or(is_right),
                    "{step:?}"
                );
                grid.apply(step);
            }
        }
    }
}
