//! What one record suggests that each of its fields is for.

use super::record::Role;
use crate::text::{
    grids::grid::{Grid, may_be_blank},
    records::{
        item::{Content, Field},
        names::Name,
        paths::Paths,
    },
};
use alloc::vec::Vec;

/// A role, and whether a grid shows it. Otherwise only a name does, or the lack of any other puzzle.
pub type Vote = (Role, bool);

/// It marks which cells are given.
fn is_mask(grid: &Grid) -> bool {
    grid.cells.contains(&b'0') && grid.cells.iter().all(|cell| b"01".contains(cell))
}

/// Whether a grid beside the puzzle says something that can be checked.
pub fn is_about(grid: &Grid, puzzle: &Grid) -> bool {
    let is_copy = grid.keeps(puzzle) && puzzle.keeps(grid);
    grid.size == puzzle.size && !is_copy && !is_mask(grid)
}

/// Of the grids with blanks, the puzzle is the one with the fewest digits: the others may be steps towards its solution.
fn likeliest_puzzle<'a>(fields: &'a [Field], paths: &Paths) -> Option<(usize, &'a Grid)> {
    let is_chosen = fields.iter().any(|field| paths.name(field.path) == Name::ChosenPuzzle);
    let has_several = fields.iter().filter_map(Field::grid).nth(1).is_some();
    let candidate = |(place, field): (usize, &'a Field)| {
        let (name, grid) = (paths.name(field.path), field.puzzle()?);
        let is_aside = has_several && is_mask(grid) && !name.is_puzzle();
        let may_be = grid.is_open() && !name.is_answer() && !grid.is_labels() && !is_aside;
        let is_doubtful = !name.is_puzzle() && grid.fault.is_some();
        let is_prose = matches!(field.content, Content::Prose(_));
        let digits = grid.cells.iter().filter(|&&cell| !may_be_blank(cell)).count();
        let rank = (is_doubtful, is_prose, digits, !name.is_puzzle());
        if is_chosen { name == Name::ChosenPuzzle } else { may_be }.then_some((rank, place, grid))
    };
    let best = fields.iter().enumerate().filter_map(candidate).min_by_key(|found| found.0)?;
    Some((best.1, best.2))
}

/// What a second grid is, unless it is an answer.
fn beside(puzzle: &Grid, grid: &Grid, may_be_puzzle: bool) -> Option<Role> {
    let is_other_puzzle =
        || grid.is_open() && grid.fault.is_none() && !is_mask(grid) && !grid.keeps(puzzle);
    if grid.is_labels() && grid.size == puzzle.size {
        Some(Role::Labels)
    } else if may_be_puzzle && is_other_puzzle() {
        Some(Role::Puzzle)
    } else {
        (!is_about(grid, puzzle)).then_some(Role::Passed)
    }
}

pub fn votes(fields: &[Field], paths: &Paths, is_puzzle_chosen: bool) -> Vec<Option<Vote>> {
    let puzzle = likeliest_puzzle(fields, paths);
    let length =
        |field: &Field| if let Content::Notation(text) = &field.content { text.len() } else { 0 };
    let longest_notation = fields.iter().map(length).max().unwrap_or(0);
    let has_named =
        fields.iter().any(|field| paths.name(field.path).is_puzzle() && field.grid().is_some());
    let vote = |(place, field): (usize, &Field)| {
        let (name, grid) = (paths.name(field.path), field.grid());
        let is_prose = matches!(field.content, Content::Prose(_));
        let answer = if is_prose { Role::Response } else { Role::Solution };
        Some(match (name, &field.content, puzzle) {
            (_, Content::Rules(_), _) => (Role::Rules, true),
            (Name::ChosenPuzzle, ..) => (Role::Puzzle, true),
            (Name::Response | Name::ChosenAnswer, ..) => (Role::Response, true),
            (Name::Solution, ..) => (answer, grid.is_some()),
            (Name::Saved, _, Some(_)) => (Role::Saved, grid.map(|_| true)?),
            // A link beside a grid or a longer link is a copy of it, but JSON that holds the grid has its rules too.
            (_, Content::Notation(text), _)
                if puzzle.is_none() && text.len() == longest_notation || text.starts_with('{') =>
            {
                (Role::Puzzle, !is_puzzle_chosen)
            }
            (_, Content::Notation(_), _) => (Role::Passed, true),
            _ if grid.is_none() => (Some(Role::Puzzle).filter(|_| name.is_puzzle())?, false),
            (_, _, Some((first, _))) if first == place => (Role::Puzzle, !is_puzzle_chosen),
            (Name::Prompt, Content::Prose(_), Some(_)) => (Role::Passed, true),
            (_, _, Some((_, puzzle))) => (
                beside(puzzle, grid?, !name.is_answer() && !is_puzzle_chosen).unwrap_or(answer),
                true,
            ),
            (Name::Reference, ..) => (answer, true),
            _ if has_named && !name.is_puzzle() && grid.is_some_and(is_mask) => {
                (Role::Passed, true)
            }
            _ if has_named && !name.is_puzzle() => (answer, true),
            _ => (Role::Puzzle, false),
        })
    };
    fields.iter().enumerate().map(vote).collect()
}
