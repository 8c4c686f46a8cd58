//! What a container gives: the values of one record, each with its path.

use super::{
    names::Name,
    paths::{PathId, Paths},
};
use crate::{
    text::{
        error::{Problem, ReadError},
        grids::grid::{Grid, Span},
    },
    variant::{Error, json::Json},
};
use alloc::{boxed::Box, string::String, vec::Vec};

/// How the records of a text are to be read.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The size to take where a grid's rows leave a choice.
    pub size: Option<usize>,
    /// A column's name, or a dotted path into a record.
    pub puzzle_field: Option<String>,
    pub answer_field: Option<String>,
    /// The fields to copy into [`Item::copied`].
    pub fields: Vec<String>,
    /// Whether a complete grid that follows a puzzle in plain text may be its solution.
    pub pairs_turns: bool,
}

impl Settings {
    /// The paths that options name, each with what it is for.
    pub fn chosen(&self) -> impl Iterator<Item = (&String, Name)> {
        let puzzle = self.puzzle_field.iter().map(|path| (path, Name::ChosenPuzzle));
        puzzle.chain(self.answer_field.iter().map(|path| (path, Name::ChosenAnswer)))
    }

    /// With nothing left to plan, each record is given out as soon as its line ends.
    pub fn is_prompt(&self) -> bool {
        self.puzzle_field.is_some() && self.answer_field.is_some()
    }
}

/// A value that is kept for later.
#[derive(Clone, Debug, Default)]
pub struct Written {
    pub text: String,
    /// Whether the text is JSON, or stands for itself.
    pub is_json: bool,
}

impl Written {
    pub fn new(text: &[u8], is_json: bool) -> Self {
        Self { text: String::from_utf8_lossy(text).into(), is_json }
    }

    pub fn json(&self) -> Json {
        let parsed = self.is_json.then(|| Json::parse(&self.text, false).ok()).flatten();
        parsed.unwrap_or_else(|| Json::text(&self.text))
    }
}

#[derive(Clone, Debug)]
pub enum Content {
    Blank,
    Words,
    /// Cells that are too few to be sure that a grid was meant.
    Scrap(Grid),
    Grid(Grid),
    /// The grids of running text. There is at least one.
    Prose(Vec<Grid>),
    /// A link, a game ID, or the JSON of a program that has rules.
    Notation(String),
    Rules(Written),
}

#[derive(Clone, Debug)]
pub struct Field {
    pub path: PathId,
    pub content: Content,
}

impl Field {
    /// In running text, only the last grid counts.
    pub fn grid(&self) -> Option<&Grid> {
        match &self.content {
            Content::Grid(grid) => Some(grid),
            Content::Prose(grids) => grids.last(),
            _ => None,
        }
    }

    /// The grid that is the puzzle, if this field is. In running text, a solution may follow it.
    pub fn puzzle(&self) -> Option<&Grid> {
        let Content::Prose(grids) = &self.content else { return self.grid() };
        grids.iter().rfind(|grid| grid.is_open() && !grid.is_empty()).or(grids.last())
    }
}

/// How a record stands in its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Lines of plain text.
    #[default]
    Plain,
    /// A row of a table with so many columns.
    Row { delimiter: u8, width: usize },
    /// A value of JSON that starts its own line.
    Object,
    /// A part of a document, which means nothing without the rest.
    Part,
}

/// Where a record stands, and what is copied from it. None of it is the plan's concern.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub span: Span,
    /// The characters before it on its first line, if it has a fault.
    pub columns_before: usize,
    pub layout: Layout,
    /// The fields that the settings ask for, each with its path.
    pub copied: Vec<(String, Written)>,
}

#[derive(Clone, Debug, Default)]
pub struct Item {
    /// The path of the record itself. Records of one scope share a plan.
    pub scope: PathId,
    pub origin: Origin,
    pub fields: Vec<Field>,
    /// Why the container could not read it.
    pub damage: Option<Box<(ReadError, Option<Error>)>>,
    /// A number among boards, which is a rating or all that is left of a record.
    pub remark: Option<String>,
    /// In plain text, what the words before it call it.
    pub title: Name,
}

impl Item {
    pub fn damaged(scope: PathId, span: Span, problem: Problem) -> Self {
        let damage = Some(Box::new((problem.on_line(span.line), None)));
        let origin = Origin { span, layout: Layout::Part, ..Origin::default() };
        Self { scope, origin, damage, ..Self::default() }
    }
}

/// A line of words that was passed over. It may be a heading, or what is left of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// Its number, from 1.
    pub line: usize,
    /// Its text.
    pub text: String,
}

/// The line that names the columns of a table.
#[derive(Clone, Debug)]
pub struct Header {
    pub span: Span,
    pub delimiter: u8,
    pub names: Vec<String>,
}

/// What the containers share, and what they have found.
#[derive(Debug, Default)]
pub struct Found {
    pub settings: Settings,
    pub paths: Paths,
    pub items: Vec<Item>,
    /// These two are only kept for those who ask.
    pub skipped: Option<Vec<Skipped>>,
    pub headers: Option<Vec<Header>>,
}

impl Found {
    pub fn skip(&mut self, line: usize, text: &str) {
        self.skipped.iter_mut().for_each(|lines| lines.push(Skipped { line, text: text.into() }));
    }

    pub fn take_skipped(&mut self) -> Vec<Skipped> {
        self.skipped.as_mut().map(core::mem::take).unwrap_or_default()
    }
}
