//! The expected puzzles are those that the npm package makes.

use crate::check;
use valid_sudoku::{
    logic::{Level, Symmetry, generate, generate_with_clues},
    variant::{self, PuzzleKind},
};

#[check]
fn a_text_gives_the_classic_puzzle_that_it_gives_in_javascript() {
    let puzzles = [
        "..4....6........9..5...17.4...54...7.4..2.5....69..8........13.6.8........56.347.",
        "...8.5.1.3.....98..64.3...7.83..1....7..6.2............4....7..1.9.....6..2.5..4.",
        "...68..............2.5.19....82...1...1.96..43.6....8..3......87.2.5.....5.71..4.",
    ];
    for (seed, puzzle) in ["", "1", "é🙂"].into_iter().zip(puzzles) {
        assert_eq!(generate(Level::Easy, Symmetry::None, seed).puzzle.to_string(), puzzle);
    }
    let made = generate_with_clues(Level::Easy, Symmetry::None, format!("week-{}", 12), 40);
    assert_eq!(
        made.unwrap().puzzle.to_string(),
        "..9.13.76.41.58.3.536.....16.59.7.43.7....2.8398..4.659..86...4.5....62...2.9..17"
    );
}

#[check]
fn a_text_gives_the_killer_that_it_gives_in_javascript() {
    let seed = &String::from("week-12");
    let made = variant::generate(6, PuzzleKind::Killer, variant::Level::Medium, seed).unwrap();
    let solution: String = made.solution.iter().map(u8::to_string).collect();
    assert_eq!(solution, "415263236514143625562431651342324156");
}
