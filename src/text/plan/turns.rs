//! In plain text, a grid may belong to the record before it: as its regions, its saved game or its solution.

use super::record::{Record, Role};
use crate::text::{
    error::Problem,
    grids::grid::{Grid, Span},
    records::{
        item::{Field, Item, Layout},
        names::Name,
        paths::{PLAIN, Paths},
    },
};
use alloc::vec::Vec;

/// More complete grids after one puzzle stand alone, so that memory stays flat.
const MOST_ANSWERS: usize = 100;

/// Whether half of the puzzles that stand alone have a complete grid right after them, or several their own solution.
pub fn take_turns(items: &[Item]) -> bool {
    let is_alone =
        |item: &&Item| item.scope == PLAIN && item.fields.len() == 1 && item.remark.is_none();
    let alone = items.iter().filter(is_alone);
    let grids: Vec<&Grid> =
        alone.filter_map(|item| item.fields[0].grid()).filter(|grid| !grid.is_labels()).collect();
    let is_pair =
        |pair: &&[&Grid]| pair[0].is_open() && !pair[1].is_open() && pair[0].size == pair[1].size;
    let pairs = grids.windows(2).filter(is_pair).count();
    let solved = grids.windows(2).filter(is_pair).filter(|pair| pair[1].keeps(pair[0])).count();
    solved > 1 || pairs > 0 && 2 * pairs >= grids.iter().filter(|grid| grid.is_open()).count()
}

/// Pairs a list of puzzles with a list of as many complete grids below it. Says whether it did.
pub fn pair_lists(items: &mut Vec<Item>, paths: &mut Paths) -> bool {
    let may_be = |item: &Item, is_open: bool| match &item.fields[..] {
        [only] => {
            item.scope == PLAIN
                && only.grid().is_some_and(|grid| grid.fault.is_some() || grid.is_open() == is_open)
        }
        _ => false,
    };
    let is_damaged =
        |item: &&Item| item.fields.iter().filter_map(Field::grid).any(|grid| grid.fault.is_some());
    let (puzzles, solutions) = items.split_at(items.len() / 2);
    let are_all = |items: &[Item], is_open| {
        items.iter().all(|item| may_be(item, is_open))
            && 2 * items.iter().filter(is_damaged).count() < items.len()
    };
    if puzzles.len() < 2
        || puzzles.len() != solutions.len()
        || !are_all(puzzles, true)
        || !are_all(solutions, false)
    {
        return false;
    }
    let (solutions, path) =
        (items.split_off(puzzles.len()), paths.named(PLAIN, b"the second list", Name::Solution));
    for (puzzle, solution) in items.iter_mut().zip(solutions) {
        puzzle.fields.extend(solution.fields.into_iter().map(|field| Field { path, ..field }));
        puzzle.origin.layout = Layout::Part;
    }
    true
}

/// Notices two such lists where they were too long for that.
#[derive(Debug, Default)]
pub struct Lists {
    puzzles: usize,
    solutions: usize,
    first_line: Option<usize>,
    is_mixed: bool,
}

impl Lists {
    pub fn count(&mut self, Record { puzzle, answers, origin, .. }: &Record) {
        self.is_mixed |= !answers.is_empty() || puzzle.is_open() && self.solutions > 0;
        if puzzle.is_open() {
            self.puzzles += 1;
        } else {
            self.solutions += 1;
            self.first_line.get_or_insert(origin.span.line);
        }
    }

    /// So that solutions which were never compared do not pass.
    pub fn fault(&self) -> Option<Item> {
        let are_unpaired = !self.is_mixed && self.puzzles > 1 && self.puzzles == self.solutions;
        let line = self.first_line.filter(|_| are_unpaired)?;
        Some(Item::damaged(PLAIN, Span::of_line(line), Problem::LongLists))
    }
}

/// Whether a number stands between nearly all the boards of a list, or between their pairs.
pub fn have_remarks(items: &[Item]) -> bool {
    let remarks = items.iter().filter(|item| item.remark.is_some()).count();
    let boards = items.len() - remarks;
    let is_numbered = items.first().is_some_and(|item| item.origin.span.line == 2);
    remarks + usize::from(is_numbered) >= boards
        || is_numbered && remarks > 0 && 2 * (remarks + 1) >= boards
}

#[derive(Debug, Default)]
pub struct Turns {
    pub last: Option<Record>,
    /// Whether complete grids are the solutions of the puzzles before them, or only if their titles say so.
    pub are_taken: bool,
    pub heeds_titles: bool,
}

/// What a grid is to the record before it.
enum Sequel {
    Labels,
    Answer(Role),
    /// An answer often starts by showing the puzzle again.
    Copy,
}

impl Turns {
    fn sequel(&self, grid: &Grid, title: Name) -> Option<Sequel> {
        let last = self.last.as_ref()?;
        let puzzle = &last.puzzle;
        let is_titled = self.is_answer(title);
        let has_labels = last.extras.as_ref().is_some_and(|extras| extras.labels.is_some());
        let is_first = last.answers.is_empty();
        let is_copy = || grid.fault.is_none() && grid.cells == puzzle.cells;
        Some(match grid.is_open() {
            _ if grid.size != puzzle.size || last.answers.len() >= MOST_ANSWERS => return None,
            _ if is_first && !has_labels && grid.is_labels() && !puzzle.is_labels() => {
                Sequel::Labels
            }
            _ if title == Name::Saved => Sequel::Answer(Role::Saved),
            _ if !puzzle.is_open() => return None,
            false if self.are_taken || is_titled => Sequel::Answer(Role::Solution),
            true if is_titled && grid.keeps(puzzle) => Sequel::Answer(Role::Solution),
            true if self.are_taken && is_first && is_copy() => Sequel::Copy,
            _ => return None,
        })
    }

    fn is_answer(&self, title: Name) -> bool {
        self.heeds_titles && matches!(title, Name::Solution | Name::Response)
    }

    pub fn add(&mut self, mut record: Record, title: Name, records: &mut Vec<Record>) {
        let is_bare = record.answers.is_empty() && record.extras.is_none();
        let sequel = self.sequel(&record.puzzle, title).filter(|_| is_bare);
        if let (Some(sequel), Some(last)) = (sequel, &mut self.last) {
            last.origin.span = last.origin.span.through(&record.origin.span);
            match sequel {
                Sequel::Labels => last.extras().labels = Some(record.puzzle),
                Sequel::Answer(role) => last.answer(role, Some(record.puzzle)),
                Sequel::Copy => {}
            }
            return;
        }
        self.finish(records);
        if self.is_answer(title) && is_bare && !record.puzzle.is_open() {
            let fault = Problem::LoneSolution.on_line(record.puzzle.span.line);
            record.puzzle.fault.get_or_insert(fault);
        }
        self.last = Some(record);
    }

    pub fn finish(&mut self, records: &mut Vec<Record>) {
        let Some(mut last) = self.last.take() else { return };
        if self.are_taken && last.answers.is_empty() && last.puzzle.is_open() {
            last.answer(Role::Solution, None);
        }
        records.push(last);
    }
}
