//! Reading a record by the plan.

use super::{
    record::{Answer, Record, Role},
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
    let line = fault.line.unwrap_or(1);
    Grid {
        size,
        fault: Some(fault),
        span: Span { line, end_line: line, bytes: 0..0 },
        ..Grid::default()
    }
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
            record
                .answers
                .extend(answer.map(|grid| Answer { role: Role::Response, grid: Some(grid) }));
            later.swap_remove(0)
        }
        Content::Notation(text) => return record.extras().notation = Some(text),
        _ => return,
    };
    let saved = record.puzzle.saved.take().map(|cells| Grid { cells, ..record.puzzle.clone() });
    record.answers.extend(saved.map(|grid| Answer { role: Role::Saved, grid: Some(grid) }));
}

fn answer_of(content: Content, role: Role, puzzle: &Grid) -> Answer {
    let grid = match content {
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
    };
    Answer { role, grid }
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
        match self.plan.role(field.path)? {
            Role::Passed => is_grid_about().then_some(Role::Solution),
            Role::Puzzle | Role::Labels | Role::Rules => None,
            _ if self.name(field) == Name::ChosenAnswer => Some(Role::Response),
            role => (is_due
                || is_named_grid()
                || is_grid_about()
                || matches!(field.content, Content::Prose(_)))
            .then_some(role),
        }
    }

    fn take_answers(&mut self) {
        let due = self.plan.scope(self.scope).map_or(&[][..], |scope| &scope.due);
        let is_chosen = self.found.settings.answer_field.is_some();
        let lacking = due
            .iter()
            .filter(|due| !is_chosen && self.fields.iter().all(|field| field.path != due.0));
        self.record.answers.extend(lacking.map(|&(_, role)| Answer { role, grid: None }));
        for field in take(&mut self.fields) {
            let is_aside = is_chosen && self.name(&field) != Name::ChosenAnswer;
            match (self.graded_as(&field, due.iter().any(|due| due.0 == field.path)), field.content)
            {
                (Some(Role::Solution), content) if is_aside => {
                    self.record.extras().reference =
                        answer_of(content, Role::Solution, &self.record.puzzle).grid;
                }
                (Some(role), content) if !is_aside => {
                    let answer = answer_of(content, role, &self.record.puzzle);
                    self.record.answers.push(answer);
                }
                (_, Content::Grid(grid)) if self.plan.role(field.path) == Some(Role::Labels) => {
                    self.record.extras().labels = Some(grid)
                }
                _ => {}
            }
        }
        let answers = &mut self.record.answers;
        if is_chosen && answers.is_empty() {
            answers.push(Answer { role: Role::Response, grid: None });
        }
        if !answers.is_sorted_by_key(|answer| answer.role) {
            let solutions: Vec<_> =
                answers.extract_if(.., |answer| answer.role == Role::Solution).collect();
            answers.extend(solutions);
        }
    }
}

/// Gives a record for each puzzle of the item. `size` is that of the last puzzle.
pub fn apply(item: Item, plan: &Plan, found: &Found, size: usize, give: &mut dyn FnMut(Record)) {
    let Item { scope, origin, fields, damage, .. } = item;
    let line = origin.span.line;
    let record = Record {
        origin,
        puzzle: lacking(Problem::MissingBoard.on_line(line), size),
        answers: Vec::new(),
        extras: None,
    };
    let mut reading = Reading { plan, found, scope, fields, record };
    reading.take_rules();
    let puzzles = match damage {
        Some(damage) => Err(*damage),
        None => reading
            .take_puzzles()
            .map_err(|error| (Problem::UnclearPuzzle.on_line(line), Some(error))),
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
    shared
        .iter_mut()
        .flat_map(|record| &mut record.extras)
        .for_each(|extras| extras.notation = None);
    match (puzzles.next(), &found.settings.puzzle_field) {
        (Some(field), _) => {
            let is_alone = found.settings.answer_field.is_none()
                && reading.fields.iter().all(|field| field.grid().is_none());
            let may_have_answer = is_alone && reading.name(&field) != Name::Prompt;
            take_puzzle(field.content, &mut reading.record, may_have_answer, size);
        }
        (None, Some(path)) if !reading.has_notation() => {
            let error = Error::new(
                Reason::MissingBoard,
                &format!("This record has no board in the field {}.", quoted(path)),
            );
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
