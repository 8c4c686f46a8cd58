//! Reading a record by the plan.

use super::{
    record::{Record, Role},
    roles::is_about,
    votes::Plan,
};
use crate::{
    Reason,
    text::{
        error::{Problem, ReadError},
        grids::grid::{Grid, Span},
        records::{
            item::{Content, Field, Found, Item},
            names::Name,
            paths::PathId,
        },
    },
    variant::error::{Error, quoted},
};
use alloc::vec::Vec;
use core::mem::take;

fn lacking(fault: ReadError, size: usize) -> Grid {
    Grid::damaged(size, &[], fault.problem, Span::of_line(fault.line.unwrap_or(1)))
}

/// `size` is that of the puzzle before, and is what a few cells are counted against.
fn take_puzzle(content: Content, record: &mut Record, may_have_answer: bool, size: usize) {
    record.puzzle = match content {
        Content::Grid(grid) => grid,
        Content::Scrap(grid) => Grid { size, ..grid },
        Content::Prose(mut grids) => {
            let open = grids.iter().rposition(|grid| grid.is_open() && !grid.is_empty());
            let mut later = grids.split_off(open.unwrap_or(grids.len() - 1));
            let answer = later.pop_if(|last| may_have_answer && open.is_some() && !last.is_open());
            answer.into_iter().for_each(|grid| record.answer(Role::Response, Some(grid)));
            later.swap_remove(0)
        }
        Content::Notation(text) => return record.extras().notation = Some(text),
        _ => return,
    };
    let saved = record.puzzle.saved.take().map(|cells| Grid { cells, ..record.puzzle.clone() });
    saved.into_iter().for_each(|grid| record.answer(Role::Saved, Some(grid)));
}

fn answer_of(content: Content, role: Role, puzzle: &Grid) -> Option<Grid> {
    match content {
        Content::Grid(grid) => Some(grid),
        Content::Prose(mut grids) => {
            let place =
                grids.iter().rposition(|grid| grid.size == puzzle.size || grid.fault.is_some());
            Some(grids.swap_remove(place.unwrap_or(grids.len() - 1)))
        }
        Content::Blank => None,
        // Whatever a model says that is no grid is no answer at all.
        Content::Words if role == Role::Response => None,
        Content::Scrap(grid)
            if role == Role::Response && 5 * grid.cells.len() < puzzle.cells.len() =>
        {
            None
        }
        Content::Scrap(grid) => Some(Grid { size: puzzle.size, ..grid }),
        _ => Some(lacking(Problem::NoBoard.on_line(puzzle.span.line), puzzle.size)),
    }
}

/// One item on its way to being a record.
struct Reading<'a> {
    plan: &'a Plan,
    found: &'a Found,
    scope: PathId,
    /// Those that are not taken yet.
    fields: Vec<Field>,
    record: Record,
}

impl Reading<'_> {
    fn name(&self, field: &Field) -> Name {
        self.found.paths.name(field.path)
    }

    fn has_notation(&self) -> bool {
        self.record.extras.as_ref().is_some_and(|extras| extras.notation.is_some())
    }

    /// Takes the rules, and the JSON that holds the puzzle with its own.
    fn take_rules(&mut self) {
        for place in 0..self.fields.len() {
            let is_free = !self.has_notation();
            let Field { path, content } = &mut self.fields[place];
            match content {
                Content::Rules(value) => {
                    let name = self.found.paths.written(*path, self.scope);
                    self.record.extras().rules.push((name, take(value)));
                }
                Content::Notation(text)
                    if is_free
                        && text.starts_with('{')
                        && self.plan.role(*path) == Some(Role::Puzzle) =>
                {
                    self.record.extras().notation = Some(take(text));
                }
                _ => continue,
            }
            *content = Content::Blank;
        }
    }

    /// The first is the one that the answers belong to.
    fn take_puzzles(&mut self) -> Result<Vec<Field>, Error> {
        let plan = self.plan;
        let is_puzzle = |field: &mut Field| {
            plan.role(field.path) == Some(Role::Puzzle)
                && !matches!(field.content, Content::Blank | Content::Words)
        };
        let mut puzzles: Vec<_> = self.fields.extract_if(.., is_puzzle).collect();
        let is_answer =
            |field: &Field| field.grid().is_some() && plan.role(field.path) < Some(Role::Puzzle);
        if puzzles.len() < 2 || !self.fields.iter().any(is_answer) {
            return Ok(puzzles);
        }
        let named: Vec<_> =
            (0..puzzles.len()).filter(|&place| self.name(&puzzles[place]).is_puzzle()).collect();
        if let [only] = named[..] {
            puzzles.swap(0, only);
            return Ok(puzzles);
        }
        let [one, other] =
            [0, 1].map(|place| quoted(&self.found.paths.written(puzzles[place].path, self.scope)));
        let advice = " may be the puzzle that the solution belongs to. Name it with the option `puzzleField`, or --puzzle-field.";
        Err(Error::new(Reason::UnclearLayout, &format!("Either {one} or {other}{advice}")))
    }

    /// The role in which a field is graded, if it is. Where no answer is due, only a grid is one.
    fn graded_as(&self, field: &Field, is_due: bool) -> Option<Role> {
        let is_grid_about =
            || matches!(&field.content, Content::Grid(grid) if is_about(grid, &self.record.puzzle));
        let is_named_grid = || field.grid().is_some() && self.name(field).is_answer();
        let is_prose = matches!(field.content, Content::Prose(_));
        match self.plan.role(field.path)? {
            Role::Passed => is_grid_about().then_some(Role::Solution),
            Role::Puzzle | Role::Labels | Role::Rules => None,
            _ if self.name(field) == Name::ChosenAnswer => Some(Role::Response),
            role => (is_due || is_prose || is_named_grid() || is_grid_about()).then_some(role),
        }
    }

    fn take_answers(&mut self) {
        let due = self.plan.scope(self.scope).map_or(&[][..], |scope| &scope.due);
        let is_chosen = self.found.settings.answer_field.is_some();
        for &(path, role) in due {
            if !is_chosen && self.fields.iter().all(|field| field.path != path) {
                self.record.answer(role, None);
            }
        }
        for field in take(&mut self.fields) {
            let is_aside = is_chosen && self.name(&field) != Name::ChosenAnswer;
            match (self.graded_as(&field, due.iter().any(|due| due.0 == field.path)), field.content)
            {
                (Some(Role::Solution), content) if is_aside => {
                    self.record.extras().reference =
                        answer_of(content, Role::Solution, &self.record.puzzle);
                }
                (Some(role), content) if !is_aside => {
                    self.record.answer(role, answer_of(content, role, &self.record.puzzle));
                }
                (_, Content::Grid(grid)) if self.plan.role(field.path) == Some(Role::Labels) => {
                    self.record.extras().labels = Some(grid)
                }
                _ => {}
            }
        }
        if is_chosen && self.record.answers.is_empty() {
            self.record.answer(Role::Response, None);
        }
        self.record.answers.sort_by_key(|answer| answer.role == Role::Solution);
    }
}

/// Gives a record for each puzzle of the item. `size` is that of the last puzzle.
pub fn apply(item: Item, plan: &Plan, found: &Found, size: usize, give: &mut dyn FnMut(Record)) {
    let Item { scope, origin, fields, damage, .. } = item;
    let line = origin.span.line;
    let puzzle = lacking(Problem::MissingBoard.on_line(line), size);
    let record = Record { origin, puzzle, ..Record::default() };
    let mut reading = Reading { plan, found, scope, fields, record };
    reading.take_rules();
    let unclear = Problem::UnclearPuzzle.on_line(line);
    let puzzles = match damage {
        Some(damage) => Err(*damage),
        None => reading.take_puzzles().map_err(|error| (unclear, Some(error))),
    };
    let mut puzzles = match puzzles {
        Ok(puzzles) => puzzles.into_iter(),
        Err((fault, error)) => {
            (reading.record.puzzle, reading.record.extras().error) = (lacking(fault, size), error);
            return give(reading.record);
        }
    };

    // The other puzzles share the rules, but neither the notation nor the answers.
    let mut shared = (puzzles.len() > 1).then(|| reading.record.clone());
    if let Some(Record { extras: Some(extras), .. }) = &mut shared {
        extras.notation = None;
    }
    match (puzzles.next(), &found.settings.puzzle_field) {
        (Some(field), _) => {
            let is_alone = found.settings.answer_field.is_none()
                && reading.fields.iter().all(|field| field.grid().is_none());
            let may_have_answer = is_alone && reading.name(&field) != Name::Prompt;
            take_puzzle(field.content, &mut reading.record, may_have_answer, size);
        }
        (None, Some(path)) if !reading.has_notation() => {
            let words = format!("This record has no board in the field {}.", quoted(path));
            let error = Error::new(Reason::MissingBoard, &words);
            reading.record.extras().error = Some(Error { field: Some(path.clone()), ..error });
        }
        (None, _) => {}
    }
    reading.take_answers();
    give(reading.record);
    for (field, mut record) in puzzles.zip(shared.iter().cycle().cloned()) {
        take_puzzle(field.content, &mut record, false, size);
        give(record);
    }
}
