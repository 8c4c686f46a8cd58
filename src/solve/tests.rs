use super::{naive_solver::naive_count, search::Search};
use crate::Board;

#[test]
fn restarts_neither_skip_a_solution_nor_count_one_twice() {
    let hard =
        *b"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let mut restarts = 0;
    for cell in (0..81).filter(|&cell| hard[cell] != b'.').step_by(3) {
        let mut flat = hard;
        flat[cell] = b'.';
        let search = Search::with_patience(&Board::from_marks(&flat), usize::MAX, 5);
        assert_eq!(search.count, naive_count(&mut flat, usize::MAX));
        restarts += search.restarts_after_a_solution;
    }
    assert!(restarts > 100, "only {restarts} restarts");
}
